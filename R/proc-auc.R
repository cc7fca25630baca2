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
  auc_object(with_requested_area(
    read_curve(roc), partial.auc, partial.auc.focus, partial.auc.correct,
    allow.invalid.partial.auc.correct
  ))
}

#' @rdname auc
#' @export
auc.smooth.roc <- function(smooth.roc, ...) {
  auc.roc(smooth.roc, ...)
}

#' @export
auc.auc <- function(roc, ...) {
  auc.roc(roc, ...)
}

#' @rdname auc
#' @export
auc.multiclass.roc <- function(multiclass.roc, ...) {
  multiclass_area(multiclass.roc, list(...))
}

#' @rdname auc
#' @export
auc.mv.multiclass.roc <- function(mv.multiclass.roc, ...) {
  multiclass_area(mv.multiclass.roc, list(...))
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
  if (!is.null(area)) has.partial.auc.auc(area)
}

#' @export
has.partial.auc.smooth.roc <- has.partial.auc.roc

#' @export
has.partial.auc.default <- function(roc) {
  read_curve(roc)
}
