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
#' | vectors, as for [roc()] | `auc_table(labels, scores)` |
#'
#' @param data (`data.frame`, `matrix` or lazy table) The data. dplyr groups are honoured.
#' @param response (column, vector or `matrix`) The labels.
#' @param predictors (columns or `NULL`) The markers. By default all the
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
#' @param conf.level,transform (various) As for [ci.auc()].
#' @param p.adjust.method (`character(1)`) For [stats::p.adjust()], over the whole table.
#' @return A data frame with a row for each group and marker: the groups, `predictor`,
#'   `n.cases`, `n.controls`, `n.missing`, `auc`, `std.error`, `conf.low`, `conf.high`,
#'   `p.value`, `p.adjusted` and `avg.precision`; and `n.clusters` with clusters. It prints its
#'   case. A group that lacks a class gets `NA`, with a warning. Classes that lie wholly apart get
#'   Newcombe's score interval and the rank test's p-value.
#' @examples
#' auc_table(aSAH, "outcome")
#' auc_table(aSAH, "outcome", c("s100b", "wfns"), by = "gender")
#' auc_table(as.matrix(aSAH[c("s100b", "ndka")]), aSAH$outcome)
#' @export
auc_table <- function(data, response, predictors = NULL, by = NULL, ..., positive = NULL,
                      levels = NULL, direction = NULL, counts = NULL, weights = NULL,
                      cluster = NULL, conf.level = 0.95, transform = c("none", "logit"),
                      p.adjust.method = "holm") {
  refuse_dots(...names(), ...length(), auc_table)
  if (missing(data) || missing(response)) {
    abort_missing(if (missing(data)) "data" else "response")
  }
  inference <- list(
    conf.level = as_number(conf.level, 0, 1), transform = as_choice(transform, c("none", "logit")),
    adjustment = as_choice(p.adjust.method, stats::p.adjust.methods)
  )
  asked <- list(levels = levels, positive = positive, direction = direction, mirrors = FALSE)
  summaries <- summarise_given(environment(), parent.frame(), asked)
  table <- marker_table(summaries, marker_columns(summaries$values, inference))
  structure(table, conf.level = inference$conf.level)
}

# `frame` is that of `auc_table()`, whose first two arguments come in several forms.
summarise_given <- function(frame, env, asked) {
  data <- frame$data
  second <- argument_expr("response", frame)
  if (inherits(data, "formula")) {
    return(summarise_table(frame$response, frame, env, asked, check_formula(data)))
  }
  if (is_table(data)) {
    formula <- if (gives_formula(second, data, env)) check_formula(frame$response)
    return(summarise_table(data, frame, env, asked, formula))
  }
  if (is.matrix(data) && NCOL(frame$response) > 1L) {
    return(summarise_labels(matrix_markers(data, as.matrix(frame$response), frame), asked))
  }
  if (is.matrix(data)) {
    return(summarise_markers(matrix_markers(data, frame$response, frame), asked))
  }
  # As in `roc()`, a vector of labels comes before its scores.
  scores <- frame$response
  if (NCOL(scores) == 1L) {
    name <- marker_name(vector_marker(scores, second, env))
    scores <- matrix(
      read_scores(scores, quiet = TRUE), dimnames = list(NULL, if (nzchar(name)) name)
    )
  }
  summarise_markers(matrix_markers(as.matrix(scores), as_column(data, "data"), frame), asked)
}

summarise_table <- function(data, frame, env, asked, formula) {
  if (!is_table(data)) {
    abort_argument("data", "a data frame, a matrix or a lazy table", data)
  }
  roles <- column_roles(data, frame, env, formula)
  summaries <- if (is_lazy(data)) {
    with_engine(summarise_lazily(data, roles, asked))
  } else {
    summarise_markers(frame_markers(data, roles), asked)
  }
  c(summaries, roles["skipped"])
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
