markers <- transform(as.data.frame(simulate_scores(80, 1)), u = x + rev(z), twin = exp(x))
curves <- roc(y ~ x + z + u, markers, direction = "<", quiet = TRUE)

test_that("the joint test is DeLong's chi-square", {
  covariances <- outer(
    2:4, 2:4, Vectorize(function(i, j) brute_cov(markers$y, markers[[i]], markers[[j]]))
  )
  areas <- vapply(markers[2:4], brute_auc, 0, y = markers$y)
  contrast <- rbind(c(1, -1, 0), c(1, 0, -1))
  expected <- stats::mahalanobis(
    drop(contrast %*% areas), 0, contrast %*% covariances %*% t(contrast)
  )
  test <- roc.test(curves)
  expect_equal(
    unname(c(test$statistic, test$parameter, test$p.value)),
    c(expected, 2, stats::pchisq(expected, 2, lower.tail = FALSE))
  )
  expect_equal(
    roc.test(y ~ x + z + u, markers, direction = "<", quiet = TRUE)$p.value, test$p.value
  )
  expect_equal(
    roc.test(markers$y, markers[2:4], direction = "<", quiet = TRUE)$pairwise, test$pairwise
  )
  expect_equal(
    roc.test(curves, contrast = c(1, -1, 0))$p.value, roc.test(curves$x, curves$z)$p.value
  )
})

test_that("pairs are those of the two-curve test, adjusted by Holm's method", {
  apart <- lapply(
    1:3, function(seed) with(simulate_scores(30 + seed, seed = seed), quiet_roc(y, x))
  )
  for (set in list(curves, apart)) {
    tests <- utils::combn(3, 2, function(ij) roc.test(set[[ij[1]]], set[[ij[2]]]), simplify = FALSE)
    pairwise <- roc.test(set)$pairwise
    expect_equal(pairwise$p.adjusted, stats::p.adjust(sapply(tests, `[[`, "p.value"), "holm"))
    expect_equal(pairwise$conf.low, sapply(tests, function(test) test$conf.int[1]))
  }
  expect_refused(roc.test(c(curves, apart)), "pairing", "some")
})

test_that("a redundant marker adds no degree of freedom", {
  redundant <- roc.test(y ~ x + z + u + twin, markers, direction = "<", quiet = TRUE)
  expect_equal(
    redundant[c("statistic", "parameter")], roc.test(curves)[c("statistic", "parameter")]
  )
  expect_warning(same <- roc.test(list(curves$x, curves$x)), class = "rocrs_warning_degenerate")
  expect_equal(same$p.value, 1)
})

test_that("settings that the joint test cannot honour are errors", {
  expect_refused(roc.test(curves, method = "bootstrap"), "unsupported")
  expect_refused(roc.test(curves, partial.auc = c(1, 0.5)), "unsupported")
  expect_refused(roc.test(curves, contrast = c(1, 1, 0)), "argument", "contrast")
  expect_refused(roc.test(y ~ x + z + u, markers, margin = 0.1, quiet = TRUE), "unsupported")
})

test_that("one curve is tested against a given area", {
  error <- sqrt(brute_cov(markers$y, markers$x))
  expect_equal(roc.test(curves$x)$p.value, 2 * stats::pnorm(-abs(area(curves$x) - 0.5) / error))
  greater <- roc.test(curves$x, null.auc = 0.7, alternative = "greater")
  expect_equal(greater$p.value, stats::pnorm((0.7 - area(curves$x)) / error))
  expect_equal(c(greater$conf.int), ci.auc(curves$x)[c(1, 3)])
  expect_equal(
    roc.test(y ~ x, markers, percent = TRUE, quiet = TRUE)$p.value, roc.test(curves$x)$p.value
  )
  expect_equal(roc.test(curves$x, partial.auc = c(1, 0.8), boot.n = 10)$null.value, c(AUC = 0.02))
})

test_that("non-inferiority is shown just when the interval clears the margin", {
  low <- roc.test(curves$z, curves$x, conf.level = 0.9)$conf.int[1]
  expect_equal(roc.test(curves$z, curves$x, margin = -low)$p.value, 0.05)
  expect_equal(roc.test(curves$x, curves$z, margin = -low, alternative = "less")$p.value, 0.05)
  expect_refused(roc.test(curves$x, curves$z, margin = 0.1, alternative = "two.sided"), "argument")
})

test_that("one-sided and logit intervals follow their formulas", {
  r <- curves$x
  two_sided <- ci.auc(r, conf.level = 0.9)
  expect_equal(c(ci.auc(r, alternative = "greater")), c(two_sided[1:2], 1))
  expect_equal(c(ci.auc(r, alternative = "less")), c(0, two_sided[2:3]))
  reach <- stats::qnorm(0.975) * sqrt(var(r)) / (area(r) * (1 - area(r)))
  expect_equal(
    c(ci.auc(r, transform = "logit")), stats::plogis(stats::qlogis(area(r)) + c(-reach, 0, reach))
  )
  expect_output(
    print(ci.auc(r, transform = "logit", alternative = "less")), "DeLong, logit, one-sided"
  )
  expect_refused(ci.auc(r, method = "bootstrap", transform = "logit"), "unsupported")
})
