# As `collect_predictions()` gives them: three models, each in two repeats of three folds.
tuned <- withr::with_seed(1, {
  truth <- factor(sample(c("bad", "good"), 150, TRUE))
  folds <- data.frame(
    id = rep(c("Repeat1", "Repeat2"), each = 150), .row = 1:150, truth = truth,
    id2 = paste0("Fold", c(sample(rep(1:3, 50)), sample(rep(1:3, 50))))
  )
  all <- merge(folds, data.frame(.config = paste0("Model", 1:3), noise = 1:3))
  transform(all, .pred_bad = stats::plogis((truth == "bad") + noise * stats::rnorm(900)))
})
best <- tuned[tuned$.config == "Model1", ]

test_that("several models are never pooled, and each gets its own average", {
  for (fun in list(roc, auc_table, avg_precision, calibration_curve)) {
    expect_refused(fun(tuned, truth, .pred_bad), "mixed", "by = .config")
  }
  expect_refused(roc_average(tuned, truth, .pred_bad, by = c(id, id2)), "mixed", ".config")
  averages <- roc_average(tuned, truth, .pred_bad, by = c(.config, id, id2))
  expect_named(averages, paste0("Model", 1:3))
  alone <- ci(roc_average(best, truth, .pred_bad, by = c(id, id2)))
  expect_equal(ci(averages$Model1), alone)
  expect_equal(as.data.frame(ci(averages))$conf.low[1], alone[1])
  expect_equal(auc(averages)[["Model1"]], alone[2])
})

test_that("the resample \"Apparent\" is no fold", {
  apparent <- rbind(best, transform(best[best$id == "Repeat1", ], id = "Apparent", .pred_bad = 0.5))
  expect_refused(roc(apparent, truth, .pred_bad), "mixed", "Apparent")
  average <- function(d) ci(roc_average(d, truth, .pred_bad, by = id))
  expect_equal(average(apparent), average(best))
})

test_that("case weights are counts or weights by their class", {
  need("hardhat")
  d <- transform(best[best$id == "Repeat1", ], k = rep_len(1:3, 150))
  counted <- var(quiet_roc(d$truth, d$.pred_bad, counts = d$k))
  spread <- function(...) var(quiet_roc(d, truth, .pred_bad, ...))
  expect_equal(spread(weights = hardhat::frequency_weights(k)), counted)
  weighted <- spread(weights = k)
  plain <- spread()
  d$.case_weights <- hardhat::frequency_weights(d$k)
  expect_equal(c(spread(), spread(weights = NULL)), c(counted, plain))
  d$.case_weights <- hardhat::importance_weights(d$k)
  expect_equal(spread(), weighted)
  d$.case_weights <- d$k
  expect_refused(spread(), "argument", "`.case_weights`")
})

test_that("caret's and mlr3's row numbers name the subjects, unless two sites share them", {
  expected <- var(quiet_roc(best$truth, best$.pred_bad, cluster = best$.row))
  for (name in c(".row", "rowIndex", "row_ids")) {
    d <- stats::setNames(best[c("truth", ".pred_bad", ".row")], c("obs", "bad", name))
    expect_equal(var(quiet_roc(d, obs, bad)), expected)
  }
  sites <- data.frame(simulate_scores(120), .row = 1:60)
  expect_equal(var(quiet_roc(sites, y, x)), var(quiet_roc(sites$y, sites$x)))
  caret <- with(tuned, data.frame(truth, .pred_bad, rowIndex = .row, Resample = paste(id, id2)))
  expect_refused(roc(caret, truth, .pred_bad), "mixed", "savePredictions")
})

test_that("survival predictions are read at their own horizons, nested or long", {
  d <- trial()
  times <- c(1000, 2000)
  survival <- cbind(exp(-d$bili / 9), exp(-d$age / 99))
  outcome <- with(d, Surv(time, status == 2))
  expected <- vapply(1:2, function(j) auc(outcome, -survival[, j], times = times[j])[[1]], 0)
  nested <- data.frame(outcome, .row = seq_along(d$id))
  nested$.pred <- lapply(seq_along(d$id), function(i) {
    data.frame(.eval_time = times, .pred_survival = survival[i, ])
  })
  long <- cbind(nested[rep(nested$.row, each = 2), 1:2], do.call(rbind, nested$.pred))
  expect_equal(auc_table(nested, outcome, .pred)$auc, expected)
  expect_equal(unname(auc(long[order(long$.pred_survival), ], outcome, .pred_survival)), expected)
  expect_equal(c(auc(long, outcome, .pred_survival, times = 2000)), expected[2])
  expect_equal(c(auc(nested, outcome, .pred, times = 2000)), expected[2])
  expect_equal(auc_over_time(long, outcome, .pred_survival)$estimate, expected)
  expect_equal(unname(auc(outcome, 1 - survival, times = times)), expected)
  expect_equal(auc_table(1 - survival, outcome, times = times)$auc, expected)
  tests <- roc.test(outcome, 1 - survival, 1 - survival[, 2:1], times = times)
  expect_equal(tests$p.value[1], roc.test(outcome, d$bili, d$age, times = 1000)$p.value)
  expect_refused(auc(long, outcome, .pred_survival, times = 5), "argument", ".eval_time")
  expect_refused(auc(long[-1, ], outcome, .pred_survival), "mixed", "same subjects")
})

test_that("a calculation on a column that falls with risk needs its direction", {
  d <- transform(trial(), .pred_time = 1 / bili)
  index <- function(...) c_index(d, Surv(time, status == 2), ...)$estimate
  expect_refused(index(log(.pred_time)), "direction", "`direction`")
  expect_equal(index(log(.pred_time), direction = ">"), index(.pred_time))
  expect_equal(index(1 - .pred_time), index(.pred_time))
  good <- transform(best, .pred_good = 1 - .pred_bad)
  expect_refused(auc_table(good, truth, stats::qlogis(.pred_good), positive = "bad"), "direction")
})

test_that("a column settles the case, and a suggestion keeps the case that was given", {
  expect_equal(
    c(auc(best, truth, .pred_bad, direction = "<", quiet = TRUE)),
    brute_auc(best$truth == "bad", best$.pred_bad)
  )
  three <- rep(c("bad", "good", "unknown"), 2)
  expect_refused(roc(three, 1:6, positive = "bad"), "classes", "c\\(\"good\", \"bad\"\\)")
  expect_message(avg_precision(best, truth, .pred_bad), "case = bad")
})

test_that("predictions keep the outcome's order of levels", {
  cut <- cutpoint(best, truth, .pred_bad)
  predicted <- predict(cut, best)
  expect_identical(levels(predicted), levels(best$truth))
  expect_equal(sum(diag(table(predicted, best$truth))), sum(diag(cut$table)))
  expect_equal(confusionMatrix(predicted, best$truth)$byClass[["Sensitivity"]], cut$sensitivity)
  from_vectors <- function(y, .pred_bad) cutpoint(y, .pred_bad)
  y <- best$truth
  .pred_bad <- best$.pred_bad
  for (cut in list(cutpoint(y, .pred_bad), from_vectors(y, .pred_bad))) {
    expect_refused(predict(cut, best), "argument", "does not know its column")
  }
})

test_that("class columns are found by name, and a misspelt one is an error", {
  d <- data.frame(obs = iris$Species, stats::setNames(-abs(outer(iris[[3]], c(1.5, 4, 6), "-")) |>
    as.data.frame(), levels(iris$Species)))
  expect_equal(c(multiclass.roc(d, obs)$auc), c(multiclass.roc(d$obs, as.matrix(d[-1]))$auc))
  expect_refused(multiclass.roc(d, obs, average = "macro", direction = "<"), "direction")
  names(d)[2] <- "setsoa"
  expect_refused(multiclass.roc(d$obs, d[-1]), "columns", "setosa.*setsoa")
  expect_refused(multiclass.roc(d, obs), "columns", "setosa")
})

test_that("a share of rows flagged, and pROC's looser calls, work", {
  r <- quiet_roc(outcome ~ s100b, aSAH)
  expect_equal(coords(r, 0.1, input = "flagged"), coords(r, 11.3, input = "flagged"))
  form <- stats::as.formula("outcome ~ s100b", baseenv())
  inside <- function(f) roc(f, quiet = TRUE)
  expect_equal(area(with(aSAH, inside(form))), area(r))
  withr::local_pdf(NULL)
  expect_no_error(plot(r, print.thres = c(0, coords(r, "best", ret = "threshold"))))
})
