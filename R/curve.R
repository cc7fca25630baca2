# Reading `roc` and `smooth.roc` objects, ours or pROC's.
#
# `$` on a list with a class first searches for a method, which on a small curve takes
# longer than the analysis. So the functions that every call passes through `unclass()`.

curve_classes <- c("roc", "smooth.roc", "auc")
multiclass_classes <- c(
  "multiclass.roc", "mv.multiclass.roc", "multiclass.auc", "mv.multiclass.auc"
)

#' Take a curve, or the curve of an area
#' @param x (any) The argument.
#' @param arg (`character(1)`) Its name.
#' @noRd
as_curve <- function(x, arg = deparse(substitute(x))) {
  if (missing(x)) {
    abort_missing(arg)
  }
  if (!inherits(x, curve_classes)) {
    abort_argument(arg, "a ROC curve, as `roc()` makes", x)
  }
  if (inherits(x, "auc")) {
    curve <- as_curve(attr(x, "roc") %||% abort_damaged(), arg)
    curve$auc <- if (is_area(x)) x else abort_damaged()
    return(curve)
  }
  check_curve(x)
}

#' Stop unless a curve has its fields. Rust checks their values.
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @noRd
check_curve <- function(curve) {
  fields <- unclass(curve)
  smooth <- inherits(curve, "smooth.roc")
  sound <- is.list(fields) && has_points(fields) &&
    (if (smooth) has_smoothing(curve) else has_sample(fields)) &&
    (is.null(fields[["auc"]]) || is_area(fields[["auc"]]))
  if (!sound) {
    abort_damaged()
  }
  if (smooth && !is.null(attr(curve, "roc"))) {
    check_curve(attr(curve, "roc"))
  }
  curve
}

#' Whether a curve has its scale, and two rates for each point
#' @param fields (`list`) The curve.
#' @noRd
has_points <- function(fields) {
  se <- fields[["sensitivities"]]
  sp <- fields[["specificities"]]
  all(
    is.double(se), is.double(sp), length(se) == length(sp), length(se) >= 2L,
    is_flag(fields[["percent"]])
  )
}

#' Whether an empirical curve has its thresholds and data
#' @inheritParams has_points
#' @noRd
has_sample <- function(fields) {
  rows <- length(fields[["controls"]]) + length(fields[["cases"]])
  all(
    is.numeric(fields[["controls"]]), is.numeric(fields[["cases"]]),
    is.double(fields[["thresholds"]]),
    length(fields[["thresholds"]]) == length(fields$sensitivities),
    is_string(fields[["direction"]], c("<", ">")),
    is.atomic(fields[["levels"]]), length(fields[["levels"]]) == 2L,
    length(fields[["response"]]) == rows, length(fields[["predictor"]]) == rows,
    length(fields[["original.response"]]) == length(fields[["original.predictor"]]),
    is.null(fields[["sampling"]]) || has_sampling(fields$sampling, rows)
  )
}

#' Whether a smoothed curve says how to smooth its data, if it has any
#' @inheritParams check_curve
#' @noRd
has_smoothing <- function(curve) {
  args <- .subset2(curve, "smoothing.args")
  if (is.null(args)) is.null(attr(curve, "roc")) else is.list(args) && is_number(args[["n"]])
}

#' Whether a `sampling` field fits its curve
#' @param sampling (any) The field.
#' @param rows (`numeric(1)`) The curve's rows.
#' @noRd
has_sampling <- function(sampling, rows) {
  is.list(sampling) && is.double(sampling$sizes) && length(sampling$sizes) == 2L &&
    all(lengths(sampling[names(sampling) %in% row_arguments]) == rows)
}

#' Whether a curve is smoothed
#' @inheritParams check_curve
#' @noRd
is_smooth <- function(curve) {
  inherits(curve, "smooth.roc")
}

#' Whether a curve is smoothed by the binormal line
#' @inheritParams check_curve
#' @noRd
is_binormal <- function(curve) {
  args <- .subset2(curve, "smoothing.args")
  is.list(args) && identical(args[["method"]], "binormal")
}

#' The empirical curve behind a curve. `NULL` for one made from densities.
#' @inheritParams check_curve
#' @noRd
empirical <- function(curve) {
  if (is_smooth(curve)) attr(curve, "roc") else curve
}

#' The empirical curve behind a curve that must have one
#' @inheritParams check_curve
#' @noRd
need_data <- function(curve) {
  empirical(curve) %||% abort(
    "unsupported", "A curve made from `density.controls` and `density.cases` has no observations. ",
    "Build it from the data to use this."
  )
}

#' Take a curve that must be empirical
#' @inheritParams as_curve
#' @param purpose (`character(1)`) What needs thresholds.
#' @noRd
as_empirical <- function(x, purpose, arg = deparse(substitute(x))) {
  curve <- as_curve(x, arg)
  if (is_smooth(curve)) {
    abort(
      "unsupported", purpose, " is not available for smoothed ROC curves, which have no ",
      "thresholds. Use the curve from before smoothing."
    )
  }
  curve
}

#' A rate of 100% on a curve's scale
#' @inheritParams check_curve
#' @noRd
full_rate <- function(curve) {
  if (.subset2(curve, "percent")) 100 else 1
}

#' The amounts of controls and of cases. `NaN` for a curve made from densities.
#' @inheritParams check_curve
#' @noRd
class_sizes <- function(curve) {
  data <- unclass(empirical(curve))
  if (is.null(data)) {
    return(c(NaN, NaN))
  }
  as.double(data[["sampling"]]$sizes %||% c(length(data$controls), length(data$cases)))
}

#' A curve's points, for Rust
#' @inheritParams check_curve
#' @noRd
native_curve <- function(curve) {
  smooth <- is_smooth(curve)
  sizes <- if (smooth) c(1, 1) else class_sizes(curve)
  curve <- unclass(curve)
  list(
    sp = curve$specificities, se = curve$sensitivities,
    controls = sizes[1L], cases = sizes[2L], full = full_rate(curve),
    kind = if (smooth) {
      "smooth"
    } else {
      if (is.null(curve[["sampling"]]$weights)) "whole" else "weighted"
    }
  )
}

#' A curve's scores, for Rust
#' @param curve (`roc`) The curve.
#' @noRd
native_marker <- function(curve) {
  .subset(curve, c("controls", "cases", "direction"))
}

#' The names of a curve's response and predictor, as its call had them
#' @param curve (`roc`) The curve.
#' @noRd
variable_names <- function(curve) {
  call <- if (is.call(curve[["call"]])) as.list(curve[["call"]])
  name <- function(field, given) {
    (if (is_string(curve[[field]])) curve[[field]]) %||%
      if (is_string(given)) given else short_deparse(given)
  }
  list(
    response = name("response.name", call[["response"]] %||% call[["x"]]),
    predictor = name("predictor.name", call[["predictor"]])
  )
}

#' Deparse an argument, which `do.call()` may have made a million values long
#' @param expr (any) The argument.
#' @noRd
short_deparse <- function(expr) {
  if (is.null(expr)) {
    return(NULL)
  }
  if (is.symbol(expr)) as.character(expr) else deparse(expr, width.cutoff = 500L, nlines = 1L)
}
