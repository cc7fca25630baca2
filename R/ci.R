#' Confidence intervals for a ROC curve
#'
#' `ci()` passes a curve on to [ci.auc()], [ci.thresholds()], [ci.sp()],
#' [ci.se()] or [ci.coords()]. It also gives bootstrap intervals of average
#' precision (`of = "ap"`) and of the precision-recall integral (`of = "pr"`).
#'
#' @section Resampling:
#' After `set.seed()`, a bootstrap returns the numbers that pROC does and leaves
#' the generator in the same state, at any number of threads. A replicate that
#' has no result, such as one that lost a class, is dropped with a warning. A run
#' of more than two seconds shows a progress bar in an interactive session.
#'
#' @param roc,smooth.roc (`roc` or `smooth.roc`) A curve.
#' @param multiclass.roc,multiclass.auc (`list` or `numeric(1)`) From [multiclass.roc()].
#' @param response,predictor,formula,data (various) The data, as for [roc()].
#' @param of (`character(1)`) What the interval is of.
#' @param ... (any) Arguments of the function chosen, and of [roc()] when data
#'   are given. `"ap"` and `"pr"` take `conf.level`, `boot.n`, `boot.stratified`
#'   and `progress`, as in [ci.auc()].
#' @return What the function chosen returns. For `"ap"` and `"pr"`, three numbers
#'   of class `"ci.pr"`: the lower bound, the median and the upper bound, with the
#'   sample's own value as the attribute `estimate`.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' ci(r)
#' set.seed(1)
#' ci(r, of = "se", specificities = 0.8)
#' ci(r, of = "ap")
#' @export
ci <- function(...) {
  takers <- c("ci.roc", "ci.default", grep("^ci[.]", curve_builders, value = TRUE))
  check_call(...names(), takers, ..1, also = c("smooth.roc", "auc"))
  UseMethod("ci")
}

#' @rdname ci
#' @rawNamespace S3method(ci, auc, ci.roc)
#' @export
ci.roc <- function(roc, of = c("auc", "thresholds", "sp", "se", "coords", "ap", "pr"), ...) {
  interval_of(as_curve(roc), of, list(...))
}

#' @rdname ci
#' @export
ci.smooth.roc <- function(smooth.roc, of = c("auc", "sp", "se", "coords"), ...) {
  interval_of(as_curve(smooth.roc), if (!missing(of)) of, list(...))
}

#' @rdname ci
#' @export
ci.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...))
}

#' @rdname ci
#' @export
ci.default <- function(response, predictor, ...) {
  interval_of_new(roc.default(response, predictor, ...), list(...))
}

#' The interval that `of` names
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @param of (any) See `ci()`.
#' @param dots (`list`) Arguments, unnamed ones by position.
#' @noRd
interval_of <- function(curve, of, dots) {
  of <- as_choice(of, c("auc", "thresholds", "sp", "se", "coords", "ap", "pr"))
  if (of %in% c("ap", "pr")) {
    refuse_partial(dots)
    return(call_with(precision_interval, curve, c(list(of = of), dots)))
  }
  if (of != "auc" && any(c("alternative", "transform") %in% names(dots))) {
    abort("unsupported", "`alternative` and `transform` apply only to the interval of an AUC.")
  }
  # `roc()`'s own `auc` and `smooth` would be taken for abbreviations.
  dots[intersect(names(dots), arguments_of("roc.default"))] <- NULL
  kind <- if (is_smooth(curve)) ".smooth.roc" else ".roc"
  do.call(paste0("ci.", of, kind), c(list(curve), dots), quote = TRUE)
}

#' The interval of a curve that was built to get it
#' @param curve (`roc`, `smooth.roc` or `NA`) The curve.
#' @inheritParams interval_of
#' @noRd
interval_of_new <- function(curve, dots, of = dots[["of"]]) {
  if (!is.list(curve)) {
    return(NA)
  }
  interval_of(curve, of, dots[!names(dots) %in% c("of", "", row_arguments)])
}

#' Compute for a curve the kind of interval that another curve has
#' @inheritParams interval_of
#' @param model (`ci`) The other curve's interval.
#' @noRd
interval_like <- function(curve, model) {
  settings <- attributes(model)
  of <- settings[["of"]] %||% sub("^ci[.]", "", class(model)[1L])
  if (is_smooth(curve)) {
    settings[c("method", "transform")] <- NULL
  }
  if (of == "thresholds" && is_smooth(curve)) {
    return(NULL)
  }
  own <- c("class", "names", "dim", "dimnames", "roc", "auc", "of", "estimate", "percent")
  interval_of(curve, of, settings[!names(settings) %in% own])
}

#' Stop if a part of a precision-recall area is asked for
#' @param dots (`list`) The other arguments of the call.
#' @noRd
refuse_partial <- function(dots) {
  if (is.numeric(dots[["partial.auc"]])) {
    abort("unsupported", "Precision-recall areas are always whole. Leave out `partial.auc`.")
  }
}
