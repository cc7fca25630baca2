# The bootstrap and permutation tests, with 2000 replicates.

source("bench/helpers.R")
set.seed(3)

work <- list(
  list("ci.auc", quote(ci.auc(r, method = "bootstrap", boot.n = replicates)), 200),
  list("ci.se", quote(ci.se(r, boot.n = replicates)), 150),
  list("ci.sp", quote(ci.sp(r, boot.n = replicates)), 150),
  list("ci.thresholds", quote(ci.thresholds(r, thresholds = thresholds, boot.n = replicates)), 150),
  list("ci.coords", quote(ci.coords(r, "best", best.policy = "random", boot.n = replicates)), 150),
  list(
    "bootstrap roc.test", quote(roc.test(r, r2, method = "bootstrap", boot.n = replicates)), 150
  ),
  list("Venkatraman", quote(roc.test(r, r2, method = "venkatraman", boot.n = replicates)), 200),
  list("binormal ci.auc", quote(ci.auc(smoothed, boot.n = replicates)), 100)
)

#' Where an expression meets one package's functions and curves
#' @param package (`character(1)`) The package.
#' @param data (`list`) From `make_scores()`.
#' @param replicates (`numeric(1)`) How many to run.
curves_of <- function(package, data, replicates) {
  env <- list2env(c(data, replicates = replicates), parent = asNamespace(package))
  evalq(envir = env, {
    r <- roc(y, x, quiet = TRUE)
    r2 <- roc(y, x2, quiet = TRUE)
    smoothed <- smooth(r)
    thresholds <- if (length(y) > 1000) seq(-1, 2, 0.1) else "local maximas"
  })
  env
}

for (n in if ("--quick" %in% commandArgs()) 1000 else c(1000, 100, 1e5)) {
  data <- make_scores(n)
  # At 1e5 rows the peers would take hours, so they run fewer replicates and are scaled up.
  share <- if (n > 1000) 0.005 else 1
  ours <- curves_of("rocrs", data, 2000)
  theirs <- curves_of("pROC", data, 2000 * share)
  rows <- lapply(work, function(item) {
    if (n > 1000 && item[[1]] == "Venkatraman") {
      return(ratio_row(item[[1]], "too slow", c(time_one(item[[2]], env = ours), NA)))
    }
    times <- c(time_one(item[[2]], env = ours), time_one(item[[2]], env = theirs) / share)
    ratio_row(item[[1]], "pROC", times, if (n == 1000) item[[3]] else NA)
  })
  boot <- c(
    time_one(work[[1]][[2]], env = ours),
    time_each(bigstatsr::AUCBoot(data$x, data$y, nboot = 2000))
  )
  show_table(
    paste("Resampling, n =", format(n, scientific = FALSE)),
    do.call(rbind, rows), ratio_row("ci.auc", "bigstatsr::AUCBoot", boot, if (n == 1000) 5 else NA)
  )
}
