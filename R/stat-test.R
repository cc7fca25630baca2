# Tests of one curve or two. A `test` is from `arrange_curves()`, with its `method`, the area that
# it is `of` and, for the methods that compare at one, a `rate`.

# Its `alternative`, the `null` value and the `conf.level`.
read_hypothesis <- function(test, alternative, margin, null.auc, conf.level) {
  sides <- c("two.sided", "less", "greater")
  null <- if (length(test$curves) == 1L) read_null_area(null.auc, test$curves[[1L]]) else 0
  if (length(test$curves) > 1L && !is.null(null.auc)) {
    abort("argument", "`null.auc` is for one curve. To shift a comparison of two, use `margin`.")
  }
  if (!is.null(margin)) {
    given <- if (!identical(alternative, sides)) alternative
    alternative <- as_choice(given, c("greater", "less"), "alternative")
    margin <- read_rates(margin, test$curves[[1L]], "margin", size = 1)
    null <- null + if (alternative == "greater") -margin else margin
  }
  list(alternative = as_choice(alternative, sides), null = null, conf.level = conf.level)
}

read_null_area <- function(null.auc, curve) {
  if (is.null(null.auc)) {
    chance_area(curve$part)
  } else if (is.null(curve$part)) {
    read_rate(null.auc, curve, "null.auc")
  } else {
    read_rates(null.auc, curve, "null.auc", size = 1)
  }
}

choose_test <- function(method, test) {
  choices <- c("delong", "bootstrap", "venkatraman", "sensitivity", "specificity")
  if (identical(method, choices)) {
    method <- NULL
  }
  one <- length(test$curves) == 1L
  if (test$of != "auc" && one) {
    abort("argument", "`of = \"", test$of, "\"` compares two curves. Give `roc2`, or use `ci()`.")
  }
  method <- if (test$of != "auc") {
    as_choice(method, "bootstrap")
  } else {
    choose_method(method, if (one) choices[1:2] else choices, test$curves, "DeLong's test")
  }
  if (test$turned && (test$of != "auc" || method %in% choices[4:5])) {
    abort_turned()
  }
  method
}

is_unpaired <- function(test) {
  !test$paired && !is.list(test$units)
}

# A *contrast* is the `estimate` of one curve's statistic, or of the difference of two. It has the
# test's `title`, its `symbol` and `parameter`, each curve's own `values` unless those are its
# areas, and the `subject` if that is no area.
delong_contrast <- function(test) {
  estimate <- estimate_areas(test$curves, test$units, if (length(test$curves) == 2L) 1:2)
  list(
    estimate = estimate, title = "DeLong's test",
    symbol = if (is_unpaired(test)) "D" else if (is.finite(estimate$df)) "t" else "Z",
    parameter = if (is_unpaired(test) || is.finite(estimate$df)) c(df = estimate$df)
  )
}

bootstrap_contrast <- function(test, plan) {
  resample <- if (test$method == "bootstrap") resampled_areas else resampled_rates
  found <- resample(test, plan)
  signs <- c(1, -1)[seq_along(test$curves)]
  df <- resampled_df(test$curves)
  variance <- drop(replicate_covariances(found$replicates %*% signs, test$curves))
  estimate <- new_estimate(sum(found$values * signs), variance + unseen_variance(test, found), df)
  if (length(signs) == 1L && is.null(delong_obstacle(test$curves)) &&
        has_no_spread(test$curves[[1L]])) {
    estimate <- estimate_areas(test$curves)
  }
  list(
    estimate = estimate, title = paste(capitalise(test$method), "test"), symbol = "D",
    parameter = c(boot.n = plan$n, boot.stratified = plan$stratified, df = if (is.finite(df)) df),
    values = if (test$of != "auc") found$values, subject = found$subject
  )
}

# A perfect curve has no bootstrap variance. In an unpaired test, where the other sample may be far
# larger, it gets the variance that its score interval implies.
unseen_variance <- function(test, found) {
  implied <- function(curve) {
    if (test$method == "bootstrap" && test$of == "auc") {
      return(implied_variance(curve))
    }
    size <- independent_sizes(curve)[[if (test$method == "sensitivity") "controls" else "cases"]]
    variance_of_reach(wilson_interval(0, size, 0.95)[2L])
  }
  rigid <- if (is_unpaired(test)) is_nil(apply(found$replicates, 2L, stats::var))
  sum(vapply(Filter(widens, test$curves[rigid]), implied, 0))
}

resampled_areas <- function(test, plan) {
  curves <- test$curves
  list(
    values = if (test$of == "auc") areas_of(curves) else vapply(curves, precision_area, 0, test$of),
    replicates = resample_areas(curves, test$units, plan, test$of)
  )
}

# One rate at a given value of the other.
resampled_rates <- function(test, plan) {
  axis <- test$method
  rate <- read_rates(test$rate, test$curves[[1L]], axis, size = 1)
  other <- setdiff(c("specificity", "sensitivity"), axis)
  statistics <- rep(list(rates_statistic(axis, rate)), 2L)
  replicates <- resample_curves(test$curves, test$units, statistics, plan)
  list(
    values = vapply(test$curves, function(x) view_at_rates(x$view, axis, rate)[[other]], 0),
    replicates = t(do.call(rbind, pluck(replicates, other))),
    subject = paste(other, "at", paste0(test$rate, unit_of(test$curves[[1L]]$full)), axis)
  )
}

# The fields of a test whose statistic is a contrast over its standard error.
normal_test <- function(test, hypothesis, contrast) {
  estimate <- contrast$estimate
  is_one <- length(test$curves) == 1L
  probabilities <- interval_probabilities(hypothesis$conf.level)[-2L]
  outcome <- test_estimate(estimate, hypothesis$null, hypothesis$alternative)
  outcome$bounds <- interval_bounds(estimate, probabilities, if (is_one) "area" else "plain")
  if (!is.na(estimate$cases)) {
    title <- if (outcome$is_exact) "Exact rank" else "Score"
    contrast <- list(symbol = "Z", title = paste(title, "test, with Newcombe's interval,"))
  } else if (isTRUE(estimate$variance == 0)) {
    warn_no_variance(test$curves)
    outcome$bounds <- rigid_difference(test, hypothesis$conf.level) %||% outcome$bounds
  }
  if (is_one && hypothesis$alternative == "greater" &&
        need_source(test$curves[[1L]])$origin$from_medians) {
    is_whole <- is.null(test$curves[[1L]]$part) && isTRUE(estimate$variance > 0)
    other <- if (is_whole) mirror_tail(estimate, hypothesis$null) else outcome$p.value
    outcome$p.value <- min(outcome$p.value + other, 1)
  }
  difference_fields(test, hypothesis, contrast, outcome)
}

# The bounds of the difference of two whole areas without variance, from their score intervals.
# NULL for any other test.
rigid_difference <- function(test, conf.level) {
  of_areas <- test$of == "auc" && is.null(test$rate) && is.null(delong_obstacle(test$curves))
  if (of_areas && all(vapply(test$curves, has_no_spread, NA))) {
    bounds <- lapply(test$curves, score_interval, interval_probabilities(conf.level))
    combined_interval(`-`, bounds[[1L]][c(2L, 1L, 3L)], bounds[[2L]][c(2L, 3L, 1L)])
  }
}

warn_no_variance <- function(curves) {
  if (length(curves) == 2L && all(vapply(curves, is_perfect, NA))) {
    warn(
      "degenerate",
      "roc.test() of two ROC curves with AUC == 1 has always p.value = 1 and can be misleading."
    )
  } else {
    warn(
      "degenerate", "The variance is zero, so the p-value is 1 where the estimates are equal ",
      "and NA where they differ."
    )
  }
}
