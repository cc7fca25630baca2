#' Confidence intervals of specificity and sensitivity at given thresholds
#'
#' Bootstraps both rates with each threshold held fixed. For the uncertainty of
#' the best threshold itself, see [ci.coords()] or [cutpoint()].
#'
#' Beyond about 8 million values the replicates are drawn twice, and only those near the bounds
#' are held. So time and memory grow with the rows, not with their square.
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
  curve <- refuse_smooth(read_curve(roc), "'ci.thresholds'")
  plan <- read_plan(boot.n, boot.stratified, progress)
  thresholds <- if (is.character(thresholds)) {
    structure(named_thresholds(curve, thresholds, list(...)), coords = thresholds)
  } else {
    thresholds_on(curve, thresholds, "thresholds")
  }
  threshold_interval(curve, thresholds, conf.level, plan)
}

#' @method ci.thresholds smooth.roc
#' @export
ci.thresholds.smooth.roc <- function(smooth.roc, ...) {
  ci.thresholds.roc(smooth.roc, ...)
}

# The thresholds that a name stands for.
named_thresholds <- function(curve, name, dots) {
  rule <- best_rule(dots[["best.method"]], dots[["best.weights"]] %||% c(1, 0.5), curve$part$band)
  thresholds <- find_points(curve, name, "threshold", rule, "thresholds")$threshold
  if (all(is.na(thresholds))) {
    abort("argument", "No threshold lies in the partial AUC's band. Give `thresholds` as numbers.")
  }
  thresholds[!is.na(thresholds)]
}
