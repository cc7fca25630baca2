#' Confidence intervals of specificity and sensitivity at given thresholds
#'
#' Bootstraps both rates with each threshold held fixed. For the uncertainty of
#' the best threshold itself, see [ci.coords()] or [cutpoint()].
#'
#' Memory stays bounded however many thresholds there are: beyond about 8 million
#' values, the same replicates are drawn again for each block of thresholds.
#'
#' @inheritSection ci Resampling
#' @inheritParams ci.se
#' @param roc (`roc`) A curve.
#' @param thresholds (`numeric` or `character(1)`) The thresholds, or `"all"`,
#'   `"local maximas"` or `"best"` as in [coords()].
#' @param ... (any) `best.method` and `best.weights` of [coords()]; and arguments of
#'   [roc()], when data are given.
#' @return A list of class `"ci.thresholds"` with the matrices `specificity` and
#'   `sensitivity`: a row for each threshold, and columns for the lower bound, the
#'   median and the upper bound.
#' @seealso [plot.ci]
#' @examples
#' set.seed(1)
#' ci.thresholds(roc(outcome ~ s100b, aSAH, quiet = TRUE), thresholds = c(0.2, 0.5))
#' @export
ci.thresholds <- function(...) {
  also <- c("smooth.roc", "best.method", "best.weights")
  check_call(...names(), c("ci.thresholds.roc", "ci.thresholds.default"), ..1, also)
  UseMethod("ci.thresholds")
}

#' @rdname ci.thresholds
#' @method ci.thresholds roc
#' @export
ci.thresholds.roc <- function(roc, conf.level = 0.95, boot.n = 2000, boot.stratified = TRUE,
                              thresholds = "local maximas", progress = NULL, parallel = FALSE,
                              ...) {
  curve <- as_empirical(roc, "'ci.thresholds'")
  probabilities <- interval_probabilities(conf.level)
  plan <- read_plan(boot.n, boot.stratified, progress)
  thresholds <- if (is.character(thresholds)) {
    structure(named_thresholds(curve, thresholds, list(...)), coords = thresholds)
  } else {
    read_thresholds(thresholds, "thresholds")
  }
  bounds <- threshold_bounds(curve, c(thresholds), probabilities, plan)
  new_interval(
    bounds, "ci.thresholds", conf.level, plan, curve, after = list(thresholds = thresholds)
  )
}

#' @method ci.thresholds smooth.roc
#' @export
ci.thresholds.smooth.roc <- function(smooth.roc, ...) {
  ci.thresholds.roc(smooth.roc, ...)
}

#' @rdname ci.thresholds
#' @method ci.thresholds formula
#' @export
ci.thresholds.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "thresholds")
}

#' @rdname ci.thresholds
#' @method ci.thresholds default
#' @export
ci.thresholds.default <- function(response, predictor, ...) {
  interval_of_new(roc.default(response, predictor, ...), list(...), "thresholds")
}

#' The thresholds that a name stands for
#' @param curve (`roc`) The curve.
#' @param name (`character`) As `x` of `coords()`.
#' @param dots (`list`) Arguments that may say what is best.
#' @noRd
named_thresholds <- function(curve, name, dots) {
  rule <- best_rule(dots[["best.method"]], dots[["best.weights"]] %||% c(1, 0.5), band_of(curve))
  thresholds <- find_points(curve, name, "threshold", rule, "thresholds")$threshold
  if (all(is.na(thresholds))) {
    abort("argument", "No threshold lies in the partial AUC's band. Give `thresholds` as numbers.")
  }
  thresholds[!is.na(thresholds)]
}

#' The bounds of both rates at each threshold
#' @inheritParams named_thresholds
#' @param thresholds (`numeric`) The thresholds.
#' @param probabilities (`numeric(3)`) From `interval_probabilities()`.
#' @param plan (`list`) From `read_plan()`.
#' @param most (`numeric(1)`) The most values to hold at once.
#' @noRd
threshold_bounds <- function(curve, thresholds, probabilities, plan, most = 2^23) {
  seed <- random_seed()
  block_bounds <- function(at) {
    set_random_seed(seed)
    replicates <- resample_curves(
      list(curve), TRUE, list(list(kind = "thresholds", at = at)), plan
    )[[1L]]
    bounds <- percentiles(replicates, probabilities)[-(1:2), , drop = FALSE] * full_rate(curve)
    cbind(bounds[seq_along(at), , drop = FALSE], bounds[-seq_along(at), , drop = FALSE])
  }
  blocks <- split(
    thresholds, (seq_along(thresholds) - 1L) %/% as.integer(ceiling(most / 2 / plan$n))
  )
  # Every block has the same failed replicates, which the first has warned of.
  bounds <- c(list(block_bounds(blocks[[1L]])), suppressWarnings(lapply(blocks[-1L], block_bounds)))
  bounds <- `rownames<-`(do.call(rbind, unname(bounds)), as.character(thresholds))
  list(specificity = bounds[, 1:3, drop = FALSE], sensitivity = bounds[, 4:6, drop = FALSE])
}
