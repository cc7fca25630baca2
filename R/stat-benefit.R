# Net benefit (Vickers and Elkin, 2006), with intervals.

# A *strategy* has a `sample`, a `harm` and, if it is a binary test, its `cut`. These are the
# table's columns for one strategy, or for one less another on the same rows.
benefit_columns <- function(strategies, settings) {
  thresholds <- settings$thresholds
  found <- strategy_benefits(strategies, thresholds, settings$prevalence)
  is_alone <- length(strategies) == 1L
  benefit <- found$estimate$value - first_less_second(unlist(pluck(strategies, "harm")))
  reach <- benefit_reach(found, is_alone, !is.null(settings$prevalence), settings$conf.level)
  odds <- thresholds / (1 - thresholds)
  treat_all <- found$prevalence - (1 - found$prevalence) * odds
  extra <- list(
    standardised = benefit / found$prevalence,
    avoided = replace((benefit - is_alone * treat_all) / odds, odds == 0, NA)
  )
  columns <- list(
    threshold = thresholds, net.benefit = benefit, std.error = sqrt(found$estimate$variance),
    conf.low = benefit - reach$low, conf.high = benefit + reach$high,
    treat.all = if (is_alone) treat_all else rep(NA_real_, length(odds))
  )
  c(columns, extra[names(extra) %in% settings$extra])
}

# How far the interval reaches on each side, from each cell's own interval (Zou and Donner, 2008).
# Wald's fails at high thresholds, where one false positive more would weigh much. Where the
# prevalence is known, the cells are shares `of_classes`, and so two independent multinomials.
benefit_reach <- function(found, is_alone, of_classes, conf.level) {
  used <- if (is_alone) 1:2 else 1:4
  cells <- lapply(
    found[c("shares", "worths", "trials")], function(x) t(matrix(x, 4L)[used, , drop = FALSE])
  )
  shares <- cells$shares
  # Two models differ on few rows, and four of Wilson's intervals would make one too wide.
  bounds_of <- if (is_alone) wilson_bounds else jeffreys_bounds
  bounds <- bounds_of(shares, cells$trials, interval_reach(found$estimate, conf.level))
  multinomials <- if (of_classes) cbind(used %% 2L, 1L - used %% 2L) else rep(1, length(used))
  gains <- cells$worths > 0
  # Two cells of a multinomial have a correlation of minus the product of these.
  roots <- sqrt(shares / abs(1 - shares))
  roots[shares >= 1] <- 0
  reach <- function(if_gain, if_loss) {
    errors <- cells$worths * abs(gains * if_gain + (!gains) * if_loss - shares)
    linked <- errors * roots
    sqrt(abs(rowSums(errors^2 + linked^2) - rowSums((linked %*% multinomials)^2)))
  }
  list(low = reach(bounds$low, bounds$high), high = reach(bounds$high, bounds$low))
}

# Some curves on the rows that they share, or NULL unless they are of one outcome in the same
# patients. The same patients at two horizons have two outcomes.
paired_rivals <- function(curves, paired) {
  if (isFALSE(paired) || (is.null(paired) && !may_be_rivals(lapply(curves, need_sample)))) {
    return(NULL)
  }
  arranged <- arrange_curves(curves, paired)
  if (arranged$turned) abort_turned()
  outcome <- function(sample) list(kept_roles(sample), unname(sample$weights))
  if (arranged$paired && !all_same(lapply(lapply(arranged$curves, need_sample), outcome))) {
    abort(
      "pairing", "Net benefits can be compared only for one outcome at one time. ",
      "Give `paired = FALSE` to get each curve's own."
    )
  }
  if (arranged$paired) arranged
}

may_be_rivals <- function(samples) {
  outcomes <- lapply(samples, function(sample) sample$follow_up[c("horizon", "event")])
  all_same(outcomes) && relate_samples(samples)$verdict %in% c("same", "unsure")
}
