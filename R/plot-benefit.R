#' Plot a decision curve
#'
#' The decision curve shows each model's net benefit by threshold, beside treating everyone and
#' treating nobody. A model is of use where it lies above both. The y axis stops a little below
#' zero, so that the steep fall of treating everyone does not flatten the models.
#'
#' @param x,object (`rocrs_benefit`) From [net_benefit()].
#' @param type (`character(1)`) `"benefit"`, or `"difference"` for that of paired models.
#' @param ci (`logical(1)`) Whether to draw pointwise bands.
#' @param ... (any) For `plot()`, graphical parameters such as `main` and `ylim`.
#' @return `plot()` returns `x`, invisibly, and `autoplot()` a ggplot.
#' @examples
#' risks <- data.frame(
#'   outcome = aSAH$outcome,
#'   grade = fitted(glm(outcome ~ wfns, binomial, aSAH)),
#'   marker = fitted(glm(outcome ~ s100b, binomial, aSAH))
#' )
#' benefit <- net_benefit(outcome ~ grade + marker, risks, thresholds = 5:60 / 100)
#' plot(benefit)
#' plot(benefit, "difference")
#' @export
plot.rocrs_benefit <- function(x, type = c("benefit", "difference"), ci = TRUE, ...) {
  draw_figure(benefit_figure(x, type, as_flag(ci)), ...)
  invisible(x)
}

#' @rdname plot.rocrs_benefit
#' @exportS3Method ggplot2::autoplot rocrs_benefit
autoplot.rocrs_benefit <- function(object, type = c("benefit", "difference"), ci = TRUE, ...) {
  refuse_dots(...names(), ...length(), autoplot.rocrs_benefit)
  gg_figure(benefit_figure(object, type, as_flag(ci)))
}

benefit_figure <- function(x, type, ci) {
  is_lead <- as_choice(type, c("benefit", "difference")) == "difference"
  series <- benefit_series(read_table(x), is_lead)
  parts <- series$parts
  span <- range(unlist(pluck(parts, "x")))
  level <- attr(x, "conf.level", exact = TRUE)
  bands <- if (is_number(level)) paste0(interval_title(level), "s") else "intervals"
  new_figure(
    list(
      if (ci) band_layer(parts), guide_line(span, c(0, 0), "dotted", "black"),
      if (!is_lead) series_guides(lapply(parts, function(part) list(x = part$x, y = part$all))),
      figure_layer("line", lapply(parts, `[`, c("x", "y")))
    ),
    figure_axis("Threshold risk", span),
    if (is_lead) {
      figure_axis("Difference in net benefit", lead_range(parts, ci))
    } else {
      figure_axis("Net benefit", benefit_range(parts, ci))
    },
    names(parts), series$keys,
    caption = c(
      if (is_lead) "Dotted: no difference." else "Dashed: treat all. Dotted: treat none.",
      if (ci) paste0("Bands: pointwise ", bands, ".")
    )
  )
}

# The rows of each model, or of each difference, which has no line for treating all.
benefit_series <- function(x, is_lead) {
  series <- table_series(x, c("threshold", "net.benefit", "conf.low", "conf.high", "treat.all"))
  parts <- lapply(series$parts, stats::setNames, c("x", "y", "low", "high", "all"))
  if (!all(is.finite(unlist(lapply(parts, `[`, 1:4))))) {
    abort_damaged()
  }
  kept <- which(vapply(parts, function(part) anyNA(part$all) == is_lead, NA))
  if (length(kept) == 0L) {
    wanted <- if (is_lead) "difference. That needs paired models" else "model, only differences"
    abort("argument", "The table holds no ", wanted, ". Change `type`.")
  }
  if (any(vapply(parts[kept], function(part) nrow(part) < 2L || anyDuplicated(part$x) > 0L, NA))) {
    abort("argument", "A decision curve needs two or more `thresholds`, once each for each model.")
  }
  list(parts = parts[kept], keys = lapply(series$keys, take_rows, kept))
}

benefit_range <- function(parts, ci) {
  values <- stack_columns(parts)
  bests <- vapply(parts, function(part) max(part$y), 0)
  top <- max(values$y, values$all, if (ci) values$high, 0)
  c(min(max(min(values$y), -0.3 * top), -0.1 * top, 1.1 * bests), top)
}

# The bands widen without limit towards a threshold of 1, so the widest do not set the range.
lead_range <- function(parts, ci) {
  values <- stack_columns(parts)
  kept <- values$high - values$low <= 2 * stats::median(values$high - values$low)
  range(0, values$y[kept], if (ci) c(values$low[kept], values$high[kept]))
}
