# Small samples, and answers by brute force.

y6 <- c(0, 0, 0, 1, 1, 1)
x6 <- c(1, 2, 4, 3, 5, 6)

quiet_roc <- function(...) roc(..., quiet = TRUE)

area <- function(x) if (inherits(x, "auc")) x[[1]] else x$auc[[1]]

# Labels `y` with two scores `x` and `z`, rounded to `digits`.
simulate_scores <- function(n = 40, digits = 8, seed = 1) {
  withr::local_seed(seed)
  y <- sample(c(0, 0, 0, 1, 1, 1, stats::rbinom(n - 6, 1, 0.4)))
  x <- stats::rnorm(n) + y
  list(y = y, x = round(x, digits), z = round(x / 2 + stats::rnorm(n), digits))
}

# Cases in rows and controls in columns: 1 where the case wins, and a half for a tie.
pair_wins <- function(y, x) {
  outer(x[y == 1], x[y == 0], function(case, control) (case > control) + (case == control) / 2)
}

brute_auc <- function(y, x, w = rep(1, length(y))) {
  pairs <- outer(w[y == 1], w[y == 0])
  sum(pair_wins(y, x) * pairs) / sum(pairs)
}

brute_cov <- function(y, x, z = x) {
  a <- pair_wins(y, x)
  b <- pair_wins(y, z)
  stats::cov(rowMeans(a), rowMeans(b)) / nrow(a) + stats::cov(colMeans(a), colMeans(b)) / ncol(a)
}

brute_table <- function(y, x, threshold) {
  positive <- x >= threshold
  c(
    tp = sum(positive & y == 1), fp = sum(positive & y == 0), tn = sum(!positive & y == 0),
    fn = sum(!positive & y == 1)
  )
}

brute_ap <- function(y, x, w = rep(1, length(y))) {
  precision <- vapply(x[y == 1], function(cut) sum((w * y)[x >= cut]) / sum(w[x >= cut]), 0)
  stats::weighted.mean(precision, w[y == 1])
}

expect_refused <- function(expr, kind, regexp = NULL) {
  expect_error({{ expr }}, regexp, class = paste0("rocrs_error_", kind))
}
