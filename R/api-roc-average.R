#' Average ROC curves
#'
#' Averages the sensitivities of several curves, such as those of cross-validation
#' folds, at evenly spaced specificities (Fawcett's vertical averaging).
#'
#' The spread is one standard deviation between the curves. It is not a confidence
#' interval: folds share their training data, so they are not independent.
#'
#' @param curves (`list`) Two or more curves on one scale, with one case. Directions that were
#'   chosen from the data must agree.
#' @param n (`numeric(1)`) The number of specificities.
#' @param x,data (`roc_average`) The result.
#' @param col (colour) Of the line and the band.
#' @param legacy.axes (`logical(1)`) Whether the x axis is 1 - specificity.
#' @param digits (`numeric(1)`) Significant digits.
#' @param ... (any) For [plot.roc()] or [ggplot2::geom_line()].
#' @return A list of class `"roc_average"`: the `specificities`, the mean
#'   `sensitivities` and their `sd`; each curve's whole area in `aucs`; `percent`; and the
#'   `case`.
#'   It has methods for `print()`, `plot()`, [ggroc()] and `as.data.frame()`.
#' @references Fawcett T (2006). An introduction to ROC analysis. *Pattern Recognition
#'   Letters* 27, 861-874.
#' @examples
#' folds <- split(aSAH, rep_len(1:4, nrow(aSAH)))
#' curves <- lapply(folds, roc, outcome, s100b, direction = "<", quiet = TRUE)
#' average <- roc_average(curves)
#' average
#' plot(average)
#' @export
roc_average <- function(curves, n = 101) {
  curves <- read_curves(curves, "curves")
  if (length(curves) < 2L) {
    abort_argument("curves", "a list of two or more curves", curves)
  }
  check_averageable(curves)
  new_roc_average(average_rates(curves, as_whole(n, 2, 1e6)), vapply(curves, whole_area, 0), curves)
}
