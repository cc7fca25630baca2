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
#' @param legacy.axes (`logical(1)`) Whether the x axis is 1 - specificity.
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
  curve <- as_curve(data)
  colour <- c(list(...)[c("colour", "color", "col")], "black")
  colour <- colour[lengths(colour) > 0L][[1L]]
  if (as_flag(print.auc)) {
    # A legend needs the colour to come from a scale.
    style <- list(...)
    style[c("colour", "color", "col")] <- NULL
    settings <- list(legacy.axes = legacy.axes, ci = ci, print.auc = TRUE, conf.level = conf.level)
    named <- stats::setNames(list(curve), variable_names(empirical(curve))$predictor %||% "ROC")
    scale <- ggplot2::scale_colour_manual(values = colour, aesthetics = c("colour", "fill"))
    return(do.call(ggroc.list, c(list(named), settings, style)) + scale)
  }
  x <- x_column(legacy.axes)
  ggplot2::ggplot(line_frame(curve)) +
    list(if (as_flag(ci)) band_layer(interval_frame(curve, conf.level), x, fill = colour)) +
    ggplot2::geom_line(columns_aes(x = x, y = "sensitivity"), ...) +
    x_scale(x, full_rate(curve))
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
  ggplot2::ggplot(stack_frames(lapply(curves, line_frame)), mapping) +
    list(
      if (!is.null(bands)) band_layer(
        bands, x, c(group = "name", fill = if ("colour" %in% aes) "name")
      )
    ) +
    ggplot2::geom_line(...) +
    x_scale(x, full_rate(curves[[1L]])) +
    list(
      if ("alpha" %in% aes) ggplot2::scale_alpha_ordinal(),
      if ("linewidth" %in% aes) ggplot2::scale_linewidth_ordinal(),
      if (as_flag(print.auc)) ggplot2::theme(legend.title = ggplot2::element_blank())
    )
}

#' @export
ggroc.multiclass.roc <- function(data, ...) {
  ggroc.list(multiclass_curves(data), ...)
}

#' @export
ggroc.mv.multiclass.roc <- ggroc.multiclass.roc

#' Read a list of curves on one scale, giving each a name of its own
#' @param curves (any) The argument.
#' @param arg (`character(1)`) Its name.
#' @noRd
read_curves <- function(curves, arg) {
  if (missing(curves) || !is.list(curves) || is.object(curves) || length(curves) == 0L) {
    abort_argument(arg, "a list of ROC curves", if (!missing(curves)) curves)
  }
  curves <- lapply(curves, as_curve, paste0(arg, "[[i]]"))
  check_one_scale(curves)
  names <- names(curves) %||% character(length(curves))
  stats::setNames(
    curves,
    make.unique(ifelse(is.na(names) | names == "", as.character(seq_along(curves)), names), " ")
  )
}

#' Read the aesthetics that tell curves apart
#' @param aes (any) The argument.
#' @noRd
read_aesthetics <- function(aes) {
  choices <- c("colour", "alpha", "linetype", "linewidth", "size", "group")
  aes <- as_choices(
    if (is.character(aes)) replace(aes, aes %in% "color", "colour") else aes, choices, "aes"
  )
  union(sub("size", "linewidth", aes), "group")
}

#' Map aesthetics to columns named by strings
#' @param ... (`character`) The column of each aesthetic.
#' @noRd
columns_aes <- function(...) {
  do.call(
    ggplot2::aes, lapply(c(...), function(name) call("[[", quote(.data), name)), envir = baseenv()
  )
}

#' The column on the x axis
#' @param legacy.axes (any) The argument.
#' @noRd
x_column <- function(legacy.axes) {
  if (as_flag(legacy.axes)) "1-specificity" else "specificity"
}

#' The scale of the x axis, and both axes' titles
#' @param x (`character(1)`) From `x_column()`.
#' @param full (`numeric(1)`) A rate of 100%.
#' @noRd
x_scale <- function(x, full) {
  scale <- if (x == "specificity") ggplot2::scale_x_reverse else ggplot2::scale_x_continuous
  list(
    scale(limits = if (x == "specificity") c(full, 0) else c(0, full)),
    ggplot2::labs(x = x, y = "sensitivity")
  )
}

#' Points as a data frame for ggplot2, from the lower left
#' @param points (`list`) Their `specificity` and other columns.
#' @inheritParams x_scale
#' @noRd
gg_frame <- function(points, full) {
  points <- lapply(points[lengths(points) > 0L], rev)
  new_frame(c(points, list(`1-specificity` = full - points$specificity)))
}

#' The points of a curve's line
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @noRd
line_frame <- function(curve) {
  gg_frame(visible_points(curve, points_of(curve)), full_rate(curve))
}

#' Those of a curve's points that are worth drawing
#' @inheritParams line_frame
#' @param points (`list`) The points.
#' @noRd
visible_points <- function(curve, points) {
  line <- c(list(x = points$specificity, y = points$sensitivity), points)
  thin_line(line, full_rate(curve))[names(points)]
}

#' The points of a curve's confidence band
#' @inheritParams line_frame
#' @param conf.level (any) The argument.
#' @noRd
interval_frame <- function(curve, conf.level) {
  at <- 0:100 / 100 * full_rate(curve)
  bounds <- unname(bare(ci.se.roc(curve, at, conf.level)))
  gg_frame(list(specificity = at, low = bounds[, 1L], high = bounds[, 3L]), full_rate(curve))
}

#' The layer of a band
#' @param frame (`data.frame`) Its points, with `low` and `high`.
#' @inheritParams x_scale
#' @param groups (`character` or `NULL`) Further aesthetics' columns.
#' @param ... (any) Fixed aesthetics.
#' @noRd
band_layer <- function(frame, x, groups = NULL, ...) {
  mapping <- columns_aes(x = x, ymin = "low", ymax = "high", groups)
  ggplot2::geom_ribbon(mapping, frame, ..., alpha = 0.2, inherit.aes = FALSE, show.legend = FALSE)
}

#' Stack named data frames, with a factor `name` that says whose each row is
#' @param frames (`list`) The frames.
#' @noRd
stack_frames <- function(frames) {
  columns <- unique(unlist(lapply(frames, names)))
  column <- function(name) {
    unlist(
      lapply(frames, function(frame) frame[[name]] %||% rep(NA, nrow(frame))), use.names = FALSE
    )
  }
  owner <- as_factor(rep(seq_along(frames), vapply(frames, nrow, 0L)), names(frames))
  new_frame(c(lapply(stats::setNames(nm = columns), column), list(name = owner)))
}

#' A curve's area and interval, for a legend
#' @inheritParams interval_frame
#' @noRd
legend_area <- function(curve, conf.level) {
  curve <- with_area(curve, NULL, NULL)
  held <- inherits(curve[["ci"]], "ci.auc") && identical(attr(curve$ci, "conf.level"), conf.level)
  if (!held && !is.null(empirical(curve))) {
    curve$ci <- ci.auc.roc(curve, conf.level)
  }
  area_label(curve)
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
  curve <- as_curve(data)
  outline <- area_outline(curve, full_rate(curve))
  frame <- gg_frame(list(specificity = outline$x, sensitivity = outline$y), full_rate(curve))
  ggplot2::geom_polygon(
    columns_aes(x = x_column(legacy.axes), y = "sensitivity"), frame, ..., inherit.aes = FALSE
  )
}

#' @export
geom_polygon_auc.roc <- function(data, ...) {
  geom_polygon_auc.auc(data, ...)
}

#' @export
geom_polygon_auc.smooth.roc <- geom_polygon_auc.roc

#' @export
geom_polygon_auc.default <- geom_polygon_auc.roc
