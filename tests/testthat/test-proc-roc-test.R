test_that("DeLong's tests match pROC in every calling form", {
  for (seed in 1:4) {
    data <- simulate_scores(60, digits = seed %% 3, seed = seed)
    data$z <- data$z + data$y
    data$d <- as.data.frame(data)
    data$side <- c("two.sided", "less", "greater")[seed %% 3 + 1]
    expect_matches(roc.test(roc(y, x), roc(y, z), alternative = side, conf.level = 0.9), data)
    expect_matches(roc.test(roc(y, x), roc(y[-1], z[-1]), alternative = side), data)
    expect_matches(roc.test(auc(y, x), auc(y, z), paired = FALSE), data)
    expect_matches(roc.test(roc(y, replace(x, 3, NA)), roc(y, z)), data)
    expect_matches(roc.test(y, x, z), data)
    expect_matches(roc.test(y, d[c("x", "z")], direction = "<"), data)
    expect_matches(roc.test(y ~ x + z, d, alternative = side), data)
    expect_matches(roc.test(roc(y, x), roc(y, -z), method = "delong"), data)
  }
})

test_that("in percent the interval is in percent", {
  data <- simulate_scores()
  plain <- roc.test(y ~ x + z, data, quiet = TRUE)
  percent <- roc.test(y ~ x + z, data, quiet = TRUE, percent = TRUE)
  expect_equal(percent$conf.int, 100 * plain$conf.int)
  expect_equal(percent$p.value, plain$p.value)
})

test_that("areas that cannot be compared are errors", {
  r <- quiet_roc(y6, x6)
  expect_refused(roc.test(r, quiet_roc(y6, x6, percent = TRUE)), "scale", "percent")
  expect_refused(roc.test(r, quiet_roc(y6, x6, partial.auc = c(1, 0.5))), "scale", "partial")
  expect_refused(roc.test(r, quiet_roc(y6[-1], x6[-1]), paired = TRUE), "pairing")
  expect_refused(roc.test(r, x6), "argument", "`roc2`")
})

test_that("zero variance gives a warning, and 1 or NA", {
  r <- quiet_roc(y6, x6)
  expect_warning(same <- roc.test(r, r), class = "rocrs_warning_degenerate")
  expect_identical(same$p.value, 1)
  expect_warning(apart <- roc.test(quiet_roc(y6, y6), quiet_roc(y6, x6 * 0), paired = TRUE), "zero")
  expect_identical(apart$p.value, NA_real_)
})
