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

# Jeffreys' bounds of the same, which are narrower where a share rests on a few rows.
jeffreys_bounds <- function(shares, trials, z) {
  bound <- function(z) {
    stats::qbeta(stats::pnorm(z), shares * trials + 0.5, abs(1 - shares) * trials + 0.5)
  }
  list(low = pmin(shares, bound(-z)), high = pmax(shares, bound(z)))
}
