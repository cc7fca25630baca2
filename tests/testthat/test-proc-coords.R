test_that("points and measures match pROC", {
  for (seed in 1:6) {
    data <- simulate_scores(digits = c(0, 1, 8)[seed %% 3 + 1], seed = seed)
    data$x <- data$x * (-1)^seed
    expect_matches(coords(roc(y, x), ret = "all"), data)
    expect_matches(
      coords(roc(y, x, percent = TRUE), "all", ret = c("t", "npe", "fdr", "lr_pos", "you")), data
    )
    expect_matches(coords(roc(y, x), "local maximas"), data)
    expect_matches(coords(roc(y, x), "best", ret = "all", best.weights = c(3.3, 0.21)), data)
    expect_matches(coords(roc(y, x), "best", best.method = "closest.topleft"), data)
    expect_matches(coords(roc(y, x), c(a = 0, b = 0.33, c = -Inf), ret = c("tp", "tn")), data)
    expect_matches(coords(roc(y, x), c(0, 0.37, 0.5, 1), "specificity"), data)
    expect_matches(
      coords(roc(y, x, percent = TRUE), c(0, 37, 100), "se", ret = c("sp", "ppv")), data
    )
    expect_matches(coords(roc(y, x, partial.auc = c(0.93, 0.21))), data)
    expect_matches(coords(roc(y, x, partial.auc = c(0.93, 0.21), partial.auc.focus = "se")), data)
  }
})

test_that("the old shapes match pROC", {
  data <- simulate_scores()
  for (at in list(0.5, c(0, 1))) {
    data$at <- at
    expect_matches(coords(roc(y, x), at, transpose = TRUE), data)
    expect_matches(coords(roc(y, x), at, ret = "se", transpose = TRUE), data)
    expect_matches(coords(roc(y, x), at, transpose = TRUE, drop = FALSE), data)
    expect_matches(coords(roc(y, x), at, ret = c("ppv", "t"), transpose = TRUE), data)
    expect_matches(coords(roc(y, x), at, as.list = TRUE), data)
    expect_matches(coords(roc(y, x), at, as.list = TRUE, drop = FALSE), data)
    expect_matches(coords(roc(y, x), at, as.matrix = TRUE), data)
    expect_matches(coords(roc(y, x), at, ret = "se", drop = TRUE), data)
  }
})

test_that("counts are whole, and true to any threshold", {
  data <- simulate_scores(207, digits = 1)
  r <- quiet_roc(data$y, data$x, direction = "<", percent = TRUE)
  for (thresholds in list(r$thresholds, unique(data$x), c(0.5, -1))) {
    found <- coords(r, thresholds, ret = c("tp", "fp", "tn", "fn"))
    expected <- t(sapply(thresholds, brute_table, y = data$y, x = data$x)) + 0
    expect_identical(as.matrix(found), expected)
  }
})

test_that("every monotone input finds the upper-left end", {
  r <- quiet_roc(controls = c(1, 2, 3, 7), cases = c(4, 5, 6, 8))
  corner <- data.frame(threshold = 3.5, specificity = 0.75, sensitivity = 1)
  inputs <- c(
    fpr = 0.25, fp = 1, "1-sp" = 0.25, tn = 3, tnr = 0.75, fn = 0, fnr = 0, "1-se" = 0, tp = 4,
    recall = 1
  )
  for (input in names(inputs)) {
    expect_equal(coords(r, inputs[[input]], input), corner)
  }
})

test_that("all tied optima are found", {
  y <- c(0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1)
  expect_equal(coords(quiet_roc(y, 1:20), "best")$threshold, c(5.5, 9.5, 11.5, 13.5, 15.5))
})

test_that("a rate that rounds past its step still finds it", {
  r <- quiet_roc(controls = 1:10, cases = 1:10 + 0.5)
  expect_equal(coords(r, seq(0, 1, 0.1)[4], "sp")$threshold, 3.25)
  r <- quiet_roc(controls = 1:100, cases = 1:100 + 0.5, percent = TRUE)
  expect_equal(coords(r, 57, "sp")$threshold, 57.25)
})

test_that("the criteria at the best point are those of its row", {
  data <- simulate_scores()
  r <- quiet_roc(data$y, data$x, percent = TRUE, partial.auc = c(100, 80))
  criteria <- c("threshold", "youden", "closest.topleft")
  all <- coords(r, "all", ret = criteria)
  best <- coords(r, "best", ret = criteria)
  expect_equal(
    best, all[which.max(replace(all$youden, is.na(all$threshold), 0)), ], ignore_attr = TRUE
  )
})

test_that("local maximas are the points that nothing beats", {
  for (seed in 1:10) {
    r <- with(simulate_scores(15, digits = 0, seed = seed), quiet_roc(y, z, direction = ">"))
    all <- coords(r)
    beaten <- with(all, mapply(function(sp, se) {
      any(specificity >= sp & sensitivity >= se & (specificity > sp | sensitivity > se))
    }, specificity, sensitivity))
    expect_equal(coords(r, "local maximas")$threshold, all$threshold[!beaten])
  }
})

test_that("an area's coordinates honour the arguments", {
  r <- quiet_roc(y6, x6)
  expect_equal(coords(auc(r), "best"), coords(r, "best"))
})

test_that("wrong requests are errors", {
  r <- quiet_roc(y6, x6)
  expect_refused(coords(r, ret = c("se", "nonsense")), "argument", "nonsense")
  expect_refused(coords(r, 0.5, input = "ppv"), "argument", "monotone")
  expect_refused(coords(r, 1.2, input = "sp"), "argument", "0 to 1")
  expect_refused(coords(r, "best", best.weights = c(1, 2)), "argument", "best.weights")
})

test_that("precision and lift at k are those of the k highest scores, with ties in proportion", {
  withr::local_seed(1)
  y <- rbinom(200, 1, 0.3)
  x <- round(rnorm(200, y), 1)
  curve <- roc(y, x, direction = "<", quiet = TRUE)
  k <- c(1, 7, 33, 120, 200)
  precision <- cumsum(ave(y, x)[order(-x)])[k] / k
  found <- coords(curve, k, "flagged", c("flagged", "precision", "lift"))
  expect_equal(found, data.frame(flagged = k, precision, lift = precision / mean(y)))
  in_percent <- roc(y, -x, direction = ">", percent = TRUE, quiet = TRUE)
  expect_equal(coords(in_percent, k, "flagged", "lift"), found["lift"])
  expect_error(coords(curve, 201, "flagged"), class = "rocrs_error_argument")
  replicates <- withr::with_seed(1, replicate(30, {
    rows <- sample.int(200, 200, TRUE)
    mean(ave(y[rows], x[rows])[order(-x[rows])][1:33]) / mean(y[rows])
  }))
  interval <- withr::with_seed(1, ci.coords(curve, 33, "flagged", "lift", boot.n = 30))
  expect_equal(interval$lift[1, ], quantile(replicates, c(0.025, 0.5, 0.975)))
})
