# The estimates from their definitions, for rows that count for `mass` each.
brute_timed <- function(d, horizon, mass = rep(1, nrow(d)), cutpoint = 0) {
  lost <- sort(unique(d$time[d$status == 0]))
  staying <- vapply(lost, function(u) {
    later <- sum(mass[d$time > u])
    later / (later + sum(mass[d$time == u & d$status == 0]))
  }, 0)
  until <- vapply(d$time, function(own) prod(staying[lost < own & lost < horizon]), 0)
  ended <- d$time < horizon | (d$time == horizon & d$status > 0)
  cases <- mass / until * (ended & d$status == 1)
  free <- mass / until * !ended
  others <- free + mass / until * (ended & d$status > 1)
  wins <- outer(d$x, d$x, ">") + outer(d$x, d$x, "==") / 2
  area <- function(controls) drop(cases %*% wins %*% controls) / sum(cases) / sum(controls)
  high <- d$x > cutpoint
  all <- cases + others
  c(
    `1` = area(free), `2` = area(others), Se = sum(cases[high]) / sum(cases),
    Sp1 = sum(free[!high]) / sum(free), Sp2 = sum(others[!high]) / sum(others),
    PPV = sum(cases[high]) / sum(all[high]), NPV1 = sum(free[!high]) / sum(all[!high]),
    NPV2 = sum(others[!high]) / sum(all[!high])
  )
}

on_cohort <- function(d, ..., fun = timeROC) {
  fun(T = d$time, delta = d$status, marker = d$x, cause = 1, ...)
}

test_that("pbc gives the reference values", {
  need("survival", "timereg")
  d <- survival::pbc[1:312, ]
  death <- function(marker, ...) timeROC(d$time, d$status == 2, marker, cause = 1, ...)
  bili <- death(d$bili, times = 1825, iid = TRUE)
  albumin <- death(-d$albumin, times = 1825, iid = TRUE)
  both <- timeROC(d$time, d$status, d$bili, cause = 2, times = 1825, iid = TRUE)
  expect_message(
    yearly <- timeROC(ceiling(d$time / 365), d$status == 2, d$bili, cause = 1, times = c(1, 5)),
    "horizon 1, 5"
  )
  withr::local_seed(1)
  found <- c(
    bili$AUC[2], bili$inference$vect_sd_1[2], roc.test(bili, albumin)$p_values_AUC[2],
    both$AUC_1[2], both$inference$vect_sd_1[2], both$AUC_2[2], both$inference$vect_sd_2[2],
    death(d$bili, times = 1825, weighting = "cox")$AUC[2], yearly$AUC
  )
  expected <- c(
    0.8757641, 0.0229196, 0.0039194, 0.8761103, 0.0228729, 0.8624609, 0.0237036, 0.8723322,
    0.8558777, 0.8693037
  )
  expect_lt(max(abs(found - expected)), 1e-7)
  # timereg breaks the tied times at random.
  expect_lt(abs(death(d$bili, times = 1825, weighting = "aalen")$AUC[[2]] - 0.8684431), 1e-5)
})

test_that("estimates and influence values are exact, with ties and with events at the time", {
  withr::local_seed(1)
  for (step in c(0, 0.5, 1)) {
    d <- timed_cohort(50, causes = 2, step = step, digits = 1)
    d <- d[order(d$time), ]
    curves <- on_cohort(d, times = 3, iid = TRUE)
    cut <- on_cohort(d, cutpoint = 0, times = 3, iid = TRUE, fun = SeSpPPVNPV)
    estimates <- with(c(curves[c("AUC_1", "AUC_2")], cut), {
      cbind(AUC_1, AUC_2, TP, 1 - FP_1, 1 - FP_2, PPV, NPV_1, NPV_2)[2, ]
    })
    expect_equal(estimates, brute_timed(d, 3), ignore_attr = TRUE, tolerance = 1e-12)
    derivatives <- t(vapply(seq_len(50), function(row) {
      nudge <- 1e-5 * (seq_len(50) == row)
      50 * (brute_timed(d, 3, 1 + nudge) - brute_timed(d, 3, 1 - nudge)) / 2e-5
    }, numeric(8)))
    matrices <- c(curves$inference, cut$inference)[paste0("mat_iid_rep_", colnames(derivatives))]
    expect_lt(max(abs(vapply(matrices, function(m) m[, 2], numeric(50)) - derivatives)), 1e-7)
    trapezoids <- diff(curves$FP_2[, 2]) * (curves$TP[-1, 2] - diff(curves$TP[, 2]) / 2)
    expect_equal(sum(trapezoids), curves$AUC_2[[2]])
    expect_equal(curves$Stats[2, "Cases"], sum(d$time <= 3 & d$status == 1))
  }
})

test_that("follow-up that stops at the time gives the results of longer follow-up", {
  need("survival", "timereg")
  withr::local_seed(2)
  d <- timed_cohort(80, causes = 2)
  cut <- transform(d, time = pmin(time, 4), status = status * (time <= 4))
  fields <- c("TP", "FP_1", "FP_2", "AUC_1", "AUC_2", "Stats", "survProb")
  long <- on_cohort(d, times = 4, iid = TRUE)
  short <- on_cohort(cut, times = 4, iid = TRUE)
  expect_equal(short[fields], long[fields])
  expect_equal(short$inference[3:4], long$inference[3:4])
  expect_equal(
    on_cohort(cut, times = 4, weighting = "aalen")[fields],
    on_cohort(d, times = 4, weighting = "aalen")[fields]
  )
  expect_false(anyNA(on_cohort(cut, times = 4, weighting = "cox")$FP_1))
})

test_that("a time without cases or past follow-up gets NA, and the others go on", {
  withr::local_seed(3)
  d <- timed_cohort(60, causes = 2)
  found <- on_cohort(d, times = c(Inf, 3, 1e-9, 1000), iid = TRUE)
  expect_equal(unname(is.na(found$AUC_2)), c(TRUE, FALSE, TRUE, TRUE))
  expect_true(all(is.na(c(found$TP[, 3], found$FP_2[, 3], found$survProb[3]))))
  expect_equal(rownames(confint(found)$CB_AUC_1), "t=3")
  cut <- on_cohort(d, cutpoint = 0, times = c(3, 1000), iid = TRUE, fun = SeSpPPVNPV)
  expect_equal(colMeans(is.na(rbind(cut$PPV, cut$NPV_1, cut$inference$vect_se_Sp1))), 0:1,
               ignore_attr = TRUE)
  nobody <- on_cohort(transform(d, status = 0), times = 3, iid = TRUE)
  expect_equal(unname(nobody$AUC), c(NA_real_, NA_real_))
  expect_equal(dim(confint(nobody)$CI_AUC), c(0, 2))
  expect_error(plotAUCcurve(nobody), "No time has an area", class = "rocrs_error_argument")
  expect_output(print(timeROC(1, 1, 1, cause = 1, times = 1, iid = TRUE)), "n=1,")
})

test_that("the forms that scripts give their data in are read alike", {
  need("tibble", "survival")
  withr::local_seed(4)
  d <- timed_cohort(40)
  area <- function(time = d$time, status = d$status, x = d$x, cause = 1, times = 2:3, ...) {
    timeROC(time, status, x, cause = cause, times = times, ...)$AUC
  }
  alike <- list(
    area(time = tibble::tibble(d$time)), area(time = format(d$time, digits = 15)),
    area(time = as.difftime(d$time, units = "days"), times = as.difftime(2:3, units = "days")),
    area(status = d$status == 1, cause = TRUE), area(status = factor(d$status, 1:0), cause = "1"),
    area(status = 2 * d$status, cause = 2), area(x = cbind(d$x)), area(x = d["x"]),
    area(x = array(d$x, 40, list(1:40))), area(x = ordered(rank(d$x))), area(times = c(3, 2)),
    area(x = replace(d$x, c(which.min(d$x), which.max(d$x)), c(-Inf, Inf))),
    area(c(d$time, NA, 1, 1), c(d$status, 1, NA, 1), c(d$x, 1, 1, NaN)),
    area(other_markers = rep(NA, 40))
  )
  for (found in alike) expect_equal(found, area())
  expect_equal(
    area(weighting = "cox", other_markers = replace(d$z, 1, NA)),
    area(d$time[-1], d$status[-1], d$x[-1], weighting = "cox", other_markers = d[-1, "z", FALSE])
  )
})

test_that("bad input gets an error that names the argument", {
  need("survival")
  withr::local_seed(5)
  d <- timed_cohort(30)
  good <- list(T = d$time, delta = d$status, marker = d$x, cause = 1, times = 2)
  bad <- list(
    T = list(NULL, -d$time, d$time / 0, d$time[-1], Sys.Date() + d$time, "soon", d, d$time * NA),
    delta = list(NULL, d$status + 1, c("Alive", "Dead")[d$status + 1], list(1), 1),
    marker = list(NULL, as.character(d$x), factor(d$x), cbind(d$x, d$z), numeric(), mean),
    cause = list(NULL, 0, 2, NA, 1:2, "death", list(1), mean),
    times = list(NULL, NA, c(1, NA), -1, "2", numeric(), list(1)),
    weighting = list("km", NA, 1), iid = list(NA, "yes")
  )
  for (arg in names(bad)) {
    for (value in bad[[arg]]) {
      call <- utils::modifyList(good, stats::setNames(list(value), arg))
      expect_error(do.call(timeROC, call), paste0("`", arg, "`"), class = "rocrs_error")
      expect_error(do.call(SeSpPPVNPV, c(0, call)), paste0("`", arg, "`"), class = "rocrs_error")
    }
  }
  for (others in list(1:3, letters, factor(d$z), list(1), d$z / 0)) {
    expect_error(
      on_cohort(d, times = 2, weighting = "cox", other_markers = others), "`other_markers`",
      class = "rocrs_error"
    )
  }
  expect_error(on_cohort(d, times = 2, weighting = "cox", iid = TRUE), class = "rocrs_error")
  expect_error(on_cohort(d, times = 2, ROC = NULL), "`ROC`", class = "rocrs_error")
  expect_error(do.call(SeSpPPVNPV, good), "`cutpoint`", class = "rocrs_error")
  expect_error(do.call(SeSpPPVNPV, c(NA, good)), "`cutpoint`", class = "rocrs_error")
})

test_that("survival need not be attached, and timeROC's methods do not displace ours", {
  skip_on_cran()
  need("survival", "timereg")
  printed <- in_new_session({
    d <- survival::pbc[1:312, ]
    for (weighting in c("marginal", "cox", "aalen")) {
      r <- rocrs::timeROC(d$time, d$status == 2, d$bili, NULL, 1, weighting, 1825)
      cat(round(r$AUC[2], 3), "")
    }
    # This is what loading timeROC does.
    registerS3method("print", "ipcwsurvivalROC", function(x, ...) cat("displaced"))
    for (hook in getHook(packageEvent("timeROC", "onLoad"))) hook()
    print(r)
  })
  expect_match(printed[1], "^0.876 0.872 0.868 Time-dependent-Roc curve")
})

test_that("a cut at a grade prints under that grade's name", {
  grades <- ordered(c("low", "high", "low", "high", "low", "low"), c("low", "high"))
  found <- suppressWarnings(SeSpPPVNPV("low", 1:6, rep(1, 6), grades, cause = 1, times = 2))
  expect_equal(found$TP[[2]], 0.5)
  expect_output(print(found), "cutpoint c=low")
})
