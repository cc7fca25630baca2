#' @rdname plot.roc
#' @method plot.roc roc
#' @export
plot.roc.roc <- function(
    x, add = FALSE, reuse.auc = NULL, axes = TRUE, legacy.axes = FALSE,
    xlim = if (scale_of(x) == 100) c(100, 0) else c(1, 0),
    ylim = if (scale_of(x) == 100) c(0, 100) else c(0, 1),
    xlab = NULL, ylab = NULL, asp = 1, mar = c(4, 4, 2, 2) + 0.1, mgp = c(2.5, 1, 0),
    col = par("col"), lty = par("lty"), lwd = 2, type = "l",
    identity = !add, identity.col = "darkgrey", identity.lty = 1, identity.lwd = 1,
    print.thres = FALSE, print.thres.pch = 20, print.thres.adj = c(-0.05, 1.25),
    print.thres.col = "black",
    print.thres.pattern = if (scale_of(x) == 100) "%.1f (%.1f%%, %.1f%%)" else "%.3f (%.3f, %.3f)",
    print.thres.cex = par("cex"), print.thres.pattern.cex = print.thres.cex,
    print.thres.best.method = NULL, print.thres.best.weights = c(1, 0.5),
    print.auc = FALSE, print.auc.pattern = NULL,
    print.auc.x = if (scale_of(x) == 100) 50 else 0.5,
    print.auc.y = if (scale_of(x) == 100) 50 else 0.5,
    print.auc.adj = c(0, 1), print.auc.col = col, print.auc.cex = par("cex"),
    grid = FALSE, grid.v = NULL, grid.h = NULL, grid.lty = 3, grid.lwd = 1, grid.col = "#DDDDDD",
    auc.polygon = FALSE, auc.polygon.col = "gainsboro", auc.polygon.lty = par("lty"),
    auc.polygon.density = NULL, auc.polygon.angle = 45, auc.polygon.border = NULL,
    max.auc.polygon = FALSE, max.auc.polygon.col = "#EEEEEE", max.auc.polygon.lty = par("lty"),
    max.auc.polygon.density = NULL, max.auc.polygon.angle = 45, max.auc.polygon.border = NULL,
    ci = !is.null(x[["ci"]]), ci.type = c("bars", "shape", "no"), ci.col = NULL, ...) {
  curve <- read_curve(x)
  if (as_flag(print.auc) || as_flag(auc.polygon) || as_flag(max.auc.polygon)) {
    curve <- with_area(curve, reuse.auc, list(...))
  }
  x <- roc_object(curve)
  settings <- environment()
  style <- graphics_dots(list(...))
  if (!as_flag(add)) {
    old <- draw(par, list(mar = mar, mgp = mgp))
    on.exit(par(old))
    draw_frame(curve, settings, style)
  }
  draw_background(curve, settings, style)
  draw_line(curve, c(list(type = type, lwd = lwd, col = col, lty = lty), style))
  draw_foreground(curve, settings, style)
  invisible(x)
}

#' @rdname roc_average
#' @export
plot.roc_average <- function(x, col = "#2563EB", ...) {
  average <- read_average(x)
  points <- average$points
  plot.roc.roc(average_curve(average), col = col, ...)
  edges <- list(c(points$specificity, rev(points$specificity)), c(points$low, rev(points$high)))
  graphics::polygon(edges[[1L]], edges[[2L]], col = grDevices::adjustcolor(col, 0.2), border = NA)
  invisible(x)
}
