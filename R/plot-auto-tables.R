#' @exportS3Method ggplot2::autoplot auc_table
autoplot.auc_table <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.auc_table)
  if (!all(c("predictor", "auc", "conf.low", "conf.high") %in% names(object))) {
    abort("damaged", "The table needs its columns `predictor`, `auc`, `conf.low` and `conf.high`.")
  }
  groups <- groups_before(object, "predictor")
  forest_plot(tidy.auc_table(object), object$predictor, groups, attr(object, "conf.level"))
}

# The `names` and `title` of the groups whose columns come before another. NULL if there are none.
groups_before <- function(table, column) {
  keys <- keys_before(table, column)
  if (length(keys) > 0L) list(names = group_names(keys), title = toString(names(keys)))
}

area_scale <- function(full = 1) {
  list(title = "AUC", chance = full / 2, most = full)
}

most_forest_rows <- 30L

# `table` has a row for each of the `markers` and, if there are any, of the `groups`' `names`.
forest_plot <- function(table, markers, groups, conf.level, scale = area_scale()) {
  if (!is.null(groups) && all_same(markers)) {
    return(forest_plot(table, groups$names, NULL, conf.level, scale))
  }
  distances <- abs(table$estimate - scale$chance)
  rows <- sort(utils::head(order(-distances, na.last = NA), most_forest_rows))
  caption <- c(
    if (nrow(table) > most_forest_rows) {
      paste0("The ", length(rows), " of ", nrow(table), " that lie furthest from the line.")
    },
    if (scale$chance == 0) "Dashed: no difference." else "Dashed: chance."
  )
  # Many markers get one line each, in small type, and all the figure's height.
  count <- length(unique(markers[rows]))
  is_tall <- count > 8L
  labels <- if (is_tall) markers else wrap_lines(markers, 20)
  size <- min(8, 170 / count, if (is_tall) 200 / max(nchar(markers[rows])))
  in_order <- function(x) factor(x[rows], rev(unique(x[rows])))
  shown <- new_frame(c(
    as.list(table[rows, c("estimate", "conf.low", "conf.high")]),
    list(
      marker = in_order(labels),
      group = in_order(groups$names %||% character(nrow(table)))
    )
  ))
  mapping <- columns_aes(
    x = "estimate", xmin = "conf.low", xmax = "conf.high", y = "marker", colour = "group"
  )
  guide <- if (is.null(groups)) "none" else ggplot2::guide_legend(groups$title, reverse = TRUE)
  title <- if (is.null(conf.level)) scale$title else legend_title(scale$title, conf.level)
  ggplot2::ggplot(shown, mapping) +
    do.call(ggplot2::geom_vline, c(list(xintercept = scale$chance), dashed_grey)) +
    ggplot2::geom_pointrange(position = ggplot2::position_dodge(0.6), size = 0.2, na.rm = TRUE) +
    ggplot2::scale_colour_manual(values = rev(safe_colours(nlevels(shown$group))), guide = guide) +
    ggplot2::expand_limits(x = scale$most) +
    ggplot2::labs(x = title, y = NULL) +
    paper_look(caption) +
    ggplot2::theme(axis.text.y = ggplot2::element_text(size = size), aspect.ratio = if (!is_tall) 1)
}

#' @exportS3Method NULL
autoplot.confusionMatrix <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.confusionMatrix)
  cells <- confusion_cells(confusion_table(object))
  classes <- wrap_lines(colnames(object$table), 14)
  shown <- new_frame(list(
    x = factor(classes[cells$x], classes), y = factor(classes[cells$y], rev(classes)),
    share = cells$share
  ))
  titles <- c(names(dimnames(object$table)), "", "")
  text <- if (!is.null(cells$label)) {
    ggplot2::geom_text(
      label = cells$label, colour = cells$ink, size = if (length(classes) > 4L) 2.2 else 3.2
    )
  }
  blue <- safe_colours(1L)
  axis <- ggplot2::guide_axis(angle = if (sum(nchar(classes)) > 28L) 45 else 0)
  ggplot2::ggplot(shown, columns_aes(x = "x", y = "y")) +
    ggplot2::geom_tile(columns_aes(fill = "share"), colour = "white") +
    list(text) +
    ggplot2::scale_fill_gradient(low = "white", high = blue, limits = 0:1, guide = "none") +
    ggplot2::scale_x_discrete(titles[2L], expand = c(0, 0), guide = axis) +
    ggplot2::scale_y_discrete(titles[1L], expand = c(0, 0)) +
    paper_look("Shade: the share of the true class.")
}
