need("MASS")
glucose <- MASS::Pima.te$glu
ill <- MASS::Pima.te$type == "Yes"
expected <- brute_auc(ill, glucose)

test_that("labels say which is the case, in any order and five languages", {
  pairs <- list(
    c("Control", "AD"), c("Normal", "Cancer"), c("Not detected", "Detected"), c("Nein", "Ja"),
    c("non-responder", "Responder"), c("Saud\u00e1vel", "Doente"), c("T\u00e9moin", "Cas"),
    c("negativo", "Positivo"), c("Good outcome", "Poor outcome"), c("alive", "DEAD"),
    c("Benign", "Adenocarcinoma"), c("2", "10")
  )
  for (pair in pairs) {
    for (labels in list(pair[ill + 1], factor(pair[ill + 1], rev(pair)))) {
      table <- auc_table(data.frame(labels, glucose), "labels")
      expect_equal(table$auc, expected)
      expect_output(print(table), paste0("Cases: ", enc2native(pair[2])), fixed = TRUE)
      expect_equal(avg_precision(labels, glucose), brute_ap(ill, glucose))
      r <- quiet_roc(labels, glucose)
      expect_equal(c(r$levels, r$direction), c(pair, "<"))
    }
  }
})

test_that("SPSS and Stata value labels count as words", {
  need("haven")
  labels <- haven::labelled(2 - ill, c(Case = 1, Control = 2))
  expect_equal(auc_table(data.frame(labels, glucose), "labels")$auc, expected)
  expect_equal(avg_precision(labels, glucose, positive = "case"), brute_ap(ill, glucose))
  coded <- haven::labelled(2 - ill, c(Fraud = 1, Legit = 2))
  expect_refused(avg_precision(coded, glucose), "levels", "positive")
})

test_that("our functions ask where nothing says, and pROC's take the later level", {
  for (pair in list(c("Legit", "Fraud"), c("good", "bad"), c("normal", "control"))) {
    d <- data.frame(labels = pair[ill + 1], glucose)
    fix <- paste0("positive = \"", pair[2])
    expect_refused(auc_table(d, "labels"), "levels", fix)
    expect_refused(avg_precision(d$labels, glucose), "levels", fix)
    expect_equal(auc_table(d, "labels", positive = pair[2])$auc, expected)
    expect_message(expect_message(roc(d$labels, glucose), paste("case =", pair[1])))
  }
})

test_that("every function that takes labels takes `positive`", {
  d <- data.frame(y = c("b", "a")[ill + 1], x = glucose, z = rev(glucose))
  given <- list(positive = "A ", direction = "<", quiet = TRUE)
  with_case <- function(fun, ...) do.call(fun, c(list(...), given))
  expect_equal(area(with_case(roc, d$y, d$x)), expected)
  expect_equal(area(with_case(roc_, d, "y", "x")), expected)
  expect_equal(area(with_case(auc, y ~ x, d)), expected)
  expect_equal(with_case(ci.auc, d$y, d$x)[2], expected)
  expect_equal(with_case(roc.test, d$y, d$x, d$z)$estimate[[1]], expected)
  expect_equal(with_case(roc.test, y ~ x + z, d)$estimate[[1]], expected)
  expect_refused(roc(d$y, d$x, positive = "c"), "argument", "\"a\", \"b\"")
  expect_refused(roc(d$y, d$x, positive = "a", levels = c("a", "b")), "levels")
  expect_refused(auc(quiet_roc(d$y, d$x), positive = "a"), "argument", "`positive`")
})

test_that("a column that is named for a label scores that label", {
  risk <- stats::plogis(glucose / 30 - 4)
  q <- data.frame(
    Status = factor(c("good", "bad")[ill + 1]), .pred_bad = risk, .pred_good = 1 - risk
  )
  precision <- brute_ap(ill, risk)
  expect_equal(avg_precision(q$Status, q$.pred_bad), precision)
  expect_equal(avg_precision(quiet_roc(q, Status, .pred_bad)), precision)
  expect_equal(avg_precision(quiet_roc(Status ~ .pred_bad, q)), precision)
  expect_equal(avg_precision(q$Status, q[[".pred_good"]], positive = "bad"), precision)
  expect_equal(auc_table(q, "Status", positive = "bad")$auc, rep(expected, 2))
  expect_refused(auc_table(q, "Status"), "levels")
})

test_that("where the labels overrule pROC's order, its area and variance stand", {
  data <- list(y = c("Normal", "Cancer")[ill + 1], x = glucose)
  expect_matches(c(ci.auc(y, x, quiet = TRUE)), data)
  expect_matches(c(auc(y, round(x / 400), quiet = TRUE)), data)
  expect_refused(roc(data$y, glucose, direction = ">"), "levels", "positive = \"Cancer\"")
})

test_that("groups share one direction, and each marker may have its own", {
  need("dplyr")
  d <- data.frame(month = rep(1:3, each = length(ill)), ill, x = c(glucose, glucose, -glucose))
  d$x <- d$x + 240 * (d$month == 3)
  curves <- quiet_roc(dplyr::group_by(d, month), ill, x)
  expect_equal(unname(vapply(curves, area, 0)), c(expected, expected, 1 - expected))
  two <- data.frame(ill, up = glucose, down = -glucose)
  expect_equal(auc_table(two, "ill", direction = c("<", ">"))$auc, rep(expected, 2))
  expect_equal(auc_table(two, "ill", direction = c(down = ">", up = "<"))$auc, rep(expected, 2))
  expect_refused(auc_table(two, "ill", direction = c("<", ">", "<")), "argument", "2 markers")
  folds <- lapply(split(d, d$month), function(fold) quiet_roc(fold, ill, x))
  expect_refused(roc_average(folds), "direction")
})

test_that("a one-sided test in a direction that the data chose keeps its level", {
  withr::local_seed(1)
  found <- replicate(1500, {
    r <- quiet_roc(rep(0:1, 50), stats::rnorm(100))
    c(
      roc.test(r, alternative = "greater")$p.value < 0.05,
      ci.auc(r, alternative = "greater")[1] > 0.5
    )
  })
  expect_equal(found[1, ], found[2, ])
  expect_lt(abs(mean(found[1, ]) - 0.05), 0.015)
})

test_that("some rows of a class's column are still that class's", {
  q <- data.frame(status = c("good", "bad")[y6 + 1], .pred_bad = x6)
  expect_equal(quiet_roc(q$status[-1], q$.pred_bad[-1])$levels, c("good", "bad"))
})

test_that("a marker called NO is not the probability of \"No\"", {
  d <- data.frame(y = c("No", "Yes")[y6 + 1], NO = x6, No = x6)
  expect_equal(auc_table(d, y)$auc, c(8, 1) / 9)
})
