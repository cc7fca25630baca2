test_that("the labels' type and the calling form do not matter", {
  r <- quiet_roc(y6, x6)
  expect_true(are.paired(r, quiet_roc(y6 ~ x6)))
  expect_true(are.paired(r, quiet_roc(as.integer(y6), -x6)))
  expect_true(are.paired(r, auc(factor(y6), x6, levels = c(0, 1), quiet = TRUE)))
  expect_false(are.paired(r, quiet_roc(rev(y6), x6)))
  expect_false(are.paired(r, quiet_roc(y6[-1], x6[-1])))
})

test_that("different row names mean different patients", {
  d <- data.frame(y = c(y6, y6), x = c(x6, rev(x6)))
  expect_false(are.paired(quiet_roc(y ~ x, d[1:6, ]), quiet_roc(y ~ x, d[7:12, ])))
  expect_true(are.paired(quiet_roc(y ~ x, d), quiet_roc(y ~ x, d[as.character(1:12), ])))
})

test_that("curves that miss different rows are compared on the rows complete in both", {
  data <- simulate_scores()
  data <- lapply(data, `[`, order(data$y))
  x <- replace(data$x, 1, NA)
  z <- replace(data$z, 2, NA)
  expected <- with(lapply(data, `[`, -(1:2)), brute_cov(y, x, z))
  by_class <- function(s) {
    quiet_roc(controls = s[data$y == 0], cases = s[data$y == 1], direction = "<")
  }
  by_label <- function(s) quiet_roc(data$y, s, direction = "<")
  expect_equal(cov(by_label(x), by_label(z)), expected)
  expect_equal(cov(by_class(x), by_class(z)), expected)
  expect_equal(cov(by_class(x), by_label(z)), expected)

  paired <- are.paired(by_label(x), by_label(z), return.paired.rocs = TRUE)
  expect_equal(attr(paired, "roc2")$predictor, data$z[-(1:2)])
  expect_equal(area(attr(paired, "roc1")), brute_auc(data$y[-(1:2)], data$x[-(1:2)]))
})
