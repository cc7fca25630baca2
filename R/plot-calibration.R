#' Print, plot and convert a calibration
#'
#' The calibration plot sets the observed share of cases against the predicted risk. It has the
#' diagonal of perfect calibration, the smooth curve with its pointwise band, and groups of about
#' equal size with their intervals. Below zero are the risks' distributions, the cases' upwards and
#' the controls' downwards. The axes end early if all risks are low.
#'
#' @param x,object (`rocrs_calibration`) From [calibration_curve()], or a list of them from it.
#' @param ci (`logical(1)`) Whether to draw the bands, and the groups' intervals.
#' @param digits (`numeric(1)`) Decimals.
#' @param ... (any) For `plot()`, graphical parameters such as `main` and `xlim`.
#' @return `plot()` and `print()` return `x`, invisibly, and `autoplot()` a ggplot. `tidy()` and
#'   `as.data.frame()` return the `metrics`.
#' @examples
#' fit <- glm(outcome ~ s100b + wfns, binomial, aSAH[1:60, ])
#' new <- aSAH[61:113, ]
#' plot(calibration_curve(new$outcome, predict(fit, new, type = "response"), groups = 5))
#' @export
plot.rocrs_calibration <- function(x, ci = TRUE, ...) {
  draw_figure(calibration_figure(x, as_flag(ci)), ...)
  invisible(x)
}

#' @export
plot.rocrs_calibrations <- plot.rocrs_calibration

#' @rdname plot.rocrs_calibration
#' @exportS3Method ggplot2::autoplot rocrs_calibration
autoplot.rocrs_calibration <- function(object, ci = TRUE, ...) {
  refuse_dots(...names(), ...length(), autoplot.rocrs_calibration)
  gg_figure(calibration_figure(object, as_flag(ci)))
}

#' @exportS3Method ggplot2::autoplot rocrs_calibrations
autoplot.rocrs_calibrations <- autoplot.rocrs_calibration

calibration_figure <- function(x, ci) {
  results <- calibrations_in(x)
  curves <- lapply(pluck(results, "curve"), risk_frame)
  groups <- lapply(pluck(results, "groups"), risk_frame)
  spreads <- pluck(results, "distribution")
  top <- min(max(pretty(c(0, unlist(c(pluck(spreads, "risk"), pluck(groups, "high")))), 10)), 1)
  height <- top * min(0.14, 0.36 / length(results))
  levels <- -0.02 * top - (seq_along(results) - 0.5) * height
  bars <- Map(spread_bars, spreads, levels, height)
  baselines <- lapply(levels, function(y) guide_line(c(0, top), c(y, y), "solid", "grey80"))
  if (ci) {
    bars <- Map(function(spread, group) rbind(spread, group[names(spread)]), bars, groups)
  }
  entries <- unlist(Map(calibration_entry, results, names(results) %||% list(NULL)))
  ticks <- pretty(c(0, top))
  new_figure(
    c(list(if (ci) band_layer(curves)), baselines, list(
      guide_line(c(0, top), c(0, top)), bar_layer(bars),
      figure_layer("line", lapply(curves, `[`, c("x", "y"))),
      figure_layer("point", lapply(groups, `[`, c("x", "y")))
    )),
    figure_axis("Predicted risk", c(0, top)),
    figure_axis("Observed share", c(-0.02 * top - length(results) * height, top), ticks),
    entries, attr(x, "keys", exact = TRUE), caption = calibration_caption(results, ci)
  )
}

risk_frame <- function(part) {
  new_frame(list(x = part$risk, y = part$estimate, low = part$conf.low, high = part$conf.high))
}

# A histogram's spikes around a `level`, filling most of a strip of this `height`.
spread_bars <- function(spread, level, height) {
  scale <- 0.47 * height / max(spread$controls, spread$cases)
  new_frame(list(
    x = spread$risk, low = level - scale * spread$controls, high = level + scale * spread$cases
  ))
}

calibration_entry <- function(result, name) {
  fits <- result$metrics$estimate[match(c("intercept", "slope"), result$metrics$metric)]
  text <- sprintf("intercept %.2f, slope %.2f", fits[1L], fits[2L])
  if (is.null(name)) capitalise(text) else paste0(name, ": ", text)
}

calibration_caption <- function(results, ci) {
  smooths <- unlist(pluck(results, "smooth"))
  kinds <- c(spline = "logistic spline", line = "logistic line")
  kinds <- kinds[names(kinds) %in% smooths]
  level <- interval_title(results[[1L]]$conf.level)
  sentences <- c(
    if (length(kinds) > 0L) {
      band <- if (ci) paste(", with pointwise", level)
      paste0("Curve: ", paste(kinds, collapse = " or "), band, ".")
    },
    paste0("Points: groups by risk", if (ci) paste0(", with ", level, "s"), "."),
    "Dashed: perfect calibration.", "Spikes: the risks of cases (up) and of controls (down)."
  )
  paste(sentences, collapse = " ")
}
