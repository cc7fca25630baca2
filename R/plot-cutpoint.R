#' @rdname predict.cutpoint
#' @exportS3Method NULL
plot.cutpoint <- function(x, breaks = 30, col = c("#94A3B8", "#2563EB"), xlab = NULL, main = NULL,
                          ...) {
  cut <- read_cutpoint(x)
  if (!is.atomic(col) || length(col) == 0L) {
    abort_argument("col", "two colours", col)
  }
  figure <- spread_figure(cut, as_whole(breaks, 1, 1000))
  figure$colours <- rep_len(col, 2L)[2:1]
  draw_figure(figure, xlab = xlab %||% figure$x$title, main = main %||% figure$title, ...)
  invisible(x)
}

# The scores of the cases above a line and those of the controls below it: as dots if they are few,
# and otherwise in about so many `bars`.
spread_figure <- function(cut, bars) {
  sample <- need_sample(cut$curve)
  edges <- bar_edges(sample$scores, cut$threshold, min(bars, length(cut$curve$view$specificity)))
  dots <- if (length(sample$scores) <= 100L && is.null(c(sample$counts, sample$weights))) {
    Map(stack_dots, rev(sample$apart), list(range(edges)), c(1, -1))
  }
  # Tall stacks would overlap.
  has_dots <- !is.null(dots) && all(abs(unlist(pluck(dots, "y"))) < 8)
  layer <- if (has_dots) {
    figure_layer("point", dots, size = 1.6)
  } else {
    figure_layer("rect", share_bars(sample, edges))
  }
  top <- 1.05 * max(abs(layer$data$y), if (has_dots) 4)
  shares <- if (has_dots) numeric() else pretty(c(-top, top))
  ticks <- score_ticks(sample)
  new_figure(
    list(
      layer, guide_line(range(edges), c(0, 0), "solid", "black"),
      guide_line(rep(cut$threshold, 2L), c(-top, top), colour = "black")
    ),
    figure_axis(
      variable_names(cut$curve)$predictor %||% "Score", range(edges), ticks %||% pretty(edges),
      if (!is.null(ticks)) show_scores(ticks, sample)
    ),
    figure_axis(
      if (!has_dots) "Share of the class (%)", c(-top, top), shares,
      if (!has_dots) format(abs(shares))
    ),
    rev(levels_of(cut$curve)), title = rule_in_words(cut)
  )
}

# Each score at its own place, above the earlier ones that it would touch, on one `side`.
stack_dots <- function(scores, span, side) {
  scores <- pmin(pmax(sort(scores), span[1L]), span[2L])
  rows <- integer(length(scores))
  for (i in seq_along(scores)) {
    taken <- rows[scores[i] - scores < diff(span) / 40]
    rows[i] <- min(setdiff(seq_len(i), taken))
  }
  list(x = scores, y = side * (rows - 0.4))
}

# The cases' bars and the controls', in percent of their class.
share_bars <- function(sample, edges) {
  below <- rates_at_thresholds(sample, c(-Inf, edges[-c(1L, length(edges))], Inf))
  bars <- function(rates, side) {
    list(
      x = edges[-length(edges)], y = side * 100 * abs(diff(rates)), xend = edges[-1L],
      yend = 0 * edges[-1L]
    )
  }
  Map(bars, below[c("sensitivity", "specificity")], c(1, -1))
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
