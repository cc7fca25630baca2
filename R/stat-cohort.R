# What the intervals of risk models share.

# The quantile that each of some variances' intervals reaches to: t's, if there are clusters.
interval_reach <- function(units, variances, conf.level) {
  stats::qt((1 + conf.level) / 2, if (is.null(units)) Inf else cluster_df(units, variances))
}

# As `wilson_bounds()`, but Jeffreys', which are narrower where a share rests on a few rows.
jeffreys_bounds <- function(shares, trials, z) {
  bound <- function(z) {
    stats::qbeta(stats::pnorm(z), shares * trials + 0.5, abs(1 - shares) * trials + 0.5)
  }
  list(low = pmin(shares, bound(-z)), high = pmax(shares, bound(z)))
}
