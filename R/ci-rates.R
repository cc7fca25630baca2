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
  rate_interval(
    as_curve(roc), "specificity", specificities, conf.level, boot.n, boot.stratified, progress
  )
}

#' @rdname ci.se
#' @method ci.se smooth.roc
#' @export
ci.se.smooth.roc <- function(smooth.roc, specificities = NULL, conf.level = 0.95, boot.n = 2000,
                             boot.stratified = TRUE, progress = NULL, parallel = FALSE, ...) {
  ci.se.roc(smooth.roc, specificities, conf.level, boot.n, boot.stratified, progress)
}

#' @rdname ci.se
#' @method ci.se formula
#' @export
ci.se.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "se")
}

#' @rdname ci.se
#' @method ci.se default
#' @export
ci.se.default <- function(response, predictor, ...) {
  interval_of_new(roc.default(response, predictor, ...), list(...), "se")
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
  rate_interval(
    as_curve(roc), "sensitivity", sensitivities, conf.level, boot.n, boot.stratified, progress
  )
}

#' @rdname ci.se
#' @method ci.sp smooth.roc
#' @export
ci.sp.smooth.roc <- function(smooth.roc, sensitivities = NULL, conf.level = 0.95, boot.n = 2000,
                             boot.stratified = TRUE, progress = NULL, parallel = FALSE, ...) {
  ci.sp.roc(smooth.roc, sensitivities, conf.level, boot.n, boot.stratified, progress)
}

#' @rdname ci.se
#' @method ci.sp formula
#' @export
ci.sp.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "sp")
}

#' @rdname ci.se
#' @method ci.sp default
#' @export
ci.sp.default <- function(response, predictor, ...) {
  interval_of_new(roc.default(response, predictor, ...), list(...), "sp")
}

#' The intervals of one rate at given values of the other
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @param axis (`character(1)`) The rate that is given.
#' @param given (any) Its values.
#' @inheritParams ci.auc
#' @noRd
rate_interval <- function(curve, axis, given, conf.level, boot.n, boot.stratified, progress) {
  full <- full_rate(curve)
  arg <- sub("y$", "ies", axis)
  given <- as_numbers(given %||% (seq(0, 1, 0.1) * full), 0, full, arg = arg)
  probabilities <- interval_probabilities(conf.level)
  plan <- read_plan(boot.n, boot.stratified, progress)
  if (is_perfect(with_area(curve, NULL, NULL))) {
    warn(
      "degenerate", "The interval of a ROC curve with AUC == 1 has no width and can be misleading."
    )
  }
  statistic <- rates_statistic(list(axis = axis, rates = given / full))
  points <- replicate_points(
    resample_curves(list(curve), TRUE, list(statistic), plan)[[1L]], length(given), full
  )
  bounds <- percentiles(
    points[[which(names(points) != axis)]], probabilities, paste0(given, if (curve$percent) "%")
  )
  class <- if (axis == "specificity") "ci.se" else "ci.sp"
  new_interval(bounds, class, conf.level, plan, curve, after = stats::setNames(list(given), arg))
}

#' Make a bootstrap interval's object
#' @param bounds (`matrix` or `list`) The bounds.
#' @param class (`character(1)`) Its class.
#' @param plan (`list`) From `read_plan()`.
#' @inheritParams rate_interval
#' @param before,after (`list`) Its own attributes, before and after the shared ones.
#' @noRd
new_interval <- function(bounds, class, conf.level, plan, curve, before = NULL, after = NULL) {
  shared <- list(conf.level = conf.level, boot.n = plan$n, boot.stratified = plan$stratified)
  class <- list(class = c(class, "ci", class(bounds)))
  attributes(bounds) <- c(attributes(bounds), class, before, shared, after, list(roc = curve))
  bounds
}
