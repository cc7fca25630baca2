# The data of `auc_table()` and `c_index()`. *Markers* have the `labels`, the `scores` and their
# `names`, the grouping `keys`, the other `rows` arguments and the number of rows (`size`).
#
# A table's *roles* are the terms of its `response`, `predictors`, groups (`by`) and other `rows`
# arguments, with the columns that were `skipped` as markers.

# The `markers`, or a `table` and its `roles`. `frame` is that of one of those functions, whose
# first two arguments come in several forms, and `env` its caller's.
given_markers <- function(frame, env) {
  need_arguments(frame, c("data", "response"))
  data <- frame$data
  second <- argument_expr("response", frame)
  if (inherits(data, "formula")) {
    return(table_roles(frame$response, frame, env, check_formula(data)))
  }
  if (is_table(data)) {
    return(table_roles(
      data, frame, env, if (gives_formula(second, data, env)) check_formula(frame$response)
    ))
  }
  if (is.matrix(data) && !is_surv(data)) {
    labels <- frame$response
    return(list(
      markers = matrix_markers(
        data, if (NCOL(labels) > 1L && is.data.frame(labels)) as.matrix(labels) else labels, frame
      )
    ))
  }
  # As in `roc()`, a vector of labels comes before its scores.
  scores <- frame$response
  if (NCOL(scores) == 1L) {
    name <- marker_name(vector_marker(scores, second, env))
    scores <- matrix(
      read_scores(scores, quiet = TRUE), dimnames = list(NULL, if (nzchar(name)) name)
    )
  }
  labels <- if (is_surv(data)) data else as_column(data, "data")
  list(markers = matrix_markers(as.matrix(scores), labels, frame))
}

table_roles <- function(data, frame, env, formula) {
  if (!is_table(data)) {
    abort_argument("data", "a data frame, a matrix or a lazy table", data)
  }
  list(table = data, roles = column_roles(data, frame, env, formula))
}

# The markers that were `given`, in memory.
local_markers <- function(given) {
  if (is.null(given$table)) {
    return(given$markers)
  }
  data <- local_table(given$table, role_terms(given$roles))
  frame_markers(data, given$roles, attr(data, "rocrs_fetch", exact = TRUE)$tally)
}

column_roles <- function(data, frame, env, formula = NULL) {
  select <- function(arg) read_selection(argument_expr(arg, frame), frame[[arg]], data, env, arg)
  by <- c(lapply(group_columns(data), column_term), select("by"))
  roles <- list(
    by = by[!duplicated(lapply(by, term_title))],
    rows = read_terms(frame, data, env, c("counts", "weights", "cluster"))
  )
  if (is.null(formula)) {
    roles$response <- read_terms(frame, data, env, "response")$response
    roles$predictors <- select("predictors")
  } else {
    roles <- c(roles, formula_roles(formula, data))
  }
  if (is.null(roles$predictors)) {
    used <- lapply(c(list(roles$response), roles$by, roles$rows), function(x) variables_of(x$expr))
    columns <- as.list(if (is_lazy(data)) with_engine(first_rows(dplyr::ungroup(data))) else data)
    roles <- c(roles, default_markers(columns[!names(columns) %in% unlist(used)]))
  }
  if (length(roles$predictors) == 0L) {
    abort("argument", "`data` has no column to take as a marker. Name some in `predictors`.")
  }
  roles
}

# `response ~ .` leaves the predictors to the default.
formula_roles <- function(formula, data) {
  env <- environment(formula)
  term <- function(expr) {
    read_term(expr, eval(expr, env), data, env, "formula", optional = TRUE) %||%
      abort_argument(short_deparse(expr), "a column or a vector", NULL)
  }
  predictors <- if (!identical(formula[[3L]], quote(.))) {
    empty <- new_frame(lapply(stats::setNames(nm = column_names(data)), function(name) logical()))
    lapply(predictor_terms(stats::terms(formula, data = empty)), term)
  }
  c(list(response = term(formula[[2L]])), if (!is.null(predictors)) list(predictors = predictors))
}

role_terms <- function(roles) {
  c(list(roles$response), roles$predictors, roles$by, roles$rows)
}

default_markers <- function(columns) {
  is_marker <- vapply(columns, function(x) is.numeric(x) || is.logical(x) || is.ordered(x), NA)
  for (name in names(Filter(holds_numbers, columns[!is_marker]))) {
    abort_text_scores(columns[[name]], name, " If it is no marker, give `predictors`.")
  }
  list(
    predictors = lapply(names(columns)[is_marker], column_term),
    skipped = names(columns)[!is_marker]
  )
}

# `tally` is how often an engine counted each row.
frame_markers <- function(data, roles, tally = NULL) {
  names <- vapply(roles$predictors, term_title, "")
  scores <- Map(read_scores, lapply(roles$predictors, term_values, data), names, quiet = TRUE)
  lapply(lengths(scores), check_same_length, nrow(data), c("predictors", "data"))
  keys <- role_keys(roles, data)
  rows <- lapply(roles$rows, term_values, data)
  rows$cluster <- rows$cluster %||% repeated_patients(patients_in(data), keys)
  list(
    labels = term_values(roles$response, data), scores = scores, names = names, keys = keys,
    rows = with_tally(rows, tally), size = nrow(data)
  )
}

role_keys <- function(roles, data) {
  stats::setNames(lapply(roles$by, term_values, data), vapply(roles$by, term_title, ""))
}

matrix_markers <- function(scores, labels, frame) {
  if (!is.numeric(scores) && !is.logical(scores) || ncol(scores) == 0L) {
    abort_argument("data", "a numeric matrix", scores)
  }
  if (!is.null(frame$predictors)) {
    scores <- scores[, check_columns(scores, frame$predictors, "predictors"), drop = FALSE]
  }
  keys <- if (is.data.frame(frame$by)) as.list(frame$by) else list(group = frame$by)
  list(
    labels = labels, scores = list(scores), keys = keys[lengths(keys) > 0L], size = nrow(scores),
    names = colnames(scores) %||% paste0("V", seq_len(ncol(scores))),
    rows = describe_rows(NULL, frame$counts, frame$weights, frame$cluster)
  )
}

# A matrix of labels, with its columns in the order of the scores'.
matching_labels <- function(markers) {
  labels <- markers$labels
  names <- colnames(markers$scores[[1L]])
  if (!is.null(names) && !is.null(colnames(labels))) {
    labels <- labels[, check_columns(labels, names, "response"), drop = FALSE]
  }
  if (!identical(dim(labels), dim(markers$scores[[1L]]))) {
    abort("length", "`data` and `response` must have the same numbers of rows and of columns.")
  }
  labels
}

# As `choose_case()`, with each marker's `directions`. A group may lack a class, but not the table.
table_case <- function(labels, request, names) {
  chosen <- choose_case(labels, request, names)
  lapply(setdiff(1:2, chosen$classes), abort_empty_class, chosen = chosen)
  c(chosen, list(directions = read_directions(request$direction, chosen, names)))
}

# The groups' `keys` and `sizes`, their `rows` in turn, and the `order` of those among the used.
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
  list(
    keys = lapply(keys, take_rows, rows[cumsum(sizes)]), rows = rows, sizes = sizes, order = order
  )
}

# Numbers a column's values in their order, with the missing ones last.
key_codes <- function(key) {
  labels <- read_labels(if (inherits(key, "integer64")) sort_key(key) else key, "by")
  distinct <- labels$values[labels$rows]
  codes <- recode(labels, match(distinct, unique(distinct)))
  if (anyNA(codes)) replace(codes, is.na(codes), length(unique(distinct)) + 1L) else codes
}

# The groups' `keys`, and the markers as the core takes them.
arrange_cells <- function(markers, case, rows) {
  groups <- group_rows(markers$keys, rows$used, markers$size)
  sampling <- c(rows$sampling, list(clusters = cluster_numbers(rows$sampling$cluster)))
  sampling <- lapply(sampling, take_rows, groups$order)
  labels <- native_labels(case$labels, case$classes)
  list(
    keys = groups$keys,
    native = native_markers(labels, markers$scores, case$directions, groups, sampling)
  )
}
