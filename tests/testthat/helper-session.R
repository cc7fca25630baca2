# Runs code in a new R session, and returns what it printed. `status` is an attribute if it failed.
# With a time limit, R also gives the child its own interrupts, which a background job ignores.
in_new_session <- function(code, env = character(), limit = NULL, stderr = FALSE) {
  script <- withr::local_tempfile(lines = deparse(substitute(code)), fileext = ".R")
  withr::local_envvar(
    c(env, R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep), R_TESTS = "")
  )
  command <- c(file.path(R.home("bin"), "Rscript"), script)
  if (!is.null(limit)) {
    command <- c("sh", "-c", shQuote(paste("ulimit -v", limit, "&& exec", command[1], script)))
  }
  system2(command[1], command[-1], stdout = TRUE, stderr = stderr, timeout = 120)
}
