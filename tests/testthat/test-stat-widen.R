wilson <- function(successes, trials) {
  c(suppressWarnings(prop.test(successes, trials, correct = FALSE))$conf.int)
}

test_that("a rate of 0 or 1 gets Wilson's bound, and so do the measures that rest on it", {
  withr::local_seed(1)
  curve <- roc(controls = 1:30, cases = 20:31 + 0.5, quiet = TRUE)
  found <- ci.thresholds(curve, thresholds = c(-Inf, 15, 40), boot.n = 200)
  expect_equal(unname(found$sensitivity[, -2]), rbind(1, wilson(12, 12), wilson(0, 12)))
  expect_equal(unname(found$specificity[-2, -2]), rbind(0, wilson(30, 30)))
  expect_output(print(found), "Wilson's")
  found <- ci.coords(curve, 15, ret = c("sensitivity", "fn", "npv", "lr_neg"), boot.n = 200)
  missed <- 12 * wilson(0, 12)[2]
  expect_equal(unname(found$sensitivity[1, -2]), wilson(12, 12))
  expect_equal(unname(found$fn[1, -2]), c(0, missed))
  expect_equal(unname(found$npv[1, -2]), c(14 / (14 + missed), 1))
  expect_gt(found$lr_neg[1, 3], 0.4)
  expect_equal(unname(ci.se(curve, c(0, 0.1), boot.n = 200)[, 1]), c(1, wilson(12, 12)[1]))
  given <- ci.coords(curve, 1, "sensitivity", c("sensitivity", "specificity"), boot.n = 200)
  expect_equal(c(given$sensitivity), c(1, 1, 1))
})

test_that("only intervals without width differ from the bare percentiles", {
  withr::local_seed(2)
  for (i in 1:20) {
    y <- rep(0:1, sample(4:30, 2))
    curve <- roc(y, round(rnorm(length(y), 1.5 * y), 1), percent = i %% 2 == 0, quiet = TRUE)
    if (is_perfect(curve)) next
    intervals <- function() {
      withr::local_seed(i)
      coords <- ci.coords(curve, 0:2, ret = c("threshold", "sp", "se", "tp", "ppv"), boot.n = 50)
      all <- c(ci.thresholds(curve, boot.n = 50), coords, list(ci.sp(curve, boot.n = 50)[, ]))
      do.call(rbind, all)
    }
    ours <- suppressWarnings(intervals())
    bare <- withr::with_options(list(rocrs.widen = FALSE), suppressWarnings(intervals()))
    has_width <- which(bare[, 1] < bare[, 3])
    expect_identical(ours[has_width, ], bare[has_width, ])
    expect_true(
      all(ours[, 1] <= bare[, 1] & ours[, 2] == bare[, 2] & ours[, 3] >= bare[, 3], na.rm = TRUE)
    )
  }
})

test_that("a partial area that is perfect in every replicate has a width", {
  withr::local_seed(3)
  curve <- roc(controls = 1:30, cases = 20:31 + 0.5, partial.auc = c(0.2, 0), quiet = TRUE)
  found <- expect_no_warning(ci.auc(curve, boot.n = 200))
  expect_equal(c(found), 0.2 * c(wilson(12, 12)[1], 1, 1))
})
