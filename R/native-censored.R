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

# The chance of staying uncensored until just `before` each row's time, and `through` some times.
staying_chances <- function(follow_up, times) {
  native(rs_staying(native_follow_up(follow_up), follow_up$exits, times))
}

# The `estimate` of some censored samples' indices, and each one's `observations` and `events`.
concordances <- function(samples, tau, comparison) {
  markers <- lapply(samples, function(sample) {
    cohort <- native_follow_up(sample$follow_up, sample$counts)
    c(list(follow_up = cohort), sample[c("scores", "direction", "clusters")])
  })
  native(rs_concordance(markers, if (!is.null(tau)) settle_times(tau), comparison))
}
