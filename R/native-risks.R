# Without weights or clusters, a sample `is_simple`. What has no value is NaN.
sample_calibration <- function(sample, groups, is_simple) {
  native(rs_calibration(if (is_simple) native_scores(sample) else native_sample(sample), groups))
}

# The estimate of sums of some samples' metrics. Each sample has the first six in turn.
calibration_estimate <- function(samples, comparison) {
  native(rs_calibrations(lapply(samples, native_sample), comparison))
}

# A strategy has a `sample` and, if it is a binary test, its `cut`. This gives the `estimate` of one
# strategy's net benefit, or of its lead over a second, and the `prevalence`. The benefit is a sum
# over four cells, whose `shares`, `worths` and `trials` come for each threshold in turn.
strategy_benefits <- function(strategies, thresholds, prevalence) {
  strategies <- lapply(strategies, function(x) list(sample = native_sample(x$sample), cut = x$cut))
  native(rs_benefit(strategies, thresholds, prevalence))
}

# The `points` that bound groups of about equal mass, and each class's masses `below` them.
view_groups <- function(view, groups) native(rs_groups(view, groups))

# The `low` and `high` score between each two of a curve's thresholds, and beyond the ends.
scores_between <- function(scores, direction, thresholds) {
  native(rs_score_ranges(scores, direction, thresholds))
}
