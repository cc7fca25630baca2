# The worked example, for a fresh installation. It needs nothing but rocrs.

library(rocrs, warn.conflicts = FALSE)
pdf(NULL)
y <- as.numeric(alzheimer$disease == "Yes")
s <- alzheimer$age

r <- roc(y, s, levels = c(0, 1), direction = "<")
plot(r, col = "#2563EB")
p <- pr.curve(scores.class0 = s[y == 1], scores.class1 = s[y == 0], curve = TRUE)
plot(p)
set.seed(1)
stopifnot(
  all.equal(auc(r) + 0, 22 / 28), round(ci.auc(r)[1], 7) == 0.4971022,
  coords(r, "best", best.method = "youden")$threshold == 63, round(p$auc.integral, 7) == 0.6714489,
  round(roc.test(r, roc(y, s %/% 10, quiet = TRUE))$conf.int[2], 7) == 0.0947787,
  confusionMatrix(as.numeric(s >= 63), y, positive = "1")$table == c(4, 3, 0, 4),
  cutpoint(r, validate = 100)$threshold == 63, auc_table(alzheimer, "disease")$n.cases == 4
)

# Only Debian has logcondens, so this smoothing is tested here.
if ("logcondens" %in% commandArgs()) {
  cases <- aSAH$ndka[aSAH$outcome == "Poor"]
  controls <- aSAH$ndka[aSAH$outcome == "Good"]
  for (method in c("logcondens", "logcondens.smooth")) {
    smoothed <- lapply(c(1, -1), function(sign) {
      smooth(
        roc(controls = sign * log(controls), cases = sign * log(cases), quiet = TRUE), method,
        n = 64
      )
    })
    theirs <- evalq(
      smooth(roc(controls = log(controls), cases = log(cases), quiet = TRUE), method, n = 64),
      list2env(mget(c("controls", "cases", "method")), parent = asNamespace("pROC"))
    )
    stopifnot(
      all.equal(smoothed[[1]][1:2], theirs[1:2]), all.equal(smoothed[[2]][1:2], theirs[1:2]),
      length(ci.auc(smoothed[[2]], boot.n = 2)) == 3
    )
  }
}
cat("The worked example runs on", R.version.string, "\n")
