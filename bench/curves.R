# Curves, areas, DeLong's method and coordinates.

source("bench/helpers.R")
set.seed(1)

#' Our `auc(y, x)` against the fastest of three peers
#' @param work (`character(1)`) The row's name.
#' @param data (`list`) From `make_scores()`.
#' @param target (`numeric(1)`) The least ratio wanted.
auc_row <- function(work, data, target = NA) {
  times <- time_each(
    rocrs = rocrs::auc(y, x, quiet = TRUE),
    bigstatsr = bigstatsr::AUC(x, y),
    ModelMetrics = ModelMetrics::auc(y, x),
    precrec = precrec::evalmod(scores = x, labels = y, mode = "aucroc"),
    env = list2env(data)
  )
  fastest <- 1 + which.min(times[-1])
  ratio_row(work, names(fastest), times[c(1, fastest)], target)
}

#' Our `roc(y, x)` against pROC's
#' @inheritParams auc_row
roc_row <- function(work, data, target = NA) {
  times <- time_each(
    rocrs::roc(y, x, quiet = TRUE), pROC::roc(y, x, quiet = TRUE), env = list2env(data)
  )
  ratio_row(work, "pROC", times, target)
}

data <- make_scores(1e6)
ours <- lapply(data[c("x", "x2")], rocrs::roc, response = data$y, quiet = TRUE)
theirs <- lapply(data[c("x", "x2")], pROC::roc, response = data$y, quiet = TRUE)
small <- make_scores(100)
loud <- time_each(
  suppressMessages(rocrs::roc(small$y, small$x)), suppressMessages(pROC::roc(small$y, small$x))
)

show_table(
  "Curves and areas, n = 1e6",
  roc_row("`roc(y, x)`", data, 50),
  auc_row("`auc(y, x)`", data, 5),
  auc_row("`auc(y, x)`, 3 decimals", make_scores(1e6, "tied"), 5),
  ratio_row("`ci.auc(r)`", "pROC", time_each(rocrs::ci.auc(ours$x), pROC::ci.auc(theirs$x)), 30),
  ratio_row(
    "paired `roc.test(r1, r2)`", "pROC",
    time_each(rocrs::roc.test(ours$x, ours$x2), pROC::roc.test(theirs$x, theirs$x2)), 8
  ),
  ratio_row(
    "`coords(r, \"best\")`", "pROC",
    time_each(rocrs::coords(ours$x, "best"), pROC::coords(theirs$x, "best")), 10
  ),
  roc_row("`roc(y, x)`, n = 100", small, NA),
  ratio_row("the same, with its two messages", "pROC", loud)
)
rm(ours, theirs)

if (!"--quick" %in% commandArgs()) {
  grid <- expand.grid(shape = c("continuous", "tied", "sorted", "rare"), power = 2:7)
  rows <- Map(function(shape, power) {
    roc_row(paste0("1e", power, ", ", shape), make_scores(10^power, shape))
  }, as.character(grid$shape), grid$power)
  show_table("`roc(y, x)` by size and shape", do.call(rbind, rows)[1:5])
}
