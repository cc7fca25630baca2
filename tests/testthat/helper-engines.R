# The checks that every database engine must pass, against the results in memory.

# `upload` turns a data frame into a lazy table.
test_engine <- function(engine, upload, odd_name = "a\"; drop") {
  n <- 3000
  data <- withr::with_seed(1, within(as.data.frame(simulate_scores(n, 2)), {
    y[1:5] <- NA
    x[6:12] <- c(NA, NaN, Inf, -Inf, Inf, 0, -0)
    zeros <- z * (stats::runif(n) < 0.05)
    ulps <- 1 + round(100 * z + 500) * 2^-52
    skewed <- exp(40 * z)
    whole <- as.integer(round(z))
    flag <- z > 0
    ill <- y == 1
    text <- c(
      "no", "No ", "yes it's \\' OR 1=1 --", " "
    )[ifelse(is.na(y), 4, ifelse(y == 1, 3, 1:2))]
    fold <- sample(c("a", "b'", NA), n, TRUE)
    k <- sample(c(0, 1, 3e9), n, TRUE)
    w <- stats::rexp(n)
  }))
  data[[odd_name]] <- data$x
  table <- upload(data)
  same_table <- function(...) {
    expect_equal(auc_table(table, ...), auc_table(data, ...), tolerance = 1e-9)
  }

  test_that(paste("auc_table() is exact in", engine), {
    same_table("y", c("x", "zeros", "ulps", "skewed", "whole", "flag"))
    same_table("ill", odd_name, direction = ">")
    same_table("text", c("x", "z"), by = "fold", positive = "no")
    same_table("y", "x", by = c("fold", "flag"), counts = "k", levels = c(1, 0))
    same_table("y", "x", weights = "w", counts = "k")
    grouped <- dplyr::group_by(dplyr::select(table, y, x, fold), fold)
    expect_equal(auc_table(grouped, "y"), auc_table(data, "y", "x", "fold"), tolerance = 1e-9)
  })

  test_that(paste("degenerate groups are as in memory in", engine), {
    expect_warning(
      found <- auc_table(dplyr::filter(table, !is.na(y)), "y", "z", "ill"), "ill = FALSE"
    )
    expect_equal(found$auc, c(NA_real_, NA_real_))
    found <- auc_table(table, "y", "ill")
    expect_equal(c(found$auc, found$std.error), c(1, 0))
    same_table("y", "ill")
  })

  test_that(paste("roc() gives the curve of the rows in", engine), {
    results <- function(r) {
      list(r[1:5], c(ci.auc(r)), cutpoint(r)$metrics, avg_precision(r), count_dropped(r))
    }
    expect_equal(results(quiet_roc(table, y, x)), results(quiet_roc(data, y, x)), tolerance = 1e-9)
    expect_equal(
      results(quiet_roc(table, text, whole, counts = k)),
      results(quiet_roc(data, text, whole, counts = k)), tolerance = 1e-9
    )
    expect_equal(
      var(roc_(table, "ill", odd_name, weights = "w", quiet = TRUE)),
      var(quiet_roc(data, y, x, weights = w)), tolerance = 1e-9
    )
    by_flag <- function(data) lapply(quiet_roc(dplyr::group_by(data, flag), y, x), area)
    expect_equal(by_flag(table), by_flag(data), tolerance = 1e-9)
  })

  test_that(paste("what cannot be done is refused in", engine), {
    withr::with_options(list(rocrs.max_distinct = 100), {
      expect_refused(roc(table, y, x), "size", "Round.*auc_table")
      expect_s3_class(quiet_roc(table, y, whole), "roc")
    })
    expect_refused(auc_table(table, "y", "text"), "scores")
    expect_refused(auc_table(table, "y", "x", counts = "w"), "argument", "`counts`")
    expect_refused(auc_table(table, "y", "x", cluster = "fold"), "unsupported")
    curves <- list(quiet_roc(table, y, x), quiet_roc(table, y, z))
    expect_refused(roc.test(curves[[1]], curves[[2]]), "pairing", "paired = FALSE")
    expect_s3_class(roc.test(curves[[1]], curves[[2]], paired = FALSE), "htest")
  })
}
