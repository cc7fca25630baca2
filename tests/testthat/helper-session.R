# Runs code in a new R session, and returns what it printed. `status` is an attribute if it failed.
in_new_session <- function(code, env = character(), limit = NULL) {
  script <- withr::local_tempfile(lines = deparse(substitute(code)), fileext = ".R")
  withr::local_envvar(
    c(env, R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep), R_TESTS = "")
  )
  rscript <- file.path(R.home("bin"), "Rscript")
  if (is.null(limit)) {
    return(system2(rscript, script, stdout = TRUE, stderr = FALSE))
  }
  system2(
    "sh", c("-c", shQuote(paste("ulimit -v", limit, "&& exec", rscript, script))), stdout = TRUE,
    stderr = FALSE
  )
}
