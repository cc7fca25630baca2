test_that("every calling form gives pROC's object, messages and text", {
  data <- simulate_scores(digits = 1)
  data$d <- data.frame(
    out = factor(data$y, labels = c("a", "b")), u = data$x, v = replace(data$z, 2, NA)
  )
  expect_matches(roc(y, x), data)
  expect_matches(roc(y, -x, percent = TRUE, ci = TRUE), data)
  expect_matches(roc(y == 1, stats::setNames(x, seq_along(x)), direction = ">"), data)
  expect_matches(roc(y, as.integer(x), levels = c(1, 0), auc = FALSE), data)
  expect_matches(roc(replace(y, 1:2, c(NA, 2)), x, levels = 0:1), data)
  expect_matches(roc(replace(y, 1, NA), replace(x, 5, NaN)), data)
  expect_matches(roc(y, ordered(round(x))), data)
  expect_matches(roc(controls = c(x[y == 0], NA), cases = x[y == 1]), data)
  expect_matches(roc(out ~ v, d), data)
  expect_matches(roc(out ~ ., d), data)
  expect_matches(roc(out ~ exp(u), d, subset = u > -1), data)
  expect_matches(with(d, roc(out ~ u)), data)
  expect_matches(d |> roc(out, u), data)
  expect_matches(roc(d, "out", "u", ret = "all_coords"), data)
  expect_matches(roc_(d, "out", "v", partial.auc = c(1, 0.5)), data)
  expect_matches(roc(replace(y, 1, NA), x, na.rm = FALSE), data)
})

test_that("every row is true to its threshold", {
  awkward <- c(-Inf, -1e308, -5e-324, -0, 0, 5e-324, 1, 1 + 2^-52, 1 + 2^-51, 1.6e308, 1.7e308)
  y <- rep_len(0:1, length(awkward))
  for (sign in c(1, -1)) {
    r <- quiet_roc(y, sign * awkward, direction = if (sign == 1) "<" else ">")
    tables <- sapply(sign * r$thresholds, brute_table, y = y, x = awkward)
    expect_equal(r$sensitivities, tables["tp", ] / sum(y))
    expect_equal(r$specificities, tables["tn", ] / sum(!y))
    expect_length(r$thresholds, length(unique(awkward)) + 1)
  }
})

test_that("large samples of any shape agree with ranks", {
  n <- 70001
  data <- simulate_scores(n)
  shapes <- with(data, list(
    x, -x, round(x, 2), sort(x), x * (z > 1.5), stats::plogis(30 * x), replace(x, 7, 1e300),
    1 + rank(x) %/% 3 * 2^-52, as.integer(x * 3)
  ))
  for (x in shapes) {
    r <- quiet_roc(data$y, x, direction = "<")
    cases <- sum(data$y)
    expect_equal(
      area(r), (sum(rank(x)[data$y == 1]) - cases * (cases + 1) / 2) / cases / (n - cases)
    )
    expect_equal(r$specificities[-1], stats::ecdf(r$controls)(sort(unique(x))))
    expect_equal(quiet_roc(data$y, -x, direction = ">")$thresholds, -r$thresholds)
  }
})

test_that("the automatic direction compares medians", {
  for (seed in 1:30) {
    data <- simulate_scores(10, digits = 0, seed = seed)
    medians <- tapply(data$z, data$y, stats::median)
    expect_equal(quiet_roc(data$y, data$z)$direction, if (medians[1] > medians[2]) ">" else "<")
  }
})

test_that("a formula also works after a pipe", {
  expect_equal(alzheimer |> roc(disease ~ age, quiet = TRUE) |> area(), 22 / 28)
  expect_equal(area(roc(data = alzheimer, formula = disease ~ age, quiet = TRUE)), 22 / 28)
  column <- "age"
  expect_equal(area(quiet_roc(alzheimer, disease, column)), 22 / 28)
})

test_that("subset is honoured in every form, or refused", {
  d <- data.frame(y = c(y6, 1), x = c(x6, 0))
  expect_equal(area(quiet_roc(d$y, d$x, subset = d$x > 0)), 8 / 9)
  expect_equal(area(quiet_roc(d$y, d$x, subset = -7)), 8 / 9)
  expect_equal(area(quiet_roc(d, y, x, subset = x > 0)), 8 / 9)
  expect_equal(area(auc(y ~ x, d, subset = x > 0, quiet = TRUE)), 8 / 9)
  expect_equal(ci.auc(y ~ x, d, subset = x > 0, quiet = TRUE)[2], 8 / 9)
  expect_refused(auc(quiet_roc(d$y, d$x), subset = 1:6), "argument", "subset")
  expect_refused(quiet_roc(d$y, d$x, subset = c(TRUE, FALSE)), "argument", "subset")
})

test_that("an unknown argument gets a warning with the nearest name", {
  expect_warning(roc(y6, x6, quiet = TRUE, stratified = FALSE), "boot.stratified")
  expect_warning(roc(y6, x6, quiet = TRUE, show.thres = TRUE), "print.thres")
  expect_warning(auc(quiet_roc(y6, x6), partial.acu = c(1, 0.5)), "`partial.auc`")
  expect_no_warning(roc(y6, x6, quiet = TRUE, boot.n = 10, main = "A", print.auc = TRUE))
})

test_that("print counts the dropped rows", {
  expect_output(print(quiet_roc(c(y6, NA, 1), c(x6, 1, NA))), "Dropped: 2 rows")
  expect_output(print(quiet_roc(controls = c(1, NA), cases = 2)), "Dropped: 1 row ")
})

test_that("wrong calls name the argument, and the user's own call", {
  expect_refused(roc(y6), "argument", "`predictor`")
  expect_refused(roc(y6, 1:5), "length")
  expect_refused(roc(y6, x6, direction = "up"), "argument", "`direction`")
  expect_refused(roc(y ~ x, utils::read.csv(text = "y;x\n0;1")), "formula", "\"y.x\".*separator")
  expect_refused(roc(y6 ~ nothing), "formula", "nothing")
  expect_refused(roc(alzheimer, disease, weight), "argument", "`predictor`.*\"weight\"")
  expect_equal(conditionCall(tryCatch(auc(y6, 1:2), error = identity)), quote(auc(y6, 1:2)))
})
