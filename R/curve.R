# Reading `roc` and `smooth.roc` objects, ours or pROC's.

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
    curve$auc <- x
    return(curve)
  }
  check_curve(x)
}

#' Stop unless a curve has its fields. Rust checks their values.
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @noRd
check_curve <- function(curve) {
  sound <- is.list(curve) && (isTRUE(curve[["percent"]]) || isFALSE(curve[["percent"]])) &&
    has_points(curve) && (is_smooth(curve) || has_sample(curve))
  if (!sound || !(is.null(curve[["auc"]]) || is_area(curve[["auc"]]))) {
    abort_damaged()
  }
  if (is_smooth(curve) && !is.null(attr(curve, "roc"))) {
    check_curve(attr(curve, "roc"))
  }
  curve
}

#' Whether a curve has two rates for each point
#' @inheritParams check_curve
#' @noRd
has_points <- function(curve) {
  se <- curve[["sensitivities"]]
  sp <- curve[["specificities"]]
  is.double(se) && is.double(sp) && length(se) == length(sp) && length(se) >= 2L
}

#' Whether an empirical curve has its thresholds and data
#' @inheritParams check_curve
#' @noRd
has_sample <- function(curve) {
  rows <- length(curve[["controls"]]) + length(curve[["cases"]])
  sampling <- curve[["sampling"]]
  all(
    is.numeric(curve[["controls"]]), is.numeric(curve[["cases"]]), is.double(curve[["thresholds"]]),
    length(curve[["thresholds"]]) == length(curve[["sensitivities"]]),
    is.character(curve[["direction"]]), length(curve[["direction"]]) == 1L,
    is.atomic(curve[["levels"]]), length(curve[["levels"]]) == 2L,
    length(curve[["response"]]) == rows, length(curve[["predictor"]]) == rows,
    length(curve[["original.response"]]) == length(curve[["original.predictor"]]),
    is.null(sampling) ||
      (is.list(sampling) && is.double(sampling$sizes) && length(sampling$sizes) == 2L)
  )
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
  identical(curve[["smoothing.args"]][["method"]], "binormal")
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
  if (curve[["percent"]]) 100 else 1
}

#' The amounts of controls and of cases. `NaN` for a curve made from densities.
#' @inheritParams check_curve
#' @noRd
class_sizes <- function(curve) {
  data <- empirical(curve)
  if (is.null(data)) {
    return(c(NaN, NaN))
  }
  unname(data[["sampling"]]$sizes) %||% (c(length(data$controls), length(data$cases)) + 0)
}

#' A curve's points, for Rust
#' @inheritParams check_curve
#' @noRd
native_curve <- function(curve) {
  smooth <- is_smooth(curve)
  sizes <- if (smooth) c(1, 1) else class_sizes(curve)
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
  list(controls = curve$controls, cases = curve$cases, direction = curve$direction)
}

#' The names of a curve's response and predictor, as its call had them
#' @param curve (`roc`) The curve.
#' @noRd
variable_names <- function(curve) {
  call <- if (is.call(curve[["call"]])) as.list(curve[["call"]])
  name <- function(field, given) {
    curve[[field]] %||%
      if (is.character(given) && length(given) == 1L) given else short_deparse(given)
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
