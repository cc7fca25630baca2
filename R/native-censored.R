# Each row's place among the censorings, which is all that its censoring weight depends on.
follow_up_exits <- function(follow_up) native(rs_exits(native_follow_up(follow_up)))

# The rows' `roles`, `weights` and `labels` at a horizon, the `last` exit, and the scores of the
# `controls` and `cases`. NULL if nobody is followed that far.
censor_rows <- function(follow_up, counts, scores) {
  horizon <- native_horizons(follow_up$horizon, follow_up$competing)
  native(rs_censor(native_follow_up(follow_up, counts), follow_up$exits, horizon, scores))
}

# As `summarise_columns()`, with the values of each marker's horizons in turn.
summarise_followed <- function(markers, follow_up, horizons) {
  native(rs_censored_table(markers, native_follow_up(follow_up), horizons))
}

# Each marker's `index`, and their `covariances`. A marker has `scores` and a `direction`.
concordances <- function(follow_up, markers, sampling, tau) {
  follow_up$weights <- sampling$weights
  cohort <- native_follow_up(follow_up, sampling$counts)
  found <- native(rs_concordance(cohort, markers, sampling$clusters, tau))
  list(index = nan_to_na(found$index), covariances = matrix(found$covariances, length(markers)))
}
