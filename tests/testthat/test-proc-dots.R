y <- aSAH$outcome
x <- aSAH$s100b
r <- roc(y, x, quiet = TRUE)
other <- roc(y, aSAH$ndka, quiet = TRUE)

test_that("a shortened name that R would not match is refused", {
  expect_error(auc(y, x, weight = aSAH$age), "`weights`", class = "rocrs_error")
  expect_error(roc(outcome ~ s100b, aSAH, clust = age), "`cluster`", class = "rocrs_error")
  expect_error(roc.test(r, null = 0.7), "`null.auc`", class = "rocrs_error")
  expect_error(roc.test(r, other, marg = 0.1), "`margin`", class = "rocrs_error")
  expect_error(ci.auc(r, trans = "logit"), "`transform`", class = "rocrs_error")
  expect_error(multiclass.roc(aSAH$gos6, x, ave = "macro"), "`average`", class = "rocrs_error")
  expect_equal(roc.test(r, other, alt = "g")$alternative, "greater")
})

test_that("an argument that cannot be honoured is refused", {
  expect_error(ci(r, "ap", partial.auc = c(1, 0.8)), "whole", class = "rocrs_error")
  expect_error(roc.test(r, other, of = "ap", partial.auc = c(1, 0.8)), class = "rocrs_error")
  expect_error(roc(y, x, quiet = TRUE, smooth = TRUE, method = "density"), "smooth.method")
  expect_error(roc.test(y, x, NULL), "predictor2", class = "rocrs_error")
  expect_error(predict(cutpoint(r), new_data = 0.1), "newdata", class = "rocrs_error")
})

test_that("`ci()` takes an area", {
  expect_equal(as.numeric(ci(auc(r))), as.numeric(ci.auc(r)))
  part <- auc(r, partial.auc = c(1, 0.8))
  expect_equal(
    as.numeric(withr::with_seed(1, ci(part, boot.n = 50))),
    as.numeric(withr::with_seed(1, ci.auc(part, boot.n = 50)))
  )
})

test_that("a fraction is ambiguous on a curve in percent", {
  percent <- roc(y, x, percent = TRUE, quiet = TRUE)
  expect_error(cutpoint(percent, min.specificity = 0.9), "Write 90", class = "rocrs_error")
  expect_error(roc.test(percent, null.auc = 0.7), "Write 70", class = "rocrs_error")
  expect_equal(roc.test(percent, null.auc = 70)$p.value, roc.test(r, null.auc = 0.7)$p.value)
})

test_that("a rule is applied to new data only where that means the same", {
  scaled <- cutpoint(roc(outcome ~ scale(s100b), aSAH, quiet = TRUE))
  expect_error(predict(scaled, data.frame(s100b = 1:3)), "other rows", class = "rocrs_error")
  logged <- cutpoint(roc(outcome ~ log(s100b), aSAH, quiet = TRUE))
  expect_equal(as.character(predict(logged, data.frame(s100b = c(0.01, 3)))), c("Good", "Poor"))
  infinite <- roc(controls = c(1, 2, Inf), cases = c(3, 5, 6), direction = "<")
  expect_error(cutpoint(infinite, min.specificity = 1), "infinite", class = "rocrs_error")
})

test_that("`na.action = na.omit` keeps curves paired", {
  gaps <- aSAH
  gaps$s100b[1:5] <- NA
  gaps$ndka[6:10] <- NA
  test <- roc.test(
    roc(outcome ~ s100b, gaps, na.action = na.omit, quiet = TRUE),
    roc(outcome ~ ndka, gaps, na.action = na.omit, quiet = TRUE)
  )
  expect_equal(
    test$p.value, roc.test(outcome ~ s100b + ndka, gaps[-(1:10), ], quiet = TRUE)$p.value
  )
})

test_that("a class in a single cluster has no variance", {
  expect_error(ci.auc(roc(y, x, cluster = y, quiet = TRUE)), "two or more", class = "rocrs_error")
})
