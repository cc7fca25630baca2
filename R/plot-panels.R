# The figures of ROC and precision-recall curves.

# `lines` are named as the legend shows them, and drawn over the layers `under` them.
unit_figure <- function(lines, under, titles, full = 1, ...) {
  axis <- function(title) {
    figure_axis(paste0(title, if (full == 100) " (%)"), c(0, full), 0:5 / 5 * full)
  }
  new_figure(
    c(under, list(figure_layer("line", lines))), axis(titles[1L]), axis(titles[2L]), names(lines),
    ...
  )
}

# The same with the axes and the diagonal of a ROC curve, and with any `bands`.
diagonal_figure <- function(lines, bands, full, ...) {
  under <- list(guide_line(c(0, full), c(0, full)), if (!is.null(bands)) band_layer(bands))
  unit_figure(lines, under, c(paste(full, "- Specificity"), "Sensitivity"), full, ...)
}

roc_line <- function(points, full) {
  c(
    list(x = full - points$specificity, y = points[["sensitivity"]]),
    points[intersect(c("low", "high"), names(points))]
  )
}

roc_figure <- function(curves, ci, conf.level, caption = NULL) {
  full <- curves[[1L]]$full
  keys <- if (!is.null(names(curves))) curve_keys(curves)
  curves <- lapply(curves, with_area_interval, conf.level)
  kinds <- vapply(pluck(curves, "part"), area_kind, "", USE.NAMES = FALSE)
  entry <- function(curve, name) legend_entry(name, curve$area * full, curve$interval, full)
  names <- if (all_same(kinds)) names(curves) else paste0(names(curves), ", ", kinds)
  lines <- lapply(lapply(curves, line_frame), roc_line, full)
  names(lines) <- Map(entry, curves, names %||% list(NULL))
  bands <- if (ci) lapply(lapply(curves, interval_frame, conf.level), roc_line, full)
  diagonal_figure(
    lines, bands, full, keys,
    with_level(if (all_same(kinds)) capitalise(kinds[1L]) else "Area", conf.level),
    c(caption, if (ci) paste0("Bands: pointwise ", interval_title(conf.level), "s, by bootstrap."))
  )
}

area_kind <- function(part) {
  if (is.null(part)) {
    return("AUC")
  }
  paste0(
    if (part$correct) "corrected" else "partial", " AUC, ", part$band$axis, " ",
    show_range(rev(part$ends))
  )
}

precision_figure <- function(curves, conf.level) {
  entry <- function(curve, name) {
    legend_entry(
      name, precision_area(curve, "ap"), precision_interval(curve, "ap", conf.level) / curve$full
    )
  }
  prroc_figure(
    lapply(curves, precision_curve), unlist(Map(entry, curves, names(curves) %||% list(NULL))),
    with_level("Average precision", conf.level), if (!is.null(names(curves))) curve_keys(curves)
  )
}

# Of `PRROC` objects of one type. By default the legend's `entries` give their areas.
prroc_figure <- function(objects, entries = NULL, legend = "Area under the curve", keys = NULL) {
  if (!all_same(lapply(objects, prroc_titles, FALSE, NULL, NULL, NULL, NULL))) {
    abort("argument", "Give precision-recall curves or ROC curves, not both.")
  }
  entry <- function(x, name) legend_entry(name, prroc_areas(x)[1L])
  lines <- lapply(objects, function(x) lapply(prroc_line(x), rev))
  names(lines) <- entries %||% Map(entry, objects, names(objects) %||% list(NULL))
  if (objects[[1L]]$type == "ROC") {
    return(diagonal_figure(lines, NULL, 1, keys, legend))
  }
  # Where all test positive, precision is the prevalence.
  baselines <- lapply(objects, function(x) list(x = 0:1, y = rep(x$curve[1L, 2L], 2L)))
  unit_figure(
    lines, list(series_guides(baselines)), c("Recall", "Precision"), 1, keys, legend,
    "Dashed: the prevalence."
  )
}

average_figure <- function(objects, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), average_figure)
  averages <- lapply(objects, read_average)
  check_one_scale(averages)
  full <- averages[[1L]]$full
  entry <- function(average, name) {
    has_data <- !is.null(average$curves) && !any(vapply(average$curves, inherits, NA, "smooth.roc"))
    legend_entry(
      name, pooled_area(average) * full, if (has_data) average_interval(average, conf.level), full
    )
  }
  lines <- lapply(averages, function(average) roc_line(points_of(average_curve(average)), full))
  names(lines) <- Map(entry, averages, names(averages))
  diagonal_figure(
    lines, lapply(pluck(averages, "points"), roc_line, full), full, NULL,
    with_level("AUC", conf.level),
    "Band: one standard deviation between the curves."
  )
}

# `names` are those of each cut's curve. A curve with several cuts has them labelled.
cut_figure <- function(objects, names = NULL) {
  cuts <- lapply(objects, read_cutpoint)
  curves <- pluck(cuts, "curve")
  owners <- vapply(curves, function(own) Position(function(x) identical(x, own), curves), 0L)
  firsts <- unique(owners)
  rules <- vapply(cuts, rule_in_words, "", USE.NAMES = FALSE)
  tests <- sub(".* (>=|<=|is among) ", "\\1 ", rules)
  level <- cuts[[1L]]$conf.level
  is_labelled <- anyDuplicated(owners) > 0L
  names <- if (is_labelled || all_same(rules)) names else paste0(names, ", ", tests)
  figure <- roc_figure(
    stats::setNames(curves[firsts], if (length(firsts) > 1L) make.unique(names[firsts], " ")),
    FALSE, level,
    c(if (all_same(rules)) paste0(rules[1L], "."), paste0("Bars: ", interval_title(level), "s."))
  )
  marks <- new_frame(stack_columns(Map(cut_marks, cuts, tests)))
  layer <- function(geom, columns, size = 1) {
    parts <- split_in_order(stats::setNames(marks[columns], names(columns)), owners)
    figure_layer(geom, parts, if (length(firsts) == 1L) "black", size = size)
  }
  figure$layers <- c(figure$layers, list(
    layer("segment", c(x = "x", y = "bottom", xend = "x", yend = "top"), 0.7),
    layer("segment", c(x = "left", y = "y", xend = "right", yend = "y"), 0.7),
    layer("point", c(x = "x", y = "y"), 1.3)
  ), if (is_labelled) {
    list(layer("text", stats::setNames(nm = c("x", "y", "label", "hjust", "vjust")), 0.9))
  })
  figure
}

# A cut's point, the intervals of its two rates, and its `label`, which lies below it.
cut_marks <- function(cut, label) {
  full <- cut$curve$full
  rates <- as.matrix(cut$metrics[1:2, -1L])
  c(
    as.list(stats::setNames(rates[1L, ], c("y", "bottom", "top"))),
    stats::setNames(full - rates[2L, ], c("x", "right", "left")),
    list(label = label, hjust = if (rates[2L, 1L] < 0.2 * full) 1.1 else -0.1, vjust = 1.5)
  )
}
