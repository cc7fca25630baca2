#' Add confidence intervals to a plot of a curve
#'
#' Draws the intervals from [ci.se()], [ci.sp()], [ci.thresholds()] or
#' [ci.coords()] on the current plot, as bars or as one shaded band.
#'
#' @param x (`ci`) The intervals. Of those from `ci.coords()`, the first measure is
#'   drawn upwards against the input.
#' @param type (`character(1)`) `"bars"` or `"shape"`. Intervals at thresholds are always bars.
#' @param length (`numeric(1)` or `NULL`) Half the width of a bar's ends. By default 1% of the axis.
#' @param col (colour or `NULL`) By default the foreground for bars, and grey for a band.
#' @param no.roc (`logical(1)`) Whether to leave the curve covered by the band.
#' @param ... (any) For [segments()] or [polygon()].
#' @return `x`, invisibly.
#' @examples
#' r <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
#' set.seed(1)
#' plot(r)
#' plot(ci.se(r, seq(0, 1, 0.04)), type = "shape", col = "#2563EB33")
#' plot(ci.thresholds(r, thresholds = "best"))
#' @name plot.ci
NULL

#' @rdname plot.ci
#' @exportS3Method NULL
plot.ci.se <- function(x, type = c("bars", "shape"), length = NULL, col = NULL, no.roc = FALSE,
                       ...) {
  parts <- interval_parts(x)
  curve <- read_curve(attr(x, "roc") %||% abort_damaged())
  full <- curve$full
  upright <- parts$input == "specificity"
  if (as_choice(type, c("bars", "shape")) == "bars") {
    draw_bars(parts$at, parts$bounds[[1L]], upright, length %||% (full / 100), col, list(...))
    return(invisible(x))
  }
  draw_band(parts$at, parts$bounds[[1L]], upright, col, list(...), corner = full)
  if (!as_flag(no.roc)) {
    draw_line(curve, list(lwd = 2))
  }
  invisible(x)
}

#' @rdname plot.ci
#' @exportS3Method NULL
plot.ci.sp <- plot.ci.se

#' @rdname plot.ci
#' @exportS3Method NULL
plot.ci.thresholds <- function(x, length = NULL, col = NULL, ..., type = "bars") {
  bounds <- interval_parts(x)$bounds
  length <- length %||% (read_curve(attr(x, "roc") %||% abort_damaged())$full / 100)
  draw_bars(bounds$specificity[, 2L], bounds$sensitivity, TRUE, length, col, list(...))
  draw_bars(bounds$sensitivity[, 2L], bounds$specificity, FALSE, length, col, list(...))
  invisible(x)
}

#' @rdname plot.ci
#' @exportS3Method NULL
plot.ci.coords <- function(x, type = c("bars", "shape"), length = NULL, col = NULL, ...) {
  parts <- interval_parts(x)
  if (!is.numeric(parts$at)) {
    abort(
      "unsupported",
      "An interval at `x = \"best\"` has no place on the x axis. Use `ci.thresholds()`."
    )
  }
  if (base::length(parts$bounds) > 1L) {
    warn(
      "plot", "'ci.coords' object contains multiple coordinates, only ", names(parts$bounds)[1L],
      " will be plotted"
    )
  }
  if (as_choice(type, c("bars", "shape")) == "bars") {
    length <- length %||% (diff(range(parts$at)) / base::length(parts$at) / 5)
    draw_bars(parts$at, parts$bounds[[1L]], TRUE, length, col, list(...))
  } else {
    draw_band(parts$at, parts$bounds[[1L]], TRUE, col, list(...))
  }
  invisible(x)
}

# `at` is where each lies across its length, and `upright` whether they run up the y axis.
draw_bars <- function(at, bounds, upright, length, col, style) {
  length <- as_number(length)
  at <- as_numbers(at, arg = "x")
  low <- bounds[, 1L]
  high <- bounds[, 3L]
  ends <- list(
    c(at, at - length, at - length), c(low, low, high), c(at, at + length, at + length),
    c(high, low, high)
  )
  draw(
    graphics::segments,
    c(ends[if (upright) 1:4 else c(2, 1, 4, 3)], list(col = col %||% par("fg"))), style
  )
}

# `corner` is a rate of 100%, to join the band to the curve's ends.
draw_band <- function(at, bounds, upright, col, style, corner = NULL) {
  if (length(at) < 15L) {
    warn("plot", "Low definition shape.")
  }
  rows <- order(at)
  along <- c(0 * corner, at[rows], corner, rev(at[rows]))
  across <- c(corner, bounds[rows, 1L], 0 * corner, rev(bounds[rows, 3L]))
  outline <- if (upright) list(along, across) else list(across, along)
  draw(graphics::polygon, c(outline, list(col = col %||% "gainsboro")), style)
}
