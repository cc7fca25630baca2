# Bootstrap intervals of any measures.

# Those that change with the share of cases, at the same two rates.
prevalence_measures <- c(
  "ppv", "npv", "fdr", "1-npv", "accuracy", "1-accuracy", "f1", "mcc", "flagged", "lift", "tp",
  "fp",
  "tn", "fn"
)

coords_statistic <- function(curve, x, input, rule, policy) {
  if (is.character(x)) {
    as_choice(x, "best")
    return(native_statistic("best", list(rule = rule, at_random = policy == "random")))
  }
  input <- read_axis(input, curve)
  if (input == "threshold") {
    return(native_statistic("thresholds", list(thresholds = thresholds_on(curve, x, "x"))))
  }
  at <- axis_rates(x, input, curve)
  if (input == "flagged") {
    return(native_statistic("flagged", list(amounts = at$rates)))
  }
  if (!input %in% table_cells) {
    return(rates_statistic(at$axis, at$rates))
  }
  # A count is a different rate in each replicate whose class sizes differ.
  wrong <- input %in% c("fp", "fn")
  native_statistic("counts", list(axis = at$axis, amounts = as.double(x), wrong = wrong))
}

has_threshold <- function(statistic) {
  statistic$kind %in% c("best", "thresholds")
}

# Deals with the replicates in which several points tie for best.
untie <- function(replicates, policy) {
  tied <- c(replicates[["ties"]] > 1)
  if (policy == "random" || !any(tied)) {
    return(replicates)
  }
  if (policy == "stop") {
    abort(
      "ties", "More than one \"best\" threshold was found, aborting. ",
      "Change 'best.policy' to alter this behavior."
    )
  }
  report_failed(sum(tied), length(tied))
  lapply(replicates, function(values) values[, !tied, drop = FALSE])
}

# Each measure's replicates, with a row for each point. Those in `cohort` let the prevalence vary.
measure_replicates <- function(replicates, statistic, ret, cohort, curve, weight) {
  shape <- dim(replicates$specificity)
  points <- lapply(replicates[c("specificity", "sensitivity")], `*`, curve$full)
  points$threshold <- replicates[["threshold"]] %||% rep(statistic$settings$thresholds, shape[2L])
  measure <- function(ret, cases) {
    unit <- (replicates$controls + replicates$cases) / (replicates$controls + cases)
    sizes <- lapply(list(replicates$controls * unit, cases * unit), rep, each = shape[1L])
    lapply(measure_points(points, ret, curve, sizes, weight), `dim<-`, shape)
  }
  measures <- measure(ret, replicates$cases)
  if (length(cohort) > 0L) {
    varied <- replicates$cases * prevalence_factors(replicates, curve)
    measures[ret %in% cohort] <- measure(ret[ret %in% cohort], varied)
  }
  undefined <- ret[vapply(measures, anyNA, NA)]
  if (length(undefined) > 0L) {
    warn(
      "replicates", "Bootstrap replicates in which ", show_values(undefined),
      " is undefined were ignored for it."
    )
  }
  measures
}

# A factor for each replicate's odds of being a case, to give the prevalence the variance that
# strata took from it. The replicates are independent, so they can take the binomial's quantiles in
# turn, which uses no random number.
prevalence_factors <- function(replicates, curve) {
  share <- list(successes = c("fn", "tp"), trials = table_cells)
  found <- if (curve$is_simple) {
    list(rate = prop.table(need_sizes(curve))[2L], trials = sum(need_sizes(curve)))
  } else {
    sample_shares(need_sample(curve), 0, list(share))
  }
  prevalence <- found$rate
  drawn <- c(replicates$cases / (replicates$controls + replicates$cases))
  lacking <- 1 / found$trials - mean((drawn - mean(drawn))^2) / (prevalence * (1 - prevalence))
  if (!isTRUE(lacking > 1e-15)) {
    return(1)
  }
  size <- max(round(1 / lacking), 2)
  # A sample that lacks a class would have no curve.
  ends <- stats::pbinom(c(0, size - 1), size, prevalence)
  evenly <- ends[1L] + diff(ends) * stats::ppoints(length(drawn), 0.5)
  cases <- pmin(pmax(stats::qbinom(evenly, size, prevalence), 1), size - 1)
  cases / (size - cases) * (1 - prevalence) / prevalence
}

# The measures' `bounds`, where a rate that the points do not fix is the same in every replicate.
widen_coords <- function(bounds, replicates, statistic, curve, conf.level, weight) {
  if (!widens(curve) || !any(unlist(lapply(bounds, has_no_width)))) {
    return(bounds)
  }
  fixed <- fixed_points(statistic)
  rates <- lapply(
    replicates[c("specificity", "sensitivity")], percentiles, interval_probabilities(conf.level)
  )
  widened <- Map(function(own, rate) {
    widen_rates(own, rate, curve, conf.level, fixed | identical(rate, statistic$settings$axis))
  }, rates, names(rates))
  moved <- Map(function(before, after) rowSums(before != after) > 0L, rates, widened)
  widen_measures(bounds, lapply(widened, `*`, curve$full), moved, curve, weight)
}

# Whether each point is a corner of the curve in any population.
fixed_points <- function(statistic) {
  settings <- statistic$settings
  switch(statistic$kind,
    thresholds = is.infinite(settings$thresholds),
    rates = settings$rates == 0,
    flagged = settings$amounts == 0,
    FALSE
  )
}
