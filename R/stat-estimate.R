# Asking the core for the estimate of some curves' whole areas, by DeLong's method.

# `units` says which the curves share, and `statistics` and `weights` which sums of their areas are
# wanted, as `native_comparison()` has them. Without sums, the estimate has a `covariance` matrix.
estimate_areas <- function(curves, units = FALSE, statistics = NULL, weights = c(1, -1)) {
  areas <- curves
  is_alone <- is.logical(units) && !units
  for (i in seq_along(curves)) {
    curve <- curves[[i]]
    areas[[i]] <- if (is_alone && curve$is_simple && !is.null(curve$sizes)) {
      list(view = curve$view)
    } else {
      thresholds <- if (curve$is_swept) curve$thresholds
      list(view = curve$view, sample = native_sample(need_sample(curve)), thresholds = thresholds)
    }
  }
  estimate <- area_estimate(areas, native_comparison(units, statistics, weights))
  if (anyNA(estimate$variance)) {
    lapply(curves, clusters_by_class)
  }
  if (is.null(statistics) && !is.null(curves[[1L]]$sample$follow_up)) {
    seen <- unname(vapply(curves, count_by_class, c(0, 0)))
    estimate <- with_seen(estimate, seen[1L, ], seen[2L, ])
  }
  estimate
}

# The scale of the intervals that a `transform` asks for. By default only a censored area has one.
area_scale <- function(transform, estimate) {
  is_logit <- if (is.null(transform)) !is.null(estimate$seen_cases) else transform == "logit"
  if (is_logit) "logit" else "area"
}

read_transform <- function(transform) {
  if (!is.null(transform)) as_choice(transform, c("none", "logit"))
}

# The clusters that hold each class, or NULL without clusters. One says nothing of how they vary.
clusters_by_class <- function(curve) {
  holding <- if ("cluster" %in% curve$design) sample_units(need_sample(curve))$holding
  if (any(holding < 2)) {
    abort("argument", "A variance needs two or more clusters in each class. Check `cluster`.")
  }
  holding
}

# The numbers of independent `controls` and `cases`. With weights or clusters they are Kish's.
independent_sizes <- function(curve) {
  sizes <- if (curve$is_simple) need_sizes(curve) else sample_units(need_sample(curve))$effective
  list(controls = sizes[[1L]], cases = sizes[[2L]])
}

# Why DeLong's method cannot serve some curves, or NULL if it can.
delong_obstacle <- function(curves) {
  obstacle <- NULL
  for (curve in curves) {
    if (!is.null(curve$part)) {
      return("partial AUC")
    } else if (curve$is_smooth) {
      obstacle <- "smoothed ROCs"
    }
  }
  obstacle
}

need_delong <- function(curves, name) {
  obstacle <- delong_obstacle(curves)
  if (!is.null(obstacle)) {
    abort("unsupported", name, " is not supported for ", obstacle, ". Use method=\"bootstrap\".")
  }
}

# For one curve or two: DeLong's method where it serves, or else the bootstrap. `name` is what
# messages call the first.
choose_method <- function(method, choices, curves, name = "DeLong method") {
  one_direction <- identical(curves[[1L]]$direction, curves[[length(curves)]]$direction)
  if (is.null(method) || identical(method, choices)) {
    return(if (one_direction && is.null(delong_obstacle(curves))) "delong" else "bootstrap")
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
