# A *term* says where a column of the data comes from: the `name` of a table's column, an `expr` of
# columns with its `env` or `quosure`, or else a `value` of its own. Its `title` is what to print,
# its `column` what to look for in new data, and `arg` the argument that it came from.

column_term <- function(name) {
  expr <- as_name(name)
  list(expr = expr, name = name, title = name, column = expr)
}

# `do.call()` passes values in the place of expressions, and those make no title.
value_term <- function(value, title = NULL, column = NULL) {
  is_title <- is.language(title) || (is.character(title) && !identical(title, value))
  list(value = value, title = if (is_title) title, column = column)
}

# What a curve records, which stays code where deparsing it can wait.
term_name <- function(term) {
  if (is.null(term$title)) term_title(term) else term$title
}

term_title <- function(term) {
  title <- term$title %||% term$expr
  if (is.character(title)) title else short_deparse(title)
}

# An argument is evaluated only if it names no column. A string then names one. An `optional`
# argument may also be any vector, or NULL.
read_term <- function(argument, table, env, arg, optional = FALSE) {
  argument <- without_tidy_eval(argument, table, env, arg)
  expr <- argument$expr
  if (uses_columns(expr, table)) {
    if (is.symbol(expr)) {
      return(column_term(as.character(expr)))
    }
    return(list(expr = expr, env = env, column = expr, quosure = argument$quosure, arg = arg))
  }
  if (is.null(table)) {
    value <- argument_value(argument)
    return(if (!is.null(value)) value_term(value, expr))
  }
  value <- argument_or_text(argument)
  if (!is_string(value) && (optional || (is.call(expr) && NROW(value) > 1L))) {
    return(if (!is.null(value)) value_term(value, short_deparse(expr)))
  }
  column_term(check_columns(table, if (is_string(value)) value else short_deparse(expr), arg, 1L))
}

# The terms of an argument that takes several: `c(a, b)`, `a:b`, or a vector of names.
read_terms <- function(argument, table, env, arg) {
  argument <- without_tidy_eval(argument, table, env, arg)
  expr <- argument$expr
  operator <- if (is.call(expr)) short_deparse(expr[[1L]]) else ""
  if (!uses_columns(expr, table)) {
    value <- argument_or_text(argument)
    is_vector <- is.call(expr) && is.atomic(value) && NROW(value) > 1L &&
      !all(value %in% column_names(table))
    if (is_vector && (!is.character(value) || identical(length(value), nrow(table)))) {
      return(list(value_term(value, short_deparse(expr))))
    }
    return(if (!is.null(value)) lapply(unname(check_columns(table, value, arg)), column_term))
  }
  if (operator == "c") {
    home <- term_env(list(quosure = argument$quosure, env = env))
    each <- function(part) read_terms(new_argument(part, part, home), table, home, arg)
    return(unlist(lapply(unname(as.list(expr)[-1L]), each), recursive = FALSE))
  }
  if (operator == ":") {
    return(lapply(column_range(expr, table, arg), column_term))
  }
  list(read_term(argument, table, env, arg))
}

uses_columns <- function(expr, table) {
  !is.null(table) && is.language(expr) && any(variables_of(expr) %in% column_names(table))
}

column_range <- function(expr, table, arg) {
  ends <- vapply(as.list(expr)[-1L], short_deparse, "")
  ends <- match(check_columns(table, ends, arg), column_names(table))
  column_names(table)[ends[1L]:ends[2L]]
}

# Whether an argument is a formula, found without evaluating what may be a column.
gives_formula <- function(argument, table) {
  expr <- argument$expr
  if (is.call(expr) &&
        short_deparse(expr[[1L]]) %in% c("~", "reformulate", "as.formula", "formula")) {
    return(TRUE)
  }
  !uses_columns(expr, table) && !is_tidy_eval(expr) &&
    inherits(argument_or_text(argument), "formula")
}

# An argument that fails is most likely a misspelt column. R warns if it is then tried again.
argument_or_text <- function(argument) {
  is_retry <- function(warning) {
    text <- gettext("restarting interrupted promise evaluation", domain = "R")
    if (conditionMessage(warning) == text) invokeRestart("muffleWarning")
  }
  tryCatch(
    withCallingHandlers(argument_value(argument), warning = is_retry),
    error = function(error) short_deparse(argument$expr)
  )
}

is_tidy_eval <- function(expr) {
  if (!is.call(expr)) {
    return(FALSE)
  }
  names <- all.names(expr)
  any(c("{", ".data", ".env") %in% names) || sum(names == "!") > 1L
}

# rlang resolves `{{ }}` and `!!`, and evaluates the result. The argument's `expr` becomes plain
# code, which shows the columns that it uses.
without_tidy_eval <- function(argument, table, env, arg) {
  if (!is_tidy_eval(argument$expr) || !is.null(argument$quosure)) {
    return(argument)
  }
  need_package("rlang", "Tidy evaluation")
  quosure <- eval(as.call(list(rlang::quo, argument$expr)), env)
  expr <- without_pronoun(rlang::quo_squash(quosure), table, arg)
  c(new_argument(expr, quote(rlang::eval_tidy(quosure)), environment()), list(quosure = quosure))
}

# `.data$x` and `.data[["x"]]` as `x`.
without_pronoun <- function(expr, table, arg) {
  if (!is.call(expr)) {
    return(expr)
  }
  if (length(expr) == 3L && identical(expr[[2L]], quote(.data))) {
    return(as.name(check_columns(table, as.character(expr[[3L]]), arg, 1L)))
  }
  as.call(lapply(expr, without_pronoun, table, arg))
}

term_env <- function(term) {
  if (is.null(term$quosure)) term$env else environment(term$quosure)
}

term_values <- function(term, table) {
  if (!is.null(term$name)) {
    return(if (is.data.frame(table)) .subset2(table, term$name) else table[[term$name]])
  }
  if (is.null(term$expr)) {
    return(term$value)
  }
  check_within_groups(term$expr, table)
  values <- withCallingHandlers(
    if (is.null(term$quosure)) {
      eval(term$expr, table, term$env)
    } else {
      rlang::eval_tidy(term$quosure, table)
    },
    error = function(error) {
      abort(
        if (term$arg == "formula") "formula" else "argument", "In `", term$arg, "`, ",
        show_values(term_title(term)), " failed: ", conditionMessage(error), ".",
        if (is.data.frame(table)) paste0(" ", columns_hint(table))
      )
    }
  )
  # `names[i]` gives a column's name even where `i` happens to be a column too.
  if (is_string(values, as.character(column_names(table)))) table[[values]] else values
}

# The columns that some terms use, among those that there are.
columns_used <- function(terms, names) {
  intersect(unlist(lapply(terms, function(term) variables_of(term$expr))), names)
}

# A vector is called by its column's name or its variable's, and otherwise "".
marker_names <- function(term) {
  if (!is.null(term$expr) || is.character(term$title)) {
    term_title(term)
  } else if (is.symbol(term$column)) {
    as.character(term$column)
  } else if (is.symbol(term$title)) {
    as.character(term$title)
  } else {
    c(colnames(term$value), "")[1L]
  }
}
