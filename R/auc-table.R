#' A table of AUCs, for many markers or groups
#'
#' Gives each marker's area, DeLong's interval, the test against 0.5 and the average
#' precision, within each group. It builds no curves, and works on all threads. Each
#' marker uses the rows that are complete for it.
#'
#' A table in a database is summarised where it lies: see `vignette("databases")`.
#'
#' @param data (`data.frame`, `matrix` or lazy table) The data. dplyr groups are honoured.
#' @param response (`character(1)` or vector) The labels' column. With a matrix, the labels.
#' @param predictors (`character` or `NULL`) The markers' columns. By default all the
#'   numeric ones that have no other role.
#' @param by (`character` or `NULL`) Columns to group by. With a matrix, a vector of
#'   groups or a data frame of them.
#' @param ... (any) Must be empty.
#' @param levels (vector of length 2) As for [roc()].
#' @param direction (`character(1)`) `"<"` if cases score higher, `">"` if lower. It is
#'   never guessed, so a marker that runs the other way has an area under 0.5.
#' @param counts,weights,cluster (`character(1)` or vector) Columns or values, as for [roc()].
#' @param conf.level,transform (various) As for [ci.auc()].
#' @param p.adjust.method (`character(1)`) For [stats::p.adjust()], over the whole table.
#' @return A data frame with a row for each group and marker: the groups, `predictor`,
#'   `n.cases`, `n.controls`, `n.missing`, `auc`, `std.error`, `conf.low`, `conf.high`,
#'   `p.value`, `p.adjusted` and `avg.precision`. A group that lacks a class gets `NA`,
#'   with a warning.
#' @examples
#' auc_table(aSAH, "outcome")
#' auc_table(aSAH, "outcome", c("s100b", "wfns"), by = "gender")
#' auc_table(as.matrix(aSAH[c("s100b", "ndka")]), aSAH$outcome)
#' @export
auc_table <- function(data, response, predictors = NULL, by = NULL, ..., levels = NULL,
                      direction = c("<", ">"), counts = NULL, weights = NULL, cluster = NULL,
                      conf.level = 0.95, transform = c("none", "logit"), p.adjust.method = "holm") {
  refuse_dots(...names(), ...length(), "auc_table")
  if (missing(data) || missing(response)) {
    abort_missing(if (missing(data)) "data" else "response")
  }
  inference <- list(
    conf.level = as_number(conf.level, 0, 1), transform = as_choice(transform, c("none", "logit")),
    adjustment = as_choice(p.adjust.method, stats::p.adjust.methods)
  )
  request <- list(
    response = response, predictors = predictors, by = by, levels = levels,
    direction = as_choice(direction, c("<", ">")),
    rows = describe_rows(NULL, counts, weights, cluster)
  )
  summaries <- if (inherits(data, "tbl_lazy")) {
    summarise_lazily(data, request)
  } else {
    summarise_markers(
      if (is.matrix(data)) matrix_markers(data, request) else frame_markers(data, request), request
    )
  }
  marker_table(summaries, inference)
}

#' The roles of a table's columns: the `response`, the groups `by`, and the `predictors`
#' @param data (`data.frame` or lazy table) The data.
#' @param request (`list`) The arguments of `auc_table()`.
#' @param numeric (`character`) The numeric columns.
#' @noRd
column_roles <- function(data, request, numeric) {
  grouped <- if (inherits(data, c("grouped_df", "tbl_lazy"))) dplyr::group_vars(data)
  roles <- list(
    response = check_columns(data, request$response, "response", size = 1L),
    by = union(grouped, check_columns(data, request$by %||% character(), "by"))
  )
  named <- Filter(function(x) is.character(x) && length(x) == 1L, request$rows)
  roles$predictors <- check_columns(
    data, request$predictors %||% setdiff(numeric, unlist(c(roles, named))), "predictors"
  )
  if (length(roles$predictors) == 0L) {
    abort(
      "argument", "`data` has no numeric column to take as a marker. Name some in `predictors`."
    )
  }
  roles
}

#' A data frame's `labels`, `scores` and their `names`, grouping `keys`, and other `rows` arguments
#' @inheritParams column_roles
#' @noRd
frame_markers <- function(data, request) {
  if (!is.data.frame(data)) {
    abort_argument("data", "a data frame, a matrix or a lazy table", data)
  }
  columns <- as.list(data)
  roles <- column_roles(data, request, names(columns)[vapply(columns, is.numeric, NA)])
  if (is.null(request$predictors)) {
    warn_text_markers(columns[!names(columns) %in% unlist(roles)])
  }
  rows <- Map(
    function(x, arg) if (is.character(x) && length(x) == 1L) data_column(data, x, arg) else x,
    request$rows, names(request$rows)
  )
  scores <- Map(read_scores, columns[roles$predictors], roles$predictors)
  list(
    labels = columns[[roles$response]], scores = unname(scores), names = roles$predictors,
    keys = columns[roles$by], rows = rows, size = nrow(data)
  )
}

#' Warn of columns that were passed over because their numbers were read as text
#' @param columns (`list`) The columns that have no role.
#' @noRd
warn_text_markers <- function(columns) {
  looks_numeric <- function(x) {
    is.character(x) &&
      isTRUE(
        mean(grepl("^ *[<>]?-?[0-9]*[.,][0-9]+ *$", utils::head(x, 50L), useBytes = TRUE)) > 0.5
      )
  }
  suspects <- names(Filter(looks_numeric, columns))
  if (length(suspects) > 0L) {
    warn(
      "scores", "Left out ", show_values(suspects),
      ": the numbers there are text. Check for decimal commas."
    )
  }
}

#' The same of a matrix
#' @inheritParams column_roles
#' @noRd
matrix_markers <- function(data, request) {
  if (!is.numeric(data) && !is.logical(data) || ncol(data) == 0L) {
    abort_argument("data", "a numeric matrix", data)
  }
  if (!is.null(request$predictors)) {
    data <- data[, check_columns(data, request$predictors, "predictors"), drop = FALSE]
  }
  keys <- if (is.data.frame(request$by)) {
    as.list(request$by)
  } else {
    if (!is.null(request$by)) list(group = request$by)
  }
  list(
    labels = request$response, scores = list(data),
    names = colnames(data) %||% paste0("V", seq_len(ncol(data))),
    keys = keys, rows = request$rows, size = nrow(data)
  )
}

#' The groups' `keys`, the markers' `names`, and Rust's `values` for each group and marker
#' @param markers (`list`) From `frame_markers()` or `matrix_markers()`.
#' @inheritParams column_roles
#' @noRd
summarise_markers <- function(markers, request) {
  labels <- read_labels(markers$labels)
  check_same_length(length(labels$values), markers$size, c("response", "data"))
  chosen <- table_levels(labels, request$levels)
  rows <- read_rows(as.list(markers$rows), markers$size)
  groups <- group_rows(markers$keys, rows$used, markers$size)
  sampling <- rows$sampling
  if (!is.null(sampling$cluster)) {
    sampling$cluster <- cluster_numbers(sampling$cluster)
  }
  layout <- c(
    groups[c("rows", "sizes")], lapply(sampling, take_rows, groups$order),
    direction = request$direction
  )
  values <- native(
    rs_auc_table(chosen$labels$values, chosen$labels$rows, chosen$classes, markers$scores, layout)
  )
  list(keys = groups$keys, names = markers$names, values = values)
}

#' As `choose_levels()`, but stop if the levels are not the response's. A group may lack either.
#' @inheritParams choose_levels
#' @noRd
table_levels <- function(labels, levels) {
  chosen <- choose_levels(labels, levels)
  lapply(setdiff(1:2, chosen$classes), abort_empty_class, chosen = chosen)
  chosen
}

#' The groups' `keys` and `sizes`, their `rows` in turn, and the `order` of those among the used
#' @param keys (`list`) The grouping columns.
#' @param used (`integer` or `NULL`) The rows to use, or `NULL` for all.
#' @param size (`numeric(1)`) The number of rows.
#' @noRd
group_rows <- function(keys, used, size) {
  if (length(keys) == 0L) {
    return(list(keys = list(), rows = used, sizes = if (is.null(used)) size else length(used)))
  }
  lapply(keys, function(key) check_same_length(length(as_column(key, "by")), size, c("by", "data")))
  codes <- lapply(keys, function(key) key_codes(take_rows(key, used)))
  group <- Reduce(function(a, b) key_codes((a - 1) * max(b) + b), codes)
  order <- order(group, method = "radix")
  rows <- if (is.null(used)) order else used[order]
  sizes <- tabulate(group)
  list(keys = lapply(keys, `[`, rows[cumsum(sizes)]), rows = rows, sizes = sizes, order = order)
}

#' Number a column's values in their order, with the missing ones last
#' @param key (vector) The column.
#' @noRd
key_codes <- function(key) {
  labels <- read_labels(key, "by")
  distinct <- labels$values[labels$rows]
  codes <- recode(labels, match(distinct, unique(distinct)))
  if (anyNA(codes)) replace(codes, is.na(codes), length(unique(distinct)) + 1L) else codes
}

#' The finished table
#' @param summaries (`list`) From `summarise_markers()` or `summarise_lazily()`.
#' @param inference (`list`) The `conf.level`, `transform` and `adjustment`.
#' @noRd
marker_table <- function(summaries, inference) {
  values <- lapply(summaries$values, nan_to_na)
  error <- sqrt(values$variance)
  bounds <- lapply(
    interval_probabilities(inference$conf.level), wald_bounds, values$auc, error,
    inference$transform
  )
  p_values <- wald_test(
    values$auc, error, list(alternative = "two.sided", null = 0.5, conf.level = 0)
  )$p.value
  markers <- length(summaries$names)
  groups <- lapply(summaries$keys, rep, each = markers)
  results <- list(
    predictor = rep_len(summaries$names, length(error)),
    n.cases = values$cases, n.controls = values$controls, n.missing = values$missing,
    auc = values$auc, std.error = error, conf.low = bounds[[1L]], conf.high = bounds[[3L]],
    p.value = p_values, p.adjusted = stats::p.adjust(p_values, inference$adjustment),
    avg.precision = values$precision
  )
  if (any(names(groups) %in% names(results))) {
    abort(
      "argument", "A column of `by` has the name of a result: ",
      show_values(intersect(names(groups), names(results))), ". Rename it."
    )
  }
  warn_rows(
    is.na(values$auc), groups, results$predictor, "classes",
    "The AUC is NA where a class has no observation"
  )
  warn_rows(
    error %in% 0 & is.na(p_values), groups, results$predictor, "degenerate",
    "The p-value is NA where the AUC has zero variance"
  )
  new_frame(c(groups, results))
}

#' Warn of some rows of the table, by name
#' @param rows (`logical`) The rows.
#' @param groups (`list`) The table's grouping columns.
#' @param predictor (`character`) Its markers.
#' @param kind,problem (`character(1)`) The warning's class and text.
#' @noRd
warn_rows <- function(rows, groups, predictor, kind, problem) {
  if (any(rows)) {
    columns <- c(groups, if (length(groups) == 0L || kind != "classes") list(predictor = predictor))
    named <- unique(
      group_names(Map(function(name, x) paste(name, "=", x[rows]), names(columns), columns))
    )
    warn(
      kind, problem, ": ", paste(utils::head(named, 10L), collapse = "; "),
      if (length(named) > 10L) "; ...", "."
    )
  }
}
