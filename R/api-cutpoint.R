#' Choose a threshold
#'
#' `cutpoint()` picks one of a curve's own thresholds, never an interpolated one,
#' and reports how the test performs there. Among tied optima it takes the most
#' sensitive and lists the others. If the AUC is clearly under 0.5 and nobody gave the `direction`,
#' it stops and asks for that.
#'
#' @section Methods:
#' * `"youden"`: the highest sensitivity + specificity.
#' * `"closest.topleft"`: the nearest to a perfect test.
#' * `"accuracy"`: the fewest errors.
#' * `"f1"`: the highest F1.
#' * `"fbeta"`: the highest F score in which recall counts `beta` times as much as precision.
#' * `"mcc"`: the highest Matthews' correlation.
#' * `"cost"`: the least `cost` x false negatives + false positives. With a `cost` for each row, the
#'   least total over the rows that the test gets wrong.
#'
#' A constraint narrows the choice. Given without a method, `min.specificity` or
#' `min.precision` gives the most sensitive test that meets it, and
#' `min.sensitivity` or `min.npv` the most specific.
#'
#' @section Intervals:
#' Proportions get Wilson's interval or the exact one, and F1 that of
#' tp / (tp + fp + fn), transformed. J combines the intervals of sensitivity and
#' specificity as Newcombe (1998) does. Likelihood ratios get log intervals and,
#' at a given `prevalence`, predictive values get logit intervals. With weights or
#' clusters each proportion's interval uses its effective sample size.
#'
#' An empty cell changes no estimate: a ratio is then 0 or infinite, and a share of nobody is `NaN`.
#' For the interval of a likelihood ratio, and of a predictive value at a given `prevalence`, a half
#' is then added to all four cells, and an estimate at the end of its range is its own bound.
#'
#' These treat the threshold as fixed. One chosen on the same data looks better
#' than it is. `validate` chooses it again in each bootstrap replicate, and measures
#' it on the rows that the replicate left out.
#'
#' @inheritParams avg_precision
#' @param method (`character(1)` or `NULL`) See "Methods". By default `"youden"`. It may follow the
#'   curve or the data without its name.
#' @param cost (`numeric`) The cost of a false negative, in false positives. Or, for each row of the
#'   curve's data, the cost of getting it wrong.
#' @param beta (`numeric(1)`) The weight of recall in `"fbeta"`.
#' @param threshold (scores or `cutpoint`) Thresholds to report on, in place of a method: numbers,
#'   or levels, dates or times as the scores are. A cutpoint's rule is thus validated on new data.
#'   A list of cutpoints, or thresholds named as the curves are, gives each curve its own.
#' @param min.sensitivity,min.specificity,min.precision,min.npv (`numeric(1)`) Constraints,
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
#'   the `out.of.bag` means. Several curves or thresholds give a list of them: see [curve_lists].
#' @seealso [predict.cutpoint()], for using, plotting and converting the result, and
#'   [roc.test.cutpoint()] for comparing two.
#' @references Newcombe RG (1998). Interval estimation for the difference between
#'   independent proportions. *Statistics in Medicine* 17, 873-890.
#'
#'   Mercaldo ND, Lau KF, Zhou XH (2007). Confidence intervals for predictive values
#'   with an emphasis to case-control studies. *Statistics in Medicine* 26, 2170-2183.
#' @examples
#' r <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
#' cutpoint(r)
#' cutpoint(outcome ~ s100b, aSAH, by = gender)
#' cutpoint(r, min.specificity = 0.9)$sensitivity
#' cutpoint(r, "cost", cost = 5, prevalence = 0.1)$threshold
#' set.seed(1)
#' cutpoint(r, validate = 2000)$validation
#' @export
cutpoint <- function(data, response, predictors, ..., method = NULL, cost = NULL, beta = NULL,
                     threshold = NULL, min.sensitivity = NULL, min.specificity = NULL,
                     min.precision = NULL, min.npv = NULL, prevalence = NULL, conf.level = 0.95,
                     ci.method = c("wilson", "exact"), validate = 0) {
  given <- input_curves(read_own_input(then = "method"))
  floors <- list(
    sensitivity = min.sensitivity, specificity = min.specificity, precision = min.precision,
    npv = min.npv
  )
  floors <- Filter(Negate(is.null), floors)
  if (!is.null(threshold) && length(c(method, cost, beta, floors)) > 0L) {
    abort("argument", "`threshold` fixes the cut. Leave out `method`, `cost` and the constraints.")
  }
  settings <- list(
    goal = read_goal(method, cost, beta, names(floors)), cost = cost, beta = beta, floors = floors,
    constraints = unlist(floors), conf.level = as_number(conf.level, 0, 1, open = TRUE),
    prevalence = if (!is.null(prevalence)) as_number(prevalence, 0, 1, open = TRUE),
    ci.method = as_choice(ci.method, c("wilson", "exact")),
    validate = if (!isFALSE(validate) && !identical(validate, 0) && !identical(validate, 0L)) {
      validate
    }
  )
  if (given$several) {
    return(each_result_at(given$curves, "data", cut_each, threshold, settings))
  }
  cut_each(given$curves[[1L]], threshold, settings)
}

# One `cutpoint`, or one for each of several thresholds.
cut_each <- function(curve, threshold, settings) {
  need_sizes(refuse_smooth(curve))
  if (!is.atomic(threshold) || length(threshold) < 2L) {
    return(cut_once(curve, threshold, settings))
  }
  cuts <- lapply(seq_along(threshold), function(i) cut_once(curve, threshold[i], settings))
  new_results(stats::setNames(cuts, names(threshold) %||% as.character(threshold)), list())
}

cut_once <- function(curve, threshold, settings) {
  choice <- if (is.null(threshold)) {
    choose_threshold(curve, settings$goal, settings$floors, settings$prevalence)
  } else {
    fix_threshold(curve, threshold)
  }
  table <- point_table(curve, choice$point)
  level <- settings$conf.level
  metrics <- cut_metrics(
    curve, choice$point$threshold, table, settings$prevalence, level, settings$ci.method
  )
  validation <- if (!is.null(settings$validate)) {
    validate_rule(curve, choice$rule, settings$validate, level)
  }
  new_cutpoint(curve, choice, table, metrics, settings, validation)
}

#' Use, print, plot and convert a chosen threshold
#'
#' `predict()` classifies new scores. `plot()` shows how each class's scores are
#' spread, cases above and controls below, with the cut between them. A small sample is drawn as
#' dots.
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
#'   for a missing score and tells [confusionMatrix()] its case. For a list of cutpoints it returns
#'   a data frame, with each one's classes of all of `newdata`. `as.data.frame()` returns
#'   a row for each metric, with `threshold`, `metric`, `estimate`, `conf.low` and `conf.high`, and
#'   `out.of.bag` after validation.
#' @examples
#' cut <- cutpoint(roc(disease ~ age, alzheimer, quiet = TRUE))
#' predict(cut, c(58, 63, 80))
#' as.data.frame(cut)
#' plot(cut)
#' @exportS3Method NULL
predict.cutpoint <- function(object, newdata, ...) {
  refuse_dots(...names(), ...length(), predict.cutpoint)
  cut <- read_cutpoint(object)
  sample <- need_sample(cut$curve)
  scores <- if (missing(newdata)) {
    sample$scores
  } else {
    values <- if (is.data.frame(newdata)) predictor_in(newdata, sample$origin$column) else newdata
    scores_like(values, sample$given_scores, "newdata")
  }
  is_case <- tests_positive(scores, stated_threshold(cut), sample$direction)
  new_prediction(is_case, levels_of(cut$curve), sample$labels)
}

#' @rdname predict.cutpoint
#' @export
predict.rocrs_results <- function(object, newdata, ...) {
  refuse_dots(...names(), ...length(), predict.rocrs_results)
  cuts <- lapply(object, identity)
  if (!is_list_of(cuts, "cutpoint")) {
    abort_argument("object", "a list of cutpoints", object)
  }
  if (missing(newdata)) {
    abort_missing("newdata")
  }
  new_frame(lapply(with_own_names(cuts), predict.cutpoint, newdata))
}
