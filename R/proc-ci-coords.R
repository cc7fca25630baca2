#' Confidence intervals of any coordinates
#'
#' Bootstraps [coords()]: any measure, at points given by any input or at the best
#' point of each replicate.
#'
#' Predictive values, accuracy, F1, Matthews' correlation, lift, the number flagged and the counts
#' `tp`, `fp`, `tn` and `fn` depend on the prevalence, so by default their intervals include its
#' variance, as a cohort needs. The other measures are pROC's, as are counts at a given count.
#'
#' @inheritSection ci Resampling
#' @inheritParams ci.se
#' @inheritParams coords
#' @param x (`numeric` or `"best"`) The points.
#' @param ret (`character`) The measures. `"threshold"` needs `x = "best"` or
#'   thresholds as input, and otherwise is left out of the default.
#' @param boot.stratified (`logical(1)` or `NULL`) `TRUE` holds the numbers of controls and cases
#'   fixed for every measure, and `FALSE` for none.
#' @param best.policy (`character(1)`) What to do when several points of a replicate
#'   tie for best: `"stop"`, `"omit"` the replicate, or take one at `"random"`.
#' @return A list of class `"ci.coords"` with a matrix for each measure: a row for
#'   each point, and columns for the lower bound, the median and the upper bound.
#' @seealso [plot.ci]
#' @examples
#' r <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
#' set.seed(1)
#' ci.coords(r, 0.9, input = "specificity", ret = c("sensitivity", "ppv"))
#' ci.coords(r, "best", ret = "threshold", best.policy = "random")
#' @export
ci.coords <- function(...) {
  # Scripts pass the shapes of `coords()` here, where they change nothing.
  also <- c("smooth.roc", "parallel", "transpose", "as.list", "as.matrix", "drop")
  check_call(...names(), c("ci.coords.roc", "ci.coords.default"), ..1, also)
  UseMethod("ci.coords")
}

#' @rdname ci.coords
#' @method ci.coords roc
#' @export
ci.coords.roc <- function(roc, x, input = "threshold",
                          ret = c("threshold", "specificity", "sensitivity"),
                          best.method = c("youden", "closest.topleft"), best.weights = c(1, 0.5),
                          best.policy = c("stop", "omit", "random"), conf.level = 0.95,
                          boot.n = 2000, boot.stratified = NULL, progress = NULL, ...) {
  curve <- read_curve(roc)
  if (missing(x)) {
    abort_missing("x")
  }
  input <- read_measures(input, curve, "input")
  rule <- best_rule(best.method, best.weights, curve$part$band)
  policy <- as_choice(best.policy, c("stop", "omit", "random"))
  statistic <- coords_statistic(curve, x, input, rule, policy)
  ret <- if (missing(ret) && !has_threshold(statistic)) ret[-1L] else read_measures(ret, curve)
  if ("threshold" %in% ret && !has_threshold(statistic)) {
    abort("argument", "`ret = \"threshold\"` needs `x = \"best\"`, or thresholds as `input`.")
  }
  probabilities <- interval_probabilities(conf.level)
  # Which rows are flagged depends on the prevalence too, so there the classes' sizes vary.
  plan <- read_plan(boot.n, boot.stratified %||% (statistic$kind != "flagged"), progress)
  lets_vary <- is.null(boot.stratified) && plan$stratified
  varying <- setdiff(prevalence_measures, if (statistic$kind == "counts") table_cells)
  cohort <- if (lets_vary) ret[measure_names[ret] %in% varying]
  replicates <- untie(resample_curves(list(curve), TRUE, list(statistic), plan)[[1L]], policy)
  measures <- measure_replicates(replicates, statistic, ret, cohort, curve, rule$weight)
  x <- if (is.object(x)) statistic$settings$thresholds %||% c(x) else x
  names <- if (length(x) > 1L) as.character(x)
  bounds <- lapply(measures, percentiles, probabilities, list(curve), names)
  asked <- list(input = input, x = x, ret = ret)
  widened <- widen_coords(bounds, replicates, statistic, curve, conf.level, rule$weight)
  interval <- new_interval(widened, "ci.coords", conf.level, plan, curve, asked)
  structure(note_widened(interval, bounds, widened), cohort = if (length(cohort) > 0L) cohort)
}

#' @rdname ci.coords
#' @method ci.coords smooth.roc
#' @export
ci.coords.smooth.roc <- function(smooth.roc, x, input = "specificity",
                                 ret = c("specificity", "sensitivity"),
                                 best.method = c("youden", "closest.topleft"),
                                 best.weights = c(1, 0.5),
                                 best.policy = c("stop", "omit", "random"), conf.level = 0.95,
                                 boot.n = 2000, boot.stratified = NULL, progress = NULL, ...) {
  ci.coords.roc(
    smooth.roc, x, input, ret, best.method, best.weights, best.policy, conf.level, boot.n,
    boot.stratified, progress
  )
}
