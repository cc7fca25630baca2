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
#' Repeats and overlapping splits bring no new subjects. Where the rows are named, as by `id` or by
#' a column `.row`, `rowIndex` or `row_ids`, the folds' covariances come from the subjects that they
#' share. Otherwise give `repeats`, which is 1 for disjoint folds. The interval is symmetric on the
#' logit scale.
#'
#' @section Several models:
#' Groups by tidymodels' `.config` or `wflow_id`, several markers and several `times` each get their
#' own average, in a list. The resample `"Apparent"` is no fold, and is left out.
#'
#' @section Imputations:
#' Areas are pooled by Rubin's rules on the logit scale, and differences on their own scale.
#'
#' @inheritParams avg_precision
#' @param n (`numeric(1)`) The number of specificities.
#' @param over (`character(1)`) What the curves are of: `"folds"` or `"imputations"`.
#' @param repeats (`numeric(1)` or `NULL`) The number of folds that each subject is in.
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
  curves <- curves[!vapply(curves, is_apparent, NA)]
  keys <- if (length(curves) > 0L) curve_keys(curves)
  keys <- keys[names(keys) %in% c("predictor", "time", model_columns)]
  average <- function(curves) {
    check_averageable(curves)
    new_roc_average(
      average_rates(curves, as_whole(n, 2, 1e6)), vapply(curves, whole_area, 0), curves,
      as_choice(over, c("folds", "imputations")),
      if (!is.null(repeats)) as_number(repeats, 1, length(curves))
    )
  }
  models <- if (length(keys) > 0L && length(keys) < length(curve_keys(curves))) group_names(keys)
  if (length(unique(models)) < 2L) {
    return(average(curves))
  }
  averages <- lapply(split_in_order(curves, models), average)
  new_results(averages, lapply(keys, take_rows, !duplicated(models)))
}

is_apparent <- function(curve) {
  identical(as.character(curve$origin$keys[["id"]]), "Apparent")
}
