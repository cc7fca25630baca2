# The bootstrap by its definition.
brute_bootstrap <- function(y, x, replicates, statistic) {
  draw <- function(rows) rows[sample.int(length(rows), replace = TRUE)]
  replicate(replicates, {
    rows <- c(draw(which(y == 0)), draw(which(y == 1)))
    statistic(y[rows], x[rows])
  })
}

test_that("other generators and samplers give pROC's numbers and state", {
  data <- simulate_scores(50)
  old <- RNGkind()
  withr::defer(RNGkind(old[1], old[2], old[3]))
  kinds <- list(
    c("L'Ecuyer-CMRG", "Inversion", "Rejection"), c("Mersenne-Twister", "Inversion", "Rounding"),
    c("Wichmann-Hill", "Inversion", "Rejection"), c("Mersenne-Twister", "Box-Muller", "Rejection")
  )
  for (kind in kinds) {
    suppressWarnings(RNGkind(kind[1], kind[2], kind[3]))
    suppressWarnings({
      expect_matches(ci.auc(roc(y, x), method = "bootstrap", boot.n = 30), data)
      expect_matches(
        roc.test(roc(y, x), roc(rev(y), rev(z + y)), method = "venkatraman", boot.n = 30), data
      )
    })
  }
})

test_that("large classes, many slices and threads keep to R's stream", {
  data <- simulate_scores(70000)
  r <- quiet_roc(data$y, data$x)
  fast_auc <- function(y, x) area(quiet_roc(y, x, direction = "<"))
  expected <- withr::with_seed(
    1, c(stats::var(brute_bootstrap(data$y, data$x, 45, fast_auc)), stats::runif(1))
  )
  for (threads in 1:2) {
    withr::local_options(rocrs.threads = threads)
    expect_equal(
      withr::with_seed(1, c(var(r, "bootstrap", 45), stats::runif(1))), expected, tolerance = 1e-12
    )
  }
})

test_that("a session without a seed gets one", {
  withr::local_preserve_seed()
  suppressWarnings(rm(".Random.seed", envir = globalenv()))
  expect_length(ci.auc(quiet_roc(y6, x6), method = "bootstrap"), 3)
  expect_true(exists(".Random.seed", globalenv()))
})

test_that("a single case is resampled as itself", {
  y <- rep(0:1, c(10, 1))
  x <- c(1:9, 30, 20)
  expected <- withr::with_seed(
    1, stats::quantile(brute_bootstrap(y, x, 200, brute_auc), c(0.025, 0.5, 0.975))
  )
  expect_equal(
    c(withr::with_seed(1, ci.auc(quiet_roc(y, x), method = "bootstrap", boot.n = 200))), expected
  )
})

test_that("a replicate that loses a class is dropped with a warning", {
  withr::local_seed(1)
  r <- quiet_roc(c(0, 0, 0, 0, 1), c(1, 2, 3, 5, 4))
  calls <- alist(
    ci.se(r), ci.sp(r), ci.thresholds(r), cov(r, r, method = "bootstrap"), ci.coords(r, 3)
  )
  for (call in calls) {
    call[c("boot.n", "boot.stratified")] <- list(100, FALSE)
    expect_warning(result <- eval(call), class = "rocrs_warning_replicates")
    expect_false(anyNA(unlist(result)))
  }
})

test_that("an impossible boot.n is refused at once", {
  r <- quiet_roc(y6, x6)
  for (boot.n in list(0, -1, 2.5, NA, Inf, 1e12, "many", c(1, 2))) {
    expect_refused(ci.auc(r, method = "bootstrap", boot.n = boot.n), "argument", "`boot.n`")
  }
  expect_refused(ci.se(r, boot.n = 1e8), "size", "`boot.n`")
})

test_that("a partial area that is asked for is the one used", {
  data <- simulate_scores()
  r <- roc(y ~ x + z, data, direction = "<", quiet = TRUE)
  partial <- roc(y ~ x + z, data, direction = "<", quiet = TRUE, partial.auc = c(1, 0.5))
  same <- function(a, b) expect_equal(withr::with_seed(1, a), withr::with_seed(1, b))
  same(c(ci.auc(r$x, partial.auc = c(1, 0.5))), c(ci.auc(partial$x)))
  same(roc.test(r$x, r$z, partial.auc = c(1, 0.5))$p.value, roc.test(partial$x, partial$z)$p.value)
  same(c(ci.auc(r$x, partial.auc = c(1, 0.5), reuse.auc = TRUE)), c(ci.auc(r$x)))
})

test_that("the bootstrap pairs the rows complete in both curves", {
  data <- simulate_scores()
  gaps <- list(quiet_roc(data$y, replace(data$x, 1, NA)), quiet_roc(data$y, replace(data$z, 9, NA)))
  complete <- roc(y ~ x + z, data, subset = -c(1, 9), quiet = TRUE)
  bootstrap_cov <- function(r) {
    withr::with_seed(1, cov(r[[1]], r[[2]], method = "bootstrap", boot.n = 50))
  }
  expect_equal(bootstrap_cov(gaps), bootstrap_cov(complete))
})

test_that("precision-recall areas get intervals and tests", {
  data <- simulate_scores(digits = 1)
  r <- roc(y ~ x + z, data, direction = "<", quiet = TRUE)
  integral <- function(y, x) pr.curve(x, weights.class0 = y)$auc.integral
  for (of in c("ap", "pr")) {
    statistic <- if (of == "ap") brute_ap else integral
    replicates <- lapply(
      data[c("x", "z")], function(x) withr::with_seed(1, brute_bootstrap(data$y, x, 60, statistic))
    )
    interval <- withr::with_seed(1, ci(r$x, of = of, boot.n = 60, boot.stratified = TRUE))
    expect_equal(c(interval), stats::quantile(replicates$x, c(0.025, 0.5, 0.975)))

    test <- withr::with_seed(1, roc.test(r$x, r$z, of = of, boot.n = 60, boot.stratified = TRUE))
    difference <- statistic(data$y, data$x) - statistic(data$y, data$z)
    error <- stats::sd(replicates$x - replicates$z)
    expect_equal(unname(test$statistic), difference / error)
    expect_equal(c(test$conf.int), difference + c(-1, 1) * stats::qnorm(0.975) * error)
  }
  expect_output(print(interval), "95% CI of PR AUC: ")
})

test_that("an interval of a difference excludes zero just when its test rejects", {
  data <- simulate_scores(80)
  first <- quiet_roc(data$y, data$x)
  for (second in list(quiet_roc(data$y, data$z), quiet_roc(data$y[-1], data$z[-1]))) {
    for (method in c("delong", "bootstrap")) {
      test <- function(...) withr::with_seed(1, roc.test(first, second, method = method, ...))
      expect_equal(min(abs(test(conf.level = 1 - test()$p.value)$conf.int)), 0)
    }
  }
})

test_that("ci.coords() keeps counts in percent, and drops tied replicates whole", {
  data <- simulate_scores()
  bounds <- function(percent) {
    withr::with_seed(
      1,
      ci.coords(quiet_roc(data$y, data$x, percent = percent), 0.5, ret = c("tp", "se"), boot.n = 50)
    )
  }
  expect_equal(bounds(TRUE)$tp, bounds(FALSE)$tp)
  expect_equal(bounds(TRUE)$sensitivity, 100 * bounds(FALSE)$sensitivity)

  single_best <- function(y, x) {
    best <- coords(quiet_roc(y, x, direction = "<"), "best")
    if (nrow(best) == 1) unlist(best) else rep(NA, 3)
  }
  replicates <- withr::with_seed(1, brute_bootstrap(y6, x6, 100, single_best))
  r <- quiet_roc(y6, x6)
  expect_warning(
    found <- withr::with_seed(1, ci.coords(r, "best", best.policy = "omit", boot.n = 100)),
    "ignored"
  )
  expect_equal(
    sapply(found, c), apply(replicates, 1, stats::quantile, c(0.025, 0.5, 0.975), na.rm = TRUE),
    ignore_attr = TRUE
  )
  expect_refused(withr::with_seed(1, ci.coords(r, "best")), "ties", "best.policy")
})

test_that("random choices among tied optima follow pROC's stream", {
  # With 8 a class the rates are exact in binary, so pROC sees every tie too.
  data <- list(y = rep(0:1, each = 8), x = c(1:8, 1:8 + 2.5))
  expect_matches(ci.coords(roc(y, x), "best", best.policy = "random", boot.n = 200), data)
})

test_that("sifted replicates give the bounds of all held at once", {
  r <- with(simulate_scores(), quiet_roc(y, x))
  bounds <- function(most) {
    withr::with_seed(
      1,
      list(
        threshold_bounds(read_curve(r), r$thresholds, c(0.1, 0.5, 0.9), read_plan(50), most),
        stats::runif(1)
      )
    )
  }
  expect_identical(bounds(500), bounds(1e6))
})

test_that("validation measures each replicate's threshold on the rows it left out", {
  data <- simulate_scores(50)
  out_of_bag <- function(y, rows) {
    threshold <- coords(quiet_roc(y, data$x[rows], direction = "<"), "best")$threshold[1]
    cells <- as.list(brute_table(data$y[-rows], data$x[-rows], threshold))
    with(cells, c(threshold, tp / (tp + fn), tn / (tn + fp)))
  }
  expected <- withr::with_seed(1, brute_bootstrap(data$y, seq_along(data$y), 100, out_of_bag))
  cut <- withr::with_seed(1, cutpoint(quiet_roc(data$y, data$x), validate = 100))
  expect_equal(cut$validation$threshold, stats::quantile(expected[1, ], c(0.025, 0.5, 0.975)))
  expect_equal(
    unname(cut$validation$out.of.bag[c("sensitivity", "specificity")]), rowMeans(expected[2:3, ])
  )
  expect_equal(cut$validation$out.of.bag[["j"]], sum(rowMeans(expected[2:3, ])) - 1)
  expect_output(print(cut), "Out of bag.*Threshold's 95% CI")
})

test_that("intervals are drawn as pROC draws them", {
  data <- simulate_scores(80)
  expect_same_plot(plot(roc(y, x, ci = TRUE, of = "se", boot.n = 50)), data)
  expect_same_plot(
    plot(roc(y, x, ci = TRUE, of = "sp", boot.n = 50), ci.type = "shape", ci.col = 4), data
  )
  expect_same_plot(
    {
      r <- plot(roc(y, x, percent = TRUE))
      plot(ci.se(r, seq(0.1, 99, 5), boot.n = 50), type = "shape", col = 5)
      plot(ci.sp(r, 33.3, boot.n = 50), col = 2)
      plot(ci.thresholds(r, thresholds = "best", boot.n = 50))
    },
    data
  )
  expect_same_plot(plot(ci.coords(plot(roc(y, x)), c(0.21, 0.81), "sp", "se", boot.n = 50)), data)
})
