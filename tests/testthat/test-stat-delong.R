test_that("variances and covariances equal those of the placements", {
  for (seed in 1:10) {
    data <- simulate_scores(digits = seed %% 3, seed = seed)
    r <- roc(y ~ x + z, data, direction = "<", quiet = TRUE)
    expect_equal(var(r$x), brute_cov(data$y, data$x))
    expect_equal(cov(r$x, r$z), brute_cov(data$y, data$x, data$z))
    expect_equal(cov(r$x, r$x), var(r$x))
  }
})

test_that("intervals, variances and covariances match pROC", {
  for (seed in 1:5) {
    data <- simulate_scores(digits = seed %% 3, seed = seed)
    expect_matches(ci.auc(y, x, conf.level = 0.9), data)
    expect_matches(ci(auc(y, z, percent = TRUE)), data)
    expect_matches(ci(y ~ x), data)
    expect_matches(var(roc(y, x, percent = TRUE)), data)
    expect_matches(cov(auc(y, x), roc(y, z, direction = "<")), data)
    expect_matches(cov(roc(y, x), roc(y[-1], z[-1])), data)
  }
})

test_that("Hanley and McNeil's ratings give Stata's figures", {
  r <- quiet_roc(controls = rep(1:5, c(33, 6, 6, 11, 2)), cases = rep(1:5, c(3, 2, 2, 11, 33)))
  expect_equal(round(c(area(r), sqrt(var(r))), 4), c(0.8932, 0.0307))
  expect_equal(round(ci.auc(r)[c(1, 3)], 5), c(0.83295, 0.95339))
})

test_that("degenerate curves say so", {
  expect_output(print(ci.auc(quiet_roc(y6, rep(1, 6)))), "Newcombe")
  expect_identical(var(quiet_roc(c(0, 0, 1), c(1, 3, 2))), NA_real_)
})

test_that("DeLong's method refuses partial areas", {
  expect_refused(
    ci.auc(quiet_roc(y6, x6), method = "delong", partial.auc = c(1, 0.5)), "unsupported"
  )
})

test_that("other objects go on to stats", {
  expect_identical(var(x6), stats::var(x6))
  expect_identical(cov(x6, y6, method = "spearman"), stats::cov(x6, y6, method = "spearman"))
})
