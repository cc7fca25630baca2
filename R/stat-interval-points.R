# Bootstrap intervals at several points of a curve.

# Of one rate, at `given` values of the other, which is the `axis`.
rate_interval <- function(curve, axis, given, conf.level, plan) {
  arg <- sub("y$", "ies", axis)
  given <- given %||% (seq(0, 1, 0.1) * curve$full)
  rates <- read_rates(given, curve, arg)
  probabilities <- interval_probabilities(conf.level)
  replicates <- resample_curves(list(curve), TRUE, list(rates_statistic(axis, rates)), plan)[[1L]]
  other <- setdiff(c("specificity", "sensitivity"), axis)
  bounds <- percentiles(
    replicates[[other]], probabilities, list(curve),
    paste0(as.double(given), unit_of(curve$full))
  )
  widened <- widen_rates(bounds, other, curve, conf.level, rates == 0)
  if (widens(curve) && isTRUE(whole_area(curve) >= 1 - 1e-14)) {
    widened[, 1L] <- separated_bounds(curve, axis, rates, conf.level)
  }
  interval <- new_interval(
    widened * curve$full, if (axis == "specificity") "ci.se" else "ci.sp", conf.level, plan,
    curve, after = stats::setNames(list(as.double(given)), arg)
  )
  note_widened(interval, bounds, widened)
}

# Classes that lie wholly apart do so in every replicate. But the gap between them shows only that
# each rate there is above its own lower bound, and says nothing of the curve beyond.
separated_bounds <- function(curve, axis, rates, conf.level) {
  lows <- vapply(independent_sizes(curve), function(n) wilson_interval(n, n, conf.level)[1L], 0)
  lows <- if (axis == "specificity") lows else rev(lows)
  ifelse(rates == 0, 1, ifelse(rates <= lows[[1L]], lows[[2L]], 0))
}

threshold_interval <- function(curve, thresholds, conf.level, plan) {
  bounds <- threshold_bounds(curve, c(thresholds), interval_probabilities(conf.level), plan)
  widened <- Map(
    widen_rates, bounds, names(bounds), list(curve), conf.level, list(is.infinite(thresholds))
  )
  interval <- new_interval(
    lapply(widened, `*`, curve$full), "ci.thresholds", conf.level, plan, curve,
    after = list(thresholds = thresholds)
  )
  note_widened(interval, bounds, widened)
}

# Beyond `most` values, the replicates are sifted instead of held.
threshold_bounds <- function(curve, thresholds, probabilities, plan, most = 2^23) {
  statistic <- native_statistic("thresholds", list(thresholds = thresholds))
  columns <- statistic_columns(statistic)
  populations <- populations_of(list(curve), TRUE, list(statistic), plan)
  find <- function(ascending) {
    if (sum(columns) * plan$n <= most) {
      values <- bootstrap_values(populations, plan)
      return(row_quantiles(drop_failed(values, is.na(values[1L, ])), ascending))
    }
    sifted <- bootstrap_sifted(populations, plan, ascending)
    report_failed(plan$n - sifted$complete, plan$n)
    sifted$percentiles
  }
  bounds <- as_percentiles(find, probabilities, list(curve))
  bounds <- name_replicates(bounds, columns)[c("specificity", "sensitivity")]
  lapply(bounds, `rownames<-`, as.character(thresholds))
}
