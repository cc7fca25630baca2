#' Summarise curves
#'
#' Reports the case, the rows used and dropped, the whole AUC with DeLong's interval, the average
#' precision with its baseline, which is the share of cases, the Gini coefficient, the
#' Kolmogorov-Smirnov distance (KS) and the cut with the highest Youden's J. A smoothed curve has no
#' thresholds, so its summary is that of its data.
#'
#' @param object (`roc` or `list`) A curve, or a list of curves.
#' @param conf.level (`numeric(1)`) The level of the interval.
#' @param x (`roc_summary`) The result.
#' @param digits (`numeric(1)`) Significant digits.
#' @param ... (any) Unused.
#' @return A data frame of class `"roc_summary"` with a row for each curve: `case`, `n.cases`,
#'   `n.controls`, `n.dropped`, `auc`, `conf.low`, `conf.high`, `avg.precision`, `baseline`, the
#'   cut's `rule`, `threshold`, `sensitivity` and `specificity`, `gini` and `ks`.
#'   A list's keys come first.
#' @concept Gini
#' @concept KS
#' @examples
#' curves <- roc(outcome ~ s100b + ndka + wfns, aSAH, direction = "<", quiet = TRUE)
#' summary(curves$s100b)
#' summary(curves)
#' @exportS3Method NULL
summary.roc <- function(object, conf.level = 0.95, ...) {
  new_summary(summary_row(object, conf.level), conf.level)
}

#' @export
summary.smooth.roc <- summary.roc

#' @rdname summary.roc
#' @exportS3Method NULL
summary.list <- function(object, conf.level = 0.95, ...) {
  rows <- each_result(object, "object", summary_row, conf.level)
  new_summary(keyed_frame(rows, result_keys(rows)), conf.level)
}

summary_row <- function(object, conf.level) {
  curve <- as_curve(object)
  if (is_smooth(curve)) {
    inform("A smoothed curve has no thresholds. This is the summary of its data.")
  }
  curve <- need_data(curve)
  curve <- with_area(curve, !is_partial(curve))
  need_fields(curve, "thresholds")
  sizes <- need_sizes(curve)
  bounds <- interval_bounds(auc_interval(curve, conf.level))
  best <- points_of(curve, view_optima(curve_view(curve), native_rule("youden"))[1L])
  observations <- count_by_class(curve)
  new_frame(list(
    case = levels_of(curve)[2L], n.cases = observations[[2L]], n.controls = observations[[1L]],
    n.dropped = count_dropped(curve) + 0, auc = bounds[2L], conf.low = bounds[1L],
    conf.high = bounds[3L],
    avg.precision = to_scale(precision_area(curve, "ap"), curve),
    baseline = to_scale(sizes[2L] / sum(sizes), curve),
    rule = rule_in_words(list(roc = curve, threshold = best$threshold, method = "youden")),
    threshold = best$threshold, sensitivity = best$sensitivity, specificity = best$specificity,
    gini = to_scale(2 * area_value(curve) - 1, curve),
    ks = to_scale(view_distance(curve_view(curve)), curve)
  ))
}
