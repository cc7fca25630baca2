#' Calibration of predicted risks: Brier score, intercept, slope and curve
#'
#' `calibration_curve()` asks whether predicted risks come true: of the rows given a risk of 20%,
#' are 20% cases? Use it on data that the model was not fitted to. The scores must be probabilities
#' of the case, from 0 to 1. The results are fractions, even for a curve in percent.
#'
#' @section Metrics:
#' With outcomes \eqn{y} of 0 or 1 and risks \eqn{p}:
#'
#' | `metric` | Meaning | Ideal |
#' |---|---|---|
#' | `brier` | the mean of \eqn{(y - p)^2} | 0 |
#' | `scaled_brier` | 1 less its ratio to that of giving everyone the prevalence | 1 |
#' | `log_loss` | the mean of minus the log of the chance given to what happened | 0 |
#' | `oe_ratio` | observed over expected cases | 1 |
#' | `intercept` | of a logistic fit on the logit of \eqn{p}, with the slope fixed at 1 | 0 |
#' | `slope` | of that fit with both free. Below 1, the risks are too extreme | 1 |
#' | `ici`, `e90` | the mean and 90th percentile of the gap from \eqn{p} to the smooth curve | 0 |
#' | `cox_slope` | of a Cox fit on \eqn{\log(-\log(1 - p))}, up to the horizon | 1 |
#'
#' The smooth curve is that of `glm(y ~ splines::ns(qlogis(p), 3), binomial)`. If ties make two of
#' its knots equal, they are placed among the distinct risks instead.
#'
#' With a censored outcome, rows count by their censoring weights. But the expected share is the
#' mean of all the rows' risks, so `oe_ratio` is the Kaplan-Meier or Aalen-Johansen risk over that
#' mean. Each group counts its rows, and has its own such risk. `cox_slope` is there only if no
#' event competes. It and `oe_ratio` then always have analytic intervals.
#'
#' The Brier score is also split into miscalibration, less discrimination, plus uncertainty. The
#' split comes from the isotonic fit, so no bins are chosen.
#'
#' @section Intervals:
#' The first four metrics get intervals on the log scale, from each row's influence. The intercept,
#' the slope and the band have `glm()`'s standard errors, except that the intercept's is a sandwich
#' estimate where the slope is over two standard errors from 1. With weights, clusters or censoring
#' all are, and clusters bring t quantiles. Groups get Wilson's interval on their effective size.
#'
#' Intervals that would cover too little are withheld, and printing says so. That is the scaled
#' Brier score's where a class has under 5% of the rows and fewer than 150. With fewer than 20
#' controls left at a horizon, it is all but those of `oe_ratio` and `cox_slope`.
#'
#' With `boot.n`, all eight metrics get percentile intervals. The replicates leave the number of
#' cases to chance and keep the spline's knots. Noise inflates ICI and E90, so their lower bounds
#' lie as far below the estimate as the upper ones lie above it, and are zero unless a test tells
#' the curve from the diagonal.
#'
#' @section Extreme and few risks:
#' No row is dropped for its risk. Risks of exactly 0 or 1 count as they are in the Brier score, in
#' observed over expected, and in the log loss, which one such mistake makes infinite. They have no
#' logit, so the fits take 0 as 0.001, or as half the odds of the least other risk if that is lower,
#' and take 1 alike.
#'
#' If the risks separate the classes, the slope, the curve, ICI and E90 are `NA`. If only the spline
#' has no finite fit, the logistic line stands in for it. Four or fewer distinct risks give no
#' curve, and ICI and E90 then use each risk's share of cases. Printing says which applies.
#'
#' @inheritParams avg_precision
#' @param groups (`numeric(1)`) The most groups to form for the plot's points. No metric uses them.
#' @param conf.level (`numeric(1)`) The level of the intervals.
#' @param boot.n (`numeric(1)`) The number of bootstrap replicates, such as 2000, or 0 for none.
#' @param difference (`logical(1)`) Whether to compare each two models of a group instead, on the
#'   rows that are complete for all. The intervals come from each row's influence.
#' @return A list of class `"rocrs_calibration"`:
#'
#'   * `metrics`, a data frame of `metric`, `estimate`, `std.error`, `conf.low` and `conf.high`;
#'   * `decomposition`, the three parts of the Brier score;
#'   * `curve` and `groups`, data frames of the observed share of cases by `risk`, with intervals;
#'   * `distribution`, the shares of the `controls` and of the `cases` around each `risk`;
#'   * `smooth`, which is `"spline"`, `"line"`, `"shares"` or `"none"`, and `roc`, the ROC curve.
#'
#'   Several curves, predictors or groups give a list of them: see [curve_lists].
#'
#'   With `difference`, a [table][rocrs_table] with a row for each `predictor`, which reads "a - b",
#'   and each of the first six metrics. It also has a `statistic` and a `p.value`.
#' @seealso [plot.rocrs_calibration()] for the calibration plot, [net_benefit()], and
#'   `vignette("risk-models")`.
#' @references Van Calster B, McLernon DJ, van Smeden M, Wynants L, Steyerberg EW (2019).
#'   Calibration: the Achilles heel of predictive analytics. *BMC Medicine* 17, 230.
#'
#'   Austin PC, Steyerberg EW (2019). The Integrated Calibration Index (ICI) and related metrics
#'   for quantifying the calibration of logistic regression models. *Statistics in Medicine* 38,
#'   4051-4065.
#'
#'   Dimitriadis T, Gneiting T, Jordan AI (2021). Stable reliability diagrams for probabilistic
#'   classifiers. *PNAS* 118, e2016191118.
#' @concept Brier score
#' @concept log loss
#' @concept reliability diagram
#' @examplesIf requireNamespace("MASS", quietly = TRUE)
#' fit <- glm(type ~ ., binomial, MASS::Pima.tr)
#' risk <- predict(fit, MASS::Pima.te, type = "response")
#' calibration <- calibration_curve(MASS::Pima.te$type, risk)
#' calibration
#' plot(calibration)
#' @export
calibration_curve <- function(data, response, predictors, ..., groups = 10, difference = FALSE,
                              conf.level = 0.95, boot.n = 0) {
  given <- input_curves(read_own_input())
  refuse_reused_risks(given$curves)
  groups <- as_whole(groups, 1, 1000)
  conf.level <- as_number(conf.level, 0, 1, open = TRUE)
  boot.n <- as_whole(boot.n, 0, most_replicates)
  if (as_flag(difference)) {
    return(compare_calibrations(given$curves, conf.level, boot.n))
  }
  # Calibration depends on the prevalence, so the replicates must let that vary.
  plan <- if (boot.n > 0) read_plan(boot.n, boot.stratified = FALSE)
  results <- each_given(given, function(curve) {
    new_calibration(calibrate(curve, groups, conf.level, plan), curve, conf.level, boot.n)
  })
  if (!given$several) {
    return(results[[1L]])
  }
  new_results(results, curve_keys(given$curves))
}

compare_calibrations <- function(curves, conf.level, boot.n) {
  if (boot.n > 0) {
    abort("unsupported", "Differences have analytic intervals only. Leave out `boot.n`.")
  }
  columns <- difference_table(curves, curve_keys(curves, TRUE), function(curves, pairs) {
    calibration_differences(curves, pairs, conf.level)
  })
  about <- about_estimate("calibration", "calibration", difference = TRUE)
  new_table(columns, NULL, rows_used(curves), conf.level, about)
}
