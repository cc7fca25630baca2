test_that("every form matches PRROC, row for row", {
  for (seed in 1:12) {
    data <- simulate_scores(30, digits = seed %% 3, seed = seed)
    data <- withr::with_seed(seed, within(data, {
      fg <- x[y == 1]
      bg <- x[y == 0]
      soft <- round(stats::plogis(z), 1 + seed %% 2)
      w0 <- stats::rexp(length(fg))
      w1 <- stats::rexp(length(bg))
    }))
    for (fun in c("pr.curve", "roc.curve")) {
      all <- list(curve = TRUE, max.compute = TRUE, min.compute = TRUE)
      forms <- list(
        alist(fg, bg), c(alist(fg, bg, rand.compute = TRUE), all),
        c(alist(x, x, y, 1 - y, rand.compute = TRUE), all), c(alist(x, x, soft, 1 - soft), all),
        c(alist(fg, bg, w0, w1), all), alist(fg, bg, weights.class1 = w1, curve = TRUE)
      )
      for (form in forms) {
        call <- as.call(c(as.name(fun), form))
        expect_equal(differences(call, data, "PRROC"), character(), label = deparse1(call))
      }
    }
    expect_matches(
      pr.curve(fg, bg, curve = TRUE, minStepSize = 0.3, dg.compute = FALSE), data, "PRROC"
    )
  }
})

test_that("the integral is the area under finely spaced rows", {
  data <- simulate_scores(digits = 0)
  pr <- pr.curve(data$x, weights.class0 = data$y, curve = TRUE, minStepSize = 2^-10)
  heights <- (pr$curve[-1, 2] + pr$curve[-nrow(pr$curve), 2]) / 2
  expect_equal(sum(-diff(pr$curve[, 1]) * heights), pr$auc.integral, tolerance = 1e-6)
})

test_that("the short weighted forms equal the one with four arguments", {
  data <- simulate_scores(digits = 1)
  for (fun in list(pr.curve, roc.curve)) {
    for (w in list(data$y, stats::plogis(data$z))) {
      expected <- fun(data$x, data$x, w, 1 - w, curve = TRUE)
      expect_equal(fun(data$x, weights.class0 = w, weights.class1 = 1 - w, curve = TRUE), expected)
      expect_equal(fun(data$x, data$x, weights.class0 = w, curve = TRUE), expected)
    }
  }
  expect_equal(roc.curve(data$x, weights.class0 = data$y == 1)$auc, brute_auc(data$y, data$x))
})

test_that("a roc object keeps its classes and direction", {
  expected <- pr.curve(x6[4:6], x6[1:3], curve = TRUE)
  expect_equal(pr.curve(quiet_roc(y6, x6, percent = TRUE), curve = TRUE), expected)
  expected$curve[, 3] <- -expected$curve[, 3]
  expect_equal(pr.curve(quiet_roc(y6, -x6), curve = TRUE), expected)
})

test_that("baselines and bounds come from the class totals", {
  expect_equal(
    pr.curve(1:2, 1:3, c(1, 1), c(1, 2, 3), rand.compute = TRUE)$rand$auc.integral, 1 / 4
  )
  same <- roc.curve(1:3, 1:3, max.compute = TRUE, min.compute = TRUE)
  expect_equal(c(same$min$auc, same$auc, same$max$auc), c(0, 0.5, 1))
})

test_that("scores without weight change nothing", {
  weighted <- pr.curve(c(1, 3, 9), c(2, 8), c(1, 1, 0), c(1, 0), curve = TRUE)
  expect_equal(weighted$auc.integral, pr.curve(c(1, 3), 2)$auc.integral)
  expect_false(anyNA(weighted$curve))
})

test_that("wrong data are errors", {
  expect_refused(pr.curve(x6 / 7, y6), "swapped", "weights.class0 = labels")
  expect_refused(roc.curve(y6, x6 / 7), "swapped")
  expect_equal(roc.curve(scores.class0 = x6 / 7, scores.class1 = y6)$auc, 0.5)
  expect_refused(pr.curve(c(1, NA), 1:3), "scores", "scores.class0")
  expect_refused(pr.curve(1:3, c("1", "b")), "scores", "scores.class1")
  expect_refused(pr.curve(1:3, numeric()), "scores", "empty")
  expect_refused(pr.curve(1:2, 1:2, c(1, -1), c(1, 1)), "argument", "weights.class0")
  expect_refused(pr.curve(1:2, 1:2, c(1, 1, 1), c(1, 1)), "length")
  expect_refused(pr.curve(1:2, weights.class0 = c(1, 2)), "argument", "at most 1")
  expect_refused(pr.curve(1:2, weights.class0 = c(1, 1)), "classes")
  expect_refused(pr.curve(1:3, 2:4, curve = TRUE, minStepSize = 1e-300), "size")
  expect_refused(plot(pr.curve(1:3, 2:4)), "argument", "curve = TRUE")
})

test_that("plots look as PRROC's do", {
  data <- with(simulate_scores(), list(fg = x[y == 1], bg = x[y == 0]))
  expect_same_plot(plot(roc.curve(fg, bg, curve = TRUE), legend = FALSE), data, "PRROC")
  expect_same_plot(
    {
      pr <- pr.curve(
        fg, bg, curve = TRUE, max.compute = TRUE, min.compute = TRUE, rand.compute = TRUE
      )
      plot(pr, color = 2, main = "Title", max.plot = TRUE, min.plot = TRUE, rand.plot = TRUE)
      plot(pr.curve(fg - 1, bg, curve = TRUE), color = FALSE, add = TRUE, lty = 2)
    },
    data, "PRROC"
  )
})

test_that("ggprroc() draws the curve in order", {
  need("ggplot2")
  pr <- pr.curve(x6[4:6], x6[1:3], curve = TRUE, max.compute = TRUE, min.compute = TRUE)
  plot <- ggprroc(pr, max.plot = TRUE, min.plot = TRUE)
  expect_equal(ggplot2::layer_data(plot, 4)$y, rev(pr$curve[, 2]))
})
