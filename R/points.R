# Finding points on a curve. Points are a list of `threshold`, `specificity` and
# `sensitivity`, on the curve's scale.

#' The band of a curve's partial area, for Rust. `NULL` if it has none.
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @noRd
band_of <- function(curve) {
  native_band(part_of(curve$auc), full_rate(curve))
}

#' Read how to choose the best points into a rule for Rust
#' @param best.method,best.weights (any) See `coords()`.
#' @param band (`list` or `NULL`) From `band_of()`.
#' @noRd
best_rule <- function(best.method, best.weights, band = NULL) {
  if (identical(best.method, "topleft")) {
    best.method <- "closest.topleft"
  }
  weights <- as_numbers(best.weights, 0, Inf, size = 2, open = TRUE)
  prevalence <- as_number(weights[2L], 0, 1, open = TRUE, arg = "best.weights[2]")
  list(
    goal = as_choice(best.method, c("youden", "closest.topleft"), "best.method"),
    weight = (1 - prevalence) / (weights[1L] * prevalence),
    bands = if (!is.null(band)) list(band)
  )
}

#' The points that `coords()` is asked for
#' @inheritParams band_of
#' @param x,input (any) See `coords()`.
#' @param rule (`list`) From `best_rule()`.
#' @param arg (`character(1)`) The name of the argument behind `x`.
#' @noRd
find_points <- function(curve, x, input, rule, arg = "x") {
  if (!is.character(x)) {
    input <- read_input(input, curve)
    if (input == "threshold") {
      return(points_at_thresholds(curve, read_thresholds(x, arg), names(x)))
    }
    return(points_at_rates(curve, input_rates(x, input, class_sizes(curve), full_rate(curve))))
  }
  band <- rule$bands[[1L]]
  switch(as_choice(x, c("all", if (!is_smooth(curve)) "local maximas", "best"), arg),
    all = if (is.null(band)) points_of(curve) else points_in_band(curve, band),
    best = points_of(curve, native(rs_optima(native_curve(curve), rule))),
    `local maximas` = {
      corners <- native(rs_corners(native_curve(curve)))
      points_of(curve, if (is.null(band)) corners else intersect(corners, band_rows(curve, band)))
    }
  )
}

#' Some of a curve's own points
#' @inheritParams band_of
#' @param rows (`integer` or `NULL`) Their positions, or `NULL` for all.
#' @noRd
points_of <- function(curve, rows = NULL) {
  curve <- unclass(curve)
  list(
    threshold = take_rows(curve[["thresholds"]], rows),
    specificity = take_rows(curve$specificities, rows),
    sensitivity = take_rows(curve$sensitivities, rows)
  )
}

#' The positions of the points in a band
#' @inheritParams band_of
#' @param band (`list`) From `band_of()`.
#' @noRd
band_rows <- function(curve, band) {
  rows <- native(rs_band(native_curve(curve), band))
  seq.int(rows$from, length.out = rows$length)
}

#' The points in a band, with interpolated ones where it ends between two
#' @inheritParams band_rows
#' @noRd
points_in_band <- function(curve, band) {
  rates <- c(band$low, band$high)[if (band$axis == "specificity") 1:2 else 2:1]
  ends <- points_at_rates(curve, list(axis = band$axis, rates = rates))
  between <- is.na(ends$row)
  join <- function(inner, ends) c(ends[1L][between[1L]], inner, ends[2L][between[2L]])
  Map(join, points_of(curve, band_rows(curve, band)), ends[point_fields])
}

# The axis along which each measure that can be an input runs.
input_axes <- c(
  specificity = "specificity", tn = "specificity", fpr = "specificity", fp = "specificity",
  sensitivity = "sensitivity", tp = "sensitivity", fnr = "sensitivity", fn = "sensitivity"
)

#' Read the measure that numeric input is in
#' @param input (any) The argument.
#' @inheritParams band_of
#' @noRd
read_input <- function(input, curve) {
  name <- if (length(input) == 1L) read_measures(input, curve, "input")
  measure <- measure_names[name]
  if (length(name) != 1L || !measure %in% c("threshold", names(input_axes))) {
    abort_argument(
      "input", "one monotone coordinate, such as \"specificity\" or \"sensitivity\"", input
    )
  }
  unname(measure)
}

#' Read thresholds, which may be dates or times like the scores
#' @param x (any) The argument.
#' @param arg (`character(1)`) Its name.
#' @noRd
read_thresholds <- function(x, arg) {
  if (inherits(x, c("Date", "POSIXt", "difftime", "integer64", "ordered"))) {
    x <- suppressWarnings(read_scores(x, arg))
  }
  as_numbers(x, arg = arg)
}

#' Turn numeric input into fractions on one `axis`
#' @param x (any) The values.
#' @param input (`character(1)`) From `read_input()`.
#' @inheritParams measure_points
#' @noRd
input_rates <- function(x, input, sizes, full) {
  axis <- input_axes[[input]]
  most <- if (input %in% c("tn", "fp", "tp", "fn")) {
    sizes[if (axis == "specificity") 1L else 2L]
  } else {
    full
  }
  if (is.na(most)) {
    need_data(NULL)
  }
  rates <- as_numbers(x, 0, most) / most
  list(axis = axis, rates = if (input %in% c("fpr", "fp", "fnr", "fn")) 1 - rates else rates)
}

#' The points at given rates. `row` is the position of each, or `NA` if interpolated.
#' @inheritParams band_of
#' @param at (`list`) From `input_rates()`.
#' @noRd
points_at_rates <- function(curve, at) {
  found <- native(rs_at_rates(native_curve(curve), at$axis, at$rates))
  points <- points_of(curve, found$point)
  between <- is.na(found$point)
  for (rate in c("specificity", "sensitivity")) {
    points[[rate]][between] <- found[[rate]][between] * full_rate(curve)
  }
  c(points, list(row = found$point))
}

#' The points at any thresholds
#' @param curve (`roc`) The curve.
#' @param thresholds (`numeric`) The thresholds.
#' @param names (`character` or `NULL`) Their names.
#' @noRd
points_at_thresholds <- function(curve, thresholds, names = NULL) {
  negatives <- native(rs_negatives(native_marker(curve), native_sampling(curve), thresholds))
  sizes <- class_sizes(curve)
  list(
    threshold = thresholds,
    specificity = pmin(negatives$controls / sizes[1L], 1) * full_rate(curve),
    sensitivity = pmax((sizes[2L] - negatives$cases) / sizes[2L], 0) * full_rate(curve),
    names = names
  )
}

#' The point at one threshold that a user gave
#' @inheritParams points_at_thresholds
#' @param threshold (any) The argument.
#' @noRd
point_at_threshold <- function(curve, threshold) {
  points_at_thresholds(curve, as_number(read_thresholds(threshold, "threshold"), arg = "threshold"))
}

#' The cross table of one point, with the predictions in rows
#' @inheritParams points_at_thresholds
#' @param point (`list`) The point.
#' @noRd
point_table <- function(curve, point) {
  cells <- measure_points(point, table_cells, class_sizes(curve), full_rate(curve))
  levels <- as.character(curve$levels)
  as.table(matrix(unlist(cells), 2L, dimnames = list(Prediction = levels, Reference = levels)))
}
