# Concordance with a censored outcome. It needs only a sample's scores and follow-up.

check_tau <- function(tau, samples) {
  last <- max(vapply(samples, function(sample) extremes(sample$follow_up$time)[2L], 0))
  if (is.finite(tau) && snap_times(tau, last) > last) {
    abort(
      "times", "`tau` is ", show_time(tau), ", but follow-up ends at ", show_time(last), ". Give ",
      "an earlier time in the unit of the follow-up, or `Inf` for all of it."
    )
  }
}

# The columns of `c_index()` for each sample by itself. One without rows has no index.
index_columns <- function(samples, tau, conf.level) {
  has_rows <- lengths(pluck(samples, "scores")) > 0L
  found <- concordances(samples[has_rows], tau, native_comparison(statistics = NULL))
  places <- match(seq_along(samples), which(has_rows))
  estimate <- estimate_at(found$estimate, places)
  counts <- lapply(found[c("observations", "events")], function(x) replace(x[places], !has_rows, 0))
  # The events are the cases. The others are their controls, and so are the later events.
  outlasting <- pmax(counts$observations - counts$events, counts$events - 1, 1)
  c(
    list(
      n = counts$observations, n.events = counts$events,
      n.missing = vapply(samples, `[[`, 0, "dropped", USE.NAMES = FALSE), estimate = estimate$value
    ),
    interval_columns(with_seen(estimate, outlasting, counts$events), conf.level, "logit")
  )
}

# The same for some `pairs` of samples, on the rows that are complete in all.
index_differences <- function(samples, pairs, tau, conf.level) {
  test <- arrange_samples(samples, NULL)
  found <- concordances(test$samples, tau, native_comparison(test$units, c(pairs)))
  count <- function(own) pair_sizes(own, pairs, test)
  c(
    list(
      n = count(found$observations), n.events = count(found$events),
      n.missing = rep(test$dropped + 0, ncol(pairs))
    ),
    difference_columns(found$estimate, conf.level)
  )
}
