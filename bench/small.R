# The usual calls on small samples, where the time goes to R and not to the core.

source("bench/helpers.R")
invisible(loadNamespace("pROC"))

calls <- alist(
  roc(y, x, quiet = TRUE), auc(y, x, quiet = TRUE), roc(y ~ x, d, quiet = TRUE), roc.test(r, r2),
  ci.auc(r), coords(r, "best")
)

ratios <- function(n, labels) {
  set.seed(1)
  d <- as.data.frame(make_scores(n))
  words <- c("no", "yes")[d$y + 1]
  d$y <- switch(labels, integer = d$y, factor = factor(words), text = words)
  homes <- lapply(c("rocrs", "pROC"), function(package) {
    home <- list2env(c(d, list(d = d)), parent = asNamespace(package))
    evalq(r <- roc(y, x, quiet = TRUE), home)
    evalq(r2 <- roc(y, x2, quiet = TRUE), home)
    home
  })
  vapply(calls, function(call) {
    times <- vapply(homes, function(home) time_one(call, env = home), 0)
    sprintf("%.1fx", times[2] / times[1])
  }, "")
}

grid <- expand.grid(
  labels = c("integer", "factor", "text"), n = c(100, 1000), stringsAsFactors = FALSE
)
table <- mapply(ratios, grid$n, grid$labels)
colnames(table) <- paste(grid$n, grid$labels)
names <- paste0("`", sub(", quiet = TRUE", "", vapply(calls, deparse, "")), "`")
show_table(
  "Small samples against pROC, by rows and type of label",
  data.frame(Call = names, table, check.names = FALSE)
)
