# A curve's *points*: lists of `threshold`, `specificity` and `sensitivity` on the curve's scale.

# Those at these places of its view, or else all that it has.
points_of <- function(curve, rows = curve$held) {
  points <- list(
    threshold = curve$thresholds, specificity = curve$view$specificity,
    sensitivity = curve$view$sensitivity
  )
  if (is.null(rows)) points else lapply(points, `[`, rows)
}

# `row` is the place of each, or NA if it is interpolated. Without an `axis`, `rates` are the
# amounts that test positive.
points_at_rates <- function(curve, axis, rates) {
  found <- view_at_rates(curve$view, axis, rates)
  points <- points_of(curve, found$row)
  between <- is.na(found$row)
  for (rate in c("specificity", "sensitivity")) {
    points[[rate]][between] <- found[[rate]][between] * curve$full
  }
  c(points, found["row"])
}

points_at_thresholds <- function(curve, thresholds) {
  rates <- rates_at_thresholds(need_sample(curve), thresholds)
  c(list(threshold = thresholds), lapply(rates, `*`, curve$full))
}

# With interpolated ones where the band ends between two.
points_in_band <- function(curve, band) {
  rates <- c(band$low, band$high)[if (band$axis == "specificity") 1:2 else 2:1]
  ends <- points_at_rates(curve, band$axis, rates)
  between <- is.na(ends$row)
  join <- function(inner, ends) c(ends[1L][between[1L]], inner, ends[2L][between[2L]])
  Map(join, points_of(curve, view_band(curve$view, band)), ends[point_fields])
}

best_rule <- function(best.method, best.weights, band = NULL) {
  if (identical(best.method, "topleft")) {
    best.method <- "closest.topleft"
  }
  weights <- as_numbers(best.weights, 0, Inf, size = 2, open = TRUE)
  if (weights[2L] >= 1) {
    abort_argument("best.weights[2]", "a number between 0 and 1", weights[2L])
  }
  native_rule(
    as_choice(best.method, c("youden", "closest.topleft"), "best.method"),
    (1 - weights[2L]) / (weights[1L] * weights[2L]), if (!is.null(band)) list(band)
  )
}

# `x` and `input` are those of `coords()`.
find_points <- function(curve, x, input, rule, arg = "x") {
  if (is.character(x)) {
    return(named_points(curve, x, rule, arg))
  }
  input <- if (inherits(x, "cutpoint")) "threshold" else read_axis(input, curve)
  if (input == "threshold") {
    points <- points_at_thresholds(curve, thresholds_on(curve, x, arg))
    return(c(points, list(names = if (is.atomic(x)) names(x))))
  }
  at <- axis_rates(x, input, curve)
  points_at_rates(curve, at$axis, at$rates)
}

named_points <- function(curve, name, rule, arg) {
  band <- rule$bands[[1L]]
  switch(as_choice(name, c("all", if (!curve$is_smooth) "local maximas", "best"), arg),
    all = if (is.null(band)) points_of(curve) else points_in_band(curve, band),
    best = points_of(curve, view_optima(curve$view, rule)),
    `local maximas` = {
      corners <- view_corners(curve$view)
      points_of(
        curve, if (is.null(band)) corners else intersect(corners, view_band(curve$view, band))
      )
    }
  )
}

# The axis along which each measure that can be an input runs.
input_axes <- c(
  specificity = "specificity", tn = "specificity", fpr = "specificity", fp = "specificity",
  sensitivity = "sensitivity", tp = "sensitivity", fnr = "sensitivity", fn = "sensitivity"
)

# The measure that the `input` of `coords()` names.
read_axis <- function(input, curve) {
  name <- if (length(input) == 1L) read_measures(input, curve, "input")
  measure <- measure_names[name]
  if (length(name) != 1L || !measure %in% c("threshold", "flagged", names(input_axes))) {
    abort_argument(
      "input", "one monotone coordinate, such as \"specificity\" or \"sensitivity\"", input
    )
  }
  unname(measure)
}

# Numeric input as `rates`, which are fractions on one `axis`.
axis_rates <- function(x, input, curve) {
  if (input == "flagged") {
    size <- sum(need_sizes(refuse_smooth(curve, "`input = \"flagged\"`")))
    x <- as_numbers(x, 0, max(size, 1) * (1 + 1e-13))
    return(list(rates = ifelse(x < 1, x * size, x)))
  }
  axis <- input_axes[[input]]
  rates <- if (input %in% table_cells) {
    size <- need_sizes(curve)[if (axis == "specificity") 1L else 2L]
    as_numbers(x, 0, size) / size
  } else {
    read_rates(x, curve, "x")
  }
  list(axis = axis, rates = if (input %in% c("fpr", "fp", "fnr", "fn")) 1 - rates else rates)
}
