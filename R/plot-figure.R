# A *figure* is described once, and drawn by `draw_figure()` or by `gg_figure()`.

# Each *series* has a colour, a label in `series` that the legend shows, and a row of `keys`. A lone
# series without a label needs no legend. `layers` are drawn in turn, and may hold NULL.
new_figure <- function(layers, x, y, series = "", keys = NULL, legend = NULL, caption = NULL,
                       title = NULL, is_square = TRUE) {
  list(
    layers = Filter(function(layer) length(layer$data$x) > 0L, layers), x = x, y = y,
    series = make.unique(unname(series), " "), keys = keys, legend = legend, caption = caption,
    title = title, is_square = is_square, colours = safe_colours(length(series))
  )
}

# Text `labels` name the `breaks`, in type of this `size` in points and at this `angle`.
figure_axis <- function(title, limits, breaks = pretty(limits), labels = NULL, size = 8,
                        angle = 0) {
  list(title = title, limits = limits, breaks = breaks, labels = labels, size = size, angle = angle)
}

# `parts` has a list of columns for each series. Every `geom` needs `x` and `y`:
#
# * a "line" or a "point" nothing more, and a "text" its `label`, `hjust` and `vjust`;
# * a "segment" or a "rect" its other end, `xend` and `yend`, and a "band" its upper edge, `yend`.
#
# With a `colour`, or one for each row, the layer belongs to no series and `parts` has one element.
figure_layer <- function(geom, parts, colour = NULL, linetype = "solid", size = 1) {
  list(
    geom = geom, data = keyed_frame(parts, list(series = seq_along(parts))), colour = colour,
    linetype = linetype, size = size
  )
}

guide_line <- function(x, y, linetype = "dashed", colour = "grey50") {
  figure_layer("line", list(list(x = x, y = y)), colour, linetype, size = 0.6)
}

# One grey line if each series has the same, and otherwise one in each series' colour.
series_guides <- function(parts) {
  if (all_same(lapply(unname(parts), function(part) signif(unlist(part, use.names = FALSE), 10)))) {
    return(guide_line(parts[[1L]]$x, parts[[1L]]$y))
  }
  figure_layer("line", parts, linetype = "dashed", size = 0.6)
}

# From each part's columns `x`, `low` and `high`.
band_layer <- function(parts) {
  figure_layer(
    "band", lapply(parts, function(part) list(x = part$x, y = part$low, yend = part$high))
  )
}

bar_layer <- function(parts, size = 0.6) {
  bars <- lapply(
    parts, function(part) list(x = part$x, y = part$low, xend = part$x, yend = part$high)
  )
  figure_layer("segment", bars, size = size)
}

has_legend <- function(figure) {
  !identical(figure$series, "")
}

# Many short entries go in two columns, which fit 3.5 inches only in small type.
legend_columns <- function(entries) {
  if (length(entries) > 8L && max(nchar(entries)) <= 31L) 2L else 1L
}

# Such as "age: 0.79 (0.50 to 1.00)". `name` may be NULL.
legend_entry <- function(name, area, interval = NULL, full = 1) {
  shown <- sprintf(if (full == 1) "%.3f" else "%.1f", c(area[[1L]], interval[c(1L, 3L)]))
  paste0(
    name, if (!is.null(name)) ": ", shown[1L],
    if (!is.null(interval)) paste0(" (", show_range(shown[-1L]), ")")
  )
}

# A word that is too long breaks after an underscore or a dot, or else anywhere.
wrap_lines <- function(text, width) {
  long_word <- sprintf("(?=\\S{%d})(\\S{4,%d}[_.]|\\S{%d})", width + 1L, width - 1L, width)
  text <- gsub(long_word, "\\1 ", enc2utf8(text), perl = TRUE)
  vapply(strwrap(text, width, simplify = FALSE), paste, "", collapse = "\n")
}
