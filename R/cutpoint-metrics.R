# The cells of a cross table in the order of its elements.
table_cells <- c("tn", "fp", "fn", "tp")

# The proportions of a cross table: the cells that are successes, and the cells of all trials.
table_proportions <- list(
  sensitivity = list("tp", c("tp", "fn")),
  specificity = list("tn", c("tn", "fp")),
  ppv = list("tp", c("tp", "fp")),
  npv = list("tn", c("tn", "fn")),
  accuracy = list(c("tp", "tn"), table_cells),
  jaccard = list("tp", c("tp", "fp", "fn"))
)

#' The estimates and intervals of a test at one threshold
#' @param curve (`roc`) The curve.
#' @param threshold (`numeric(1)`) The threshold.
#' @param table (`table`) Its cross table.
#' @param prevalence,conf.level,ci.method (various) See `cutpoint()`.
#' @noRd
cut_metrics <- function(curve, threshold, table, prevalence, conf.level, ci.method) {
  counts <- if (is_simple_sample(curve)) {
    table_counts(table)
  } else {
    effective_counts(curve, threshold, table)
  }
  interval <- if (ci.method == "wilson") wilson_interval else exact_interval
  rows <- lapply(counts$proportions, function(count) {
    c(
      count[1L] / count[2L],
      if (count[2L] > 0) interval(count[1L], count[2L], conf.level) else c(NA, NA)
    )
  })
  from_both <- function(fun) {
    estimate <- fun(rows$sensitivity[1L], rows$specificity[1L])
    c(estimate, combined_interval(fun, rows$sensitivity, rows$specificity, counts$correlation))
  }
  rows$f1 <- 2 * rows$jaccard / (1 + rows$jaccard)
  rows$j <- from_both(function(se, sp) se + sp - 1)
  rows[c("lr_pos", "lr_neg")] <- likelihood_ratios(counts, conf.level)
  if (!is.null(prevalence)) {
    odds <- stats::qlogis(prevalence)
    rows$ppv <- stats::plogis(odds + log(rows$lr_pos))
    rows$npv <- stats::plogis(-odds - log(rows$lr_neg[c(1L, 3L, 2L)]))
    rows$accuracy <- from_both(function(se, sp) prevalence * se + (1 - prevalence) * sp)
    f1 <- from_both(function(se, sp) 2 * se / (se + 1 + (1 - sp) / exp(odds)))
    rows$f1 <- pmin(pmax(f1, 0), 1)
  }
  rows$jaccard <- NULL
  values <- do.call(rbind, unname(rows)) * ifelse(
    startsWith(names(rows), "lr_"), 1, full_rate(curve)
  )
  new_frame(
    list(
      metric = names(rows), estimate = values[, 1L], conf.low = values[, 2L],
      conf.high = values[, 3L]
    )
  )
}

#' Both likelihood ratios, each with its bounds
#' @param counts (`list`) From `table_counts()`.
#' @inheritParams cut_metrics
#' @noRd
likelihood_ratios <- function(counts, conf.level) {
  cases <- counts$proportions$sensitivity
  controls <- counts$proportions$specificity
  trials <- c(cases[2L], controls[2L])
  positives <- c(cases[1L], controls[2L] - controls[1L])
  lapply(list(positives, trials - positives), function(results) {
    rates <- results / trials
    c(rates[1L] / rates[2L], ratio_interval(results, trials, conf.level, -counts$correlation))
  })
}

#' The successes and trials of each of the `proportions`, and the `correlation` of the first two
#' @inheritParams cut_metrics
#' @noRd
table_counts <- function(table) {
  cells <- stats::setNames(c(table), table_cells)
  count <- function(parts) c(sum(cells[parts[[1L]]]), sum(cells[parts[[2L]]]))
  list(proportions = lapply(table_proportions, count), correlation = 0)
}

#' The same, as counts of independent trials that would be as precise as the weighted or
#' clustered ones (Korn and Graubard, 1998)
#' @inheritParams cut_metrics
#' @noRd
effective_counts <- function(curve, threshold, table) {
  units <- unit_tables(curve, threshold)
  in_cells <- function(cells) rowSums(units[, cells, drop = FALSE])
  residuals <- Map(function(parts, count) {
    (in_cells(parts[[1L]]) - count[1L] / count[2L] * in_cells(parts[[2L]])) / count[2L]
  }, table_proportions, table_counts(table)$proportions)
  effective <- function(parts, count, residuals) {
    rate <- count[1L] / count[2L]
    if (is.na(rate)) {
      return(count)
    }
    # Without spread, the design's effect is Kish's, with each unit all of one mind.
    variance <- sum(residuals^2)
    trials <- if (variance > 1e-25) {
      rate * (1 - rate) / variance
    } else {
      count[2L]^2 / sum(in_cells(parts[[2L]])^2)
    }
    c(rate * trials, trials)
  }
  both <- residuals[c("sensitivity", "specificity")]
  correlation <- sum(both[[1L]] * both[[2L]]) / sqrt(sum(both[[1L]]^2) * sum(both[[2L]]^2))
  list(
    proportions = Map(effective, table_proportions, table_counts(table)$proportions, residuals),
    correlation = if (is.finite(correlation)) correlation else 0
  )
}

#' Each independent unit's cross table, scaled so that sums of squares add over the rows
#' @inheritParams cut_metrics
#' @noRd
unit_tables <- function(curve, threshold) {
  sampling <- curve$sampling
  case <- label_rows(curve$response, curve$levels)$class == 2L
  cell <- 1L + tests_positive(curve$predictor, threshold, curve$direction) + 2L * case
  if (anyNA(cell)) {
    abort_damaged()
  }
  counts <- sampling$counts %||% 1
  units <- matrix(0, length(cell), 4L, dimnames = list(NULL, table_cells))
  units[cbind(
    seq_along(cell), cell
  )] <- (sampling$weights %||% 1) * if (is.null(sampling$cluster)) sqrt(counts) else counts
  if (is.null(sampling$cluster)) units else rowsum(units, cluster_numbers(sampling$cluster))
}

#' Whether scores test positive
#' @param scores (`numeric`) The scores.
#' @param direction (`character(1)`) The curve's direction.
#' @inheritParams cut_metrics
#' @noRd
tests_positive <- function(scores, threshold, direction) {
  if (direction == "<") scores >= threshold else scores <= threshold
}
