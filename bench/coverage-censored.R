# How often the intervals of censored outcomes cover the truth, with 400 patients.

source("bench/helpers.R")
library(rocrs, warn.conflicts = FALSE)
library(survival)

# Each patient's event, competing event and loss to follow-up. With `size`, those of one centre
# share part of their marker and of their risk.
patients <- function(n, size = 1) {
  id <- (seq_len(n) - 1) %/% size
  shared <- function() (rnorm(n) + rnorm(max(id) + 1)[id + 1]) / sqrt(2)
  a <- shared()
  event <- -log(pnorm(shared())) / (0.5 * exp(0.7 * a))
  data.frame(a, b = a + rnorm(n), event, other = rexp(n, 0.2), loss = rexp(n, 0.3), id, w = 1)
}

observe <- function(d, competing = FALSE) {
  d$time <- pmin(d$event, d$loss, if (competing) d$other else Inf)
  d$status <- factor((d$time == d$event) + 2 * (d$time == d$other), 0:(1 + competing))
  d
}

# High scores are sampled up to three times as often, and weighted down to match.
oversample <- function(d) {
  d$w <- 1 / (1 / 3 + 2 / 3 * pnorm(d$a))
  d[runif(nrow(d)) < 1 / d$w, ]
}

# The truth, from four million patients, without censoring unless the index depends on it.
set.seed(1)
world <- patients(4e6)
times <- c(0.5, 1, 1.5, 2)
true_area <- function(t, marker = "a", case = world$event <= t, rows = TRUE) {
  c(auc(case[rows], world[[marker]][rows], direction = "<", quiet = TRUE))
}
of_cause <- world$event <= pmin(world$other, 1)
truth <- list(
  areas = vapply(times, true_area, 0), others = vapply(times, true_area, 0, "b"),
  controls = true_area(1, case = of_cause),
  exclude = true_area(1, case = of_cause, rows = of_cause | pmin(world$event, world$other) > 1),
  cut = cutpoint(roc(event <= 1 ~ a, world, direction = "<", quiet = TRUE), threshold = 0)$metrics,
  harrell = c_index(Surv(time, status) ~ a, observe(world))$estimate,
  uno = c_index(Surv(event) ~ a + b, world, tau = 2)$estimate
)
rm(world, of_cause)

between <- function(low, high, truth) low <= truth & truth <= high
covers <- function(x, truth) between(x$conf.low, x$conf.high, truth)
area_covers <- function(d, truth, ...) {
  covers(generics::tidy(ci.auc(Surv(time, status) ~ a, d, times = 1, ...)), truth)
}
band_covers <- function(formula, truth, ...) {
  found <- auc_over_time(formula, observe(patients(400)), times = times, ...)
  c(
    pointwise = covers(found, truth)[2], band = all(between(found$band.low, found$band.high, truth))
  )
}
index <- function(formula, ...) c_index(formula, observe(patients(400)), ...)

trials <- alist(
  "AUC" = band_covers(Surv(time, status) ~ a, truth$areas),
  "difference" = band_covers(
    Surv(time, status) ~ a + b, truth$areas - truth$others, difference = TRUE
  ),
  "bootstrap" = area_covers(
    observe(patients(400)), truth$areas[2], method = "bootstrap", boot.n = 500
  ),
  "weights" = area_covers(observe(oversample(patients(600))), truth$areas[2], weights = w),
  "40 clusters" = area_covers(observe(patients(400, 10)), truth$areas[2], cluster = id),
  "competing events as controls" = area_covers(
    observe(patients(400), TRUE), truth$controls, cause = 1
  ),
  "competing events left out" = area_covers(
    observe(patients(400), TRUE), truth$exclude, cause = 1, competing = "exclude"
  ),
  "cutpoint" = local({
    curve <- roc(Surv(time, status) ~ a, observe(patients(400)), times = 1)
    metrics <- cutpoint(curve, threshold = 0)$metrics
    setNames(covers(metrics, truth$cut$estimate), metrics$metric)[c(1:4, 7:8)]
  }),
  "Harrell's C" = covers(index(Surv(time, status) ~ a), truth$harrell),
  "Uno's C" = covers(index(Surv(time, status) ~ a, tau = 2), truth$uno[1]),
  "difference in Uno's C" = covers(
    index(Surv(time, status) ~ a + b, tau = 2, difference = TRUE), -diff(truth$uno)
  )
)

show_coverage("Coverage with a censored outcome", rates_of(trials, 2000), 2000)
