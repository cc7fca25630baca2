# Records what timeROC 0.4.1 gives, for tests that run without it. It is a black box: this calls
# its exports, and keeps only numbers and printed text. Run it with timeROC and rocrs installed,
# and again after changing one of timeROC's entries in `vignettes/differences.dcf`.

library(testthat)
library(survival) # timeROC finds `Surv()` only if it is attached.
stopifnot(packageVersion("timeROC") == "0.4.1")
invisible(source_test_helpers("tests/testthat", environment()))

set.seed(16)
cohorts <- list(
  plain = timed_cohort(60), competing = timed_cohort(70, causes = 3),
  tied_scores = timed_cohort(60, causes = 2, digits = 0),
  missing = within(timed_cohort(50), {
    time[1] <- NA
    status[2] <- NA
    x[3] <- z[3] <- NA
  }),
  uncensored = within(timed_cohort(40), status <- 1),
  tied_times = timed_cohort(80, causes = 2, step = 0.7, digits = 1),
  starts_at_zero = within(timed_cohort(50), time[1:4] <- 0),
  pbc = with(pbc[1:312, ], data.frame(
    time = time / 365.2425, status = as.numeric(status == 2), x = bili, z = -albumin
  ))
)

estimates <- expression(
  timeROC(time, status, x, cause = 1, times = c(5, 1, 3)),
  timeROC(time, status, x, cause = 1, times = 2L, ROC = FALSE),
  timeROC(time, status, x, cause = max(status, na.rm = TRUE), times = c(a = 2, b = 2, c = 4)),
  timeROC(time, status, x, cbind(z), cause = 1, weighting = "aalen", times = 2:3, ROC = FALSE),
  SeSpPPVNPV(1, time, status, x, cause = 1, times = c(2, 4)),
  SeSpPPVNPV(100, time, status, x, cause = 1, times = 3)
)
by_cox <- expression(
  timeROC(time, status, x, cause = 1, weighting = "cox", times = 3),
  timeROC(time, status, x, cbind(z, z^2), cause = 1, weighting = "cox", times = 2:3, ROC = FALSE),
  SeSpPPVNPV(1, time, status, x, cbind(z), cause = 1, weighting = "cox", times = c(2, 4))
)
with_errors <- expression(
  a, timeROC(time, status, z, cause = 1, times = 3, iid = TRUE),
  SeSpPPVNPV(0, time, status, x, cause = 1, times = c(2, 4), iid = TRUE),
  SeSpPPVNPV(0.5, time, status, x, cause = 1, times = 3, iid = TRUE)
)
readings <- expression(
  confint(a), confint(b, level = 0.9, n.sim = 50), confint(single), roc.test(a, b)
)
texts <- lapply(c(1:8, 11, 14), function(lines) {
  bquote({
    many <- timeROC(time, status, x, cause = 1, times = 1:14 / 3)
    many$computation_time[] <- 0
    utils::capture.output(print(many, No.lines = .(lines), digits = .(lines %% 5)))
  })
})
plots <- expression(
  plot(a, time = 3), plot(a, time = 2, title = "", col = "blue", lwd = 3, lty = 2),
  {
    plot(a, time = 5, title = FALSE)
    plot(b, FP = 1, time = 5, add = TRUE, col = 3)
  },
  plotAUCcurve(timeROC(time, status, x, cause = 1, times = 0:4)),
  {
    plotAUCcurve(a, FP = 1, conf.int = TRUE, col = "red")
    plotAUCcurve(b, add = TRUE, conf.int = TRUE, conf.band = TRUE)
  },
  plotAUCcurveDiff(a, b, conf.int = TRUE, conf.band = TRUE),
  {
    plotAUCcurveDiff(a, b, FP = 1, ylim = c(-1, 1))
    plotAUCcurveDiff(b, a, add = TRUE, conf.int = TRUE, col = "blue")
  }
)

# nolint start: object_usage_linter. The linter cannot see the tests' helpers.
record <- function(names, exprs, observer = timed_outcome) {
  unlist(recursive = FALSE, lapply(names, function(name) {
    env <- timed_session("timeROC", cohorts[[name]])
    lapply(exprs, function(expr) {
      list(cohort = name, expr = expr, seen = suppressWarnings(observer(expr, env)))
    })
  }))
}

# Where times are tied, timeROC's standard errors are no reference.
untied <- c("plain", "competing", "tied_scores", "missing", "uncensored")

made_by <- function(package) {
  lapply(cohorts[untied], function(cohort) {
    lapply(mget(c("a", "b", "single"), timed_session(package, cohort)), timeless)
  })
}
# nolint end

saved <- made_by("timeROC")

# What timeROC's `compare()` makes of our objects, and of its own.
comparisons <- lapply(list(rocrs = made_by("rocrs"), timeROC = saved), lapply, function(made) {
  withr::with_seed(1, timeROC::compare(made$a, made$b, adjusted = TRUE))
})

codes <- read.dcf("vignettes/differences.dcf")[, "Code"]
codes <- codes[vapply(codes, reference_of, "") == "timeROC"]
functions <- c(
  setdiff(getNamespaceExports("timeROC"), "compare"), getNamespaceInfo("timeROC", "S3methods")[, 3]
)

saveRDS(
  list(
    cohorts = cohorts,
    outcomes = c(record(names(cohorts), estimates), record("competing", texts)),
    # For the other two cohorts, the list of differences says how timeROC's Cox weights fail.
    by_cox = record(setdiff(names(cohorts), c("uncensored", "starts_at_zero")), by_cox),
    with_errors = record(untied, with_errors), readings = record(untied, readings),
    pictures = record(c("plain", "competing"), plots, timed_picture),
    comparisons = comparisons, saved = saved,
    arguments = sapply(functions, function(name) {
      as.list(formals(args(get(name, asNamespace("timeROC")))))
    }),
    differences = vapply(codes, outcome_under, "", package = "timeROC")
  ),
  "tests/testthat/fixtures/timeROC-0.4.1.rds", compress = "xz", version = 2
)
