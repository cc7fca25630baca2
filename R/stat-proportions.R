# Intervals of proportions, and of what is made from two of them. Counts need not be whole.

# Wilson's score interval.
wilson_interval <- function(successes, trials, conf.level) {
  bounds <- wilson_bounds(successes / trials, trials, stats::qnorm((1 + conf.level) / 2))
  # Rounding must not move a bound that is exactly 0 or 1.
  ifelse(
    c(successes == 0, successes == trials) & trials > 0, c(0, 1), unlist(bounds, use.names = FALSE)
  )
}

# Wilson's bounds of many shares, each with its own `trials` and quantile `z`.
wilson_bounds <- function(shares, trials, z) {
  pull <- z^2 / trials
  reach <- sqrt(pull * (abs(shares * (1 - shares)) + pull / 4))
  centre <- shares + pull / 2
  list(low = (centre - reach) / (1 + pull), high = (centre + reach) / (1 + pull))
}

# As `wilson_bounds()`, but Jeffreys', which are narrower where a share rests on a few rows.
jeffreys_bounds <- function(shares, trials, z) {
  bound <- function(z) {
    stats::qbeta(stats::pnorm(z), shares * trials + 0.5, abs(1 - shares) * trials + 0.5)
  }
  list(low = pmin(shares, bound(-z)), high = pmax(shares, bound(z)))
}

# Clopper and Pearson's exact interval.
exact_interval <- function(successes, trials, conf.level) {
  failures <- trials - successes
  stats::qbeta(interval_probabilities(conf.level)[-2L], successes + 0:1, failures + 1:0)
}

# The log interval of a ratio of two proportions (Simel, Samsa and Matchar, 1991). If either is
# 0 or 1, a half is added to every cell, and an estimate of 0 or infinity is its own bound.
ratio_interval <- function(successes, trials, conf.level, correlation = 0) {
  empty <- successes == 0
  if (any(empty | successes == trials)) {
    successes <- successes + 0.5
    trials <- trials + 1
  }
  errors <- sqrt(1 / successes - 1 / trials)
  reach <- stats::qnorm((1 + conf.level) / 2) * joint_error(errors * c(1, -1), correlation)
  bounds <- exp(-diff(log(successes / trials)) + c(-reach, reach))
  ifelse(empty, c(0, Inf), bounds)
}

# The interval of a rising function of two proportions, from theirs (Newcombe, 1998).
combined_interval <- function(fun, first, second, correlation = 0) {
  estimate <- fun(first[1L], second[1L])
  reach <- function(bound) {
    joint_error(
      c(fun(first[bound], second[1L]), fun(first[1L], second[bound])) - estimate, correlation
    )
  }
  estimate + c(-reach(2L), reach(3L))
}

# The error of a sum of two.
joint_error <- function(errors, correlation) {
  sqrt(max(sum(errors^2) + 2 * correlation * prod(errors), 0))
}
