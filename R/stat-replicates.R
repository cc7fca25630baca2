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

fewest_resampled_clusters <- 8

# The degrees of freedom of a bootstrap of some curves. They are infinite unless it draws clusters,
# and then one less than the clusters that hold the rarest class.
resampled_df <- function(curves) {
  fewest <- min(unlist(lapply(curves, clusters_by_class)), Inf)
  if (fewest < fewest_resampled_clusters) {
    abort(
      "unsupported", "The bootstrap needs ", fewest_resampled_clusters, " or more clusters in ",
      "each class, but one has ", fewest, ". DeLong's method and `cutpoint()` allow for fewer."
    )
  }
  fewest - 1
}

# Resampling k units gives (k - 1) / k of the variance. `values` has a column for each statistic.
replicate_covariances <- function(values, curves) {
  stats::cov(values) * (1 + 1 / resampled_df(curves))
}

# The interval of each row of some `curves`' replicates.
percentiles <- function(values, probabilities, curves = NULL, names = NULL) {
  as_percentiles(function(at) row_quantiles(values, at), probabilities, curves, names)
}

# `find` gives each row's quantiles in turn, at ascending probabilities. With few units those are
# moved outwards, to cover as a t interval would (Hesterberg, 2015).
as_percentiles <- function(find, probabilities, curves, names = NULL) {
  df <- resampled_df(curves)
  expanded <- probabilities
  if (is.finite(df)) {
    expanded <- stats::pnorm(sqrt(1 + 1 / df) * stats::qt(probabilities, df))
  }
  ascending <- sort(expanded)
  found <- matrix(nan_to_na(find(ascending)), ncol = 3L, byrow = TRUE)
  titles <- paste0(formatC(100 * probabilities, format = "fg", width = 1, digits = 7), "%")
  `dimnames<-`(found[, match(expanded, ascending), drop = FALSE], list(names, titles))
}

# The interval of one area's replicates. The open side of a one-sided one is not the most extreme
# replicate, but 0 or the `most` that the area can be.
percentile_bounds <- function(areas, probabilities, most, curves = NULL) {
  bounds <- percentiles(t(areas), probabilities, curves)[1L, ]
  open <- c(probabilities[1L] == 0, FALSE, probabilities[3L] == 1)
  if (sum(open) == 1L) replace(bounds, open, c(0, NA, most)[open]) else bounds
}
