r <- roc(disease ~ age, alzheimer, quiet = TRUE)

test_that("the sweep gives the tutorial's table", {
  sweep <- coords(r, ret = c("threshold", "specificity", "sensitivity", "youden"))[2:11, ]
  expect_equal(sweep$threshold, c(51, 57.5, 61.5, 63, 65.5, 68.5, 71.5, 78, 89.5, 98.5))
  expect_equal(
    round(100 * sweep$specificity, 1), c(14.3, 28.6, 42.9, 57.1, 57.1, 71.4, 71.4, 85.7, 85.7, 100)
  )
  expect_equal(100 * sweep$sensitivity, c(100, 100, 100, 100, 75, 75, 50, 50, 25, 25))
  expect_equal(
    round(100 * sweep$youden, 1),
    c(114.3, 128.6, 142.9, 157.1, 132.1, 146.4, 121.4, 135.7, 110.7, 125)
  )
})

test_that("the three cross tables are the tutorial's", {
  tables <- coords(r, c(51, 63, 68.5), ret = c("tp", "fp", "tn", "fn", "accuracy", "npv", "ppv"))
  expect_equal(
    tables[1:4], data.frame(tp = c(4, 4, 3), fp = c(6, 3, 2), tn = c(1, 4, 5), fn = c(0, 0, 1))
  )
  expect_equal(tables$accuracy[1], 5 / 11)
  expect_equal(tables$npv[2:3], c(4 / 4, 5 / 6))
  expect_equal(tables$ppv[2:3], c(4 / 7, 3 / 5))
})

test_that("the area, its variance and its interval are as worked by hand", {
  expect_equal(area(r), 22 / 28)
  expect_equal(var(r), 0.0216836734694)
  expect_equal(round(ci.auc(r)[c(1, 3)], 7), c(0.4971022, 1))
})

test_that("three rules give three answers", {
  expect_equal(coords(r, "best")$threshold, 63)
  expect_equal(coords(r, "best", best.method = "closest.topleft")$threshold, 68.5)
  expect_equal(coords(r, "best", best.weights = c(1, 4 / 11))$threshold, c(63, 68.5, 78, 98.5))
})

test_that("the three precision-recall areas differ", {
  pr <- pr.curve(r)
  areas <- c(pr$auc.integral, pr$auc.davis.goadrich, avg_precision(r))
  expect_equal(round(areas, 7), c(0.6714489, 0.6672619, 0.7095238))
  expect_equal(round(pr.curve(r$controls, r$cases)$auc.integral, 4), 0.4824)
})

test_that("the whole script runs", {
  withr::local_pdf(NULL)
  y <- as.numeric(alzheimer$disease == "Yes")
  s <- alzheimer$age
  r <- roc(y, s, levels = c(0, 1), direction = "<")
  plot(r, col = "#2563EB")
  expect_s3_class(suppressMessages(roc.test(roc(y, s), roc(y, s %/% 10))), "htest")
  expect_equal(coords(r, "best", best.method = "youden")$threshold, 63)
  p <- pr.curve(scores.class0 = s[y == 1], scores.class1 = s[y == 0], curve = TRUE)
  plot(p)
  for (pred in list(as.numeric(s >= 63), factor(as.numeric(s >= 63)))) {
    expect_equal(c(confusionMatrix(pred, y, positive = "1")$table), c(4, 3, 0, 4))
  }
})
