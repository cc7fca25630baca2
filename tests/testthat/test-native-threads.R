analyse <- function(data) {
  r <- roc(y ~ x + z, data, quiet = TRUE)
  outcome <- Surv(abs(data$z), data$y)
  censored <- roc(outcome, data$x, times = 0.5)
  risks <- roc(data$y, plogis(data$x), weights = abs(data$z), direction = "<", quiet = TRUE)
  list(
    var(censored), c_index(outcome, data$x, tau = 1), calibration_curve(risks)$metrics,
    net_benefit(risks, 0.3), lift_table(risks), smooth(r$x, "density")$sensitivities,
    r$x[1:7], var(r$x), roc.test(r$x, r$z)$statistic, coords(r$x, "best"),
    auc(r$x, c(0.9, 0.1))[[1]]
  )
}

test_that("results have the same bits at any number of threads", {
  data <- simulate_scores(150000, digits = 5)
  alone <- withr::with_options(list(rocrs.threads = 1), analyse(data))
  for (threads in if (identical(Sys.getenv("NOT_CRAN"), "true")) c(2, 5) else 2) {
    expect_identical(withr::with_options(list(rocrs.threads = threads), analyse(data)), alone)
  }
})

test_that("forked children work after a threaded call", {
  skip_on_os("windows")
  data <- simulate_scores(150000)
  withr::local_options(rocrs.threads = 2)
  expected <- analyse(data)
  expect_identical(
    parallel::mclapply(1:2, function(i) analyse(data), mc.cores = 2), list(expected, expected)
  )
})

test_that("a wrong number of threads is an error", {
  withr::local_options(rocrs.threads = "many")
  expect_refused(with(simulate_scores(50000), roc(y, x)), "argument", "rocrs.threads")
})
