# How often intervals cover the truth where data are thin: few events, few controls left, a model
# far from calibrated, and folds or curves that share subjects.

source("bench/helpers.R")
library(rocrs, warn.conflicts = FALSE)
library(survival)

# The event has the hazard `rate * exp(effect * x)`, and censoring the hazard `loss`.
cohort <- function(n, effect, rate, loss = 0.3) {
  x <- rnorm(n)
  event <- rexp(n, rate * exp(effect * x))
  time <- pmin(event, if (loss > 0) rexp(n, loss) else Inf)
  data.frame(x, risk = 1 - exp(-rate * exp(effect * x)), time, status = time == event)
}

# An interval that is withheld is NA, and so is left out of the rate.
covers <- function(x, truth) x$conf.low <= truth & truth <= x$conf.high
shown <- function(hits) c(hits, setNames(is.na(hits), paste(names(hits), "withheld")))

set.seed(1)
censored_trial <- function(n, effect, rate, loss, metrics = NULL) {
  world <- cohort(2e6, effect, rate, 0)
  fit <- calibration_curve(time <= 1 ~ risk, world)$metrics
  truth <- c(
    AUC = auc_table(time <= 1 ~ x, world)$auc,
    "Uno's C" = c_index(Surv(time, status) ~ x, world, tau = 1)$estimate,
    setNames(fit$estimate, fit$metric)[metrics]
  )
  function() {
    d <- cohort(n, effect, rate, loss)
    if (sum(d$time > 1) < 2 || sum(d$status & d$time <= 1) < 2) {
      return(shown(truth + NA))
    }
    r <- roc(Surv(time, status) ~ risk, d, times = 1)
    fit <- if (length(metrics) > 0) calibration_curve(r)$metrics
    hits <- c(
      covers(auc_table(r), truth[[1]]), covers(c_index(r), truth[[2]]),
      covers(fit[match(metrics, fit$metric), ], truth[metrics])
    )
    shown(setNames(hits, names(truth)))
  }
}
strong <- censored_trial(200, 2.9, 0.25, 0.3)
rare <- censored_trial(500, 0.9, 0.021, 0.3)
lost <- censored_trial(300, 0.8, 0.3, 3, c("brier", "slope"))
late <- censored_trial(100, 0.8, 2.2, 1, c("brier", "slope"))
thin <- censored_trial(300, 0.8, 0.3, 2, c("brier", "slope", "scaled_brier"))

times <- c(0.05, 0.5, 1, 2)
areas <- auc_table(Surv(time, status) ~ x, cohort(2e6, 0.8, 0.35, 0), times = times)$auc
band <- function() {
  found <- suppressWarnings(
    auc_over_time(Surv(time, status) ~ x, cohort(300, 0.8, 0.35), times = times)
  )
  truth <- areas[match(found$time, times)]
  all(found$band.low <= truth & truth <= found$band.high, na.rm = TRUE)
}

# The true log odds are `intercept + slope * logit(risk)`.
risks <- function(n, centre, spread, slope) {
  logit <- rnorm(n, centre, spread)
  data.frame(risk = plogis(logit), y = rbinom(n, 1, plogis(centre + slope * (logit - centre))))
}
risk_trial <- function(n, metric, ...) {
  of <- function(d) subset(calibration_curve(y ~ risk, d)$metrics, metric == wanted)
  wanted <- metric
  truth <- of(risks(2e6, ...))$estimate
  function() {
    d <- risks(n, ...)
    shown(setNames(if (sum(d$y) > 1) covers(of(d), truth) else NA, metric))
  }
}
overfitted <- risk_trial(500, "intercept", -1, 3, 0.33)
uncommon <- risk_trial(1000, "scaled_brier", -5.1, 1, 1)
less_common <- risk_trial(20000, "scaled_brier", -5.1, 1, 1)

binormal <- function(n, area) {
  y <- rbinom(n, 1, 0.4)
  shared <- rnorm(n)
  score <- function() y * sqrt(2) * qnorm(area) + (shared + rnorm(n)) / sqrt(2)
  data.frame(y, a = score(), b = score(), id = seq_len(n))
}
folds_cover <- function(d, area) {
  covers(generics::tidy(ci(roc_average(d, y, a, by = fold, id = id))), area)
}
dealt <- function(d) transform(d, fold = rank(y, ties.method = "random") %% 5)
halves <- function(d) {
  do.call(rbind, lapply(1:10, function(k) cbind(d[sample(200, 100), ], fold = k)))
}
keeps_null <- function(...) {
  d <- binormal(200, 0.75)
  two <- list(
    roc(d[1:150, ], y, a, id = id, direction = "<", quiet = TRUE),
    roc(d[51:200, ], y, b, id = id, direction = "<", quiet = TRUE)
  )
  roc.test(two, ...)$p.value > 0.05
}
counts_cover <- function() {
  r <- roc(y ~ a, binormal(200, 0.75), direction = "<", quiet = TRUE)
  sensitivity <- pnorm(sqrt(2) * qnorm(0.75) - 0.5)
  truth <- 200 * c(0.4 * c(sensitivity, 1 - sensitivity), 0.6 * pnorm(c(0.5, -0.5)))
  found <- generics::tidy(ci.coords(r, 0.5, ret = c("tp", "fn", "tn", "fp"), boot.n = 500))
  setNames(covers(found, truth), found$metric)
}

trials <- alist(
  "AUC of 0.955, n = 200" = strong(), "3% events, n = 500" = rare(),
  "5% uncensored, n = 300" = lost(), "about five controls left" = late(),
  "about 30 controls left" = thin(), "band, 7 events by the first time" = band(),
  "slope of 0.33" = overfitted(), "1% events, n = 1000" = uncommon(),
  "1% events, n = 20000" = less_common(),
  "folds with an AUC of 0.95, n = 100" = folds_cover(dealt(binormal(100, 0.95)), 0.95),
  "ten overlapping halves" = folds_cover(halves(binormal(200, 0.75)), 0.75),
  "five repeats of five folds" = local({
    d <- binormal(200, 0.75)
    folds_cover(
      do.call(rbind, lapply(1:5, function(k) transform(dealt(d), fold = fold + 5 * k))), 0.75
    )
  }),
  "curves that share some, DeLong" = keeps_null(),
  "curves that share some, bootstrap" = keeps_null(method = "bootstrap", boot.n = 500),
  "counts in a cohort" = counts_cover()
)

# A rate of the few intervals that are left where nearly all are withheld would be noise.
rates <- rates_of(trials, 2000)
rates <- rates[!paste(names(rates), "withheld") %in% names(which(rates > 0.95))]
show_coverage("Coverage where data are thin", rates, 2000)
