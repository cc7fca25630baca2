#' Confidence intervals of any coordinates
#'
#' Bootstraps [coords()]: any measure, at points given by any input or at the best
#' point of each replicate.
#'
#' @inheritSection ci Resampling
#' @inheritParams ci.se
#' @inheritParams coords
#' @param x (`numeric` or `"best"`) The points.
#' @param ret (`character`) The measures. `"threshold"` needs `x = "best"` or
#'   thresholds as input, and otherwise is left out of the default.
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
  check_call(
    ...names(), c("ci.coords.roc", "ci.coords.default"), ..1, also = c("smooth.roc", "parallel")
  )
  UseMethod("ci.coords")
}

#' @rdname ci.coords
#' @method ci.coords roc
#' @export
ci.coords.roc <- function(roc, x, input = "threshold",
                          ret = c("threshold", "specificity", "sensitivity"),
                          best.method = c("youden", "closest.topleft"), best.weights = c(1, 0.5),
                          best.policy = c("stop", "omit", "random"), conf.level = 0.95,
                          boot.n = 2000, boot.stratified = TRUE, progress = NULL, ...) {
  curve <- as_curve(roc)
  if (missing(x)) {
    abort_missing("x")
  }
  input <- read_measures(input, curve, "input")
  rule <- best_rule(best.method, best.weights, band_of(curve))
  policy <- as_choice(best.policy, c("stop", "omit", "random"))
  statistic <- coords_statistic(curve, x, input, rule, policy)
  ret <- if (missing(ret) && !has_threshold(statistic)) ret[-1L] else read_measures(ret, curve)
  if ("threshold" %in% ret && !has_threshold(statistic)) {
    abort("argument", "`ret = \"threshold\"` needs `x = \"best\"`, or thresholds as `input`.")
  }
  probabilities <- interval_probabilities(conf.level)
  plan <- read_plan(boot.n, boot.stratified, progress)
  replicates <- resample_curves(list(curve), TRUE, list(statistic), plan)[[1L]]
  measures <- measure_replicates(
    untie(replicates, statistic, policy), statistic, ret, full_rate(curve), rule$weight
  )
  bounds <- lapply(measures, percentiles, probabilities, if (length(x) > 1L) as.character(x))
  new_interval(
    bounds, "ci.coords", conf.level, plan, curve, before = list(input = input, x = x, ret = ret)
  )
}

#' @rdname ci.coords
#' @method ci.coords smooth.roc
#' @export
ci.coords.smooth.roc <- function(smooth.roc, x, input = "specificity",
                                 ret = c("specificity", "sensitivity"),
                                 best.method = c("youden", "closest.topleft"),
                                 best.weights = c(1, 0.5),
                                 best.policy = c("stop", "omit", "random"), conf.level = 0.95,
                                 boot.n = 2000, boot.stratified = TRUE, progress = NULL, ...) {
  ci.coords.roc(
    smooth.roc, x, input, ret, best.method, best.weights, best.policy, conf.level, boot.n,
    boot.stratified, progress
  )
}

#' @rdname ci.coords
#' @method ci.coords formula
#' @export
ci.coords.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "coords")
}

#' @rdname ci.coords
#' @method ci.coords default
#' @export
ci.coords.default <- function(response, predictor, ...) {
  interval_of_new(roc.default(response, predictor, ...), list(...), "coords")
}

#' The statistic of the points that `ci.coords()` is asked for
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @param x,input (any) See `ci.coords()`.
#' @param rule (`list`) From `best_rule()`.
#' @param policy (`character(1)`) `best.policy`.
#' @noRd
coords_statistic <- function(curve, x, input, rule, policy) {
  if (is.character(x)) {
    as_choice(x, "best")
    return(c(rule, list(kind = "best", at_random = policy == "random")))
  }
  input <- read_input(input, curve)
  if (input == "threshold") {
    return(list(kind = "thresholds", at = read_thresholds(x, "x")))
  }
  at <- input_rates(x, input, class_sizes(need_data(curve)), full_rate(curve))
  if (!input %in% table_cells) {
    return(rates_statistic(at))
  }
  # A count is a different rate in each replicate whose class sizes differ.
  list(kind = "counts", axis = at$axis, at = as.double(x), wrong = input %in% c("fp", "fn"))
}

#' Whether a statistic's points have thresholds
#' @param statistic (`list`) From `coords_statistic()`.
#' @noRd
has_threshold <- function(statistic) {
  statistic$kind %in% c("best", "thresholds")
}

#' Deal with the replicates in which several points tie for best
#' @param replicates (`matrix`) The statistic's values.
#' @inheritParams has_threshold
#' @inheritParams coords_statistic
#' @noRd
untie <- function(replicates, statistic, policy) {
  if (statistic$kind != "best" || policy == "random") {
    return(replicates)
  }
  tied <- replicates[6L, ] > 1
  if (policy == "stop" && any(tied)) {
    abort(
      "ties",
      "More than one \"best\" threshold was found, aborting. ",
      "Change 'best.policy' to alter this behavior."
    )
  }
  drop_failed(replicates, tied)
}

#' The replicates of each measure, with a row for each point
#' @inheritParams untie
#' @inheritParams measure_points
#' @noRd
measure_replicates <- function(replicates, statistic, ret, full, weight) {
  count <- if (statistic$kind == "best") 1L else length(statistic[["at"]])
  points <- replicate_points(replicates, count, full)
  points$threshold <- if (statistic$kind == "best") {
    replicates[5L, ]
  } else {
    rep(statistic[["at"]], ncol(replicates))
  }
  sizes <- lapply(1:2, function(class) rep(replicates[class, ], each = count))
  measures <- lapply(
    measure_points(points, ret, sizes, full, weight), `dim<-`, c(count, ncol(replicates))
  )
  undefined <- ret[vapply(measures, anyNA, NA)]
  if (length(undefined) > 0L) {
    warn(
      "replicates", "Bootstrap replicates in which ", show_values(undefined),
      " is undefined were ignored for it."
    )
  }
  measures
}
