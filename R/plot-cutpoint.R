#' @rdname predict.cutpoint
#' @exportS3Method NULL
plot.cutpoint <- function(x, breaks = 30, col = c("#94A3B8", "#2563EB"), xlab = NULL, main = NULL,
                          ...) {
  sample <- sample_of(cut_curve(x))
  bars <- min(as_whole(breaks, 1, 1000), length(points_of(x$roc)$specificity))
  edges <- bar_edges(sample$scores, x$threshold, bars)
  below <- rates_at_thresholds(sample, c(-Inf, edges[-c(1L, length(edges))], Inf))
  heights <- 100 * abs(cbind(diff(below$specificity), diff(below$sensitivity)))
  ticks <- score_ticks(sample)
  graphics::plot.default(
    range(edges), c(-1, 1) * max(heights) * 1.15,
    type = "n", yaxt = "n", xaxt = if (is.null(ticks)) "s" else "n",
    xlab = xlab %||% variable_names(x$roc)$predictor %||% "Score",
    ylab = "Share of the class (%)", main = main %||% rule_in_words(x), ...
  )
  if (!is.null(ticks)) {
    graphics::axis(1, ticks, show_scores(ticks, sample))
  }
  graphics::axis(2, graphics::axTicks(2), abs(graphics::axTicks(2)), las = 1)
  for (class in 1:2) {
    fill <- rep_len(col, 2L)[class]
    tops <- heights[, class] * c(-1, 1)[class]
    graphics::rect(edges[-length(edges)], 0, edges[-1L], tops, col = fill, border = "white")
    corner <- c("bottomleft", "topleft")[class]
    graphics::legend(corner, legend = sample$levels[class], fill = fill, border = NA, bty = "n")
  }
  graphics::abline(h = 0, v = x$threshold, lty = c("solid", "dashed"))
  invisible(x)
}

# An edge lies on the cut, so that no bar holds both results.
bar_edges <- function(scores, threshold, bars) {
  span <- score_range(c(score_range(scores), threshold))
  edges <- pretty(span, bars)
  if (!is.finite(threshold)) {
    return(edges)
  }
  width <- diff(edges[1:2])
  shift <- (threshold - edges[1L]) %% width
  edges <- c(edges[1L] - width, edges, if (max(edges) == span[2L]) span[2L] + width) + shift
  replace(edges, which.min(abs(edges - threshold)), threshold)
}

# Where to name grades, dates or times. NULL for scores that are their own names.
score_ticks <- function(sample) {
  model <- sample$given_scores
  if (is.ordered(model)) {
    level_scores(model)
  } else if (inherits(model, c("Date", "POSIXct"))) {
    as.numeric(pretty(model[!is.na(model)], 3L))
  } else if (is_huge(model)) {
    range(sample$scores)
  }
}
