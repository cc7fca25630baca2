# The parts of the ggplots that mirror pROC's.

# Map aesthetics to columns named by strings.
columns_aes <- function(...) {
  do.call(
    ggplot2::aes, lapply(c(...), function(name) call("[[", quote(.data), name)), envir = baseenv()
  )
}

x_column <- function(legacy.axes) {
  if (as_flag(legacy.axes)) "1-specificity" else "specificity"
}

# The plot's data say which column is on the x axis, for the layers that are added later.
start_ggroc <- function(frame, x, mapping = ggplot2::aes()) {
  ggplot2::ggplot(structure(frame, x = x), mapping)
}

x_scale <- function(x, curve) {
  scale <- if (x == "specificity") ggplot2::scale_x_reverse else ggplot2::scale_x_continuous
  limits <- c(0, curve$full)
  list(
    scale(limits = if (x == "specificity") rev(limits) else limits),
    ggplot2::labs(x = x, y = "sensitivity")
  )
}

# Points as a data frame, from the lower left.
gg_frame <- function(points, curve) {
  points <- lapply(points[lengths(points) > 0L], rev)
  new_frame(c(points, list(`1-specificity` = curve$full - points$specificity)))
}

line_frame <- function(curve) {
  points <- points_of(curve)
  line <- c(list(x = points$specificity, y = points$sensitivity), points)
  gg_frame(thin_line(line, curve$full)[names(points)], curve)
}

interval_frame <- function(curve, conf.level) {
  at <- 0:100 / 100 * curve$full
  bounds <- unname(bare(rate_interval(curve, "specificity", at, conf.level, read_plan())))
  gg_frame(list(specificity = at, low = bounds[, 1L], high = bounds[, 3L]), curve)
}

# `groups` names the columns of further aesthetics, and `...` sets fixed ones.
ribbon_layer <- function(frame, x, groups = NULL, ...) {
  mapping <- columns_aes(x = x, ymin = "low", ymax = "high", groups)
  ggplot2::geom_ribbon(mapping, frame, ..., alpha = 0.2, inherit.aes = FALSE, show.legend = FALSE)
}

# Named data frames as one, with a factor `name` that says whose each row is.
stack_frames <- function(frames) {
  owner <- as_factor(rep(seq_along(frames), vapply(frames, nrow, 0L)), names(frames))
  new_frame(c(stack_columns(lapply(frames, as.list)), list(name = owner)))
}

legend_area <- function(curve, conf.level) {
  area_label(with_area_interval(curve, conf.level))
}

# A curve with its area, and the interval that it holds at this level or else a new one.
with_area_interval <- function(curve, conf.level) {
  curve <- with_area(curve)
  is_held <- inherits(curve$interval, "ci.auc") &&
    identical(attr(curve$interval, "conf.level"), conf.level)
  if (!is_held) {
    curve["interval"] <- list(if (!is.null(curve$sizes)) auc_interval(curve, conf.level))
  }
  curve
}

# It takes the x axis of the plot that it is added to, or else `x`.
area_layer <- function(curve, x, ...) {
  outline <- area_outline(curve, curve$full)
  frame <- gg_frame(list(specificity = outline$x, sensitivity = outline$y), curve)
  data <- function(plotted) cbind(frame, x = frame[[attr(plotted, "x", exact = TRUE) %||% x]])
  ggplot2::geom_polygon(columns_aes(x = "x", y = "sensitivity"), data, ..., inherit.aes = FALSE)
}
