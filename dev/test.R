# Runs a folder of tests against the installed package.

if (!requireNamespace("testthat", quietly = TRUE)) {
  stop("Install micromamba, or the R packages under Suggests in DESCRIPTION.", call. = FALSE)
}
Sys.setenv(NOT_CRAN = "true")
results <- as.data.frame(testthat::test_dir(
  commandArgs(trailingOnly = TRUE)[1],
  package = "rocrs", load_package = "installed", reporter = "check", stop_on_failure = FALSE
))
failed <- sum(results$failed) + sum(results$error) + sum(results$warning)
cat(sum(results$passed), "passed,", failed, "failed,", sum(results$skipped), "skipped\n")
quit(status = as.integer(failed > 0))
