# A rate of 0 or 1 is the same in every replicate, so its percentiles have no width. Its other bound
# is then Wilson's.

widens <- function(curve) {
  !curve$is_smooth && as_flag(getOption("rocrs.widen", TRUE), "options(rocrs.widen)")
}

# `bounds` are of one `rate`, in fractions. Those that are `fixed` are 0 or 1 in any population.
widen_rates <- function(bounds, rate, curve, conf.level, fixed = FALSE) {
  stuck <- has_no_width(bounds) & is_extreme(bounds[, 2L]) & !fixed
  if (!widens(curve) || !any(stuck)) {
    return(bounds)
  }
  size <- independent_sizes(curve)[[if (rate == "specificity") "controls" else "cases"]]
  reach <- wilson_interval(0, size, conf.level)[2L]
  bounds[stuck & bounds[, 2L] > 0.5, 1L] <- 1 - reach
  bounds[stuck & bounds[, 2L] < 0.5, 3L] <- reach
  bounds
}

has_no_width <- function(bounds) {
  (bounds[, 1L] == bounds[, 3L] | bounds[, 3L] - bounds[, 1L] < 1e-13) %in% TRUE
}

# Any measures without width reach as far as they do at the other bounds of such `rates`, which are
# the widened intervals of specificity and sensitivity, on the curve's scale.
widen_measures <- function(bounds, rates, moved, curve, weight) {
  ends <- lapply(c(1L, 3L), function(end) {
    points <- Map(function(own, moved) ifelse(moved, own[, end], own[, 2L]), rates, moved)
    measure_points(points, setdiff(names(bounds), "threshold"), curve, weight = weight)
  })
  for (i in which(names(bounds) != "threshold")) {
    rows <- has_no_width(bounds[[i]]) & Reduce(`|`, moved)
    reached <- c(lapply(pluck(ends, names(bounds)[i]), `[`, rows), list(bounds[[i]][rows, 2L]))
    bounds[[i]][rows, -2L] <- c(
      do.call(pmin, c(reached, na.rm = TRUE)), do.call(pmax, c(reached, na.rm = TRUE))
    )
  }
  bounds
}

# Marks an interval whose numbers are not all percentiles.
note_widened <- function(interval, before, after) {
  attr(interval, "widened") <- if (!identical(before, after)) TRUE
  interval
}
