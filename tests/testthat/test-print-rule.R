# Applies the first line that a cutpoint prints, as a reader would.
apply_printed <- function(k, scores) {
  rule <- sub("^.* if [^ ]+ ", "", utils::capture.output(print(k))[1])
  sign <- substr(rule, 1, 2)
  text <- substring(rule, 4)
  if (sign == "is") {
    return(as.character(scores) %in% strsplit(sub("^is among ", "", rule), ", ")[[1]])
  }
  if (is.ordered(scores) && !anyNA(suppressWarnings(as.numeric(levels(scores))))) {
    scores <- as.numeric(as.character(scores))
  }
  cut <- switch(class(scores)[1],
    ordered = text, Date = as.Date(text), POSIXct = as.POSIXct(text, attr(scores, "tzone")),
    difftime = as.difftime(as.numeric(sub(" .*", "", text)), units = sub(".* ", "", text)),
    integer64 = bit64::as.integer64(text), as.numeric(text)
  )
  match.fun(sign)(scores, cut)
}

test_that("the printed rule, predict() and the table agree for every type of score", {
  need("bit64")
  kinds <- list(
    identity, function(x) x / 3, function(x) 1 + x * 2^-50, function(x) x * 1e-20,
    function(x) x > 4,
    function(x) ordered(x, 1:7), function(x) ordered(x, 7:1), function(x) ordered(x, c(2, 1, 3:7)),
    function(x) ordered(x, 1:7, c(0:5, "6+")), function(x) ordered(x, 1:7, letters[7:1]),
    function(x) as.Date("2020-02-25") + x, function(x) as.difftime(x / 7, units = "hours"),
    function(x) as.POSIXct("2020-03-29", "Europe/Lisbon") + 1801 * x, bit64::as.integer64,
    function(x) bit64::as.integer64(2)^60L + as.integer(x)
  )
  for (seed in 1:4) {
    data <- simulate_scores(30, seed = seed)
    grades <- pmin(pmax(round(3 + 1.5 * data$x), 1), 7)
    for (kind in kinds) {
      d <- data.frame(y = data$y, score = kind(if (seed > 2) 8 - grades else grades))
      k <- suppressWarnings(cutpoint(quiet_roc(d, y, score)))
      predicted <- predict(k, d)
      expect_equal(apply_printed(k, d$score), predicted == "1")
      expect_equal(c(table(predicted, d$y)), c(k$table))
      expect_equal(predict(k, d$score[5]), predicted[5])
    }
  }
})

test_that("a cutpoint remembers its real column", {
  d <- transform(aSAH, score = -s100b)
  expected <- predict(cutpoint(quiet_roc(outcome ~ s100b, d)), d$s100b)
  by_string <- function(d, score) cutpoint(roc_(d, "outcome", score, quiet = TRUE))
  expect_equal(predict(by_string(d, "s100b"), d), expected)
  expect_output(print(by_string(d, "s100b")), "if s100b >=")
  by_vector <- function(y, score) cutpoint(roc(y, score, quiet = TRUE))
  expect_refused(predict(by_vector(d$outcome, d$s100b), d), "argument", "scores themselves")
})

test_that("thresholds and new data are read in the scores' own units", {
  need("bit64")
  hours <- quiet_roc(y6, as.difftime(x6 * 15, units = "hours"))
  two_days <- as.difftime(2, units = "days")
  expect_equal(coords(hours, two_days), coords(hours, 48))
  expect_equal(cutpoint(hours, threshold = two_days)$table, cutpoint(hours, threshold = 48)$table)
  expect_equal(as.character(predict(cutpoint(hours), two_days * c(0.5, 1))), c("0", "1"))
  dates <- cutpoint(quiet_roc(y6, as.Date("2020-01-01") + x6))
  expect_refused(predict(dates, as.POSIXct("2019-01-01")), "argument", "dates")
  large <- bit64::as.integer64(c(1, 2^60))
  expect_equal(as.character(predict(cutpoint(quiet_roc(y6, x6)), large)), c("0", "1"))
})

test_that("weights leave an empty cell empty", {
  for (weight in c(10 / 3, 0.1, 7.7)) {
    data <- simulate_scores(300)
    r <- quiet_roc(data$y, data$x + data$y, weights = weight * rep(1:3, 100))
    k <- cutpoint(r, threshold = max(r$controls) + 1e-6)
    expect_identical(k$table[2, 1], 0)
    expect_identical(k$metrics$estimate[k$metrics$metric == "lr_pos"], Inf)
    expect_gte(min(coords(r, r$thresholds, ret = c("tp", "fp", "tn", "fn"))), 0)
  }
})

test_that("a small likelihood ratio keeps its digits in percent", {
  r <- quiet_roc(controls = 1:50, cases = c(0, 51:99), percent = TRUE)
  expect_output(print(cutpoint(r)), "LR- +0.020 ")
})
