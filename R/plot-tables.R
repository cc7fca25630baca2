# The figures of tables of areas.

#' @rawNamespace S3method(ggplot2::autoplot, c_index, autoplot.auc_table)
#' @exportS3Method ggplot2::autoplot auc_table
autoplot.auc_table <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.auc_table)
  gg_figure(forest_figure(read_table(object)))
}

#' @rawNamespace S3method(plot, c_index, plot.auc_table)
#' @export
plot.auc_table <- function(x, ...) {
  draw_figure(forest_figure(read_table(x)), ...)
  invisible(x)
}

#' @rdname auc_over_time
#' @export
plot.auc_over_time <- function(x, ...) {
  draw_figure(time_figure(read_table(x)), ...)
  invisible(x)
}

#' @rdname auc_over_time
#' @exportS3Method ggplot2::autoplot auc_over_time
autoplot.auc_over_time <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.auc_over_time)
  gg_figure(time_figure(read_table(object)))
}

# A table that was stacked from different kinds no longer says what it estimates.
about_table <- function(x) {
  attr(x, "about", exact = TRUE) %||%
    about_estimate("estimate", "estimate", difference = "statistic" %in% names(x))
}

# The range that shows some `values`, the line of chance and, unless that is zero, the full rate.
estimate_limits <- function(values, about) {
  range(values, about$chance, if (about$chance > 0) about$full, na.rm = TRUE)
}

most_forest_rows <- 30L

# A line for each marker, or for each group if there is one marker. Groups are otherwise the series.
forest_figure <- function(x) {
  about <- about_table(x)
  table_series(x, c(estimate_column(x) %||% "estimate", "conf.low", "conf.high"), "predictor")
  estimates <- x[[estimate_column(x)]]
  rows <- sort(utils::head(order(-abs(estimates - about$chance), na.last = NA), most_forest_rows))
  keys <- lapply(keys_before(x, "predictor"), take_rows, rows)
  markers <- as.character(x$predictor)[rows]
  groups <- if (length(keys) > 0L) group_names(keys) else character(length(rows))
  if (length(keys) > 0L && all_same(markers)) {
    markers <- groups
    groups[] <- ""
    keys <- NULL
  }
  lines <- unique(markers)
  series <- unique(groups)
  offsets <- 0.6 * ((match(groups, series) - 0.5) / length(series) - 0.5)
  y <- length(lines) + 1 - match(markers, lines) - offsets
  points <- new_frame(list(x = estimates[rows], y = y))
  bars <- new_frame(list(x = x$conf.low[rows], y = y, xend = x$conf.high[rows], yend = y))
  heights <- c(0.5, length(lines) + 0.5)
  # Many markers get one line each, in small type, and all the figure's height.
  is_tall <- length(lines) > 8L
  new_figure(
    list(
      guide_line(rep(about$chance, 2L), heights),
      figure_layer("segment", split_in_order(bars, groups)),
      figure_layer("point", split_in_order(points, groups), size = 1.3)
    ),
    figure_axis(
      with_level(about$title, attr(x, "conf.level", exact = TRUE)),
      estimate_limits(c(points$x, bars$x, bars$xend), about)
    ),
    figure_axis(
      NULL, heights, rev(seq_along(lines)), if (is_tall) lines else wrap_lines(lines, 20),
      size = min(8, 170 / length(lines), if (is_tall) 200 / max(nchar(lines)))
    ),
    series, lapply(keys, take_rows, match(series, groups)),
    if (length(keys) > 0L) toString(names(keys)),
    c(
      if (nrow(x) > most_forest_rows) {
        paste0("The ", length(rows), " of ", nrow(x), " that lie furthest from the line.")
      },
      if (about$chance == 0) "Dashed: no difference." else "Dashed: chance."
    ),
    is_square = !is_tall
  )
}

time_figure <- function(x) {
  about <- about_table(x)
  columns <- c("time", "estimate", "conf.low", "conf.high", "band.low", "band.high")
  series <- table_series(x, columns, first = "time")
  edges <- function(low, high) {
    lapply(series$parts, function(part) list(x = part$time, low = part[[low]], high = part[[high]]))
  }
  points <- lapply(series$parts, function(part) list(x = part$time, y = part$estimate))
  spans <- list(edges("band.low", "band.high"), edges("conf.low", "conf.high"))
  is_one_time <- all_same(x$time)
  times <- range(x$time) + is_one_time * c(-1, 1)
  level <- attr(x, "conf.level", exact = TRUE)
  new_figure(
    c(
      list(guide_line(times, rep(about$chance, 2L))),
      if (is_one_time) {
        Map(bar_layer, spans, c(0.6, 2))
      } else {
        c(lapply(spans, band_layer), list(figure_layer("line", points)))
      },
      list(figure_layer("point", points, size = 0.8))
    ),
    figure_axis("Time", times),
    figure_axis(
      paste0(about$title, if (about$full == 100) " (%)"),
      estimate_limits(unlist(as.list(x)[columns[-1L]]), about)
    ),
    names(series$parts), series$keys,
    caption = paste0(
      "Dark: pointwise ", if (is.null(level)) "CI" else interval_title(level),
      "s. Light: simultaneous band."
    )
  )
}
