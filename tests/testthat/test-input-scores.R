test_that("scores of any ordered type give the area of their order", {
  need("bit64", "haven", "tibble")
  scores <- list(
    log(x6 - 1), as.Date("2020-01-01") + x6, as.POSIXct("2020-01-01", tz = "UTC") + x6,
    as.POSIXlt(as.Date("2020-01-01") + x6), as.difftime(x6, units = "days"),
    bit64::as.integer64(x6 - 3), haven::labelled(x6, c(low = 1)), matrix(x6), scale(x6),
    tibble::tibble(x6), I(x6), array(x6)
  )
  for (x in scores) {
    expect_equal(area(quiet_roc(y6, x, direction = "<")), 8 / 9)
  }
  expect_equal(area(quiet_roc(y6, x6 > 2)), 5 / 6)
  expect_warning(r <- quiet_roc(y6, bit64::as.integer64(2)^60L + as.integer(x6)), "64-bit")
  expect_equal(area(r), 8 / 9)
  expect_equal(area(quiet_roc(c(y6, 0), haven::labelled_spss(c(x6, 99), na_values = 99))), 8 / 9)
})

test_that("labels of those types work too", {
  need("bit64", "haven", "tibble")
  responses <- list(
    bit64::as.integer64(y6 - 1), haven::labelled(y6, c(ill = 1)), matrix(y6), tibble::tibble(y6)
  )
  for (y in responses) {
    expect_equal(area(quiet_roc(y, x6, direction = "<")), 8 / 9)
  }
})

test_that("an ordered factor keeps its declared order", {
  expect_warning(r <- quiet_roc(y6, ordered(7 - x6, levels = 6:1), direction = "<"), "Ordered")
  expect_equal(area(r), 8 / 9)
  expect_equal(quiet_roc(y6, ordered(x6 * 10))$thresholds[2], 15)
  r <- quiet_roc(controls = ordered(c(1, 3), 1:4), cases = ordered(c(2, 4), 1:4))
  expect_equal(r$predictor[r$response == 1], c(2, 4))
})

test_that("text scores are errors that show the value", {
  expect_refused(quiet_roc(y6, c("1", "0,53", 1:4)), "scores", "\"0,53\".*decimal comma")
  expect_refused(quiet_roc(y6, factor(c("1", "", "<0.1", 1:3))), "scores", "\"<0.1\"")
  expect_refused(quiet_roc(y6, as.character(x6)), "scores", "as.numeric")
  expect_refused(quiet_roc(y6, c("100%s\xff", 1:5)), "scores", "100%s")
})

test_that("lengths of time keep their units, whatever their class", {
  need("lubridate", "hms", "survival")
  y <- c(0, 0, 0, 1, 0, 1, 1, 1)
  hours <- as.difftime(c(1, 10, 30, 50, 40, 60, 80, 100), units = "hours")
  expect_equal(auc_table(y, lubridate::days(c(1:3, 5, 4, 6:8)))$auc, 1)
  for (two_days in list(lubridate::days(2), lubridate::ddays(2), hms::hms(hours = 48))) {
    expect_equal(cutpoint(quiet_roc(y, hours), threshold = two_days)$threshold, 48)
    expect_equal(attr(ci.coords(quiet_roc(y, hours), two_days, boot.n = 5), "x"), 48)
  }
  classes <- predict(cutpoint(quiet_roc(y, hours)), lubridate::days(1:3))
  expect_equal(as.character(classes), c("0", "1", "1"))
  expect_equal(roc.curve(`units<-`(hours[y == 1], "days"), hours[y == 0])$auc, 1)
  lung <- survival::lung
  timed <- function(time, at) timeROC(time, lung$status - 1, lung$age, cause = 1, times = at)$AUC
  expect_equal(
    timed(as.difftime(lung$time, units = "days"), as.difftime(26, units = "weeks")),
    timed(lung$time, 182)
  )
})
