test_that("wrong input to any export gives a result or a classed error", {
  need("ggplot2", "MASS")
  withr::local_pdf(NULL)
  plot(1)
  calls <- sound_calls(every_object())
  exported <- grep("^[a-zA-Z]", getNamespaceExports("rocrs"), value = TRUE)
  expect_in(exported, vapply(calls, `[[`, "", "fun"))
  expect_null(unlist(lapply(1:4500, unclassed_error, calls)))
})

test_that("edited curves are refused, not misread", {
  r <- with(simulate_scores(), quiet_roc(y, x))
  edits <- list(
    list(sensitivities = rev(r$sensitivities)), list(specificities = r$specificities[-1]),
    list(sensitivities = replace(r$sensitivities, 3, NA)), list(cases = r$cases[-1]),
    list(sensitivities = r$sensitivities^2), list(percent = TRUE)
  )
  for (edit in edits) {
    expect_refused(ci.auc(utils::modifyList(r, edit)), "damaged")
  }
})

test_that("sizes past the limits are refused at once", {
  # A sequence like this takes no memory.
  expect_refused(roc(seq_len(3e9), seq_len(3e9)), "size", "2,147,483,647")
  expect_refused(smooth(quiet_roc(outcome ~ s100b, aSAH), n = 1e8), "argument", "`n`")
  outcome <- Surv(1:600, rep(1, 600))
  expect_refused(auc_over_time(outcome, 1:600, times = 1:501), "size", "500 times")
  expect_refused(c_index(outcome, diag(600)[, 1:101], difference = TRUE), "argument", "100 markers")
  expect_refused(calibration_curve(y6, x6 / 10, groups = 1e4), "argument", "`groups`")
  expect_refused(net_benefit(y6, x6 / 10, thresholds = 0:1e4 / 2e4), "size", "`thresholds`")
  expect_refused(cutpoint(quiet_roc(y6, x6), validate = 1e9), "argument", "`validate`")
})

frugal <- c(OPENBLAS_NUM_THREADS = "1", MALLOC_ARENA_MAX = "1")

test_that("a request that does not fit in memory is an error, and R lives on", {
  skip_on_cran()
  skip_on_os(c("windows", "mac", "solaris"))
  printed <- in_new_session(limit = 1500000, env = frugal, {
    options(rocrs.threads = 2)
    attempt <- function(expr) cat(tryCatch(class(expr)[1], error = function(e) class(e)[1]), "\n")
    y <- rep(0:1, 1.5e7)
    x <- stats::runif(3e7)
    attempt(rocrs::roc(y, x, quiet = TRUE))
    attempt(rocrs::auc_table(cbind(x, x), y))
    attempt(rocrs::pr.curve(1:3, 2:4, curve = TRUE, minStepSize = 1e-8))
    attempt(rocrs::roc(y[1:1e6], x[1:1e6], quiet = TRUE))
  })
  expect_equal(trimws(printed), c(rep("rocrs_error_memory", 3), "roc"))
})

test_that("an interrupt ends a long bootstrap, and leaves R usable", {
  skip_on_cran()
  skip_on_os("windows")
  printed <- in_new_session({
    r <- rocrs::roc(rep(0:1, 5e4), stats::runif(1e5), quiet = TRUE)
    system(paste("(sleep 1; kill -INT", Sys.getpid(), ") &"))
    cat(
      tryCatch(
        rocrs::ci.auc(r, method = "bootstrap", boot.n = 1e7), interrupt = function(i) "stopped"
      ),
      "\n"
    )
    cat(length(rocrs::ci.auc(r, method = "bootstrap", boot.n = 10)), "\n")
  })
  expect_equal(trimws(printed), c("stopped", "3"))
})

test_that("a long run shows its progress", {
  clock <- 0
  local_mocked_bindings(seconds = function() clock <<- clock + 1)
  plan <- utils::modifyList(read_plan(3000), list(progress = TRUE))
  r <- read_curve(with(simulate_scores(3000), quiet_roc(y, x)))
  shown <- utils::capture.output(invisible(resample_areas(list(r), TRUE, plan)), type = "message")
  expect_match(shown, "100%", all = FALSE)
})

test_that("near a memory cap, no later step aborts R", {
  skip_on_cran()
  skip_on_os(c("windows", "mac", "solaris"))
  printed <- in_new_session(limit = 1200000, env = frugal, {
    options(rocrs.threads = 1)
    r <- rocrs::roc(rep(0:1, 1e6), seq_len(2e6) / 3e6, quiet = TRUE)
    # As `Surv()` makes it, without the memory that loading survival takes.
    outcome <- structure(cbind(stats::runif(1e6), 0:1), type = "right", class = "Surv")
    x <- stats::runif(1e6)
    calls <- alist(
      calibration_curve(r), net_benefit(r), lift_table(r), ci.auc(outcome, x, times = 0.5),
      c_index(outcome, x, tau = 0.9), auc_table(outcome, x, times = 0.5), smooth(r, "density"),
      coords(r, "local maximas"), roc.test(r, r, "venkatraman", boot.n = 1), cov(r, r),
      ci.se(r, boot.n = 1),
      smooth(r), pr.curve(r, curve = TRUE), cutpoint(r), ci.thresholds(r, boot.n = 1)
    )
    # OpenBLAS ends the process if its first product finds no room for a buffer.
    invisible(crossprod(diag(300)))
    # Fill the memory, then give it back a little at a time.
    ballast <- list()
    try(silent = TRUE, repeat ballast[[length(ballast) + 1]] <- raw(1.2e7))
    for (step in 1:12) {
      ballast[[length(ballast)]] <- NULL
      for (call in calls) try(
        eval(call, list(r = r, outcome = outcome, x = x), asNamespace("rocrs")), silent = TRUE
      )
    }
    cat("alive")
  })
  expect_equal(printed, "alive")
})

test_that("an error that R raises inside the core frees the core's memory", {
  skip_on_cran()
  skip_on_os(c("windows", "mac", "solaris"))
  printed <- in_new_session({
    r <- rocrs::roc(rep(0:1, 1e5), stats::runif(2e5), quiet = TRUE)
    resident <- function(calls) {
      for (i in seq_len(calls)) {
        assign(".Random.seed", c(10407L, 1L), globalenv()) # nolint: object_name_linter.
        error <- tryCatch(rocrs::ci.auc(r, method = "bootstrap"), error = identity)
      }
      gc()
      cat(class(error)[1], "\n")
      scan("/proc/self/statm", quiet = TRUE)[2] * 4096
    }
    cat(abs(resident(10) - resident(40)) < 3e7)
  })
  expect_equal(trimws(printed), c("rocrs_error_seed", "rocrs_error_seed", "TRUE"))
})
