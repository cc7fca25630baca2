test_that("each row of the table is its own curve's", {
  withr::local_seed(1)
  d <- random_cohort(240, digits = 1, competing = TRUE)
  d$b[1:20] <- NA
  d$time[15:25] <- NA
  d$site <- rep(c("x", "y"), 120)
  d$k[30] <- 0
  for (rows in list(list(), list(counts = "k", weights = "w"), list(cluster = "id"))) {
    asked <- c(list(cause = 1, competing = "exclude"), rows)
    table <- do.call(
      auc_table, c(list(Surv(time, factor(status)) ~ a + b, d, by = "site", times = 1:2), asked)
    )
    expect_equal(table$time, rep(c(1, 1, 2, 2), 2))
    for (i in 1:8) {
      formula <- reformulate(table$predictor[i], quote(Surv(time, factor(status))))
      curve <- do.call(
        roc, c(list(formula, d[d$site == table$site[i], ], times = table$time[i]), asked)
      )
      own <- summary(curve)
      columns <- c("n.cases", "n.controls", "auc", "conf.low", "conf.high", "avg.precision", "ks")
      expect_equal(unlist(table[i, columns]), unlist(own[columns]))
      expect_equal(table$n.missing[i], own$n.dropped)
    }
  }
})

test_that("matrices and vectors serve too, and an impossible time is named", {
  d <- trial()
  outcome <- Surv(d$time, d$status == 2)
  expect_warning(
    table <- auc_table(
      cbind(bili = d$bili, albumin = d$albumin), outcome, times = c(5, 1825),
      direction = c("<", ">")
    ),
    "t=5", class = "rocrs_warning_times"
  )
  expect_equal(table$auc, c(0.8757641, 0.8757641 - 0.0984974), tolerance = 1e-6)
  expect_equal(auc_table(outcome, d$bili, times = 1825)$std.error, 0.0229196, tolerance = 1e-6)
  expect_false(
    any(c("time", "status") %in% auc_table(d, Surv(time, status == 2), times = 1825)$predictor)
  )
  expect_error(auc_table(outcome, d$bili), "needs `times`", class = "rocrs_error")
  expect_error(auc_table(aSAH, outcome, times = 1), "censored outcome", class = "rocrs_error")
})
