start_core <- function(under_check) rs_start(under_check)

# Each sample's rates, `thresholds`, `direction`, class `sizes` and `area`.
sweep_samples <- function(samples, by_medians, full = 1) {
  native(rs_sweep(lapply(samples, native_scores), by_medians, full))
}

# These take a `native_view()`, and give fractions or positions.

view_area <- function(view, area = native_area()) native(rs_area(view, area))

view_precision_area <- function(view, of) native(rs_pr_area(view, of))

view_distance <- function(view) native(rs_distance(view))
view_variance <- function(view) nan_to_na(native(rs_variance(view)))

view_optima <- function(view, rule) native(rs_optima(view, rule))

view_corners <- function(view) native(rs_corners(view))

view_band <- function(view, band) native(rs_band(view, band))

view_at_rates <- function(view, axis, rates) native(rs_at_rates(view, axis, rates))

view_binormal <- function(view, points) native(rs_binormal(view, points))

view_probits <- function(view) native(rs_probits(view))

binormal_area <- function(coefficients) native(rs_binormal_area(coefficients))

# The scores' `range` and, if that is finite, their `sd` and `quartiles`.
score_spread <- function(scores) native(rs_spread(scores))

# The scores' mass at equally spaced points, each score being shared between its two neighbours.
lattice_masses <- function(scores, points) {
  step <- (points[length(points)] - points[1L]) / (length(points) - 1)
  native(rs_lattice(scores, points[1L], step, length(points) + 0))
}

rates_at_thresholds <- function(sample, thresholds) {
  native(rs_at_thresholds(native_sample(sample), thresholds))
}

# `sizes` holds the controls' and the cases', once or for each point.
measure_rates <- function(points, measures, sizes, full = 1, weight = 1) {
  points <- list(
    specificity = points$specificity, sensitivity = points$sensitivity,
    controls = sizes[[1L]], cases = sizes[[2L]], full = full
  )
  stats::setNames(native(rs_measures(points, measures, weight)), measures)
}

# The covariance matrix of paired areas: its `total`, and the parts of `controls` and `cases`.
# Each of `swept` is NULL, or the `view` and `thresholds` of its sample's own curve.
sample_covariances <- function(samples, swept) {
  parts <- native(rs_covariances(lapply(samples, native_sample), swept))
  lapply(parts, function(part) matrix(nan_to_na(part), length(samples)))
}

# What one observation of each row adds to the error of the area, or of each share at a threshold.
sample_influences <- function(sample) native(rs_influences(native_sample(sample), NULL, NULL))

share_influences <- function(sample, threshold, shares) {
  stats::setNames(native(rs_influences(native_sample(sample), threshold, shares)), names(shares))
}

# The independent units that hold `controls` and `cases`, and the number of `clusters`.
sample_units <- function(sample) native(rs_units(native_sample(sample)))

# For each share of the cross table, its `rate`, the `trials` of a binomial that is as precise,
# the parts of its variance from `controls` and `cases`, and its `correlation` with the first.
sample_shares <- function(sample, threshold, shares) {
  native(rs_shares(native_sample(sample), threshold, shares))
}

prroc_results <- function(sample, request) native(rs_prroc(native_scores(sample), request))

# Without `y`, `x` is a PRROC matrix.
visible_rows <- function(x, y, cell) native(rs_thin(x, y, cell))
