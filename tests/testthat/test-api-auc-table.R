cohort <- withr::with_seed(1, transform(
  as.data.frame(simulate_scores(240, 1)),
  z = as.integer(replace(z * 5, 1:9, NA)), fold = sample(c("b", "a", NA), 240, TRUE), site = 1:2,
  w = stats::rexp(240), k = sample(0:3, 240, TRUE), id = sample(60, 240, TRUE)
))

from_curve <- function(r, missing) {
  sizes <- if (is.null(r$sampling$counts)) {
    lengths(r[c("cases", "controls")])
  } else {
    rev(tapply(r$sampling$counts, r$response, sum))
  }
  unname(
    c(
      sizes, missing, area(r), sqrt(var(r)), ci.auc(r)[c(1, 3)], roc.test(r)$p.value,
      avg_precision(r), 2 * area(r) - 1, max(abs(coords(r, ret = "youden")$youden - 1))
    )
  )
}

numbers <- function(table, row) {
  unlist(
    table[row, setdiff(names(table), c("fold", "site", "predictor", "p.adjusted", "n.clusters"))],
    use.names = FALSE
  )
}

test_that("each row is what its curve gives", {
  for (design in list(list(), list(counts = "k"), list(weights = "w", cluster = "id"))) {
    table <- do.call(
      auc_table, c(list(cohort, "y", c("x", "z"), c("fold", "site"), direction = ">"), design)
    )
    expect_equal(unique(table$fold), c("a", "b", NA))
    expect_equal(table$p.adjusted, stats::p.adjust(table$p.value))
    for (row in seq_len(12)) {
      part <- cohort[cohort$fold %in% table$fold[row] & cohort$site == table$site[row], ]
      r <- do.call(
        roc_, c(list(part, "y", table$predictor[row], direction = ">", quiet = TRUE), design)
      )
      missing <- sum(
        is.na(part[[table$predictor[row]]]) * if (is.null(design$counts)) 1 else part$k
      )
      expect_equal(numbers(table, row), from_curve(r, missing))
    }
  }
})

test_that("a matrix, default columns and dplyr groups give the same table", {
  need("dplyr")
  expected <- auc_table(cohort, "y", c("x", "z"), "fold", weights = "w")
  expect_named(expected, c(
    "fold", "predictor", "n.cases", "n.controls", "n.missing", "auc", "std.error", "conf.low",
    "conf.high", "p.value", "p.adjusted", "avg.precision", "gini", "ks"
  ))
  expect_equal(
    auc_table(dplyr::group_by(cohort[c("y", "x", "z", "fold", "w")], fold), "y", weights = "w"),
    expected
  )
  expect_equal(
    auc_table(as.matrix(cohort[c("x", "z")]), cohort$y, by = cohort["fold"], weights = cohort$w),
    expected
  )
})

test_that("a fold with one class gets NA, and a warning that names it", {
  data <- data.frame(y = c(y6, 1, 1), x = c(x6, 1, 2), fold = rep(c("good", "100%s"), c(6, 2)))
  expect_warning(
    table <- auc_table(data, "y", by = "fold"), "fold = 100%s", class = "rocrs_warning_classes"
  )
  expect_equal(table$auc, c(NA, 8 / 9))
})

test_that("threads do not change the table", {
  data <- simulate_scores(500)
  wide <- withr::with_seed(1, matrix(stats::rnorm(1e5), 500))
  table <- function(threads) {
    withr::with_options(list(rocrs.threads = threads), auc_table(wide, data$y))
  }
  expect_identical(table(2), table(1))
  expect_equal(table(2)$auc, apply(wide, 2, brute_auc, y = data$y))
})

test_that("wrong columns are errors", {
  expect_refused(auc_table(cohort, "outcome"), "argument", "`response`")
  expect_refused(auc_table(cohort, "y", "fold"), "scores", "`fold`")
  expect_refused(auc_table(cohort, "y", direction = "auto"), "argument", "`direction`")
  expect_refused(auc_table(cohort, "y", weight = "w"), "argument", "`weights`")
  expect_refused(auc_table(data.frame(y6, x6, ph = "7,4"), "y6"), "scores", "decimal comma")
  expect_refused(auc_table(data.frame(y6, x6, crp = c("<5", 6:10)), "y6"), "scores", "`crp`.*<5")
})

test_that("64-bit groups keep their names", {
  need("bit64")
  ids <- bit64::as.integer64(2)^60L + cohort$site
  table <- auc_table(transform(cohort, site = ids), "y", "x", "site")
  expect_identical(table$site, sort(unique(ids)))
  expect_equal(table$auc, auc_table(cohort, "y", "x", "site")$auc)
})

test_that("ordered and logical columns are markers, and the rest are named", {
  d <- data.frame(y6, grade = ordered(x6), flag = x6 > 2, name = letters[1:6])
  expect_equal(auc_table(d, "y6")$auc, c(8 / 9, 5 / 6))
  expect_output(print(auc_table(d, "y6")), "Not taken as markers: \"name\"")
})

test_that("Gini and KS are the last columns, and are in the summary", {
  need("MASS")
  risk <- predict(glm(type ~ ., binomial, MASS::Pima.tr), MASS::Pima.te, type = "response")
  y <- MASS::Pima.te$type
  table <- auc_table(cbind(risk, opposite = -round(risk, 1)), y)
  expect_identical(tail(names(table), 2), c("gini", "ks"))
  expect_equal(c(table$gini[1], table$ks[1]), c(0.7317645, 0.5849755), tolerance = 1e-7)
  rounded <- split(round(risk, 1), y)
  expect_equal(table$ks[2], unname(suppressWarnings(ks.test(rounded$Yes, rounded$No))$statistic))
  curve <- roc(y, risk, quiet = TRUE)
  expect_output(print(summary(curve)), "Gini +0.732\nKS +0.585")
  expect_message(expect_equal(summary(smooth(curve)), summary(curve)), "no thresholds")
  expect_equal(coords(curve, 33, "flagged", "lift")$lift, 2.676675, tolerance = 1e-7)
})

test_that("stacked tables keep only the notes that hold for all their rows", {
  table <- function(...) auc_table(aSAH, outcome, s100b, ...)
  expect_equal(attr(rbind(table(), table()), "conf.level"), 0.95)
  expect_null(attr(rbind(table(), table(conf.level = 0.9)), "conf.level"))
  expect_output(print(rbind(table(), table(conf.level = 0.9))), "Cases: Poor")
  expect_null(attr(rbind(table(), table(positive = "Good")), "levels"))
})
