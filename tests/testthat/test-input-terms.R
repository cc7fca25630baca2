expected <- area(quiet_roc(outcome ~ s100b, aSAH))
precision <- avg_precision(aSAH$outcome, aSAH$s100b)

test_that("every function takes data in every form", {
  need("rlang")
  takers <- list(
    auc = function(...) c(auc(..., quiet = TRUE)), ci = function(...) ci.auc(..., quiet = TRUE)[2],
    roc = function(...) area(roc(..., quiet = TRUE)), table = function(...) auc_table(...)$auc,
    classes = function(...) c(multiclass.roc(..., quiet = TRUE)$auc),
    precision = function(...) avg_precision(...) / precision * expected
  )
  for (take in takers) {
    expect_equal(take(aSAH$outcome, aSAH$s100b), expected)
    expect_equal(take(outcome ~ s100b, aSAH), expected)
    expect_equal(aSAH |> take(outcome ~ s100b), expected)
    expect_equal(take(aSAH, outcome, s100b), expected)
    expect_equal(take(aSAH, "outcome", "s100b"), expected)
    expect_equal(take(aSAH, outcome == "Poor", log(s100b)), expected)
    expect_equal(take(aSAH, .data$outcome, .data[["s100b"]]), expected)
    expect_refused(take(aSAH, outcome, nothing), "argument", "nothing")
  }
})

test_that("columns pass through a user's own functions", {
  need("rlang")
  for (name in c("roc", "auc", "auc_table", "avg_precision", "multiclass.roc")) {
    fun <- get(name)
    value <- function(x) if (is.list(x)) x$auc[[1]] else x[[1]]
    target <- if (name == "avg_precision") precision else expected
    embraced <- function(d, truth, score) value(suppressMessages(fun(d, {{ truth }}, {{ score }})))
    named <- function(d, score, bad) value(suppressMessages(fun(d, outcome == bad, .data[[score]])))
    held <- function(d, score) value(suppressMessages(fun(d, "outcome", score)))
    twice <- function(d, column, unit) embraced(d, outcome, {{ column }} * unit)
    expect_equal(
      c(embraced(aSAH, outcome, s100b), embraced(aSAH, "outcome", "s100b")), rep(target, 2)
    )
    expect_equal(c(named(aSAH, "s100b", "Poor"), held(aSAH, "s100b")), rep(target, 2))
    expect_equal(twice(aSAH, s100b, 10), target)
  }
  rule <- function(d, score) cutpoint(roc(d, outcome, {{ score }}, quiet = TRUE))
  expect_equal(predict(rule(aSAH, s100b), aSAH), predict(rule(aSAH, s100b), aSAH$s100b))
  screen <- function(d, markers, by) auc_table(d, outcome, {{ markers }}, {{ by }})
  expect_equal(
    screen(aSAH, c(s100b, ndka), gender), auc_table(aSAH, "outcome", c("s100b", "ndka"), "gender")
  )
})

test_that("several predictors or groups give several results", {
  need("dplyr")
  grouped <- dplyr::group_by(aSAH, gender)
  table <- auc_table(grouped, outcome, s100b)
  expect_equal(auc(grouped, outcome, s100b, quiet = TRUE), c(Male = 0, Female = 0) + table$auc)
  expect_equal(unname(avg_precision(outcome ~ s100b, grouped)), table$avg.precision)
  expect_equal(
    as.data.frame(ci.auc(outcome ~ s100b, grouped, quiet = TRUE))$conf.low, table$conf.low
  )
  expect_equal(
    as.data.frame(multiclass.roc(grouped, outcome, s100b, direction = "<"))$estimate[c(2, 4)],
    table$auc
  )
  expect_refused(multiclass.roc(grouped, outcome, s100b), "direction")
  expect_equal(roc.test(outcome ~ s100b, grouped, quiet = TRUE)$gender, table$gender)
  expect_named(auc(outcome ~ s100b + ndka, aSAH, quiet = TRUE), c("s100b", "ndka"))
  expect_refused(roc(grouped, outcome, s100b > median(s100b)), "unsupported", "mutate")
})

test_that("two matrices score each label by its own column", {
  scores <- cbind(a = x6, b = -x6, c = rev(x6))
  labels <- cbind(c = y6, a = y6, b = c(1, 0, 1, 0, 0, NA))
  expect_equal(auc_table(scores, labels)$auc, c(8 / 9, 4 / 6, 1 / 9))
  by <- auc_table(rbind(scores, scores), rbind(labels, labels) == 1, by = rep(1:2, each = 6))
  expect_equal(by$auc, rep(c(8 / 9, 4 / 6, 1 / 9), 2))
  expect_refused(auc_table(scores, unname(labels[, 1:2])), "length")
})

test_that("named and piped data reach every function, and a selection is never guessed", {
  expect_equal(c(auc(data = aSAH, response = outcome, predictor = s100b, quiet = TRUE)), expected)
  expect_equal(
    (aSAH |> roc.test(outcome ~ s100b + ndka, weights = age, quiet = TRUE))$p.value,
    roc.test(outcome ~ s100b + ndka, aSAH, weights = age, quiet = TRUE)$p.value
  )
  f <- outcome ~ s100b
  expect_equal(auc_table(f, data = aSAH)$auc, expected)
  expect_equal(area(roc(aSAH, f, quiet = TRUE)), expected)
  expect_equal(avg_precision(aSAH, reformulate("s100b", "outcome")), precision)
  expect_refused(auc_table(aSAH, outcome, -age), "argument", "could select")
  expect_equal(auc_table(aSAH, outcome, wfns:ndka), auc_table(aSAH, outcome, c(wfns, s100b, ndka)))
  expect_refused(auc_table(aSAH, outcome, s100b:7), "argument", "must name a column")
  expect_equal(auc_table(aSAH, outcome, I(-s100b))$auc, 1 - expected)
})

test_that("on groups, a column is no set to look values up in", {
  need("dplyr")
  d <- data.frame(g = rep(1:2, each = 4), id = 1:8, ill = c(1, 2, 5, 5, 7, 8, 3, 3), x = 1:8)
  grouped <- dplyr::group_by(d, g)
  expect_refused(quiet_roc(grouped, id %in% ill, x), "unsupported", "other rows")
  expect_refused(quiet_roc(id %in% ill ~ x, grouped), "unsupported", "other rows")
  expect_refused(auc_table(grouped, id %in% ill, x), "unsupported", "other rows")
  wanted <- c(1, 2, 7, 8)
  expect_equal(auc_table(grouped, id %in% wanted, x)$auc, c(0, 1))
})

test_that("several predictors are listed alike in any function", {
  expected <- auc(outcome ~ s100b + ndka, aSAH, quiet = TRUE)
  expect_equal(auc(aSAH, outcome, c(s100b, ndka), quiet = TRUE), expected)
  expect_equal(auc(aSAH, outcome, s100b:ndka, quiet = TRUE), expected)
  expect_equal(auc(aSAH, outcome, c("s100b", "ndka"), quiet = TRUE), expected)
  expect_named(avg_precision(aSAH, outcome, s100b:ndka), names(expected))
})
