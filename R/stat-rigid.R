# Partial and smoothed areas have only the bootstrap, which fails where every replicate is the same.

# Whether a curve's classes lie wholly apart, or all its scores are equal.
has_no_spread <- function(curve) {
  !curve$is_smooth && (is_extreme(whole_area(curve)) || length(curve$view$specificity) == 2L)
}

# The score interval of such a curve. A partial area can lack no more than the whole one lacks, and
# have no more than it has.
score_interval <- function(curve, probabilities) {
  sizes <- independent_sizes(curve)
  whole <- new_estimate(whole_area(curve), 0, Inf, sizes$controls, sizes$cases)
  bounds <- interval_bounds(whole, probabilities)
  band <- curve$part$band
  if (is.null(band)) {
    return(bounds)
  }
  width <- band$high - band$low
  partial <- c(max(width - (1 - bounds[1L]), 0), NA, min(bounds[3L], width))
  replace(as_measured(partial, curve$part), 2L, curve$area)
}

# The interval of an area that is perfect in every replicate, or else empty: all along its band, the
# other rate is known only to within Wilson's bound.
edge_interval <- function(curve, probabilities) {
  band <- curve$part$band %||% native_band("specificity", 0, 1)
  sizes <- unlist(independent_sizes(curve))
  size <- if (is.null(curve$part)) {
    min(sizes)
  } else {
    sizes[[if (band$axis == "specificity") 2L else 1L]]
  }
  kept <- size / (size + stats::qnorm(probabilities)^2)
  shares <- if (is_perfect(curve)) c(kept[1L], 1, 1) else c(0, 0, 1 - kept[3L])
  as_measured(shares * (band$high - band$low), curve$part)
}

# Partial areas, corrected if their `part` is.
as_measured <- function(partial, part) {
  if (!isTRUE(part$correct)) {
    return(partial)
  }
  width <- part$band$high - part$band$low
  chance <- width * (1 - (part$band$low + part$band$high) / 2)
  (1 + (partial - chance) / (width - chance)) / 2
}

# The variance with which Wald's 95% interval reaches as far as that of an area without variance.
implied_variance <- function(curve) {
  is_scored <- has_no_spread(curve) || is.null(delong_obstacle(list(curve)))
  interval <- if (is_scored) score_interval else edge_interval
  variance_of_reach(max(diff(interval(curve, interval_probabilities(0.95)))))
}

variance_of_reach <- function(reach) {
  (reach / stats::qnorm(0.975))^2
}

# The covariance matrix of some curves' areas, as users get it. An area without variance has the
# one that its interval implies, and covaries only with a copy of itself.
with_implied_variances <- function(covariances, curves) {
  rigid <- which(is_nil(diag(covariances)))
  contents <- lapply(curves[rigid], function(curve) list(curve$sample$scores, curve$area))
  for (i in seq_along(rigid)) {
    is_copy <- vapply(contents, identical, NA, contents[[i]])
    covariances[rigid[i], rigid[is_copy]] <- implied_variance(curves[[rigid[i]]])
  }
  covariances
}
