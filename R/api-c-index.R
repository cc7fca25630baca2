#' Concordance with a censored outcome
#'
#' The C index is the chance that, of two patients, the one whose event comes first has the higher
#' score. Harrell's uses every pair whose order is known, and so depends on how long patients were
#' followed. Uno's weights the pairs to undo the censoring, up to a time `tau`.
#'
#' An event is comparable with a censoring at the same time, but not with another event then. Tied
#' scores count half. The standard error is the infinitesimal jackknife's, with the censoring
#' weights held fixed, as in `survival::concordance()`. An index without variance, such as 1, gets
#' Newcombe's score interval. Each marker uses the rows that are complete for it.
#'
#' The index of a predicted survival time or probability runs the other way: give `direction = ">"`.
#' That is the default for tidymodels' columns, as [censored] lists them.
#'
#' @inheritParams auc_table
#' @param data (`formula`, `data.frame`, `matrix` or lazy table) `Surv(time, status) ~ a + b`, or
#'   the data in any form that [auc_table()] takes.
#' @param response (`data.frame` or `Surv`) A formula's data, or else the outcome.
#' @param tau (`numeric(1)` or `NULL`) For Uno's index, the last time at which an event counts.
#' @param direction (`character` or `NULL`) `"<"` if a higher score means an earlier event, and
#'   `">"` if a later one: one for all the markers, or one for each.
#' @param difference (`logical(1)`) Whether to compare each two markers instead, on the rows that
#'   are complete for all.
#' @param conf.level (`numeric(1)`) The level of the intervals.
#' @return A data frame of class `"c_index"` with a row for each group and `predictor`: `n`,
#'   `n.events`, `n.missing`, `estimate`, `std.error`, `conf.low` and `conf.high`. With `difference`
#'   the rows are `predictor1` less `predictor2`, and also have a `statistic` and a `p.value`.
#'   [autoplot()][autoplot.roc] draws it.
#' @references Harrell FE, Califf RM, Pryor DB, Lee KL, Rosati RA (1982). Evaluating the yield of
#'   medical tests. *JAMA* 247, 2543-2546.
#'
#'   Uno H, Cai T, Pencina MJ, D'Agostino RB, Wei LJ (2011). On the C-statistics for evaluating
#'   overall adequacy of risk prediction procedures with censored survival data. *Statistics in
#'   Medicine* 30, 1105-1117.
#' @seealso [censored], [auc_over_time()]
#' @concept concordance
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' library(survival)
#' trial <- pbc[1:312, ]
#' c_index(Surv(time, status == 2) ~ bili + protime, trial)
#' c_index(Surv(time, status == 2) ~ bili + protime, trial, tau = 3650, difference = TRUE)
#' @export
c_index <- function(data, response, predictors = NULL, by = NULL, ..., tau = NULL, direction = NULL,
                    difference = FALSE, counts = NULL, weights = NULL, cluster = NULL,
                    conf.level = 0.95) {
  refuse_dots(...names(), ...length(), c_index)
  conf.level <- as_number(conf.level, 0, 1)
  tau <- if (!is.null(tau)) as_number(tau, 0)
  markers <- local_markers(given_markers(environment(), parent.frame()))
  names <- markers$names
  if (as_flag(difference) && !length(names) %in% 2:most_compared) {
    abort("argument", "`difference` needs from 2 to ", most_compared, " markers.")
  }
  found <- marker_concordances(markers, direction, tau, as_flag(difference))
  frames <- lapply(found$sets, function(sets) {
    new_frame(if (as_flag(difference)) {
      concordance_differences(sets[[1L]], names, conf.level)
    } else {
      c(list(predictor = names), stack_columns(lapply(sets, concordance_row, conf.level)))
    })
  })
  table <- keyed_frame(frames, found$keys)
  check_comparable_pairs(table, tau)
  new_c_index(table, tau, conf.level, names[read_time_signs(direction, names) == ">"])
}

most_compared <- 100

check_comparable_pairs <- function(table, tau) {
  if (anyNA(table$estimate)) {
    report <- if (all(is.na(table$estimate))) abort else warn
    report(
      "classes", "An index needs an event that another patient outlasts",
      if (!is.null(tau)) ", by `tau`, in the unit of the follow-up", ". ",
      count_of(sum(is.na(table$estimate)), "row"), " of the result would be NA."
    )
  }
}
