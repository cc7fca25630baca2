test_that("predictive values vary with the prevalence, and nothing else moves", {
  r <- quiet_roc(outcome ~ s100b, aSAH)
  run <- function(...) {
    withr::with_seed(1, list(ci.coords(r, 0.2, ret = c("se", "ppv", "sp"), ...), stats::runif(1)))
  }
  cohort <- run()
  fixed <- run(boot.stratified = TRUE)
  expect_identical(list(cohort[[1]][-2], cohort[[2]]), list(fixed[[1]][-2], fixed[[2]]))
  width <- function(run) diff(run[[1]]$ppv[-2])
  expect_gt(width(cohort), 1.15 * width(fixed))
  expect_equal(width(cohort), width(run(boot.stratified = FALSE)), tolerance = 0.08)
  expect_output(print(cohort[[1]]), "cohort, for: ppv")
})

test_that("the number flagged in a cohort varies as a binomial does", {
  withr::local_seed(1)
  y <- rep(0:1, each = 500)
  r <- quiet_roc(y, rnorm(1000) + 4 * y)
  share <- coords(r, 2, ret = "flagged")$flagged / 1000
  bounds <- c(ci.coords(r, 2, ret = "flagged")$flagged)
  expect_equal(bounds, qbinom(c(0.025, 0.5, 0.975), 1000, share), tolerance = 0.005)
})

test_that("counts vary as they do in a cohort, unless a count is the input", {
  withr::local_seed(1)
  r <- quiet_roc(outcome ~ s100b, aSAH)
  found <- ci.coords(r, 0.205, ret = "tp", boot.n = 4000)$tp[-2]
  expect_equal(found, stats::qbinom(c(0.025, 0.975), 113, 26 / 113), tolerance = 0.05)
  expect_equal(c(ci.coords(r, 20, "tp", ret = "tp", boot.n = 20)$tp), rep(20, 3))
})
