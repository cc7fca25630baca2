test_that("predictive values vary with the prevalence, and nothing else moves", {
  r <- quiet_roc(outcome ~ s100b, aSAH)
  run <- function(...) {
    withr::with_seed(1, list(ci.coords(r, 0.2, ret = c("se", "ppv", "tp"), ...), stats::runif(1)))
  }
  cohort <- run()
  fixed <- run(boot.stratified = TRUE)
  expect_identical(list(cohort[[1]][-2], cohort[[2]]), list(fixed[[1]][-2], fixed[[2]]))
  width <- function(run) diff(run[[1]]$ppv[-2])
  expect_gt(width(cohort), 1.15 * width(fixed))
  expect_equal(width(cohort), width(run(boot.stratified = FALSE)), tolerance = 0.08)
  expect_output(print(cohort[[1]]), "cohort, for: ppv")
})
