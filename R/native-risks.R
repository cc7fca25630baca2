# Without weights or clusters, a sample `is_simple`. What has no value is NaN.
sample_calibration <- function(sample, groups, is_simple) {
  native(rs_calibration(if (is_simple) native_scores(sample) else native_sample(sample), groups))
}

# A strategy has a `sample` and, if it is a binary test, its `cut`. Of one, the masses of each class
# that it treats at each threshold are its `own`. Of two, `own` and `rival` are what only that one
# treats. `worths` are those of treating the `controls` and the `cases`.
treated_masses <- function(strategies, thresholds, worths, fixed_sizes) {
  strategies <- lapply(strategies, function(x) list(sample = native_sample(x$sample), cut = x$cut))
  request <- c(worths, list(thresholds = thresholds, fixed_sizes = fixed_sizes))
  native(rs_treated(strategies, request))
}

# The `points` that bound groups of about equal mass, and each class's masses `below` them.
view_groups <- function(view, groups) native(rs_groups(view, groups))

# The `low` and `high` score between each two of a curve's thresholds, and beyond the ends.
scores_between <- function(scores, direction, thresholds) {
  native(rs_score_ranges(scores, direction, thresholds))
}
