#' The variance of a curve's whole area by DeLong's method, on the curve's scale
#' @param curve (`roc`) The curve.
#' @noRd
delong_variance <- function(curve) {
  if (!is_simple_sample(curve)) {
    return(drop(delong_covariances(list(curve))$total))
  }
  nan_to_na(native(rs_variance(native_curve(curve)))) * full_rate(curve)^2
}

#' The covariance matrix of paired curves' whole areas, in `total` and by class
#' @param curves (`list`) Curves on the same rows and scale.
#' @noRd
delong_covariances <- function(curves) {
  parts <- native(rs_covariances(lapply(curves, native_marker), native_sampling(curves[[1L]])))
  if (anyNA(parts$total)) {
    need_clusters(curves[[1L]])
  }
  lapply(parts, function(part) matrix(nan_to_na(part), length(curves)) * full_rate(curves[[1L]])^2)
}

#' Show an undefined result as R does
#' @param x (`numeric`) Numbers.
#' @noRd
nan_to_na <- function(x) {
  x[is.na(x)] <- NA_real_
  x
}

#' Why DeLong's method cannot serve some curves, or `NULL` if it can
#' @param curves (`list`) Curves with their areas.
#' @noRd
delong_obstacle <- function(curves) {
  for (curve in curves) {
    if (has.partial.auc.roc(curve)) {
      return("partial AUC")
    }
    if (is_smooth(curve)) {
      return("smoothed ROCs")
    }
  }
}

#' Choose how to get the variance of areas: by DeLong's method where it serves, else by bootstrap
#' @param method (any) The user's choice.
#' @param choices (`character`) The methods on offer, DeLong's first.
#' @inheritParams delong_obstacle
#' @param name (`character(1)`) What messages call DeLong's method.
#' @noRd
choose_method <- function(method, choices, curves, name = "DeLong method") {
  obstacle <- delong_obstacle(curves)
  one_direction <- all_same(lapply(curves, .subset2, "direction"))
  if (is.null(method) || identical(method, choices)) {
    return(if (is.null(obstacle) && one_direction) "delong" else "bootstrap")
  }
  method <- as_choice(method, choices)
  if (method == "delong" && !is.null(obstacle)) {
    abort(
      "unsupported", name, " is not supported for ", obstacle, ". Use method=\"bootstrap\" instead."
    )
  }
  if (method == "delong" && !one_direction) {
    warn("direction", name, " should not be applied to ROC curves with a different direction.")
  }
  method
}

#' Whether a curve separates its classes completely
#' @param curve (`roc` or `smooth.roc`) A curve with its area.
#' @noRd
is_perfect <- function(curve) {
  isTRUE(area_value(curve) >= largest_area(curve) * (1 - 1e-14))
}

#' The area of a perfect curve, measured as a curve's area is
#' @inheritParams is_perfect
#' @noRd
largest_area <- function(curve) {
  part <- part_of(.subset2(curve, "auc"))
  if (is.null(part) || part$partial.auc.correct) full_rate(curve) else -diff(part$partial.auc)
}

#' Stop unless some curves are on one scale and their areas of one kind
#' @inheritParams delong_obstacle
#' @noRd
check_comparable <- function(curves) {
  check_one_scale(curves)
  parts <- lapply(curves, function(curve) part_of(.subset2(curve, "auc")))
  if (!all_same(lengths(parts))) {
    abort(
      "scale", "A partial area cannot be compared with a whole one. ",
      "Give `partial.auc` here, to use one band for all the curves."
    )
  }
  if (!all_same(parts)) {
    warn_inconsistent("AUC specifications")
  }
  if (!all_same(lapply(curves, .subset2, "smoothing.args"))) {
    warn_inconsistent("smoothing parameters")
  }
}

#' Stop unless all the curves are in percent, or none
#' @inheritParams delong_obstacle
#' @noRd
check_one_scale <- function(curves) {
  if (!all_same(lapply(curves, .subset2, "percent"))) {
    abort("scale", "Only some of the curves are in percent. Build them with the same `percent`.")
  }
}

#' Warn that curves were made in different ways
#' @param what (`character(1)`) What differs.
#' @noRd
warn_inconsistent <- function(what) {
  warn(
    "inconsistent", "Different ", what, " in the ROC curves. ",
    "Enforcing the inconsistency, but unexpected results may be produced."
  )
}
