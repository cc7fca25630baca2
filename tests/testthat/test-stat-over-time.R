test_that("its rows are the curves' own intervals and tests", {
  d <- trial()
  curves <- roc(Surv(time, status == 2) ~ bili + protime, d, times = c(2000, 1000, 3000))
  found <- auc_over_time(curves)
  intervals <- as.data.frame(ci.auc(curves))[c(2, 1, 3, 5, 4, 6), ]
  columns <- c("predictor", "time", "estimate", "conf.low", "conf.high")
  expect_equal(as.list(found)[columns], as.list(intervals)[columns])
  expect_equal(
    found, d |> auc_over_time(Surv(time, status == 2) ~ bili + protime, times = 1:3 * 1000)
  )
  gap <- auc_over_time(curves, difference = TRUE)
  expect_equal(gap$p.value[2], roc.test(curves[[1]], curves[[4]])$p.value)
  expect_identical(gap$predictor[1], "bili - protime")
  in_percent <- auc_over_time(
    roc(Surv(time, status == 2) ~ bili, d, times = 1:3 * 1000, percent = TRUE)
  )
  expect_equal(in_percent$band.low, 100 * found$band.low[1:3])
})

test_that("the band covers jointly normal estimates at its level, without a random number", {
  need("mvtnorm")
  withr::local_seed(1)
  seed <- .Random.seed
  curves <- roc(Surv(time, status == 2) ~ bili, trial(), times = 3:8 * 400)
  found <- auc_over_time(curves, conf.level = 0.9)
  expect_identical(.Random.seed, seed)
  areas <- found$estimate
  reach <- (qlogis(areas) - qlogis(found$band.low)) * areas * (1 - areas) / found$std.error
  covered <- mvtnorm::pmvnorm(-reach, reach, corr = unname(stats::cov2cor(cov(curves))))
  expect_equal(c(covered), 0.9, tolerance = 0.004)
  expect_equal(1 - 2 * band_tail(diag(30), 0.95), 0.95^(1 / 30), tolerance = 2e-4)
  one <- auc_over_time(curves[[1]])
  expect_equal(one$band.low, one$conf.low)
})

test_that("it draws, and refuses what it cannot use", {
  need("ggplot2")
  curves <- roc(Surv(time, status == 2) ~ bili + protime + age, trial(), times = 1:3 * 1000)
  found <- auc_over_time(curves)
  expect_equal(sum(names(drawn(quote(plot(found)))) == "C_polygon"), 6)
  expect_setequal(ggplot2::layer_data(ggplot2::autoplot(found), 2)$ymin, found$band.low)
  expect_identical(nrow(auc_over_time(curves, difference = TRUE)), 9L)
  expect_refused(auc_over_time(curves[1], difference = TRUE), "argument", "markers")
  expect_error(auc_over_time(outcome ~ s100b, aSAH), "censored", class = "rocrs_error")
  expect_error(auc_over_time(curves[c(1, 1)]), "one time", class = "rocrs_error")
  expect_error(plot(found[-3]), class = "rocrs_error_damaged")
})
