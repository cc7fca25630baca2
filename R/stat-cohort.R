# What the intervals of risk models share.

# The quantile that each of some variances' intervals reaches to: t's, if there are clusters.
interval_reach <- function(units, variances, conf.level) {
  stats::qt((1 + conf.level) / 2, if (is.null(units)) Inf else cluster_df(units, variances))
}

# Wilson's bounds of many shares, each with its own `trials` and quantile `z`.
wilson_bounds <- function(shares, trials, z) {
  pull <- z^2 / trials
  reach <- sqrt(pull * (abs(shares * (1 - shares)) + pull / 4))
  centre <- shares + pull / 2
  list(low = (centre - reach) / (1 + pull), high = (centre + reach) / (1 + pull))
}
