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
  curves <- if (is_plain_list(object)) read_curves(object, "object") else list(as_curve(object))
  if (as_choice(type, c("roc", "pr")) == "roc") {
    return(roc_panel(curves, as_flag(ci), conf.level))
  }
  if (as_flag(ci)) {
    abort("unsupported", "Bands are for ROC curves. Leave out `ci`.")
  }
  intervals <- lapply(curves, function(curve) {
    precision_interval(curve, "ap", conf.level) / full_rate(curve)
  })
  areas <- lapply(curves, precision_area, "ap")
  entries <- Map(legend_entry, names(curves) %||% list(NULL), areas, intervals)
  prroc_panel(
    stats::setNames(lapply(curves, precision_curve), entries),
    legend_title("Average precision", conf.level)
  )
}

#' @exportS3Method ggplot2::autoplot smooth.roc
autoplot.smooth.roc <- autoplot.roc

#' @exportS3Method NULL
autoplot.list <- function(object, ...) {
  method <- if (is_result_list(object)) autoplot.rocrs_results else autoplot.roc
  method(object, ...)
}

roc_panel <- function(curves, ci, conf.level, caption = NULL) {
  model <- curves[[1L]]
  curves <- lapply(curves, with_area_interval, conf.level)
  kinds <- vapply(curves, area_kind, "", USE.NAMES = FALSE)
  entry <- function(curve, name) legend_entry(name, curve$auc, curve[["ci"]], full_rate(model))
  names <- if (all_same(kinds)) names(curves) else paste0(names(curves), ", ", kinds)
  lines <- lapply(curves, function(curve) roc_line(line_frame(curve), curve))
  names(lines) <- Map(entry, curves, names %||% list(NULL))
  bands <- if (ci) {
    lapply(curves, function(curve) roc_line(interval_frame(curve, conf.level), curve))
  }
  about <- paste0("Bands: pointwise ", interval_title(conf.level), "s, by bootstrap.")
  caption <- c(caption, if (ci) about)
  area <- if (all_same(kinds)) capitalise(kinds[1L]) else "Area"
  under <- c(list(reference_line(0, 1)), band_layers(bands))
  line_panel(
    lines, roc_titles(model, legend_title(area, conf.level), caption), under, full_rate(model)
  )
}

area_kind <- function(curve) {
  part <- part_of(curve)
  if (is.null(part)) {
    return("AUC")
  }
  paste0(
    if (is_corrected(curve)) "corrected" else "partial", " AUC, ", part$partial.auc.focus, " ",
    show_range(rev(part$partial.auc))
  )
}

# `PRROC` objects of one type, named as the legend shows them.
prroc_panel <- function(objects, legend) {
  axes <- lapply(objects, prroc_titles, FALSE, NULL, NULL, NULL, NULL)
  if (!all_same(axes)) {
    abort("argument", "Give precision-recall curves or ROC curves, not both.")
  }
  lines <- lapply(objects, function(x) new_frame(lapply(prroc_line(x), rev)))
  if (objects[[1L]]$type == "ROC") {
    return(line_panel(lines, roc_titles(NULL, legend), reference_line(0, 1)))
  }
  # Where all test positive, precision is the prevalence.
  prevalences <- unname(signif(vapply(objects, function(x) x$curve[1L, 2L], 0), 10))
  baselines <- if (all_same(prevalences)) {
    reference_line(prevalences[1L], 0)
  } else {
    Map(reference_line, prevalences, 0, safe_colours(length(objects)))
  }
  titles <- list(
    x = "Recall", y = "Precision", legend = legend, caption = "Dashed: the prevalence."
  )
  line_panel(lines, titles, baselines)
}

prroc_figure <- function(objects) {
  entry <- function(x, name) legend_entry(name, prroc_areas(x)[1L])
  entries <- Map(entry, objects, names(objects) %||% list(NULL))
  prroc_panel(stats::setNames(objects, entries), "Area under the curve")
}

#' @exportS3Method ggplot2::autoplot PRROC
autoplot.PRROC <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.PRROC)
  prroc_figure(list(object))
}

#' @exportS3Method ggplot2::autoplot multiclass.roc
autoplot.multiclass.roc <- function(object, ci = FALSE, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), autoplot.multiclass.roc)
  curves <- with_own_names(multiclass_curves(object))
  area <- object[["auc"]] %||% multiclass_area(object, list())
  average <- sub("hand.till", "Hand and Till's", average_of(object), fixed = TRUE)
  caption <- paste0(
    legend_entry(paste(capitalise(average), "average"), area, NULL, full_rate(object)), "."
  )
  roc_panel(lapply(curves, with_area_of, list(auc = area)), as_flag(ci), conf.level, caption)
}

#' @exportS3Method ggplot2::autoplot mv.multiclass.roc
autoplot.mv.multiclass.roc <- autoplot.multiclass.roc

#' @exportS3Method ggplot2::autoplot roc_average
autoplot.roc_average <- function(object, conf.level = 0.95, ...) {
  name <- paste("Mean of", length(average_areas_of(object)), object[["over"]] %||% "curves")
  average_figure(stats::setNames(list(object), name), conf.level, ...)
}

average_figure <- function(averages, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), average_figure)
  model <- averages[[1L]]
  bands <- lapply(averages, function(x) roc_line(average_points(x), x))
  check_one_scale(averages)
  entry <- function(x, name) {
    has_data <- !is.null(x[["curves"]]) && !any(vapply(x$curves, is_smooth, NA))
    interval <- if (has_data) average_interval(x, conf.level)
    legend_entry(name, to_scale(pooled_area(x), x), interval, full_rate(x))
  }
  lines <- lapply(averages, function(x) roc_line(points_of(average_curve(x)), x))
  names(lines) <- Map(entry, averages, names(averages))
  caption <- "Band: one standard deviation between the curves."
  titles <- roc_titles(model, legend_title("AUC", conf.level), caption)
  line_panel(lines, titles, c(list(reference_line(0, 1)), band_layers(bands)), full_rate(model))
}

#' @exportS3Method NULL
autoplot.cutpoint <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.cutpoint)
  cut_figure(list(object))
}

# `names` are those of each cut's curve. A curve with several cuts has them labelled.
cut_figure <- function(cuts, names = NULL) {
  curves <- lapply(cuts, cut_curve)
  owners <- vapply(curves, function(own) Position(function(x) identical(x, own), curves), 0L)
  firsts <- unique(owners)
  rules <- vapply(cuts, rule_in_words, "", USE.NAMES = FALSE)
  tests <- sub(".* (>=|<=|is among) ", "\\1 ", rules)
  level <- cuts[[1L]]$conf.level
  caption <- c(
    if (all_same(rules)) paste0(rules[1L], "."), paste0("Bars: ", interval_title(level), "s.")
  )
  labelled <- anyDuplicated(owners) > 0L
  names <- if (labelled || all_same(rules)) names else paste0(names, ", ", tests)
  marks <- new_frame(c(stack_columns(lapply(cuts, cut_marks)), list(test = tests)))
  colours <- if (length(firsts) > 1L) safe_colours(length(firsts))[match(owners, firsts)]
  layer <- function(geom, mapping, ...) {
    geom(columns_aes(mapping), marks, colour = colours %||% "black", ...)
  }
  drawn <- stats::setNames(curves[firsts], if (length(firsts) > 1L) make.unique(names[firsts], " "))
  roc_panel(drawn, FALSE, level, caption) +
    layer(ggplot2::geom_segment, c(y = "ymin", xend = "x", yend = "ymax")) +
    layer(ggplot2::geom_segment, c(x = "xmin", xend = "xmax", yend = "y")) +
    layer(ggplot2::geom_point, c(x = "x")) +
    if (labelled) {
      sides <- ifelse(marks$x > 0.8 * full_rate(curves[[1L]]), 1.1, -0.1)
      layer(ggplot2::geom_text, c(label = "test"), hjust = sides, vjust = 1.5, size = 2.5)
    }
}

# A cut's point, and the intervals of its two rates.
cut_marks <- function(cut) {
  rates <- as.matrix(cut$metrics[1:2, -1L])
  c(
    as.list(stats::setNames(rates[1L, ], c("y", "ymin", "ymax"))),
    stats::setNames(full_rate(cut$roc) - rates[2L, ], c("x", "xmax", "xmin"))
  )
}

#' @exportS3Method ggplot2::autoplot rocrs_results
autoplot.rocrs_results <- function(object, ...) {
  object <- as_results(object)
  results <- lapply(object, identity)
  if (is_list_of(results, "roc_average")) {
    return(average_figure(results, ...))
  }
  refuse_dots(...names(), ...length(), autoplot.rocrs_results)
  if (is_list_of(results, "PRROC")) {
    prroc_figure(results)
  } else if (is_list_of(results, "cutpoint")) {
    cut_figure(results, group_names(result_keys(object)))
  } else if (is_list_of(results, "ci.auc")) {
    table <- as.data.frame.rocrs_results(object)
    forest_plot(
      table, names(object), NULL, attr(results[[1L]], "conf.level"),
      area_scale(full_rate(attr(results[[1L]], "auc")))
    )
  } else {
    abort("unsupported", "These results have no figure. Draw their curves, or one result.")
  }
}
