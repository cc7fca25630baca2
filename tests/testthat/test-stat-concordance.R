test_that("the published indices of the pbc trial are met", {
  found <- rbind(
    c_index(Surv(time, status == 2) ~ bili, trial()),
    c_index(Surv(time, status == 2) ~ bili, trial(), tau = 3650)
  )
  expect_equal(found$estimate, c(0.7939553, 0.7656352), tolerance = 1e-7)
  expect_equal(found$std.error, c(0.0196512, 0.0223002), tolerance = 1e-5)
  expect_no_match(capture.output(print(found)), "Harrell|Uno")
})

test_that("indices, errors and differences are survival's", {
  withr::local_seed(1)
  for (digits in c(0, 1, 6, 1)) {
    d <- random_cohort(sample(30:700, 1), digits)
    for (tau in list(NULL, 2.1)) {
      theirs <- survival::concordance(
        Surv(time, status) ~ a + b, d, reverse = TRUE, ymax = tau,
        timewt = if (is.null(tau)) "n" else "n/G2"
      )
      ours <- c_index(Surv(time, status) ~ a + b, d, tau = tau)
      expect_equal(ours$estimate, unname(theirs$concordance))
      expect_equal(ours$std.error, sqrt(unname(diag(theirs$var))))
      gap <- c_index(Surv(time, status) ~ a + b, d, tau = tau, difference = TRUE)
      expect_equal(gap$std.error^2, sum(theirs$var * c(1, -1, -1, 1)))
    }
  }
})

test_that("weights, clusters and counts agree with brute force", {
  withr::local_seed(2)
  d <- random_cohort(40, digits = 0)
  first <- d$status * (
    outer(d$time, d$time, "<") | (outer(d$time, d$time, "==") & rep(d$status == 0, each = 40))
  )
  index <- function(mass, factors = 1) {
    pairs <- first * outer(mass * factors, mass)
    sum(pairs * (sign(outer(d$a, d$a, "-")) + 1) / 2) / sum(pairs)
  }
  errors <- numeric_errors(index, d$w)
  weighted <- c_index(d, Surv(time, status), a, weights = w)
  expect_equal(
    c(weighted$estimate, weighted$std.error^2), c(index(d$w), sum(errors^2)), tolerance = 1e-7
  )
  sums <- c(rowsum(errors, d$id))
  clustered <- c_index(d, Surv(time, status), a, weights = w, cluster = id)
  reach <- qt(0.975, length(sums) - 1) * sqrt(length(sums) * stats::var(sums))
  logit <- stats::qlogis(index(d$w)) + reach / (index(d$w) * (1 - index(d$w))) * c(-1, 1)
  expect_equal(clustered$std.error, reach / qt(0.975, length(sums) - 1), tolerance = 1e-7)
  expect_true(
    clustered$conf.low <= plogis(logit[1]) + 1e-7 && clustered$conf.high >= plogis(logit[2]) - 1e-7
  )
  unos <- (d$time <= 1.1) / brute_uncensored(d, Inf, d$w)^2
  expect_equal(c_index(d, Surv(time, status), a, weights = w, tau = 1.1)$estimate, index(d$w, unos))
  expect_equal(
    c_index(d, Surv(time, status), a, counts = k, tau = 2),
    c_index(d[rep(1:40, d$k), ], Surv(time, status), a, tau = 2)
  )
})

test_that("groups, missing scores and directions are honoured", {
  need("dplyr", "ggplot2", "generics")
  d <- trial()
  found <- d |> dplyr::group_by(sex) |> c_index(
    Surv(time, status == 2) ~ chol + albumin, direction = c("<", ">")
  )
  women <- d[d$sex == "f" & !is.na(d$chol), ]
  expect_equal(found$estimate[3], c_index(Surv(women$time, women$status == 2), women$chol)$estimate)
  expect_equal(found$n.missing, c(1, 0, 27, 0))
  expect_gt(found$estimate[4], 0.5)
  expect_output(print(found), "lower ones in \"albumin\".*Harrell's C")
  expect_identical(class(generics::tidy(found)), "data.frame")
  expect_equal(
    ggplot2::layer_data(ggplot2::autoplot(found), 3)$x, found$estimate, ignore_attr = TRUE
  )
  perfect <- c_index(Surv(1:8, rep(1, 8)), 8:1)
  expect_equal(perfect$estimate, 1)
  expect_lt(perfect$conf.low, 0.9)
})

test_that("bad input is refused with its cause", {
  d <- trial()
  refuses <- function(call, words) expect_error(call, words, class = "rocrs_error")
  refuses(c_index(status ~ bili, d), "censored outcome")
  refuses(c_index(Surv(time, factor(status)) ~ bili, d), "`cause`")
  refuses(c_index(Surv(time, status == 2) ~ bili, d, tau = 5), "by `tau`")
  refuses(c_index(Surv(time, status == 9) ~ bili, d), "needs an event")
  refuses(c_index(Surv(time, status == 2) ~ I(bili * NA), d), "needs an event")
  refuses(c_index(Surv(time, status == 2) ~ bili, d, difference = TRUE), "markers")
  refuses(c_index(Surv(time, status == 2) ~ bili, d, times = 5), "times")
  refuses(c_index(Surv(time, status == 2) ~ bili), "not found")
})

test_that("whoever has a competing event is comparable with every case", {
  index <- function(d, ...) c_index(Surv(time, factor(status)) ~ bili, d, cause = 2, ...)
  found <- rbind(index(trial()), index(trial(), tau = 3650))
  expect_equal(found$estimate, c(0.7783829, 0.7480943), tolerance = 1e-7)
  expect_equal(found$std.error[1], 0.0203038, tolerance = 1e-5)
  withr::local_seed(3)
  d <- random_cohort(60, digits = 0, competing = TRUE)
  of <- function(column) matrix(column, 60, 60, byrow = TRUE)
  weights <- 1 / brute_uncensored(d, Inf, d$w)
  outlasts <- of(d$time) > d$time | (of(d$time) == d$time & of(d$status) == 0)
  competed <- of(d$time) <= d$time & of(d$status) == 2
  factors <- (d$status == 1 & d$time <= 1.1) * weights * (outlasts * weights + competed * of(
    weights
  ))
  brute <- function(mass) {
    pairs <- factors * outer(mass, mass)
    sum(pairs * (sign(outer(d$a, d$a, "-")) + 1) / 2) / sum(pairs)
  }
  found <- c_index(d, Surv(time, factor(status)), a, cause = 1, weights = w, tau = 1.1)
  expect_equal(found$estimate, brute(d$w))
  expect_equal(found$std.error^2, sum(numeric_errors(brute, d$w)^2), tolerance = 1e-7)
})
