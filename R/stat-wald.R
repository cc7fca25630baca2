# Intervals and tests of estimates that are normal, or t with `df` degrees of freedom.

# The probabilities of an interval's lower bound, middle and upper bound.
interval_probabilities <- function(conf.level, alternative = "two.sided") {
  alpha <- 1 - as_number(conf.level, 0, 1)
  switch(alternative,
    two.sided = c(alpha / 2, 0.5, 1 - alpha / 2),
    greater = c(alpha, 0.5, 1),
    less = c(0, 0.5, 1 - alpha)
  )
}

# Of one area at several probabilities, or of several at one.
wald_bounds <- function(probability, area, error, transform = "none", df = Inf) {
  shift <- stats::qt(probability, df) * error
  bounds <- area + shift
  if (transform == "logit") {
    logits <- stats::qlogis(area) + shift / (area * (1 - area))
    bounds <- ifelse(shift == 0, area, stats::plogis(logits))
  }
  known <- !is.na(error)
  bounds[bounds < 0 | (probability == 0 & known)] <- 0
  bounds[bounds > 1 | (probability == 1 & known)] <- 1
  bounds
}

# `hypothesis` has the `alternative`, the `null` value and the `conf.level`.
wald_test <- function(estimate, error, hypothesis, df = Inf) {
  df[is.na(df)] <- Inf
  statistic <- (estimate - hypothesis$null) / error
  p_value <- switch(hypothesis$alternative,
    two.sided = 2 * stats::pt(-abs(statistic), df),
    greater = stats::pt(-statistic, df),
    less = stats::pt(statistic, df)
  )
  constant <- which(error == 0)
  at_null <- abs(estimate - hypothesis$null)[constant] < 1e-13
  statistic[constant] <- ifelse(at_null, 0, NA)
  p_value[constant] <- ifelse(at_null, 1, NA)
  reach <- replace(stats::qt((1 + hypothesis$conf.level) / 2, df) * error, constant, 0)
  list(statistic = statistic, p.value = p_value, low = estimate - reach, high = estimate + reach)
}

# `df` are those of each variance.
welch_df <- function(variances, df) {
  sum(variances)^2 / sum(variances^2 / df)
}

# The variances of differences of areas. What rounding leaves of a zero is zero.
difference_variance <- function(covariances, first, second) {
  own <- diag(covariances)[first] + diag(covariances)[second]
  variance <- own - 2 * covariances[cbind(first, second)]
  replace(variance, variance <= 1e-14 * own, 0)
}

# Where the data chose the direction, the other direction had its chance too. This is the chance
# that it would have given as large an area, which adds to a one-sided p-value.
mirror_tail <- function(null, area, error, df = Inf) {
  stats::pt((min(null, 1 - null) - area) / error, df)
}

# The probability of a lower bound that leaves `alpha` to both directions together.
mirrored_alpha <- function(alpha, area, error, df) {
  excess <- function(own) {
    own + mirror_tail(area + stats::qt(own, df) * error, area, error, df) - alpha
  }
  ends <- c(excess(alpha / 2), excess(alpha))
  if (!isTRUE(ends[1L] < 0 && ends[2L] >= 0)) {
    return(alpha / 2)
  }
  stats::uniroot(excess, c(alpha / 2, alpha), tol = 1e-12)$root
}

# Differences and their two-sided tests, as broom names the columns.
difference_columns <- function(differences, errors, conf.level, df = Inf) {
  equal <- list(alternative = "two.sided", null = 0, conf.level = conf.level)
  found <- wald_test(differences, errors, equal, df)
  list(
    estimate = differences, std.error = errors, conf.low = found$low, conf.high = found$high,
    statistic = found$statistic, p.value = found$p.value
  )
}
