tight <- glm.control(1e-13, 100)

# The three fits, and the metrics that come from them.
by_glm <- function(y, p, w = rep(1, length(y)), x = qlogis(p)) {
  fit <- function(formula) suppressWarnings(glm(formula, binomial, weights = w, control = tight))
  fits <- list(shift = fit(y ~ offset(x)), line = fit(y ~ x), spline = fit(y ~ splines::ns(x, 3)))
  gaps <- abs(fitted(fits$spline) - p)
  brier <- weighted.mean((y - p)^2, w)
  c(fits, list(metrics = unname(c(
    brier, 1 - brier / weighted.mean((y - weighted.mean(y, w))^2, w),
    -weighted.mean(log(ifelse(y == 1, p, 1 - p)), w), sum(w * y) / sum(w * p), coef(fits$shift),
    coef(fits$line)[2], weighted.mean(gaps, w), quantile(gaps, 0.9)
  ))))
}

sandwich_of <- function(fit, id) {
  terms <- model.matrix(fit)
  scores <- rowsum(terms * fit$prior.weights * (fit$y - fitted(fit)), id)
  bread <- solve(crossprod(terms * sqrt(fit$prior.weights * fitted(fit) * (1 - fitted(fit)))))
  bread %*% crossprod(scores) %*% bread * nrow(scores) / (nrow(scores) - 1)
}

test_that("the Pima model has its reference values", {
  found <- calibration_curve(type ~ risk, pima_risks())
  expect_identical(
    round(metric(found, c("brier", "intercept", "slope", "oe_ratio", "ici", "e90")), 7),
    c(0.1393106, -0.0646080, 0.9533819, 0.9734533, 0.0361473, 0.0604161)
  )
  # `glm()` stops a step early, which shows in the seventh digit.
  expect_equal(
    metric(found, c("intercept", "slope"), "std.error"), c(0.1479268, 0.1100886), tolerance = 1e-5
  )
  expect_identical(unname(round(found$decomposition, 7)), c(0.0088085, 0.0900216, 0.2205237))
})

test_that("the fits and the band are glm()'s, with ties and at every size", {
  for (d in list(simulate_risks(60), simulate_risks(701, 3, 2), simulate_risks(4e4, seed = 3))) {
    d <- d[d$p > 0 & d$p < 1, ]
    found <- calibration_curve(y ~ p, d)
    wanted <- by_glm(d$y, d$p)
    expect_equal(found$metrics$estimate, wanted$metrics)
    errors <- sqrt(c(vcov(wanted$shift), vcov(wanted$line)[2, 2]))
    if (abs(coef(wanted$line)[[2]] - 1) > 2 * errors[2]) {
      residuals <- residuals(wanted$shift, "response")
      errors[1] <- errors[1]^2 * sqrt(sum(residuals^2) * nrow(d) / (nrow(d) - 1))
    }
    expect_equal(metric(found, c("intercept", "slope"), "std.error"), errors, tolerance = 1e-6)
    band <- predict(wanted$spline, list(x = qlogis(found$curve$risk)), se.fit = TRUE)
    expect_equal(found$curve$estimate, plogis(unname(band$fit)))
    low <- plogis(unname(band$fit - qnorm(0.975) * band$se.fit))
    expect_equal(found$curve$conf.low, low, tolerance = 1e-6)
  }
})

test_that("the Brier score and slope are rms's, and its error is riskRegression's", {
  need("rms", "riskRegression")
  d <- simulate_risks()
  found <- calibration_curve(y ~ p, d)
  theirs <- rms::val.prob(d$p, d$y, pl = FALSE)
  expect_equal(metric(found, "brier"), theirs[["Brier"]])
  expect_equal(metric(found, "slope"), theirs[["Slope"]], tolerance = 1e-6)
  score <- riskRegression::Score(list(d$p), y ~ 1, d, metrics = "brier", null.model = FALSE)
  expect_equal(metric(found, "brier", "std.error"), score$Brier$score$se)
})

test_that("the split of the Brier score is the isotonic fit's", {
  d <- simulate_risks(400, 2)
  # With the cases first among ties, the fit pools tied risks.
  y <- d$y[order(d$p, -d$y)]
  least <- mean((y - isoreg(y)$yf)^2)
  uncertainty <- mean(y) * (1 - mean(y))
  expect_equal(
    unname(calibration_curve(y ~ p, d)$decomposition),
    c(mean((d$y - d$p)^2) - least, uncertainty - least, uncertainty)
  )
})

test_that("groups and the distribution hold every row", {
  d <- simulate_risks(200)
  found <- calibration_curve(y ~ p, d, groups = 4, conf.level = 0.9)
  quarter <- ceiling(rank(d$p) / 50)
  expect_equal(found$groups$risk, as.vector(tapply(d$p, quarter, mean)))
  test <- prop.test(sum(d$y[quarter == 3]), 50, conf.level = 0.9, correct = FALSE)
  expect_equal(unname(unlist(found$groups[3, 3:5])), unname(c(test$estimate, test$conf.int)))
  bars <- pmin(floor(d$p / max(d$p) * 50), 49) + 1
  expect_equal(found$distribution$cases, tabulate(bars[d$y == 1], 50) / sum(d$y))
})

test_that("counts equal expanded rows, and equal weights change no estimate", {
  d <- simulate_risks(150)
  parts <- c("metrics", "decomposition", "curve", "groups", "distribution")
  expanded <- calibration_curve(y ~ p, d[rep(seq_len(150), d$k), ])
  expect_equal(calibration_curve(y ~ p, d, counts = k)[parts], expanded[parts])
  weighted <- calibration_curve(y ~ p, d, counts = k, weights = rep(0.1, 150))
  expect_equal(weighted$metrics$estimate, expanded$metrics$estimate)
  expect_equal(weighted$metrics$std.error[1:4], expanded$metrics$std.error[1:4])
  percent <- quiet_roc(y ~ p, d, counts = k, percent = TRUE)
  expect_equal(calibration_curve(percent)[parts], expanded[parts])
})

test_that("weights and clusters get sandwich errors", {
  d <- simulate_risks()
  wanted <- by_glm(d$y, d$p, d$w)
  for (id in list(NULL, d$id)) {
    found <- calibration_curve(d$y, d$p, weights = d$w, cluster = id)
    id <- id %||% seq_along(d$y)
    expect_equal(found$metrics$estimate[1:7], wanted$metrics[1:7])
    fits <- sqrt(c(sandwich_of(wanted$shift, id), sandwich_of(wanted$line, id)[2, 2]))
    expect_equal(metric(found, c("intercept", "slope"), "std.error"), fits, tolerance = 1e-6)
    expect_equal(metric(found, "brier", "std.error"), brute_mean_error((d$y - d$p)^2, d$w, id))
    terms <- model.matrix(delete.response(terms(wanted$spline)), list(x = qlogis(found$curve$risk)))
    errors <- unname(sqrt(rowSums(terms %*% sandwich_of(wanted$spline, id) * terms)))
    slope <- unlist(found$metrics[6, -1])
    reach <- (slope[["conf.high"]] - slope[["estimate"]]) / slope[["std.error"]]
    expect_equal(reach, qt(0.975, if (anyDuplicated(id)) 24 else Inf))
    high <- plogis(qlogis(found$curve$estimate) + reach * errors)
    expect_equal(found$curve$conf.high, high, tolerance = 1e-6)
  }
})

test_that("the means' errors follow from their numerical derivatives", {
  d <- simulate_risks(40)
  at <- function(w) calibration_curve(d$y, d$p, weights = w)$metrics$estimate[1:4]
  nudged <- function(i, by) at(replace(d$w, i, d$w[i] * (1 + by)))
  slopes <- vapply(1:40, function(i) (nudged(i, 1e-4) - nudged(i, -1e-4)) / 2e-4, numeric(4))
  found <- calibration_curve(d$y, d$p, weights = d$w)
  expect_equal(found$metrics$std.error[1:4], sqrt(rowSums(slopes^2) * 40 / 39))
})

test_that("the bootstrap resamples all rows, and repeats under a seed", {
  d <- simulate_risks(200)
  found <- withr::with_seed(1, calibration_curve(y ~ p, d, boot.n = 30))
  replicates <- withr::with_seed(1, replicate(30, {
    calibration_curve(y ~ p, d[sample.int(200, replace = TRUE), ])$metrics$estimate[1:6]
  }))
  expect_equal(found$metrics$conf.high[1:6], apply(replicates, 1, quantile, 0.975, names = FALSE))
  expect_equal(found$metrics$std.error[1:6], apply(replicates, 1, sd))
  expect_output(print(found), "30 bootstrap replicates")
})

test_that("the intervals of ICI and E90 reach zero only if the curve may be the diagonal", {
  withr::local_seed(1)
  for (p in list(runif(500), rep(1:4 / 5, 125))) {
    y <- rbinom(500, 1, p)
    low <- function(p) metric(calibration_curve(y, p, boot.n = 50), c("ici", "e90"), "conf.low")
    expect_identical(low(p), c(0, 0))
    expect_gt(min(low(p / 2)), 0.1)
    gaps <- calibration_curve(y, p / 2, boot.n = 50)$metrics[7:8, ]
    expect_equal(gaps$estimate - gaps$conf.low, gaps$conf.high - gaps$estimate)
  }
})

test_that("risks of 0 and 1 are kept", {
  d <- simulate_risks(200, 1)
  d$y[d$p %in% 0:1] <- d$p[d$p %in% 0:1]
  placed <- function(p) qlogis(pmin(pmax(p, 0.001), 0.999))
  found <- calibration_curve(y ~ p, d)
  expect_equal(found$metrics$estimate[1:6], by_glm(d$y, d$p, x = placed(d$p))$metrics[1:6])
  expect_false(anyNA(found$metrics[1:6, ]))
  d$p[which(d$y == 1)[1]] <- 0
  for (weights in list(NULL, rep(2, 200))) {
    wrong <- calibration_curve(d$y, d$p, weights = weights)
    expect_equal(wrong$metrics$estimate, by_glm(d$y, d$p, x = placed(d$p))$metrics)
    expect_identical(metric(wrong, "log_loss", "conf.low"), NA_real_)
  }
  expect_output(print(wrong), "log loss is infinite")
  d$p[which(d$y == 0)[1]] <- 1e-6
  x <- ifelse(d$p == 0, qlogis(1e-6) - log(2), qlogis(pmin(d$p, 0.999)))
  expect_equal(metric(calibration_curve(y ~ p, d), "slope"), by_glm(d$y, d$p, x = x)$metrics[6])
})

test_that("separation gives what can be estimated", {
  p <- 1:20 / 21
  for (y in list(p > 0.5, p < 0.5)) {
    found <- calibration_curve(y, p)
    expect_identical(is.na(found$metrics$estimate), rep(c(FALSE, TRUE), c(5, 3)))
    expect_output(print(found), "separate the\\s+classes")
  }
  expect_draws(found)
  touching <- calibration_curve(c(p > 0.5, TRUE), c(p, p[10]))
  expect_identical(metric(touching, "slope"), NA_real_)
  y <- replace(p > 0.8, 18, FALSE)
  line <- calibration_curve(y, p)
  expect_equal(metric(line, "ici"), mean(abs(fitted(by_glm(y, p)$line) - p)))
  expect_output(print(line), "spline has no finite fit")
  expect_warning(
    withr::with_seed(1, calibration_curve(y | p < 0.05, p, boot.n = 20)), "no finite value",
    class = "rocrs_warning_replicates"
  )
})

test_that("few distinct risks use their own shares of cases", {
  d <- simulate_risks()
  for (p in list(rep(0.3, 300), c(0.2, 0.5, 0.7)[d$k], as.numeric(d$p > 0.5))) {
    found <- calibration_curve(d$y, p)
    expect_equal(metric(found, "ici"), mean(abs(ave(d$y, p) - p)))
    expect_identical(is.na(metric(found, "slope")), all(p == p[1]))
    expect_equal(found$groups$risk, sort(unique(p)))
    expect_output(print(found), "too few for a curve")
  }
  expect_draws(found)
  expect_identical(calibration_curve(d$y, pmax(d$p, 0.5))$smooth, "spline")
  expect_identical(metric(calibration_curve(d$y, numeric(300)), "oe_ratio"), Inf)
})

test_that("extreme risks are fitted", {
  d <- simulate_risks()
  x <- qlogis(d$p)
  usual <- metric(calibration_curve(y ~ p, d), c("intercept", "slope"))
  expect_equal(metric(calibration_curve(d$y, plogis(x - 600)), "intercept"), usual[1] + 600)
  expect_equal(metric(calibration_curve(d$y, plogis(x / 1e5)), "slope"), usual[2] * 1e5)
  expect_equal(metric(calibration_curve(d$y, plogis(40 * x - 300)), "slope"), usual[2] / 40)
})

test_that("results have the same bits on any number of threads", {
  d <- simulate_risks(7e4)
  on <- function(threads) {
    withr::local_options(rocrs.threads = threads)
    r <- quiet_roc(d$y, d$p, weights = d$w)
    list(calibration_curve(r), net_benefit(r, 1:3 / 4), lift_table(r))
  }
  expect_identical(on(1), on(2))
})

test_that("scores that are not risks of the case are refused", {
  d <- simulate_risks(50)
  d$.pred_no <- 1 - d$p
  d$class <- c("no", "yes")[d$y + 1]
  for (fun in list(calibration_curve, net_benefit)) {
    expect_refused(fun(d$y, 100 * d$p), "risks", "Risks from 0 to 1 are needed")
    expect_refused(fun(d$y, replace(d$p, 1, -Inf)), "risks", "-Inf")
    expect_refused(fun(quiet_roc(d$y, 1 - d$p)), "risks", "1 minus them")
    expect_refused(fun(d, class, .pred_no), "risks", "\"yes\"")
    expect_refused(fun(y ~ p + w, d), "risks", "Curve \"w\"")
    expect_refused(fun(d, y, p, conf.level = 95), "argument", "conf.level")
    expect_refused(fun(d, y, p, cluster = rep(1, 50)), "argument", "two or more clusters")
  }
  expect_refused(calibration_curve(d, y, p, groups = 0), "argument", "groups")
  expect_refused(calibration_curve(d, y, p, boot.n = -1), "argument", "boot.n")
})

test_that("one calibration or several print, convert and plot", {
  need("generics")
  d <- simulate_risks()
  d$p[1] <- NA
  both <- calibration_curve(y ~ p + q, d)
  expect_output(print(both$p), paste0("Cases: 1 \\(", sum(d$y[-1]), "\\).*Dropped: 1 row"))
  expect_output(print(both), "Slope +0[.]\\d+ \\(0[.]\\d+ to ")
  expect_identical(generics::tidy(both$q)$conf.low, both$q$metrics$conf.low)
  expect_identical(generics::tidy(both)$estimate[9:16], both$q$metrics$estimate)
  expect_s3_class(both["q"], "rocrs_calibrations")
  expect_draws(both)
  expect_draws(both$p, ci = FALSE)
})

test_that("a damaged calibration or curve is a classed error", {
  found <- calibration_curve(y ~ p, simulate_risks(50))
  withr::local_pdf(NULL)
  for (field in names(found)) {
    for (value in list(NULL, list("a"), data.frame(risk = 1))) {
      damaged <- replace(found, field, list(value))
      expect_refused(print(damaged), "damaged")
      expect_refused(plot(damaged), "damaged")
    }
  }
  curve <- found$roc
  curve$predictor[1] <- curve$cases[1] <- NA
  expect_refused(calibration_curve(curve), "damaged")
  expect_refused(net_benefit(curve), "damaged")
  expect_refused(lift_table(curve), "damaged")
})
