# Compares rocrs with pROC on many random calls: Rscript dev/random-calls.R FIRST LAST

library(testthat)
library(rocrs, warn.conflicts = FALSE)
invisible(testthat::source_test_helpers("tests/testthat", environment()))
need("pROC")
ends <- as.integer(commandArgs(trailingOnly = TRUE))
results <- parallel::mclapply(seq(ends[1], ends[2]), check_random_call)

failures <- Filter(function(result) length(result$problem) > 0, results)
for (failure in failures) {
  cat(failure$seed, deparse1(failure$call), "\n  ", toString(utils::head(failure$problem, 2)), "\n")
}
cat(
  length(results), "calls,", length(failures), "differ,",
  sum(vapply(results, `[[`, NA, "reference_failed")), "ran only under rocrs\n"
)
quit(status = as.integer(length(failures) > 0))
