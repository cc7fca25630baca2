#' Average precision, and how the three precision-recall areas differ
#'
#' Average precision is the mean, over the cases, of the precision at each one's
#' score: \eqn{\sum_k (R_k - R_{k-1}) P_k}, as scikit-learn defines it. It is 1
#' for a perfect score, and the prevalence for a constant one.
#'
#' @section Three areas:
#' They differ in what they assume between two thresholds, so they part most
#' where cases are few or scores are tied.
#'
#' * `avg_precision()` assumes nothing: it credits only precisions that a real
#'   threshold has. Use it by default, and to compare with Python. On [alzheimer]
#'   it is 0.7095.
#' * `pr.curve()$auc.integral` lets cases and controls enter in proportion, and
#'   integrates exactly. Use it for the area under the drawn curve, and with soft
#'   labels. It is 0.6714 there.
#' * `pr.curve()$auc.davis.goadrich` follows the same path by trapezoids, one case
#'   at a time. Use it to compare with work that did. It is 0.6673 there.
#'
#' Say which one you report. Straight lines between thresholds are none of the
#' three, and overstate the area. All three depend on the prevalence, so compare
#' them only between samples that share it. [ci()] and [roc.test()] take
#' `of = "ap"` and `of = "pr"`.
#'
#' @param data (various) A curve or a list of curves, a formula, a table, labels, or a matrix of
#'   scores: see [data_arguments].
#' @param response (various) What that form needs next: a formula's table, a table's column of
#'   labels, the labels' scores, or the matrix's labels.
#' @param predictors (columns) A table's scores.
#' @param ... (various) The [data's other arguments][data_arguments], such as `positive`, `by` and
#'   `weights`.
#' @param quiet (`logical(1)`) Whether to leave out the message that names the case.
#' @return A number, in percent for a curve in percent. Several curves, predictors or groups give a
#'   named vector.
#' @references Davis J, Goadrich M (2006). The relationship between
#'   precision-recall and ROC curves. *Proceedings of ICML*, 233-240.
#'
#'   Keilwagen J, Grosse I, Grau J (2014). Area under precision-recall curves for
#'   weighted and unweighted data. *PLoS ONE* 9, e92209.
#' @examples
#' avg_precision(alzheimer$disease, alzheimer$age)
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' avg_precision(r)
#' pr.curve(r)
#' @export
avg_precision <- function(data, response, predictors, ..., quiet = FALSE) {
  input <- read_own_input()
  given <- input_curves(input)
  if (!as_flag(quiet) && is.null(input$objects)) {
    announce_levels(given$curves[[1L]])
  }
  areas <- vapply(given$curves, function(curve) precision_area(curve, "ap") * curve$full, 0)
  if (given$several) areas else unname(areas)
}
