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
#' A case has had the event at or before the horizon, and a control is still followed after it.
#' Those censored earlier are neither. The others stand in for them, each weighted by one over the
#' reverse Kaplan-Meier chance of staying uncensored. That assumes that censoring depends neither on
#' the marker nor on the outcome. Where nobody is followed beyond the horizon, those censored
#' exactly then are controls. Times that agree to about ten digits are tied.
#'
#' Variances include the estimation of the weights, and the bootstrap estimates them again in each
#' replicate. They are estimated within each group, from the rows that have the marker. `counts`,
#' `weights` and `cluster` combine with them. Cross tables hold weighted numbers, so predictive
#' values are those of the whole cohort.
#'
#' A higher score means an earlier event, unless `direction = ">"`. It never comes from the data.
#' tidymodels' `.pred_survival`, `.pred_time` and `.pred_linear_pred` run that other way by default.
#'
#' Each marker is judged at each of `times`. Where a model predicts one risk for each horizon, build
#' a curve for each, as in `Map(function(risk, t) roc(outcome, risk, times = t), risks, times)`.
#'
#' @section Competing risks:
#' Give a factor status whose first level is censoring, and name the event in `cause`. Those with
#' another event by the horizon are controls, as they will never be cases. `competing = "exclude"`
#' leaves them out, so that controls are free of any event.
#'
#' @section What is refused:
#' Left-truncated and interval-censored outcomes, negative times, and rows with a time but no
#' status. So is a factor status whose first level may not mean censoring, and `cluster()` or
#' `strata()` in a formula. A horizon before the first event or after the last follow-up has no
#' curve: in a list it is named in a warning, and the others go on. Curves with equal follow-up are
#' paired, even at different horizons. For two endpoints of the same patients, give `paired = TRUE`.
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
