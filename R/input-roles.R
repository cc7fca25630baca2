# The *roles* of some data are terms, as `input-terms.R` has them: the `response`, the `predictors`,
# the groups (`by`) and the other `rows` arguments. They also hold any `formula`, the columns that
# are `known` from other packages, and those that were `skipped` as markers.

vector_roles <- function(labels, expr, arguments) {
  predictors <- list()
  for (i in seq_along(arguments)) {
    scores <- argument_value(arguments[[i]])
    written <- arguments[[i]]$expr
    # pROC's `predictor` is one column, but `predictor1` and our `predictors` may be several.
    are_several <- length(dim(scores)) == 2L && names(arguments)[i] != "predictor"
    predictors <- c(predictors, if (are_several) {
      column_terms(scores)
    } else {
      list(value_term(scores, written, column_behind(written)))
    })
  }
  list(response = value_term(labels, expr), predictors = predictors)
}

# `labels` is a vector, or has a column for each column of `scores`.
matrix_roles <- function(scores, labels, names = NULL) {
  if (!is.null(names)) {
    scores <- scores[, check_columns(scores, names, "predictors"), drop = FALSE]
  }
  labels <- if (is.data.frame(labels) && ncol(labels) > 1L) as.matrix(labels) else labels
  list(response = value_term(labels), predictors = column_terms(scores))
}

# A matrix stays whole, as one term with a title for each column, since copying it would be slow.
column_terms <- function(scores) {
  if (ncol(scores) == 0L || !(is.data.frame(scores) || is.numeric(scores) || is.logical(scores))) {
    abort_argument("predictors", "one or more columns of scores", scores)
  }
  if (is.data.frame(scores)) {
    return(unname(Map(value_term, scores, names(scores), lapply(names(scores), as_name))))
  }
  titles <- colnames(scores) %||% paste0("V", seq_len(ncol(scores)))
  list(c(value_term(scores, titles), is_matrix = TRUE))
}

# Where the markers have a `default`, `-x` could be meant to leave one out.
table_roles <- function(slots, table, caller, default) {
  markers <- if (length(slots) > 2L) slots[[3L]]$expr
  if (!is.null(default) && is.call(markers) && length(markers) == 2L &&
        short_deparse(markers[[1L]]) %in% c("-", "!")) {
    abort(
      "argument", "In `predictors`, ", show_values(short_deparse(markers)),
      " could select columns ",
      "or compute with them. Name each column, or put a calculation inside `I()`."
    )
  }
  arg <- if (identical(names(slots)[3L], "predictors")) "predictors" else "predictor"
  list(
    response = read_term(slots[[2L]], table, caller, "response"),
    predictors = if (length(slots) > 2L) read_terms(slots[[3L]], table, caller, arg)
  )
}

# Adds the roles that the `arguments` and the table's groups give, and then the markers that are
# left to a formula or to the `default`.
complete_roles <- function(roles, arguments, table, env, default) {
  by <- if (is.object(table)) lapply(group_columns(table), column_term)
  for (arg in names(arguments)) {
    if (arg == "by") {
      by <- c(by, read_groups(arguments$by, table, env))
    } else {
      roles$rows[[arg]] <- read_term(arguments[[arg]], table, env, arg, optional = TRUE)
    }
  }
  if (length(by) > 0L) {
    roles$by <- by[!duplicated(lapply(by, term_title))]
  }
  if (is.object(table) && any(column_names(table) %in% documented_columns)) {
    roles <- with_documented_roles(roles, table, names(arguments))
  }
  if (!is.null(roles$formula)) {
    roles$response <- formula_term(check_formula(roles$formula)[[2L]], table, env)
  }
  if (is.null(roles$predictors)) {
    markers <- other_markers(roles, table, env, default)
    roles[names(markers)] <- markers
  }
  roles
}

# Without a table, groups are a vector or a data frame.
read_groups <- function(argument, table, env) {
  if (!is.null(table)) {
    return(read_terms(argument, table, env, "by"))
  }
  keys <- argument_value(argument)
  keys <- if (is.data.frame(keys)) keys else if (!is.null(keys)) list(group = keys)
  unname(Map(value_term, keys, names(keys)))
}

other_markers <- function(roles, table, env, default) {
  right <- roles$formula[[3L]]
  is_open <- is.null(right) || "." %in% all.vars(right)
  used <- if (is_open) columns_used(role_terms(roles), column_names(table))
  free <- if (is_open) setdiff(column_names(table), used)
  found <- if (!is.null(default) && is_table(table) && identical(right %||% quote(.), quote(.))) {
    default(table, free, roles$response)
  }
  if (is.null(found) && is.null(right)) {
    abort_missing("predictor")
  }
  found %||% list(
    predictors = lapply(formula_markers(roles$formula, free), formula_term, table, env)
  )
}

# Every `free` column that can be a marker, for the functions that screen them.
numeric_markers <- function(table, free, response) {
  columns <- as.list(if (is_lazy(table)) with_engine(first_rows(dplyr::ungroup(table))) else table)
  columns <- columns[names(columns) %in% free]
  is_marker <- vapply(columns, function(x) is.numeric(x) || is.logical(x) || is.ordered(x), NA)
  for (name in names(Filter(holds_numbers, columns[!is_marker]))) {
    abort_text_scores(columns[[name]], name, " If it is no marker, give `predictors`.")
  }
  if (!any(is_marker)) {
    abort("argument", "`data` has no column to take as a marker. Name some in `predictors`.")
  }
  list(
    predictors = lapply(names(columns)[is_marker], column_term),
    skipped = names(columns)[!is_marker]
  )
}

role_terms <- function(roles) {
  c(list(roles$response), roles$predictors, roles$by, roles$rows, roles$known)
}

# Each class's scores, given apart, as labels of 0 and 1 and their scores.
apart_roles <- function(controls, cases) {
  scores <- list(controls = as_column(controls, "controls"), cases = as_column(cases, "cases"))
  for (class in names(scores)) {
    if (all(is.na(scores[[class]]))) {
      abort("classes", "No ", sub("s$", "", class), " observation: `", class, "` has no score.")
    }
    if (is_text(scores[[class]]) && !is.ordered(scores[[class]])) {
      abort_text_scores(scores[[class]], class)
    }
  }
  if (!all_same(lapply(scores, function(x) list(oldClass(x), levels(x))))) {
    abort(
      "scores", "`controls` and `cases` must be of one type and, if ordered, have the same levels."
    )
  }
  list(
    response = value_term(rep(c(0, 1), lengths(scores))), is_stacked = TRUE,
    predictors = list(value_term(c(scores$controls, scores$cases)))
  )
}
