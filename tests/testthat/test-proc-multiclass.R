simulate_classes <- function(n = 90, seed = 1) {
  withr::local_seed(seed)
  g <- factor(sample(c("a", "b", "c", "d"), n, TRUE, 2:5))
  p <- round(
    matrix(
      stats::runif(4 * n), n, dimnames = list(NULL, levels(g))
    ) + 0.3 * outer(g, levels(g), "=="),
    2
  )
  list(g = g, p = p, v = round(stats::rnorm(n) + as.integer(g) %% 3, 1), d = data.frame(g, p))
}

brute_average <- function(g, p, average) {
  own <- outer(g, colnames(p), "==")
  each <- vapply(seq_len(ncol(p)), function(j) brute_auc(own[, j], p[, j]), 0)
  pair <- function(ij) {
    mean(
      vapply(
        ij, function(j) brute_auc(own[, j][rowSums(own[, ij]) > 0], p[rowSums(own[, ij]) > 0, j]), 0
      )
    )
  }
  switch(average,
    hand.till = mean(utils::combn(ncol(p), 2, pair)),
    macro = mean(each),
    weighted = stats::weighted.mean(each, colSums(own)),
    micro = brute_auc(c(own), c(p))
  )
}

test_that("objects, messages and text match pROC", {
  for (seed in 1:3) {
    data <- simulate_classes(seed = seed)
    expect_matches(multiclass.roc(g, v), data)
    expect_matches(
      multiclass.roc(replace(g, 1, NA), replace(v, 2, NA), direction = "<", percent = TRUE), data
    )
    expect_matches(multiclass.roc(g ~ v, levels = c("d", "a", "b"), partial.auc = c(1, 0.5)), data)
    expect_matches(multiclass.roc(g, replace(p, 3, NA)), data)
    expect_matches(multiclass.roc(as.character(g), d[5:3], direction = "<"), data)
    expect_matches(multiclass.roc(g ~ a + b + c + d, d, percent = TRUE), data)
    expect_matches(
      auc(multiclass.roc(g, p), partial.auc = c(1, 0.8), partial.auc.focus = "se"), data
    )
  }
})

test_that("each average and its interval are those of their definitions", {
  data <- simulate_classes()
  draw <- function(rows) rows[sample.int(length(rows), replace = TRUE)]
  for (average in c("hand.till", "macro", "weighted", "micro")) {
    m <- multiclass.roc(data$g, data$p, average = average)
    expect_equal(m$auc[[1]], brute_average(data$g, data$p, average))
    for (stratified in c(TRUE, FALSE)) {
      replicates <- withr::with_seed(1, replicate(20, {
        rows <- unlist(lapply(split(seq_along(data$g), if (stratified) data$g else 1), draw))
        brute_average(data$g[rows], data$p[rows, ], average)
      }))
      found <- withr::with_seed(1, ci(m, boot.n = 20, boot.stratified = stratified))
      expect_equal(c(found), stats::quantile(replicates, c(0.025, 0.5, 0.975)))
    }
  }
  expect_output(print(m), "Multi-class micro one-vs-rest area")
})

test_that("yardstick agrees", {
  need("yardstick")
  data <- yardstick::hpc_cv
  p <- as.matrix(data[levels(data$obs)])
  estimators <- c(hand.till = "hand_till", macro = "macro", weighted = "macro_weighted")
  for (average in names(estimators)) {
    expect_equal(
      multiclass.roc(data$obs, p, average = average)$auc[[1]],
      yardstick::roc_auc_vec(data$obs, p, estimators[[average]])
    )
  }
})

test_that("what cannot be honoured is an error", {
  data <- simulate_classes()
  expect_refused(multiclass.roc(data$g, data$v, average = "macro"), "unsupported", "column")
  expect_refused(multiclass.roc(data$g, data$v, counts = data$v^2), "argument", "counts")
  expect_refused(multiclass.roc(data$g, unname(data$p)), "columns", "\"a\"")
  expect_refused(multiclass.roc(1:2000, 1:2000), "size")
})

test_that("weights give the weighted averages, and their bootstrap", {
  data <- simulate_classes()
  w <- rep_len(0:3, 90)
  rows <- rep(seq_along(w), w)
  for (average in c("hand.till", "macro", "weighted", "micro")) {
    m <- multiclass.roc(data$g, data$p, average = average, weights = w / 7)
    expect_equal(m$auc[[1]], brute_average(data$g[rows], data$p[rows, ], average))
    replicates <- withr::with_seed(1, replicate(20, {
      drawn <- sample(which(w > 0), replace = TRUE)
      brute_average(data$g[rep(drawn, w[drawn])], data$p[rep(drawn, w[drawn]), ], average)
    }))
    found <- withr::with_seed(1, ci(m, boot.n = 20, boot.stratified = FALSE))
    expect_equal(c(found), stats::quantile(replicates, c(0.025, 0.5, 0.975)))
  }
  one_score <- function(...) multiclass.roc(..., direction = "<")$auc[[1]]
  expect_equal(one_score(data$g, data$v, weights = w), one_score(data$g[rows], data$v[rows]))
})

test_that("tidymodels' columns need no renaming", {
  data <- simulate_classes()
  d <- data.frame(
    g = data$g, .pred_class = data$g, `colnames<-`(data$p, paste0(".pred_", letters[1:4]))
  )
  expected <- multiclass.roc(data$g, data$p)$auc[[1]]
  expect_equal(multiclass.roc(d, g)$auc[[1]], expected)
  expect_equal(multiclass.roc(d$g, d[3:6])$auc[[1]], expected)
  expect_equal(multiclass.roc(d, g, c(.pred_d, .pred_a, .pred_b, .pred_c))$auc[[1]], expected)
  expect_output(print(multiclass.roc(d, g)), "4 levels of g")
})

test_that("the interval of a useless score allows for the directions that it chose", {
  withr::local_seed(1)
  class <- rep(1:8, each = 20)
  lower <- function(...) ci(multiclass.roc(class, ..., quiet = TRUE), boot.n = 200)[[1]]
  expect_lt(mean(replicate(40, lower(rnorm(160))) > 0.5), 0.11)
  x <- rnorm(160) + 2 * class
  expect_equal(withr::with_seed(2, lower(x)), withr::with_seed(2, lower(x, direction = "<")))
})
