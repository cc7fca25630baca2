#' Plot ROC curves with ggplot2
#'
#' `ggroc()` starts a ggplot of one curve or several. `geom_polygon_auc()` is a layer
#' that shades a curve's area, whole or partial.
#'
#' @param data (`roc`, `smooth.roc` or `list`) A curve; a list of curves, named for the
#'   legend; or the result of [multiclass.roc()] or [roc_average()]. For
#'   `geom_polygon_auc()`, a curve or its area.
#' @param aes (`character`) The aesthetics that tell the curves apart: any of `"colour"`,
#'   `"alpha"`, `"linetype"`, `"linewidth"` (or `"size"`) and `"group"`.
#' @param legacy.axes (`logical(1)`) Whether the x axis is 1 - specificity. A shaded area follows
#'   the axis of the `ggroc()` that it is added to.
#' @param ... (any) For [ggplot2::geom_line()] or [ggplot2::geom_polygon()].
#' @param ci (`logical(1)`) Whether to draw a pointwise bootstrap band, from [ci.se()],
#'   in each curve's colour. Call `set.seed()` first for the same picture each time.
#' @param print.auc (`logical(1)`) Whether the legend gives each area and its interval.
#' @param conf.level (`numeric(1)`) The level of the bands and intervals.
#' @return A ggplot, or a layer.
#' @examplesIf requireNamespace("ggplot2", quietly = TRUE)
#' curves <- roc(outcome ~ s100b + ndka, aSAH, quiet = TRUE)
#' ggroc(curves$s100b) + geom_polygon_auc(curves$s100b, alpha = 0.2)
#' set.seed(1)
#' ggroc(curves, ci = TRUE, print.auc = TRUE, legacy.axes = TRUE)
#' @export
ggroc <- function(data, ...) {
  need_package("ggplot2", "`ggroc()`")
  UseMethod("ggroc")
}

#' @rdname ggroc
#' @export
ggroc.roc <- function(data, legacy.axes = FALSE, ..., ci = FALSE, print.auc = FALSE,
                      conf.level = 0.95) {
  curve <- read_curve(data)
  colour <- c(list(...)[c("colour", "color", "col")], "black")
  colour <- colour[lengths(colour) > 0L][[1L]]
  if (as_flag(print.auc)) {
    # A legend needs the colour to come from a scale.
    style <- list(...)
    style[c("colour", "color", "col")] <- NULL
    settings <- list(legacy.axes = legacy.axes, ci = ci, print.auc = TRUE, conf.level = conf.level)
    name <- variable_names(curve)$predictor %||% "ROC"
    named <- stats::setNames(list(curve), name)
    scale <- ggplot2::scale_colour_manual(values = colour, aesthetics = c("colour", "fill"))
    return(do.call(ggroc.list, c(list(named), settings, style)) + scale)
  }
  x <- x_column(legacy.axes)
  start_ggroc(line_frame(curve), x) +
    list(if (as_flag(ci)) ribbon_layer(interval_frame(curve, conf.level), x, fill = colour)) +
    ggplot2::geom_line(columns_aes(x = x, y = "sensitivity"), ...) +
    x_scale(x, curve)
}

#' @export
ggroc.smooth.roc <- ggroc.roc

#' @export
ggroc.default <- ggroc.roc

#' @rdname ggroc
#' @export
ggroc.list <- function(data, aes = c("colour", "alpha", "linetype", "linewidth", "size", "group"),
                       legacy.axes = FALSE, ..., ci = FALSE, print.auc = FALSE, conf.level = 0.95) {
  curves <- read_curves(data, "data")
  aes <- read_aesthetics(if (!missing(aes)) aes else "colour")
  if (as_flag(print.auc)) {
    names(curves) <- paste0(names(curves), ", ", vapply(curves, legend_area, "", conf.level))
  }
  x <- x_column(legacy.axes)
  mapping <- columns_aes(x = x, y = "sensitivity", stats::setNames(rep("name", length(aes)), aes))
  bands <- if (as_flag(ci)) stack_frames(lapply(curves, interval_frame, conf.level))
  groups <- c(group = "name", fill = if ("colour" %in% aes) "name")
  start_ggroc(stack_frames(lapply(curves, line_frame)), x, mapping) +
    list(if (!is.null(bands)) ribbon_layer(bands, x, groups)) +
    ggplot2::geom_line(...) +
    x_scale(x, curves[[1L]]) +
    list(
      if ("alpha" %in% aes) ggplot2::scale_alpha_ordinal(),
      if ("linewidth" %in% aes) ggplot2::scale_linewidth_ordinal(),
      if (as_flag(print.auc)) ggplot2::theme(legend.title = ggplot2::element_blank())
    )
}

read_aesthetics <- function(aes) {
  choices <- c("colour", "alpha", "linetype", "linewidth", "size", "group")
  aes <- as_choices(
    if (is.character(aes)) replace(aes, aes %in% "color", "colour") else aes, choices, "aes"
  )
  union(sub("size", "linewidth", aes), "group")
}

#' @export
ggroc.multiclass.roc <- function(data, ...) {
  ggroc.list(multiclass_curves(data), ...)
}

#' @export
ggroc.mv.multiclass.roc <- ggroc.multiclass.roc

#' @rdname roc_average
#' @export
ggroc.roc_average <- function(data, legacy.axes = FALSE, col = "#2563EB", ...) {
  average <- read_average(data)
  band <- ribbon_layer(gg_frame(average$points, average), x_column(legacy.axes), fill = col)
  ggroc.roc(average_curve(average), legacy.axes, colour = col, ...) + band
}

#' @rdname ggroc
#' @export
geom_polygon_auc <- function(data, ...) {
  need_package("ggplot2", "`geom_polygon_auc()`")
  UseMethod("geom_polygon_auc")
}

#' @rdname ggroc
#' @export
geom_polygon_auc.auc <- function(data, legacy.axes = FALSE, ...) {
  x <- x_column(legacy.axes)
  area_layer(read_curve(data), x, ...)
}

#' @export
geom_polygon_auc.roc <- function(data, ...) {
  geom_polygon_auc.auc(data, ...)
}

#' @export
geom_polygon_auc.smooth.roc <- geom_polygon_auc.roc

#' @export
geom_polygon_auc.default <- geom_polygon_auc.roc
