start_core <- function(under_check) rs_start(under_check)

# Each sample's `threshold` and rates at each point, and its `direction`, class `sizes` and `area`.
sweep_samples <- function(samples, by_medians, full = 1) {
  native(rs_sweep(lapply(samples, native_scores), by_medians, full))
}

# These take a `native_view()`, and give fractions or positions.

view_area <- function(view, area = native_area()) native(rs_area(view, area))

view_precision_area <- function(view, of) native(rs_pr_area(view, of))

view_distance <- function(view) native(rs_distance(view))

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

# The estimate of some areas. Each has its `view` and, if its variance needs them, its `sample` and
# any `thresholds` that are the sample's own.
area_estimate <- function(areas, comparison) native(rs_areas(areas, comparison))

# For areas without variance between classes of some `sizes`: the score `bounds` at normal
# `quantiles`, and the `errors` that the areas would have if they were true.
score_areas <- function(areas, sizes, quantiles) native(rs_score(areas, sizes, quantiles))

# What one observation of each row adds to the error of the area, or of each share at a threshold.
sample_influences <- function(sample) native(rs_influences(native_sample(sample), NULL, NULL))

share_influences <- function(sample, threshold, shares) {
  stats::setNames(native(rs_influences(native_sample(sample), threshold, shares)), names(shares))
}

# For the controls and the cases: the units `holding` them, their `observations` and `effective`
# size.
sample_units <- function(sample) native(rs_units(native_sample(sample)))

# For each share of the cross table, its `rate`, the `trials` of a binomial that is as precise,
# its `df`, and its `correlation` with the first.
sample_shares <- function(sample, threshold, shares) {
  native(rs_shares(native_sample(sample), threshold, shares))
}

prroc_results <- function(sample, request) native(rs_prroc(native_scores(sample), request))

# Without `y`, `x` is a PRROC matrix.
visible_rows <- function(x, y, cell) native(rs_thin(x, y, cell))

# The record of a `roc` object, as far as the core can make it. If it is damaged, `diagnosis` is
# evaluated first, and may stop with a better reason.
curve_record <- function(object, origin, diagnosis) {
  record <- rs_read_curve(object, origin)
  if (typeof(record) != "list") {
    force(diagnosis)
    native(record)
  }
  record
}
