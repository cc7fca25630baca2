# Tests of one curve or two. A `test` is from `arrange_curves()`, with its `method`, the area that
# it is `of` and, for the methods that compare at one, a `rate`.

# Its `alternative`, the `null` value and the `conf.level`.
read_hypothesis <- function(test, alternative, margin, null.auc, conf.level) {
  sides <- c("two.sided", "less", "greater")
  curve <- test$curves[[1L]]
  null <- if (length(test$curves) == 1L) read_null_area(null.auc, curve) else 0
  if (length(test$curves) > 1L && !is.null(null.auc)) {
    abort("argument", "`null.auc` is for one curve. To shift a comparison of two, use `margin`.")
  }
  if (!is.null(margin)) {
    given <- if (!identical(alternative, sides)) alternative
    alternative <- as_choice(given, c("greater", "less"), "alternative")
    margin <- read_rates(margin, curve, "margin", size = 1)
    null <- null + if (alternative == "greater") -margin else margin
  }
  alternative <- as_choice(alternative, sides)
  list(alternative = alternative, null = null, conf.level = as_number(conf.level, 0, 1))
}

read_null_area <- function(null.auc, curve) {
  if (is.null(null.auc)) {
    chance_area(curve)
  } else if (is_partial(curve)) {
    read_rates(null.auc, curve, "null.auc", size = 1)
  } else {
    read_rate(null.auc, curve, "null.auc")
  }
}

areas_of <- function(curves) {
  vapply(curves, area_value, 0)
}

# What `difference_fields()` takes as `found`, with the `error` and its `df`.
delong_difference <- function(test) {
  curves <- test$curves
  if (length(curves) == 1L) {
    found <- delong_variance(curves[[1L]])
  } else if (test$paired) {
    parts <- delong_covariances(curves)
    variance <- difference_variance(parts$total, 1L, 2L)
    found <- list(variance = variance, df = contrast_df(parts, c(1, -1)))
  } else {
    each <- independent_variances(curves)
    found <- list(variance = sum(each$variance), df = welch_df(each$variance, each$df))
  }
  list(
    estimates = areas_of(curves), error = sqrt(found$variance), df = found$df,
    title = "DeLong's test",
    symbol = if (!test$paired) "D" else if (is.finite(found$df)) "t" else "Z",
    parameter = if (!test$paired || is.finite(found$df)) c(df = found$df)
  )
}

bootstrap_difference <- function(test, plan) {
  resample <- if (test$method == "bootstrap") resampled_areas else resampled_rates
  found <- resample(test, plan)
  differences <- found$replicates %*% c(1, -1)[seq_along(test$curves)]
  clusters <- resampled_clusters(test$curves)
  variance <- drop(stats::var(differences)) * bootstrap_shortfall(clusters)
  c(found, list(
    error = sqrt(variance + unseen_variance(test, found$replicates)), df = clusters - 1,
    symbol = "D", title = paste(capitalise(test$method), "test"),
    parameter = c(
      boot.n = plan$n, boot.stratified = plan$stratified, df = if (is.finite(clusters)) clusters - 1
    )
  ))
}

# That of the independent estimates that are the same in every replicate. Beside another sample,
# which may be far larger, nothing would stand in for it.
unseen_variance <- function(test, replicates) {
  implied <- function(curve) {
    if (test$method == "bootstrap" && test$of == "auc") {
      return(implied_variance(curve))
    }
    size <- independent_sizes(curve)[[if (test$method == "sensitivity") "controls" else "cases"]]
    implied_error(0, 0, wilson_interval(0, size, 0.95)[2L])^2
  }
  rigid <- if (!test$paired) is_nil(apply(replicates, 2L, stats::var))
  sum(vapply(Filter(widens, test$curves[rigid]), implied, 0))
}

resampled_areas <- function(test, plan) {
  estimate <- function(x) precision_area(as_empirical(x, "A precision-recall area"), test$of)
  list(
    estimates = if (test$of == "auc") areas_of(test$curves) else vapply(test$curves, estimate, 0),
    replicates = resample_areas(test$curves, test$paired, plan, test$of)
  )
}

# One rate at a given value of the other.
resampled_rates <- function(test, plan) {
  axis <- test$method
  rate <- read_rates(test$rate, test$curves[[1L]], axis, size = 1)
  other <- setdiff(c("specificity", "sensitivity"), axis)
  statistics <- rep(list(rates_statistic(axis, rate)), 2L)
  replicates <- resample_curves(test$curves, test$paired, statistics, plan)
  estimate <- function(curve) view_at_rates(curve_view(curve), axis, rate)[[other]]
  list(
    estimates = vapply(test$curves, estimate, 0),
    replicates = t(do.call(rbind, pluck(replicates, other))),
    subject = paste(other, "at", paste0(test$rate, unit_of(test$curves[[1L]])), axis)
  )
}

# The fields of a test whose statistic is a difference over its standard error.
normal_test <- function(test, hypothesis, found) {
  curves <- test$curves
  outcome <- wald_test(first_less_second(found$estimates), found$error, hypothesis, found$df)
  if (isTRUE(found$error == 0)) {
    of_areas <- test$of == "auc" && is.null(found$subject) && is.null(delong_obstacle(curves))
    rigid <- of_areas && all(vapply(curves, has_no_spread, NA))
    if (rigid && length(curves) == 1L) {
      return(rigid_test(test, hypothesis))
    }
    warn_no_variance(curves)
    if (rigid) outcome[c("low", "high")] <- rigid_difference(curves, hypothesis$conf.level)
  }
  if (flatters(test, hypothesis)) {
    whole <- !is_partial(curves[[1L]]) && isTRUE(found$error > 0)
    other <- if (whole) mirror_tail(hypothesis$null, found$estimates, found$error, found$df)
    outcome$p.value <- min(outcome$p.value + (other %||% outcome$p.value), 1)
  }
  difference_fields(test, hypothesis, found, outcome)
}

# Whether a test is for a large area in a direction that the data chose.
flatters <- function(test, hypothesis) {
  length(test$curves) == 1L && hypothesis$alternative == "greater" &&
    direction_from_data(test$curves[[1L]])
}

# Of one area without variance.
rigid_test <- function(test, hypothesis) {
  curve <- test$curves[[1L]]
  outcome <- score_test(area_value(curve), independent_sizes(curve), hypothesis)
  if (flatters(test, hypothesis)) {
    outcome$p.value <- min(2 * outcome$p.value, 1)
  }
  probabilities <- interval_probabilities(hypothesis$conf.level)
  outcome[c("low", "high")] <- score_interval(curve, probabilities)[-2L]
  title <- paste(if (outcome$exact) "Exact rank" else "Score", "test, with Newcombe's interval,")
  difference_fields(test, hypothesis, list(symbol = "Z", title = title), outcome)
}

# The bounds of the difference of two such areas, from their score intervals.
rigid_difference <- function(curves, conf.level) {
  bounds <- lapply(curves, score_interval, interval_probabilities(conf.level))
  combined_interval(`-`, bounds[[1L]][c(2L, 1L, 3L)], bounds[[2L]][c(2L, 3L, 1L)])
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
  if (isTRUE(test$turned) && (test$of != "auc" || method %in% choices[4:5])) {
    abort_turned()
  }
  method
}
