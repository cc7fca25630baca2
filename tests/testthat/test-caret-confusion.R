random_classes <- function(classes, seed) {
  withr::local_seed(seed)
  size <- sample(c(40, 100, 3000), 1)
  truth <- factor(sample(letters[1:classes], size, TRUE))
  list(truth = truth, guess = replace(truth, stats::runif(size) < 0.4, sample(levels(truth), 1)))
}

test_that("objects and text match caret", {
  need("e1071")
  for (seed in 1:12) {
    data <- random_classes(2 + seed %% 3, seed)
    data$mode <- c("sens_spec", "prec_recall", "everything")[seed %/% 5 + 1]
    data$shares <- if (seed %% 3 == 0) 0.2 else rev(prop.table(table(data$guess)[] + 1))
    expect_matches(confusionMatrix(guess, truth, mode = mode), data, "caret")
    expect_matches(
      confusionMatrix(replace(guess, 1, NA), truth, "b", c("P", "T"), c(shares)), data, "caret"
    )
    expect_matches(confusionMatrix(table(guess, truth), mode = mode), data, "caret")
    expect_matches(confusionMatrix(factor(guess, rev(levels(guess))), truth), data, "caret")
    for (what in c("xtabs", "overall", "classes")) {
      expect_matches(as.matrix(confusionMatrix(guess, truth), what), c(data, what = what), "caret")
    }
  }
  expect_matches(confusionMatrix(matrix(c(5, 2, 3, 4), 2)), package = "caret")
  expect_matches(confusionMatrix(matrix(c(7, 0, 0, 0), 2)), package = "caret")
  expect_matches(as.table(confusionMatrix(truth, truth)), data, "caret")
})

test_that("labels of any type give one table, with 1 or TRUE positive", {
  guess <- c(0, 1, 1, 1, 1, 0)
  expected <- confusionMatrix(factor(guess), factor(y6), positive = "1")
  expect_equal(confusionMatrix(guess, y6), expected)
  expect_equal(confusionMatrix(factor(guess), as.integer(y6), positive = 1), expected)
  expect_equal(confusionMatrix(guess == 1, y6), expected)
  expect_equal(confusionMatrix(matrix(guess), y6), expected)
  expect_equal(confusionMatrix(guess == 1, y6 == 1)$byClass, expected$byClass)
  typed <- confusionMatrix(
    c("no", "Yes", "yes ", "yes", "YES", "No", "no"), c(rep(c("no", "yes"), each = 3), ""), "yes"
  )
  expect_equal(typed$byClass, expected$byClass)
  expect_equal(dim(confusionMatrix(c(0, 0), c(0, 0))$table), c(2, 2))
})

test_that("a curve is cut at a threshold", {
  r <- quiet_roc(disease ~ age, alzheimer)
  expected <- confusionMatrix(ifelse(alzheimer$age >= 64, "Yes", "No"), alzheimer$disease, "Yes")
  expect_equal(confusionMatrix(r, 64), expected)
  expect_equal(confusionMatrix(r, cutpoint(r)), expected)
})

test_that("F1 is 0 without true positives", {
  expect_equal(confusionMatrix(1 - y6, y6)$byClass[["F1"]], 0)
  expect_equal(confusionMatrix(0 * y6, y6)$byClass[["F1"]], 0)
})

test_that("ambiguous input is an error", {
  expect_refused(confusionMatrix(y6, y6, prevalence = 25), "argument", "prevalence")
  expect_refused(confusionMatrix(x6 / 7, y6), "labels", "scores")
  expect_refused(confusionMatrix(y6, c("a", "b")[y6 + 1]), "labels", "lacks")
  expect_refused(confusionMatrix(y6, y6, positive = "yes"), "argument", "positive")
  expect_refused(confusionMatrix(c("AA", "Aa", "aa"), c("AA", "Aa", "aa")), "labels", "factor")
  expect_refused(confusionMatrix(matrix(1:6, 2)), "table")
  expect_refused(confusionMatrix(1:20000, 1:20000), "size")
})

test_that("averages equal yardstick's", {
  need("yardstick")
  data <- random_classes(4, 1)
  found <- summary(confusionMatrix(data$guess, data$truth))
  metrics <- list(
    yardstick::precision_vec, yardstick::recall_vec, yardstick::f_meas_vec, yardstick::spec_vec
  )
  expected <- sapply(metrics, function(metric) {
    sapply(
      c("macro", "micro", "macro_weighted"),
      function(how) metric(data$truth, data$guess, estimator = how)
    )
  })
  expect_equal(as.matrix(found), expected, ignore_attr = TRUE)
})

test_that("caret's models go on to caret", {
  need("caret")
  model <- withr::with_seed(
    1, suppressPackageStartupMessages(caret::train(Species ~ ., iris, method = "lda"))
  )
  expect_s3_class(confusionMatrix(model, "none"), "confusionMatrix.train")
})

test_that("a prediction carries its case", {
  need("dplyr")
  k <- cutpoint(quiet_roc(outcome ~ s100b, aSAH))
  rates <- function(cm) unname(cm$byClass[c("Sensitivity", "Specificity")])
  expected <- c(k$sensitivity, k$specificity)
  expect_equal(rates(confusionMatrix(predict(k, aSAH), aSAH$outcome)), expected)
  expect_equal(rates(confusionMatrix(k$table)), expected)
  piped <- dplyr::arrange(dplyr::mutate(aSAH, guess = predict(k, aSAH)), age)
  expect_equal(rates(confusionMatrix(piped$guess[113:1], piped$outcome[113:1])), expected)
  expect_equal(rates(confusionMatrix(piped$guess, piped$outcome, "Good")), rev(expected))
  expect_length(dplyr::bind_rows(piped, transform(aSAH, guess = outcome))$guess, 226)
})

test_that("two codings of the classes are never three classes", {
  expect_refused(confusionMatrix(x6 >= 2.5, y6 + 1), "labels", "`positive`")
  expect_refused(confusionMatrix(+(x6 >= 2.5), y6 + 1), "labels", "lacks")
  expect_equal(
    confusionMatrix(x6 >= 2.5, y6 + 1, positive = 2)$byClass, confusionMatrix(x6 >= 2.5, y6)$byClass
  )
})

test_that("blank labels are counted", {
  expect_message(cm <- confusionMatrix(c("a", "b", "a"), c("a", "b", " ")), "Dropped: 1 row")
  expect_output(print(cm), "Dropped: 1 row")
})

test_that("codes that stand for words say which is positive", {
  need("haven")
  ill <- haven::labelled(1 - y6, c(Yes = 0, No = 1))
  expected <- confusionMatrix(x6 > 2, y6)$byClass
  expect_equal(confusionMatrix(x6 > 2, ill)$byClass, expected)
  expect_equal(confusionMatrix(x6 > 2, ill, positive = "Yes")$byClass, expected)
  expect_equal(confusionMatrix(1 - (x6 > 2), ill)$byClass, expected)
  usual <- haven::labelled(y6, c(No = 0, Yes = 1))
  expect_equal(
    confusionMatrix(x6 > 2, usual, positive = "0"), confusionMatrix(x6 > 2, y6, positive = "0")
  )
})

test_that("predictions keep their case when they are joined", {
  cut <- cutpoint(quiet_roc(outcome ~ s100b, aSAH))
  joined <- droplevels(c(predict(cut, aSAH[1:50, ]), predict(cut, aSAH[-(1:50), ])))
  expect_equal(confusionMatrix(joined, aSAH$outcome)$byClass[["Sensitivity"]], cut$sensitivity)
})
