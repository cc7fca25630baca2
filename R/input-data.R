# The reader of data, second step: from roles to a dataset, in which all has been decided.

# The *columns* of some data are the values of their `roles`: the `labels`, each marker's `scores`,
# the groups' `keys`, the other `rows` arguments and the `known` columns. `names` has what each
# marker is called, and `table` what is known of the rows. An engine may have counted each row
# `tally` times.
read_columns <- function(roles, table, fetch = NULL, tally = NULL) {
  scores <- list()
  names <- character()
  for (term in roles$predictors) {
    scores[length(scores) + 1L] <- list(term_values(term, table))
    names <- c(names, marker_names(term))
  }
  list(
    roles = roles, labels = term_values(roles$response, table), scores = scores, names = names,
    keys = if (!is.null(roles$by)) role_keys(roles, table),
    rows = with_tally(if (!is.null(roles$rows)) lapply(roles$rows, term_values, table), tally),
    is_tallied = !is.null(tally),
    known = if (!is.null(roles$known)) lapply(roles$known, term_values, table),
    table = if (is.data.frame(table)) describe_table(table, fetch)
  )
}

role_keys <- function(roles, table) {
  stats::setNames(lapply(roles$by, term_values, table), vapply(roles$by, term_title, ""))
}

# Its `row_names` and, if it was lazy, its `fetch`.
describe_table <- function(table, fetch) {
  list(row_names = if (.row_names_info(table) > 0L) attr(table, "row.names"), fetch = fetch)
}

# The columns of an input, in memory.
input_columns <- function(input) {
  roles <- input$roles
  if (is.null(input$table)) {
    columns <- read_columns(roles, NULL)
  } else if (is_lazy(input$table)) {
    found <- local_table(input$table, role_terms(roles))
    columns <- read_columns(roles, found$rows, basename(tempfile()), found$tally)
  } else {
    columns <- read_columns(roles, input$table)
  }
  refine_columns(columns, input)
}

refine_columns <- function(columns, input) {
  if (is_surv(columns$labels)) {
    columns$labels <- as_surv(columns$labels)
    columns <- with_timed_scores(columns, input$settings[["times"]])
  }
  if (!is.null(input$roles$formula)) {
    columns$labels <- with_row_names(columns$labels, input$table)
  }
  na.action <- input$settings[["na.action"]]
  if (!is.null(na.action)) {
    complete <- without_omitted(
      columns$rows$subset, c(list(columns$labels), columns$scores), na.action
    )
    # A lone curve drops the same rows itself, and remembers them, so that it can be paired.
    if (length(columns$scores) > 1L || isFALSE(input$settings$na.rm)) {
      columns$rows$subset <- complete
    }
  }
  columns
}

# The datasets of an input: one, or one for each column of a matrix of labels.
read_datasets <- function(input, columns = input_columns(input)) {
  if (is.matrix(columns$labels) && isTRUE(columns$roles$predictors[[1L]]$is_matrix)) {
    if (ncol(columns$labels) > 1L && !is_surv(columns$labels)) {
      return(label_datasets(columns, input$settings))
    }
  }
  list(settle_outcome(settle_rows(columns), input$settings, input$mirrors))
}

# A *dataset* is the columns on the rows that are `used` of so many (`size`), with those rows'
# `sampling` and `groups`. `settle_outcome()` then adds each marker's `directions`, and either the
# `case` or a censored `outcome`.
settle_rows <- function(columns, rescale = TRUE) {
  if (!is_surv(columns$labels)) {
    columns$labels <- as_column(columns$labels, "response")
  }
  size <- NROW(columns$labels)
  for (scores in columns$scores) {
    check_same_length(size, NROW(scores))
  }
  rows <- read_rows(columns$rows, size, rescale)
  groups <- if (!is.null(columns$keys)) group_rows(columns$keys, rows$used, size)
  if (!is.null(rows$used)) {
    columns$scores <- lapply(columns$scores, take_table_rows, rows$used)
  }
  dataset <- c(
    columns, list(size = size, used = rows$used, sampling = rows$sampling, groups = groups)
  )
  if (is.null(columns$known) && is.null(rows$sampling$id)) dataset else settle_subjects(dataset)
}

take_table_rows <- function(x, rows) {
  if (length(dim(x)) == 2L) x[rows, , drop = FALSE] else x[rows]
}

settle_outcome <- function(dataset, settings, mirrors = FALSE) {
  direction <- settings[["direction"]]
  by_medians <- identical(direction, "auto") && mirrors
  is_undirected <- by_medians || is.null(direction)
  if (is_surv(dataset$labels)) {
    return(c(dataset, list(
      outcome = read_outcome(dataset$labels, dataset$used, settings, dataset$horizons),
      directions = read_time_signs(if (!by_medians) direction, dataset$names, dataset$roles),
      by_medians = FALSE, is_undirected = is_undirected
    )))
  }
  refuse_horizons(settings)
  labels <- read_labels(take_rows(dataset$labels, dataset$used))
  case <- choose_case(labels, settings, mirrors, dataset$names, dataset$scores[[1L]])
  # Equal medians leave "auto" with this sign. The area then stays pROC's, whichever is the case.
  directions <- if (by_medians) {
    rep(if (case$overrules) ">" else "<", length(dataset$names))
  } else {
    read_directions(direction, case, dataset$names, dataset$roles)
  }
  c(
    dataset,
    list(
      case = case, directions = directions, by_medians = by_medians, is_undirected = is_undirected
    )
  )
}

# Each column of scores has its own column of labels, and all have one case.
label_datasets <- function(columns, settings) {
  scores <- columns$scores[[1L]]
  labels <- columns$labels
  if (!is.null(colnames(scores)) && !is.null(colnames(labels))) {
    labels <- labels[, check_columns(labels, colnames(scores), "response"), drop = FALSE]
  }
  if (!identical(dim(labels), dim(scores))) {
    abort("length", "`data` and `response` must have the same numbers of rows and of columns.")
  }
  settings$levels <- choose_case(read_labels(c(labels)), settings, FALSE)$levels
  directions <- read_signs(settings[["direction"]] %||% "<", columns$names)
  lapply(seq_len(ncol(scores)), function(j) {
    columns$roles$predictors <- list(value_term(scores[, j], columns$names[j]))
    columns[c("labels", "scores", "names")] <- list(
      labels[, j], list(scores[, j]), columns$names[j]
    )
    settle_outcome(settle_rows(columns), replace(settings, "direction", directions[j]))
  })
}

# Each marker's `scores`, `title` and `column`, with a matrix taken apart.
each_marker <- function(dataset) {
  terms <- dataset$roles$predictors
  if (isTRUE(terms[[1L]]$is_matrix)) {
    terms <- Map(value_term, list(NULL), dataset$names, lapply(dataset$names, as_name))
    dataset$scores <- lapply(seq_along(terms), function(j) dataset$scores[[1L]][, j])
  }
  for (j in seq_along(terms)) {
    scores <- dataset$scores[[j]]
    terms[[j]] <- list(
      scores = if (isTRUE(dataset$is_timed[j])) scores else as_column(scores, "predictor"),
      column = terms[[j]]$column, title = term_name(terms[[j]])
    )
  }
  terms
}
