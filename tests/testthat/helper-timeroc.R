# Comparing with timeROC, whose outputs `dev/timeroc-fixtures.R` records.

timeroc_record <- function() {
  readRDS(test_path("fixtures", "timeROC-0.4.1.rds"))
}

# Higher `x` and `z` bring the event sooner. `step` ties the times, and `digits` the scores.
timed_cohort <- function(n, causes = 1, step = 0, digits = 8) {
  x <- rnorm(n)
  event <- rexp(n, exp(0.8 * x) / 5)
  lost <- rexp(n, exp(0.2 * x) / 9)
  time <- pmin(event, lost)
  data.frame(
    time = if (step > 0) ceiling(time / step) * step else time,
    status = (event <= lost) * sample(causes, n, TRUE), x = round(x, digits),
    z = round(x + rnorm(n), digits)
  )
}

# A result without its timings, and with only the numbers of its censoring model.
timeless <- function(x) {
  if (!startsWith(class(x)[1], "ipcw")) {
    return(x)
  }
  x$computation_time[] <- 0
  if (is.list(x$inference) && !is.null(x$inference$vect_iid_comp_time)) {
    x$inference$vect_iid_comp_time <- x$inference$vect_iid_comp_time * 0
  }
  x$weights[c("fit", "call")] <- list(NULL)
  x$weights[1:3] <- lapply(x$weights[1:3], as.vector)
  x
}

# The value of an expression, its printed text, and the random number that follows it.
timed_outcome <- function(expr, env) {
  withr::local_seed(1)
  value <- timeless(eval(expr, env))
  list(value = value, text = printed(value, env), next_draw = runif(1))
}

# The windows, titles and lines of a plot, and the random number that follows it.
timed_picture <- function(expr, env) {
  withr::local_seed(1)
  calls <- drawn(expr, env)
  of <- function(name) unname(calls[names(calls) == name])
  lines <- Filter(function(call) length(call[[1]]$x) > 1, of("C_plotXY"))
  list(
    windows = lapply(of("C_plot_window"), `[`, 1:2), titles = lapply(of("C_title"), `[`, 1:4),
    rules = of("C_abline"), styles = lapply(lines, function(call) unname(call[c(2, 4, 5, 8)])),
    points = lapply(lines, function(call) cbind(call[[1]]$x, call[[1]]$y)), next_draw = runif(1)
  )
}

# A cohort under a package, with its markers' curves `a` and `b`, and `single` at one time.
timed_session <- function(package, cohort) {
  env <- under(package, cohort)
  delayedAssign("a", timeROC(time, status, x, cause = 1, times = c(2, 3, 5), iid = TRUE), env, env)
  delayedAssign("b", timeROC(time, status, z, cause = 1, times = c(2, 3, 5), iid = TRUE), env, env)
  delayedAssign("single", timeROC(time, status, x, cause = 1, times = 3, iid = TRUE), env, env)
  if (package == "timeROC") {
    env$roc.test <- get("compare", env)
  }
  env
}
