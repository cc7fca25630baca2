# The bootstrap and permutation tests, with 2000 replicates.

source("bench/helpers.R")
set.seed(3)

work <- alist(
  `ci.auc` = ci.auc(r, method = "bootstrap", boot.n = replicates),
  `ci.se` = ci.se(r, boot.n = replicates), `ci.sp` = ci.sp(r, boot.n = replicates),
  `ci.thresholds` = ci.thresholds(r, thresholds = thresholds, boot.n = replicates),
  `ci.coords` = ci.coords(r, "best", best.policy = "random", boot.n = replicates),
  `bootstrap roc.test` = roc.test(r, r2, method = "bootstrap", boot.n = replicates),
  `Venkatraman` = roc.test(r, r2, method = "venkatraman", boot.n = replicates),
  `binormal ci.auc` = ci.auc(smoothed, boot.n = replicates)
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

show_ratio <- function(ours, theirs) {
  paste0(show_time(ours), ifelse(is.na(theirs), "", paste0(", ", signif(theirs / ours, 3), "x")))
}

table <- data.frame(Work = c(names(work), "ci.auc, against bigstatsr::AUCBoot"))
for (n in c(100, 1000, 1e5)) {
  data <- make_scores(n)
  # At 1e5 rows pROC would take hours, so it runs fewer replicates and is scaled up.
  share <- if (n > 1000) 0.005 else 0.25
  ours <- vapply(work, time_one, 0, env = curves_of("rocrs", data, 2000))
  feasible <- names(work) != "Venkatraman" | n <= 1000
  theirs <- rep(NA, length(work))
  theirs[feasible] <- vapply(
    work[feasible], time_one, 0, 0.2, curves_of("pROC", data, 2000 * share)
  )
  boot <- time_each(bigstatsr::AUCBoot(data$x, data$y, nboot = 2000))
  table[[paste("n =", n)]] <- show_ratio(c(ours, ours[1]), c(theirs / share, boot))
}
show_table("Resampling with 2000 replicates: our time, and the ratio to pROC's", table)
