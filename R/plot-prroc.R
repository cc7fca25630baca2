#' Plot a PRROC curve
#'
#' `plot()` draws a curve from [pr.curve()] or [roc.curve()], coloured by score,
#' with base graphics. `ggprroc()` does so with ggplot2.
#'
#' @param x (`PRROC`) An object made with `curve = TRUE`. `ggprroc()` also takes a list of them,
#'   or of curves, and draws it as [autoplot()][autoplot.roc] does.
#' @param xlim,ylim,xlab,ylab,main,lwd (various) As for [plot.default()].
#' @param auc.main (`logical(1)`) Whether the title shows the area.
#' @param auc.type (`character(1)`) Which precision-recall area it shows.
#' @param legend (`numeric(1)` or `logical(1)`) The side, from 1 to 4, for the colour scale.
#' @param color (`logical(1)` or colour) `TRUE` to colour by score, `FALSE` for
#'   black, or one colour.
#' @param add (`logical(1)`) Whether to draw on the current plot.
#' @param scale.color (`character`) The colours, from the lowest score to the highest.
#' @param max.plot,min.plot,rand.plot (`logical(1)`) Whether to draw the bounds and
#'   the random baseline, where `x` has them.
#' @param fill.area (`logical(1)`) Whether to shade between the bounds.
#' @param maxminrand.col,fill.color (colour) The colours of those lines and of the shade.
#' @param ... (any) Graphical parameters.
#' @return `plot()` returns `x`, invisibly. `ggprroc()` returns a ggplot.
#' @examples
#' r <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
#' pr <- pr.curve(r, curve = TRUE, max.compute = TRUE, min.compute = TRUE, rand.compute = TRUE)
#' plot(pr, max.plot = TRUE, min.plot = TRUE, rand.plot = TRUE)
#' if (requireNamespace("ggplot2", quietly = TRUE)) ggprroc(pr, rand.plot = TRUE)
#' @exportS3Method NULL
plot.PRROC <- function(x, xlim = c(0, 1), ylim = c(0, 1), auc.main = TRUE,
                       auc.type = c("integral", "davis.goadrich"),
                       legend = if (isTRUE(color)) 4 else NA, xlab = NULL, ylab = NULL,
                       main = NULL, color = TRUE, lwd = 3, add = FALSE,
                       scale.color = grDevices::hsv(seq(0, 0.8, length.out = 100)),
                       max.plot = FALSE, min.plot = FALSE, rand.plot = FALSE,
                       fill.area = isTRUE(max.plot) && isTRUE(min.plot),
                       maxminrand.col = grDevices::grey(0.5),
                       fill.color = grDevices::grey(0.95), ...) {
  titles <- prroc_titles(x, auc.main, auc.type, main, xlab, ylab)
  bounds <- prroc_bounds(x, max.plot, min.plot, rand.plot, fill.area)
  if (!is.atomic(scale.color) || length(scale.color) == 0L) {
    abort_argument("scale.color", "some colours", scale.color)
  }
  line <- prroc_line(x)
  scores <- score_range(line$score)
  if (!as_flag(add)) {
    side <- if (isTRUE(color)) legend_side(legend)
    old <- par(mar = par("mar") + c(3, 4, 4, 3) * (1:4 %in% side))
    on.exit(par(old))
    frame <- list(NA, NA, xlim = xlim, ylim = ylim, xlab = titles$x, ylab = titles$y)
    draw(graphics::plot.default, c(frame, list(...)))
    draw(
      graphics::title, list(titles$title, line = if (isTRUE(side == 3)) 1 else NA),
      graphics_dots(list(...))
    )
    if (!is.null(side)) draw_color_scale(side, scores, scale.color, old$mar[side])
  }
  if (!is.null(bounds$fill)) {
    draw(graphics::polygon, list(bounds$fill, col = fill.color, border = NA))
  }
  for (bound in bounds$lines) {
    draw(graphics::lines.default, list(bound$points, lty = bound$lty, col = maxminrand.col))
  }
  style <- graphics_dots(list(...), "lty")
  if (isTRUE(color)) {
    draw_colored_line(line, scores, scale.color, c(list(lwd = lwd), style))
  } else {
    draw(
      graphics::lines.default,
      c(line[1:2], list(lwd = lwd, col = if (isFALSE(color)) 1 else color)), style
    )
  }
  invisible(x)
}

prroc_titles <- function(x, auc.main, auc.type, main, xlab, ylab) {
  if (missing(x) || !inherits(x, "PRROC")) {
    abort_argument("x", "made by `pr.curve()` or `roc.curve()`", if (!missing(x)) x)
  }
  areas <- prroc_areas(x)
  if (is.null(x$curve)) {
    abort(
      "argument", "`x` has no points to draw. Use `curve = TRUE` in `pr.curve()` or `roc.curve()`."
    )
  }
  title <- main %||% paste(x$type, "curve")
  if (as_flag(auc.main)) {
    last <- as_choice(auc.type, c("integral", "davis.goadrich")) == "davis.goadrich"
    title <- paste0(
      if (is.atomic(title)) title else short_deparse(title), "\nAUC = ",
      format(areas[if (last) length(areas) else 1L])
    )
  }
  axes <- if (x$type == "PR") c("Recall", "Precision") else c("FPR", "Sensitivity")
  list(title = title, y = ylab %||% axes[2L], x = xlab %||% axes[1L])
}

# The points of a curve that are worth drawing.
prroc_line <- function(x) {
  rows <- if (nrow(x$curve) > most_drawn_points) {
    visible_rows(x$curve, NULL, 1 / plot_resolution)
  } else {
    !is.na(x$curve[, 1L])
  }
  list(x = x$curve[rows, 1L], y = x$curve[rows, 2L], score = x$curve[rows, 3L])
}

# The `lines` of the bounds to draw, and the outline to `fill` between them.
prroc_bounds <- function(x, max.plot, min.plot, rand.plot, fill.area) {
  shown <- c(max = as_flag(max.plot), min = as_flag(min.plot), rand = as_flag(rand.plot))
  styles <- c(max = "dashed", min = "dotted", rand = "dotdash")
  held <- Filter(function(bound) !is.null(x[[bound]]$curve), stats::setNames(nm = names(styles)))
  points <- lapply(held, function(bound) new_frame(prroc_line(x[[bound]])[1:2]))
  wanted <- intersect(names(which(shown)), held)
  list(
    lines = lapply(wanted, function(bound) list(points = points[[bound]], lty = styles[[bound]])),
    fill = if (as_flag(fill.area) && all(c("max", "min") %in% held)) {
      rbind(points$min, points$max[rev(seq_len(nrow(points$max))), ])
    }
  )
}

legend_side <- function(legend) {
  if (isTRUE(legend)) 4 else if (!isFALSE(legend) && !identical(legend, NA)) as_whole(legend, 1, 4)
}

draw_colored_line <- function(line, scores, colors, style) {
  starts <- seq_len(length(line$x) - 1L)
  along <- pmin(pmax((line$score[starts] - scores[1L]) / diff(scores), 0), 1)
  segments <- list(
    line$x[starts], line$y[starts], line$x[starts + 1L], line$y[starts + 1L],
    col = colors[round(1 + along * (length(colors) - 1L))]
  )
  draw(graphics::segments, segments, style)
}

# The scale lies in a margin, of which the axis and titles have `taken` some lines. That leaves
# the plot open to further lines and panels.
draw_color_scale <- function(side, scores, colors, taken) {
  upright <- side %% 2 == 0
  convert <- list(graphics::grconvertX, graphics::grconvertY)[if (upright) 2:1 else 1:2]
  along <- function(share) convert[[1L]](share, "npc")
  edge <- convert[[2L]](as.numeric(side > 2), "npc", "inches")
  line <- c(taken - 0.6, taken + 0.4, taken + 0.4, 1)[side]
  across <- convert[[2L]](edge + sign(side - 2.5) * (line + 0:1) * par("csi"), "inches")
  cuts <- along(seq(0, 1, length.out = length(colors) + 1L))
  ends <- list(
    cuts[-length(cuts)], across[1L], cuts[-1L], across[2L]
  )[if (upright) c(2, 1, 4, 3) else 1:4]
  draw(graphics::rect, c(ends, list(col = colors, border = colors, xpd = NA)))
  ticks <- pretty(scores)
  ticks <- ticks[ticks >= scores[1L] & ticks <= scores[2L]]
  graphics::axis(
    side, along((ticks - scores[1L]) / diff(scores)), ticks, line = line + 1, lwd = 0, lwd.ticks = 1
  )
}
