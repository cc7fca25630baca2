#' A table of AUCs, for many markers or groups
#'
#' Gives each marker's area, DeLong's interval, the test against 0.5 and the average
#' precision, within each group. It builds no curves, and works on all threads. Each
#' marker uses the rows that are complete for it.
#'
#' A table in a database is summarised where it lies: see `vignette("databases")`.
#'
#' @inheritParams avg_precision
#' @param predictors (columns or `NULL`) The markers, as in `c(a, b)` or `a:z`. By default all a
#'   table's numeric, logical and ordered columns that have no other role. Text that is mostly
#'   numbers, as with one "<5", is an error.
#' @param by (columns or `NULL`) What to group by.
#' @param difference (`logical(1)`) Whether to compare each two markers of a group instead, on the
#'   rows that are complete for all.
#' @param conf.level,transform (various) As for [ci.auc()].
#' @param p.adjust.method (`character(1)`) For [stats::p.adjust()], over the whole table.
#' @return A [table][rocrs_table] with a row for each group and marker: the groups, `predictor`,
#'   `n.cases`, `n.controls`, `n.missing`, `auc`, `std.error`, `conf.low`, `conf.high`,
#'   `p.value`, `p.adjusted`, `avg.precision`, `n.clusters` with clusters, `gini`, which is twice
#'   the area less 1, and `ks`, the Kolmogorov-Smirnov distance between the classes. It prints its
#'   case. A group that lacks a class gets `NA`, with a warning. Classes that lie wholly apart get
#'   Newcombe's score interval, the `std.error` that it implies (see [var()]) and the rank test's
#'   p-value.
#'
#'   With `difference`, each `predictor` reads "a - b". The columns after the counts are then
#'   `estimate`, `std.error`, `conf.low`, `conf.high`, `statistic`, `p.value` and `p.adjusted`.
#' @concept Gini
#' @concept KS
#' @concept Kolmogorov-Smirnov
#' @examples
#' auc_table(aSAH, "outcome")
#' auc_table(aSAH, "outcome", c("s100b", "wfns"), by = "gender")
#' auc_table(outcome ~ s100b + ndka + wfns, aSAH, difference = TRUE)
#' auc_table(as.matrix(aSAH[c("s100b", "ndka")]), aSAH$outcome)
#' @export
auc_table <- function(data, response, predictors = NULL, by = NULL, ..., difference = FALSE,
                      conf.level = 0.95, transform = NULL, p.adjust.method = "holm") {
  input <- read_own_input(default = numeric_markers)
  inference <- list(
    conf.level = as_number(conf.level, 0, 1),
    transform = read_transform(transform),
    adjustment = as_choice(p.adjust.method, stats::p.adjust.methods)
  )
  found <- if (as_flag(difference)) {
    compare_markers(input, inference)
  } else {
    measure_markers(input, inference)
  }
  about <- about_estimate("auc", "AUC", difference = as_flag(difference))
  notes <- c(found$notes, skipped_line(input$roles$skipped))
  new_table(found$columns, "auc_table", notes, inference$conf.level, about)
}

# These two give the table's `columns` and `notes`.
measure_markers <- function(input, inference) {
  summaries <- if (!is.null(input$objects)) {
    curve_summaries(input_curves(input)$curves)
  } else if (is_lazy(input$table)) {
    with_engine(summarise_lazily(input))
  } else {
    summarise_datasets(read_datasets(input))
  }
  keys <- summaries$keys
  columns <- c(keys, marker_columns(summaries$values, inference))
  for (name in names(columns)[duplicated(names(columns))]) {
    abort(
      "argument", "A column of `by` has the name of a result: ", show_values(name), ". Rename it."
    )
  }
  warn_one_class(is.na(columns$auc), if (length(keys) > 1L) keys[-length(keys)] else keys)
  rigid <- if (!all(is.na(summaries$values$area$cases))) {
    "Classes wholly apart or wholly tied get Newcombe's score interval and the rank test."
  }
  list(columns = columns, notes = c(summaries$notes, rigid))
}

compare_markers <- function(input, inference) {
  curves <- lapply(input_curves(input)$curves, with_whole_area)
  columns <- difference_table(curves, curve_keys(curves, TRUE), function(curves, pairs) {
    area_differences(curves, pairs, inference$conf.level)
  })
  columns$p.adjusted <- stats::p.adjust(columns$p.value, inference$adjustment)
  list(columns = columns, notes = marker_notes(curves))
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
