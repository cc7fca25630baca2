# Measuring areas.

area_of <- function(curve, part, allow_below_chance = FALSE) {
  value <- if (is.null(part) && is_binormal(curve)) {
    binormal_area(binormal_coefficients(curve))
  } else {
    view_area(curve_view(curve), area_settings(curve, part, allow_below_chance))
  }
  if (is.na(value)) {
    warn("correction", "Partial AUC correction not defined for ROC curves below the diagonal.")
    value <- NA_real_
  }
  new_auc(value, is_percent(curve), curve, part)
}

# The area that the arguments of `auc()` ask for.
requested_area <- function(curve, partial.auc = FALSE, partial.auc.focus = NULL,
                           partial.auc.correct = FALSE, allow.invalid.partial.auc.correct = FALSE) {
  part <- read_part(curve, partial.auc, partial.auc.focus, partial.auc.correct)
  area_of(curve, part, as_flag(allow.invalid.partial.auc.correct))
}

# A curve with the area that a call means. By default its own, unless `dots` ask for another.
with_area <- function(curve, reuse.auc = NULL, dots = list()) {
  reuse <- if (is.null(reuse.auc)) is.null(dots[["partial.auc"]]) else as_flag(reuse.auc)
  if (reuse && has_area(curve)) {
    curve
  } else {
    set_fields(curve, auc = call_with(requested_area, curve, dots))
  }
}

# A curve with the kind of area that a `model` has, if it has one.
with_area_of <- function(curve, model, allow_below_chance = FALSE) {
  if (!has_area(model)) {
    return(curve)
  }
  set_fields(curve, auc = area_of(curve, part_of(model), allow_below_chance))
}

whole_area <- function(curve) {
  area_value(with_area(curve, reuse.auc = !is_partial(curve)))
}

# That of the diagonal, measured as a curve's area is.
chance_area <- function(curve) {
  view_area(native_view(c(0, 1), c(1, 0), c(1, 1), 1, "whole"), area_settings(curve))
}

# Average precision (`"ap"`) or the precision-recall integral (`"pr"`).
precision_area <- function(curve, of) {
  need_sizes(curve)
  view_precision_area(curve_view(curve), of)
}

check_comparable <- function(curves) {
  check_one_scale(curves)
  parts <- lapply(curves, part_of)
  if (!all_same(lengths(parts))) {
    abort(
      "scale", "A partial area cannot be compared with a whole one. ",
      "Give `partial.auc` here, to use one band for all the curves."
    )
  }
  if (!all_same(parts)) {
    warn_inconsistent("AUC specifications")
  }
  if (!all_same(lapply(curves, smoothing_of))) {
    warn_inconsistent("smoothing parameters")
  }
}

warn_inconsistent <- function(what) {
  warn(
    "inconsistent", "Different ", what, " in the ROC curves. ",
    "Enforcing the inconsistency, but unexpected results may be produced."
  )
}
