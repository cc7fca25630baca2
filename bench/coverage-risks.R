# How often the intervals of `calibration_curve()` and `net_benefit()` cover the truth, with 600
# patients of whom 39% are cases.

source("bench/helpers.R")
library(rocrs, warn.conflicts = FALSE)

n <- 600
# The true log odds are `x`. Model `p` is too high and too extreme, and `q` sees `x` through noise.
model <- function(x) plogis(0.5 + 1.2 * x)
patients <- function(size, x = rnorm(size, -0.6, 1.3), luck = runif(size)) {
  data.frame(
    y = as.numeric(luck < plogis(x)), x = x, luck = luck, p = model(x), q = plogis(x + rnorm(size))
  )
}

# Patients of one centre are alike in their risks, and in their luck.
centres <- function(count) {
  id <- rep(seq_len(count), each = n / count)
  shared <- function() sqrt(0.1) * rnorm(count)[id] + sqrt(0.9) * rnorm(n)
  d <- patients(n, -0.6 + 1.3 * shared(), pnorm(shared()))
  roc(y ~ p + q, d, cluster = id, direction = "<", quiet = TRUE)
}

designs <- alist(
  Plain = roc(y ~ p + q, patients(n), direction = "<", quiet = TRUE),
  # Cases and high risks are sampled up to four times as often, and weighted down to match.
  Weighted = local({
    d <- transform(patients(5 * n), chance = (1 + y + 2 * p) / 4)
    d <- head(d[runif(5 * n) < d$chance, ], n)
    roc(y ~ p + q, d, weights = 1 / chance, direction = "<", quiet = TRUE)
  }),
  `60 clusters` = centres(60),
  `15 clusters` = centres(15),
  # Event times are exponential, and a quarter of the patients are censored before the horizon.
  Censored = local({
    d <- transform(patients(n), event = log1p(-luck) / log1p(-plogis(x)), end = rexp(n, 0.37))
    roc(
      survival::Surv(pmin(event, end), event <= end) ~ p + q, d, times = 1, direction = "<",
      quiet = TRUE
    )
  })
)

# The truth, from a fine grid of `x` and no code of ours.
x <- qnorm(ppoints(2e4), -0.6, 1.3)
share <- plogis(x)
risk <- model(x)
brier <- mean(share * (1 - risk)^2 + (1 - share) * risk^2)
true_metrics <- c(
  brier = brier, scaled_brier = 1 - brier / (mean(share) * (1 - mean(share))),
  log_loss = -mean(share * log(risk) + (1 - share) * log1p(-risk)),
  oe_ratio = mean(share) / mean(risk),
  intercept = uniroot(function(a) mean(plogis(a + qlogis(risk)) - share), c(-2, 2))$root,
  slope = 1 / 1.2, ici = mean(abs(share - risk)), e90 = quantile(abs(share - risk), 0.9)[[1]]
)
true_share <- function(risk) plogis((qlogis(risk) - 0.5) / 1.2)
true_group <- function(from, to) mean(share[ceiling(from * length(x)):floor(to * length(x))])
thresholds <- c(0.1, 0.3, 0.6, 0.9)
true_benefit <- function(treated) {
  vapply(thresholds, function(t) mean(treated(t) * (share - (1 - share) * t / (1 - t))), 0)
}
benefit <- true_benefit(function(t) risk >= t)
lead <- benefit - true_benefit(function(t) pnorm(x - qlogis(t)))

covers <- function(rows, truth, names) {
  setNames(rows$conf.low <= truth & truth <= rows$conf.high, names)
}

analytic_covers <- function(curves) {
  found <- calibration_curve(curves[[1]])
  band <- found$curve[c(15, 50, 85), ]
  shares <- cumsum(found$groups$n) / sum(found$groups$n)
  both <- net_benefit(curves, thresholds)
  known <- net_benefit(curves[[1]], 0.3, prevalence = mean(share))
  c(
    covers(found$metrics[1:6, ], true_metrics[1:6], names(true_metrics)[1:6]),
    covers(band, true_share(band$risk), paste("band,", c("low", "middle", "high"), "risk")),
    covers(found$groups[5, ], true_group(shares[4], shares[5]), "fifth group"),
    covers(both[1:4, ], benefit, paste("net benefit at", thresholds)),
    covers(both[9:12, ], lead, paste("difference at", thresholds)),
    covers(known, benefit[2], "net benefit at a known prevalence")
  )
}

bootstrap_covers <- function(curves) {
  found <- calibration_curve(curves[[1]], boot.n = 400)
  covers(found$metrics[1:8, ], true_metrics, paste0(names(true_metrics), ", bootstrap"))
}

coverage <- parallel::mclapply(designs, function(design) {
  set.seed(7)
  rate <- function(count, trial) rowMeans(replicate(count, trial(eval(design, globalenv()))))
  c(rate(2000, analytic_covers), rate(1000, bootstrap_covers))
}, mc.preschedule = FALSE)

kinds <- sub("^(band|net benefit|difference).* (risk|0[.][0-9])$", "\\1", names(coverage[[1]]))
kinds <- ifelse(grepl("bootstrap", kinds), "all eight metrics, bootstrap", kinds)
shown <- lapply(coverage, function(rates) {
  ends <- function(own) paste(unique(sprintf("%.1f", 100 * range(own))), collapse = " to ")
  tapply(rates, factor(kinds, unique(kinds)), ends)
})
show_table(
  "Coverage of risk models, in percent of 2000 samples, or 1000 by bootstrap",
  data.frame(Interval = unique(kinds), shown, check.names = FALSE)
)
