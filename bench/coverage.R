# How often each interval that pROC lacks covers the truth, with 100 patients a class unless its
# name says otherwise, and how often tests reject.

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
pair <- function(labels = y) {
  shared <- rnorm(2 * n)
  lapply(c(1, 0.7), function(shift) {
    curve((shared + rnorm(2 * n)) / sqrt(2) + shift * labels, labels)
  })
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

cohort_curve <- function(labels = cohort()) curve(rnorm(2 * n) + labels, labels)

# Centres of 20 patients, each with its own gap between the classes, or with one class each.
centres_curve <- function(centres, mixed = TRUE) {
  id <- rep(seq_len(centres), each = 20)
  labels <- if (mixed) rep_len(0:1, length(id)) else id %% 2
  own <- rnorm(centres, sd = 0.5)[id]
  x <- if (mixed) (1 + own) * labels else labels + own / sqrt(2)
  curve(x + rnorm(length(id)), labels, cluster = id)
}
centres_auc <- pnorm(1 / sqrt(2.25))
centres_cover <- function(centres, mixed = TRUE, ...) {
  covers(ci.auc(centres_curve(centres, mixed), ...), centres_auc)
}

cohort_covers <- function(prevalence) {
  se <- pnorm(0.5)
  truth <- c(ppv = prevalence, npv = 1 - prevalence)
  truth <- truth * se / (truth * se + (1 - truth) * (1 - se))
  r <- cohort_curve(rbinom(2 * n, 1, prevalence))
  mapply(covers, ci.coords(r, 0.5, ret = names(truth), boot.n = 1000), truth)
}

# Whether 7 and 4 patients lie wholly apart, and then have an interval that misses the truth.
apart_misses <- function(area) {
  r <- curve(rnorm(11) + qnorm(area) * sqrt(2) * rep(0:1, c(7, 4)), rep(0:1, c(7, 4)))
  r$auc == 1 && !covers(ci.auc(r), area)
}

# Whether they then seem better than 1000 a class of the same population.
apart_wins <- function(area) {
  draw <- function(labels) curve(rnorm(length(labels)) + qnorm(area) * sqrt(2) * labels, labels)
  r <- draw(rep(0:1, c(7, 4)))
  r$auc == 1 && roc.test(r, draw(rep(0:1, 1000)))$p.value < 0.05
}

# Whether all of 12 cases are found, and the interval then misses the sensitivity.
found_misses <- function(sensitivity) {
  r <- curve(c(rnorm(30), rnorm(12, qnorm(sensitivity))), rep(0:1, c(30, 12)))
  all(r$cases > 0) &&
    !covers(ci.thresholds(r, thresholds = 0, boot.n = 200)$sensitivity, sensitivity)
}

# One score for 5 classes of 30, whose directions come from the data.
ordered_covers <- function(shifts) {
  class <- rep(1:5, each = 30)
  m <- multiclass.roc(class, rnorm(150) + shifts[class], quiet = TRUE)
  truth <- function(r) true_auc(diff(shifts[as.integer(r$levels)]) * (2 * (r$direction == "<") - 1))
  covers(ci(m, boot.n = 1000), mean(vapply(m$rocs, truth, 0)))
}

planned_rejects <- function(first, second) {
  pilot <- roc(aSAH$outcome ~ aSAH[[first]] + aSAH[[second]], direction = "<", quiet = TRUE)
  plan <- power.roc.test(pilot[[1]], pilot[[2]], power = 0.8)
  sizes <- ceiling(c(plan$ncontrols, plan$ncases))
  d <- aSAH[unlist(Map(sample, split(seq_len(nrow(aSAH)), aSAH$outcome), sizes, TRUE)), ]
  roc.test(d$outcome, d[[first]], d[[second]], direction = "<", quiet = TRUE)$p.value < 0.05
}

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

# Five folds, the same twice over, and five imputations of a third of the scores.
averages_cover <- function() {
  d <- data.frame(y, x = rnorm(2 * n) + y, .row = seq_len(2 * n))
  folds <- function(d) {
    fold <- ave(d$y, d$y, FUN = function(rows) sample(rep_len(1:5, length(rows))))
    lapply(split(d, fold), roc, y, x, direction = "<", quiet = TRUE)
  }
  lacking <- runif(2 * n) < 1 / 3
  imputed <- replicate(5, simplify = FALSE, {
    means <- tapply(d$x[!lacking], y[!lacking], function(x) mean(x) + rnorm(1) / sqrt(length(x)))
    curve(ifelse(lacking, rnorm(2 * n, means[y + 1]), d$x))
  })
  averages <- list(
    folds = roc_average(folds(d)), repeated = roc_average(c(folds(d), folds(d))),
    imputations = roc_average(imputed, over = "imputations")
  )
  vapply(averages, function(average) covers(ci(average), true_auc(1)), NA)
}

binary_covers <- function() {
  cuts <- lapply(pair(cohort()), cutpoint, threshold = 0.5)
  se <- pnorm(c(0.5, 0.2))
  truth <- c(sensitivity = -diff(se), specificity = 0, ppv = -diff(se / (se + pnorm(-0.5))))
  metrics <- roc.test(cuts[[1]], cuts[[2]])$metrics[1:3, ]
  metrics$conf.low <= truth & truth <= metrics$conf.high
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
  "3 clusters" = centres_cover(3),
  "5 clusters" = centres_cover(5),
  "10 clusters" = centres_cover(10),
  "10 clusters, one class each" = centres_cover(10, mixed = FALSE),
  "8 clusters, bootstrap" = centres_cover(8, method = "bootstrap", boot.n = 1000),
  "16 clusters, one class each, bootstrap" = centres_cover(16, FALSE, method = "bootstrap"),
  "ci.coords, 50% cases" = cohort_covers(0.5),
  "ci.coords, 20% cases" = cohort_covers(0.2),
  "unpaired difference" = covers(
    roc.test(curve(rnorm(2 * n) + y), curve(rev(rnorm(2 * n) + 0.7 * y), rev(y)))$conf.int,
    difference
  ),
  "bootstrap difference" = covers(
    do.call(roc.test, c(pair(), method = "bootstrap"))$conf.int, difference
  ),
  "average precision" = covers(ci(cohort_curve(), "ap"), true_ap(1)),
  "PR integral" = covers(ci(cohort_curve(), "pr"), true_ap(1)),
  "difference in average precision" = covers(
    do.call(roc.test, c(pair(cohort()), of = "ap"))$conf.int, true_ap(1) - true_ap(0.7)
  ),
  "auc_table" = covers(
    auc_table(cbind(rnorm(2 * n) + y), y)[c("conf.low", "conf.high")], true_auc(1)
  ),
  "validated threshold" = covers(
    cutpoint(curve(rnorm(2 * n) + y), validate = 1000)$validation$threshold, 0.5
  ),
  "multiclass" = multiclass_covers(),
  "multiclass, one useless score" = ordered_covers(rep(0, 5)),
  "multiclass, one weak score" = ordered_covers(0:4 / 4),
  "cutpoint" = cut_covers(cohort_curve()),
  "cutpoint at 10% prevalence" = cut_covers(curve(rnorm(2 * n) + y), 0.1)[2:4],
  "cutpoint with weights" = cut_covers(weighted_curve(), 0.5)[c(1, 5, 6)],
  "cutpoint with 5 clusters" = local({
    metrics <- cutpoint(centres_curve(5), threshold = 0.5)$metrics
    covers(metrics[1, c("conf.low", "conf.high")], pnorm(0.5 / sqrt(1.25)))
  }),
  "cutpoint with clusters" = cut_covers(clustered_curve(classes = cohort()))[c(1, 2, 5)],
  "averages" = averages_cover(),
  "two binary tests" = binary_covers()
)

rejections <- alist(
  "One-sided test in an automatic direction, no effect" =
    roc.test(roc(y, rnorm(2 * n), quiet = TRUE), alternative = "greater")$p.value < 0.05,
  "7 and 4 patients wholly apart, and AUC 0.64 outside the interval" = apart_misses(0.64),
  "7 and 4 patients wholly apart, and AUC 0.9 outside the interval" = apart_misses(0.9),
  "7 and 4 patients wholly apart, and found better than their population of AUC 0.9" =
    apart_wins(0.9),
  "12 of 12 cases found, and a sensitivity of 0.75 outside the interval" = found_misses(0.75),
  "12 of 12 cases found, and a sensitivity of 0.9 outside the interval" = found_misses(0.9),
  "aSAH's ndka and wfns, at the planned size" = planned_rejects("ndka", "wfns"),
  "aSAH's wfns and ndka, at the planned size" = planned_rejects("wfns", "ndka")
)

samples <- 2000
coverage <- rates_of(trials, samples)
show_coverage("Coverage of 95% intervals", coverage, samples)
show_table(paste("Rejections in", samples, "samples"), data.frame(
  Event = names(rejections), Rate = sprintf("%.1f%%", 100 * rates_of(rejections, samples))
))
