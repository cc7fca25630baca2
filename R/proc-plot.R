#' Plot a ROC curve
#'
#' `plot()` draws a curve with specificity falling along the x axis, and
#' `lines()` adds one to a plot. `plot.roc()` and `lines.roc()` also take the
#' data for a curve. Points closer together than any device could show are left
#' out of the line, so a curve of millions draws at once.
#'
#' @param x (`roc`, `smooth.roc`, `formula` or vector) A curve, a formula, or the labels.
#' @param predictor,data,subset,na.action (various) The rest of the data, as for [roc()].
#' @param add (`logical(1)`) Whether to draw on the current plot.
#' @param reuse.auc (`logical(1)` or `NULL`) As for [ci.auc()].
#' @param axes (`logical(1)`) Whether to draw the axes and the box.
#' @param legacy.axes (`logical(1)`) Whether to label the x axis as 1 - specificity.
#' @param xlim,ylim,xlab,ylab,asp,mar,mgp,col,lty,lwd,type (various) As for
#'   [plot.default()] and [par()].
#' @param identity (`logical(1)`) Whether to draw the diagonal.
#' @param identity.col,identity.lty,identity.lwd (various) Its style.
#' @param print.thres (`logical(1)`, `character(1)` or `numeric`) Points to mark:
#'   `TRUE` for the best, as `x` of [coords()], or a data frame of its thresholds.
#' @param print.thres.pch,print.thres.adj,print.thres.col,print.thres.cex,print.thres.pattern.cex
#'   (various) The style of the marks and their labels.
#' @param print.thres.pattern (`character(1)`) A [sprintf()] format of the
#'   threshold, specificity and sensitivity.
#' @param print.thres.best.method,print.thres.best.weights (various) As for [coords()].
#' @param print.auc (`logical(1)`) Whether to write the area, and its interval if there is one.
#' @param print.auc.pattern (`character(1)`) A [sprintf()] format of the area and its bounds.
#' @param print.auc.x,print.auc.y,print.auc.adj,print.auc.col,print.auc.cex (various)
#'   The text's place and style.
#' @param grid (`logical` or `numeric`) Whether to draw a grid, or its spacing. Two
#'   values are for the vertical lines and the horizontal ones.
#' @param grid.v,grid.h (`numeric`) Where the grid's lines go.
#' @param grid.lty,grid.lwd,grid.col (various) Their style, one value or two.
#' @param auc.polygon,max.auc.polygon (`logical(1)`) Whether to shade the area, and
#'   the largest that it could be.
#' @param auc.polygon.col,auc.polygon.lty,auc.polygon.density,auc.polygon.angle,auc.polygon.border
#'   (various) As for [polygon()].
#' @param max.auc.polygon.col,max.auc.polygon.lty,max.auc.polygon.density (various) Likewise.
#' @param max.auc.polygon.angle,max.auc.polygon.border (various) Likewise.
#' @param ci (`logical(1)`) Whether to draw the curve's interval.
#' @param ci.type,ci.col (`character(1)`) Its form and colour, as for [plot.ci].
#' @param ... (any) Graphical parameters, arguments of [auc()], and those of
#'   [roc()] when data are given.
#' @return The curve, invisibly.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' plot(r, print.thres = TRUE, print.auc = TRUE, auc.polygon = TRUE)
#'
#' plot.roc(outcome ~ s100b, aSAH, legacy.axes = TRUE, grid = TRUE, quiet = TRUE)
#' lines.roc(outcome ~ ndka, aSAH, col = "#2563EB", quiet = TRUE)
#' @export plot.roc
plot.roc <- function(x, ...) {
  if (missing(x)) {
    abort_missing("x")
  }
  check_call(...names(), "plot.roc.roc", x, also = graphics_arguments)
  UseMethod("plot.roc")
}

#' @method plot.roc smooth.roc
#' @export
plot.roc.smooth.roc <- function(x, ...) {
  plot.roc.roc(x, ...)
}

#' @exportS3Method NULL
plot.smooth.roc <- function(x, ...) {
  plot.roc(x, ...)
}

#' @rdname plot.roc
#' @export lines.roc
lines.roc <- function(x, ...) {
  if (missing(x)) {
    abort_missing("x")
  }
  check_call(...names(), "plot.roc.roc", x, also = graphics_arguments)
  UseMethod("lines.roc")
}

#' @rdname plot.roc
#' @method lines.roc roc
#' @export
lines.roc.roc <- function(x, lwd = 2, ...) {
  draw_line(read_curve(x), c(list(lwd = lwd), graphics_dots(list(...), c("col", "lty", "type"))))
  invisible(x)
}

#' @method lines.roc smooth.roc
#' @export
lines.roc.smooth.roc <- function(x, ...) {
  lines.roc.roc(x, ...)
}

#' @exportS3Method NULL
lines.smooth.roc <- function(x, ...) {
  lines.roc(x, ...)
}

# Draws a curve with those of a call's arguments that concern drawing.
draw_curve <- function(curve, dots, method = plot.roc.roc) {
  if (is.list(curve)) {
    # `auc` and `smooth` are for `roc()`, though they abbreviate other names.
    dots <- dots[!names(dots) %in% arguments_of("roc.default")]
    dots <- c(dots_for(plot.roc.roc, dots), graphics_dots(dots))
    do.call(method, c(list(curve), dots), quote = TRUE)
  }
  invisible(curve)
}
