# Censored outcomes, with their standard errors.

source("bench/helpers.R")
suppressPackageStartupMessages({
  library(rocrs)
  library(survival)
  library(prodlim)
})
invisible(loadNamespace("riskRegression"))
set.seed(9)

horizons <- c(0.5, 1, 2)

score <- function(markers, d, times) {
  riskRegression::Score(
    markers, Hist(time, status) ~ 1, d, times = times, metrics = "auc", null.model = FALSE,
    contrasts = FALSE
  )
}

size_rows <- function(n) {
  d <- make_cohort(n)
  area_row <- function(work, times) {
    found <- time_each(
      ci.auc(Surv(time, status) ~ x, d, times = times), score(list(d$x), d, times)
    )
    ratio_row(paste0(work, ", n = ", format(n)), "riskRegression::Score", found)
  }
  index <- time_each(
    c_index(Surv(time, status) ~ x, d), concordance(Surv(time, status) ~ x, d, reverse = TRUE)
  )
  rbind(
    area_row("AUC and interval, one time", 1), area_row("AUC and interval, three times", horizons),
    ratio_row(paste("`c_index()`, n =", format(n)), "survival::concordance", index)
  )
}

d <- make_cohort(500)
wide <- matrix(rnorm(500 * 20000), 500)
screening <- time_each(
  auc_table(wide, Surv(d$time, d$status), times = horizons),
  score(asplit(wide[, 1:100], 2) |> lapply(c), d, horizons)
)

# timeROC is in no registry that `make setup` reaches, so its row needs it installed by hand.
d <- make_cohort(2000)
mirror <- function(package) {
  getExportedValue(package, "timeROC")(d$time, d$status, d$x, cause = 1, times = 1, iid = TRUE)
}
mirrored <- c(
  time_each(mirror("rocrs")),
  if (requireNamespace("timeROC", quietly = TRUE)) time_each(mirror("timeROC")) else NA
)

show_table(
  "Censored outcomes", do.call(rbind, lapply(c(1e3, 1e5, 1e6), size_rows)),
  ratio_row(
    "20,000 markers by 500 rows, three times", "Score, scaled from 100", screening * c(1, 200)
  ),
  ratio_row("`timeROC(iid = TRUE)`, n = 2000", "timeROC", mirrored)
)
