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
#' @param response (`roc` or vector) A curve, or labels as for [roc()].
#' @param predictor (vector) The scores.
#' @param positive,levels,counts,weights (various) As for [roc()].
#' @param direction (`character(1)`) As for [auc_table()].
#' @return A number, in percent for a curve in percent.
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
avg_precision <- function(response, predictor, levels = NULL, direction = NULL, counts = NULL,
                          weights = NULL, positive = NULL) {
  if (missing(response) || inherits(response, c(curve_classes, multiclass_classes))) {
    if (nargs() > 1L) {
      abort("argument", "A curve brings its own data. Give the other arguments to `roc()`.")
    }
    curve <- as_empirical(response, "Average precision")
    return(to_scale(precision_area(curve, "ap"), curve))
  }
  if (missing(predictor)) {
    abort_missing("predictor")
  }
  data <- vector_data(response, predictor, list(NULL, substitute(predictor)), parent.frame())
  asked <- list(
    levels = levels, positive = positive, direction = unname(direction), mirrors = FALSE,
    rows = describe_rows(NULL, counts, weights)
  )
  precision_area(new_roc(read_samples(data, asked)[[1L]]), "ap")
}
