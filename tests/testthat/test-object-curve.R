data <- simulate_scores(digits = 1)

test_that("fields keep pROC's places", {
  r <- quiet_roc(data$y, data$x, ci = TRUE, weights = rep(1, 40))
  expect_s3_class(r[[9]], "auc")
  expect_equal(utils::tail(names(r), 3), c("ci", "sampling", "origin"))
  expect_equal(list(r$se, r$sp), list(r$sensitivities, r$specificities))
  expect_refused(r$fun.sesp(), "unsupported", "coords")
})

test_that("a trimmed curve does what its fields allow", {
  need("ggplot2")
  data$trim <- function(r) {
    structure(r[c("percent", "sensitivities", "specificities", "thresholds")], class = "roc")
  }
  expect_matches(c(auc(trim(roc(y, x)), partial.auc = c(1, 0.5))), data)
  expect_matches(coords(trim(roc(y, x)), "all"), data)
  expect_same_plot(plot(trim(roc(y, x))), data)
  expect_same_plot(print(ggroc(trim(roc(y, x)))), data)
  r <- quiet_roc(data$y, data$x)
  expect_equal(coords(data$trim(r), "best"), coords(r, "best"))
  expect_refused(ci.auc(data$trim(r)), "damaged", "`controls`")
  expect_refused(coords(data$trim(r), ret = "ppv"), "damaged", "`controls`")
  expect_refused(auc(structure(r[-1], class = "roc")), "damaged", "`percent`")
})

test_that("points typed in by hand may be in any order, and stop short of the corners", {
  typed <- list(percent = FALSE, sensitivities = c(0.5, 0.75), specificities = c(1, 0.5))
  expect_equal(area(auc(structure(typed, class = "roc"))), 0.75)
})

test_that("a formula made elsewhere finds the variables of with()", {
  data <- list(f = stats::as.formula("outcome ~ wfns", globalenv()), aSAH = aSAH)
  expect_matches(with(aSAH, roc(f))$auc[[1]], data)
  expect_matches(with(aSAH, auc(f))[[1]], data)
  expect_matches(c(with(aSAH, ci.auc(f))), data)
})

test_that("what scripts pass on is taken in silence", {
  data$r <- quiet_roc(data$y, data$x)
  expect_same_plot(plot(r, print.thres = coords(r, "best", ret = "threshold")$threshold), data)
  expect_identical(
    pixels(quote(plot(data$r, print.thres = coords(data$r, "best", ret = "threshold")))),
    pixels(quote(plot(data$r, print.thres = TRUE)))
  )
  withr::local_pdf(NULL)
  plot(data$r)
  expect_silent(ci.coords(data$r, 0.5, boot.n = 20, transpose = FALSE))
  expect_silent(plot(ci.thresholds(data$r, boot.n = 20), type = "bars"))
})

test_that("smoothed points and multiclass curves have pROC's names", {
  expect_matches(coords(smooth(roc(y, x)), "best", ret = c("se", "ppv", "youden")), data)
  expect_matches(coords(smooth(roc(y, x)), "best", transpose = TRUE), data)
  p <- matrix(data$x[1:36], 12, dimnames = list(letters[1:12], 1:3))
  expect_matches(multiclass.roc(rep(1:3, 4), p), list(p = p))
})

test_that("an object that a function does not take is named", {
  classes <- multiclass.roc(Species ~ Sepal.Width, iris, quiet = TRUE)
  for (fun in list(ci.se, ci.sp, ci.thresholds, coords, cutpoint, avg_precision, roc.test)) {
    expect_refused(fun(classes), "unsupported", "not available for multiclass ROC curves")
  }
  expect_refused(ci.se(stats::lm(x ~ y, data)), "argument", "class lm")
  expect_refused(auc(list(1)), "argument", "a ROC curve")
  expect_refused(
    roc(y6, x6, density.controls = 1:3, density.cases = 3:1), "argument", "incompatible"
  )
  expect_refused(
    roc(controls = 1:3, cases = 2:4, density.controls = 1:3, density.cases = 3:1), "argument",
    "incompatible"
  )
})

test_that("only what is close and right is suggested", {
  r <- quiet_roc(y6, x6)
  expect_warning(auc(r, max.fpr = 0.1), "`max.fpr`[.]$")
  expect_warning(quiet_roc(y6, x6, timeout = 3), "`timeout`[.]$")
  expect_refused(cutpoint(r, max.specificity = 0.9), "argument", "`max.specificity`[.]$")
  expect_refused(roc(c("NA", "No", "Yes"), 1:3), "classes", "levels = c\\(\"No\", \"Yes\"\\)")
})
