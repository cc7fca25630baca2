#' Figures fit for a paper
#'
#' ggplot2's `autoplot()` draws every result in one look: a square panel, the chance line or the
#' prevalence as a dashed line, colours that colour-blind readers can tell apart, and a legend with
#' each area and its interval. The figures fit a column of 3.5 inches, and take further layers,
#' titles and themes. Give them about 0.15 inches more height than width for each line of the
#' legend.
#'
#' | Object | Figure |
#' |---|---|
#' | a curve, a list of curves, a multiclass result | ROC or precision-recall curves |
#' | from [pr.curve()] or [roc.curve()] | its points and area; it holds no data for an interval |
#' | from [cutpoint()] | the ROC curve, with the cut and the intervals of its two rates |
#' | from [roc_average()], or a list | each mean curve, and one standard deviation around it |
#' | from [confusionMatrix()] | the table, shaded by each cell's share of the true class |
#' | from [calibration_curve()], [net_benefit()] or [lift_table()] | see their `plot()` methods |
#' | from [auc_over_time()] | the areas against time, with their intervals and band |
#' | from [auc_table()] or [c_index()] | a forest plot, of at most the 30 furthest from chance |
#'
#' @param object (various) The result.
#' @param type (`character(1)`) `"roc"`, or `"pr"` for precision and recall.
#' @param ci (`logical(1)`) Whether to draw a pointwise bootstrap band around each ROC curve.
#' @param conf.level (`numeric(1)`) The level of the bands and intervals. Bands, and the intervals
#'   of average precision and of partial or smoothed areas, come from the bootstrap: call
#'   `set.seed()`.
#' @param ... (any) Must be empty.
#' @return A ggplot.
#' @examplesIf requireNamespace("ggplot2", quietly = TRUE)
#' curves <- roc(outcome ~ s100b + ndka, aSAH, direction = "<", quiet = TRUE)
#' set.seed(1)
#' ggplot2::autoplot(curves, ci = TRUE)
#' ggplot2::autoplot(curves, "pr")
#' ggplot2::autoplot(auc_table(aSAH, outcome, c(s100b, ndka, wfns), by = gender))
#' @exportS3Method NULL
autoplot.roc <- function(object, type = c("roc", "pr"), ci = FALSE, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), autoplot.roc)
  curves <- if (is_plain_list(object)) read_curves(object, "object") else list(read_curve(object))
  if (as_choice(type, c("roc", "pr")) == "roc") {
    return(gg_figure(roc_figure(curves, as_flag(ci), conf.level)))
  }
  if (as_flag(ci)) {
    abort("unsupported", "Bands are for ROC curves. Leave out `ci`.")
  }
  gg_figure(precision_figure(curves, conf.level))
}

#' @exportS3Method ggplot2::autoplot smooth.roc
autoplot.smooth.roc <- autoplot.roc

#' @exportS3Method NULL
autoplot.list <- function(object, ...) {
  method <- if (is_result_list(object)) autoplot.rocrs_results else autoplot.roc
  method(object, ...)
}

#' @exportS3Method ggplot2::autoplot PRROC
autoplot.PRROC <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.PRROC)
  gg_figure(prroc_figure(list(object)))
}

#' @exportS3Method ggplot2::autoplot multiclass.roc
autoplot.multiclass.roc <- function(object, ci = FALSE, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), autoplot.multiclass.roc)
  curves <- with_own_names(multiclass_curves(object))
  area <- object[["auc"]] %||% multiclass_area(object, list())
  average <- sub("hand.till", "Hand and Till's", average_of(object), fixed = TRUE)
  caption <- paste0(
    legend_entry(paste(capitalise(average), "average"), area, NULL, scale_of(object)), "."
  )
  gg_figure(
    roc_figure(lapply(curves, with_area_of, read_bare_area(area)), as_flag(ci), conf.level, caption)
  )
}

#' @exportS3Method ggplot2::autoplot mv.multiclass.roc
autoplot.mv.multiclass.roc <- autoplot.multiclass.roc

#' @exportS3Method ggplot2::autoplot roc_average
autoplot.roc_average <- function(object, conf.level = 0.95, ...) {
  name <- paste("Mean of", length(read_average(object)$areas), object[["over"]] %||% "curves")
  gg_figure(average_figure(stats::setNames(list(object), name), conf.level, ...))
}

#' @exportS3Method NULL
autoplot.cutpoint <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.cutpoint)
  gg_figure(cut_figure(list(object)))
}

#' @exportS3Method ggplot2::autoplot rocrs_results
autoplot.rocrs_results <- function(object, ...) {
  object <- as_results(object)
  results <- lapply(object, identity)
  if (is_list_of(results, "roc_average")) {
    return(gg_figure(average_figure(results, ...)))
  }
  refuse_dots(...names(), ...length(), autoplot.rocrs_results)
  gg_figure(if (is_list_of(results, "PRROC")) {
    prroc_figure(results)
  } else if (is_list_of(results, "cutpoint")) {
    cut_figure(results, group_names(result_keys(object)))
  } else if (is_list_of(results, "ci.auc")) {
    columns <- c(list(predictor = names(object)), stack_columns(lapply(results, tidy.ci.auc)))
    about <- about_estimate("auc", "AUC", full = scale_of(attr(results[[1L]], "auc")))
    forest_figure(new_table(columns, NULL, NULL, attr(results[[1L]], "conf.level"), about))
  } else {
    abort("unsupported", "These results have no figure. Draw their curves, or one result.")
  })
}
