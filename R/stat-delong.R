# The variances of whole areas, by DeLong's method.

# The covariance matrix of paired curves' areas, in `total` and by class, and any cluster `units`.
delong_covariances <- function(curves) {
  parts <- sample_covariances(lapply(curves, sample_of), lapply(curves, swept_curve))
  c(parts, list(units = cluster_units(curves[[1L]])))
}

# One area's `variance`, and its `df` if it rests on clusters.
delong_variance <- function(curve) {
  if (is_simple_curve(curve)) {
    need_sizes(curve)
    return(list(variance = view_variance(curve_view(curve)), df = Inf))
  }
  parts <- delong_covariances(list(curve))
  list(variance = drop(parts$total), df = contrast_df(parts, 1))
}

# The degrees of freedom of a weighted sum of areas.
contrast_df <- function(parts, contrast) {
  if (is.null(parts$units)) {
    return(Inf)
  }
  within <- lapply(parts[c("controls", "cases")], function(x) drop(contrast %*% x %*% contrast))
  cluster_df(parts$units, within)
}

# Each area's `variance`, and the `df` that Welch's test gives it.
independent_variances <- function(curves) {
  found <- lapply(curves, delong_variance)
  df <- function(curve, own) {
    if (is.finite(own$df)) {
      return(own$df)
    }
    sum(if (is_simple_curve(curve)) need_sizes(curve) else count_observations(sample_of(curve))) - 1
  }
  variance <- function(curve, own) {
    if (is_nil(own$variance)) implied_variance(curve) else own$variance
  }
  list(
    variance = unlist(Map(variance, curves, found), use.names = FALSE),
    df = unlist(Map(df, curves, found), use.names = FALSE),
    clustered = any(is.finite(unlist(pluck(found, "df"))))
  )
}

# Why DeLong's method cannot serve some curves, or NULL if it can.
delong_obstacle <- function(curves) {
  if (any(vapply(curves, is_partial, NA))) {
    "partial AUC"
  } else if (any(vapply(curves, is_smooth, NA))) {
    "smoothed ROCs"
  }
}

need_delong <- function(curves, name) {
  obstacle <- delong_obstacle(curves)
  if (!is.null(obstacle)) {
    abort("unsupported", name, " is not supported for ", obstacle, ". Use method=\"bootstrap\".")
  }
}

# DeLong's method where it serves, or else the bootstrap. `name` is what messages call the first.
choose_method <- function(method, choices, curves, name = "DeLong method") {
  one_direction <- all_same(lapply(curves, direction_of))
  if (is.null(method) || identical(method, choices)) {
    return(if (is.null(delong_obstacle(curves)) && one_direction) "delong" else "bootstrap")
  }
  method <- as_choice(method, choices)
  if (method == "delong") {
    need_delong(curves, name)
    if (!one_direction) {
      warn("direction", name, " should not be applied to ROC curves with a different direction.")
    }
  }
  method
}
