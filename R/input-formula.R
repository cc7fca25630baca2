# Formulas, which name the same terms as a table's columns do.

check_formula <- function(formula) {
  if (!inherits(formula, "formula") || length(formula) != 3L) {
    abort_argument("formula", "of the form `response ~ predictor`", formula)
  }
  formula
}

read_formula_data <- function(data) {
  if (is.matrix(data)) {
    return(as.data.frame(data))
  }
  if (!is.null(data) && !is.list(data) && !is.environment(data) && !is_lazy(data)) {
    abort_argument("data", "a data frame or a lazy table", data)
  }
  data
}

# A formula without data whose variables are not where it was made finds them in a calling frame,
# such as that of `with()`.
in_scope <- function(formula, has_data, caller) {
  if (has_data || identical(environment(formula), caller)) {
    return(formula)
  }
  names <- all.vars(formula)
  has_all <- function(env) all(vapply(names, exists, NA, envir = env))
  homes <- c(environment(formula), caller, rev(as.list(sys.frames())))
  environment(formula) <- Find(has_all, homes) %||% environment(formula)
  formula
}

formula_term <- function(expr, table, env) {
  if (is.symbol(expr) && as.character(expr) %in% column_names(table)) {
    return(column_term(as.character(expr)))
  }
  is_known <- !is.null(table) && all(all.vars(expr) %in% column_names(table))
  column <- if (is.null(table)) column_behind(expr) %||% expr else if (is_known) expr
  list(expr = expr, env = env %||% globalenv(), column = column, arg = "formula")
}

# The expressions of the markers. A dot stands for the `free` columns.
formula_markers <- function(formula, free) {
  if (is.symbol(formula[[3L]]) && is.null(free)) {
    return(list(formula[[3L]]))
  }
  columns <- new_frame(lapply(stats::setNames(nm = as.character(free)), function(name) logical()))
  terms <- tryCatch(stats::terms(formula, data = columns), error = function(error) {
    abort("formula", "`formula` could not be read: ", conditionMessage(error), ".")
  })
  if (any(grepl("^(survival::)?(cluster|strata)[(]", attr(terms, "term.labels")))) {
    abort(
      "formula", "`formula` takes only markers. In place of `cluster()` give the argument ",
      "`cluster`, and in place of `strata()` give `by`."
    )
  }
  if (length(attr(terms, "order")) == 0L || any(attr(terms, "order") > 1L)) {
    abort("formula", "`formula` must have one or more predictors, joined only by `+`.")
  }
  as.list(attr(terms, "variables"))[-1L][rowSums(attr(terms, "factors")) > 0L]
}

# pROC's labels from a formula are named for their rows, as `model.response()` names them.
with_row_names <- function(labels, table) {
  if (is.atomic(labels) && is.null(dim(labels))) {
    is_table_column <- is.data.frame(table) && .row_names_info(table, 2L) == length(labels)
    own <- if (is_table_column) attr(table, "row.names") else names(labels)
    names(labels) <- own %||% seq_along(labels)
  }
  labels
}

# The rows of a `subset` that an `na.action` keeps of some `columns`.
without_omitted <- function(subset, columns, na.action) {
  usual <- c("na.omit", "na.exclude", "na.pass", "na.fail")
  if (!is.function(na.action) && !is_string(na.action, usual)) {
    abort_argument("na.action", "a function such as `na.omit`", na.action)
  }
  frame <- new_frame(stats::setNames(columns, seq_along(columns)))
  rows <- read_subset(subset %||% seq_len(nrow(frame)), nrow(frame))
  omitted <- attr(match.fun(na.action)(frame[rows, ]), "na.action")
  if (is.null(omitted)) rows else rows[-omitted]
}
