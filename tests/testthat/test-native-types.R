test_that("the core refuses a field or a choice that it does not know", {
  curve <- read_curve(quiet_roc(y6, x6))
  view <- curve$view
  rule <- native_rule("youden")
  expect_equal(view_optima(view, rule), c(3, 5))
  expect_refused(view_optima(view, c(rule, wieght = 2)), "internal")
  expect_refused(view_optima(view, native_rule("yuoden")), "internal")
  expect_refused(view_area(c(view, percent = TRUE)), "internal")
  expect_refused(sweep_samples(list(replace(curve$sample, "direction", "auto")), FALSE), "internal")
  expect_refused(
    statistic_columns(native_statistic("best", list(rule = rule, random = TRUE))), "internal"
  )
})

test_that("replicates come with their columns' names", {
  r <- with(simulate_scores(), quiet_roc(y, x))
  statistic <- rates_statistic("specificity", c(0.25, 0.5))
  replicates <- resample_curves(list(read_curve(r)), TRUE, list(statistic), read_plan(3))[[1]]
  expect_equal(replicates$specificity, matrix(c(0.25, 0.5), 2, 3))
  expect_equal(c(replicates$cases), rep(length(r$cases), 3))
})
