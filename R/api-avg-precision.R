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
#' @param response (`roc`, `list` or vector) A curve, a list of curves, or labels as for [roc()].
#' @param predictor,formula,data,positive,levels,subset,counts,weights (various) As for [roc()].
#' @param ... (any) Beside a formula or a table: `positive`, `levels` and `direction`.
#' @param direction (`character(1)`) As for [auc_table()].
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
avg_precision <- function(...) {
  UseMethod("avg_precision")
}

#' @rdname avg_precision
#' @export
avg_precision.default <- function(response, predictor, levels = NULL, direction = NULL,
                                  counts = NULL, weights = NULL, ..., positive = NULL,
                                  subset = NULL) {
  refuse_dots(...names(), ...length(), avg_precision.default)
  if (missing(response)) {
    abort_missing("response")
  }
  if (is_plain_list(response) || inherits(response, c(curve_classes, multiclass_classes))) {
    if (nargs() > 1L) {
      abort("argument", "A curve brings its own data. Give the other arguments to `roc()`.")
    }
    if (is_plain_list(response)) {
      return(each_value(response, "response", curve_precision))
    }
    return(curve_precision(response))
  }
  if (missing(predictor)) {
    abort_missing("predictor")
  }
  data <- vector_data(response, predictor, list(NULL, substitute(predictor)), parent.frame())
  read <- list(data = data, rows = describe_rows(subset, counts, weights))
  data_precision(read, levels = levels, positive = positive, direction = unname(direction))
}

#' @rdname avg_precision
#' @export
avg_precision.formula <- function(formula, data, ..., subset = NULL, counts = NULL,
                                  weights = NULL) {
  formula <- in_scope(formula, !missing(data), parent.frame())
  data_precision(
    read_formula(formula, if (!missing(data)) data, environment(), row_arguments[1:3]), ...
  )
}

#' @rdname avg_precision
#' @rawNamespace S3method(avg_precision, tbl_lazy, avg_precision.data.frame)
#' @rawNamespace S3method(avg_precision, ArrowObject, avg_precision.data.frame)
#' @rawNamespace S3method(avg_precision, arrow_dplyr_query, avg_precision.data.frame)
#' @export
avg_precision.data.frame <- function(data, response, predictor, ..., subset = NULL, counts = NULL,
                                     weights = NULL) {
  if (missing(predictor) && !missing(response) && length(column_names(data)) == 1L) {
    return(avg_precision.default(
      data, response, ..., subset = subset, counts = counts, weights = weights
    ))
  }
  read <- if (gives_formula(substitute(response), data, parent.frame())) {
    read_formula(response, data, environment(), row_arguments[1:3])
  } else {
    args <- c("response", "predictor", row_arguments[1:3])
    frame_data(data, read_terms(environment(), data, parent.frame(), args))
  }
  data_precision(read, ...)
}

curve_precision <- function(response) {
  curve <- as_empirical(response, "Average precision")
  to_scale(precision_area(curve, "ap"), curve)
}

data_precision <- function(.read, ..., levels = NULL, positive = NULL, direction = NULL) {
  refuse_dots(...names(), ...length(), data_precision)
  asked <- list(
    levels = levels, positive = positive, direction = direction, mirrors = FALSE, rows = .read$rows
  )
  areas <- vapply(new_rocs(read_samples(.read$data, asked)), precision_area, 0, "ap")
  if (length(areas) == 1L && is.null(.read$data$table$groups)) unname(areas) else areas
}
