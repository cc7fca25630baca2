# A *term* is an argument read among a table's columns. It has the `name` of a column, or an `expr`
# of columns with its `env`, or else a `value` of its own.

# The terms of some arguments of a function, without those that are NULL. `env` is its caller's.
read_terms <- function(frame, data, env, args = row_arguments) {
  exprs <- as.list(do.call(substitute, list(as.call(lapply(c("list", args), as.name)), frame)))[-1L]
  terms <- list()
  for (i in which(!vapply(exprs, is.null, NA) | !args %in% row_arguments)) {
    arg <- args[i]
    optional <- arg %in% row_arguments
    if (identical(exprs[[i]], quote(expr = ))) abort_missing(arg) # nolint: spaces_inside_linter.
    terms[[arg]] <- read_term(exprs[[i]], get(arg, frame), data, env, arg, optional)
  }
  terms
}

argument_expr <- function(arg, frame) {
  do.call(substitute, list(as.name(arg), frame))
}

# `value` is evaluated only if `expr` names no column. With `optional`, it may be any vector or
# NULL.
read_term <- function(expr, value, data, env, arg, optional = FALSE) {
  if (is_tidy_eval(expr)) {
    return(tidy_term(expr, data, env, arg, optional))
  }
  if (is.language(expr) && any(variables_of(expr) %in% column_names(data))) {
    return(if (is.symbol(expr)) column_term(as.character(expr)) else list(expr = expr, env = env))
  }
  held <- tryCatch(value, error = function(error) short_deparse(expr))
  if (!is_string(held) && (optional || (is.call(expr) && NROW(held) > 1L))) {
    return(if (!is.null(held)) list(value = held, title = short_deparse(expr)))
  }
  column_term(check_columns(data, if (is_string(held)) held else short_deparse(expr), arg, 1L))
}

# Whether an argument is a formula, found without evaluating what may be a column.
gives_formula <- function(expr, data, env) {
  if (is.call(expr)) {
    return(short_deparse(expr[[1L]]) %in% c("~", "reformulate", "as.formula", "formula"))
  }
  name <- if (is.symbol(expr)) as.character(expr) else ""
  nzchar(name) && !name %in% column_names(data) && inherits(get0(name, env), "formula")
}

column_term <- function(name) {
  list(name = name, expr = as_name(name))
}

is_tidy_eval <- function(expr) {
  if (!is.call(expr)) {
    return(FALSE)
  }
  names <- all.names(expr)
  any(c("{", ".data", ".env") %in% names) || sum(names == "!") > 1L
}

quosure_of <- function(expr, env) {
  need_package("rlang", "Tidy evaluation")
  eval(as.call(list(rlang::quo, expr)), env)
}

tidy_term <- function(expr, data, env, arg, optional) {
  quosure <- quosure_of(expr, env)
  plain <- without_pronoun(rlang::quo_squash(quosure), data, arg)
  if (is.call(plain) && any(variables_of(plain) %in% column_names(data))) {
    return(list(expr = plain, quosure = quosure))
  }
  read_term(if (!is.call(plain)) plain, rlang::eval_tidy(quosure), data, env, arg, optional)
}

# `.data$x` and `.data[["x"]]` as `x`.
without_pronoun <- function(expr, data, arg) {
  if (!is.call(expr)) {
    return(expr)
  }
  if (length(expr) == 3L && identical(expr[[2L]], quote(.data))) {
    return(as.name(check_columns(data, as.character(expr[[3L]]), arg, 1L)))
  }
  as.call(lapply(expr, without_pronoun, data, arg))
}

# The terms of an argument that takes several: `c(a, b)`, `a:b`, or a vector of names.
read_selection <- function(expr, value, data, env, arg) {
  if (is_tidy_eval(expr)) {
    quosure <- quosure_of(expr, env)
    if (!is_tidy_eval(rlang::quo_get_expr(quosure))) {
      expr <- rlang::quo_squash(quosure)
      return(read_selection(
        expr, rlang::eval_tidy(quosure), data, rlang::quo_get_env(quosure), arg
      ))
    }
  }
  has_columns <- is_tidy_eval(expr) || any(variables_of(expr) %in% column_names(data))
  range <- column_range(expr, data)
  if (!has_columns || !is.null(range)) {
    names <- range %||% tryCatch(value, error = function(error) short_deparse(expr))
    return(if (!is.null(names)) lapply(unname(check_columns(data, names, arg)), column_term))
  }
  if (is.call(expr) && identical(expr[[1L]], quote(c))) {
    each <- function(part) read_selection(part, eval(part, env), data, env, arg)
    return(unlist(lapply(unname(as.list(expr)[-1L]), each), recursive = FALSE))
  }
  if (is.call(expr) && (identical(expr[[1L]], quote(`:`)) || is_negation(expr))) {
    abort(
      "argument", "In `", arg, "`, ", show_values(short_deparse(expr)), " could select columns or ",
      "compute with them. Name each column, or put a calculation inside `I()`."
    )
  }
  list(read_term(expr, value, data, env, arg))
}

# The terms of `c(a, b)`, `a:b` or several names, by name, or else the one term.
listed_terms <- function(term, data) {
  are_names <- is.character(term$value) && all(term$value %in% column_names(data))
  if (!are_names && !(is.call(term$expr) && short_deparse(term$expr[[1L]]) %in% c("c", ":"))) {
    return(list(term))
  }
  terms <- read_selection(term$expr, term$value, data, term_env(term), "predictor")
  stats::setNames(terms, vapply(terms, term_title, ""))
}

# The columns from one to another, for `a:b`. NULL for any other expression.
column_range <- function(expr, data) {
  if (is.call(expr) && identical(expr[[1L]], quote(`:`))) {
    ends <- match(vapply(as.list(expr)[-1L], short_deparse, ""), column_names(data))
    if (!anyNA(ends)) column_names(data)[ends[1L]:ends[2L]]
  }
}

term_env <- function(term) {
  term$env %||% environment(term$quosure %||% term$expr)
}

is_negation <- function(call) {
  length(call) == 2L && short_deparse(call[[1L]]) %in% c("-", "!")
}

term_title <- function(term) {
  term$name %||% term$title %||% short_deparse(term$expr)
}

term_values <- function(term, data) {
  if (is.null(term$name) && is.null(term$expr)) {
    return(term$value)
  }
  if (!is.null(term$name)) {
    return(data[[term$name]])
  }
  check_within_groups(term$expr, data)
  values <- tryCatch(
    if (is.null(term$quosure)) {
      eval(term$expr, data, term$env)
    } else {
      rlang::eval_tidy(term$quosure, data)
    },
    error = function(error) {
      abort("argument", show_values(term_title(term)), " failed: ", conditionMessage(error), ".")
    }
  )
  # As `names[i]` does, where `i` happens to be a column too.
  if (is_string(values, column_names(data))) data[[values]] else values
}
