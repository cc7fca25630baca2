# What few clusters cost: degrees of freedom, and a bootstrap that varies too little.

fewest_resampled_clusters <- 8

# Satterthwaite's, from the parts of a variance that lie `within` the controls and the cases, and
# never more than the clusters allow. Infinite without clusters.
cluster_df <- function(units, within) {
  df <- (within$controls + within$cases)^2 /
    (within$controls^2 / (units$controls - 1) + within$cases^2 / (units$cases - 1))
  df <- ifelse(is.na(df), pmin(units$controls, units$cases) - 1, df)
  ifelse(rep_len(units$clusters > 0, length(df)), pmax(pmin(df, units$clusters - 1), 1), Inf)
}

# As `sample_units()`, or NULL without clusters. One cluster says nothing of how they vary.
cluster_units <- function(curve) {
  if (!"cluster" %in% sampled_by(curve)) {
    return(NULL)
  }
  units <- sample_units(sample_of(curve))
  if (min(units$controls, units$cases) < 2) {
    abort("argument", "A variance needs two or more clusters in each class. Check `cluster`.")
  }
  units
}

# The clusters that hold the rarer class of any of some curves. Infinite without clusters.
resampled_clusters <- function(curves) {
  units <- lapply(curves, cluster_units)
  fewest <- min(unlist(c(pluck(units, "controls"), pluck(units, "cases"))), Inf)
  if (fewest < fewest_resampled_clusters) {
    abort(
      "unsupported", "The bootstrap needs ", fewest_resampled_clusters, " or more clusters in ",
      "each class, but one has ", fewest, ". DeLong's method and `cutpoint()` allow for fewer."
    )
  }
  fewest
}

# How much a variance from resampling so many clusters falls short.
bootstrap_shortfall <- function(clusters) {
  1 / (1 - 1 / clusters)
}

# The percentiles that cover as a t interval would (Hesterberg, 2015).
expanded_probabilities <- function(probabilities, clusters) {
  if (is.infinite(clusters)) {
    return(probabilities)
  }
  stats::pnorm(sqrt(bootstrap_shortfall(clusters)) * stats::qt(probabilities, clusters - 1))
}
