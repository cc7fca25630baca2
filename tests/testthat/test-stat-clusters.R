# `clusters` centres, each with its own shift and its own gap between the classes.
centres <- function(clusters, size = 20) {
  id <- rep(seq_len(clusters), each = size)
  y <- rep_len(0:1, length(id))
  gap <- stats::rnorm(clusters, 1, 0.5)[id]
  data.frame(id, y, x = stats::rnorm(length(id)) + gap * y, z = stats::rnorm(length(id)) + y)
}

test_that("intervals and tests use t on the clusters' degrees of freedom", {
  d <- withr::with_seed(1, centres(5))
  r <- quiet_roc(y ~ x + z, d, cluster = id, direction = "<")
  expect_equal(c(ci.auc(r$x)), area(r$x) + stats::qt(c(0.025, 0.5, 0.975), 4) * sqrt(var(r$x)))
  error <- sqrt(var(r$x) + var(r$z) - 2 * cov(r$x, r$z))
  expected <- 2 * stats::pt(-abs(area(r$x) - area(r$z)) / error, 4)
  expect_equal(roc.test(r$x, r$z)$p.value, expected)
  expect_equal(roc.test(r)$p.value, expected)
  table <- auc_table(d, "y", "x", cluster = "id")
  expect_equal(c(table$conf.low, table$n.clusters), c(ci.auc(r$x)[1], 5))
  for (result in list(r$x, ci.auc(r$x), roc.test(r$x, r$z), cutpoint(r$x))) {
    expect_output(print(result), "5 clusters")
  }
})

test_that("three clusters keep their coverage", {
  withr::local_seed(1)
  truth <- stats::pnorm(1 / sqrt(2.25))
  covered <- replicate(600, {
    bounds <- ci.auc(quiet_roc(centres(3), y, x, cluster = id, direction = "<"))
    bounds[1] < truth && truth < bounds[3]
  })
  expect_lt(abs(mean(covered) - 0.95), 0.03)
})

test_that("the bootstrap refuses too few clusters", {
  d <- withr::with_seed(1, centres(5))
  expect_refused(ci.se(quiet_roc(d, y, x, cluster = id)), "unsupported", "8 or more")
  expect_refused(
    ci.auc(quiet_roc(d, y, x, cluster = y), method = "bootstrap"), "argument", "two or more"
  )
})
