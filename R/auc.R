#' Area under a ROC curve
#'
#' The area is the chance that a random case outranks a random control, ties
#' counting half. It is 0.5 for a useless score and 1 for a perfect one.
#' `has.partial.auc()` tells whether an area, or a curve's area, is partial.
#'
#' A partial area covers only a band of specificities or sensitivities. McClish's
#' correction rescales it, so that it too is 0.5 by chance and 1 at best:
#' \deqn{\frac{1}{2}\left(1 + \frac{pAUC - chance}{perfect - chance}\right)}{
#'   (1 + (pAUC - chance) / (perfect - chance)) / 2}
#'
#' @param roc,smooth.roc (`roc` or `smooth.roc`) A curve. For
#'   `has.partial.auc()`, also an `auc`.
#' @param multiclass.roc,mv.multiclass.roc (`list`) From [multiclass.roc()].
#' @param response,predictor,formula,data (various) The data, as for [roc()].
#' @param partial.auc (`FALSE` or `numeric(2)`) The ends of the band, on the curve's scale.
#' @param partial.auc.focus (`character(1)`) The axis of the band.
#' @param partial.auc.correct (`logical(1)`) Whether to apply McClish's correction.
#' @param allow.invalid.partial.auc.correct (`logical(1)`) Whether to correct an
#'   area that is under the diagonal, which otherwise gives `NA` and a warning.
#' @param ... (any) Arguments of [roc()], when data are given.
#' @return A number of class `"auc"`, with the curve as its attribute `roc`.
#'   Arithmetic on it gives plain numbers.
#' @references McClish DK (1989). Analyzing a portion of the ROC curve.
#'   *Medical Decision Making* 9, 190-195.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' auc(r)
#' 2 * auc(r) - 1
#' high_specificity <- auc(r, partial.auc = c(1, 0.8), partial.auc.correct = TRUE)
#' high_specificity
#' has.partial.auc(high_specificity)
#' @export
auc <- function(...) {
  check_call(
    ...names(), c("auc.roc", "auc.default"), ..1,
    also = c("smooth.roc", "multiclass.roc", "mv.multiclass.roc")
  )
  UseMethod("auc")
}

#' @rdname auc
#' @export
auc.roc <- function(roc, partial.auc = FALSE, partial.auc.focus = c("specificity", "sensitivity"),
                    partial.auc.correct = FALSE, allow.invalid.partial.auc.correct = FALSE, ...) {
  curve <- as_curve(roc)
  part <- read_part(partial.auc, partial.auc.focus, partial.auc.correct, full_rate(curve))
  area_of(curve, part, as_flag(allow.invalid.partial.auc.correct))
}

#' @rdname auc
#' @export
auc.smooth.roc <- function(smooth.roc, ...) {
  auc.roc(smooth.roc, ...)
}

#' @rdname auc
#' @export
auc.formula <- function(formula, data, ...) {
  area_of_new(formula_curve(formula, data, ...))
}

#' @rdname auc
#' @export
auc.default <- function(response, predictor, ...) {
  if (!missing(response) && inherits(response, "auc")) {
    return(auc.roc(response, ...))
  }
  area_of_new(roc.default(response, predictor, ...))
}

#' The area of a curve that was built to get it
#' @param curve (`roc`, `smooth.roc` or `NA`) The curve.
#' @noRd
area_of_new <- function(curve) {
  if (is.list(curve)) curve$auc %||% area_of(curve, NULL) else NA
}

#' Read the arguments of a partial area into the attributes that record it
#' @param partial.auc,partial.auc.focus,partial.auc.correct (any) See `auc()`.
#' @param full (`numeric(1)`) A rate of 100%.
#' @noRd
read_part <- function(partial.auc, partial.auc.focus, partial.auc.correct, full) {
  if (isFALSE(partial.auc)) {
    return(NULL)
  }
  if (full == 1 && is.numeric(partial.auc) && any(partial.auc > 1, na.rm = TRUE)) {
    abort_argument("partial.auc", "2 numbers from 0 to 1, unless `percent = TRUE`", partial.auc)
  }
  ends <- as_numbers(partial.auc, 0, full, size = 2)
  list(
    partial.auc = if (ends[1L] < ends[2L]) ends[2:1] else ends,
    partial.auc.focus = as_choice(partial.auc.focus, c("specificity", "sensitivity")),
    partial.auc.correct = as_flag(partial.auc.correct)
  )
}

#' The part of the curve that an area covers, or `NULL` for all of it
#' @param area (`auc` or `NULL`) The area.
#' @noRd
part_of <- function(area) {
  if (is.numeric(attr(area, "partial.auc", exact = TRUE))) {
    attributes(area)[c("partial.auc", "partial.auc.focus", "partial.auc.correct")]
  }
}

#' Whether a value has what an `auc` object must
#' @param x (any) The value.
#' @noRd
is_area <- function(x) {
  part <- part_of(x)
  # pROC's undefined area is a logical NA.
  (is.double(x) || is.logical(x)) && length(x) == 1L && (is.null(part) || is_part(part))
}

#' Whether the attributes of a partial area are as they must be
#' @param part (`list`) From `part_of()`.
#' @noRd
is_part <- function(part) {
  identical(unname(lengths(part)), c(2L, 1L, 1L)) && !anyNA(part$partial.auc) &&
    is_string(part$partial.auc.focus, c("specificity", "sensitivity")) &&
    is_flag(part$partial.auc.correct)
}

#' A curve's area as a plain number
#' @param curve (`roc` or `smooth.roc`) A curve with its area.
#' @noRd
area_value <- function(curve) {
  .subset2(.subset2(curve, "auc"), 1L)
}

#' The band of a partial area, for Rust
#' @param part (`list` or `NULL`) From `part_of()`.
#' @inheritParams read_part
#' @noRd
native_band <- function(part, full) {
  if (!is.null(part)) {
    ends <- part$partial.auc / full
    list(axis = part$partial.auc.focus, low = ends[2L], high = ends[1L])
  }
}

#' An area's settings, for Rust
#' @inheritParams native_band
#' @param allow_invalid (`logical(1)`) Whether to correct an area under the diagonal.
#' @noRd
native_area <- function(part, full, allow_invalid) {
  if (is.null(part)) {
    return(NULL)
  }
  list(
    band = native_band(part, full), correct = part$partial.auc.correct,
    allow_invalid = allow_invalid
  )
}

#' Measure an area
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @inheritParams native_area
#' @noRd
area_of <- function(curve, part, allow_invalid = FALSE) {
  full <- full_rate(curve)
  value <- full * if (is.null(part) && is_binormal(curve)) {
    native(rs_binormal_area(if (is.list(curve$model)) curve$model$coefficients))
  } else {
    native(rs_area(native_curve(curve), native_area(part, full, allow_invalid)))
  }
  if (is.na(value)) {
    warn("correction", "Partial AUC correction not defined for ROC curves below the diagonal.")
    value <- NA_real_
  }
  new_auc(value, full == 100, curve, part)
}

#' Make an `auc` object
#' @param value (`numeric(1)`) The area.
#' @param percent (`logical(1)`) Its scale.
#' @param curve (`list` or `NULL`) Its curve.
#' @inheritParams native_band
#' @noRd
new_auc <- function(value, percent, curve = NULL, part = NULL) {
  attributes(value) <- list(
    partial.auc = if (is.null(part)) FALSE else part$partial.auc, percent = percent, roc = curve,
    partial.auc.focus = part$partial.auc.focus, partial.auc.correct = part$partial.auc.correct,
    class = c("auc", "numeric")
  )
  value
}

#' A curve with the area that a call means
#' @inheritParams area_of
#' @param reuse.auc (`logical(1)` or `NULL`) Whether to keep the area it has.
#'   `NULL` keeps it unless `dots` ask for another.
#' @param dots (`list`) Arguments that may be meant for `auc()`.
#' @noRd
with_area <- function(curve, reuse.auc, dots) {
  reuse <- if (is.null(reuse.auc)) is.null(dots[["partial.auc"]]) else as_flag(reuse.auc)
  if (!reuse || is.null(.subset2(curve, "auc"))) {
    curve$auc <- call_with(auc.roc, curve, dots)
  }
  curve
}

#' @rdname auc
#' @export
has.partial.auc <- function(roc) {
  UseMethod("has.partial.auc")
}

#' @export
has.partial.auc.auc <- function(roc) {
  is.numeric(attr(roc, "partial.auc", exact = TRUE))
}

#' @export
has.partial.auc.roc <- function(roc) {
  area <- if (is.list(roc)) .subset2(roc, "auc")
  if (!is.null(area)) is.numeric(attr(area, "partial.auc", exact = TRUE))
}

#' @export
has.partial.auc.smooth.roc <- has.partial.auc.roc

#' @export
has.partial.auc.default <- function(roc) {
  as_curve(roc)
}
