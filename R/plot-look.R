# The one look of `autoplot()`.

# Lines in a square panel, a data frame of `x` and `y` for each, named as the legend shows them.
# `under` holds the layers below them, and `titles` the `x`, `y`, `legend` and any `caption`.
line_panel <- function(lines, titles, under = NULL, full = 1) {
  colours <- stats::setNames(safe_colours(length(lines)), names(lines))
  breaks <- list(limits = c(0, full), breaks = 0:5 / 5 * full, expand = c(0.015, 0))
  start_ggroc(stack_frames(lines), "1-specificity", columns_aes(x = "x", y = "y")) +
    under +
    ggplot2::geom_path(columns_aes(colour = "name"), linewidth = 0.7) +
    ggplot2::scale_colour_manual(titles$legend, values = colours, labels = wrap_entries) +
    do.call(ggplot2::scale_x_continuous, breaks) +
    do.call(ggplot2::scale_y_continuous, breaks) +
    ggplot2::labs(x = titles$x, y = titles$y) +
    paper_look(titles$caption) +
    legend_look(names(lines))
}

# Many short entries go in two columns, which fit 3.5 inches only in small type.
legend_columns <- function(entries) {
  if (length(entries) > 8L && max(nchar(entries)) <= 31L) 2L else 1L
}

legend_look <- function(entries) {
  columns <- legend_columns(entries)
  small <- ggplot2::theme(
    legend.text = ggplot2::element_text(size = 6.5, margin = ggplot2::margin(l = 2)),
    legend.key.width = ggplot2::unit(10, "pt")
  )
  is_wrapped <- any(wrap_entries(entries) != entries)
  list(
    ggplot2::guides(colour = ggplot2::guide_legend(ncol = columns)), if (columns > 1L) small,
    if (is_wrapped) ggplot2::theme(legend.key.spacing.y = ggplot2::unit(3, "pt"))
  )
}

# A long entry keeps its numbers together, on a line of their own.
wrap_entries <- function(entries) {
  numbers <- sub("^.*?(: ([-0-9.NA]+( [(].*[)])?))?$", "\\2", entries, perl = TRUE)
  names <- wrap_lines(trim(substr(entries, 1L, nchar(entries) - nchar(numbers))), 46L)
  ifelse(nchar(entries) > 46L, trim(paste0(names, "\n", numbers)), entries)
}

paper_look <- function(caption = NULL) {
  small <- ggplot2::element_text(size = 8, hjust = 0)
  look <- ggplot2::theme(
    aspect.ratio = 1, panel.grid.minor = ggplot2::element_blank(), legend.position = "bottom",
    legend.location = "plot", legend.direction = "vertical", legend.title = small,
    legend.text = small,
    legend.key.height = ggplot2::unit(9, "pt"), legend.margin = ggplot2::margin(),
    legend.box.spacing = ggplot2::unit(4, "pt"), plot.caption.position = "plot",
    plot.caption = ggplot2::element_text(size = 7, hjust = 0.5),
    plot.margin = ggplot2::margin(5, 10, 5, 5)
  )
  caption <- if (length(caption) > 0L) paste(wrap_lines(caption, 60), collapse = "\n")
  list(ggplot2::theme_bw(10), look, ggplot2::labs(caption = caption))
}

# A word that is too long breaks after an underscore or a dot, or else anywhere.
wrap_lines <- function(text, width) {
  long_word <- sprintf("(?=\\S{%d})(\\S{4,%d}[_.]|\\S{%d})", width + 1L, width - 1L, width)
  text <- gsub(long_word, "\\1 ", enc2utf8(text), perl = TRUE)
  vapply(strwrap(text, width, simplify = FALSE), paste, "", collapse = "\n")
}

dashed_grey <- list(colour = "grey50", linetype = "dashed", linewidth = 0.4)

reference_line <- function(intercept, slope, colour = dashed_grey$colour) {
  look <- replace(dashed_grey, "colour", list(colour))
  do.call(ggplot2::geom_abline, c(list(intercept = intercept, slope = slope), look))
}

# A band with columns `x`, `low` and `high` for each line, in the lines' colours.
band_layers <- function(bands) {
  ribbon <- function(band, fill) {
    mapping <- columns_aes(x = "x", ymin = "low", ymax = "high")
    ggplot2::geom_ribbon(mapping, band, fill = fill, alpha = 0.15, inherit.aes = FALSE)
  }
  unname(Map(ribbon, bands, safe_colours(length(bands))))
}

roc_titles <- function(curve, legend, caption = NULL) {
  unit <- if (is_percent(curve)) " (%)"
  list(
    x = paste0(full_rate(curve), " - Specificity", unit), y = paste0("Sensitivity", unit),
    legend = legend, caption = caption
  )
}

roc_line <- function(points, curve) {
  new_frame(
    c(
      list(x = full_rate(curve) - points$specificity, y = points$sensitivity),
      points[intersect(c("low", "high"), names(points))]
    )
  )
}

# Such as "age: 0.79 (0.50 to 1.00)". `name` may be NULL.
legend_entry <- function(name, area, interval = NULL, full = 1) {
  shown <- sprintf(if (full == 1) "%.3f" else "%.1f", c(area[[1L]], interval[c(1L, 3L)]))
  paste0(
    name, if (!is.null(name)) ": ", shown[1L],
    if (!is.null(interval)) paste0(" (", show_range(shown[-1L]), ")")
  )
}

legend_title <- function(area, conf.level) {
  paste0(area, " (", interval_title(conf.level), ")")
}
