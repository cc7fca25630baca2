# Drawing a figure with base graphics.

# The size of the legend's and the caption's type.
small_type <- 0.75

# The legend and the caption go below the panel, where they can hide nothing. `...` are graphical
# parameters, which may replace the figure's own titles and limits.
draw_figure <- function(figure, ...) {
  frame <- list(
    xlim = figure$x$limits, ylim = figure$y$limits, xlab = figure$x$title, ylab = figure$y$title,
    main = figure$title
  )
  frame <- utils::modifyList(frame, list(...))
  width <- par("fin")[1L] / (0.62 * small_type * par("cin")[1L] * par("cex"))
  caption <- strwrap(figure$caption, width)
  entries <- has_legend(figure) * ceiling(length(figure$series) / legend_columns(figure$series))
  legend_lines <- small_type * (entries + length(figure$legend) + 0.5 * (entries > 0))
  below <- 3.3 + legend_lines + small_type * length(caption)
  if (par("fin")[2L] < (below + 5) * par("csi")) {
    abort("size", "The figure is too small for its legend. Enlarge it, or plot fewer models.")
  }
  labels <- graphics::strwidth(figure$y$labels %||% "0.00", "inches", cex = figure$y$size / 10)
  left <- max(labels) / par("csi") + 1.2
  old <- par(mar = c(below + 0.3, left + 1.2, if (is.null(frame[["main"]])) 0.8 else 3, 1))
  on.exit(par(old))
  start_panel(figure, frame, left)
  lapply(figure$layers, draw_layer, figure$colours)
  if (entries > 0) {
    draw_legend(figure)
  }
  for (i in seq_along(caption)) {
    graphics::mtext(
      caption[i], 1, 2.2 + legend_lines + small_type * i, at = graphics::grconvertX(0.5, "nfc"),
      cex = small_type * par("cex")
    )
  }
}

# The y axis has its title so many lines to the `left`.
start_panel <- function(figure, frame, left) {
  titles <- c("xlab", "ylab", "main")
  blank <- list(NA, NA, xaxt = "n", yaxt = "n", ann = FALSE)
  draw(graphics::plot.default, c(blank, frame[!names(frame) %in% c(titles, names(blank))]))
  graphics::title(xlab = fitted_title(frame[["xlab"]], "lab"), line = 1.8)
  graphics::title(ylab = frame[["ylab"]], line = left)
  graphics::title(fitted_title(frame[["main"]], "main"))
  for (side in 1:2) {
    axis <- figure[[c("x", "y")[side]]]
    is_own <- !is.null(axis$labels) || identical(frame[[c("xlim", "ylim")[side]]], axis$limits)
    graphics::axis(
      side, if (is_own) axis$breaks, axis$labels %||% TRUE, mgp = c(2.5, 0.6, 0), tcl = -0.3,
      las = 1, cex.axis = axis$size / 10, xaxt = frame[["xaxt"]] %||% "s",
      yaxt = frame[["yaxt"]] %||% "s"
    )
  }
}

# The `"main"` or the `"lab"` title, on up to two lines, in type that fits the figure.
fitted_title <- function(text, kind) {
  style <- par(paste0(c("cex.", "font."), kind))
  room <- 0.95 * (par("pin")[1L] + 2 * min(par("mai")[c(2L, 4L)]))
  size <- function(text) room / graphics::strwidth(text, "inches", font = style[[2L]])
  if (!is_string(text) || size(text) >= style[[1L]]) {
    return(text)
  }
  text <- sub(" if ", " if\n", text, fixed = TRUE)
  list(text, cex = min(size(text), style[[1L]]))
}

draw_layer <- function(layer, colours) {
  for (part in split(layer$data, layer$data$series)) {
    colour <- layer$colour %||% colours[part$series[1L]]
    switch(layer$geom,
      line = lines(part$x, part$y, col = colour, lty = layer$linetype, lwd = 2 * layer$size),
      point = graphics::points(part$x, part$y, col = colour, pch = 16, cex = 0.7 * layer$size),
      segment = graphics::segments(
        part$x, part$y, part$xend, part$yend, col = colour, lwd = 2 * layer$size, lend = "butt"
      ),
      band = graphics::polygon(
        c(part$x, rev(part$x)), c(part$y, rev(part$yend)), border = NA,
        col = grDevices::adjustcolor(colour, 0.15)
      ),
      rect = graphics::rect(part$x, part$y, part$xend, part$yend, col = colour, border = "white"),
      text = .mapply(graphics::text, list(
        part$x, part$y, part$label, adj = Map(c, part$hjust, part$vjust), col = colour
      ), list(cex = 0.8 * layer$size))
    )
  }
}

draw_legend <- function(figure) {
  top <- par("mai")[1L] - 3 * par("csi")
  graphics::legend(
    graphics::grconvertX(0.5, "nfc"), graphics::grconvertY(top / par("fin")[2L], "nfc"),
    figure$series, col = figure$colours, lwd = 2, seg.len = 1.2, title = figure$legend,
    xjust = 0.5, bty = "n", cex = small_type, xpd = NA, ncol = legend_columns(figure$series)
  )
}
