d <- simulate_risks(200)

# The table of the groups that start at these scores.
brute_lift <- function(y, x, lows, w = rep(1, length(y))) {
  above <- function(values) vapply(lows, function(low) sum((w * values)[x >= low]), 0)
  list(
    n = diff(c(0, above(1))), cases = diff(c(0, above(y))),
    score.high = vapply(c(Inf, lows)[seq_along(lows)], function(top) max(x[x < top]), 0),
    capture = above(y) / sum(w * y), lift = above(y) / above(1) / weighted.mean(y, w),
    ks = above(y) / sum(w * y) - above(1 - y) / sum(w * (1 - y))
  )
}

expect_lift <- function(found, ...) {
  wanted <- brute_lift(..., lows = found$score.low)
  expect_equal(as.list(found)[names(wanted)], wanted)
}

test_that("the Pima model has its reference values", {
  pima <- pima_risks()
  top <- lift_table(pima, type, risk)[1, ]
  expect_identical(c(top$n, round(top$lift, 6)), c(33, 2.676675))
  expect_identical(round(max(lift_table(pima, type, risk, 332)$ks), 7), 0.5849755)
})

test_that("the table is that of brute force", {
  found <- lift_table(d, y, p)
  expect_identical(found$n, rep(20, 10))
  expect_identical(found$score.low, sort(d$p, decreasing = TRUE)[1:10 * 20])
  expect_equal(found$rate, found$cases / 20)
  expect_lift(found, d$y, d$p)
  weighted <- lift_table(d, y, p, weights = w, cluster = id)
  expect_lift(weighted, d$y, d$p, w = d$w)
  expect_lte(max(abs(weighted$flagged - 1:10 / 10)), max(d$w) / sum(d$w) / 2)
  expect_identical(lift_table(quiet_roc(y ~ p, d, percent = TRUE)), found)
  expect_identical(lift_table(d, y, p, 1)$lift, 1)
})

test_that("every point is yardstick's", {
  need("yardstick")
  tied <- data.frame(truth = factor(d$y, 1:0), p = round(d$p, 2))
  theirs <- yardstick::lift_curve(tied, truth, p)[-1, ]
  found <- lift_table(d$y, tied$p, n = 1000)
  expect_equal(found$lift, theirs$.lift)
  expect_equal(100 * found$flagged, theirs$.percent_tested)
})

test_that("ties are never split, and counts equal expanded rows", {
  x <- pmax(round(d$p, 2), 0.4)
  found <- lift_table(d$y, x)
  expect_lt(nrow(found), 10)
  expect_lift(found, d$y, x)
  expect_identical(lift_table(rev(d$y), rev(x)), found)
  expect_identical(lift_table(d$y, x, counts = d$k), lift_table(rep(d$y, d$k), rep(x, d$k)))
  expect_identical(lift_table(d$y, rep(1, 200))$n, 200)
})

test_that("scores may be of any kind and direction", {
  found <- lift_table(d, y, p)
  turned <- lift_table(d$y, -d$p, direction = ">")
  expect_identical(turned$score.low, -found$score.high)
  expect_identical(turned$ks, found$ks)
  extreme <- c(-Inf, -1, 1, 1 + 2^-52, 1 + 2^-51, Inf)
  expect_identical(lift_table(y6, extreme)$score.low, rev(extreme))
  expect_identical(lift_table(y6, extreme, direction = ">")$score.high, extreme)
  grades <- lift_table(aSAH, outcome, wfns)
  expect_identical(grades$score.low, rev(sort(unique(aSAH$wfns))))
  days <- as.Date("2020-01-01") + x6
  expect_identical(lift_table(y6, days, 2)$score.high, days[c(6, 4)])
})

test_that("the table prints, converts and plots", {
  need("generics")
  found <- lift_table(y ~ p + q, d)
  expect_identical(found$curve, rep(c("p", "q"), each = 10))
  expect_output(print(found), paste0("Cases: 1 \\(", sum(d$y), "\\)"))
  expect_identical(class(generics::tidy(found)), "data.frame")
  expect_draws(found)
  expect_draws(lift_table(d, y, p, 100), "lift")
  expect_refused(plot(found["lift"]), "damaged")
  expect_refused(print(structure(found, notes = sum)), "damaged")
  expect_refused(plot(found, "ks"), "argument", "`type`")
  expect_refused(lift_table(d, y, p, 2.5), "argument", "`n`")
})
