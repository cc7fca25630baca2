# Finding the points that a user asks for.

best_rule <- function(best.method, best.weights, band = NULL) {
  if (identical(best.method, "topleft")) {
    best.method <- "closest.topleft"
  }
  weights <- as_numbers(best.weights, 0, Inf, size = 2, open = TRUE)
  prevalence <- as_number(weights[2L], 0, 1, open = TRUE, arg = "best.weights[2]")
  native_rule(
    as_choice(best.method, c("youden", "closest.topleft"), "best.method"),
    weight = (1 - prevalence) / (weights[1L] * prevalence), bands = if (!is.null(band)) list(band)
  )
}

# `x` and `input` are those of `coords()`.
find_points <- function(curve, x, input, rule, arg = "x") {
  if (inherits(x, "cutpoint")) {
    return(apply_cutpoint(x, curve))
  }
  if (is.character(x)) {
    return(named_points(curve, x, rule, arg))
  }
  input <- read_input(input, curve)
  if (input == "threshold") {
    thresholds <- read_thresholds(x, curve[["original.predictor"]], arg)
    return(c(points_at_thresholds(curve, thresholds), list(names = names(x))))
  }
  at <- input_rates(x, input, curve)
  points_at_rates(curve, at$axis, at$rates)
}

named_points <- function(curve, name, rule, arg) {
  band <- rule$bands[[1L]]
  switch(as_choice(name, c("all", if (!is_smooth(curve)) "local maximas", "best"), arg),
    all = if (is.null(band)) points_of(curve) else points_in_band(curve, band),
    best = points_of(curve, view_optima(curve_view(curve), rule)),
    `local maximas` = {
      view <- curve_view(curve)
      corners <- view_corners(view)
      points_of(curve, if (is.null(band)) corners else intersect(corners, view_band(view, band)))
    }
  )
}

# The axis along which each measure that can be an input runs.
input_axes <- c(
  specificity = "specificity", tn = "specificity", fpr = "specificity", fp = "specificity",
  sensitivity = "sensitivity", tp = "sensitivity", fnr = "sensitivity", fn = "sensitivity"
)

read_input <- function(input, curve) {
  name <- if (length(input) == 1L) read_measures(input, curve, "input")
  measure <- measure_names[name]
  if (length(name) != 1L || !measure %in% c("threshold", "flagged", names(input_axes))) {
    abort_argument(
      "input", "one monotone coordinate, such as \"specificity\" or \"sensitivity\"", input
    )
  }
  unname(measure)
}

# Numeric input as fractions on one `axis`.
input_rates <- function(x, input, curve) {
  if (input == "flagged") {
    size <- sum(need_sizes(as_empirical(curve, "`input = \"flagged\"`")))
    return(list(rates = as_numbers(x, 0, size * (1 + 1e-13))))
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

# Thresholds in any of the forms that users give them, on the scale of a curve's scores.
thresholds_on <- function(curve, x, arg) {
  if (inherits(x, "cutpoint")) {
    return(apply_cutpoint(x, curve)$threshold)
  }
  read_thresholds(x, sample_of(curve)$given_scores, arg)
}

# The point at which a `cutpoint`'s rule cuts another curve, whose scores may be in other units.
apply_cutpoint <- function(x, curve) {
  own <- sample_of(cut_curve(x))
  other <- sample_of(curve)
  if (own$direction != other$direction || identical(rev(levels_of(x$roc)), levels_of(curve))) {
    abort("argument", "Build the curve with the cutpoint's own case and direction.")
  }
  threshold <- score_value(stated_threshold(x, own), own$given_scores)
  points_at_thresholds(curve, read_thresholds(threshold, other$given_scores, "threshold"))
}
