# Timing and data shared by the benchmarks.

Sys.setenv(`_R_S3_METHOD_REGISTRATION_NOTE_OVERWRITES_` = "false")

#' The median seconds that each expression takes, timed in turn so that all meet the same load
#' @param ... (expressions) What to time.
#' @param seconds (`numeric(1)`) About how long to spend on each.
#' @param env (`environment`) Where to evaluate them.
time_each <- function(..., seconds = 0.6, env = parent.frame()) {
  vapply(eval(substitute(alist(...))), time_one, 0, seconds = seconds, env = env)
}

#' The median seconds that an expression takes, garbage collection included
#' @param expr (`call`) What to time.
#' @inheritParams time_each
time_one <- function(expr, seconds = 0.6, env = parent.frame()) {
  run <- function(times) {
    start <- bench::hires_time()
    for (i in seq_len(times)) eval(expr, env)
    as.numeric(bench::hires_time() - start) / times
  }
  gc(full = FALSE)
  first <- run(1)
  if (first > 3 * seconds) {
    return(first)
  }
  # Batches are long enough to hold their share of collections.
  batch <- ceiling(seconds / 5 / run(1))
  stats::median(replicate(if (first > seconds / 2) 3 else 5, run(batch)))
}

#' Integer labels `y` and two correlated scores, `x` and `x2`
#' @param n (`numeric(1)`) Rows.
#' @param shape (`character(1)`) The shape of the scores.
make_scores <- function(n, shape = "continuous") {
  y <- as.integer(stats::runif(n) < if (shape == "rare") 0.001 else 0.4)
  y[1:4] <- 0:1
  x <- stats::rnorm(n) + y
  x2 <- x / 2 + stats::rnorm(n)
  rows <- switch(shape,
    sorted = order(x),
    reversed = order(-x),
    seq_len(n)
  )
  x <- switch(shape,
    tied = round(x, 3),
    zeros = x * (stats::runif(n) < 0.05),
    saturated = stats::plogis(25 * x),
    outlier = replace(x, n %/% 2, 1e300),
    ulps = 1 + round(pmax(x + 6, 0) * n / 12) * .Machine$double.eps,
    x
  )
  list(y = y[rows], x = x[rows], x2 = x2[rows])
}

#' A marker `x`, and the `time` and `status` of an event that a third of the rows are censored for
#' @param n (`numeric(1)`) Rows.
make_cohort <- function(n) {
  x <- stats::rnorm(n)
  event <- stats::rexp(n, 0.5 * exp(x))
  loss <- stats::rexp(n, 0.25)
  data.frame(time = pmin(event, loss), status = as.integer(event <= loss), x)
}

#' One row of a results table
#' @param work,against (`character(1)`) What was timed, and the peer.
#' @param times (`numeric(2)`) Our seconds and the peer's.
ratio_row <- function(work, against, times) {
  ratio <- times[[2]] / times[[1]]
  data.frame(
    Work = work, Against = against, rocrs = show_time(times[[1]]), Peer = show_time(times[[2]]),
    Ratio = if (is.na(ratio)) "" else paste0(signif(ratio, 3), "x")
  )
}

#' The most bytes that an expression adds to the process's resident memory. Linux only.
#' @param expr (expression) What to run.
peak_memory <- function(expr) {
  resident <- function(field) {
    1024 * as.numeric(gsub("\\D", "", grep(field, readLines("/proc/self/status"), value = TRUE)))
  }
  writeLines("5", "/proc/self/clear_refs")
  before <- resident("VmRSS")
  force(expr)
  resident("VmHWM") - before
}

#' Seconds in a readable unit
#' @param seconds (`numeric`) The times.
show_time <- function(seconds) {
  unit <- findInterval(seconds, c(1e-3, 1)) + 1
  ifelse(
    is.na(seconds), "", paste(signif(seconds * c(1e6, 1e3, 1)[unit], 3), c("us", "ms", "s")[unit])
  )
}

#' Print a titled Markdown table
#' @param title (`character(1)`) The title.
#' @param ... (`data.frame`) Its rows.
show_table <- function(title, ...) {
  table <- knitr::kable(rbind(...), format = "pipe", row.names = FALSE)
  writeLines(c("", paste("###", title), "", gsub("-{4,}", "---", gsub(" {2,}", " ", table))))
}

#' The share of some seeded samples in which each trial, or each of its parts, is TRUE
#' @param trials (`list`) Named expressions.
#' @param samples (`numeric(1)`) How many to draw.
rates_of <- function(trials, samples) {
  unlist(parallel::mclapply(trials, function(trial) {
    set.seed(7)
    rowMeans(rbind(replicate(samples, eval(trial, globalenv())), deparse.level = 0), na.rm = TRUE)
  }, mc.preschedule = FALSE))
}

#' Print some rates of coverage as one paragraph, since a table of them would run to pages
#' @param title (`character(1)`) The title.
#' @param coverage (`numeric`) From `rates_of()`.
#' @inheritParams rates_of
show_coverage <- function(title, coverage, samples) {
  is_withheld <- endsWith(names(coverage), "withheld")
  kept <- !is.na(coverage) & (!is_withheld | coverage > 0)
  range <- paste(sprintf("%.1f", 100 * range(coverage[kept & !is_withheld])), collapse = " to ")
  coverage <- coverage[kept]
  names <- sub("(?<=[a-zC0-9])(?<!^ci)[.](?=[a-zA-Z])", ": ", names(coverage), perl = TRUE)
  listed <- paste0(paste(names, sprintf("%.1f", 100 * coverage), collapse = "; "), ".")
  summary <- paste0("From ", range, "% in ", samples, " samples each.")
  writeLines(c("", paste("###", title), "", summary, strwrap(listed, 100)))
}
