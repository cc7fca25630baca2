#' Censored outcomes
#'
#' With `survival::Surv(time, status)` as its response, [roc()] asks how well a marker tells those
#' who have had the event by a horizon from those who have not. One of `times` gives a curve, and
#' several a list. Areas, intervals, tests, thresholds, summaries and plots all work on them.
#'
#' | Question | Call |
#' |---|---|
#' | The curve at 5 years | `roc(Surv(time, status) ~ marker, d, times = 5)` |
#' | Two markers at 5 years | `roc.test(Surv(time, status) ~ a + b, d, times = 5)` |
#' | The area against time | [auc_over_time()] |
#' | Many markers | `auc_table(d, Surv(time, status), times = c(1, 3, 5))` |
#' | One figure for all times | [c_index()] |
#'
#' @section The estimator:
#' A case has had the event at or before the horizon. A control is still followed after it, or is
#' censored exactly then. Those censored earlier are neither. The others stand in for them, each
#' weighted by one over the reverse Kaplan-Meier chance of staying uncensored. That assumes that
#' censoring depends neither on the marker nor on the outcome. Times that differ only by rounding
#' are tied, with survival's tolerance. `prodlim::Hist()` will do for `Surv()`.
#'
#' Variances include the estimation of the weights, and the bootstrap estimates them again in each
#' replicate. They are estimated within each group, from the rows that have the marker. `counts`,
#' `weights` and `cluster` combine with them. Cross tables hold weighted numbers, so predictive
#' values are those of the whole cohort.
#'
#' A higher score means an earlier event, unless `direction = ">"`. It never comes from the data.
#' tidymodels' `.pred_survival`, `.pred_time` and `.pred_linear_pred` run that other way by default.
#'
#' Each marker is judged at each of `times`. A matrix with a column for each, and no column names
#' but numbers, is one model's risks at those horizons, as `riskRegression::predictRisk()` gives
#' them. Calibration and net benefit need that, since a risk belongs to one horizon.
#'
#' @section Intervals:
#' Those of the AUC and of [c_index()] are symmetric on the logit scale. With fewer than 30 cases or
#' controls, each bound is at least as far out as that of Newcombe's score interval.
#'
#' @section A factor status:
#' `censored` names the levels that mean censoring. Without it, the first level must be the only one
#' that is a word for censoring, such as 0, "censored", "no event" or "alive".
#'
#' Where events compete, name the one of interest in `cause`. Those with another event by the
#' horizon are controls, as they will never be cases. `competing = "exclude"` leaves them out, so
#' that controls are free of any event.
#'
#' @section What is refused:
#' Left-truncated and interval-censored outcomes, negative times, rows with a time but no status,
#' and `cluster()` or `strata()` in a formula. A horizon before the first event or after the last
#' follow-up has no curve: in a list it is named in a warning, and the others go on. Curves with
#' equal follow-up are paired, even at different horizons. Two endpoints of the same subjects need
#' `id` or `paired = TRUE`.
#'
#' @references Uno H, Cai T, Tian L, Wei LJ (2007). Evaluating prediction rules for t-year survivors
#'   with censored regression models. *Journal of the American Statistical Association* 102,
#'   527-537.
#'
#'   Blanche P, Dartigues JF, Jacqmin-Gadda H (2013). Estimating and comparing time-dependent areas
#'   under receiver operating characteristic curves for censored event times with competing risks.
#'   *Statistics in Medicine* 32, 5381-5397.
#' @seealso `vignette("survival")`
#' @concept time-dependent ROC
#' @concept competing risks
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' library(survival)
#' trial <- pbc[1:312, ]
#' r <- roc(Surv(time, status == 2) ~ bili, trial, times = 1825)
#' ci.auc(r)
#' cutpoint(r)
#' ci.auc(roc(Surv(time, factor(status)) ~ bili, trial, times = c(730, 1825), cause = 2))
#' @name censored
NULL
