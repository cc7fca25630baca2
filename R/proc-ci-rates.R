#' Confidence intervals of sensitivity at given specificities, and the reverse
#'
#' `ci.se()` bootstraps the curve's sensitivity at each of `specificities`, and
#' `ci.sp()` its specificity at each of `sensitivities`. The threshold varies from
#' one replicate to the next; for a fixed one use [ci.thresholds()].
#'
#' @inheritSection ci Resampling
#' @inheritParams ci.auc
#' @param roc,smooth.roc (`roc` or `smooth.roc`) A curve.
#' @param specificities,sensitivities (`numeric`) Rates on the curve's scale. By
#'   default, every tenth.
#' @param ... (any) Arguments of [roc()], when data are given.
#' @return A matrix of class `"ci.se"` or `"ci.sp"`, with a row for each rate and
#'   columns for the lower bound, the median and the upper bound.
#' @seealso [plot.ci]
#' @examples
#' r <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
#' set.seed(1)
#' ci.se(r, specificities = c(0.8, 0.9))
#' ci.sp(r, sensitivities = 0.9)
#' @export
ci.se <- function(...) {
  check_call(...names(), c("ci.se.roc", "ci.se.default"), ..1, also = "smooth.roc")
  UseMethod("ci.se")
}

#' @rdname ci.se
#' @method ci.se roc
#' @export
ci.se.roc <- function(roc, specificities = NULL, conf.level = 0.95, boot.n = 2000,
                      boot.stratified = TRUE, progress = NULL, parallel = FALSE, ...) {
  plan <- read_plan(boot.n, boot.stratified, progress)
  rate_interval(read_curve(roc), "specificity", specificities, conf.level, plan)
}

#' @rdname ci.se
#' @method ci.se smooth.roc
#' @export
ci.se.smooth.roc <- function(smooth.roc, specificities = NULL, conf.level = 0.95, boot.n = 2000,
                             boot.stratified = TRUE, progress = NULL, parallel = FALSE, ...) {
  ci.se.roc(smooth.roc, specificities, conf.level, boot.n, boot.stratified, progress)
}

#' @rdname ci.se
#' @export
ci.sp <- function(...) {
  check_call(...names(), c("ci.sp.roc", "ci.sp.default"), ..1, also = "smooth.roc")
  UseMethod("ci.sp")
}

#' @rdname ci.se
#' @method ci.sp roc
#' @export
ci.sp.roc <- function(roc, sensitivities = NULL, conf.level = 0.95, boot.n = 2000,
                      boot.stratified = TRUE, progress = NULL, parallel = FALSE, ...) {
  plan <- read_plan(boot.n, boot.stratified, progress)
  rate_interval(read_curve(roc), "sensitivity", sensitivities, conf.level, plan)
}

#' @rdname ci.se
#' @method ci.sp smooth.roc
#' @export
ci.sp.smooth.roc <- function(smooth.roc, sensitivities = NULL, conf.level = 0.95, boot.n = 2000,
                             boot.stratified = TRUE, progress = NULL, parallel = FALSE, ...) {
  ci.sp.roc(smooth.roc, sensitivities, conf.level, boot.n, boot.stratified, progress)
}
