# Comparing two binary tests. Each comparison gives the difference's `conf.low` and `conf.high`, a
# chi-square `statistic` on one degree of freedom, and its `method`.

# The `metrics` that compare two cutpoints, whether they are `paired`, and the rows `dropped`.
compare_cutpoints <- function(cuts, paired, conf.level) {
  curves <- pluck(cuts, "curve")
  check_one_scale(curves)
  lapply(curves, refuse_design, "This comparison", "Compare the curves.", c("weights", "cluster"))
  test <- refuse_overlap(arrange_curves(curves, paired), "A comparison of cutpoints")
  if (test$turned || identical(rev(levels_of(curves[[1L]])), levels_of(curves[[2L]]))) {
    abort_turned()
  }
  results <- Map(binary_results, lapply(test$curves, need_sample), pluck(cuts, "threshold"))
  # A sample's predictive values say nothing of those at another prevalence.
  restated <- any(lengths(pluck(cuts, "prevalence")) > 0L)
  metrics <- c("sensitivity", "specificity", if (!restated) c("ppv", "npv"))
  rows <- lapply(metrics, compare_metric, results, test$paired, conf.level)
  list(
    metrics = c(list(metric = metrics), stack_columns(rows)), paired = test$paired,
    dropped = test$dropped
  )
}

# Each row's `cell` of the cross table, and its `count`.
binary_results <- function(sample, threshold) {
  positive <- tests_positive(sample$scores, threshold, sample$direction)
  list(cell = 1L + positive + 2L * as.integer(kept_roles(sample)), count = sample$counts)
}

compare_metric <- function(metric, results, paired, conf.level) {
  share <- lapply(table_shares[[metric]], function(cells) table_cells %in% cells)
  tally <- function(cells, size, count) {
    if (is.null(count)) {
      tabulate(cells, size) + 0
    } else {
      vapply(split(count, factor(cells, seq_len(size))), sum, 0)
    }
  }
  tables <- lapply(results, function(own) tally(own$cell, 4L, own$count))
  counts <- lapply(share, function(cells) vapply(tables, function(table) sum(table[cells]), 0))
  rates <- counts$successes / counts$trials
  found <- if (anyNA(rates)) {
    list(conf.low = NA_real_, conf.high = NA_real_, statistic = NA_real_, method = NA_character_)
  } else if (!paired) {
    compare_unpaired(counts$successes, counts$trials, conf.level)
  } else {
    # The first test's cells are the rows, and the second's the columns.
    joint <- matrix(
      tally(results[[1L]]$cell + 4L * (results[[2L]]$cell - 1L), 16L, results[[1L]]$count), 4L
    )
    compare <- if (metric %in% c("ppv", "npv")) compare_predictive else compare_paired
    compare(joint, share, counts, conf.level)
  }
  c(
    list(estimate1 = rates[1L], estimate2 = rates[2L], estimate = rates[1L] - rates[2L]),
    found[1:3],
    list(p.value = stats::pchisq(found$statistic, 1, lower.tail = FALSE), method = found$method)
  )
}

# A difference of zero is no evidence, even where nothing varies.
chi_square <- function(difference, variance) {
  if (abs(difference) < 1e-12) 0 else difference^2 / variance
}

compare_unpaired <- function(successes, trials, conf.level) {
  rates <- successes / trials
  pooled <- sum(successes) / sum(trials)
  own <- lapply(1:2, function(i) c(rates[i], wilson_interval(successes[i], trials[i], conf.level)))
  bounds <- combined_interval(`-`, own[[1L]], own[[2L]][c(1L, 3L, 2L)])
  list(
    conf.low = bounds[1L], conf.high = bounds[2L],
    statistic = chi_square(diff(rates), pooled * (1 - pooled) * sum(1 / trials)),
    method = "score test, Newcombe's interval"
  )
}

compare_paired <- function(joint, share, counts, conf.level) {
  failures <- share$trials & !share$successes
  first <- sum(joint[share$successes, failures])
  second <- sum(joint[failures, share$successes])
  rows <- counts$trials[1L]
  list(
    conf.low = -tango_upper(second, first, rows, conf.level),
    conf.high = tango_upper(first, second, rows, conf.level),
    statistic = chi_square(first - second, first + second),
    method = "McNemar's test, Tango's interval"
  )
}

# The upper score bound of a difference of paired proportions (Tango, 1998), from the rows that only
# the `first` test gets right and those that only the `second` does.
tango_upper <- function(first, second, rows, conf.level) {
  if (first == rows) {
    return(1)
  }
  excess <- function(difference) {
    linear <- -first - second + (2 * rows - first + second) * difference
    spread <- difference * (1 - difference)
    likeliest <- (sqrt(max(linear^2 + 8 * rows * second * spread, 0)) - linear) / (4 * rows)
    error <- sqrt(rows * max(2 * likeliest + spread, 0))
    rows * difference - (first - second) - stats::qnorm((1 + conf.level) / 2) * error
  }
  stats::uniroot(excess, c((first - second) / rows + 1e-13, 1), tol = 1e-13)$root
}

# The generalised score test of predictive values (Leisenring, Alonzo and Pepe, 2000), and Wald's
# interval from each patient's influence on both.
compare_predictive <- function(joint, share, counts, conf.level) {
  residuals <- function(rate) share$successes - rate * share$trials
  # Each patient's terms under the first test, less those under the second.
  differences <- function(rates, scales) {
    outer(residuals(rates[1L]) * scales[1L], residuals(rates[2L]) * scales[2L], `-`)
  }
  pooled <- sum(counts$successes) / sum(counts$trials)
  scores <- differences(c(pooled, pooled), rev(counts$trials) / sum(counts$trials))
  rates <- counts$successes / counts$trials
  reach <- stats::qnorm((1 + conf.level) / 2) * sqrt(
    sum(joint * differences(rates, 1 / counts$trials)^2)
  )
  bounds <- pmin(pmax(rates[1L] - rates[2L] + c(-reach, reach), -1), 1)
  # Where neither test errs there is no variance, but each value's own interval still has a width.
  own <- if (all(rates %in% 0:1)) compare_unpaired(counts$successes, counts$trials, conf.level)
  list(
    conf.low = own$conf.low %||% bounds[1L], conf.high = own$conf.high %||% bounds[2L],
    statistic = chi_square(sum(joint * scores), sum(joint * scores^2)),
    method = paste(
      "generalised score test,", if (is.null(own)) "Wald's interval" else "Newcombe's interval"
    )
  )
}
