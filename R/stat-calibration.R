# How well risks agree with outcomes, with intervals.

# With a `plan`, the metrics' intervals come from the bootstrap.
calibrate <- function(curve, groups, conf.level, plan) {
  sample <- risk_sample(curve)
  units <- cluster_units(curve)
  found <- sample_calibration(sample, groups, is_simple_curve(curve))
  estimates <- nan_to_na(found$estimates)
  reach <- rep_len(interval_reach(units, found$variances, conf.level), length(estimates))
  intervals <- analytic_calibration(estimates, sqrt(found$variances$total), reach)
  if (!is.null(plan)) {
    # A replicate's curve lacks the censored rows' risks, which are among the expected.
    analytic <- is_censored(sample) & names(calibration_titles) == "oe_ratio"
    resampled <- resampled_calibration(curve, found, units, conf.level, plan)
    intervals <- Map(function(own, other) ifelse(analytic, own, other), intervals, resampled)
  }
  list(
    metrics = c(list(estimate = estimates), lapply(intervals, nan_to_na)),
    decomposition = stats::setNames(
      found$decomposition, c("miscalibration", "discrimination", "uncertainty")
    ),
    curve = calibration_band(found, reach[names(calibration_titles) == "slope"]),
    groups = calibration_groups(found$groups, units, conf.level),
    distribution = list(risk = found$bars, controls = found$controls, cases = found$cases),
    smooth = found$smooth
  )
}

# The first four metrics are skewed, and get their intervals on the log scale. The second is 1 less
# such a ratio.
analytic_calibration <- function(estimates, errors, reach) {
  ratios <- c(estimates[1L], 1 - estimates[2L], estimates[3:4])
  factors <- exp(c(1, -1, 1, 1) * (reach * errors)[1:4] / pmax(ratios, .Machine$double.xmin))
  bound <- function(side) {
    bounds <- ratios * factors^side
    c(min(bounds[1L], 1), 1 - bounds[2L], bounds[3:4], (estimates + side * reach * errors)[-(1:4)])
  }
  list(std.error = errors, conf.low = bound(-1), conf.high = bound(1))
}

resampled_calibration <- function(curve, found, units, conf.level, plan) {
  settings <- list(knots = found$knots, observations = count_observations(sample_of(curve)) + 0)
  statistic <- native_statistic("calibration", settings)
  values <- resample_curves(list(curve), TRUE, list(statistic), plan)[[1L]]$metrics
  clusters <- resampled_clusters(list(curve))
  summaries <- matrix(NA_real_, nrow(values), 3L, dimnames = list(names(calibration_titles)))
  for (i in which(is.finite(found$estimates))) {
    own <- values[i, is.finite(values[i, ])]
    if (length(own) > 0L) {
      bounds <- percentiles(t(own), interval_probabilities(conf.level), clusters)
      summaries[i, ] <- c(stats::sd(own) * sqrt(bootstrap_shortfall(clusters)), bounds[-2L])
    }
  }
  warn_unfitted(values, found$estimates)
  # Noise adds to a distance, in the sample and again in its replicates. So the lower bound mirrors
  # the upper one, and is zero if the truth may be.
  gaps <- rownames(summaries) %in% c("ici", "e90")
  mirrored <- found$estimates[gaps] - abs(summaries[gaps, 3L] - found$estimates[gaps])
  summaries[gaps, 2L] <- pmax(mirrored, 0) * departs_from_diagonal(found, units, conf.level)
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
departs_from_diagonal <- function(found, units, conf.level) {
  test <- found$departure
  if (found$smooth == "shares") {
    groups <- found$groups
    terms <- groups$trials * (groups$observed - groups$expected)^2 /
      (groups$expected * (1 - groups$expected))
    test <- c(sum(terms, na.rm = TRUE), length(terms))
  }
  # Hotelling's form allows for few clusters.
  df <- (units$clusters %||% Inf) - test[2L]
  scaled <- test[1L] / test[2L] / (1 + (test[2L] - 1) / df)
  df > 0 && isTRUE(scaled > stats::qf(conf.level, test[2L], df))
}

calibration_band <- function(found, reach) {
  at <- function(side) stats::plogis(found$log_odds + side * reach * found$errors)
  list(risk = found$risks, estimate = at(0), conf.low = at(-1), conf.high = at(1))
}

calibration_groups <- function(groups, units, conf.level) {
  reach <- interval_reach(units, groups$variances, conf.level)
  bounds <- wilson_bounds(groups$observed, groups$trials, reach)
  list(
    n = groups$mass, risk = groups$expected, estimate = groups$observed,
    conf.low = replace(bounds$low, groups$observed == 0, 0),
    conf.high = replace(bounds$high, groups$observed == 1, 1)
  )
}
