# Intervals and tests, from an *estimate*. It has these columns, with an element for each statistic:
#
# * the `value`, its `variance`, and the `df` of that, which is infinite for a normal estimate;
# * for an area without variance, the independent `controls` and `cases`, which are otherwise NA;
# * the `implied` variance, which for such an area is that of its score interval;
# * for a censored area, the `seen_controls` and `seen_cases`.
#
# The core returns most estimates. Only this file decides what happens where one has no variance.

new_estimate <- function(value, variance, df = Inf, controls = NA_real_, cases = NA_real_) {
  size <- length(value)
  list(
    value = value, variance = variance, df = rep_len(df, size), implied = variance,
    controls = rep_len(controls, size), cases = rep_len(cases, size)
  )
}

# Some of its statistics.
estimate_at <- function(estimate, places) {
  lapply(estimate[names(estimate) != "covariance"], `[`, places)
}

# What rounding leaves of a variance of zero.
is_nil <- function(variance) {
  !is.na(variance) & variance < 1e-25
}

# The probabilities of an interval's lower bound, middle and upper bound.
interval_probabilities <- function(conf.level, alternative = "two.sided") {
  alpha <- 1 - as_numbers(conf.level, 0, 1, 1)
  switch(alternative,
    two.sided = c(alpha / 2, 0.5, 1 - alpha / 2),
    greater = c(alpha, 0.5, 1),
    less = c(0, 0.5, 1 - alpha)
  )
}

# The bounds of many statistics at one probability, or of one at several. They are symmetric on a
# `scale`: "plain", "area", which stops at 0 and 1, "logit", "log", or "log_gap", which is the log
# of the distance from 1. An area without variance gets Newcombe's score interval on any.
interval_bounds <- function(estimate, probability, scale = "plain") {
  value <- estimate$value
  shift <- stats::qt(probability, estimate$df) * sqrt(estimate$variance)
  shift[estimate$variance == 0] <- 0
  bounds <- switch(scale,
    logit = ifelse(
      shift == 0, value, stats::plogis(stats::qlogis(value) + shift / (value * (1 - value)))
    ),
    log = value * exp(shift / pmax(value, .Machine$double.xmin)),
    log_gap = 1 - (1 - value) * exp(-shift / pmax(1 - value, .Machine$double.xmin)),
    value + shift
  )
  if (!all(is.na(estimate$cases))) {
    rigid <- which(rep_len(!is.na(estimate$cases), length(bounds)))
    own <- estimate_at(estimate, pmin(rigid, length(value)))
    probability <- rep_len(probability, length(bounds))[rigid]
    score <- score_areas(own$value, own[c("controls", "cases")], stats::qnorm(probability))$bounds
    bounds[rigid] <- ifelse(probability %in% 0:1, probability, score)
  }
  if (scale == "logit" && !is.null(estimate$seen_cases)) {
    bounds <- widen_sparse(bounds, estimate, probability)
  }
  if (scale == "area") {
    bounds[bounds < 0] <- 0
    bounds[bounds > 1] <- 1
  }
  bounds
}

# A variance that rests on fewer of a class than this is too often too small.
few_in_class <- 30

# The estimate of censored areas, with the numbers of controls and cases that were seen.
with_seen <- function(estimate, controls, cases) {
  c(estimate, list(seen_controls = controls, seen_cases = cases))
}

# Where a class is small, each bound is at least as far out as that of Newcombe's score interval.
widen_sparse <- function(bounds, estimate, probability) {
  own <- lapply(estimate[c("value", "seen_controls", "seen_cases")], rep_len, length(bounds))
  reach <- rep_len(stats::qnorm(probability), length(bounds))
  sparse <- which(pmin(own$seen_controls, own$seen_cases) < few_in_class & !is.na(bounds))
  sizes <- list(controls = own$seen_controls[sparse], cases = own$seen_cases[sparse])
  score <- score_areas(own$value[sparse], sizes, reach[sparse])$bounds
  farther <- ifelse(reach[sparse] < 0, pmin(bounds[sparse], score), pmax(bounds[sparse], score))
  replace(bounds, sparse, ifelse(reach[sparse] == 0, bounds[sparse], farther))
}

# The `std.error`, `conf.low` and `conf.high` of a table.
interval_columns <- function(estimate, conf.level, scale = "plain") {
  probabilities <- interval_probabilities(conf.level)
  list(
    std.error = sqrt(estimate$implied),
    conf.low = interval_bounds(estimate, probabilities[1L], scale),
    conf.high = interval_bounds(estimate, probabilities[3L], scale)
  )
}

# The `statistic` and `p.value` against a `null` value. An area without variance gets the score test
# or, if its classes lie wholly apart and the null is chance, the rank test, which `is_exact`. Any
# other statistic without variance has a p-value of 1 at the null, and none elsewhere.
test_estimate <- function(estimate, null = 0, alternative = "two.sided") {
  distance <- estimate$value - null
  statistic <- distance / sqrt(estimate$variance)
  df <- estimate$df
  df[is.na(df)] <- Inf
  p_value <- tail_chance(stats::pt(-statistic, df), stats::pt(statistic, df), alternative)
  is_exact <- FALSE
  constant <- which(estimate$variance == 0 | !is.na(estimate$cases))
  if (length(constant) > 0L) {
    own <- score_test(estimate_at(estimate, constant), null, alternative)
    statistic[constant] <- own$statistic
    p_value[constant] <- own$p.value
    is_exact <- own$is_exact
  }
  list(statistic = statistic, p.value = p_value, is_exact = is_exact)
}

tail_chance <- function(greater, less, alternative) {
  switch(
    alternative, two.sided = `names<-`(2 * pmin.int(greater, less, 0.5), names(less)),
    greater = greater, less = less
  )
}

score_test <- function(estimate, null, alternative) {
  distance <- estimate$value - null
  sizes <- estimate[c("controls", "cases")]
  errors <- score_areas(null + 0 * distance, sizes, 0 * distance)$errors
  statistic <- ifelse(abs(distance) < 1e-13, 0, nan_to_na(distance / errors))
  is_exact <- !is.na(sizes$cases) & is_extreme(estimate$value) & null == 0.5
  # One order of the classes, of all that are equally likely, is so extreme.
  order <- exp(-lchoose(round(sizes$controls) + round(sizes$cases), round(sizes$cases)))
  greater <- ifelse(is_exact, ifelse(distance > 0, order, 1), stats::pnorm(-statistic))
  less <- ifelse(is_exact, ifelse(distance < 0, order, 1), stats::pnorm(statistic))
  p_value <- tail_chance(greater, less, alternative)
  p_value[is.na(sizes$cases) & statistic %in% 0] <- 1
  list(statistic = statistic, p.value = p_value, is_exact = is_exact)
}

# Differences with their intervals and two-sided tests, as broom names the columns.
difference_columns <- function(estimate, conf.level) {
  c(
    list(estimate = estimate$value), interval_columns(estimate, conf.level),
    test_estimate(estimate)[c("statistic", "p.value")]
  )
}

# How many standard errors a two-sided interval reaches, for the closed forms such as Wilson's.
interval_reach <- function(estimate, conf.level) {
  stats::qt((1 + conf.level) / 2, estimate$df)
}

# Where the data chose the direction, the other direction had its chance too. This is the chance
# that it would have given as large an area, which adds to a one-sided p-value.
mirror_tail <- function(estimate, null) {
  test_estimate(estimate, min(null, 1 - null), "greater")$p.value
}

# The probability of a lower bound that leaves `alpha` to both directions together.
mirrored_alpha <- function(estimate, alpha) {
  excess <- function(own) own + mirror_tail(estimate, interval_bounds(estimate, own)) - alpha
  is_bracketed <- isTRUE(estimate$variance > 0 && excess(alpha / 2) < 0 && excess(alpha) >= 0)
  if (is_bracketed) stats::uniroot(excess, c(alpha / 2, alpha), tol = 1e-12)$root else alpha / 2
}
