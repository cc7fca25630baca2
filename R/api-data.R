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
#' | `counts` | how often each row occurs. The results are those of the rows so repeated |
#' | `weights` | sampling weights, of which only the ratios matter |
#' | `cluster` | the unit, such as a patient or a hospital, that several rows belong to |
#'
#' | Argument | Type | Meaning |
#' |---|---|---|
#' | `positive` | one label | the case. See [roc()] for when it is needed |
#' | `levels` | two labels | the control and then the case. Other rows are dropped |
#' | `direction` | `character` | `"<"` if cases score higher, `">"` if lower: one, or one for each marker |
#' | `times` | `numeric` | for a [censored] outcome, the horizons |
#' | `cause` | one label | where events compete, the one of interest |
#' | `competing` | `character(1)` | whether other events are `"controls"`, or are left out (`"exclude"`) |
#'
#' All groups share one case and one direction. Our own functions never take the direction from the
#' data: it is `"<"`, unless a column is named for the controls.
#'
#' With `cluster`, estimates stay the same. Variances follow Obuchowski (1997), with t on the
#' clusters' degrees of freedom. The bootstrap draws whole clusters, widens its percentiles to match
#' t, and needs 8 in each class. By default `cluster` is tidymodels' column `.row`, if that holds a
#' patient twice in one curve. A method that cannot honour counts, weights or clusters stops.
#'
#' @references Obuchowski NA (1997). Nonparametric analysis of clustered ROC curve data.
#'   *Biometrics* 53, 567-578.
#' @examples
#' avg_precision(aSAH$outcome, aSAH$s100b)
#' avg_precision(outcome ~ s100b + ndka, aSAH, subset = age > 40)
#' aSAH |> avg_precision(outcome, s100b, by = gender)
#' @name data_arguments
NULL
