# Curves, areas, DeLong's method and coordinates.

source("bench/helpers.R")
set.seed(1)

# Our `auc(y, x)` against the fastest of three peers.
auc_row <- function(work, data) {
  times <- time_each(
    rocrs = rocrs::auc(y, x, quiet = TRUE),
    bigstatsr = bigstatsr::AUC(x, y),
    ModelMetrics = ModelMetrics::auc(y, x),
    precrec = precrec::evalmod(scores = x, labels = y, mode = "aucroc"),
    env = list2env(data)
  )
  fastest <- 1 + which.min(times[-1])
  ratio_row(work, names(fastest), times[c(1, fastest)])
}

data <- make_scores(1e6)
curves <- lapply(c(rocrs = "rocrs", pROC = "pROC"), function(package) {
  env <- list2env(data, parent = asNamespace(package))
  evalq(envir = env, {
    r1 <- roc(y, x, quiet = TRUE)
    r2 <- roc(y, x2, quiet = TRUE)
  })
  env
})
curve_row <- function(call) {
  times <- vapply(curves, function(env) time_one(call, env = env), 0)
  ratio_row(paste0("`", deparse1(call), "`"), "pROC", times)
}
calls <- alist(ci.auc(r1), roc.test(r1, r2), cov(r1, r2), coords(r1, "best"), smooth(r1, "density"))
on_curves <- do.call(rbind, lapply(calls, curve_row))
rm(curves)

interval <- function(...) rocrs::ci.auc(rocrs::roc(data$y, data$x, quiet = TRUE, ...))
weights <- runif(1e6)
clusters <- sample(rep(1:250000, 4))
designs <- time_each(interval(weights = weights), interval(cluster = clusters), interval())

show_table(
  "Curves and areas, n = 1e6", auc_row("`auc(y, x)`", data),
  auc_row("`auc(y, x)`, 3 decimals", make_scores(1e6, "tied")), on_curves,
  ratio_row("`ci.auc(roc(weights =))`", "our plain call", designs[c(1, 3)]),
  ratio_row("`ci.auc(roc(cluster =))`, 250,000 clusters", "our plain call", designs[2:3])
)
