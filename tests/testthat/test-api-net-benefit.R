d <- simulate_risks(digits = 2)
at <- c(0, 0.1, 0.37, 0.8)

expect_gains <- function(found, gains, w = rep(1, nrow(d)), id = seq_len(nrow(d))) {
  expect_equal(found$net.benefit, vapply(gains, weighted.mean, 0, w))
  expect_equal(found$std.error, vapply(gains, brute_mean_error, 0, w, id))
}

gains_of <- function(risks) lapply(at, function(t) brute_gains(d$y, risks >= t, t))

test_that("the Pima model has its reference values", {
  pima <- pima_risks()
  found <- net_benefit(pima, type, risk, c(0.1, 0.2, 0.5))
  expect_named(
    found, c("threshold", "net.benefit", "std.error", "conf.low", "conf.high", "treat.all")
  )
  expect_identical(round(found$net.benefit, 7), c(0.2797858, 0.2417169, 0.1295181))
  expect_identical(round(found$std.error[2], 7), 0.0278998)
  grid <- net_benefit(pima$type, round(pima$risk, 1), seq(0.1, 0.9, 0.1))
  expect_identical(round(grid$net.benefit[grid$threshold == 0.7], 7), 0.0712851)
})

test_that("estimates and errors are those of brute force, in every design", {
  expect_gains(net_benefit(d, y, p, at), gains_of(d$p))
  expect_gains(net_benefit(d, y, p, at, weights = w), gains_of(d$p), d$w)
  expect_gains(net_benefit(d, y, p, at, weights = w, cluster = id), gains_of(d$p), d$w, d$id)
  expect_gains(net_benefit(quiet_roc(y ~ p, d, percent = TRUE), rev(at)), gains_of(d$p))
  expect_equal(net_benefit(d, y, p, at)$treat.all, vapply(gains_of(1), mean, 0))
  dense <- 1:500 / 1e6
  wanted <- vapply(dense, function(t) mean(brute_gains(d$y, round(d$p / 2000, 9) >= t, t)), 0)
  expect_equal(net_benefit(d$y, d$p / 2000, dense)$net.benefit, wanted)
})

test_that("counts equal expanded rows, and equal weights change nothing", {
  for (prevalence in list(NULL, 0.1)) {
    of <- function(...) net_benefit(y ~ p + q, ..., thresholds = at, prevalence = prevalence)
    expanded <- of(d[rep(seq_len(nrow(d)), d$k), ])
    expect_equal(of(d, counts = k), expanded)
    expect_equal(of(d, counts = k, weights = rep(0.3, 300)), expanded, ignore_attr = "notes")
  }
})

test_that("two models get their paired difference", {
  gains <- Map(`-`, gains_of(d$p), gains_of(d$q))
  found <- net_benefit(y ~ p + q, d, at)
  expect_identical(found$curve, rep(c("p", "q", "p - q"), each = 4))
  expect_gains(found[9:12, ], gains)
  expect_gains(net_benefit(y ~ p + q, d, at, weights = w, cluster = id)[9:12, ], gains, d$w, d$id)
  expect_equal(net_benefit(y ~ q + p, d, at)$conf.low[9:12], -found$conf.high[9:12])
  expect_identical(nrow(net_benefit(y ~ p + q, d, at, paired = FALSE)), 8L)
  halves <- lapply(split(d, d$g), function(half) quiet_roc(y ~ p, half))
  expect_identical(net_benefit(halves, 0.2)$curve, c("a", "b"))
  expect_refused(net_benefit(halves, 0.2, paired = TRUE), "pairing")
})

test_that("paired models are measured on the rows that both have", {
  gaps <- d
  gaps$q[1:20] <- NA
  found <- net_benefit(y ~ p + q, gaps, at)
  expect_equal(found, net_benefit(y ~ p + q, d[-(1:20), ], at), ignore_attr = "notes")
  expect_output(print(found), "Dropped: 20 rows.*only the rows that all")
})

test_that("the interval is Wilson's where one share makes the benefit, and never empty", {
  found <- net_benefit(d, y, p, 0, conf.level = 0.9)
  # The variance has n - 1 below it.
  test <- prop.test(mean(d$y) * 299, 299, conf.level = 0.9, correct = FALSE)
  expect_equal(c(found$conf.low, found$conf.high), c(test$conf.int))
  nobody <- net_benefit(d$y, d$p / 2, 0.75)
  most <- qnorm(0.975)^2 / (300 + qnorm(0.975)^2)
  expect_equal(unname(unlist(nobody[2:5])), c(0, 0, -3 * most, most))
  large <- net_benefit(d, y, p, at, counts = k * 1e6, prevalence = 0.2)
  expect_equal(
    large$conf.high - large$net.benefit, qnorm(0.975) * large$std.error, tolerance = 1e-3
  )
})

test_that("a prevalence, a harm and the extra columns follow their formulas", {
  found <- net_benefit(d, y, p, 0.2, prevalence = 0.1, harm = 0.01, extra = c("stand", "avoided"))
  treated <- split(d$p >= 0.2, d$y)
  worths <- c(-0.9 / 4, 0.1)
  benefit <- sum(worths * vapply(treated, mean, 0)) - 0.01
  expect_equal(found$net.benefit, benefit)
  expect_equal(found$std.error, sqrt(sum((worths * vapply(treated, brute_mean_error, 0))^2)))
  expect_equal(found$treat.all, sum(worths))
  expect_equal(found$standardised, benefit / 0.1)
  expect_equal(found$avoided, (benefit - sum(worths)) * 4)
  free <- net_benefit(y ~ p + q, d, 0.2)
  costly <- net_benefit(y ~ p + q, d, 0.2, harm = c(q = 0, p = 0.02))
  expect_equal(free$conf.low - costly$conf.low, c(0.02, 0, 0.02))
})

test_that("a cutpoint is a binary test, of any scores and direction", {
  r <- quiet_roc(d$y, -100 * d$q, direction = ">")
  cut <- cutpoint(r, threshold = -40.5)
  gains <- lapply(at, function(t) brute_gains(d$y, d$q > 0.405, t))
  expect_gains(net_benefit(cut, at), gains)
  both <- net_benefit(list(model = quiet_roc(d$y, d$p), test = cut), at)
  expect_gains(both[both$curve == "model - test", ], Map(`-`, gains_of(d$p), gains))
  expect_gains(net_benefit(cutpoint(r, threshold = c(-40.5, -60)), at)[1:4, ], gains)
  expect_identical(
    net_benefit(cutpoint(r, threshold = -40.5, prevalence = 0.1), at),
    net_benefit(cut, at, prevalence = 0.1)
  )
})

test_that("bad settings are refused", {
  for (thresholds in list(1, -0.1, c(0.1, NA), "a", numeric(), 5:20, 1 - 1e-16)) {
    expect_refused(net_benefit(d, y, p, thresholds = thresholds), "argument", "`thresholds`")
  }
  expect_refused(net_benefit(d, y, p, prevalence = 1), "argument", "`prevalence`")
  expect_refused(net_benefit(d, y, p, harm = c(0, 0.1)), "argument", "`harm`")
  expect_refused(net_benefit(y ~ p + q, d, harm = c(p = 0.1)), "argument", "`harm`")
  expect_refused(net_benefit(d, y, p, extra = "all"), "argument", "`extra`")
})

test_that("the table prints, converts and plots", {
  need("generics")
  found <- net_benefit(y ~ p + q, d)
  expect_output(print(found), paste0("Cases: 1 \\(", sum(d$y), "\\).*95% CI"))
  expect_identical(generics::tidy(found)$estimate, found$net.benefit)
  expect_length(attr(rbind(found, net_benefit(y ~ p + q, d[-1, ])), "notes"), 0)
  expect_draws(found)
  expect_draws(found, "difference")
  expect_draws(found[found$curve == "p", ], ci = FALSE)
  limits <- benefit_figure(found, "benefit", FALSE)$y$limits
  expect_gte(limits[2], max(found$net.benefit))
  expect_gte(limits[1], -0.3 * limits[2])
  expect_refused(plot(net_benefit(d, y, p), "difference"), "argument", "paired")
  expect_refused(plot(net_benefit(d, y, p, 0.2)), "argument", "two or more")
  expect_refused(plot(found[-3]), "damaged")
  expect_refused(plot(found[c(1, NA), ]), "damaged")
})
