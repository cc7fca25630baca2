Surv <- function(...) { # nolint: object_name_linter.
  need("survival")
  survival::Surv(...)
}

trial <- function() {
  need("survival")
  survival::pbc[1:312, ]
}

# Times and scores, rounded to these digits. The status is 0, 1 or, if `competing`, 2.
random_cohort <- function(n, digits = 9, competing = FALSE) {
  a <- rnorm(n)
  ends <- cbind(rexp(n, 0.3), rexp(n, 0.4 * exp(a)), if (competing) rexp(n, 0.2))
  data.frame(
    time = round(apply(ends, 1, min), digits) + 0.1, status = max.col(-ends, "first") - 1,
    a = round(a, digits), b = round(a + rnorm(n), digits), w = runif(n, 0.5, 2),
    k = sample(3, n, TRUE), id = sample(n %/% 3, n, TRUE)
  )
}

# The chance of staying uncensored until just before each row's time, and until a horizon.
brute_uncensored <- function(d, t, mass) {
  losses <- sort(unique(d$time[d$status == 0]))
  staying <- vapply(losses, function(u) {
    sum(mass[d$time > u]) / sum(mass[d$time > u | (d$time == u & d$status == 0)])
  }, 0)
  vapply(d$time, function(own) prod(staying[losses < own & losses < t]), 0)
}

brute_weights <- function(d, t, mass, exclude = FALSE) {
  used <- d$time > t | (d$time == t & d$status == 0) | d$status == 1 | (d$status == 2 & !exclude)
  ifelse(used, mass / brute_uncensored(d, t, mass), 0)
}

brute_censored_auc <- function(d, t, mass, exclude = FALSE) {
  weights <- brute_weights(d, t, mass, exclude)
  case <- d$status == 1 & d$time <= t
  pairs <- outer(weights[case], weights[!case])
  sum(pairs * (sign(outer(d$a[case], d$a[!case], "-")) + 1) / 2) / sum(pairs)
}

# What each row adds to a statistic's error: its mass times the derivative by that mass.
numeric_errors <- function(statistic, mass) {
  vapply(seq_along(mass), function(i) {
    moved <- function(by) statistic(replace(mass, i, mass[i] * (1 + by)))
    (moved(1e-5) - moved(-1e-5)) / 2e-5
  }, 0)
}
