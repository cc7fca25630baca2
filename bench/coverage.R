# How often each interval that pROC lacks covers the truth, with 100 patients a class.

source("bench/helpers.R")
library(rocrs, warn.conflicts = FALSE)

n <- 100
y <- rep(0:1, each = n)
# The scores are normal with unit variance, and the cases' are higher by `shift`.
true_auc <- function(shift) pnorm(shift / sqrt(2))
true_ap <- function(shift) {
  precision <- function(t) plogis(pnorm(shift - t, log.p = TRUE) - pnorm(-t, log.p = TRUE))
  integrate(function(t) precision(t) * dnorm(t - shift), -10, 10)$value
}
curve <- function(x, labels = y, ...) roc(labels, x, direction = "<", quiet = TRUE, ...)
pair <- function() {
  shared <- rnorm(2 * n)
  lapply(c(1, 0.7), function(shift) curve((shared + rnorm(2 * n)) / sqrt(2) + shift * y))
}
covers <- function(bounds, truth) bounds[[1]] <= truth && truth <= bounds[[length(bounds)]]
difference <- true_auc(1) - true_auc(0.7)

# High scores are sampled up to three times as often, and weighted down to match.
weighted_curve <- function() {
  chance <- function(x) 1 / 3 + 2 / 3 * pnorm(x)
  draw <- function(shift) {
    x <- rnorm(10 * n, shift)
    head(x[runif(10 * n) < chance(x)], n)
  }
  x <- c(draw(0), draw(1))
  curve(x, weights = 1 / chance(x))
}

# A yes-or-no test that is right 70% of the time, as a table of four counts.
counted_curve <- function() {
  right <- rbinom(2, n, 0.7)
  curve(c(0, 1, 1, 0), c(0, 1, 0, 1), counts = c(right, n - right))
}

# Four rows a patient, correlated 0.7. With `mixed`, each patient has rows of both classes.
clustered_curve <- function(shift = 1, mixed = FALSE, effects = rnorm(2 * n), classes = y) {
  id <- rep(seq_len(2 * n), each = 4)
  labels <- if (mixed) rep(0:1, 4 * n) else classes[id]
  curve(sqrt(0.7) * effects[id] + sqrt(0.3) * rnorm(8 * n) + shift * labels, labels, cluster = id)
}

# In a cohort the number of cases is left to chance, as the sample's own PPV and F1 assume.
cohort <- function() rbinom(2 * n, 1, 0.5)

cut_covers <- function(r, prevalence = NULL) {
  se <- pnorm(0.5)
  p <- if (is.null(prevalence)) 0.5 else prevalence
  ppv <- p * se / (p * se + (1 - p) * (1 - se))
  truth <- c(
    sensitivity = se, ppv = ppv, accuracy = se, f1 = 2 * ppv * se / (ppv + se), j = 2 * se - 1,
    lr_pos = se / (1 - se)
  )
  metrics <- cutpoint(r, threshold = 0.5, prevalence = prevalence)$metrics
  rows <- match(names(truth), metrics$metric)
  metrics$conf.low[rows] <= truth & truth <= metrics$conf.high[rows]
}

multiclass_covers <- function() {
  class <- factor(rep(1:3, each = n))
  scores <- matrix(rnorm(9 * n), ncol = 3, dimnames = list(NULL, 1:3)) + outer(class, 1:3, "==")
  averages <- setNames(nm = c("hand.till", "macro", "micro"))
  vapply(averages, function(average) {
    covers(ci(multiclass.roc(class, scores, average = average), boot.n = 1000), true_auc(1))
  }, NA)
}

trials <- alist(
  "logit" = covers(ci.auc(curve(rnorm(2 * n) + y), transform = "logit"), true_auc(1)),
  "logit, AUC 0.95" = covers(
    ci.auc(curve(rnorm(2 * n) + 2.326 * y), transform = "logit"), true_auc(2.326)
  ),
  "one-sided" = covers(ci.auc(curve(rnorm(2 * n) + y), alternative = "greater"), true_auc(1)),
  "counts, bootstrap" = covers(ci.auc(counted_curve(), method = "bootstrap"), 0.7),
  "weights, DeLong" = covers(ci.auc(weighted_curve()), true_auc(1)),
  "weights, bootstrap" = covers(ci.auc(weighted_curve(), method = "bootstrap"), true_auc(1)),
  "clusters, Obuchowski" = covers(ci.auc(clustered_curve()), true_auc(1)),
  "clusters of both classes" = covers(ci.auc(clustered_curve(mixed = TRUE)), true_auc(1)),
  "clusters, bootstrap" = covers(ci.auc(clustered_curve(), method = "bootstrap"), true_auc(1)),
  "clusters, paired difference" = local({
    effects <- rnorm(2 * n)
    covers(
      roc.test(
        clustered_curve(1, effects = effects), clustered_curve(0.7, effects = effects)
      )$conf.int,
      difference
    )
  }),
  "unpaired difference" = covers(
    roc.test(curve(rnorm(2 * n) + y), curve(rev(rnorm(2 * n) + 0.7 * y), rev(y)))$conf.int,
    difference
  ),
  "bootstrap difference" = covers(
    do.call(roc.test, c(pair(), method = "bootstrap"))$conf.int, difference
  ),
  "average precision" = covers(ci(curve(rnorm(2 * n) + y), "ap"), true_ap(1)),
  "PR integral" = covers(ci(curve(rnorm(2 * n) + y), "pr"), true_ap(1)),
  "difference in average precision" = covers(
    do.call(roc.test, c(pair(), of = "ap"))$conf.int, true_ap(1) - true_ap(0.7)
  ),
  "auc_table" = covers(
    auc_table(cbind(rnorm(2 * n) + y), y)[c("conf.low", "conf.high")], true_auc(1)
  ),
  "validated threshold" = covers(
    cutpoint(curve(rnorm(2 * n) + y), validate = 1000)$validation$threshold, 0.5
  ),
  "multiclass" = multiclass_covers(),
  "cutpoint" = local({
    labels <- cohort()
    cut_covers(curve(rnorm(2 * n) + labels, labels))
  }),
  "cutpoint at 10% prevalence" = cut_covers(curve(rnorm(2 * n) + y), 0.1)[2:4],
  "cutpoint with weights" = cut_covers(weighted_curve(), 0.5)[c(1, 5, 6)],
  "cutpoint with clusters" = cut_covers(clustered_curve(classes = cohort()))[c(1, 2, 5)]
)

samples <- 2000
coverage <- unlist(parallel::mclapply(trials, function(trial) {
  set.seed(7)
  rowMeans(rbind(replicate(samples, eval(trial, globalenv())), deparse.level = 0))
}, mc.preschedule = FALSE))
show_table(paste("Coverage of 95% intervals in", samples, "samples (93 to 97%)"), data.frame(
  Interval = sub("(?<=[a-z])[.]", ": ", names(coverage), perl = TRUE),
  Coverage = paste0(
    sprintf("%.1f%%", 100 * coverage), ifelse(abs(coverage - 0.95) > 0.02, ", **missed**", "")
  )
))
