# Times, with those that differ only by rounding made equal. Some may be missing.
tie_times <- function(times) {
  if (any_missing(times)) {
    return(replace(times, !is.na(times), tie_times(times[!is.na(times)])))
  }
  (if (length(times) > 1L) native(rs_tie_times(times))) %||% times
}

# Each horizon, or the one of some `times` that it differs from only by rounding.
snap_times <- function(horizons, times) native(rs_snap_times(horizons, times))

# Each row's place among the censorings, which is all that its censoring weight depends on.
follow_up_exits <- function(follow_up) native(rs_exits(native_follow_up(follow_up)))

# The rows' `roles`, `weights` and `labels` at a horizon, the `last` exit, and the scores of the
# `controls` and `cases`. NULL if nobody is followed that far.
censor_rows <- function(follow_up, counts, scores) {
  horizon <- native_horizons(snap_times(follow_up$horizon, follow_up$time), follow_up$competing)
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
    list(
      follow_up = cohort, scores = sample$scores, direction = sample$direction,
      clusters = sample$clusters
    )
  })
  tau <- if (!is.null(tau) && length(samples) > 0L) snap_times(tau, samples[[1L]]$follow_up$time)
  native(rs_concordance(markers, tau, comparison))
}

# The events by the horizon in each group of a censored sample's scores, by its own follow-up.
group_events <- function(sample, ranges) {
  native(rs_group_events(native_sample(sample), ranges$low, ranges$high))
}

cox_slope <- function(sample) native(rs_cox_slope(native_sample(sample), sample$follow_up$time))
