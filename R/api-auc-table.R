#' A table of AUCs, for many markers or groups
#'
#' Gives each marker's area, DeLong's interval, the test against 0.5 and the average
#' precision, within each group. It builds no curves, and works on all threads. Each
#' marker uses the rows that are complete for it.
#'
#' A table in a database is summarised where it lies: see `vignette("databases")`.
#'
#' | Data | Call |
#' |---|---|
#' | a table | `auc_table(d, outcome, c(a, b), by = site)`: names, strings or expressions |
#' | a formula | `auc_table(outcome ~ a + b, d)` |
#' | a matrix of scores | `auc_table(scores, labels)` |
#' | multi-label output | the same, with a column of `labels` for each of `scores` |
#' | a censored outcome | `auc_table(d, Surv(time, status), times = c(1, 3, 5))` |
#' | vectors, as for [roc()] | `auc_table(labels, scores)` |
#'
#' @param data (`data.frame`, `matrix` or lazy table) The data. dplyr groups are honoured.
#' @param response (column, vector or `matrix`) The labels.
#' @param predictors (columns or `NULL`) The markers, as in `c(a, b)` or `a:z`. By default all the
#'   numeric, logical and ordered ones that have no other role. Text that is mostly numbers, as
#'   with one "<5", is an error.
#' @param by (columns or `NULL`) What to group by. With a matrix, a vector of
#'   groups or a data frame of them.
#' @param ... (any) Must be empty.
#' @param positive,levels (labels) As for [roc()]. One is needed unless the labels or the names
#'   of the columns say which class is the case.
#' @param direction (`character`) `"<"` if cases score higher, `">"` if lower: one for all the
#'   markers, or one for each. By default `"<"`, unless a column is named for the controls. It never
#'   comes from the data, so a marker that runs the other way has an area under 0.5.
#' @param counts,weights,cluster (column or vector) Columns or values, as for [roc()].
#' @param times,cause,competing (various) For a [censored] outcome, as for [roc()]. Each time gets
#'   its own rows, and a column `time`.
#' @param conf.level,transform (various) As for [ci.auc()].
#' @param p.adjust.method (`character(1)`) For [stats::p.adjust()], over the whole table.
#' @return A data frame with a row for each group and marker: the groups, `predictor`,
#'   `n.cases`, `n.controls`, `n.missing`, `auc`, `std.error`, `conf.low`, `conf.high`,
#'   `p.value`, `p.adjusted`, `avg.precision`, `n.clusters` with clusters, `gini`, which is twice
#'   the area less 1, and `ks`, the Kolmogorov-Smirnov distance between the classes. It prints its
#'   case. A group that lacks a class gets `NA`, with a warning. Classes that lie wholly apart get
#'   Newcombe's score interval, the `std.error` that it implies (see [var()]) and the rank test's
#'   p-value.
#' @concept Gini
#' @concept KS
#' @concept Kolmogorov-Smirnov
#' @examples
#' auc_table(aSAH, "outcome")
#' auc_table(aSAH, "outcome", c("s100b", "wfns"), by = "gender")
#' auc_table(as.matrix(aSAH[c("s100b", "ndka")]), aSAH$outcome)
#' @export
auc_table <- function(data, response, predictors = NULL, by = NULL, ..., positive = NULL,
                      levels = NULL, direction = NULL, counts = NULL, weights = NULL,
                      cluster = NULL, conf.level = 0.95, transform = c("none", "logit"),
                      p.adjust.method = "holm", times = NULL, cause = NULL, competing = NULL) {
  refuse_dots(...names(), ...length(), auc_table)
  inference <- list(
    conf.level = as_number(conf.level, 0, 1), transform = as_choice(transform, c("none", "logit")),
    adjustment = as_choice(p.adjust.method, stats::p.adjust.methods)
  )
  asked <- list(
    levels = levels, positive = positive, direction = direction, mirrors = FALSE, times = times,
    cause = cause, competing = competing
  )
  summaries <- summarise_given(given_markers(environment(), parent.frame()), asked)
  table <- marker_table(summaries, marker_columns(summaries$values, inference))
  structure(table, conf.level = inference$conf.level)
}

summarise_given <- function(given, asked) {
  summaries <- if (is_lazy(given$table)) {
    with_engine(summarise_lazily(given$table, given$roles, asked))
  } else if (NCOL(given$markers$labels) > 1L && !is_surv(given$markers$labels)) {
    summarise_labels(given$markers, asked)
  } else {
    summarise_markers(local_markers(given), asked)
  }
  c(summaries, list(skipped = given$roles$skipped))
}

marker_table <- function(summaries, columns) {
  markers <- length(summaries$names)
  columns <- c(list(predictor = rep_len(summaries$names, length(columns$auc))), columns)
  groups <- lapply(summaries$keys, function(key) key[rep(seq_along(key), each = markers)])
  if (any(names(groups) %in% names(columns))) {
    abort(
      "argument", "A column of `by` has the name of a result: ",
      show_values(intersect(names(groups), names(columns))), ". Rename it."
    )
  }
  warn_one_class(is.na(columns$auc), if (length(groups) > 0L) groups else columns["predictor"])
  new_auc_table(c(groups, columns), summaries)
}

warn_one_class <- function(rows, keys) {
  if (any(rows)) {
    pairs <- Map(function(name, x) paste(name, "=", as.character(x[rows])), names(keys), keys)
    named <- unique(group_names(pairs))
    warn(
      "classes", "The AUC is NA where a class has no observation: ",
      paste(utils::head(named, 10L), collapse = "; "), if (length(named) > 10L) "; ...", "."
    )
  }
}
