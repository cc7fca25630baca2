apart <- quiet_roc(controls = 1:7, cases = 8:11)

test_that("classes wholly apart get Newcombe's score interval", {
  # His method 5: the lower bound is 1.96 of its own standard errors below 1.
  low <- ci.auc(apart)[1]
  variance <- low * (1 - low) * (1 + 4.5 * ((1 - low) / (2 - low) + low / (1 + low))) / 28
  expect_equal((1 - low) / sqrt(variance), stats::qnorm(0.975))
  expect_output(print(ci.auc(apart)), "0.6491-1 (Newcombe's score interval)", fixed = TRUE)
  expect_equal(ci.auc(apart, method = "bootstrap")[[1]], low)
  expect_equal(ci.auc(apart, transform = "logit")[1], low)
  expect_equal(
    c(ci.auc(quiet_roc(controls = 1:7, cases = 8:11, direction = ">"))), c(0, 0, 1 - low)
  )
})

test_that("and the rank test's p-value", {
  expected <- stats::wilcox.test(1:7, 8:11)$p.value
  table <- auc_table(data.frame(y = rep(0:1, c(7, 4)), x = 1:11), "y")
  expect_equal(c(table$conf.low, table$p.value), c(ci.auc(apart)[1], expected))
  expect_output(print(table), "Newcombe")
  expect_equal(roc.test(apart)$p.value, expected)
})

test_that("no other interval of theirs is a point", {
  withr::local_seed(1)
  expect_lt(ci(apart, "ap")[1] |> suppressWarnings(), 0.6)
  expect_equal(ci.se(apart, 0.5)[1], 4 / (4 + qnorm(0.975)^2))
  expect_equal(ci.sp(apart, 0.3)[1], 7 / (7 + qnorm(0.975)^2))
  expect_lt(ci.auc(apart, partial.auc = c(1, 0.5))[1], 0.2)
  expect_lt(ci(multiclass.roc(rep(1:3, each = 4), 1:12, quiet = TRUE))[1], 0.7)
})
