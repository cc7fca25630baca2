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
#'   `TRUE` for the best, or as `x` of [coords()].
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
#' @rawNamespace S3method(plot, roc)
plot.roc <- function(x, ...) {
  if (missing(x)) {
    abort_missing("x")
  }
  check_call(...names(), "plot.roc.roc", x, also = graphics_arguments)
  UseMethod("plot.roc")
}

#' @rdname plot.roc
#' @method plot.roc roc
#' @export
plot.roc.roc <- function(
    x, add = FALSE, reuse.auc = NULL, axes = TRUE, legacy.axes = FALSE,
    xlim = if (x$percent) c(100, 0) else c(1, 0), ylim = if (x$percent) c(0, 100) else c(0, 1),
    xlab = NULL, ylab = NULL, asp = 1, mar = c(4, 4, 2, 2) + 0.1, mgp = c(2.5, 1, 0),
    col = par("col"), lty = par("lty"), lwd = 2, type = "l",
    identity = !add, identity.col = "darkgrey", identity.lty = 1, identity.lwd = 1,
    print.thres = FALSE, print.thres.pch = 20, print.thres.adj = c(-0.05, 1.25),
    print.thres.col = "black",
    print.thres.pattern = if (x$percent) "%.1f (%.1f%%, %.1f%%)" else "%.3f (%.3f, %.3f)",
    print.thres.cex = par("cex"), print.thres.pattern.cex = print.thres.cex,
    print.thres.best.method = NULL, print.thres.best.weights = c(1, 0.5),
    print.auc = FALSE, print.auc.pattern = NULL,
    print.auc.x = if (x$percent) 50 else 0.5, print.auc.y = if (x$percent) 50 else 0.5,
    print.auc.adj = c(0, 1), print.auc.col = col, print.auc.cex = par("cex"),
    grid = FALSE, grid.v = NULL, grid.h = NULL, grid.lty = 3, grid.lwd = 1, grid.col = "#DDDDDD",
    auc.polygon = FALSE, auc.polygon.col = "gainsboro", auc.polygon.lty = par("lty"),
    auc.polygon.density = NULL, auc.polygon.angle = 45, auc.polygon.border = NULL,
    max.auc.polygon = FALSE, max.auc.polygon.col = "#EEEEEE", max.auc.polygon.lty = par("lty"),
    max.auc.polygon.density = NULL, max.auc.polygon.angle = 45, max.auc.polygon.border = NULL,
    ci = !is.null(x[["ci"]]), ci.type = c("bars", "shape", "no"), ci.col = NULL, ...) {
  x <- as_curve(x)
  if (as_flag(print.auc) || as_flag(auc.polygon) || as_flag(max.auc.polygon)) {
    x <- with_area(x, reuse.auc, list(...))
  }
  settings <- environment()
  style <- graphics_dots(list(...))
  if (!as_flag(add)) {
    old <- draw(par, list(mar = mar, mgp = mgp))
    on.exit(par(old))
    draw_frame(x, settings, style)
  }
  draw_background(x, settings, style)
  draw_line(x, c(list(type = type, lwd = lwd, col = col, lty = lty), style))
  draw_foreground(x, settings, style)
  invisible(x)
}

#' @method plot.roc smooth.roc
#' @export
plot.roc.smooth.roc <- function(x, ...) {
  plot.roc.roc(x, ...)
}

#' @export
plot.smooth.roc <- function(x, ...) {
  plot.roc(x, ...)
}

#' @rdname plot.roc
#' @method plot.roc formula
#' @export
plot.roc.formula <- function(x, data, subset, na.action, ...) {
  curve <- eval(as_formula_call(match.call()), parent.frame())
  draw_curve(relabel(curve, call = match.call()), dots_beside_rows(...))
}

#' @rdname plot.roc
#' @method plot.roc default
#' @export
plot.roc.default <- function(x, predictor, ...) {
  draw_curve(relabel(roc.default(x, predictor, ...), call = match.call()), list(...))
}

#' @rdname plot.roc
#' @export lines.roc
#' @rawNamespace S3method(lines, roc)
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
  draw_line(as_curve(x), c(list(lwd = lwd), graphics_dots(list(...), c("col", "lty", "type"))))
  invisible(x)
}

#' @method lines.roc smooth.roc
#' @export
lines.roc.smooth.roc <- function(x, ...) {
  lines.roc.roc(x, ...)
}

#' @export
lines.smooth.roc <- function(x, ...) {
  lines.roc(x, ...)
}

#' @rdname plot.roc
#' @method lines.roc formula
#' @export
lines.roc.formula <- function(x, data, subset, na.action, ...) {
  curve <- eval(as_formula_call(match.call()), parent.frame())
  draw_curve(relabel(curve, call = match.call()), dots_beside_rows(...), lines.roc.roc)
}

#' @rdname plot.roc
#' @method lines.roc default
#' @export
lines.roc.default <- function(x, predictor, ...) {
  draw_curve(relabel(roc.default(x, predictor, ...), call = match.call()), list(...), lines.roc.roc)
}

#' Turn the call of a drawing method for formulas into one that builds the curve
#' @param call (`call`) The call.
#' @noRd
as_formula_call <- function(call) {
  names(call)[names(call) == "x"] <- "formula"
  call[[1L]] <- formula_curve
  call
}

#' Draw a curve with those of a call's arguments that concern drawing
#' @param curve (`roc`, `smooth.roc` or `NA`) The curve.
#' @param dots (`list`) The arguments.
#' @param method (`function`) The method that draws.
#' @noRd
draw_curve <- function(curve, dots, method = plot.roc.roc) {
  if (is.list(curve)) {
    # `auc` and `smooth` are for `roc()`, though they abbreviate other names.
    dots <- dots[!names(dots) %in% names(formals(roc.default))]
    dots <- c(dots_for(plot.roc.roc, dots), graphics_dots(dots))
    do.call(method, c(list(curve), dots), quote = TRUE)
  }
  invisible(curve)
}

#' The graphical parameters among some arguments
#' @inheritParams draw_curve
#' @param also (`character`) Further names to keep.
#' @noRd
graphics_dots <- function(dots, also = NULL) {
  if (length(dots) > 0L) dots[names(dots) %in% c(graphics_arguments, also)] else dots
}
