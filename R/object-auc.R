# An area's *part* holds the attributes of a partial one, on its curve's scale. It is NULL for all.

new_auc <- function(fraction, percent, curve = NULL, part = NULL) {
  area <- if (percent) 100 * fraction else fraction
  attributes(area) <- list(
    partial.auc = if (is.null(part)) FALSE else part$partial.auc, percent = percent, roc = curve,
    partial.auc.focus = part$partial.auc.focus, partial.auc.correct = part$partial.auc.correct,
    class = c("auc", "numeric")
  )
  area
}

read_part <- function(curve, partial.auc, partial.auc.focus, partial.auc.correct) {
  if (isFALSE(partial.auc)) {
    return(NULL)
  }
  if (!is_percent(curve) && is.numeric(partial.auc) && any(partial.auc > 1, na.rm = TRUE)) {
    abort_argument("partial.auc", "2 numbers from 0 to 1, unless `percent = TRUE`", partial.auc)
  }
  ends <- as_numbers(partial.auc, 0, full_rate(curve), size = 2)
  list(
    partial.auc = if (ends[1L] < ends[2L]) ends[2:1] else ends,
    partial.auc.focus = as_choice(partial.auc.focus, c("specificity", "sensitivity")),
    partial.auc.correct = as_flag(partial.auc.correct)
  )
}

# Of an area, or of a curve's.
part_of <- function(x) {
  area <- if (is.list(x)) x[["auc"]] else x
  if (is.numeric(attr(area, "partial.auc", exact = TRUE))) {
    attributes(area)[c("partial.auc", "partial.auc.focus", "partial.auc.correct")]
  }
}

is_partial <- function(x) {
  !is.null(part_of(x))
}

is_corrected <- function(x) {
  isTRUE(part_of(x)$partial.auc.correct)
}

is_area <- function(x) {
  # pROC's undefined area is a logical NA.
  (is.double(x) || is.logical(x)) && length(x) == 1L && (!is_partial(x) || is_part(part_of(x)))
}

is_part <- function(part) {
  identical(unname(lengths(part)), c(2L, 1L, 1L)) && !anyNA(part$partial.auc) &&
    is_string(part$partial.auc.focus, c("specificity", "sensitivity")) &&
    is_flag(part$partial.auc.correct)
}

has_area <- function(curve) {
  !is.null(curve[["auc"]])
}

# The area that a curve holds, as a fraction.
area_value <- function(curve) {
  curve[["auc"]][[1L]] / full_rate(curve)
}

band_of <- function(curve, part = part_of(curve)) {
  if (!is.null(part)) {
    ends <- part$partial.auc / full_rate(curve)
    native_band(part$partial.auc.focus, ends[2L], ends[1L])
  }
}

area_settings <- function(curve, part = part_of(curve), allow_below_chance = TRUE) {
  native_area(band_of(curve, part), isTRUE(part$partial.auc.correct), allow_below_chance)
}

# That of a perfect curve, measured as a curve's area is.
largest_area <- function(curve, part = part_of(curve)) {
  band <- band_of(curve, part)
  if (is.null(band) || part$partial.auc.correct) 1 else band$high - band$low
}

is_perfect <- function(curve) {
  isTRUE(area_value(curve) >= largest_area(curve) * (1 - 1e-14))
}

# A curve's `auc` object as it would be, had the curve been built in fractions.
area_in_fractions <- function(curve) {
  if (!is_percent(curve)) {
    return(curve$auc)
  }
  part <- part_of(curve)
  if (!is.null(part)) {
    part$partial.auc <- part$partial.auc / 100
  }
  plain <- curve
  plain$auc <- NULL
  plain$percent <- FALSE
  rates <- c("sensitivities", "specificities")
  plain[rates] <- lapply(curve[rates], `/`, 100)
  new_auc(area_value(curve), FALSE, plain, part)
}

# An area or an interval as its numbers alone.
bare <- function(x) {
  if (!inherits(x, c("auc", "ci"))) {
    return(x)
  }
  # `as.vector()` and `unclass()` would first copy the curve among the attributes.
  if (is.matrix(x)) x[, , drop = FALSE] else c(x)
}
