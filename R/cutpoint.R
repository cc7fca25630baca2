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
#' @param threshold (`numeric(1)`) A threshold to report on, in place of a method.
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
  refuse_dots(...names(), ...length(), "cutpoint")
  curve <- as_empirical(r, "`cutpoint()`")
  prevalence <- if (!is.null(prevalence)) as_number(prevalence, 0, 1, open = TRUE)
  conf.level <- as_number(conf.level, 0, 1, open = TRUE)
  ci.method <- as_choice(ci.method, c("wilson", "exact"))
  floors <- c(
    list(), sensitivity = min.sensitivity, specificity = min.specificity, precision = min.precision
  )
  choice <- if (is.null(threshold)) {
    choose_threshold(curve, read_goal(method, cost, names(floors)), floors, prevalence)
  } else {
    fix_threshold(curve, threshold, length(c(method, cost, floors)) > 0L)
  }
  table <- point_table(curve, choice$point)
  result <- list(
    threshold = choice$point$threshold, sensitivity = choice$point$sensitivity,
    specificity = choice$point$specificity, ties = choice$ties, method = choice$method,
    cost = cost, constraints = unlist(floors), prevalence = prevalence, table = table,
    metrics = cut_metrics(curve, choice$point$threshold, table, prevalence, conf.level, ci.method),
    conf.level = conf.level, ci.method = ci.method, roc = curve
  )
  if (!isFALSE(validate) && !identical(validate, 0) && !identical(validate, 0L)) {
    result$validation <- validate_rule(curve, choice$rule, validate, conf.level)
  }
  structure(result, class = "cutpoint")
}

#' Read what a threshold should be best at: the `method`, and its `goal` and `weight` for Rust
#' @param method,cost (any) See `cutpoint()`.
#' @param floors (`character`) The measures that have a constraint.
#' @noRd
read_goal <- function(method, cost, floors) {
  if (is.null(method) && is.null(cost) && length(floors) > 0L) {
    if (!"sensitivity" %in% floors) {
      return(list(method = "sensitivity", goal = "sensitivity"))
    }
    if (length(floors) == 1L) {
      return(list(method = "specificity", goal = "specificity"))
    }
  }
  methods <- c("youden", "closest.topleft", "accuracy", "f1", "cost")
  method <- as_choice(method %||% if (!is.null(cost)) "cost", methods, "method")
  if (method != "cost" && !is.null(cost)) {
    abort("argument", "`cost` is for `method = \"cost\"`. Leave out one or the other.")
  }
  list(
    method = method, goal = if (method == "accuracy") "cost" else method,
    weight = if (method == "cost") as_number(cost, 0, open = TRUE) else 1
  )
}

#' Find the best `point` and its `ties`
#' @param curve (`roc`) The curve.
#' @param goal (`list`) From `read_goal()`.
#' @param floors (`list`) The constraints.
#' @param prevalence (`numeric(1)` or `NULL`) See `cutpoint()`.
#' @noRd
choose_threshold <- function(curve, goal, floors, prevalence) {
  rule <- constrained_rule(goal, floors, prevalence, full_rate(curve))
  optima <- native(rs_optima(native_curve(curve), rule))
  if (length(optima) == 0L) {
    abort_unreachable(curve, floors, prevalence)
  }
  last <- length(curve$thresholds)
  if (optima[1L] == last && curve$thresholds[last] %in% curve$predictor) {
    abort(
      "unreachable", "The best rule calls everyone negative, but an infinite score is positive at ",
      "any threshold. Recode such scores, or relax the rule."
    )
  }
  if (optima[1L] %in% c(1L, last)) {
    warn("degenerate", "The best rule gives every patient the same result, whatever the score.")
  }
  list(
    point = points_of(curve, optima[1L]), ties = curve$thresholds[optima[-1L]],
    method = goal$method, rule = rule
  )
}

#' A goal and its constraints, for Rust
#' @inheritParams choose_threshold
#' @param full (`numeric(1)`) A rate of 100%.
#' @noRd
constrained_rule <- function(goal, floors, prevalence, full) {
  floors <- Map(
    function(x, name) as_rate(x, full, paste0("min.", name)) / full, floors, names(floors)
  )
  band <- function(axis) list(axis = axis, low = floors[[axis]], high = 1)
  c(
    goal,
    list(
      bands = lapply(setdiff(names(floors), "precision"), band), min_precision = floors$precision,
      prevalence = prevalence
    )
  )
}

#' Stop because constraints cannot be met, saying how far the last can go under the others
#' @inheritParams choose_threshold
#' @noRd
abort_unreachable <- function(curve, floors, prevalence) {
  full <- full_rate(curve)
  points <- points_of(curve)
  share <- prevalence %||% prop.table(class_sizes(curve))[2L]
  points$precision <- full * predictive_values(
    points$sensitivity / full, points$specificity / full, share
  )$ppv
  allowed <- TRUE
  for (i in seq_along(floors)) {
    values <- points[[names(floors)[i]]]
    most <- max(values[allowed], 0, na.rm = TRUE)
    if (most < floors[[i]]) break
    allowed <- allowed & values >= floors[[i]]
  }
  stated <- paste0("`min.", names(floors), " = ", floors, "`")
  abort(
    "unreachable", "No threshold meets ", stated[i], ". ",
    if (i > 1L) paste0(
      "With ", paste(stated[seq_len(i - 1L)], collapse = " and "), " the"
    ) else "The",
    " highest ", names(floors)[i], " is ", floor(most / full * 1e4) / 1e4 * full, "."
  )
}

#' The `point` at a threshold that the user gave
#' @inheritParams choose_threshold
#' @param threshold (any) The argument.
#' @param also_chosen (`logical(1)`) Whether a way to choose one was given too.
#' @noRd
fix_threshold <- function(curve, threshold, also_chosen) {
  if (also_chosen) {
    abort("argument", "`threshold` fixes the cut. Leave out `method`, `cost` and the constraints.")
  }
  list(point = point_at_threshold(curve, threshold), ties = numeric(), method = "fixed")
}
