# The data of `auc_table()`: the `labels`, the `scores` and their `names`, the grouping `keys`, the
# other `rows` arguments, the number of rows (`size`) and the columns that were `skipped`.

# The roles of a table's columns: the `response`, the groups `by`, and the `predictors`.
# `columns` are its own or, of a lazy table, their types.
column_roles <- function(data, request, columns) {
  grouped <- if (inherits(data, c("grouped_df", "tbl_lazy"))) dplyr::group_vars(data)
  roles <- list(
    response = check_columns(data, request$response, "response", size = 1L),
    by = union(grouped, check_columns(data, request$by %||% character(), "by"))
  )
  if (!is.null(request$predictors)) {
    roles$predictors <- check_columns(data, request$predictors, "predictors")
  } else {
    named <- Filter(is_string, request$rows)
    roles <- c(roles, default_markers(columns[!names(columns) %in% unlist(c(roles, named))]))
  }
  if (length(roles$predictors) == 0L) {
    abort("argument", "`data` has no column to take as a marker. Name some in `predictors`.")
  }
  roles
}

default_markers <- function(columns) {
  is_marker <- vapply(columns, function(x) is.numeric(x) || is.logical(x) || is.ordered(x), NA)
  for (name in names(Filter(holds_numbers, columns[!is_marker]))) {
    abort_text_scores(columns[[name]], name, " If it is no marker, give `predictors`.")
  }
  list(predictors = names(columns)[is_marker], skipped = names(columns)[!is_marker])
}

frame_markers <- function(data, request) {
  if (!is.data.frame(data)) {
    abort_argument("data", "a data frame, a matrix or a lazy table", data)
  }
  columns <- as.list(data)
  roles <- column_roles(data, request, columns)
  rows <- Map(
    function(x, arg) if (is_string(x)) data_column(data, x, arg) else x,
    request$rows, names(request$rows)
  )
  scores <- Map(read_scores, columns[roles$predictors], roles$predictors, quiet = TRUE)
  list(
    labels = columns[[roles$response]], scores = unname(scores), names = roles$predictors,
    keys = columns[roles$by], rows = rows, size = nrow(data), skipped = roles$skipped
  )
}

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
  labels <- read_labels(if (inherits(key, "integer64")) bit64::rank(key) else key, "by")
  distinct <- labels$values[labels$rows]
  codes <- recode(labels, match(distinct, unique(distinct)))
  if (anyNA(codes)) replace(codes, is.na(codes), length(unique(distinct)) + 1L) else codes
}
