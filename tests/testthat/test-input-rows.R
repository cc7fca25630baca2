sampled <- function(n = 60, digits = 1, seed = 1) {
  data <- simulate_scores(n, digits, seed)
  withr::local_seed(seed)
  data.frame(
    data, k = c(0, sample(4, n - 1, TRUE)), w = stats::rexp(n), id = sample(n %/% 3, n, TRUE)
  )
}

# Everything that is computed without random numbers.
results <- function(r, r2, intervals = TRUE) {
  cut <- cutpoint(r, min.specificity = 0.5)
  list(
    r[c("thresholds", "sensitivities", "specificities", "direction")], area(r),
    area(auc(r, c(0.9, 0.3))),
    coords(r, c(0, 0.55), ret = c("se", "ppv", "accuracy")), coords(r, "best"),
    coords(r, 0.33, "sp"),
    avg_precision(r), pr.curve(r)$auc.integral, area(smooth(r)), cut$threshold,
    if (intervals) list(
      c(ci.auc(r)), cov(r, r2), roc.test(r, r2)$p.value, cut$metrics, roc.test(list(r, r2))$p.value
    )
  )
}

both <- function(data, ...) unname(roc(y ~ x + z, data, direction = "<", quiet = TRUE, ...))

test_that("counts give the results of the expanded data", {
  for (seed in 1:4) {
    data <- sampled(seed = seed)
    expanded <- data[rep(seq_along(data$k), data$k), ]
    expect_equal(do.call(results, both(data, counts = k)), do.call(results, both(expanded)))
    expect_equal(
      do.call(results, both(data, counts = k, weights = w, cluster = id)),
      do.call(results, both(expanded, weights = w, cluster = id))
    )
    expect_equal(
      do.call(results, both(data, counts = k, weights = w)),
      do.call(results, both(expanded, weights = w))
    )
    expect_equal(
      pr.curve(both(data, counts = k)[[1]], curve = TRUE),
      pr.curve(both(expanded)[[1]], curve = TRUE)
    )
    expect_equal(
      quiet_roc(data$y, data$z, counts = data$k)$direction,
      quiet_roc(expanded$y, expanded$z)$direction
    )
  }
})

test_that("huge counts need no expanding", {
  r <- quiet_roc(y6, x6, counts = rep(1e12, 6))
  expect_equal(c(area(r), pr.curve(r)$auc.davis.goadrich), c(8 / 9, pr.curve(r)$auc.integral))
  expect_equal(withr::with_seed(1, var(r, "bootstrap")), var(r), tolerance = 0.1)
  expect_output(print(r), "3000000000000 controls")
})

test_that("weights give the weighted share of pairs, at any scale", {
  expect_equal(
    area(quiet_roc(y6, c(1, 3, 5, 2, 4, 6), weights = c(1, 1, 8, 8, 1, 1), direction = "<")), 0.2
  )
  data <- sampled()
  r <- both(data, weights = w)
  expect_equal(area(r[[1]]), brute_auc(data$y, data$x, data$w))
  expect_equal(avg_precision(r[[1]]), brute_ap(data$y, data$x, data$w))
  for (scale in c(1e-200, 1e-3, 1e200)) {
    expect_equal(
      do.call(results, both(transform(data, w = w * scale), weights = w)), do.call(results, r)
    )
  }
  expect_equal(
    do.call(results, both(transform(data, w = 0.3), weights = w)), do.call(results, both(data))
  )
})

test_that("the weighted variance is that of the weighted placements", {
  data <- sampled()
  shares <- lapply(split(data$w, data$y), prop.table)
  wins <- pair_wins(data$y, data$x)
  part <- function(placements, shares) {
    sum(
      (shares * (placements - sum(shares * placements)))^2
    ) * length(shares) / (length(shares) - 1)
  }
  expected <- part(wins %*% shares[[1]], shares[[2]]) + part(t(wins) %*% shares[[2]], shares[[1]])
  expect_equal(var(both(data, weights = w)[[1]]), expected)
})

test_that("clusters give Obuchowski's covariance", {
  data <- sampled()
  ids <- lapply(split(data$id, data$y), factor, unique(data$id))
  deviations <- function(x) {
    wins <- pair_wins(data$y, x)
    sums <- function(placements, id) {
      tapply(placements - mean(wins), id, sum, default = 0) / length(id)
    }
    cbind(sums(colMeans(wins), ids[[1]]), sums(rowMeans(wins), ids[[2]]))
  }
  held <- c(lengths(lapply(ids, unique)), length(unique(data$id)))
  factors <- matrix((held / (held - 1))[c(1, 3, 3, 2)], 2)
  r <- both(data, cluster = id)
  expect_equal(var(r[[1]]), sum(factors * crossprod(deviations(data$x))))
  expect_equal(
    cov(r[[1]], r[[2]]), sum(factors * crossprod(deviations(data$x), deviations(data$z)))
  )
})

test_that("four copies of each row, clustered, give the results of one copy", {
  data <- transform(sampled(), id = paste0("p", seq_along(y)))
  copies <- both(data[rep(seq_along(data$y), 4), ], cluster = id)
  expect_equal(do.call(results, copies), do.call(results, both(data, cluster = id)))
  expect_equal(do.call(cov, copies), do.call(cov, both(data)))
  for (stratified in c(TRUE, FALSE)) {
    replicates <- function(r) {
      settings <- list(method = "bootstrap", boot.stratified = stratified, boot.return = TRUE)
      attr(withr::with_seed(1, do.call(cov, c(r, settings))), "resampled.values")
    }
    expect_equal(replicates(copies), replicates(both(data)))
  }
})

test_that("the bootstrap carries weights, and agrees with DeLong's method on all three", {
  data <- sampled(600)
  curves <- list(
    both(data, counts = k), both(data, weights = w),
    both(data, cluster = id, weights = w, counts = k)
  )
  for (r in curves) {
    expect_equal(withr::with_seed(1, var(r[[1]], "bootstrap", 4000)), var(r[[1]]), tolerance = 0.1)
    expect_equal(
      withr::with_seed(1, ci(r[[1]], "ap"))[[2]], avg_precision(r[[1]]), tolerance = 0.02
    )
  }
})

test_that("every calling form takes them, and drops their missing rows", {
  data <- transform(sampled(), x = replace(x, 2, NA))
  expected <- var(quiet_roc(data$y[-2], data$x[-2], weights = data$w[-2], cluster = data$id[-2]))
  expect_equal(var(quiet_roc(data$y, data$x, weights = data$w, cluster = data$id)), expected)
  expect_equal(var(quiet_roc(y ~ x, data, weights = w, cluster = id)), expected)
  expect_equal(var(quiet_roc(data, y, x, weights = w, cluster = id)), expected)
  expect_equal(var(roc_(data, "y", "x", weights = "w", cluster = "id", quiet = TRUE)), expected)
  expect_equal(var(auc(y ~ x, data, weights = w, cluster = id, quiet = TRUE)), expected)
  with(data[order(data$y), ], {
    expect_equal(
      var(quiet_roc(controls = x[y == 0], cases = x[y == 1], weights = w, cluster = id)), expected
    )
  })
  expect_equal(
    roc.test(y ~ x + z, data, weights = w, cluster = id, quiet = TRUE)$p.value,
    roc.test(y ~ x + z, data[-2, ], weights = w, cluster = id, quiet = TRUE)$p.value
  )
})

test_that("a combination with no sound method is an error", {
  data <- sampled()
  r <- both(data, weights = w)
  expect_refused(roc.test(r[[1]], r[[2]], method = "venkatraman"), "unsupported", "weights")
  expect_refused(var(r[[1]], "obuchowski"), "unsupported")
  expect_refused(smooth(r[[1]], "density"), "unsupported")
  expect_refused(power.roc.test(r[[1]]), "unsupported")
  expect_refused(confusionMatrix(r[[1]], 0), "unsupported")
  expect_refused(roc.test(r[[1]], both(data)[[2]]), "pairing", "same")
  fewer <- `rownames<-`(data[-1, ], NULL)
  expect_refused(
    roc.test(both(data, cluster = id)[[1]], both(fewer, cluster = id)[[2]]), "pairing",
    "share clusters"
  )
  expect_refused(ci.auc(both(data)[[1]], weights = data$w), "argument", "weights")
})

test_that("wrong values name their row", {
  expect_refused(roc(y6, x6, weights = c(1, -1, 1, 1, 1, 1)), "argument", "`weights`.*row 2")
  expect_refused(roc(y6, x6, counts = c(1, 1, 0.5, 1, 1, 1)), "argument", "`counts`.*row 3")
  expect_refused(roc(y6, x6, counts = rep(1e14, 6)), "size")
  expect_refused(roc(y6, x6, cluster = c(1:5, NA)), "argument", "`cluster`")
  expect_refused(roc(y6, x6, weights = 1:2), "length")
})
