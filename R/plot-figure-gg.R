# Drawing a figure with ggplot2.

gg_figure <- function(figure) {
  frames <- lapply(figure$layers, layer_frame, figure)
  in_series <- lengths(pluck(figure$layers, "colour")) == 0L
  is_solid_line <- pluck(figure$layers, "geom") == "line" & pluck(
    figure$layers, "linetype"
  ) == "solid"
  main <- order(!in_series, !is_solid_line, pluck(figure$layers, "geom") != "point")[1L]
  scale <- function(scale, axis) {
    guide <- ggplot2::guide_axis(angle = if (axis$angle != 0) axis$angle else ggplot2::waiver())
    scale(
      breaks = axis$breaks, labels = axis$labels %||% ggplot2::waiver(), expand = c(0.015, 0),
      guide = guide
    )
  }
  start_ggroc(frames[[main]], "1-specificity", columns_aes(x = "x", y = "y")) +
    Map(gg_layer, figure$layers, replace(frames, main, list(NULL)), seq_along(frames) == main) +
    ggplot2::scale_colour_manual(
      figure$legend, values = figure$colours, limits = figure$series, labels = wrap_entries,
      aesthetics = c("colour", "fill")
    ) +
    scale(ggplot2::scale_x_continuous, figure$x) +
    scale(ggplot2::scale_y_continuous, figure$y) +
    ggplot2::coord_cartesian(figure$x$limits, figure$y$limits) +
    ggplot2::labs(x = figure$x$title, y = figure$y$title, title = figure$title) +
    paper_look(figure) +
    legend_look(figure)
}

# A series' rows have its label as `name`, and its keys, so that users can make panels of those.
layer_frame <- function(layer, figure) {
  if (!is.null(layer$colour)) {
    return(layer$data)
  }
  series <- layer$data$series
  keys <- lapply(
    figure$keys[!names(figure$keys) %in% c(names(layer$data), "name")], take_rows, series
  )
  new_frame(c(as.list(layer$data), list(name = as_factor(series, figure$series)), keys))
}

# The `main` layer has the plot's own data, and gives the legend its keys.
gg_layer <- function(layer, frame, main) {
  ends <- c(xend = "xend", yend = "yend")
  own <- switch(layer$geom,
    line = list(ggplot2::geom_path, linewidth = 0.7 * layer$size, linetype = layer$linetype),
    point = list(ggplot2::geom_point, size = 1.2 * layer$size),
    segment = list(ggplot2::geom_segment, ends, linewidth = 0.7 * layer$size),
    band = list(ggplot2::geom_ribbon, c(ymin = "y", ymax = "yend"), alpha = 0.15),
    rect = list(
      ggplot2::geom_rect, c(xmin = "x", ymin = "y", xmax = "xend", ymax = "yend"), colour = "white"
    ),
    text = list(
      ggplot2::geom_text, c(label = "label", hjust = "hjust", vjust = "vjust"),
      size = 2.8 * layer$size
    )
  )
  paint <- if (layer$geom %in% c("band", "rect")) "fill" else "colour"
  mapping <- c(
    unlist(own[names(own) == ""][-1L]), if (is.null(layer$colour)) stats::setNames("name", paint)
  )
  settings <- c(
    own[names(own) != ""], stats::setNames(list(layer$colour), paint)[!is.null(layer$colour)]
  )
  do.call(
    own[[1L]], c(list(columns_aes(mapping), frame, show.legend = main, na.rm = TRUE), settings)
  )
}

paper_look <- function(figure) {
  small <- ggplot2::element_text(size = 8, hjust = 0)
  look <- ggplot2::theme(
    aspect.ratio = if (figure$is_square) 1, panel.grid.minor = ggplot2::element_blank(),
    axis.text.y = ggplot2::element_text(size = figure$y$size), legend.position = "bottom",
    legend.location = "plot", legend.direction = "vertical", legend.title = small,
    legend.text = small, legend.key.height = ggplot2::unit(9, "pt"),
    legend.margin = ggplot2::margin(), legend.box.spacing = ggplot2::unit(4, "pt"),
    plot.caption.position = "plot", plot.caption = ggplot2::element_text(size = 7, hjust = 0.5),
    plot.margin = ggplot2::margin(5, 10, 5, 5)
  )
  caption <- if (length(figure$caption) > 0L) paste(wrap_lines(figure$caption, 60), collapse = "\n")
  list(ggplot2::theme_bw(10), look, ggplot2::labs(caption = caption))
}

legend_look <- function(figure) {
  if (!has_legend(figure)) {
    return(ggplot2::guides(colour = "none", fill = "none"))
  }
  columns <- legend_columns(figure$series)
  small <- ggplot2::theme(
    legend.text = ggplot2::element_text(size = 6.5, margin = ggplot2::margin(l = 2)),
    legend.key.width = ggplot2::unit(10, "pt")
  )
  is_wrapped <- any(wrap_entries(figure$series) != figure$series)
  list(
    ggplot2::guides(colour = ggplot2::guide_legend(ncol = columns), fill = "none"),
    if (columns > 1L) small,
    if (is_wrapped) ggplot2::theme(legend.key.spacing.y = ggplot2::unit(3, "pt"))
  )
}

# A long entry keeps its numbers together, on a line of their own.
wrap_entries <- function(entries) {
  numbers <- sub("^.*?(: ([-0-9.NA]+( [(].*[)])?))?$", "\\2", entries, perl = TRUE)
  names <- wrap_lines(trim(substr(entries, 1L, nchar(entries) - nchar(numbers))), 46L)
  ifelse(nchar(entries) > 46L, trim(paste0(names, "\n", numbers)), entries)
}
