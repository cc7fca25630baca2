# The exports that mirror no other package, through each calling form, at three sizes.

source("bench/helpers.R")
library(rocrs, warn.conflicts = FALSE)
library(survival)
set.seed(10)

calls <- alist(
  cutpoint(r), predict(cut, d), roc.test(cut, cut2), summary(r),
  avg_precision(level ~ risk, d, quiet = TRUE),
  auc_table(d, level, c(risk, risk2), by = site), ci(roc_average(folds, repeats = 1)),
  coords(r, 10, "flagged", "lift"), calibration_curve(r), calibration_curve(level ~ risk, d),
  net_benefit(r), net_benefit(d, level, risk), lift_table(r), lift_table(d$level, d$risk),
  roc(Surv(days, status) ~ risk, d, times = 365), ci.auc(censored), cutpoint(censored),
  net_benefit(censored), auc_over_time(d, Surv(days, status), risk, times = 1:5 * 100),
  auc_table(d, Surv(days, status), risk, times = 365), c_index(Surv(days, status) ~ risk, d),
  c_index(d, Surv(days, status), c(risk, risk2), tau = 730, difference = TRUE),
  timeROC(d$days, d$status, d$risk, cause = 1, times = 365, iid = TRUE)
)

# Skewed risks, factor labels and times in whole days, unlike the other benchmarks' data.
variables <- function(n) {
  d <- data.frame(risk = rbeta(n, 1, 3), site = sample(letters[1:4], n, TRUE))
  d$risk2 <- plogis(qlogis(d$risk) + rnorm(n))
  d$level <- factor(runif(n) < d$risk, labels = c("no", "yes"))
  ends <- ceiling(cbind(rexp(n, 1 / 1500), rexp(n, d$risk / 200)))
  d[c("days", "status")] <- list(pmin(ends[, 1], ends[, 2]), ends[, 2] <= ends[, 1])
  curves <- roc(level ~ risk + risk2, d, direction = "<", quiet = TRUE)
  list2env(list(
    d = d, r = curves$risk, cut = cutpoint(curves$risk), cut2 = cutpoint(curves$risk2),
    folds = lapply(split(d, 1:2), roc, level, risk, direction = "<", quiet = TRUE),
    censored = roc(Surv(days, status) ~ risk, d, times = 365)
  ))
}

table <- data.frame(Call = paste0("`", sub(", quiet = TRUE", "", vapply(calls, deparse1, "")), "`"))
for (n in c(100, 1e4, 1e6)) {
  env <- variables(n)
  table[[paste("n =", n)]] <- show_time(vapply(calls, time_one, 0, if (n < 1e6) 0.05 else 0.2, env))
}
show_table("Our own exports", table)
