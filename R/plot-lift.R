#' Plot a gains chart or a lift chart
#'
#' Both follow the rows from the top score down. The gains chart shows the share of the cases that
#' has been captured, and the lift chart how many times more that is than chance would give.
#'
#' @param x,object (`rocrs_lift`) From [lift_table()], whose `n` sets the number of points.
#' @param type (`character(1)`) `"gains"` or `"lift"`.
#' @param ... (any) For `plot()`, graphical parameters such as `main` and `xlim`.
#' @return `plot()` returns `x`, invisibly, and `autoplot()` a ggplot.
#' @examples
#' deciles <- lift_table(outcome ~ s100b + ndka, aSAH)
#' plot(deciles)
#' plot(deciles, "lift")
#' @export
plot.rocrs_lift <- function(x, type = c("gains", "lift"), ...) {
  draw_figure(lift_figure(x, type), ...)
  invisible(x)
}

#' @rdname plot.rocrs_lift
#' @exportS3Method ggplot2::autoplot rocrs_lift
autoplot.rocrs_lift <- function(object, type = c("gains", "lift"), ...) {
  refuse_dots(...names(), ...length(), autoplot.rocrs_lift)
  gg_figure(lift_figure(object, type))
}

lift_figure <- function(x, type) {
  is_gains <- as_choice(type, c("gains", "lift")) == "gains"
  series <- table_series(read_table(x), c("flagged", if (is_gains) "capture" else "lift"), "group")
  points <- lapply(series$parts, stats::setNames, c("x", "y"))
  if (!all(is.finite(unlist(points)))) {
    abort_damaged()
  }
  new_figure(
    list(
      guide_line(0:1, c(!is_gains, 1)),
      figure_layer("line", if (is_gains) lapply(points, function(part) rbind(0, part)) else points),
      # Many points would only thicken the line.
      if (max(vapply(points, nrow, 0L)) <= 25L) figure_layer("point", points)
    ),
    figure_axis("Share of rows flagged", c(0, 1)),
    figure_axis(
      if (is_gains) "Share of cases captured" else "Lift", c(0, max(unlist(pluck(points, "y")), 1))
    ),
    names(points), series$keys, caption = "Dashed: a random choice of rows."
  )
}
