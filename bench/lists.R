# What lists of curves and summaries cost beyond the calls that they are made of.

source("bench/helpers.R")
library(rocrs, warn.conflicts = FALSE)
set.seed(8)

list_rows <- function(n) {
  curves <- replicate(8, with(make_scores(n), roc(y, x, quiet = TRUE)), simplify = FALSE)
  row <- function(name, fun) {
    # The two are so close that a drift in the machine's load would decide between them.
    turn <- function(...) time_each(fun(curves), for (curve in curves) fun(curve), seconds = 0.2)
    times <- apply(vapply(1:7, turn, numeric(2)), 1, stats::median)
    ratio_row(paste0("`", name, "(curves)`, n = ", format(n)), "8 single calls", times)
  }
  funs <- list(auc = auc, ci.auc = ci.auc, cutpoint = cutpoint, summary = summary)
  do.call(rbind, Map(row, names(funs), funs))
}

data <- make_scores(1e6)
r <- roc(data$y, data$x, quiet = TRUE)
times <- time_each(summary(r), roc(data$y, data$x, quiet = TRUE))
show_table(
  "Lists of 8 curves, and summaries", list_rows(1e3), list_rows(1e6),
  ratio_row("`summary(r)`, n = 1e+06", "our `roc(y, x)`", times)
)
