# A figure is described once, and drawn by `plot()` or by `autoplot()`. It has:
#
# * `lines`, a data frame of `x` and `y` for each model, named as the legend shows it;
# * for each model too, if at all, `bands` of `x`, `low` and `high`, `points` of `x` and `y`, and
#   upright `bars` of `x`, `low` and `high`;
# * `guides`, from `guide_line()`;
# * `xlim` and `ylim`, the `yticks` if not the usual ones, and `titles` as for `line_panel()`.

guide_line <- function(x, y, linetype = "dashed", colour = dashed_grey$colour) {
  list(frame = new_frame(list(x = x, y = y)), linetype = linetype, colour = colour)
}

gg_figure <- function(figure) {
  names <- names(figure$lines)
  colours <- safe_colours(length(names))
  each <- function(frames, geom, mapping, ...) {
    layer <- function(frame, colour) geom(mapping, frame, colour = colour, ...)
    unname(Map(layer, frames, colours[seq_along(frames)]))
  }
  guide <- function(line) {
    ggplot2::geom_path(
      data = line$frame, colour = line$colour, linetype = line$linetype, linewidth = 0.4
    )
  }
  upright <- columns_aes(y = "low", xend = "x", yend = "high")
  ggplot2::ggplot(stack_frames(figure$lines), columns_aes(x = "x", y = "y")) +
    band_layers(figure$bands) +
    lapply(figure$guides, guide) +
    each(figure$bars, ggplot2::geom_segment, upright, linewidth = 0.4) +
    ggplot2::geom_path(columns_aes(colour = "name"), linewidth = 0.7, show.legend = TRUE) +
    each(figure$points, ggplot2::geom_point, NULL, size = 1.2) +
    ggplot2::scale_colour_manual(
      figure$titles$legend, values = colours, limits = names, labels = wrap_entries
    ) +
    ggplot2::scale_x_continuous(breaks = pretty(figure$xlim), expand = c(0.015, 0)) +
    ggplot2::scale_y_continuous(breaks = y_ticks(figure), expand = c(0.015, 0)) +
    ggplot2::coord_cartesian(figure$xlim, figure$ylim) +
    ggplot2::labs(x = figure$titles$x, y = figure$titles$y) +
    paper_look(figure$titles$caption) +
    if (has_legend(figure)) legend_look(names) else ggplot2::guides(colour = "none")
}

y_ticks <- function(figure) {
  figure$yticks %||% pretty(figure$ylim)
}

# A lone model without a name needs none.
has_legend <- function(figure) {
  !identical(names(figure$lines), "Model")
}

# The legend and the caption go below the panel, where they can hide nothing.
draw_figure <- function(figure, ...) {
  dots <- list(...)
  small <- 0.75
  width <- graphics::par("fin")[1L] / (0.62 * small * graphics::par("cin")[1L] * par("cex"))
  caption <- strwrap(figure$titles$caption, width)
  names <- names(figure$lines)
  entries <- has_legend(figure) * ceiling(length(names) / legend_columns(names))
  legend_lines <- small * (entries + length(figure$titles$legend) + 0.5 * (entries > 0))
  below <- 3.3 + legend_lines + small * length(caption)
  if (graphics::par("fin")[2L] < (below + 5) * graphics::par("csi")) {
    abort("size", "The figure is too small for its legend. Enlarge it, or plot fewer models.")
  }
  old <- graphics::par(mar = c(below + 0.3, 3.6, if (is.null(dots[["main"]])) 0.8 else 2.5, 1))
  on.exit(graphics::par(old))
  start_panel(figure, dots)
  draw_layers(figure)
  if (entries > 0) {
    draw_legend(figure, small)
  }
  for (i in seq_along(caption)) {
    graphics::mtext(
      caption[i], 1, 2.2 + legend_lines + small * i, at = graphics::grconvertX(0.5, "nfc"),
      cex = small * par("cex")
    )
  }
}

start_panel <- function(figure, dots) {
  own_ticks <- is.null(dots[["ylim"]]) && is.null(dots[["yaxt"]])
  defaults <- list(
    xlim = figure$xlim, ylim = figure$ylim, xlab = figure$titles$x, ylab = figure$titles$y,
    yaxt = if (own_ticks) "n" else "s", mgp = c(2.5, 0.6, 0), tcl = -0.3, las = 1, cex.axis = 0.8
  )
  settings <- utils::modifyList(defaults, dots)
  do.call(graphics::plot.default, c(list(NA, NA), replace(settings, "xlab", "")), quote = TRUE)
  graphics::title(xlab = settings$xlab, line = 1.8)
  if (own_ticks) {
    style <- settings[c("mgp", "tcl", "las", "cex.axis")]
    do.call(graphics::axis, c(list(2, y_ticks(figure)), style))
  }
}

draw_layers <- function(figure) {
  colours <- safe_colours(length(figure$lines))
  each <- function(frames, draw) Map(draw, frames, colours[seq_along(frames)])
  each(figure$bands, function(band, colour) {
    fill <- grDevices::adjustcolor(colour, 0.15)
    graphics::polygon(c(band$x, rev(band$x)), c(band$low, rev(band$high)), col = fill, border = NA)
  })
  for (line in figure$guides) {
    graphics::lines(line$frame, col = line$colour, lty = line$linetype)
  }
  each(figure$bars, function(bars, colour) {
    graphics::segments(bars$x, bars$low, bars$x, bars$high, col = colour, lend = "butt")
  })
  each(figure$lines, function(line, colour) graphics::lines(line, col = colour, lwd = 2))
  each(figure$points, function(points, colour) graphics::points(points, col = colour, pch = 20))
}

draw_legend <- function(figure, size) {
  top <- graphics::par("mai")[1L] - 3 * graphics::par("csi")
  graphics::legend(
    graphics::grconvertX(0.5, "nfc"), graphics::grconvertY(top / graphics::par("fin")[2L], "nfc"),
    names(figure$lines), col = safe_colours(length(figure$lines)), lwd = 2, seg.len = 1.2,
    title = figure$titles$legend, xjust = 0.5, bty = "n", cex = size, xpd = NA,
    ncol = legend_columns(names(figure$lines))
  )
}
