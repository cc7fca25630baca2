#' Average ROC curves
#'
#' Averages the sensitivities of several curves, such as those of cross-validation
#' folds, at evenly spaced specificities (Fawcett's vertical averaging).
#'
#' The spread is one standard deviation between the curves. It is not a confidence
#' interval: folds share their training data, so they are not independent.
#'
#' @param curves (`list`) Two or more curves on one scale.
#' @param n (`numeric(1)`) The number of specificities.
#' @param x,data (`roc_average`) The result.
#' @param col (colour) Of the line and the band.
#' @param legacy.axes (`logical(1)`) Whether the x axis is 1 - specificity.
#' @param digits (`numeric(1)`) Significant digits.
#' @param ... (any) For [plot.roc()] or [ggplot2::geom_line()].
#' @return A list of class `"roc_average"`: the `specificities`, the mean
#'   `sensitivities` and their `sd`; each curve's whole area in `aucs`; and `percent`.
#'   It has methods for `print()`, `plot()`, [ggroc()] and `as.data.frame()`.
#' @references Fawcett T (2006). An introduction to ROC analysis. *Pattern Recognition
#'   Letters* 27, 861-874.
#' @examples
#' folds <- split(aSAH, rep_len(1:4, nrow(aSAH)))
#' curves <- lapply(folds, roc, outcome, s100b, direction = "<", quiet = TRUE)
#' average <- roc_average(curves)
#' average
#' plot(average)
#' @export
roc_average <- function(curves, n = 101) {
  curves <- read_curves(curves, "curves")
  if (length(curves) < 2L) {
    abort_argument("curves", "a list of two or more curves", curves)
  }
  if (!all_same(lapply(curves, `[[`, "direction"))) {
    warn(
      "direction",
      "The curves' directions differ. ",
      "If each fold chose its own, the average is too good: fix `direction`."
    )
  }
  n <- as_whole(n, 2, 1e6)
  at <- list(axis = "specificity", rates = (seq_len(n) - 1) / (n - 1))
  heights <- vapply(curves, function(curve) points_at_rates(curve, at)$sensitivity, numeric(n))
  means <- rowMeans(heights)
  result <- list(
    specificities = at$rates * full_rate(curves[[1L]]), sensitivities = means,
    sd = sqrt(rowSums((heights - means)^2) / (length(curves) - 1L)),
    aucs = vapply(curves, function(curve) area_of(curve, NULL)[[1L]], 0),
    percent = curves[[1L]]$percent
  )
  structure(result, class = "roc_average")
}

#' The points of an average, with the `low` and `high` edges of its spread
#' @param x (`roc_average`) The average.
#' @noRd
average_points <- function(x) {
  sound <- is.list(x) && has_points(x) && is.numeric(x[["aucs"]]) && is.vector(x[["sd"]], "numeric")
  if (!sound || length(x$sd) != length(x$sensitivities)) {
    abort_damaged()
  }
  list(
    specificity = x$specificities, sensitivity = x$sensitivities, sd = x$sd,
    low = pmax(x$sensitivities - x$sd, 0), high = pmin(x$sensitivities + x$sd, full_rate(x))
  )
}

#' The mean line as a curve, from corner to corner
#' @inheritParams average_points
#' @noRd
average_curve <- function(x) {
  new_smooth(
    with_corners(x$sensitivities / full_rate(x), x$specificities / full_rate(x)), x$percent
  )
}

#' @rdname roc_average
#' @export
print.roc_average <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  average_points(x)
  shown <- format_rates(c(mean(x$aucs), stats::sd(x$aucs), range(x$aucs)), digits, x$percent)
  cat("Average of ", length(x$aucs), " ROC curves\n", sep = "")
  cat(
    "Mean area under the curve: ", shown[1L], " (SD ", shown[2L], ", range ", shown[3L], "-",
    shown[4L], ")\n", sep = ""
  )
  invisible(x)
}

#' @rdname roc_average
#' @export
plot.roc_average <- function(x, col = "#2563EB", ...) {
  points <- average_points(x)
  plot.roc.roc(average_curve(x), col = col, ...)
  edges <- list(c(points$specificity, rev(points$specificity)), c(points$low, rev(points$high)))
  graphics::polygon(edges[[1L]], edges[[2L]], col = grDevices::adjustcolor(col, 0.2), border = NA)
  invisible(x)
}

#' @rdname roc_average
#' @export
ggroc.roc_average <- function(data, legacy.axes = FALSE, col = "#2563EB", ...) {
  band <- band_layer(
    gg_frame(average_points(data), full_rate(data)), x_column(legacy.axes), fill = col
  )
  ggroc.roc(average_curve(data), legacy.axes, colour = col, ...) + band
}
