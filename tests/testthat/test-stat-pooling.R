data <- transform(as.data.frame(simulate_scores(120, 0)), fold = 1:4, again = rep(1:4, each = 30))
folds_by <- function(split, score = "x") {
  lapply(split(data, data[[split]]), roc_, "y", score, direction = "<", quiet = TRUE)
}
variance_of <- function(interval) {
  area <- interval[2]
  (diff(stats::qlogis(interval[2:3])) * area * (1 - area) / stats::qnorm(0.975))^2
}

test_that("the variance of a mean over folds is the sum of theirs over K squared", {
  parts <- split(data, data$fold)
  expected <- sum(vapply(parts, function(d) brute_cov(d$y, d$x), 0)) / 16
  interval <- ci(roc_average(folds_by("fold")))
  expect_equal(interval[2], mean(vapply(parts, function(d) brute_auc(d$y, d$x), 0)))
  expect_equal(variance_of(interval), expected)
  expect_output(print(interval), "4 disjoint folds")
  test <- roc.test(roc_average(folds_by("fold")), roc_average(folds_by("fold", "z")))
  spread <- function(d) with(d, brute_cov(y, x) + brute_cov(y, z) - 2 * brute_cov(y, x, z))
  error <- sqrt(sum(vapply(parts, spread, 0))) / 4
  expect_equal(unname(test$statistic), unname(-diff(test$estimate)) / error)
})

test_that("folds that overlap get their covariances from the subjects that they share", {
  curves <- c(folds_by("fold"), folds_by("again", "z"))
  covariances <- cov(curves)
  expect_equal(variance_of(ci(roc_average(curves))), mean(covariances))
  test <- roc.test(roc_average(curves[1:4]), roc_average(curves[5:8]))
  signs <- rep(c(1, -1), each = 4) / 4
  error <- sqrt(drop(signs %*% covariances %*% signs))
  expect_equal(unname(test$statistic), unname(-diff(test$estimate)) / error)
  apart <- roc.test(roc_average(curves[1:4]), roc_average(curves[5:8]), paired = FALSE)
  expect_equal(
    unname(apart$statistic), unname(test$statistic) * error / sqrt(sum(diag(covariances)) / 16)
  )
})

test_that("repeated folds count each patient once", {
  need("dplyr")
  once <- variance_of(ci(roc_average(folds_by("fold"))))
  expect_equal(variance_of(ci(roc_average(rep(folds_by("fold"), 3)))), once)
  stacked <- dplyr::group_by(
    merge(transform(data, .row = seq_along(y)), data.frame(run = 1:3)), run, fold
  )
  average <- function(d, ...) roc_average(quiet_roc(d, y, x, direction = "<"), ...)
  expect_equal(variance_of(ci(average(stacked))), once)
  expect_output(print(ci(average(stacked))), "12 folds, each subject in 3")
  unnumbered <- dplyr::select(stacked, -.row)
  expect_refused(ci(average(unnumbered)), "pairing", "`repeats`")
  expect_equal(variance_of(ci(average(unnumbered, repeats = 3))), once)
})

test_that("imputations pool by Rubin's rules on the logit", {
  need("mice")
  curves <- lapply(1:5, function(seed) {
    quiet_roc(data$y, replace(data$x, 1:30, simulate_scores(30, seed = seed)$x), direction = "<")
  })
  areas <- auc(curves)
  pooled <- mice::pool.scalar(stats::qlogis(areas), var(curves) / (areas * (1 - areas))^2)
  average <- roc_average(curves, over = "imputations")
  expect_equal(
    c(ci(average)),
    stats::plogis(pooled$qbar + stats::qt(c(0.025, 0.5, 0.975), pooled$df) * sqrt(pooled$t))
  )
  other <- quiet_roc(data$y, data$z, direction = "<")
  spread <- vapply(curves, function(r) var(r) + var(other) - 2 * cov(r, other), 0)
  pooled <- mice::pool.scalar(areas - area(other), spread)
  test <- roc.test(average, roc_average(rep(list(other), 5), over = "imputations"))
  expect_equal(test$p.value, 2 * stats::pt(-abs(pooled$qbar) / sqrt(pooled$t), pooled$df))
  expect_refused(roc.test(average, roc_average(folds_by("fold"))), "pairing")
})

test_that("folds whose rows have no names need `repeats`", {
  parts <- split(seq_along(data$y), data$fold)
  bare <- lapply(parts, function(i) quiet_roc(data$y[i], data$x[i], direction = "<"))
  expect_refused(ci(roc_average(bare)), "pairing", "`id`.*`repeats`.*imputations")
  expect_refused(ci(roc_average(data, y, x, by = fold)), "pairing", "`repeats`")
  expected <- ci(roc_average(folds_by("fold")))
  expect_equal(ci(roc_average(bare, repeats = 1)), expected)
  expect_equal(ci(roc_average(data, y, x, by = fold, id = seq_along(y))), expected)
})

test_that("two models' folds pair whatever the order of their rows", {
  need("dplyr")
  d <- tibble::tibble(transform(data, .row = seq_along(y)))
  average <- function(d, score) {
    roc_average(roc_(dplyr::group_by(d, fold), "y", score, direction = "<", quiet = TRUE))
  }
  both <- list(x = average(d, "x"), z = average(dplyr::arrange(d, z), "z"))
  expect_equal(roc.test(both)$p.value, roc.test(both$x, average(d, "z"))$p.value)
  expect_equal(auc(both), vapply(both, function(x) mean(x$aucs), 0))
  expect_equal(as.data.frame(ci(both))$conf.low, c(ci(both$x)[1], ci(both$z)[1]))
})
