curves <- roc(outcome ~ s100b + ndka + wfns, aSAH, direction = "<", quiet = TRUE)
seeded <- function(expr) withr::with_seed(1, expr)

test_that("a list gives what its curves give one by one", {
  for (fun in list(auc, avg_precision, var, has.partial.auc)) {
    expect_equal(fun(curves), sapply(curves, function(r) c(fun(r))))
  }
  expect_equal(auc(curves, partial.auc = c(1, 0.8))[["ndka"]], area(auc(curves$ndka, c(1, 0.8))))
  calls <- list(
    list(ci), list(ci, of = "ap", boot.n = 20), list(ci.auc, conf.level = 0.9),
    list(ci.se, 0.8, boot.n = 20),
    list(ci.sp, boot.n = 20), list(ci.thresholds, boot.n = 20), list(ci.coords, 3, boot.n = 20),
    list(cutpoint, "f1"), list(pr.curve, curve = TRUE), list(roc.curve), list(confusionMatrix, 3)
  )
  for (call in calls) {
    results <- seeded(do.call(call[[1]], c(list(curves), call[-1])))
    expect_equal(lapply(results, identity), seeded(do.call(lapply, c(list(curves), call))))
    expect_equal(unique(as.data.frame(results)$curve), names(curves))
    expect_equal(unique(as.data.frame(results[2:3])$curve), names(curves)[2:3])
    expect_output(print(results), "s100b.*ndka.*wfns")
  }
  expect_equal(coords(curves, "best")[2, -1], coords(curves$ndka, "best"), ignore_attr = TRUE)
  expect_equal(auc(smooth(curves))[["wfns"]], area(smooth(curves$wfns)))
  expect_equal(cov(curves)["s100b", ], sapply(curves, cov, curves$s100b))
  expect_true(are.paired(curves))
  expect_equal(power.roc.test(curves[1:2])$power, power.roc.test(curves[[1]], curves[[2]])$power)
  expect_named(auc(unname(curves)), c("1", "2", "3"))
  expect_refused(
    cutpoint(curves, min.precision = 0.99, min.sensitivity = 0.9), "unreachable", "s100b"
  )
  expect_refused(auc(curves, weights = aSAH$age), "argument", "`weights`")
})

test_that("groups key the results, and one that lacks a class is named", {
  need("dplyr")
  d <- dplyr::group_by(transform(aSAH, band = ifelse(gos6 == 1, 0L, 1L + (age > 50))), band)
  expect_warning(banded <- quiet_roc(d, outcome, s100b), "\"0\"", class = "rocrs_warning_classes")
  expect_identical(as.data.frame(ci.auc(banded))$band, 1:2)
  both <- summary(quiet_roc(outcome ~ s100b + ndka, dplyr::group_by(aSAH, gender), direction = "<"))
  expected <- auc_table(outcome ~ s100b + ndka, aSAH, by = gender)
  expect_equal(
    both[c(1, 3, 2, 4), c("gender", "predictor", "auc")], expected[c(1, 2, 6)], ignore_attr = TRUE
  )
  expect_named(coords(stats::setNames(banded, c("young", "old")), "best")[1], "curve")
})

test_that("a summary reports what the other functions give", {
  r <- quiet_roc(outcome ~ replace(s100b, 1, NA), aSAH, partial.auc = c(1, 0.5))
  k <- cutpoint(r)
  expect_equal(
    unlist(summary(r)[-c(1, 10)], use.names = FALSE),
    c(
      41, 71, 1, ci.auc(r, reuse.auc = FALSE)[c(2, 1, 3)], avg_precision(r), 41 / 112, k$threshold,
      k$sensitivity, k$specificity, 2 * auc(r)[[1]] - 1, k$sensitivity + k$specificity - 1
    )
  )
  expect_snapshot(summary(curves$wfns))
  expect_snapshot(summary(curves))
})

test_that("a list is drawn with a legend, and other lists as before", {
  calls <- drawn(quote(plot(pr.curve(curves, curve = TRUE))))
  expect_match(calls$C_text[[2]], "^(s100b|ndka|wfns): 0[.]")
  calls <- drawn(quote(plot(curves)))
  expect_equal(calls$C_text[[2]], paste0(names(curves), sprintf(", AUC: %.3f", auc(curves))))
  expect_identical(
    pixels(quote(plot.roc(outcome ~ s100b + ndka + wfns, aSAH))), pixels(quote(plot(curves)))
  )
})

test_that("each curve takes its own cutpoint, or the threshold of its name", {
  on <- function(rows) quiet_roc(aSAH[rows, ], outcome, c(s100b, ndka), direction = "<")
  cuts <- cutpoint(on(1:60))
  new <- rev(on(-(1:60)))
  expect_equal(cutpoint(new, threshold = cuts)$ndka, cutpoint(new$ndka, threshold = cuts$ndka))
  expect_equal(coords(new, cuts)$sensitivity[1], coords(new$ndka, cuts$ndka)$sensitivity)
  expect_equal(confusionMatrix(new, cuts)$ndka, confusionMatrix(new$ndka, cuts$ndka))
  expect_equal(coords(new, c(s100b = 0.2, ndka = 11))$threshold, c(11, 0.2))
  expect_refused(cutpoint(new, threshold = c(s100b = 0.2, wfns = 2)), "argument", "named")
  expect_equal(roc.test(cuts), roc.test(cuts$s100b, cuts$ndka))
  expect_refused(coords(new, c(s100b = 0.2, s100b = 1, ndka = 2)), "argument", "one threshold")
  expect_equal(attr(ci.coords(new, c(s100b = 0.2, ndka = 11), boot.n = 5)$ndka, "x"), 11)
  interval <- ci.thresholds(new, boot.n = 5, thresholds = cuts)$ndka
  expect_equal(attr(interval, "thresholds"), coords(new$ndka, cuts$ndka)$threshold)
})
