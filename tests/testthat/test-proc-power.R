binormal_pair <- function(n, shift = c(1.2, 0.8), correlation = 0.5) {
  y <- rep(0:1, n)
  noise <- matrix(stats::rnorm(2 * sum(n)), ncol = 2) %*% chol(
    matrix(c(1, correlation, correlation, 1), 2)
  )
  # The cases spread more, and the scores are not normal as they stand.
  data.frame(y, x = exp(noise[, 1] * (1 + y / 2) + shift[1] * y), z = noise[, 2] + shift[2] * y)
}

test_that("every form matches pROC", {
  data <- simulate_scores(80)
  data$pars <- list(A1 = 1.2, B1 = 0.7, A2 = 0.9, B2 = 1.3, rn = 0.3, ra = 0.5, delta = 0.1)
  expect_matches(power.roc.test(auc = 0.73, ncases = 41, ncontrols = 72), data)
  expect_matches(power.roc.test(auc = 0.3, power = 0.9, kappa = 2, alternative = "one"), data)
  expect_matches(
    power.roc.test(auc = 0.7, ncases = 40, ncontrols = 50, power = 0.9, sig.level = NULL), data
  )
  expect_matches(power.roc.test(roc(y, x), power = 0.9, kappa = 3), data)
  expect_matches(power.roc.test(roc(y, x, percent = TRUE)), data)
  expect_matches(power.roc.test(roc(y, x), roc(y, z + y))[-6], data)
  expect_matches(power.roc.test(pars, power = 0.8, kappa = 2), data)
  expect_matches(
    power.roc.test(c(pars, FPR11 = 0, FPR12 = 0.2, FPR21 = 0.1, FPR22 = 0.3), 60, 50), data
  )
})

test_that("the detectable area has the power asked for", {
  found <- power.roc.test(ncases = 41, ncontrols = 72, power = 0.95)$auc
  expect_equal(
    power.roc.test(auc = found, ncases = 41, ncontrols = 72)$power, 0.95, tolerance = 1e-10
  )
})

test_that("Obuchowski's covariances agree with simulation", {
  withr::local_seed(1)
  # The area of the fitted binormal curve, whose variance the method gives.
  fitted_area <- function(y, x, band, flip) {
    classes <- split(if (flip) -x else x, if (flip) 1 - y else y)
    height <- function(sp) {
      stats::pnorm(
        stats::qnorm(sp, mean(classes[[1]]), stats::sd(classes[[1]])), mean(classes[[2]]),
        stats::sd(classes[[2]]), FALSE
      )
    }
    mean(height(band[2] + (band[1] - band[2]) * stats::ppoints(100))) * (band[1] - band[2])
  }
  large <- binormal_pair(c(40000, 20000))
  settings <- list(
    list(c(1, 0), "specificity"), list(c(1, 0.8), "specificity"), list(c(0.95, 0.7), "sensitivity")
  )
  for (setting in settings) {
    areas <- replicate(1500, with(binormal_pair(c(200, 100)), {
      c(
        fitted_area(y, log(x), setting[[1]], setting[[2]] == "sensitivity"),
        fitted_area(y, z, setting[[1]], setting[[2]] == "sensitivity")
      )
    }))
    r <- roc(
      y ~ x + z, large, partial.auc = setting[[1]], partial.auc.focus = setting[[2]], quiet = TRUE
    )
    found <- 200 * c(var(r$x, "obuchowski"), cov(r$x, r$z, "obuchowski"), var(r$z, "obuchowski"))
    # 1500 samples give a covariance to about 6%.
    expect_lt(max(abs(found / stats::cov(t(areas))[-2] - 1)), 0.15)
    expect_equal(cov(r$x, r$x, "obuchowski"), var(r$x, "obuchowski"))
  }
})

test_that("a planned sample size has its power, at any kappa", {
  withr::local_seed(1)
  pilot <- roc(y ~ x + z, binormal_pair(c(3000, 3000), c(1.4, 0.8)), quiet = TRUE)
  for (kappa in c(1, 4)) {
    plan <- power.roc.test(pilot$x, pilot$z, power = 0.8, kappa = kappa)
    sizes <- ceiling(c(plan$ncontrols, plan$ncases))
    p_values <- replicate(
      400,
      roc.test(y ~ x + z, binormal_pair(sizes, c(1.4, 0.8)), direction = "<", quiet = TRUE)$p.value
    )
    expect_lt(abs(mean(p_values < 0.05) - 0.8), 0.08)
    bootstrap <- power.roc.test(pilot$x, pilot$z, power = 0.8, kappa = kappa, method = "bootstrap")
    expect_equal(bootstrap$ncases, plan$ncases, tolerance = 0.1)
  }
})

test_that("what has no answer is an error", {
  r <- quiet_roc(y6, x6)
  expect_refused(power.roc.test(r, partial.auc = c(1, 0.8)), "unsupported", "whole area")
  expect_refused(power.roc.test(auc = 73, power = 0.9), "argument", "`auc`")
  expect_refused(power.roc.test(auc = 0.7), "argument", "must be NULL")
  expect_refused(power.roc.test(r, quiet_roc(y6[-1], x6[-1])), "pairing")
  expect_refused(power.roc.test(list(A1 = 1), power = 0.8), "argument", "B1")
})

test_that("a plan for two unequal markers has its power, in either order", {
  withr::local_seed(1)
  r <- quiet_roc(outcome ~ ndka + wfns, aSAH)
  plan <- power.roc.test(r$ndka, r$wfns, power = 0.8)
  expect_equal(power.roc.test(r$wfns, r$ndka, power = 0.8)$ncases, plan$ncases)
  rows <- split(seq_len(nrow(aSAH)), aSAH$outcome)
  rejected <- replicate(800, {
    drawn <- unlist(Map(sample, rows, ceiling(c(plan$ncontrols, plan$ncases)), TRUE))
    roc.test(outcome ~ ndka + wfns, aSAH[drawn, ], direction = "<", quiet = TRUE)$p.value < 0.05
  })
  expect_lt(abs(mean(rejected) - 0.8), 0.04)
})
