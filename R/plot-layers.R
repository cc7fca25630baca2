# The layers of `plot.roc()`. `settings` is its frame, and `style` its graphical parameters.

# A longer line is thinned, to points that lie this fraction of the plot apart.
most_drawn_points <- 5000L
plot_resolution <- 4000

#' Call a graphics function with settings of its own, and the shared ones that they leave open
#' @param fun (`function`) The function.
#' @param own,style (`list`) The arguments.
#' @noRd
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

#' Give the failure of a graphics function a class
#' @param error (`error`) The failure.
#' @noRd
abort_drawing <- function(error) {
  if (!inherits(error, "rocrs_error")) {
    abort(
      "graphics", "Could not draw: ", encodeString(conditionMessage(error)),
      ". Check the graphical arguments."
    )
  }
}

#' The titles of a ROC plot's axes
#' @param percent,legacy (`logical(1)`) The scale, and whether x is 1 - specificity.
#' @noRd
axis_titles <- function(percent, legacy) {
  unit <- if (percent) " (%)"
  list(
    x = paste0(if (legacy) paste(if (percent) 100 else 1, "- "), "Specificity", unit),
    y = paste0("Sensitivity", unit)
  )
}

#' Start a plot, with its titles and axes
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @param settings (`environment`) The arguments of `plot.roc()`.
#' @param style (`list`) Graphical parameters.
#' @noRd
draw_frame <- function(curve, settings, style) {
  legacy <- as_flag(settings$legacy.axes, "legacy.axes")
  titles <- axis_titles(curve$percent, legacy)
  frame <- list(
    NA, NA,
    type = "n", axes = FALSE, xlim = settings$xlim, ylim = settings$ylim, asp = settings$asp,
    xlab = settings$xlab %||% titles$x, ylab = settings$ylab %||% titles$y
  )
  draw(graphics::plot.default, c(frame, style))
  if (!as_flag(settings$axes, "axes")) {
    return(invisible())
  }
  draw(graphics::box, style[names(style) == "bty"])
  for (side in 1:2) {
    own <- list(side = side)
    if (legacy) {
      ticks <- graphics::axTicks(side)
      own <- c(
        own, list(at = ticks, labels = format(if (side == 1L) full_rate(curve) - ticks else ticks))
      )
    }
    draw(graphics::axis, own, style[names(style) != "cex"])
  }
}

#' Draw what lies behind the curve
#' @inheritParams draw_frame
#' @noRd
draw_background <- function(curve, settings, style) {
  full <- full_rate(curve)
  draw_grid(full, settings, style)
  for (name in c("max.auc.polygon", "auc.polygon")) {
    if (as_flag(settings[[name]], name)) {
      outline <- if (name == "auc.polygon") area_outline(curve) else band_outline(curve)
      fill <- settings_under(settings, name, c("col", "lty", "density", "angle", "border"))
      draw(graphics::polygon, c(outline, fill), style)
    }
  }
  draw_interval(curve, settings, "shape")
  if (as_flag(settings$identity, "identity")) {
    diagonal <- settings_under(settings, "identity", c("col", "lty", "lwd"))
    draw(graphics::abline, c(list(a = full, b = -1), diagonal), style)
  }
}

#' Draw what lies over the curve
#' @inheritParams draw_frame
#' @noRd
draw_foreground <- function(curve, settings, style) {
  draw_interval(curve, settings, "bars")
  marks <- settings$print.thres
  if (!isFALSE(marks) && !identical(marks, "no") && !is.null(marks)) {
    draw_marks(curve, if (isTRUE(marks)) "best" else marks, settings, style)
  }
  if (as_flag(settings$print.auc, "print.auc")) {
    label <- area_label(curve, settings$print.auc.pattern, as_flag(settings$ci, "ci"))
    place <- settings_under(settings, "print.auc", c("x", "y", "adj", "col", "cex"))
    draw(graphics::text.default, c(place, list(labels = label)), style)
  }
}

#' The settings that share a prefix, without it
#' @inheritParams draw_frame
#' @param prefix (`character(1)`) The prefix.
#' @param names (`character`) What follows it.
#' @noRd
settings_under <- function(settings, prefix, names) {
  stats::setNames(mget(paste(prefix, names, sep = "."), settings), names)
}

#' Draw the grid
#' @param full (`numeric(1)`) A rate of 100%.
#' @inheritParams draw_frame
#' @noRd
draw_grid <- function(full, settings, style) {
  if (!is.null(settings$grid) && !is.atomic(settings$grid)) {
    abort_argument("grid", "TRUE, FALSE or a spacing", settings$grid)
  }
  look <- settings_under(settings, "grid", c("lty", "lwd", "col"))
  vertical <- settings$grid.v %||% grid_lines(settings$grid[1L], full)
  horizontal <- settings$grid.h %||%
    if (length(settings$grid) > 1L) grid_lines(settings$grid[2L], full) else vertical
  lines <- list(v = vertical, h = horizontal)
  for (i in which(lengths(lines) > 0L)) {
    draw(graphics::abline, c(lines[i], lapply(look, function(x) rep_len(x, 2L)[i])), style)
  }
}

#' Where one direction's grid lines go
#' @param grid (any) A switch or a spacing.
#' @inheritParams draw_grid
#' @noRd
grid_lines <- function(grid, full) {
  if (is.numeric(grid)) {
    seq(0, full, as_number(grid, full / 1000, Inf))
  } else if (!is.null(grid) && as_flag(grid)) {
    seq(0, 1, 0.1) * full
  }
}

#' Draw a curve's line
#' @inheritParams draw_frame
#' @noRd
draw_line <- function(curve, style) {
  line <- thin_line(
    list(x = .subset2(curve, "specificities"), y = .subset2(curve, "sensitivities"))
  )
  own <- list(xy = line, type = style[["type"]] %||% "l", lwd = style[["lwd"]])
  draw(graphics::plot.xy, own, if (length(style) > 1L) style)
}

#' Leave out the points of a long line that no device could tell from their neighbours
#' @param line (`list`) Its `x` and `y`, and anything else that has a value for each point.
#' @param extent (`numeric(1)`) The length of the plot's shorter axis.
#' @noRd
thin_line <- function(line, extent = plot_extent()) {
  if (length(line$x) <= most_drawn_points) {
    return(line)
  }
  lapply(line, `[`, native(rs_thin(line$x, line$y, extent / plot_resolution)))
}

#' The length of the current plot's shorter axis
#' @noRd
plot_extent <- function() {
  min(abs(diff(par("usr"))[c(1L, 3L)]))
}

#' The outline of a curve's area
#' @inheritParams draw_frame
#' @param extent (`numeric(1)`) As for `thin_line()`.
#' @noRd
area_outline <- function(curve, extent = plot_extent()) {
  band <- band_of(curve)
  points <- if (is.null(band)) points_of(curve) else points_in_band(curve, band)
  line <- thin_line(list(x = points$specificity, y = points$sensitivity), extent)
  x <- line$x
  y <- line$y
  if (identical(band$axis, "sensitivity")) {
    list(x = c(0, rev(x), 0), y = c(y[length(y)], rev(y), y[1L]))
  } else {
    list(x = c(x[1L], x, x[length(x)]), y = c(0, y, 0))
  }
}

#' The outline of the largest area that a curve could have
#' @inheritParams draw_frame
#' @noRd
band_outline <- function(curve) {
  band <- band_of(curve) %||% list(axis = "specificity", low = 0, high = 1)
  along <- rep(c(band$low, band$high), each = 2L) * full_rate(curve)
  across <- c(0, 1, 1, 0) * full_rate(curve)
  if (band$axis == "specificity") list(x = along, y = across) else list(x = across, y = along)
}

#' Draw the interval that a curve holds, if it is to have this form
#' @inheritParams draw_frame
#' @param form (`character(1)`) `"shape"` or `"bars"`.
#' @noRd
draw_interval <- function(curve, settings, form) {
  interval <- curve[["ci"]]
  wanted <- as_choice(settings$ci.type, c("bars", "shape", "no"), "ci.type")
  if (wanted == "shape" && inherits(interval, "ci.thresholds")) {
    wanted <- "bars"
  }
  drawable <- inherits(interval, c("ci.se", "ci.sp", "ci.thresholds"))
  if (as_flag(settings$ci, "ci") && wanted == form && drawable) {
    own <- if (!inherits(interval, "ci.thresholds")) list(type = form, no.roc = TRUE)
    draw(plot, c(list(interval), own, if (!is.null(settings$ci.col)) list(col = settings$ci.col)))
  }
}

#' Mark and label points
#' @param marks (any) The points, as `x` of `coords()`.
#' @inheritParams draw_frame
#' @noRd
draw_marks <- function(curve, marks, settings, style) {
  rule <- best_rule(
    settings$print.thres.best.method, settings$print.thres.best.weights, band_of(curve)
  )
  points <- find_points(curve, marks, "threshold", rule, "print.thres")
  if (length(points$specificity) == 0L) {
    return(invisible())
  }
  at <- list(x = points$specificity, y = points$sensitivity)
  draw(
    graphics::points.default,
    c(at, settings_under(settings, "print.thres", c("pch", "cex", "col"))), style
  )
  labels <- fill_pattern(
    settings$print.thres.pattern, list(points$threshold %||% NA, at$x, at$y), "print.thres.pattern"
  )
  look <- settings_under(settings, "print.thres", c("adj", "col"))
  draw(
    graphics::text.default,
    c(at, look, list(labels = labels, cex = settings$print.thres.pattern.cex)), style
  )
}

#' The text of a curve's area, and of its interval if it has one
#' @inheritParams draw_frame
#' @param pattern (`character(1)` or `NULL`) A format.
#' @param with_interval (`logical(1)`) Whether to show the interval.
#' @noRd
area_label <- function(curve, pattern = NULL, with_interval = TRUE) {
  interval <- curve[["ci"]]
  shown <- with_interval && inherits(interval, "ci.auc") &&
    identical(part_of(attr(interval, "auc")), part_of(curve$auc))
  number <- if (curve$percent) "%.1f%%" else "%.3f"
  pattern <- pattern %||% paste0(
    if (has.partial.auc.auc(curve$auc)) "Partial ", "AUC: ", number,
    if (shown) paste0(" (", number, "\u2013", number, ")")
  )
  fill_pattern(pattern, as.list(c(curve$auc, if (shown) interval[c(1L, 3L)])), "print.auc.pattern")
}

#' Fill in a user's format, which need not use every value
#' @param pattern (any) The format.
#' @param values (`list`) The values.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
fill_pattern <- function(pattern, values, arg) {
  tryCatch(
    suppressWarnings(do.call(sprintf, c(list(pattern), unname(values)))),
    error = function(error) {
      abort_argument(
        arg, paste("a `sprintf()` format of at most", count_of(length(values), "number")), pattern
      )
    }
  )
}
