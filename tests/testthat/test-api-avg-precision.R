test_that("it is the mean precision at the cases' scores", {
  for (seed in 1:10) {
    data <- simulate_scores(digits = seed %% 3, seed = seed)
    expected <- brute_ap(data$y, data$x)
    expect_equal(avg_precision(data$y, data$x), expected)
    expect_equal(avg_precision(data$y, -data$x, direction = ">"), expected)
    expect_equal(
      avg_precision(quiet_roc(data$y, data$x, direction = "<", percent = TRUE)), 100 * expected
    )
  }
})

test_that("it gives scikit-learn's figure", {
  need("yardstick")
  found <- with(
    yardstick::two_class_example, avg_precision(truth, Class1, levels = c("Class2", "Class1"))
  )
  expect_equal(found, 0.9465570239988341, tolerance = 1e-14)
})

test_that("a constant score gives the prevalence, and no direction is guessed", {
  expect_equal(avg_precision(c(0, 0, 0, 1), rep(2, 4)), 1 / 4)
  expect_equal(avg_precision(y6, -x6), brute_ap(y6, -x6))
})
