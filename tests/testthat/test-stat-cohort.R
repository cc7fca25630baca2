# Risk models of censored outcomes.

need("survival")
Surv <- survival::Surv # nolint: object_name_linter.

d <- simulate_risks(80)
d <- withr::with_seed(2, transform(d, event = rexp(80, -log1p(-p)), end = rexp(80, 0.5)))
d <- transform(d, time = pmin(event, end), status = event <= end, y = event <= pmin(end, 1))

# Each row's weight at a horizon of 1, from survival's reverse Kaplan-Meier estimate.
censoring_weights <- function() {
  fit <- survival::survfit(Surv(time, !status) ~ 1, d)
  (d$y | d$time > 1) / stepfun(fit$time, c(1, fit$surv))(pmin(d$time, 1))
}

estimates <- function(curves) {
  c(calibration_curve(curves[[1]])$metrics$estimate[1:7], net_benefit(curves, 0.3)$net.benefit)
}

errors <- function(curves) {
  c(calibration_curve(curves[[1]])$metrics$std.error[1:7], net_benefit(curves, 0.3)$std.error)
}

censored <- function(data = d, times = 1, ...) {
  quiet_roc(Surv(time, status) ~ p + q, data, times = times, direction = "<", ...)
}

test_that("the Brier score of a Cox model has its reference value, and riskRegression's", {
  pbc <- survival::pbc[1:312, ]
  fit <- survival::coxph(Surv(time, status == 2) ~ log(bili) + albumin + age, pbc)
  pbc$risk <- 1 - c(summary(survival::survfit(fit, pbc), times = 1825)$surv)
  found <- calibration_curve(Surv(time, status == 2) ~ risk, pbc, times = 1825)
  expect_identical(round(metric(found, "brier"), 7), 0.1021682)
  expect_identical(round(metric(found, "brier", "std.error"), 5), 0.01139)
  expect_output(print(found), "Cases: event by 1825.*Censored before then")

  need("riskRegression", "prodlim")
  Hist <- prodlim::Hist # nolint: object_name_linter.
  for (status in list(as.numeric(d$status), d$status * (1 + (d$k == 1)))) {
    d$status <- status
    theirs <- riskRegression::Score(
      list(d$p), Hist(time, status) ~ 1, d, times = 1, cause = 1, metrics = "brier",
      null.model = FALSE
    )$Brier$score
    found <- calibration_curve(Surv(time, factor(status)) ~ p, d, times = 1, cause = 1)
    expect_equal(metric(found, "brier"), theirs$Brier)
    # Theirs agrees to four digits. Ours is the exact derivative, as a test below shows.
    expect_equal(metric(found, "brier", "std.error"), theirs$se, tolerance = 1e-4)
  }
})

test_that("estimates are those of the censoring weights", {
  d$w <- censoring_weights()
  curves <- censored()
  known <- quiet_roc(y ~ p + q, d, weights = w, direction = "<")
  expect_equal(estimates(curves)[c(1:3, 5:6)], estimates(known)[c(1:3, 5:6)])
  survival <- summary(survival::survfit(Surv(time, status) ~ 1, d), times = 1)$surv
  expect_equal(estimates(curves)[4], (1 - survival) / mean(d$p))
  spline <- glm(y ~ splines::ns(qlogis(p), 3), quasibinomial, d, weights = w, epsilon = 1e-13)
  expect_equal(estimates(curves)[7], weighted.mean(abs(fitted(spline) - d$p), d$w))
})

own_risk <- function(rows) {
  fit <- survival::survfit(Surv(time, status) ~ 1, d[rows, ])
  1 - summary(fit, times = 1, extend = TRUE)$surv
}

test_that("a group counts its people, and has its own Kaplan-Meier risk", {
  quarters <- split(order(d$p), rep(1:4, each = 20))
  risks <- unname(vapply(quarters, own_risk, 0))
  groups <- calibration_curve(censored()[[1]], groups = 4)$groups
  expect_equal(as.list(groups[c("n", "estimate")]), list(n = rep(20, 4), estimate = risks))
  lift <- lift_table(censored()[[1]], 4)
  expect_equal(c(lift$n, lift$rate), c(rep(20, 4), rev(risks)))
  treated <- d$p >= 0.3
  benefit <- mean(treated) * (own_risk(treated) - (1 - own_risk(treated)) * 0.3 / 0.7)
  expect_equal(net_benefit(censored()[[1]], 0.3)$net.benefit, benefit)
})

test_that("the pbc trial's net benefits and Cox slope are the published ones", {
  formula <- Surv(time, status == 2) ~ log(bili) + albumin + age
  liver <- trial()
  fitted <- survival::survfit(survival::coxph(formula, survival::pbc[313:418, ]), liver)
  liver$p <- 1 - c(summary(fitted, times = 1825)$surv)
  death <- roc(Surv(time, status == 2) ~ p, liver, times = 1825)
  competing <- roc(Surv(time, factor(status)) ~ p, liver, times = 1825, cause = 2)
  benefits <- c(net_benefit(death, 0.3)$net.benefit, net_benefit(competing, 0.3)$net.benefit)
  expect_equal(benefits, c(0.1912415, 0.1844997), tolerance = 1e-6)
  found <- calibration_curve(death)
  expect_equal(
    unlist(found$metrics[9, 2:3], use.names = FALSE), c(1.0553989, 0.0886534), tolerance = 1e-6
  )
  expect_output(print(found), "at time 1825.*Cox slope.*logistic fits")
  expect_false("cox_slope" %in% calibration_curve(competing)$metrics$metric)
})

test_that("the Cox slope is coxph()'s, with ties, weights and clusters", {
  tied <- transform(d, time = ceiling(time * 20) / 20, x = log(-log(1 - p)), unit = rep(1:20, 4))
  fit <- function(d, ...) {
    survival::coxph(Surv(pmin(time, 1), status & time <= 1) ~ x, d, ...)
  }
  slope <- function(d, ...) {
    calibration_curve(Surv(time, status) ~ p, d, times = 1, ...)$metrics[9, ]
  }
  expect_equal(slope(tied)$estimate, coef(fit(tied))[[1]], tolerance = 1e-7)
  expect_equal(slope(tied)$std.error^2, c(vcov(fit(tied))), tolerance = 1e-6)
  tied$time <- d$time
  robust <- survival::coxph(Surv(pmin(time, 1), status & time <= 1) ~ x, tied, w, cluster = unit)
  found <- slope(tied, weights = w, cluster = unit)
  expect_equal(
    c(found$estimate, found$std.error^2), c(coef(robust)[[1]], vcov(robust) * 20 / 19),
    tolerance = 1e-6
  )
})

test_that("an interval that would cover too little is withheld, with its reason", {
  late <- calibration_curve(Surv(time, status) ~ p, d, times = sort(d$time)[74])
  expect_identical(late$metrics$metric[!is.na(late$metrics$conf.low)], c("oe_ratio", "cox_slope"))
  expect_output(print(late), "withheld: with fewer than 20 controls")
  rare <- calibration_curve(rep(0:1, c(990, 10)), c(1:990, 1:10 * 90) / 5e4)
  expect_identical(metric(rare, "scaled_brier", "conf.low"), NA_real_)
  expect_output(print(rare), "scaled Brier score's interval is withheld")
})

test_that("errors allow for the censoring weights being estimated", {
  nudged <- function(i, by) estimates(censored(weights = replace(d$w, i, d$w[i] * (1 + by))))
  slopes <- vapply(1:80, function(i) (nudged(i, 1e-4) - nudged(i, -1e-4)) / 2e-4, numeric(10))
  wanted <- sqrt(rowSums(slopes^2) * 80 / 79)
  expect_equal(errors(censored(weights = w))[-7], wanted[-7], tolerance = 1e-6)
  expect_equal(errors(censored(counts = k)), errors(censored(d[rep(1:80, d$k), ])))
})

test_that("the bootstrap estimates the weights again", {
  found <- withr::with_seed(1, calibration_curve(censored()[[1]], boot.n = 20))
  replicates <- withr::with_seed(1, replicate(20, {
    estimates(censored(d[sample.int(80, replace = TRUE), ]))[1:6]
  }))
  analytic <- metric(calibration_curve(censored()[[1]]), "oe_ratio", "std.error")
  expect_equal(found$metrics$std.error[1:6], replace(apply(replicates, 1, sd), 4, analytic))
})

test_that("a censored row's risk of 1 is no mistake", {
  d$p[which(!d$status & d$time < 1)[1]] <- 1
  found <- calibration_curve(Surv(time, status) ~ p, d, times = 1)
  expect_true(all(is.finite(as.matrix(found$metrics[1:6, -1]))))
})

test_that("models are compared only at one horizon", {
  for (fun in list(net_benefit, calibration_curve)) {
    expect_refused(fun(Surv(time, status) ~ p, d, times = c(0.5, 1)), "risks", "one horizon")
  }
  risks <- list(p = cbind(d$p / 2, d$p), q = cbind(d$q / 2, d$q), outcome = Surv(d$time, d$status))
  found <- net_benefit(outcome ~ p + q, risks, times = c(0.5, 1), thresholds = 0.3)
  expect_equal(found$net.benefit[found$time == 1], net_benefit(censored(), 0.3)$net.benefit)
  each <- calibration_curve(risks$outcome, risks$p, times = c(0.5, 1))
  expect_equal(each[[2]]$metrics, calibration_curve(censored()[[1]])$metrics)
  horizons <- list(early = censored(times = 0.5)[[1]], late = censored()[[2]])
  expect_identical(net_benefit(horizons, 0.3)$curve, c("early", "late"))
  expect_refused(net_benefit(horizons, 0.3, paired = TRUE), "pairing", "one outcome at one time")
})

test_that("a risk leaves out no competing event", {
  outcome <- Surv(d$time, factor(d$status * (1 + (d$k == 1))))
  for (fun in list(calibration_curve, net_benefit)) {
    expect_refused(
      fun(outcome, d$p, times = 1, cause = 1, competing = "exclude"), "unsupported", "competing"
    )
  }
})
