# The layers of `plot.roc()`. `settings` is its frame, and `style` its graphical parameters.

axis_titles <- function(curve, legacy) {
  unit <- if (curve$full == 100) " (%)"
  list(
    x = paste0(if (legacy) paste(curve$full, "- "), "Specificity", unit),
    y = paste0("Sensitivity", unit)
  )
}

draw_frame <- function(curve, settings, style) {
  legacy <- as_flag(settings$legacy.axes, "legacy.axes")
  titles <- axis_titles(curve, legacy)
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
        own, list(at = ticks, labels = format(if (side == 1L) curve$full - ticks else ticks))
      )
    }
    draw(graphics::axis, own, style[names(style) != "cex"])
  }
}

draw_background <- function(curve, settings, style) {
  full <- curve$full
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

draw_foreground <- function(curve, settings, style) {
  draw_interval(curve, settings, "bars")
  marks <- settings$print.thres
  marks <- if (is_plain_list(marks) || is.data.frame(marks)) {
    unlist(marks, use.names = FALSE)
  } else {
    marks
  }
  if (!isFALSE(marks) && !identical(marks, "no") && !is.null(marks)) {
    draw_marks(curve, if (isTRUE(marks)) "best" else marked_thresholds(marks), settings, style)
  }
  if (as_flag(settings$print.auc, "print.auc")) {
    label <- area_label(curve, settings$print.auc.pattern, as_flag(settings$ci, "ci"))
    place <- settings_under(settings, "print.auc", c("x", "y", "adj", "col", "cex"))
    draw(graphics::text.default, c(place, list(labels = label)), style)
  }
}

# The settings that share a prefix, without it.
settings_under <- function(settings, prefix, names) {
  stats::setNames(mget(paste(prefix, names, sep = "."), settings), names)
}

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

grid_lines <- function(grid, full) {
  if (is.numeric(grid)) {
    seq(0, full, as_number(grid, full / 1000, Inf))
  } else if (!is.null(grid) && as_flag(grid)) {
    seq(0, 1, 0.1) * full
  }
}

area_outline <- function(curve, extent = plot_extent()) {
  band <- curve$part$band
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

# The outline of the largest area that a curve could have.
band_outline <- function(curve) {
  band <- curve$part$band %||% native_band("specificity", 0, 1)
  along <- rep(c(band$low, band$high), each = 2L) * curve$full
  across <- c(0, 1, 1, 0) * curve$full
  if (band$axis == "specificity") list(x = along, y = across) else list(x = across, y = along)
}

# Draw the interval that a curve holds, if it is to have this form.
draw_interval <- function(curve, settings, form) {
  interval <- curve$interval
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

draw_marks <- function(curve, marks, settings, style) {
  rule <- best_rule(
    settings$print.thres.best.method, settings$print.thres.best.weights, curve$part$band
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

# Thresholds may come as `coords()` returns them.
marked_thresholds <- function(marks) {
  if (is.data.frame(marks) && ("threshold" %in% names(marks) || ncol(marks) == 1L)) {
    marks[["threshold"]] %||% marks[[1L]]
  } else {
    marks
  }
}

# The text of a curve's area, and of its interval if it has one.
area_label <- function(curve, pattern = NULL, with_interval = TRUE) {
  interval <- curve$interval
  shown <- with_interval && inherits(interval, "ci.auc") &&
    identical(read_part(attr(interval, "auc"), curve$full), curve$part)
  number <- if (curve$full == 100) "%.1f%%" else "%.3f"
  pattern <- pattern %||% paste0(
    if (!is.null(curve$part)) "Partial ", "AUC: ", number,
    if (shown) paste0(" (", number, "\u2013", number, ")")
  )
  fill_pattern(
    pattern, as.list(c(curve$area * curve$full, if (shown) interval[c(1L, 3L)])),
    "print.auc.pattern"
  )
}

# Fill in a user's format, which need not use every value.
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
