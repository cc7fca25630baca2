# How a test performs at one threshold, with intervals.

# The proportions of a cross table.
table_shares <- list(
  sensitivity = list(successes = "tp", trials = c("tp", "fn")),
  specificity = list(successes = "tn", trials = c("tn", "fp")),
  ppv = list(successes = "tp", trials = c("tp", "fp")),
  npv = list(successes = "tn", trials = c("tn", "fn")),
  accuracy = list(successes = c("tp", "tn"), trials = c("tn", "fp", "fn", "tp")),
  jaccard = list(successes = "tp", trials = c("tp", "fp", "fn"))
)

# A row for each metric: its estimate and its bounds.
cut_metrics <- function(curve, threshold, table, prevalence, conf.level, ci.method) {
  counts <- if (curve$is_simple) {
    table_counts(table)
  } else {
    effective_counts(curve, threshold, conf.level)
  }
  interval <- if (ci.method == "wilson") wilson_interval else exact_interval
  rows <- lapply(counts$proportions, function(count) {
    bounds <- if (count[2L] > 0) interval(count[1L], count[2L], conf.level) else c(NA, NA)
    c(count[1L] / count[2L], bounds)
  })
  from_both <- function(measure, sizes = c(1, 1)) {
    fun <- function(se, sp) {
      measure_rates(list(sensitivity = se, specificity = sp), measure, sizes)[[1L]]
    }
    estimate <- fun(rows$sensitivity[1L], rows$specificity[1L])
    c(estimate, combined_interval(fun, rows$sensitivity, rows$specificity, counts$correlation))
  }
  rows$f1 <- 2 * rows$jaccard / (1 + rows$jaccard)
  rows$j <- from_both("youden") - 1
  rows[c("lr_pos", "lr_neg")] <- likelihood_ratios(counts, conf.level)
  if (!is.null(prevalence)) {
    sizes <- c(1 - prevalence, prevalence)
    rows$ppv <- measure_at_odds("ppv", rows$lr_pos, sizes)
    rows$npv <- measure_at_odds("npv", 1 / rows$lr_neg[c(1L, 3L, 2L)], sizes)
    rows$accuracy <- from_both("accuracy", sizes)
    rows$f1 <- pmin(pmax(from_both("f1", sizes), 0), 1)
  }
  do.call(rbind, rows[names(metric_titles)])
}

# A predictive value depends on the rates only through one likelihood ratio, so a test whose two
# rates both have those odds stands for any.
measure_at_odds <- function(measure, odds, sizes) {
  rate <- stats::plogis(log(odds))
  measure_rates(list(sensitivity = rate, specificity = rate), measure, sizes)[[1L]]
}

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

# The successes and trials of each of the `proportions`, and the `correlation` of the first two.
table_counts <- function(table) {
  cells <- stats::setNames(c(table), table_cells)
  count <- function(share) c(sum(cells[share$successes]), sum(cells[share$trials]))
  list(proportions = lapply(table_shares, count), correlation = 0)
}

# The same, as counts of independent trials that would be as precise as the weighted or clustered
# ones, with the cost of few clusters (Korn and Graubard, 1998).
effective_counts <- function(curve, threshold, conf.level) {
  found <- sample_shares(need_sample(curve), threshold, table_shares)
  trials <- replace(found$trials, is.na(found$rate), 0)
  if (!is.null(clusters_by_class(curve))) {
    df <- found$df
    tail <- (1 - conf.level) / 2
    trials <- trials * df / (df + 1) * (stats::qnorm(tail) / stats::qt(tail, df))^2
  }
  successes <- replace(found$rate * trials, trials == 0, 0)
  list(
    proportions = stats::setNames(Map(c, successes, trials), names(table_shares)),
    correlation = if (is.finite(found$correlation[2L])) found$correlation[2L] else 0
  )
}
