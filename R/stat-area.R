# Measuring areas. Whatever has an `area` and a `part`, as a record has, will do for their bands.

# A record with the area of a `part`, or with the whole area if that is NULL.
measure_area <- function(curve, part, allow_below_chance = FALSE) {
  area <- if (is.null(part) && is_binormal(curve)) {
    binormal_area(curve$line)
  } else {
    view_area(curve$view, area_settings(part, allow_below_chance))
  }
  if (is.na(area)) {
    warn("correction", "Partial AUC correction not defined for ROC curves below the diagonal.")
    area <- NA_real_
  }
  curve[c("area", "part", "auc")] <- list(area, part, NULL)
  curve
}

# A record with the area that the arguments of `auc()` ask for.
with_requested_area <- function(curve, partial.auc = FALSE, partial.auc.focus = NULL,
                                partial.auc.correct = FALSE,
                                allow.invalid.partial.auc.correct = FALSE) {
  if (isFALSE(partial.auc)) {
    return(measure_area(curve, NULL))
  }
  if (curve$full == 1 && is.numeric(partial.auc) && any(partial.auc > 1, na.rm = TRUE)) {
    abort_argument("partial.auc", "2 numbers from 0 to 1, unless `percent = TRUE`", partial.auc)
  }
  ends <- as_numbers(partial.auc, 0, curve$full, size = 2)
  axis <- as_choice(partial.auc.focus, c("specificity", "sensitivity"))
  part <- new_part(c(max(ends), min(ends)), axis, as_flag(partial.auc.correct), curve$full)
  measure_area(curve, part, as_flag(allow.invalid.partial.auc.correct))
}

# A record with the area that a call means. By default its own, unless `dots` ask for another.
with_area <- function(curve, reuse.auc = NULL, dots = NULL) {
  reuse <- if (is.null(reuse.auc)) is.null(dots[["partial.auc"]]) else as_flag(reuse.auc)
  if (reuse && !is.null(curve$area)) curve else call_with(with_requested_area, curve, dots)
}

# A record with the kind of area that a `model` has, if it has one.
with_area_of <- function(curve, model, allow_below_chance = FALSE) {
  if (is.null(model$area)) curve else measure_area(curve, model$part, allow_below_chance)
}

with_whole_area <- function(curve) {
  with_area(curve, reuse.auc = is.null(curve$part))
}

whole_area <- function(curve) {
  with_whole_area(curve)$area
}

area_settings <- function(part, allow_below_chance = TRUE) {
  native_area(part$band, isTRUE(part$correct), allow_below_chance)
}

# That of a perfect curve, measured in this `part`.
largest_area <- function(part) {
  if (is.null(part) || part$correct) 1 else part$band$high - part$band$low
}

# That of the diagonal.
chance_area <- function(part) {
  view_area(native_view(c(0, 1), c(1, 0), c(1, 1), 1, "whole"), area_settings(part))
}

is_perfect <- function(curve) {
  isTRUE(curve$area >= largest_area(curve$part) * (1 - 1e-14))
}

is_extreme <- function(area) {
  abs(area - 0.5) >= 0.5 - 1e-14
}

areas_of <- function(curves) {
  vapply(curves, `[[`, 0, "area")
}

# Average precision (`"ap"`) or the precision-recall integral (`"pr"`).
precision_area <- function(curve, of) {
  need_sizes(refuse_smooth(curve, "A precision-recall area"))
  view_precision_area(curve$view, of)
}

check_comparable <- function(one, two) {
  if (one$full != two$full) {
    check_one_scale(list(one, two))
  }
  if (is.null(one$part) != is.null(two$part)) {
    abort(
      "scale", "A partial area cannot be compared with a whole one. ",
      "Give `partial.auc` here, to use one band for all the curves."
    )
  }
  if (!is.null(one$part) && !identical(one$part, two$part)) {
    warn_inconsistent("AUC specifications")
  }
  if ((one$is_smooth || two$is_smooth) && !identical(one$smoothing, two$smoothing)) {
    warn_inconsistent("smoothing parameters")
  }
}

warn_inconsistent <- function(what) {
  warn(
    "inconsistent", "Different ", what, " in the ROC curves. ",
    "Enforcing the inconsistency, but unexpected results may be produced."
  )
}
