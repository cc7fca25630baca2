# How the sweep's time and memory depend on the shape and the number of the scores.

source("bench/helpers.R")
set.seed(6)

#' The seconds that `roc()` takes
#' @param n (`numeric(1)`) Rows.
#' @param shape (`character(1)`) See `make_scores()`.
sweep_time <- function(n, shape = "continuous") {
  data <- list2env(make_scores(n, shape)[c("y", "x")])
  call <- quote(rocrs::roc(y, x, quiet = TRUE))
  # R's heap, and a virtual machine's memory, take a few calls to grow to this size.
  for (i in 1:3) eval(call, data)
  time_one(call, 2, data)
}

if (file.exists("/proc/self/clear_refs")) {
  data <- make_scores(1e7)
  invisible(c(rocrs::auc(0:1, 0:1, quiet = TRUE), gc()))
  added <- peak_memory(r <- rocrs::roc(data$y, data$x, quiet = TRUE)) / 8e7
  show_table(
    "Peak memory of `roc(y, x)`, n = 1e7",
    data.frame(`Times the scores` = round(added, 2), check.names = FALSE)
  )
  rm(data, r)
}

shapes <- c(
  "continuous", "sorted", "reversed", "tied", "rare", "zeros", "saturated", "outlier", "ulps"
)
times <- vapply(shapes, sweep_time, 0, n = 1e6)
show_table(
  "`roc(y, x)` by the scores' shape, n = 1e6", as.data.frame(t(setNames(show_time(times), shapes)))
)

times <- vapply(c(2e4, 2e5), function(n) {
  r <- with(make_scores(n), rocrs::roc(y, x, quiet = TRUE))
  time_one(quote(rocrs::ci.thresholds(r)))
}, 0)
show_table(
  "Default `ci.thresholds(r)` by size",
  as.data.frame(t(setNames(show_time(times), c("2e4", "2e5"))))
)

sizes <- 10^(2:8)
times <- vapply(sizes, sweep_time, 0)
show_table("`roc(y, x)` by size", as.data.frame(t(setNames(show_time(times), format(sizes)))))
