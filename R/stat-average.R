# Fawcett's vertical averaging: the mean sensitivity and its spread, at evenly spaced specificities.
average_rates <- function(curves, n) {
  at <- (seq_len(n) - 1) / (n - 1)
  height <- function(curve) view_at_rates(curve_view(curve), "specificity", at)$sensitivity
  heights <- vapply(curves, height, numeric(n))
  means <- rowMeans(heights)
  list(
    specificities = at, sensitivities = means,
    sd = sqrt(rowSums((heights - means)^2) / (length(curves) - 1L))
  )
}

check_averageable <- function(curves) {
  data <- Filter(Negate(is.null), lapply(curves, empirical))
  if (!all_same(lapply(data, direction_of)) && any(vapply(data, direction_from_data, NA))) {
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
