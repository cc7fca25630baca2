#' Lift, gains and KS by decile
#'
#' `lift_table()` sorts the rows from the scores that most suggest a case, and cuts them into `n`
#' groups of about equal size. It is the decile table, or gains table, of credit scoring and fraud
#' detection. The scores may be of any kind.
#'
#' Tied scores are never split, so the order of the rows makes no difference. Each cut is the one
#' nearest to its equal share, and heavy ties give fewer groups than `n`. With `n` or fewer distinct
#' scores, each is a group. With weights, sizes are sums of weights. With a censored outcome, each
#' of at most 1000 groups has its own Kaplan-Meier or Aalen-Johansen `rate`. Clusters change
#' nothing, as the table has no intervals. Shares are fractions, even for a curve in percent.
#'
#' The largest `ks` here is that of these cuts only. [auc_table()] and [summary()][summary.roc] give
#' the Kolmogorov-Smirnov statistic over all thresholds, and the Gini coefficient.
#'
#' @inheritParams avg_precision
#' @param n (`numeric(1)`) The most groups to form. It may follow the curve or the data without its
#'   name.
#' @return A [table][rocrs_table] with a row for each group. A list's keys come first.
#'
#'   | Column | Of this group |
#'   |---|---|
#'   | `group` | its number, from the top |
#'   | `n`, `cases` | its rows, and the cases among them |
#'   | `score.low`, `score.high` | its least and greatest score |
#'   | `rate` | its share of cases |
#'
#'   | Column | Of this group and all above it |
#'   |---|---|
#'   | `flagged` | their share of all rows |
#'   | `capture` | their share of all cases, which is the gain |
#'   | `lift` | `capture / flagged`: their rate over that of all rows |
#'   | `ks` | `capture` less their share of all controls |
#' @seealso [plot.rocrs_lift()] for the gains and lift charts, and [coords()] for the lift at any
#'   threshold.
#' @concept gains table
#' @concept decile table
#' @concept KS
#' @concept Kolmogorov-Smirnov
#' @concept Gini
#' @examples
#' lift_table(aSAH, outcome, s100b, n = 5)
#' plot(lift_table(roc(outcome ~ s100b, aSAH, quiet = TRUE)))
#' @export
lift_table <- function(data, response, predictors, ..., n = 10) {
  given <- input_curves(read_own_input(then = "n"))
  parts <- each_given(given, lift_columns, as_whole(n, 1, 1e6))
  columns <- keyed_frame(parts, if (given$several) curve_keys(given$curves))
  new_table(columns, "rocrs_lift", rows_used(given$curves))
}
