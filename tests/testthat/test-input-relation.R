test_that("the labels' type and the calling form do not matter", {
  r <- quiet_roc(y6, x6)
  expect_true(are.paired(r, quiet_roc(y6 ~ x6)))
  expect_true(are.paired(r, quiet_roc(as.integer(y6), x6 %% 5)))
  expect_true(are.paired(r, auc(factor(y6), x6, levels = c(0, 1), quiet = TRUE)))
  expect_false(are.paired(r, quiet_roc(rev(y6), x6)))
  expect_false(are.paired(r, quiet_roc(y6[-1], x6[-1])))
})

test_that("different row names mean different patients", {
  d <- data.frame(y = c(y6, y6), x = c(x6, rev(x6)))
  expect_false(are.paired(quiet_roc(y ~ x, d[1:6, ]), quiet_roc(y ~ x, d[7:12, ])))
  expect_true(are.paired(quiet_roc(y ~ x, d), quiet_roc(y ~ x, d[as.character(1:12), ])))
})

test_that("curves that miss different rows are compared on the rows complete in both", {
  data <- simulate_scores()
  data <- lapply(data, `[`, order(data$y))
  x <- replace(data$x, 1, NA)
  z <- replace(data$z, 2, NA)
  expected <- with(lapply(data, `[`, -(1:2)), brute_cov(y, x, z))
  by_class <- function(s) {
    quiet_roc(controls = s[data$y == 0], cases = s[data$y == 1], direction = "<")
  }
  by_label <- function(s) quiet_roc(data$y, s, direction = "<")
  expect_equal(cov(by_label(x), by_label(z)), expected)
  expect_equal(cov(by_class(x), by_class(z)), expected)
  expect_equal(cov(by_class(x), by_label(z)), expected)

  paired <- are.paired(by_label(x), by_label(z), return.paired.rocs = TRUE)
  expect_equal(attr(paired, "roc2")$predictor, data$z[-(1:2)])
  expect_equal(area(attr(paired, "roc1")), brute_auc(data$y[-(1:2)], data$x[-(1:2)]))
})

test_that("logicals and their numbers are the same patients", {
  poor <- aSAH$outcome == "Poor"
  test <- roc.test(quiet_roc(poor, aSAH$s100b), quiet_roc(+poor, aSAH$wfns))
  expect_equal(test$p.value, roc.test(outcome ~ s100b + wfns, aSAH, quiet = TRUE)$p.value)
})

test_that("groups with equal numbers of each class may be models or sites", {
  need("dplyr")
  d <- withr::with_seed(
    1, data.frame(site = rep(1:2, each = 20), y = rep(0:1, each = 10), x = stats::rnorm(40))
  )
  fixed <- function(...) quiet_roc(..., direction = "<")
  expected <- roc.test(fixed(y ~ x, d[1:20, ]), fixed(y ~ x, d[21:40, ]))
  expect_output(print(expected), "Unpaired: the curves share no row names")
  subsets <- list(fixed(d, y, x, subset = site == 1), fixed(d, y, x, subset = site == 2))
  expect_equal(roc.test(subsets[[1]], subsets[[2]])$p.value, expected$p.value)
  two <- fixed(dplyr::group_by(d, site), y, x)
  expect_identical(are.paired(two[[1]], two[[2]]), NA)
  expect_refused(roc.test(two), "pairing", "`id`.*paired = TRUE.*paired = FALSE")
  expect_refused(cov(two[[1]], two[[2]]), "pairing")
  expect_equal(roc.test(two, paired = FALSE)$p.value, expected$p.value)
  expect_equal(cov(two[[1]], two[[2]], paired = TRUE), brute_cov(d$y[1:20], d$x[1:20], d$x[21:40]))
  expect_false(are.paired(fixed(d[-1, ], y, x, by = site)))
})

test_that("two models in long form are paired by `id`, in any order", {
  expected <- roc.test(outcome ~ s100b + wfns, aSAH, quiet = TRUE)$p.value
  long <- data.frame(
    y = aSAH$outcome, subject = sprintf("P%03d", 1:113), model = rep(c("a", "b"), each = 113),
    score = c(aSAH$s100b, aSAH$wfns)
  )
  long <- long[order(long$model, long$score), ]
  expect_refused(roc.test(quiet_roc(long, y, score, by = model)), "pairing", "two models")
  test <- roc.test(quiet_roc(long, y, score, by = model, id = subject))
  expect_equal(test$p.value, expected)
  expect_output(print(test), "Paired by `id`")
  gap <- auc_table(long, y, score, by = model, id = subject, difference = TRUE)
  expect_equal(list(gap$model, gap$p.value), list("a - b", expected))
  parts <- lapply(split(long, long$model), `rownames<-`, NULL)
  parts$b$subject <- factor(paste0(parts$b$subject, " "))
  expect_equal(roc.test(lapply(parts, quiet_roc, y, score, id = subject))$p.value, expected)
  parts$a$subject <- as.numeric(sub("P", "", parts$a$subject)) * 1e5
  parts$b$subject <- paste0(as.integer(sub("P", "", parts$b$subject)), "00000")
  expect_equal(roc.test(lapply(parts, quiet_roc, y, score, id = subject))$p.value, expected)
})

test_that("studies that were typed from their rating tables are never paired in silence", {
  study <- function(controls, cases) {
    quiet_roc(rep(0:1, each = 20), c(rep(1:3, controls), rep(1:3, cases)))
  }
  two <- list(study(c(12, 5, 3), c(2, 6, 12)), study(c(9, 7, 4), c(4, 6, 10)))
  expect_refused(roc.test(two), "pairing", "sorted by class and score")
  expect_true(are.paired(two[[1]], two[[1]]))
})

# Each row's part in DeLong's error, named for the row.
brute_parts <- function(d, score) {
  is_case <- d$outcome == "Poor"
  wins <- (sign(outer(d[[score]][is_case], d[[score]][!is_case], "-")) + 1) / 2
  part <- function(placed) (placed - mean(wins)) / sqrt(length(placed) * (length(placed) - 1))
  parts <- c(part(rowMeans(wins)), part(colMeans(wins)))
  stats::setNames(parts, c(rownames(d)[is_case], rownames(d)[!is_case]))
}

test_that("curves that share some subjects keep all their rows", {
  d <- transform(aSAH, subject = 1:113)
  first <- d[1:90, ]
  second <- d[21:113, ]
  parts <- list(brute_parts(first, "s100b"), brute_parts(second, "ndka"))
  shared <- rownames(d)[21:90]
  forms <- list(
    list(quiet_roc(outcome ~ s100b, first), quiet_roc(outcome ~ ndka, second)),
    list(
      quiet_roc(d$outcome, d$s100b, subset = 1:90), quiet_roc(d$outcome, d$ndka, subset = 21:113)
    ),
    list(
      quiet_roc(first$outcome, first$s100b, id = first$subject),
      quiet_roc(second[93:1, ], outcome, ndka, id = subject)
    )
  )
  for (two in forms) {
    test <- roc.test(two)
    gap <- unname(-diff(test$estimate))
    expect_equal(c(gap, gap / unname(test$statistic)), c(0.1202042, 0.0932557), tolerance = 1e-6)
    expect_equal(cov(two[[1]], two[[2]]), sum(parts[[1]][shared] * parts[[2]][shared]))
    expect_output(print(test), "70 of 113 subjects")
    expect_identical(are.paired(two[[1]], two[[2]]), NA)
  }
  expect_equal(auc_table(two, difference = TRUE)$std.error, 0.0932557, tolerance = 1e-6)
  resampled <- withr::with_seed(1, roc.test(two, method = "bootstrap"))
  expect_equal(unname(resampled$statistic), unname(test$statistic), tolerance = 0.05)
  expect_refused(roc.test(two, method = "venkatraman"), "pairing", "share some")
  expect_refused(roc.test(cutpoint(two)), "pairing", "share some")
})

test_that("an id that repeats is a cluster, and ids that differ are apart", {
  d <- transform(aSAH, subject = rep_len(1:60, 113))
  expect_equal(
    var(quiet_roc(d, outcome, s100b, id = subject)),
    var(quiet_roc(d, outcome, s100b, cluster = subject))
  )
  shuffled <- quiet_roc(d[order(d$age), ], outcome, ndka, id = subject)
  expect_equal(
    cov(quiet_roc(d, outcome, s100b, id = subject), shuffled),
    cov(quiet_roc(outcome ~ s100b + ndka, d, cluster = subject))[1, 2]
  )
  by_id <- function(ids) quiet_roc(aSAH$outcome, aSAH$s100b, id = ids)
  expect_false(are.paired(by_id(1:113), by_id(201:313)))
  expect_refused(cov(by_id(1:113), by_id(201:313), paired = TRUE), "pairing", "share no `id`")
  expect_refused(by_id(c(NA, 2:113)), "argument", "`id` has missing")
  expect_refused(roc(d, outcome, s100b, id = subject, cluster = gender), "argument", "own `id`")
})

test_that("tests and cutpoints print how many rows they dropped", {
  d <- transform(aSAH, s100b = replace(s100b, 1:3, NA), ndka = replace(ndka, 3:5, NA))
  curves <- quiet_roc(outcome ~ s100b + ndka + age, d)
  expect_output(print(roc.test(curves)), "Dropped: 5 rows")
  expect_output(print(roc.test(curves$s100b, curves$ndka)), "Dropped: 5 rows")
  expect_output(print(roc.test(outcome ~ age + ndka, d, quiet = TRUE)), "Dropped: 3 rows")
  expect_output(print(cutpoint(curves$s100b)), "Dropped: 3 rows")
})

test_that("tidymodels' row numbers say whether two models scored one fold", {
  fold <- function(x, rows) quiet_roc(data.frame(y = y6, .pred_1 = x, .row = rows), y, .pred_1)
  expect_true(are.paired(fold(x6, c(2, 3, 7:10)), fold(x6 %% 5, c(2, 3, 7:10))))
  expect_false(are.paired(fold(x6, 1:6), fold(x6 %% 5, 7:12)))
})

test_that("a table in another order holds the same patients", {
  expected <- roc.test(outcome ~ s100b + wfns, aSAH, quiet = TRUE)$p.value
  numbered <- data.frame(aSAH, .row = seq_len(nrow(aSAH)), row.names = NULL)
  orders <- list(order(aSAH$age), order(aSAH$outcome, aSAH$wfns))
  for (d in list(aSAH, numbered[names(aSAH)], numbered)) {
    for (rows in orders) {
      other <- if (is.null(d$.row)) d[rows, ] else `rownames<-`(d[rows, ], NULL)
      test <- roc.test(quiet_roc(outcome ~ s100b, d), quiet_roc(other, outcome, wfns))
      expect_equal(test$p.value, expected)
    }
  }
})

test_that("two models that dropped other rows are not taken as independent", {
  d <- transform(aSAH, s100b = replace(s100b, 1:3, NA))
  fitted_curve <- function(formula) {
    model <- stats::glm(formula, stats::binomial, d)
    quiet_roc(model$y, stats::fitted(model))
  }
  two <- lapply(c(outcome ~ s100b, outcome ~ ndka), fitted_curve)
  parts <- list(brute_parts(d[-(1:3), ], "s100b"), brute_parts(d, "ndka"))
  expect_equal(cov(two[[1]], two[[2]]), sum(parts[[1]] * parts[[2]][names(parts[[1]])]))
  older <- quiet_roc(outcome ~ ndka, aSAH[aSAH$age > 30, ])
  expect_identical(are.paired(quiet_roc(outcome ~ s100b, aSAH), older), NA)
  other_cohort <- quiet_roc(y ~ x, as.data.frame(simulate_scores(150))[-1, ])
  expect_false(are.paired(quiet_roc(outcome ~ s100b, aSAH), other_cohort))
})

test_that("patients whom tidymodels predicted several times are clusters", {
  once <- data.frame(simulate_scores(), .row = seq_along(simulate_scores()$y))
  thrice <- cbind(once[rep(once$.row, 3), ], run = rep(1:3, each = nrow(once)))
  expected <- var(quiet_roc(once, y, x))
  expect_equal(var(quiet_roc(thrice, y, x)), expected)
  expect_equal(var(quiet_roc(y ~ x, thrice)), expected)
  expect_equal(auc_table(thrice, y, x)$std.error^2, expected)
  expect_null(quiet_roc(thrice, y, x, subset = run == 2)$sampling)
  expect_null(auc_table(thrice, y, x, by = run)$n.clusters)
})

test_that("row names that are left over never undo the user's own alignment", {
  withr::local_seed(3)
  y <- rep(c(0, 1, 0, 1), c(25, 15, 30, 20))
  first <- data.frame(y, x = rnorm(90) + y)
  within_blocks <- order(cumsum(c(0, diff(y) != 0)), runif(90))
  second <- data.frame(y, z = first$x + rnorm(90), row.names = within_blocks)
  two <- list(quiet_roc(first, y, x), quiet_roc(second, y, z))
  expect_refused(cov(two[[1]], two[[2]]), "pairing", "row for row")
  expect_equal(cov(two[[1]], two[[2]], paired = TRUE), brute_cov(y, first$x, second$z))
})

test_that("a sorted copy with missing scores is paired where both are complete", {
  d <- transform(aSAH, ndka = replace(ndka, 3:4, NA))
  test <- roc.test(quiet_roc(outcome ~ s100b, d), quiet_roc(outcome ~ ndka, d[order(d$age), ]))
  expect_equal(test$p.value, roc.test(outcome ~ s100b + ndka, d, quiet = TRUE)$p.value)
})

test_that("repeated patients are refused where they cannot be clusters", {
  twice <- data.frame(iris, .row = 1:150)[rep(1:150, 2), ]
  m <- multiclass.roc(Species ~ Sepal.Length, twice, quiet = TRUE)
  for (x in list(m, m$auc)) expect_refused(ci(x), "pairing", "several times")
  twice$.row[1] <- NA
  expect_refused(roc(twice, Species == "setosa", Sepal.Width), "argument", "missing")
})
