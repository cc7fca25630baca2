venkatraman <- function(y1, x1, y2, x2, ..., directions = c("<", "<")) {
  first <- quiet_roc(y1, x1, direction = directions[1])
  withr::with_seed(
    1,
    roc.test(
      first, quiet_roc(y2, x2, direction = directions[2]), method = "venkatraman", boot.n = 300, ...
    )
  )
}

test_that("unpaired samples of one size match pROC, with any ties.method", {
  one <- simulate_scores(41, seed = 1)
  two <- simulate_scores(41, seed = 2)
  data <- list(y = one$y, x = one$x, v = two$y, z = two$x)
  expect_matches(roc.test(roc(y, x), roc(v, z), method = "venkatraman", boot.n = 100), data)
  for (ties in c("first", "last", "random", "average", "min", "max")) {
    data$ties <- ties
    expect_matches(
      roc.test(
        roc(y, round(x)), roc(v, round(z)), method = "venkatraman", boot.n = 50, ties.method = ties
      ),
      data
    )
    expect_matches(
      roc.test(
        roc(y, round(x)), roc(y, round(z + y)), method = "venkatraman", boot.n = 50,
        ties.method = ties
      ),
      data
    )
  }
})

test_that("ties are averaged over their orders, so the rows' order does not matter", {
  data <- simulate_scores(30, digits = 0)
  cases_below <- function(x) {
    # A row is below rank k with the chance that its place in its block is.
    low <- rank(x, ties.method = "min") - 1
    width <- rank(x, ties.method = "max") - low
    vapply(1:30, function(k) sum(pmin(pmax((k - low) / width, 0), 1)[data$y == 1]), 0)
  }
  expected <- 2 * sum(abs(cases_below(data$x) - cases_below(data$z)))
  for (rows in list(1:30, order(data$y), order(-data$y))) {
    found <- with(lapply(data, `[`, rows), venkatraman(y, x, y, z))
    expect_equal(unname(found$statistic), expected)
  }
})

test_that("samples of unequal sizes are treated alike", {
  small <- list(y = rep(0:1, each = 15), x = 1:30)
  large <- simulate_scores(200)
  noise <- withr::with_seed(2, stats::rnorm(200))
  forth <- venkatraman(small$y, small$x, large$y, noise)
  expect_equal(forth$statistic, venkatraman(large$y, noise, small$y, small$x)$statistic)
  expect_lt(forth$p.value, 0.01)
})

test_that("a curve does not differ from its mirror", {
  data <- simulate_scores()
  test <- venkatraman(data$y, data$x, data$y, -data$x, directions = c("<", ">"))
  expect_equal(c(test$statistic, test$p.value), c(E = 0, 1))
})

test_that("the tests keep their level with ties and with unequal sizes", {
  withr::local_seed(1)
  p_value <- function(sizes, digits) {
    ys <- lapply(sizes, function(n) rep(0:1, c(n - n %/% 3, n %/% 3)))
    curves <- lapply(
      ys, function(y) quiet_roc(y, round(stats::rnorm(length(y)) + y, digits), direction = "<")
    )
    roc.test(curves[[1]], curves[[2]], method = "venkatraman", boot.n = 100)$p.value
  }
  for (design in list(list(c(60, 60), 0), list(c(40, 120), 8), list(c(40, 120), 0))) {
    rejected <- mean(replicate(300, do.call(p_value, design)) < 0.1)
    expect_true(rejected > 0.04 && rejected < 0.15, label = rejected)
  }
})
