#' Summarise curves
#'
#' Reports the case, the rows used and dropped, the whole AUC with DeLong's interval, the average
#' precision with its baseline, which is the share of cases, the Gini coefficient, the
#' Kolmogorov-Smirnov distance (KS) and the cut with the highest Youden's J. A smoothed curve has no
#' thresholds, so its summary is that of its data.
#'
#' @param object (`roc` or `list`) A curve, or a list of curves.
#' @param conf.level (`numeric(1)`) The level of the interval.
#' @param ... (any) Unused.
#' @return A [table][rocrs_table] with a row for each curve: `case`, `n.cases`,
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
  summary_table(list(read_curve(object)), NULL, conf.level)
}

#' @export
summary.smooth.roc <- summary.roc

#' @rdname summary.roc
#' @exportS3Method NULL
summary.list <- function(object, conf.level = 0.95, ...) {
  curves <- read_curves(object, "object")
  summary_table(curves, curve_keys(curves), conf.level)
}

summary_table <- function(curves, keys, conf.level) {
  if (any(unlist(pluck(curves, "is_smooth")))) {
    inform("A smoothed curve has no thresholds. This is the summary of its data.")
  }
  curves <- lapply(unname(curves), need_source)
  full <- curves[[1L]]$full
  values <- summarise_curves(curves)
  area <- values$area
  bounds <- interval_columns(area, conf.level, area_scale(NULL, area))
  rates <- list(
    auc = area$value, conf.low = bounds$conf.low, conf.high = bounds$conf.high,
    avg.precision = values$precision,
    baseline = vapply(pluck(curves, "sizes"), function(sizes) sizes[2L] / sum(sizes), 0)
  )
  columns <- c(
    list(
      case = vapply(curves, function(curve) levels_of(curve)[2L], ""), n.cases = values$cases,
      n.controls = values$controls, n.dropped = values$missing
    ),
    lapply(rates, `*`, full), stack_columns(lapply(curves, youden_cut)),
    list(gini = (2 * area$value - 1) * full, ks = values$ks * full)
  )
  names(keys) <- if (!is.null(keys)) {
    utils::tail(make.unique(c(names(columns), names(keys))), length(keys))
  }
  new_table(
    c(keys, columns), "roc_summary", "The rule has the highest Youden's J.", conf.level,
    about_estimate("auc", "AUC", full = full)
  )
}

youden_cut <- function(curve) {
  need_thresholds(curve)
  best <- points_of(curve, view_optima(curve$view, native_rule("youden"))[1L])
  rule <- rule_in_words(list(curve = curve, threshold = best$threshold, method = "youden"))
  c(list(rule = rule), best[c("threshold", "sensitivity", "specificity")])
}
