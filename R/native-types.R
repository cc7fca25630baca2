# The values that cross the bridge. Each has one parser, in `src/rust/src/types`.

# A sample's rows. `roles` may also cover the rows that were dropped.
native_sample <- function(sample) {
  list(
    direction = sample$direction, scores = sample$scores, roles = sample$roles,
    counts = sample$counts, weights = sample$weights, clusters = sample$clusters,
    censoring = if (!is.null(sample$follow_up)) native_censoring(sample$follow_up)
  )
}

native_censoring <- function(follow_up) {
  list(exits = follow_up$exits, last = follow_up$last, weights = follow_up[["weights"]])
}

native_follow_up <- function(follow_up, counts = NULL) {
  list(
    time = follow_up$time, status = follow_up$status, counts = counts,
    weights = follow_up[["weights"]]
  )
}

native_horizons <- function(times, competing) {
  list(times = times, competing = competing)
}

# A sample as each class's scores, which sort soonest, if its rows count for one each.
native_scores <- function(sample) {
  if (!is.null(sample$masses)) {
    list(direction = sample$direction, scores = sample$scores, masses = sample$masses)
  } else if (is.null(sample$counts) && is.null(sample$weights)) {
    list(direction = sample$direction, apart = sample$apart)
  } else {
    native_sample(sample)
  }
}

# `full` is a rate of 100%. `kind` is "whole", "weighted" or "smooth".
native_view <- function(specificity, sensitivity, sizes, full, kind) {
  list(
    specificity = specificity, sensitivity = sensitivity, sizes = sizes, full = full, kind = kind
  )
}

# How to sweep the scores that are split. With `by_medians`, the `direction` only breaks a tie.
native_curve <- function(direction, by_medians, full, sampling) {
  list(
    direction = direction, by_medians = by_medians, full = full, counts = sampling$counts,
    weights = sampling$weights
  )
}

# `units` is TRUE if some samples share all their units, FALSE if none, or else numbers each one's
# rows. With `weights`, sums of the statistics are wanted: `statistics` lists those of each in turn.
native_comparison <- function(units = FALSE, statistics = NULL, weights = c(1, -1)) {
  list(units = units, statistics = statistics, weights = weights)
}

# `codes` has one for each distinct label.
native_labels <- function(labels, codes) {
  list(values = labels$values, rows = labels$rows, codes = codes)
}

# `scores` is a list of vectors and matrices. The groups have these `sizes`, and these `rows` in
# turn unless those are simply all. `sampling` is in that same order.
native_markers <- function(labels, scores, directions, rows, sizes, sampling) {
  list(
    labels = labels, scores = scores, directions = directions, rows = rows, sizes = sizes,
    counts = sampling$counts, weights = sampling$weights, clusters = sampling$clusters
  )
}

native_band <- function(axis, low, high) {
  list(axis = axis, low = low, high = high)
}

native_area <- function(band = NULL, correct = FALSE, allow_below_chance = FALSE) {
  list(band = band, correct = correct, allow_below_chance = allow_below_chance)
}

# `floors` may hold a least `precision` and `npv`.
native_rule <- function(goal, weight = 1, bands = NULL, floors = NULL, prevalence = NULL) {
  list(
    goal = goal, weight = weight, bands = bands, min_precision = floors$precision,
    min_npv = floors$npv, prevalence = prevalence
  )
}

# `src/rust/src/types/statistic.rs` lists the kinds and the settings of each.
native_statistic <- function(kind, settings = NULL) {
  list(kind = kind, settings = settings)
}

# One curve of a bootstrap. `rows` places its rows among a population's `classes`, and
# `binormal` is the number of points to smooth each replicate at.
native_track <- function(sample, statistic, binormal = NULL, rows = NULL) {
  list(sample = native_sample(sample), statistic = statistic, binormal = binormal, rows = rows)
}

# Curves that share their draws. `strata` is "none", "classes" or "fixed_cases".
native_population <- function(tracks, strata, classes = NULL) {
  list(tracks = tracks, strata = strata, classes = classes)
}
