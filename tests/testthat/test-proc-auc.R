test_that("the area is the share of pairs won", {
  for (seed in 1:20) {
    data <- simulate_scores(digits = seed %% 3, seed = seed)
    expect_equal(
      area(auc(data$y, data$x, direction = "<", quiet = TRUE)), brute_auc(data$y, data$x)
    )
  }
  expect_equal(area(quiet_roc(y6, rep(1, 6))), 0.5)
})

test_that("partial areas match pROC", {
  for (seed in 1:10) {
    data <- simulate_scores(digits = seed %% 2, seed = seed)
    data$band <- withr::with_seed(seed, round(stats::runif(2), 1 + seed %% 2))
    expect_matches(auc(roc(y, x), partial.auc = band), data)
    expect_matches(
      auc(y, x, partial.auc = band * 100, percent = TRUE, partial.auc.focus = "se"), data
    )
    expect_matches(auc(y ~ z, partial.auc = c(1, band[1] / 2), partial.auc.correct = TRUE), data)
  }
})

test_that("partial areas add up to the whole", {
  r <- with(simulate_scores(digits = 0), quiet_roc(y, x))
  for (focus in c("specificity", "sensitivity")) {
    bands <- list(c(0, 0.31), c(0.31, 0.32), c(0.32, 1))
    parts <- vapply(bands, function(band) area(auc(r, band, focus)), 0)
    expect_equal(sum(parts), area(r))
  }
})

test_that("the correction is undefined under the diagonal, unless allowed", {
  r <- quiet_roc(y6, x6, direction = ">")
  expect_warning(
    a <- auc(r, c(0.8, 0.5), partial.auc.correct = TRUE), class = "rocrs_warning_correction"
  )
  expect_identical(area(a), NA_real_)
  expect_equal(area(auc(r, c(0.8, 0.5), "sp", TRUE, TRUE)), 3 / 13)
  expect_equal(area(auc(quiet_roc(y6, rep(1, 6)), c(0.9, 0.3), "sp", TRUE)), 0.5)
})

test_that("a band outside the scale is an error", {
  expect_refused(auc(quiet_roc(y6, x6), partial.auc = c(100, 90)), "argument", "0 to 1.*percent")
})

test_that("has.partial.auc() reads curves and areas", {
  r <- quiet_roc(y6, x6, partial.auc = c(1, 0.5))
  expect_true(has.partial.auc(r))
  expect_false(has.partial.auc(auc(r)))
  expect_null(has.partial.auc(quiet_roc(y6, x6, auc = FALSE)))
})

test_that("arithmetic gives plain numbers", {
  a <- auc(quiet_roc(y6, x6))
  expect_identical(
    c(2 * a - 1, -a, round(a, 2), a * a), c(2 * (8 / 9) - 1, -8 / 9, 0.89, (8 / 9)^2)
  )
  expect_identical(a > 0.5, TRUE)
  expect_null(attributes(ci.auc(a) - a))
})
