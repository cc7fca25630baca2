# What all base graphics share.

# A longer line is thinned, to points that lie this fraction of the plot apart.
most_drawn_points <- 5000L

plot_resolution <- 4000

# Calls a graphics function with settings of its `own`, and the shared ones that they leave open.
draw <- function(fun, own, style = NULL) {
  if (length(style) > 0L) {
    for_frame <- c("main", "sub", "log", "frame.plot", "panel.first", "panel.last")
    own <- c(own, style[!names(style) %in% c(names(own), for_frame)])
  }
  # Some of R's graphics routines read these without looking at their type.
  for (name in c("lwd", "lty", "col", "cex")) {
    if (!is.null(own[[name]]) && !is.atomic(own[[name]])) {
      abort_argument(name, "a vector of numbers or names", own[[name]])
    }
  }
  withCallingHandlers(do.call(fun, own, quote = TRUE), error = abort_drawing)
}

abort_drawing <- function(error) {
  if (!inherits(error, "rocrs_error")) {
    abort(
      "graphics", "Could not draw: ", encodeString(conditionMessage(error)),
      ". Check the graphical arguments."
    )
  }
}

draw_line <- function(curve, style) {
  points <- points_of(curve)
  line <- thin_line(list(x = points$specificity, y = points$sensitivity))
  own <- list(xy = line, type = style[["type"]] %||% "l", lwd = style[["lwd"]])
  draw(graphics::plot.xy, own, if (length(style) > 1L) style)
}

# Leave out the points of a long line that no device could tell from their neighbours.
thin_line <- function(line, extent = plot_extent()) {
  if (length(line$x) <= most_drawn_points) {
    return(line)
  }
  lapply(line, `[`, visible_rows(line$x, line$y, extent / plot_resolution))
}

# The length of the current plot's shorter axis.
plot_extent <- function() {
  min(abs(diff(par("usr"))[c(1L, 3L)]))
}

# The finite range of some scores, never empty.
score_range <- function(scores) {
  ends <- suppressWarnings(range(scores, finite = TRUE))
  if (ends[1L] < ends[2L]) ends else c(-0.5, 0.5) + if (is.finite(ends[1L])) ends[1L] else 0
}

# Okabe and Ito's colours, without their yellow, and beyond those viridis.
safe_colours <- function(count) {
  few <- c("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
  if (count <= length(few)) {
    few[seq_len(count)]
  } else {
    grDevices::hcl.colors(count + 1L)[seq_len(count)]
  }
}

# A legend that shrinks, to half size at most, until it lies on one side of the diagonal.
corner_legend <- function(settings) {
  settings <- c(settings, bty = "n", seg.len = 1.2)
  box <- draw(graphics::legend, c(settings, plot = FALSE))$rect
  share <- sum(abs(c(box$w, box$h) / diff(matrix(par("usr"), 2L))))
  draw(graphics::legend, c(settings, cex = min(max(0.95 / share, 0.5), 0.85)))
}
