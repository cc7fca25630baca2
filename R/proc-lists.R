#' Lists of curves
#'
#' Every function that takes a curve also takes a list of them: a plain one, or what [roc()] makes
#' of several predictors, `times` or dplyr groups. A group that lacks a class is named in a warning,
#' and gets no curve.
#'
#' | Function | Result |
#' |---|---|
#' | [auc()], [avg_precision()], [var()], [has.partial.auc()] | a named vector |
#' | [cov()], [are.paired()] | the areas' covariance matrix; whether all are paired |
#' | [coords()], [summary()][summary.roc] | a data frame |
#' | [ci()] and its kin, [cutpoint()], [pr.curve()], [confusionMatrix()] | a list of results |
#' | [calibration_curve()] | a list of results |
#' | [net_benefit()], [lift_table()], [auc_over_time()] | a data frame |
#' | [smooth()] | a list of curves |
#' | [roc.test()], [power.roc.test()] of two | one test |
#' | `plot()`, `lines()`, [ggroc()], [ggprroc()], [autoplot()][autoplot.roc] | one figure |
#'
#' A list of results has the class `"rocrs_results"`. Each element is what one curve would give. It
#' prints as one table, and `as.data.frame()` and [tidy()][tidy.roc] return that table in full. Its
#' first columns are the grouping columns, or else `curve`, the curve's name.
#'
#' Averages and multiclass results go in lists too, for [auc()] and [ci()]. [roc.test()] compares a
#' list of two averages or cutpoints. `tidy()` and `autoplot()` take plain lists of results.
#'
#' @param x (`list`) The curves.
#' @param col (colours or `NULL`) One for each curve. By default, safe for colour-blind readers.
#' @param legend (`character(1)` or `NULL`) Where to put the legend, or `NULL` for nowhere.
#' @param ... (any) Arguments of [plot.roc()]. `lty` and `lwd` may have one for each curve.
#' @return `plot()` and `lines()` return `x`, invisibly.
#' @examples
#' curves <- roc(outcome ~ s100b + ndka + wfns, aSAH, direction = "<", quiet = TRUE)
#' auc(curves)
#' ci.auc(curves)
#' cutpoint(curves, min.specificity = 0.9)
#' plot(curves)
#' @name curve_lists
#' @exportS3Method NULL
plot.list <- function(x, col = NULL, legend = "bottomright", ...) {
  check_names(...names(), "plot.roc.roc", also = graphics_arguments)
  plot_curves(read_curves(x, "x"), col, legend, list(...))
  invisible(x)
}

#' @rdname curve_lists
#' @exportS3Method NULL
lines.list <- function(x, col = NULL, legend = NULL, ...) {
  plot.list(x, col, legend, add = TRUE, ...)
}

#' @rawNamespace S3method(plot.roc, list, plot.list)
#' @rawNamespace S3method(lines.roc, list, lines.list)
NULL

#' @export
plot.rocrs_results <- function(x, ...) {
  result_keys(x)
  if (!is_list_of(lapply(x, identity), "PRROC")) {
    for (i in seq_along(x)) {
      plot(x[[i]], ...)
      graphics::mtext(names(x)[i], 3, 0.2, cex = 0.8 * par("cex"))
    }
    return(invisible(x))
  }
  colours <- safe_colours(length(x))
  for (i in seq_along(x)) {
    plot.PRROC(x[[i]], auc.main = FALSE, color = colours[i], add = i > 1L, ...)
  }
  entries <- unlist(
    Map(function(result, name) legend_entry(name, prroc_areas(result)), x, names(x))
  )
  place <- if (x[[1L]]$type == "PR") "bottomleft" else "bottomright"
  corner_legend(list(place, legend = entries, col = colours, lwd = 3))
  invisible(x)
}

plot_curves <- function(curves, col, legend, dots) {
  look <- list(col = col %||% safe_colours(length(curves)), lty = 1, lwd = 2)
  look <- utils::modifyList(look, dots[intersect(c("lty", "lwd"), names(dots))])
  if (!all(vapply(look, is.atomic, NA))) {
    abort(
      "argument", "`col`, `lty` and `lwd` must be vectors, with one value or one for each curve."
    )
  }
  look <- lapply(look, rep_len, length(curves))
  for (i in seq_along(curves)) {
    dots[c(names(look), "add")] <- c(lapply(look, `[`, i), i > 1L || isTRUE(dots[["add"]]))
    draw_curve(roc_object(curves[[i]]), dots)
  }
  if (!is.null(legend)) {
    areas <- vapply(curves, function(curve) area_label(with_area(curve, NULL, dots)), "")
    labels <- paste0(names(curves), ", ", areas)
    corner_legend(c(list(legend, legend = labels), look))
  }
}

#' @export
auc.list <- function(curves, ...) {
  if (is_result_list(curves)) {
    return(vapply(as_results(curves), function(result) auc(result, ...)[[1L]], 0))
  }
  each_value(curves, "curves", auc.roc, ...)
}

#' @export
auc.rocrs_results <- auc.list

#' @export
has.partial.auc.list <- function(roc) {
  lengths(pluck(read_curves(roc, "roc"), "part")) > 0L
}

#' @export
var.list <- function(curves, ...) {
  if (is_curve_list(curves)) each_value(curves, "curves", var.roc, ...) else stats::var(curves, ...)
}

#' @export
cov.list <- function(curves, ..., paired = NULL) {
  if (!is_curve_list(curves)) {
    return(stats::cov(curves, ...))
  }
  refuse_dots(...names(), ...length(), cov.list)
  curves <- lapply(read_curves(curves, "curves"), with_area)
  need_delong(curves, "A covariance matrix")
  test <- arrange_curves(curves, paired)
  covariances <- matrix(estimate_areas(test$curves, test$units)$covariance, length(curves))
  covariances <- with_implied_variances(covariances, test$curves) * curves[[1L]]$full^2
  `dimnames<-`(covariances, list(names(curves), names(curves)))
}

#' @export
are.paired.list <- function(curves, ...) {
  curves <- read_curves(curves, "curves")
  all(vapply(curves[-1L], are.paired.roc, NA, curves[[1L]]))
}

#' @export
smooth.list <- function(curves, ...) {
  if (is_curve_list(curves)) lapply(curves, smooth, ...) else stats::smooth(curves, ...)
}

#' @export
coords.list <- function(curves, x = NULL, ...) {
  if (any(c("as.list", "as.matrix", "transpose", "drop") %in% names(Filter(isTRUE, list(...))))) {
    abort("argument", "The coordinates of a list of curves have one shape, a data frame.")
  }
  points <- each_result_at(curves, "curves", coords.auc, x, ...)
  keyed_frame(points, result_keys(points))
}

#' @export
ci.list <- function(curves, of = "auc", ...) {
  if (is_result_list(curves)) {
    as_choice(of, "auc")
    results <- as_results(curves)
    return(new_results(map_curves(results, function(x) ci(x, ...)), result_keys(results)))
  }
  switch(as_choice(of, interval_kinds),
    thresholds = ci.thresholds.list(curves, ...),
    coords = ci.coords.list(curves, ...),
    each_result(curves, "curves", interval_of, of, list(...))
  )
}

#' @export
ci.rocrs_results <- ci.list

#' @method ci.auc list
#' @export
ci.auc.list <- function(curves, ...) {
  if (is_result_list(curves)) {
    return(ci.list(curves, "auc", ...))
  }
  each_result(curves, "curves", ci.auc.roc, ...)
}

#' @method ci.se list
#' @export
ci.se.list <- function(curves, ...) ci.list(curves, "se", ...)

#' @method ci.sp list
#' @export
ci.sp.list <- function(curves, ...) ci.list(curves, "sp", ...)

#' @method ci.thresholds list
#' @export
ci.thresholds.list <- function(curves, ..., thresholds = "local maximas") {
  at <- function(curve, own) interval_of(curve, "thresholds", list(..., thresholds = own))
  each_result_at(curves, "curves", at, thresholds)
}

#' @method ci.coords list
#' @export
ci.coords.list <- function(curves, x, ...) {
  need_arguments(environment(), "x")
  at <- function(curve, own) interval_of(curve, "coords", list(own, ...))
  each_result_at(curves, "curves", at, x)
}
