# Fawcett's vertical averaging: the mean sensitivity and its spread, at evenly spaced specificities.
average_rates <- function(curves, n) {
  at <- (seq_len(n) - 1) / (n - 1)
  height <- function(curve) view_at_rates(curve$view, "specificity", at)$sensitivity
  heights <- vapply(curves, height, numeric(n))
  means <- rowMeans(heights)
  list(
    specificity = at, sensitivity = means,
    sd = sqrt(rowSums((heights - means)^2) / (length(curves) - 1L))
  )
}

check_averageable <- function(curves) {
  if (length(curves) < 2L) {
    abort("argument", "An average needs two or more curves. Give a list of them, or `by`.")
  }
  data <- Filter(function(curve) !curve$is_smooth || !is.null(curve$source), curves)
  from_medians <- unlist(pluck(pluck(data, "origin"), "from_medians"))
  if (!all_same(pluck(data, "direction")) && any(from_medians)) {
    abort(
      "direction", "The curves chose different directions from their own data, which would make ",
      "their average too good. Build them with one `direction`."
    )
  }
  levels <- lapply(data, levels_of)
  if (any(vapply(levels, function(own) identical(rev(own), levels[[1L]]), NA))) {
    abort_turned()
  }
}

# The record of an average's mean line, from corner to corner.
average_curve <- function(average) {
  rates <- lapply(average$points, `/`, average$full)
  new_smooth(with_corners(rates$sensitivity, rates$specificity), average$full)
}
