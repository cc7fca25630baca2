#' Choose a threshold
#'
#' `cutpoint()` picks one of a curve's own thresholds, never an interpolated one,
#' and reports how the test performs there. Among tied optima it takes the most
#' sensitive and lists the others.
#'
#' @section Methods:
#' * `"youden"`: the highest sensitivity + specificity.
#' * `"closest.topleft"`: the nearest to a perfect test.
#' * `"accuracy"`: the fewest errors.
#' * `"f1"`: the highest F1.
#' * `"cost"`: the least `cost` x false negatives + false positives.
#'
#' A constraint narrows the choice. Given without a method, `min.specificity` or
#' `min.precision` gives the most sensitive test that meets it, and
#' `min.sensitivity` the most specific.
#'
#' @section Intervals:
#' Proportions get Wilson's interval or the exact one, and F1 that of
#' tp / (tp + fp + fn), transformed. J combines the intervals of sensitivity and
#' specificity as Newcombe (1998) does. Likelihood ratios get log intervals and,
#' at a given `prevalence`, predictive values get logit intervals. With weights or
#' clusters each proportion's interval uses its effective sample size.
#'
#' These treat the threshold as fixed. One chosen on the same data looks better
#' than it is. `validate` chooses it again in each bootstrap replicate, and measures
#' it on the rows that the replicate left out.
#'
#' @param r (`roc`) A curve. A partial area on it is ignored.
#' @param method (`character(1)` or `NULL`) See "Methods". By default `"youden"`.
#' @param ... (any) Must be empty.
#' @param cost (`numeric(1)`) The cost of a false negative, in false positives.
#' @param threshold (one score) A threshold to report on, in place of a method: a number, or a
#'   level, date or time as the scores are.
#' @param min.sensitivity,min.specificity,min.precision (`numeric(1)`) Constraints,
#'   on the curve's scale.
#' @param prevalence (`numeric(1)`) The fraction of cases where the test will be
#'   used. Costs, predictive values, accuracy and F1 are restated for it. Give it
#'   when the design fixed the numbers of cases and controls: otherwise these
#'   measures and their intervals treat the sample as a cohort.
#' @param conf.level (`numeric(1)`) The level of the intervals.
#' @param ci.method (`character(1)`) `"wilson"` or `"exact"`.
#' @param validate (`numeric(1)`) The number of bootstrap replicates, such as 2000, or 0 for none.
#' @return A list of class `"cutpoint"`. `threshold`, `sensitivity` and
#'   `specificity` are single numbers; `ties` holds the other optimal thresholds,
#'   `table` the cross table, and `metrics` a data frame of estimates and
#'   intervals. With `validate`, `validation` holds the `threshold`'s interval and
#'   the `out.of.bag` means.
#' @seealso [predict.cutpoint()], for using, plotting and converting the result.
#' @references Newcombe RG (1998). Interval estimation for the difference between
#'   independent proportions. *Statistics in Medicine* 17, 873-890.
#'
#'   Mercaldo ND, Lau KF, Zhou XH (2007). Confidence intervals for predictive values
#'   with an emphasis to case-control studies. *Statistics in Medicine* 26, 2170-2183.
#' @examples
#' r <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
#' cutpoint(r)
#' cutpoint(r, min.specificity = 0.9)$sensitivity
#' cutpoint(r, "cost", cost = 5, prevalence = 0.1)$threshold
#' set.seed(1)
#' cutpoint(r, validate = 2000)$validation
#' @export
cutpoint <- function(r, method = NULL, ..., cost = NULL, threshold = NULL, min.sensitivity = NULL,
                     min.specificity = NULL, min.precision = NULL, prevalence = NULL,
                     conf.level = 0.95, ci.method = c("wilson", "exact"), validate = 0) {
  refuse_dots(...names(), ...length(), cutpoint)
  curve <- as_empirical(r, "`cutpoint()`")
  need_sizes(curve)
  prevalence <- if (!is.null(prevalence)) as_number(prevalence, 0, 1, open = TRUE)
  conf.level <- as_number(conf.level, 0, 1, open = TRUE)
  ci.method <- as_choice(ci.method, c("wilson", "exact"))
  floors <- c(
    list(), sensitivity = min.sensitivity, specificity = min.specificity, precision = min.precision
  )
  if (!is.null(threshold) && length(c(method, cost, floors)) > 0L) {
    abort("argument", "`threshold` fixes the cut. Leave out `method`, `cost` and the constraints.")
  }
  choice <- if (is.null(threshold)) {
    choose_threshold(curve, read_goal(method, cost, names(floors)), floors, prevalence)
  } else {
    fix_threshold(curve, threshold)
  }
  table <- point_table(curve, choice$point)
  metrics <- cut_metrics(curve, choice$point$threshold, table, prevalence, conf.level, ci.method)
  validates <- !isFALSE(validate) && !identical(validate, 0) && !identical(validate, 0L)
  settings <- list(
    cost = cost, constraints = unlist(floors), prevalence = prevalence, conf.level = conf.level,
    ci.method = ci.method
  )
  validation <- if (validates) validate_rule(curve, choice$rule, validate, conf.level)
  new_cutpoint(curve, choice, table, metrics, settings, validation)
}

#' Use, print, plot and convert a chosen threshold
#'
#' `predict()` classifies new scores. `plot()` shows how each class's scores are
#' spread, cases above and controls below, with the cut between them.
#'
#' @param object,x (`cutpoint`) From [cutpoint()].
#' @param newdata (vector or `data.frame`) Scores, or data that hold the curve's
#'   predictor's column. By default, the curve's own scores. A curve built from vectors inside a
#'   function does not know its column, and takes only scores.
#' @param digits (`numeric(1)`) Decimals, two fewer in percent.
#' @param breaks (`numeric(1)`) About how many bars each class gets.
#' @param col (two colours) For the controls and the cases.
#' @param xlab,main (`character(1)` or `NULL`) Titles. By default the predictor and the rule.
#' @param row.names,optional (any) Unused.
#' @param ... (any) For `plot()`, graphical parameters.
#' @return `predict()` returns a factor with the curve's levels, which is `NA`
#'   for a missing score and tells [confusionMatrix()] its case. `as.data.frame()` returns
#'   a row for each metric, with
#'   `threshold`, `metric`, `estimate`, `conf.low` and `conf.high`, and
#'   `out.of.bag` after validation.
#' @examples
#' cut <- cutpoint(roc(disease ~ age, alzheimer, quiet = TRUE))
#' predict(cut, c(58, 63, 80))
#' as.data.frame(cut)
#' plot(cut)
#' @exportS3Method NULL
predict.cutpoint <- function(object, newdata, ...) {
  refuse_dots(...names(), ...length(), predict.cutpoint)
  curve <- cut_curve(object)
  sample <- sample_of(curve)
  scores <- if (missing(newdata)) {
    sample$scores
  } else {
    values <- if (is.data.frame(newdata)) predictor_in(newdata, sample$origin$column) else newdata
    scores_like(values, sample$given_scores, "newdata")
  }
  is_case <- tests_positive(scores, stated_threshold(object, sample), sample$direction)
  new_prediction(is_case, levels_of(curve))
}
