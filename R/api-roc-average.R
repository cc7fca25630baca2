#' Average ROC curves over folds or imputations
#'
#' Averages the sensitivities of several curves at evenly spaced specificities (Fawcett's vertical
#' averaging). [ci()] gives the interval of their pooled area, and [roc.test()] compares two
#' averages.
#'
#' The band of a plot is one standard deviation between the curves, not a confidence interval.
#'
#' The curves need one scale and one case. Directions that were chosen from the data must agree.
#'
#' @section Folds:
#' The area is the mean of the folds' areas. Over `K` disjoint folds its variance is the sum of
#' their DeLong variances over `K^2`, which is right for tied scores too. It describes the models
#' that were fitted, and leaves out how they would vary with new training data.
#'
#' Repeats of a cross-validation bring no new patients, so the variance is multiplied by the number
#' of folds that each patient is in. That is known from a column `.row`, as tidymodels writes it,
#' from `cluster`, from `subset` or from row names. Without those, folds that may be repeats need
#' `repeats`: they are more than ten, share scores, are named as resamples or by two numbers, are
#' grouped by two columns, or form sets with equal numbers of each class, in turn or interleaved.
#' Others are disjoint, as the interval says. Random splits that overlap are no folds: identify
#' their patients, or give `repeats`.
#'
#' @section Imputations:
#' Areas are pooled by Rubin's rules on the logit scale, and differences on their own scale.
#'
#' @inheritParams avg_precision
#' @param n (`numeric(1)`) The number of specificities.
#' @param over (`character(1)`) What the curves are of: `"folds"` or `"imputations"`.
#' @param repeats (`numeric(1)` or `NULL`) The number of folds that each patient is in.
#' @param data (`list`, `formula` or table) Two or more curves, or their [data][data_arguments] with
#'   the folds as `by`. For `ggroc()`, the result.
#' @param x,roc1,roc2 (`roc_average`) The result.
#' @param col (colour) Of the line and the band.
#' @param legacy.axes (`logical(1)`) Whether the x axis is 1 - specificity.
#' @param digits (`numeric(1)`) Significant digits.
#' @param conf.level,paired,alternative (various) As for [roc.test()].
#' @param ... (any) The data's other arguments, or those of [plot.roc()] or [ggplot2::geom_line()].
#' @return A list of class `"roc_average"`: the `specificities`, the mean `sensitivities` and their
#'   `sd`; each curve's whole area in `aucs`; `percent`; the `case`; and the `curves`, `over` and
#'   `repeats`. It has methods for `print()`, `plot()`, [ggroc()] and `as.data.frame()`.
#' @references Fawcett T (2006). An introduction to ROC analysis. *Pattern Recognition
#'   Letters* 27, 861-874.
#'
#'   LeDell E, Petersen M, van der Laan M (2015). Computationally efficient confidence intervals for
#'   cross-validated area under the ROC curve estimates. *Electronic Journal of Statistics* 9,
#'   1583-1607.
#' @examples
#' folds <- split(aSAH, rep_len(1:4, nrow(aSAH)))
#' curves <- lapply(folds, roc, outcome, s100b, direction = "<", quiet = TRUE)
#' average <- roc_average(curves)
#' average
#' ci(average)
#' plot(average)
#' @export
roc_average <- function(data, response, predictors, ..., n = 101, over = c("folds", "imputations"),
                        repeats = NULL) {
  curves <- input_curves(read_own_input(then = c("n", "over", "repeats")))$curves
  if (length(curves) < 2L) {
    abort("argument", "An average needs two or more curves. Give a list of them, or `by`.")
  }
  check_averageable(curves)
  new_roc_average(
    average_rates(curves, as_whole(n, 2, 1e6)), vapply(curves, whole_area, 0), curves,
    as_choice(over, c("folds", "imputations")), if (!is.null(repeats)) as_number(repeats, 1, length(curves))
  )
}
