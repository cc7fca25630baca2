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

test_that("their variance is the one that reaches to that bound", {
  implied <- function(bounds) (max(diff(bounds)) / qnorm(0.975))^2
  y <- rep(0:1, c(7, 4))
  variance <- implied(ci.auc(apart))
  expect_no_warning(expect_equal(c(var(apart), var(apart, "bootstrap")), rep(variance, 2)))
  expect_equal(var(quiet_roc(y, 1:11, percent = TRUE)), 1e4 * variance)
  expect_equal(var(quiet_roc(y, 0 * y)), implied(ci.auc(quiet_roc(y, 0 * y))))
  expect_equal(var(apart, partial.auc = c(1, 0.5)), implied(ci.auc(apart, partial.auc = c(1, 0.5))))
  expect_equal(auc_table(cbind(1:11), y, conf.level = 0.8)$std.error^2, variance)
  curves <- list(quiet_roc(y, 1:11), quiet_roc(y, c(7:1, 8:11)))
  expect_equal(cov(curves[[1]], curves[[1]]), variance)
  expect_equal(unname(cov(curves, paired = TRUE)), diag(variance, 2))
})

test_that("so it is with a censored outcome", {
  need("survival")
  d <- data.frame(time = 1:11, status = 1, x = 11:1)
  r <- quiet_roc(survival::Surv(time, status) ~ x, d, times = 4.5)
  expect_equal(auc_over_time(r)$std.error^2, var(apart))
  index <- c_index(survival::Surv(time, status) ~ x, d)
  expect_equal(index$std.error * qnorm(0.975), 1 - index$conf.low)
  timed <- timeROC(d$time, d$status, d$x, cause = 1, times = 4.5, iid = TRUE)
  expect_equal(c(confint(timed)$CI_AUC), round(100 * ci.auc(apart)[-2], 2))
})

test_that("a small perfect sample does not beat a large one for want of variance", {
  withr::local_seed(1)
  large <- quiet_roc(controls = rnorm(1000), cases = rnorm(1000, 1.5))
  test <- roc.test(apart, large)
  expect_equal(unname(test$statistic), (1 - area(large)) / sqrt(var(apart) + var(large)))
  expect_equal(roc.test(apart, large, "bootstrap")$statistic, test$statistic, tolerance = 1e-3)
  expect_gt(roc.test(apart, large, "specificity", specificity = 0.8)$p.value, 0.1)
  expect_gt(roc.test(apart, large, of = "ap", boot.stratified = TRUE)$p.value, 0.1)
})

test_that("a partial area that is empty in every replicate gets Wilson's upper bound", {
  withr::local_seed(1)
  r <- quiet_roc(controls = c(1:20, 50:69), cases = 21:40, direction = "<", partial.auc = c(1, 0.9))
  high <- 0.1 * qnorm(0.975)^2 / (20 + qnorm(0.975)^2)
  expect_equal(unname(c(ci.auc(r))), c(0, 0, high))
  expect_equal(var(r), (high / qnorm(0.975))^2)
})
