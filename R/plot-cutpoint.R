#' @rdname predict.cutpoint
#' @exportS3Method NULL
plot.cutpoint <- function(x, breaks = 30, col = c("#94A3B8", "#2563EB"), xlab = NULL, main = NULL,
                          ...) {
  sample <- sample_of(cut_curve(x))
  bars <- min(as_whole(breaks, 1, 1000), length(points_of(x$roc)$specificity))
  edges <- bar_edges(sample$scores, x$threshold, bars)
  dots <- if (length(sample$scores) <= 100L && is.null(c(sample$counts, sample$weights))) {
    lapply(sample$apart, stack_dots, range(edges))
  }
  # Tall stacks would overlap.
  dots <- if (all(unlist(pluck(dots, "y")) < 8)) dots
  heights <- if (is.null(dots)) bar_heights(sample, edges) else c(unlist(pluck(dots, "y")), 4)
  ticks <- score_ticks(sample)
  main <- main %||% fitted_title(rule_in_words(x), "main")
  graphics::plot.default(
    range(edges), c(-1, 1) * max(heights) * 1.05,
    type = "n", yaxt = "n", xaxt = if (is.null(ticks)) "s" else "n",
    xlab = xlab %||% fitted_title(variable_names(x$roc)$predictor %||% "Score", "lab"),
    ylab = if (is.null(dots)) "Share of the class (%)" else "", main = main, ...
  )
  if (!is.null(ticks)) {
    graphics::axis(1, ticks, show_scores(ticks, sample))
  }
  if (is.null(dots)) {
    graphics::axis(2, graphics::axTicks(2), abs(graphics::axTicks(2)), las = 1)
  }
  for (class in 1:2) {
    fill <- rep_len(col, 2L)[class]
    side <- c(-1, 1)[class]
    if (is.null(dots)) {
      graphics::rect(
        edges[-length(edges)], 0, edges[-1L], side * heights[, class], col = fill, border = "white"
      )
    } else {
      graphics::points(
        dots[[class]]$x, side * dots[[class]]$y, pch = 21, bg = fill, col = "white", cex = 1.3
      )
    }
    # The classes are named in the margin, where the cut cannot cross them.
    margin <- if (is.null(dots)) 4 else 2
    graphics::mtext(
      sample$levels[class], margin, 0.5, at = side * max(heights) / 2,
      cex = par("cex") * min(1, 0.45 * par("pin")[2L] / graphics::strwidth(sample$levels, "inches"))
    )
  }
  graphics::abline(h = 0, v = x$threshold, lty = c("solid", "dashed"))
  invisible(x)
}

# The `"main"` or the `"lab"` title, on up to two lines, in type that fits the figure.
fitted_title <- function(text, kind) {
  style <- par(paste0(c("cex.", "font."), kind))
  room <- 0.95 * (par("pin")[1L] + 2 * min(par("mai")[c(2L, 4L)]))
  size <- function(text) room / graphics::strwidth(text, "inches", font = style[[2L]])
  if (size(text) >= style[[1L]]) {
    return(text)
  }
  text <- sub(" if ", " if\n", text, fixed = TRUE)
  list(text, cex = min(size(text), style[[1L]]))
}

# Each score at its own place, above the earlier ones that it would touch.
stack_dots <- function(scores, span) {
  scores <- pmin(pmax(sort(scores), span[1L]), span[2L])
  rows <- integer(length(scores))
  for (i in seq_along(scores)) {
    taken <- rows[scores[i] - scores < diff(span) / 40]
    rows[i] <- min(setdiff(seq_len(i), taken))
  }
  list(x = scores, y = rows - 0.4)
}

bar_heights <- function(sample, edges) {
  below <- rates_at_thresholds(sample, c(-Inf, edges[-c(1L, length(edges))], Inf))
  100 * abs(cbind(diff(below$specificity), diff(below$sensitivity)))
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
