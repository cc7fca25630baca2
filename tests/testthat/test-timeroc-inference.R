cohort <- withr::with_seed(1, timed_cohort(120))

curves_of <- function(marker, d = cohort, times = c(2, 3, 5), iid = TRUE, ...) {
  timeROC(d$time, d$status, marker, cause = 1, times = times, iid = iid, ...)
}

test_that("a large sample's band has the critical value of its joint normal distribution", {
  need("mvtnorm")
  withr::local_seed(1)
  d <- timed_cohort(most_multiplied_rows + 1)
  large <- curves_of(d$x, d, times = c(1, 1, 3, 6), ROC = FALSE)
  critical <- confint(large, n.sim = 1e5)$C.alpha[[1]]
  correlations <- cor(large$inference$mat_iid_rep_1[, -1])
  covered <- mvtnorm::pmvnorm(rep(-critical, 3), rep(critical, 3), corr = correlations)
  # Four standard errors of the simulation.
  expect_lt(abs(covered - 0.95), 4 * sqrt(0.95 * 0.05 / 1e5))
})

test_that("times without an area or a variance have no part in bands and adjustments", {
  need("mvtnorm")
  # It is a perfect marker until time 2.
  marker <- ifelse(cohort$time <= 2, 100, cohort$x)
  band <- function(times) withr::with_seed(1, confint(curves_of(marker, times = times)))
  expect_equal(band(c(0, 2, 3, 5))$C.alpha, band(c(3, 5))$C.alpha)
  expect_equal(band(2)$CB_AUC, cbind(100, 100), ignore_attr = TRUE)
  test <- function(times) {
    curves <- lapply(cohort[c("x", "z")], curves_of, times = times)
    withr::with_seed(1, roc.test(curves$x, curves$z, TRUE))$p_values_AUC
  }
  expect_equal(test(c(0, 3, 5, 1000))[, 2:3], test(c(3, 5)))
  same <- roc.test(curves_of(cohort$x), curves_of(exp(cohort$x)), TRUE)
  expect_equal(c(same$p_values_AUC), rep(1, 6))
})

test_that("only curves of the same subjects and times are compared", {
  withr::local_pdf(NULL)
  one <- curves_of(replace(cohort$x, 1, NA))
  others <- list(
    `same subjects` = curves_of(replace(cohort$z, 2, NA)), `same subjects` = curves_of(cohort$z),
    `same .times` = curves_of(cohort$z, times = 2:4),
    `kinds of event` = curves_of(cohort$z, transform(cohort, status = status * 1:2)),
    `iid = TRUE` = curves_of(cohort$z, iid = FALSE), `made by` = cohort
  )
  for (i in seq_along(others)) {
    expect_error(roc.test(one, others[[i]]), names(others)[i], class = "rocrs_error")
    expect_error(
      plotAUCcurveDiff(one, others[[i]], conf.int = TRUE), names(others)[i], class = "rocrs_error"
    )
  }
  expect_error(roc.test(one), "`roc2`", class = "rocrs_error")
  expect_error(roc.test(one, one, alternative = "less"), "`alternative`", class = "rocrs_error")
})

test_that("bad arguments and damaged objects get classed errors", {
  withr::local_pdf(NULL)
  r <- curves_of(cohort$x)
  bare <- curves_of(cohort$x, iid = FALSE, ROC = FALSE)
  competing <- curves_of(cohort$x, transform(cohort, status = status * 1:2))
  calls <- alist(
    `iid = TRUE` = confint(bare), `iid = TRUE` = plotAUCcurve(bare, conf.int = TRUE),
    `ROC = TRUE` = plot(bare, 2), level = confint(r, level = 95), n.sim = confint(r, n.sim = 0),
    time = plot(r), time = plot(r, 4), time = plot(r, 2:3), FP = plot(competing, 3, time = 3),
    draw = plot(r, 2, col = "no colour"), draw = plotAUCcurveDiff(r, r, ylim = "a"),
    object = plotAUCcurve(1), object = plotAUCcurve(), No.lines = print(r, No.lines = 0),
    digits = print(r, digits = NA), adjusted = roc.test(r, r, NA),
    damaged = print(replace(r, "Stats", 1)), damaged = confint(replace(r, "inference", NA)),
    damaged = plot(replace(r, "FP", 1), 2), damaged = plotAUCcurve(replace(r, "AUC", "a"))
  )
  for (i in seq_along(calls)) {
    expect_error(eval(calls[[i]]), names(calls)[i], class = "rocrs_error")
  }
})

test_that("a plot finds a computed time, and thins a long line", {
  d <- withr::with_seed(2, timed_cohort(30000))
  r <- curves_of(d$x, d, times = seq(0.1, 0.5, 0.1), iid = FALSE)
  picture <- timed_picture(quote(plot(r, time = 0.3)), environment())
  expect_match(picture$titles[[2]][[1]], "^ROC at time t=0.3, AUC=")
  expect_lt(nrow(picture$points[[1]]), nrow(r$TP) / 2)
  expect_equal(range(picture$points[[1]]), c(0, 1))
})

test_that("compare() is timeROC's, and leaves other objects to the one that it masks", {
  two <- list(curves_of(cohort$x), curves_of(cohort$z))
  expect_identical(compare(two[[1]], y = two[[2]]), roc.test(two[[1]], two[[2]]))
  attach(list(compare = function(a, b) a - b), name = "rival", warn.conflicts = FALSE)
  withr::defer(detach("rival"))
  expect_identical(compare(b = 1, a = 3), 2)
})

test_that("our functions read what timeROC() made", {
  d <- trial()
  timed <- function(marker) timeROC(d$time, d$status, marker, cause = 2, times = c(730, 1825))
  curves <- roc(Surv(time, factor(status)) ~ bili + chol, d, times = c(730, 1825), cause = 2)
  expect_equal(unname(auc(timed(d$bili))), unname(timed(d$bili)$AUC_2))
  expect_equal(coords(timed(d$bili), "best")$threshold, coords(curves[1:2], "best")$threshold)
  expect_equal(
    auc_over_time(list(a = timed(d$bili), b = timed(d$chol)), difference = TRUE)$p.value,
    auc_over_time(curves, difference = TRUE)$p.value
  )
  expect_refused(
    auc(timeROC(d$time, d$status, d$bili, cause = 2, times = 9, weighting = "cox")), "unsupported"
  )
})
