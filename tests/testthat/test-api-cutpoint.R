metric <- function(cut, name) unlist(cut$metrics[cut$metrics$metric == name, -1], use.names = FALSE)

test_that("each method finds the most sensitive of the optima that a search finds", {
  for (seed in 1:25) {
    data <- simulate_scores(24, digits = seed %% 2, seed = seed)
    r <- quiet_roc(data$y, data$x, direction = "<")
    all <- as.data.frame(t(sapply(r$thresholds, brute_table, y = data$y, x = data$x)))
    all <- transform(all, se = tp / (tp + fn), sp = tn / (tn + fp))
    check <- function(gain, ...) {
      best <- r$thresholds[which(gain >= max(gain, na.rm = TRUE) - 1e-9)]
      cut <- suppressWarnings(cutpoint(r, ...), classes = "rocrs_warning_degenerate")
      expect_equal(c(cut$threshold, cut$ties), best)
    }
    with(all, {
      check(se + sp)
      check(-(1 - se)^2 - (1 - sp)^2, "closest.topleft")
      check(tp + tn, "accuracy")
      check(2 * tp / (2 * tp + fp + fn), "f1")
      check(5 * tp / (5 * tp + fp + 4 * fn), beta = 2)
      margins <- (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
      check(ifelse(margins > 0, (tp * tn - fp * fn) / sqrt(margins), 0), "mcc")
      check(-3 * fn - fp, cost = 3)
      costs <- rep_len(0:4, 24)
      lost <- function(threshold) sum(costs[(data$x >= threshold) != data$y])
      check(-sapply(r$thresholds, lost), cost = costs)
      check(ifelse(se >= 0.8, -sapply(r$thresholds, lost), NA), cost = costs, min.sensitivity = 0.8)
      check(ifelse(tn / (tn + fn) >= 0.4, sp + se / 1000, NA), min.npv = 0.4)
      check(-7 * 0.1 * (1 - se) - 0.9 * (1 - sp), "cost", cost = 7, prevalence = 0.1)
      check(ifelse(sp >= 0.75, se + sp / 1000, NA), min.specificity = 0.75)
      check(ifelse(se >= 0.8, sp + se / 1000, NA), min.sensitivity = 0.8)
      check(ifelse(tp / (tp + fp) >= 0.25, se + sp / 1000, NA), min.precision = 0.25)
      check(ifelse(se >= 0.9, tp + tn, NA), "accuracy", min.sensitivity = 0.9)
    })
  }
})

test_that("a constraint that cannot be met says what can", {
  r <- quiet_roc(disease ~ age, alzheimer)
  expect_refused(
    cutpoint(r, min.sensitivity = 1, min.specificity = 0.9), "unreachable", "specificity is 0.5714"
  )
  expect_refused(
    cutpoint(r, min.sensitivity = 0.5, min.precision = 0.9), "unreachable", "precision is 0.6666"
  )
  expect_refused(cutpoint(r, min.specificity = 90), "argument", "min.specificity")
  expect_refused(cutpoint(r, min.spec = 0.9), "argument", "min.specificity")
  expect_refused(cutpoint(r, "cost"), "argument", "`cost`")
  expect_refused(cutpoint(r, "f1", threshold = 60), "argument", "`threshold`")
})

test_that("proportions get the intervals of base R's tests", {
  r <- quiet_roc(outcome ~ s100b, aSAH)
  wilson <- cutpoint(r, threshold = 0.2, conf.level = 0.9)
  exact <- cutpoint(r, threshold = 0.2, ci.method = "exact")
  counts <- list(
    sensitivity = c(26, 41), specificity = c(58, 72), ppv = c(26, 40), npv = c(58, 73),
    accuracy = c(84, 113)
  )
  for (name in names(counts)) {
    count <- counts[[name]]
    score <- stats::prop.test(count[1], count[2], conf.level = 0.9, correct = FALSE)
    expect_equal(metric(wilson, name), c(count[1] / count[2], score$conf.int))
    expect_equal(metric(exact, name)[-1], c(stats::binom.test(count[1], count[2])$conf.int))
  }
})

test_that("J has Newcombe's published interval", {
  # His first example: 56/70 against 48/80.
  r <- quiet_roc(cases = rep(1:0, c(56, 14)), controls = rep(1:0, c(48, 32)), direction = "<")
  expect_equal(round(metric(cutpoint(r), "j"), 4), c(0.2, 0.0524, 0.3339))
})

test_that("ratios get log intervals, and predictive values logit ones at a prevalence", {
  cut <- cutpoint(quiet_roc(outcome ~ s100b, aSAH), threshold = 0.2, prevalence = 0.05)
  ratio <- (26 / 41) / (14 / 72) * exp(
    c(0, -1, 1) * stats::qnorm(0.975) * sqrt(1 / 26 - 1 / 41 + 1 / 14 - 1 / 72)
  )
  expect_equal(metric(cut, "lr_pos"), ratio)
  expect_equal(metric(cut, "ppv"), ratio / (ratio + 19))
  expect_equal(metric(cut, "npv")[1], 0.95 * 58 / 72 / (0.95 * 58 / 72 + 0.05 * 15 / 41))
})

test_that("12 of 12 is never 1 to 1", {
  r <- quiet_roc(controls = 1:12, cases = 13:24)
  for (cut in list(cutpoint(r), cutpoint(r, prevalence = 0.1), cutpoint(r, ci.method = "exact"))) {
    with(
      cut$metrics,
      expect_true(all(conf.low < conf.high & conf.low <= estimate & estimate <= conf.high))
    )
  }
})

test_that("print gives the rule and the worked example's table", {
  r <- quiet_roc(disease ~ age, alzheimer)
  expect_snapshot(cutpoint(r))
  expect_snapshot(cutpoint(r, "accuracy", min.sensitivity = 0.5))
  expect_output(print(cutpoint(quiet_roc(y6 ~ I(-x6)))), "1 if I\\(-x6\\) <= -2.5")
  expect_output(print(cutpoint(quiet_roc(y6, 1 + 1:6 / 1e6))), ">= 1.000004")
  expect_output(print(cutpoint(quiet_roc(outcome ~ wfns, aSAH))), "Poor if wfns >= 4")
})

test_that("predict() applies the rule to scores and to data frames", {
  cut <- cutpoint(quiet_roc(disease ~ age, alzheimer))
  expected <- structure(
    factor(c("No", "Yes", NA)), positive = "Yes", class = c("rocrs_prediction", "factor")
  )
  expect_equal(predict(cut, c(62.9, 63, NA)), expected)
  expect_equal(predict(cut, data.frame(id = 1:3, age = c(62.9, 63, NA))), expected)
  expect_equal(c(table(predict(cut), alzheimer$disease)), c(cut$table))
  logged <- cutpoint(quiet_roc(disease ~ log(age), alzheimer))
  expect_equal(predict(logged, data.frame(age = c(62, 64, NA))), expected)
  expect_refused(predict(cut, data.frame(years = 70)), "argument", "age")
  graded <- cutpoint(quiet_roc(outcome ~ wfns, aSAH))
  expect_equal(as.character(predict(graded, factor(c(5, 3)))), c("Poor", "Good"))
})

test_that("coords() gives F1 and Matthews' correlation", {
  data <- simulate_scores()
  found <- coords(quiet_roc(data$y, data$x), 0.5, ret = c("f1", "mcc"))
  cells <- as.list(brute_table(data$y, data$x, 0.5))
  expect_equal(found$f1, with(cells, 2 * tp / (2 * tp + fp + fn)))
  expect_equal(found$mcc, stats::cor(data$y, data$x >= 0.5))
})

test_that("a cutpoint is validated on new data, and several thresholds on several curves", {
  need("MASS")
  k <- cutpoint(quiet_roc(type ~ glu, MASS::Pima.tr))
  new <- quiet_roc(type ~ glu, MASS::Pima.te)
  expect_equal(
    c(cutpoint(new, threshold = k)$table), c(table(predict(k, MASS::Pima.te), new$response))
  )
  expect_equal(coords(new, k), coords(new, k$threshold))
  expect_refused(coords(quiet_roc(type ~ I(-glu), MASS::Pima.te), k), "argument", "direction")
  table <- as.data.frame(cutpoint(list(old = k$roc, new = new), threshold = c(100, 140)))
  expect_equal(table$curve, rep(c("old", "new"), each = 18))
  alone <- as.data.frame(cutpoint(new, threshold = 140))
  expect_equal(table[28:36, names(alone)], alone, ignore_attr = TRUE)
})

test_that("a list of cutpoints predicts a column for each", {
  cuts <- cutpoint(roc(outcome ~ s100b + ndka, aSAH, quiet = TRUE))
  found <- predict(cuts, aSAH)
  expect_identical(
    as.list(found), list(s100b = predict(cuts$s100b, aSAH), ndka = predict(cuts$ndka, aSAH))
  )
  expect_error(predict(ci.auc(list(cuts$ndka$roc)), aSAH), class = "rocrs_error_argument")
})
