test_that("curves and intervals become data frames", {
  need("generics")
  withr::local_seed(1)
  r <- quiet_roc(outcome ~ s100b, aSAH)
  expect_equal(as.data.frame(r), coords(r))
  expect_named(as.data.frame(smooth(r)), c("specificity", "sensitivity"))
  tidied <- generics::tidy(ci.auc(r))[c("conf.low", "estimate", "conf.high")]
  expect_equal(unlist(tidied, use.names = FALSE), ci.auc(r)[1:3])
  expect_equal(generics::tidy(ci(r, "ap"))$estimate, avg_precision(r))
  bounds <- ci.thresholds(r, thresholds = c(0.1, 0.2))
  expect_equal(
    generics::tidy(bounds)$conf.low, unname(c(bounds$specificity[, 1], bounds$sensitivity[, 1]))
  )
  expect_named(
    generics::tidy(ci.se(r)),
    c(
      "specificity", "metric", "estimate", "std.error", "conf.low", "conf.high", "p.value",
      "median",
      "measure"
    )
  )
  expect_equal(dim(data.frame(ci.se(r))), c(11, 3))
})

test_that("auc() works inside summarise()", {
  need("dplyr")
  expected <- auc_table(aSAH, "outcome", "s100b", "gender")$auc
  summary <- dplyr::summarise(
    dplyr::group_by(aSAH, gender), auc = auc(outcome, s100b, quiet = TRUE)
  )
  expect_identical(summary$auc, expected)
  whole <- dplyr::summarise(aSAH, auc = auc(outcome, s100b, quiet = TRUE))
  expect_equal(dplyr::bind_rows(whole, summary)$auc[-1], expected)
})

test_that("groups are never pooled in silence", {
  need("dplyr")
  grouped <- dplyr::group_by(aSAH, gender)
  curves <- quiet_roc(grouped, outcome, s100b)
  expect_equal(
    vapply(curves, area, 0), c(Male = 0, Female = 0) + auc_table(grouped, "outcome", "s100b")$auc
  )
  expect_equal(auc(quiet_roc(outcome ~ s100b, grouped)), auc(curves))
})

test_that("an average is the mean sensitivity at each specificity", {
  curves <- lapply(1:3, function(seed) with(simulate_scores(seed = seed), quiet_roc(y, x)))
  heights <- sapply(curves, function(r) coords(r, 0:10 / 10, "sp")$sensitivity)
  average <- as.data.frame(roc_average(curves, 11))
  expect_equal(average$sensitivity, rowMeans(heights))
  expect_equal(average$sd, apply(heights, 1, stats::sd))
  expect_output(print(roc_average(curves)), "Average of 3")
})

test_that("every result is tidied, with broom's names", {
  need("broom")
  objects <- every_object()
  r <- objects$roc
  objects <- c(objects, list(
    list = list(r, r), table = auc_table(y6, x6), summary = summary(r),
    joint = roc.test(list(r, objects$test$roc1, r)) |> suppressWarnings(),
    power = power.roc.test(r), areas = roc.curve(r), average_area = objects$columns$auc
  ))
  for (object in objects) {
    expect_gt(nrow(broom::tidy(object)), 0)
  }
  expect_equal(broom::tidy(objects$table)$estimate, 8 / 9)
  timed <- objects$competing_roc
  expect_equal(
    as.list(broom::tidy(timed)[3:4, c("metric", "time", "estimate", "std.error")]),
    list(
      metric = c("AUC_2", "AUC_2"), time = timed$times, estimate = unname(timed$AUC_2),
      std.error = unname(timed$inference$vect_sd_2)
    )
  )
  shares <- broom::tidy(objects$accuracy)
  expect_equal(shares$estimate[shares$metric == "Sp"], 1 - unname(objects$accuracy$FP))
  expect_equal(broom::tidy(objects$test)$p.value, objects$test$p.value, ignore_attr = TRUE)
  expect_equal(utils::tail(broom::tidy(objects$columns)$estimate, 1), objects$columns$auc[[1]])
})

test_that("broom's methods and ours both work, in either order of loading", {
  skip_on_cran()
  need("broom")
  for (packages in c("broom rocrs", "rocrs broom")) {
    env <- c(PACKAGES = packages, `_R_S3_METHOD_REGISTRATION_NOTE_OVERWRITES_` = NA)
    printed <- in_new_session(env = env, stderr = TRUE, {
      for (package in strsplit(Sys.getenv("PACKAGES"), " ")[[1]]) loadNamespace(package)
      theirs <- structure(list(cutoffs = 1:2, fpr = 0:1, tpr = 0:1), class = c("AUC", "roc"))
      ours <- rocrs::roc(0:1, 1:2, quiet = TRUE)
      for (x in list(theirs, ours, svd(diag(2)), list(ours))) cat(names(broom::tidy(x))[1], "\n")
    })
    expect_equal(trimws(printed), c("cutoff", "threshold", "row", "curve"))
  }
})

test_that("a tidy interval has its estimate, and no other level", {
  need("generics")
  r <- quiet_roc(outcome ~ s100b, aSAH)
  measures <- c("sensitivity", "ppv")
  expect_equal(
    generics::tidy(ci.coords(r, c(0.1, 0.2), ret = measures, boot.n = 20))$estimate,
    unlist(coords(r, c(0.1, 0.2), ret = measures), use.names = FALSE)
  )
  for (x in list(ci.auc(r), cutpoint(r), ci.auc(list(r, r)), auc_table(aSAH, outcome, s100b))) {
    expect_refused(generics::tidy(x, conf.level = 0.9), "argument", "level is 0.95")
    expect_equal(generics::tidy(x, conf.level = 0.95), generics::tidy(x))
  }
})
