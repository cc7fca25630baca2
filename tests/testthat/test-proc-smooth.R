test_that("each method matches pROC", {
  need("MASS")
  data <- simulate_scores(80, digits = 2)
  data$triangular <- function(x, ...) stats::density(x, ...)
  expect_matches(smooth(roc(y, ordered(round(x)), percent = TRUE), n = 20), data)
  expect_matches(
    smooth(roc(y, -x), method = "density", bw = "SJ", adjust = 1.5, kernel = "epan"), data
  )
  expect_matches(smooth(roc(y, x), method = "density", density = triangular), data)
  expect_matches(
    smooth(roc(y, x), method = "density", density.controls = 4:1, density.cases = 1:4), data
  )
  expect_matches(roc(density.controls = 4:1, density.cases = c(0, 2, 2, 5), direction = "<"), data)
  expect_matches(smooth(roc(c(y, 0, 1), c(x, -4, 5)), method = "fitdistr"), data)
  expect_matches(smooth(roc(y, x, partial.auc = c(1, 0.7))), data)
  expect_matches(
    roc(y, x, smooth = TRUE, smooth.method = "density")[c("sensitivities", "levels")], data
  )
  expect_matches(auc(y, x, smooth = TRUE), data)
})

test_that("intervals and tests of smoothed curves match pROC", {
  data <- simulate_scores(80)
  expect_matches(ci.sp(smooth(roc(y, x)), c(0.5, 0.9), boot.n = 10), data)
  expect_matches(
    ci.coords(smooth(roc(y, x)), 5:6 / 9, "sp", c("se", "ppv"), boot.n = 9, boot.stratified = TRUE),
    data
  )
  expect_matches(var(smooth(roc(y, x)), boot.n = 10, boot.stratified = FALSE), data)
  expect_matches(cov(smooth(roc(y, x)), smooth(roc(y, z)), boot.n = 10), data)
  expect_matches(
    roc.test(smooth(roc(y, x)), smooth(roc(y, z), method = "density"), boot.n = 10), data
  )
  expect_same_plot(plot(smooth(roc(y, x)), print.auc = TRUE, auc.polygon = TRUE), data)
})

test_that("the binormal line is that of lm()", {
  r <- with(simulate_scores(200), quiet_roc(y, x))
  probits <- data.frame(sp = stats::qnorm(r$specificities), se = stats::qnorm(r$sensitivities))
  expected <- stats::lm(sp ~ se, probits[is.finite(rowSums(probits)), ])
  s <- smooth(r)
  expect_equal(
    summary(s$model)[c("coefficients", "r.squared")],
    summary(expected)[c("coefficients", "r.squared")]
  )
  expect_equal(
    s$specificities[100],
    unname(stats::pnorm(stats::predict(expected, list(se = stats::qnorm(s$sensitivities[100])))))
  )
})

test_that("an outlier does not spoil a kernel curve", {
  data <- simulate_scores(100)
  for (outlier in c(50, 1e4, 1e12)) {
    x <- replace(data$x, which(data$y == 1)[1], outlier)
    gaps <- outer(x[data$y == 1], x[data$y == 0], "-")
    expected <- mean(stats::pnorm(gaps / (sqrt(2) * stats::bw.nrd0(x))))
    expect_lt(abs(area(smooth(quiet_roc(data$y, x), method = "density")) - expected), 0.005)
  }
})

test_that("fitted distributions keep their mass beyond the data", {
  need("MASS")
  withr::local_seed(1)
  r <- quiet_roc(controls = stats::runif(50), cases = stats::runif(50) + 0.25)
  for (density in list("normal", stats::dnorm)) {
    start <- if (is.function(density)) list(mean = 0.5, sd = 0.3)
    s <- suppressWarnings(smooth(r, method = "fitdistr", density = density, start = start))
    fits <- rbind(s$fit.controls$estimate, s$fit.cases$estimate)
    expect_lt(abs(area(s) - stats::pnorm(diff(fits[, 1]) / sqrt(sum(fits[, 2]^2)))), 0.005)
  }
  s <- smooth(
    quiet_roc(controls = -stats::rexp(20) + 9, cases = stats::rexp(20), direction = ">"),
    "fitdistr", density = "exponential"
  )
  rates <- c(s$fit.controls$estimate, s$fit.cases$estimate)
  expect_lt(abs(area(s) - rates[2] / sum(rates)), 0.005)
})

test_that("a user's function smooths the curve and its replicates", {
  corner <- function(roc, n, ...) {
    list(specificities = mean(roc$controls < 0.5), sensitivities = mean(roc$cases >= 0.5))
  }
  r <- with(simulate_scores(), quiet_roc(y, x))
  cut <- quiet_roc(r$response, as.numeric(r$predictor >= 0.5))
  expect_equal(area(smooth(r, corner)), area(cut))
  interval <- function(curve) {
    withr::with_seed(1, c(ci.auc(curve, method = "bootstrap", boot.n = 20)))
  }
  expect_equal(interval(smooth(r, corner)), interval(cut))
  expect_refused(smooth(r, function(...) 1), "argument", "sensitivities")
})

test_that("what pROC cannot do with smoothed curves works", {
  withr::local_seed(1)
  data <- simulate_scores(80)
  r <- quiet_roc(data$y, data$x, ci = TRUE, of = "se", boot.n = 20)
  expect_s3_class(smooth(r, reuse.ci = TRUE)$ci, "ci.se")
  seeded <- function(expr) withr::with_seed(1, expr)
  percent <- smooth(quiet_roc(data$y, data$x, percent = TRUE))
  expect_equal(seeded(var(percent, boot.n = 20)), 1e4 * seeded(var(smooth(r), boot.n = 20)))
  expect_equal(
    seeded(c(ci(data$y, data$x, smooth = TRUE, quiet = TRUE, boot.n = 20))),
    seeded(c(ci(smooth(r), boot.n = 20)))
  )
  expect_named(ci.coords(smooth(r), "best", boot.n = 20), c("specificity", "sensitivity"))
  other <- smooth(quiet_roc(data$y, data$z))
  test <- roc.test(smooth(r), other, partial.auc = c(1, 0.8), boot.n = 20)
  expect_equal(test$estimate[[1]], area(auc(smooth(r), partial.auc = c(1, 0.8))))
})

test_that("a replicate that cannot be smoothed is dropped whole", {
  s <- smooth(quiet_roc(c(y6, 0, 1), c(x6, 5.5, 1.5)))
  expect_warning(bounds <- withr::with_seed(1, ci.coords(s, 0.5, boot.n = 100)), "ignored")
  expect_equal(c(bounds$specificity), rep(0.5, 3))
  expect_true(all(bounds$sensitivity <= 1))
})

test_that("curves that cannot be smoothed are errors", {
  expect_refused(smooth(quiet_roc(y6, y6)), "smoothing", "not enough points")
  expect_refused(smooth(quiet_roc(y6, log(x6 - 1)), "density"), "scores")
  expect_refused(ci.auc(roc(density.controls = 3:1, density.cases = 1:3)), "unsupported")
  expect_equal(c(smooth(c(1, 5, 3, 2, 4))), c(stats::smooth(c(1, 5, 3, 2, 4))))
})
