# Every export that has a reference, through each calling form, at three sizes.

source("bench/helpers.R")
set.seed(5)
grDevices::pdf(NULL)

# Calls that pass over the data.
passes <- list(
  pROC = alist(
    roc(y, x, quiet = TRUE), roc(yes, x, quiet = TRUE), roc(level, x, quiet = TRUE),
    roc(word, x, quiet = TRUE), roc(y, gaps, quiet = TRUE), roc(y, named, quiet = TRUE),
    roc(y, grade, quiet = TRUE), roc(y, -x, quiet = TRUE), roc(level ~ x, d, quiet = TRUE),
    roc(word ~ x + x2, d, quiet = TRUE), roc(d, yes, x, quiet = TRUE),
    roc_(d, "word", "x", quiet = TRUE), roc(controls = controls, cases = cases, quiet = TRUE),
    auc(level, x, quiet = TRUE), auc(y ~ x, d, quiet = TRUE), auc(r), auc(r, c(1, 0.8)),
    ci(word, x, quiet = TRUE), ci.auc(r), ci.auc(yes ~ x, d, quiet = TRUE), var(r), cov(r, r2),
    roc.test(r, r2), roc.test(r, apart), roc.test(y, x, x2, quiet = TRUE),
    roc.test(level ~ x + x2, d, quiet = TRUE), power.roc.test(r, r2), coords(r, "best"),
    coords(r, "local maximas"), coords(r, c(0, 1)), coords(r, 0.9, "specificity"),
    coords(r, ret = "all"), smooth(r), smooth(r, "density"), smooth(r, "fitdistr"),
    ci.auc(r, method = "bootstrap", boot.n = 20), ci.se(r, boot.n = 20), ci.sp(r, boot.n = 20),
    ci.thresholds(r, thresholds = 0.5, boot.n = 20), ci.coords(r, 0.5, boot.n = 20),
    multiclass.roc(three, x, quiet = TRUE), plot(r), lines(r), print(ggroc(r)),
    geom_polygon_auc(r$auc)
  ),
  PRROC = alist(
    pr.curve(cases, controls), pr.curve(x, weights.class0 = y),
    roc.curve(cases, controls, curve = TRUE),
    pr.curve(x, x, soft, 1 - soft), plot(pr), print(ggprroc(pr))
  ),
  caret = alist(confusionMatrix(guess, level), confusionMatrix(three, rev(three)))
)

# Calls that do not.
others <- list(
  pROC = alist(are.paired(r, r2), has.partial.auc(r), coords(r), power.roc.test(r)),
  caret = alist(confusionMatrix(counts))
)

#' The variables of the calls above, where one package's functions are found
#' @param package (`character(1)`) The package.
#' @param data (`list`) From `make_scores()`.
variables <- function(package, data) {
  env <- list2env(data, parent = asNamespace(package))
  evalq(envir = env, {
    yes <- y == 1
    level <- factor(y)
    word <- c("no", "yes")[y + 1]
    d <- data.frame(y, yes, level, word, x, x2)
    gaps <- replace(x, seq(10, length(x), 50), NA)
    named <- stats::setNames(x, seq_along(x))
    grade <- ordered(round(x))
    cases <- x[yes]
    controls <- x[!yes]
    soft <- stats::plogis(x2)
    three <- cut(x2, c(-Inf, 0, 1, Inf))
    guess <- factor(as.numeric(x > 0.5))
    counts <- table(guess, level)
  })
  if (package %in% c("rocrs", "pROC")) {
    evalq(envir = env, {
      r <- roc(y, x, quiet = TRUE)
      r2 <- roc(y, x2, quiet = TRUE, direction = r$direction)
      apart <- roc(y[-1], x2[-1], quiet = TRUE, direction = r$direction)
    })
  }
  if (package %in% c("rocrs", "PRROC")) {
    evalq(pr <- pr.curve(cases, controls, curve = TRUE), env)
  }
  env
}

#' Time a call, or give up after 10 seconds, which understates its ratio
#' @param ... (any) For `time_one()`.
time_capped <- function(...) {
  setTimeLimit(elapsed = 10)
  on.exit(setTimeLimit())
  tryCatch(time_one(...), error = function(error) {
    if (grepl("time limit", conditionMessage(error))) 10 else stop(error)
  })
}

#' The ratio of each call at one size
#' @param n (`numeric(1)`) Rows.
ratios_at <- function(n) {
  data <- make_scores(n)
  ours <- variables("rocrs", data)
  ratio <- function(package, calls) {
    theirs <- variables(package, data)
    seconds <- if (n < 1e6) 0.05 else 0.15
    vapply(
      calls, function(call) time_capped(call, seconds, theirs) / time_one(call, seconds, ours), 0
    )
  }
  plot(ours$r)
  unlist(Map(ratio, names(c(passes, others)), c(passes, others)))
}

calls <- vapply(unlist(c(passes, others)), deparse1, "")
table <- data.frame(Call = paste0("`", sub(", quiet = TRUE", "", calls), "`"))
for (n in c(100, 1e4, if (!"--quick" %in% commandArgs()) 1e6)) {
  ratios <- suppressWarnings(ratios_at(n))
  table[[paste("n =", n)]] <- paste0(signif(ratios, 2), "x")
}
show_table("Every export against its reference", table)
