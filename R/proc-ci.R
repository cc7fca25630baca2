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
#' A sensitivity or specificity of 0 or 1 is the same in every replicate, so that its percentiles
#' have no width. Its other bound is then Wilson's, and other measures without width follow it.
#' An unpaired test adds the variance that such a bound implies.
#' `options(rocrs.widen = FALSE)` leaves the bare percentiles.
#'
#' @param roc,smooth.roc (`roc` or `smooth.roc`) A curve.
#' @param multiclass.roc,multiclass.auc (`list` or `numeric(1)`) From [multiclass.roc()].
#' @param response,predictor,formula,data (various) The data, as for [roc()].
#' @param of (`character(1)`) What the interval is of.
#' @param ... (any) Arguments of the function chosen, and of [roc()] when data
#'   are given. `"ap"` and `"pr"` take `conf.level`, `boot.n`, `boot.stratified`
#'   and `progress`, as in [ci.auc()]. Precision depends on the prevalence, so by default they are
#'   not stratified.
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
  interval_of(read_curve(roc), of, list(...))
}

#' @rdname ci
#' @export
ci.smooth.roc <- function(smooth.roc, of = c("auc", "sp", "se", "coords"), ...) {
  interval_of(read_curve(smooth.roc), if (!missing(of)) of, list(...))
}

#' @rdname ci
#' @export
ci.multiclass.roc <- function(multiclass.roc, of = "auc", ...) {
  as_choice(of, "auc")
  multiclass_interval(multiclass.roc, ...)
}

#' @rdname ci
#' @export
ci.multiclass.auc <- function(multiclass.auc, of = "auc", ...) {
  as_choice(of, "auc")
  multiclass_interval(multiclass.auc, ...)
}

#' @export
ci.mv.multiclass.roc <- ci.multiclass.roc

#' @export
ci.mv.multiclass.auc <- ci.multiclass.auc

interval_kinds <- c("auc", "thresholds", "sp", "se", "coords", "ap", "pr")

# The interval that `of` names. Unnamed `dots` go by position.
interval_of <- function(curve, of, dots) {
  of <- as_choice(of, interval_kinds)
  if (of %in% c("ap", "pr")) {
    refuse_partial(dots)
    return(call_with(precision_interval, curve, c(list(of = of), dots)))
  }
  if (of != "auc" && any(c("alternative", "transform") %in% names(dots))) {
    abort("unsupported", "`alternative` and `transform` apply only to the interval of an AUC.")
  }
  # `roc()`'s own `auc` and `smooth` would be taken for abbreviations.
  dots[names(dots) %in% arguments_of("roc.default")] <- NULL
  method <- switch(of,
    auc = if (curve$is_smooth) ci.auc.smooth.roc else ci.auc.roc,
    coords = if (curve$is_smooth) ci.coords.smooth.roc else ci.coords.roc,
    thresholds = ci.thresholds.roc,
    sp = ci.sp.roc,
    se = ci.se.roc
  )
  do.call(method, c(list(curve), dots), quote = TRUE)
}

# A record's object, with the kind of interval that a `model` record has, if it has one.
with_interval_of <- function(curve, model) {
  settings <- if (!is.null(model$interval)) interval_settings(model$interval)
  if (is.null(settings) || (curve$is_smooth && settings$of == "thresholds")) {
    return(roc_object(curve))
  }
  if (curve$is_smooth) {
    settings$arguments[c("method", "transform")] <- NULL
  }
  set_fields(roc_object(curve), ci = interval_of(curve, settings$of, settings$arguments))
}

refuse_partial <- function(dots) {
  if (is.numeric(dots[["partial.auc"]])) {
    abort("unsupported", "Precision-recall areas are always whole. Leave out `partial.auc`.")
  }
}
