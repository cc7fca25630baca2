# From replicates to intervals.

most_replicates <- 1e8

# `arg` is the name of the argument behind `boot.n`.
read_plan <- function(boot.n = 2000, boot.stratified = TRUE, progress = NULL, arg = "boot.n") {
  stratified <- as_flag(boot.stratified)
  list(
    n = as_whole(boot.n, 1, most_replicates, arg), stratified = stratified, arg = arg,
    strata = if (stratified) "classes" else "none",
    progress = interactive() && !isFALSE(progress) && !identical(progress, "none")
  )
}

drop_failed <- function(values, failed) {
  report_failed(sum(failed), length(failed))
  if (any(failed)) values[, !failed, drop = FALSE] else values
}

report_failed <- function(failed, all) {
  if (failed == all) {
    abort("replicates", "No bootstrap replicate had a result. The sample is too small for this.")
  }
  if (failed > 0) {
    warn("replicates", failed, " of ", all, " bootstrap replicates had no result and were ignored.")
  }
}

# The interval of each row of replicates, from resampling this many `clusters`.
percentiles <- function(values, probabilities, clusters = Inf, names = NULL) {
  as_percentiles(function(at) row_quantiles(values, at), probabilities, clusters, names)
}

# `find` gives each row's quantiles in turn, at ascending probabilities.
as_percentiles <- function(find, probabilities, clusters, names = NULL) {
  expanded <- expanded_probabilities(probabilities, clusters)
  ascending <- sort(expanded)
  found <- matrix(nan_to_na(find(ascending)), ncol = 3L, byrow = TRUE)
  titles <- paste0(formatC(100 * probabilities, format = "fg", width = 1, digits = 7), "%")
  `dimnames<-`(found[, match(expanded, ascending), drop = FALSE], list(names, titles))
}

# The interval of one area's replicates. The open side of a one-sided one is not the most extreme
# replicate, but 0 or the `most` that the area can be.
percentile_bounds <- function(areas, probabilities, most, clusters = Inf) {
  bounds <- percentiles(t(areas), probabilities, clusters)[1L, ]
  open <- c(probabilities[1L] == 0, FALSE, probabilities[3L] == 1)
  if (sum(open) == 1L) replace(bounds, open, c(0, NA, most)[open]) else bounds
}
