#' Giving data to rocrs
#'
#' Every function of rocrs's own takes a curve, a list of curves, or data in any of these forms.
#' [roc()] and pROC's other functions take the same forms, except a matrix of scores.
#'
#' | Data | Call |
#' |---|---|
#' | a curve, or a list | `f(r)` |
#' | vectors | `f(labels, scores)` |
#' | a formula | `f(outcome ~ a + b, d)`, or `d |> f(outcome ~ a + b)` |
#' | a table | `f(d, outcome, c(a, b))` |
#' | a matrix of scores | `f(scores, labels)`, with one column of `labels` or one for each score |
#'
#' A table is a data frame, or a lazy table as in `vignette("databases")`. Its columns are given
#' as bare names, strings or expressions. Several are `c(a, b)`, `a:z` or a vector of names.
#' rlang's `{{ }}`, `!!` and `.data` work too.
#'
#' @section The data's other arguments:
#' Those in the first table are columns, or else vectors with a value for each row.
#'
#' | Argument | Meaning |
#' |---|---|
#' | `subset` | the rows to use, as `TRUE` and `FALSE` or as numbers |
#' | `by` | the groups, each of which gets its own result. dplyr's groups count too |
#' | `id` | each row's subject, by which curves are [paired][are.paired] |
#' | `counts` | how often each row occurs. The results are those of the rows so repeated |
#' | `weights` | sampling weights, of which only the ratios matter |
#' | `cluster` | the unit, such as a patient or a hospital, that several rows belong to |
#'
#' | Argument | Type | Meaning |
#' |---|---|---|
#' | `positive` | one label | the case. See [roc()] for when it is needed |
#' | `levels` | two labels | the control and then the case. Other rows are dropped |
#' | `direction` | `character` | `"<"` if cases score higher, or `">"`: one, or one per marker |
#' | `times` | `numeric` | for a [censored] outcome, the horizons |
#' | `cause` | one label | where events compete, the one of interest |
#' | `censored` | labels | the levels of a factor status that mean censoring |
#' | `competing` | `character(1)` | whether other events are `"controls"`, or `"exclude"`d |
#'
#' All groups share one case and one direction. Our own functions never take the direction from the
#' data: it is `"<"`, unless a column is named for the controls. A calculation on such a column
#' needs `direction`, unless it is the column's negative or its distance below a number.
#'
#' With `cluster`, estimates stay the same. Variances follow Obuchowski (1997), with t on the
#' clusters' degrees of freedom. The bootstrap draws whole clusters, widens its percentiles to match
#' t, and needs 8 in each class. An `id` that repeats within a curve is a cluster. A method that
#' cannot honour counts, weights or clusters stops.
#'
#' `difference = TRUE` compares each two markers of a group. With only one marker it compares the
#' values of `.config` or `wflow_id`, or else of the last of `by`, such as a long table's models.
#'
#' @section Other packages' tables:
#' | Column | From | Meaning |
#' |---|---|---|
#' | `.row`, `rowIndex`, `row_ids` | tidymodels, caret, mlr3 | the `id`, if each has one class |
#' | `.config`, `wflow_id` | tidymodels | the model. Several must be kept apart with `by` |
#' | `.eval_time`, nested `.pred` | tidymodels | the horizon of each survival probability |
#' | `.case_weights` | hardhat | `counts` or `weights`, by its class. `weights = NULL` ignores it |
#' | `id` of `"Apparent"` | rsample | the training data, which are never pooled with resamples |
#'
#' @references Obuchowski NA (1997). Nonparametric analysis of clustered ROC curve data.
#'   *Biometrics* 53, 567-578.
#' @examples
#' avg_precision(aSAH$outcome, aSAH$s100b)
#' avg_precision(outcome ~ s100b + ndka, aSAH, subset = age > 40)
#' aSAH |> avg_precision(outcome, s100b, by = gender)
#' @name data_arguments
NULL
