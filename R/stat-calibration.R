# How well risks agree with outcomes, with intervals.

# With a `plan`, the metrics' intervals come from the bootstrap.
calibrate <- function(curve, groups, conf.level, plan) {
  sample <- risk_sample(curve)
  found <- sample_calibration(sample, groups, curve$is_simple)
  intervals <- analytic_calibration(found$metrics, conf.level)
  if (!is.null(plan)) {
    # A replicate's curve lacks the censored rows' risks, which are among the expected.
    analytic <- is_censored(sample) & names(calibration_titles) == "oe_ratio"
    resampled <- resampled_calibration(curve, found, conf.level, plan)
    intervals <- Map(function(own, other) ifelse(analytic, own, other), intervals, resampled)
  }
  metrics <- c(list(metric = names(calibration_titles), estimate = found$metrics$value), intervals)
  if (is_censored(sample) && !any(sample$follow_up$status == 2L)) {
    slope <- cox_slope(sample)
    cox <- c(
      list(metric = "cox_slope", estimate = slope$value), interval_columns(slope, conf.level)
    )
    metrics <- stack_columns(list(metrics, cox))
  }
  withheld <- metrics$metric %in% unsure_metrics(curve)
  metrics[c("conf.low", "conf.high")] <- lapply(
    metrics[c("conf.low", "conf.high")], replace, withheld, NA
  )
  list(
    metrics = c(metrics[1L], lapply(metrics[-1L], nan_to_na)),
    decomposition = stats::setNames(
      found$decomposition, c("miscalibration", "discrimination", "uncertainty")
    ),
    curve = calibration_band(found, conf.level),
    groups = calibration_groups(found$groups, conf.level),
    distribution = list(risk = found$bars, controls = found$controls, cases = found$cases),
    smooth = found$smooth
  )
}

# The metrics whose intervals would cover too little, with so few of a class. Where few controls are
# left at a horizon, each stands for many, and every metric that weights them rests on those few.
unsure_metrics <- function(curve) {
  seen <- count_by_class(curve)
  if (is_censored(curve$sample) && seen[1L] < fewest_for_calibration) {
    setdiff(names(calibration_titles), "oe_ratio")
  } else if (min(seen) < min(fewest_if_rare, count_observations(curve$sample) / 20)) {
    "scaled_brier"
  }
}

fewest_for_calibration <- 20

# For a class that is under 5% of the rows.
fewest_if_rare <- 150

# The scale on which each metric is nearest to normal.
calibration_scales <- c("log", "log_gap", "log", "log", "plain", "plain", "plain", "plain")

analytic_calibration <- function(metrics, conf.level) {
  columns <- function(scale, places) {
    interval_columns(estimate_at(metrics, places), conf.level, scale)
  }
  runs <- rle(calibration_scales)
  places <- split(seq_along(calibration_scales), rep(seq_along(runs$values), runs$lengths))
  intervals <- stack_columns(Map(columns, runs$values, places))
  # A Brier score cannot pass 1.
  intervals$conf.high[1L] <- min(intervals$conf.high[1L], 1)
  intervals
}

# The columns of `calibration_curve()` for some `pairs` of curves: the six metrics that have an
# influence, for each pair in turn.
calibration_differences <- function(curves, pairs, conf.level) {
  test <- arrange_curves(curves, NULL)
  if (test$turned) abort_turned()
  metrics <- 1:6
  statistics <- outer(1:2, metrics, function(side, metric) metric)
  statistics <- apply(pairs, 2L, function(pair) statistics + length(metrics) * (pair - 1L))
  units <- if (is.list(test$units)) rep(test$units, each = length(metrics)) else test$units
  estimate <- calibration_estimate(
    lapply(test$curves, risk_sample), native_comparison(units, c(statistics))
  )
  c(
    list(metric = rep(names(calibration_titles)[metrics], ncol(pairs))),
    difference_columns(estimate, conf.level)
  )
}

resampled_calibration <- function(curve, found, conf.level, plan) {
  settings <- list(knots = found$knots, observations = count_observations(need_sample(curve)) + 0)
  statistic <- native_statistic("calibration", settings)
  values <- resample_curves(list(curve), TRUE, list(statistic), plan)[[1L]]$metrics
  estimates <- found$metrics$value
  summaries <- matrix(NA_real_, nrow(values), 3L, dimnames = list(names(calibration_titles)))
  for (i in which(is.finite(estimates))) {
    own <- as.matrix(values[i, is.finite(values[i, ])])
    if (length(own) > 0L) {
      bounds <- percentiles(t(own), interval_probabilities(conf.level), list(curve))
      summaries[i, ] <- c(sqrt(replicate_covariances(own, list(curve))), bounds[-2L])
    }
  }
  warn_unfitted(values, estimates)
  # Noise adds to a distance, in the sample and again in its replicates. So the lower bound mirrors
  # the upper one, and is zero if the truth may be.
  gaps <- rownames(summaries) %in% c("ici", "e90")
  mirrored <- estimates[gaps] - abs(summaries[gaps, 3L] - estimates[gaps])
  summaries[gaps, 2L] <- pmax(mirrored, 0) * departs_from_diagonal(found, curve, conf.level)
  stats::setNames(lapply(1:3, function(j) unname(summaries[, j])), calibration_columns$metrics[-1L])
}

warn_unfitted <- function(values, estimates) {
  lacking <- sum(colSums(!is.finite(values[is.finite(estimates), , drop = FALSE])) > 0)
  if (lacking > 0) {
    warn(
      "replicates", "In ", lacking, " of ", ncol(values), " bootstrap replicates a metric had no ",
      "finite value, as when the risks separate the classes. Its interval ignores those."
    )
  }
}

# Wald's test of the smooth curve or, where there is none, the score test of the groups.
departs_from_diagonal <- function(found, curve, conf.level) {
  test <- found$departure
  if (found$smooth == "shares") {
    groups <- found$groups
    terms <- groups$trials * (groups$observed$value - groups$expected)^2 /
      (groups$expected * (1 - groups$expected))
    test <- c(sum(terms, na.rm = TRUE), length(terms))
  }
  # Hotelling's form allows for few clusters.
  df <- (count_clusters(curve) %||% Inf) - test[2L]
  scaled <- test[1L] / test[2L] / (1 + (test[2L] - 1) / df)
  df > 0 && isTRUE(scaled > stats::qf(conf.level, test[2L], df))
}

# The band has the slope's degrees of freedom.
calibration_band <- function(found, conf.level) {
  df <- found$metrics$df[names(calibration_titles) == "slope"]
  log_odds <- interval_columns(new_estimate(found$log_odds, found$errors^2, df), conf.level)
  c(
    list(risk = found$risks, estimate = stats::plogis(found$log_odds)),
    lapply(log_odds[c("conf.low", "conf.high")], stats::plogis)
  )
}

calibration_groups <- function(groups, conf.level) {
  observed <- groups$observed$value
  bounds <- wilson_bounds(observed, groups$trials, interval_reach(groups$observed, conf.level))
  list(
    n = groups$mass, risk = groups$expected, estimate = observed,
    conf.low = replace(bounds$low, observed == 0, 0),
    conf.high = replace(bounds$high, observed == 1, 1)
  )
}
