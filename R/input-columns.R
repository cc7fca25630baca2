# Finding the columns of a table.

is_lazy <- function(data) {
  inherits(data, c("tbl_lazy", "ArrowObject", "arrow_dplyr_query"))
}

is_table <- function(data) {
  is.data.frame(data) || is_lazy(data)
}

column_names <- function(data) {
  if (is.matrix(data) || inherits(data, "tbl_lazy")) colnames(data) else names(data)
}

group_columns <- function(data) {
  if (inherits(data, "grouped_df") || is_lazy(data)) dplyr::group_vars(data)
}

check_columns <- function(data, names, arg, size = length(names)) {
  if (!is.character(names) || length(names) != size || !all(names %in% column_names(data))) {
    wrong <- if (is.character(names) && length(names) == size) {
      setdiff(names, column_names(data))
    } else {
      names
    }
    abort(
      "argument", "`", arg, "` must name a column, but it is ", describe(wrong), ". ",
      columns_hint(data)
    )
  }
  names
}

columns_hint <- function(data) {
  paste0(
    "The columns of `data` are ", show_values(column_names(data), 10), ".",
    if (length(column_names(data)) == 1L) {
      " With only one, the file may have another separator, or a title above its header."
    }
  )
}

# The column that an expression given as a vector was taken from, or NULL. A variable's own name
# says nothing of that.
column_behind <- function(expr) {
  if (is.call(expr) && is_extraction(expr)) extracted_name(expr)
}

is_extraction <- function(expr) {
  is.call(expr) && is.symbol(expr[[1L]]) && as.character(expr[[1L]]) %in% c("$", "[[", "[")
}

# `x` for `d$x`, `d[["x"]]`, `d[rows, "x"]` and `d$x[rows]`.
extracted_name <- function(expr) {
  last <- length(expr)
  if (identical(expr[[1L]], quote(`$`)) || is.character(expr[[last]])) {
    if (is_string(as.character(expr[[last]]))) as_name(expr[[last]])
  } else if (last == 3L && identical(expr[[1L]], quote(`[`)) && is_extraction(expr[[2L]])) {
    extracted_name(expr[[2L]])
  }
}

as_name <- function(name) {
  if (nzchar(as.character(name))) as.name(name)
}

# New values of a predictor, from the column or the expression of columns that it came from.
predictor_in <- function(data, column) {
  if (length(all.vars(column)) == 0L) {
    abort(
      "argument", "The curve's scores came from a vector, so it does not know its column. Give ",
      "`newdata` as the scores themselves, or build the curve from a data frame's columns alone."
    )
  }
  name <- show_values(short_deparse(column))
  if (!all(all.vars(column) %in% names(data))) {
    abort("argument", "`newdata` must hold the predictor ", name, ", or be the scores themselves.")
  }
  if (!is_rowwise(column, names(data))) {
    abort(
      "argument", "The predictor ", name, " may depend on the other rows, as `scale()` does. ",
      "Give `newdata` as scores on the scale of the original ones."
    )
  }
  eval(column, data, asNamespace("stats"))
}

# Functions whose result for a row is the same in any data.
rowwise_functions <- c(
  "(", "I", "+", "-", "*", "/", "^", "abs", "sqrt", "exp", "log", "log2", "log10", "log1p",
  "round", "pmin", "pmax", "plogis", "qlogis", "~", "==", "!=", "<", ">", "<=", ">=", "!", "&", "|",
  "%in%", "is.na", "ifelse"
)

# These look at which values a column holds, but not at how often or where.
distinct_functions <- c("factor", "Surv", "survival::Surv")

# Whether an expression of some `columns` gives a row its value whatever the other rows are.
# `fits` judges the parts of it that use no column.
is_rowwise <- function(expr, columns, functions = c(rowwise_functions, distinct_functions),
                       fits = function(expr) TRUE) {
  has_columns <- function(expr) any(variables_of(expr) %in% columns)
  is_fixed <- function(expr) {
    !has_columns(expr) && all(all.names(expr) %in% c(all.vars(expr), rowwise_functions, "c", ":"))
  }
  if (!has_columns(expr) || !is.call(expr)) {
    return(has_columns(expr) || (is_fixed(expr) && fits(expr)))
  }
  name <- short_deparse(expr[[1L]])
  args <- as.list(expr)[-1L]
  is_set <- name %in% c("%in%", "factor") & seq_along(args) > 1L
  name %in% functions && all(vapply(args[is_set], is_fixed, NA)) &&
    all(vapply(args[!is_set], is_rowwise, NA, columns, functions, fits))
}

# `all.vars()`, less what follows a `$`.
variables_of <- function(expr) {
  if (!is.call(expr)) {
    return(all.vars(expr))
  }
  parts <- if (identical(expr[[1L]], quote(`$`))) as.list(expr)[2L] else as.list(expr)[-1L]
  unique(as.character(unlist(lapply(parts, variables_of))))
}

check_within_groups <- function(expr, data) {
  if (length(group_columns(data)) > 0L && !is_rowwise(expr, column_names(data))) {
    abort_across_rows(expr, "which groups make ambiguous")
  }
}

abort_across_rows <- function(expr, why) {
  abort(
    "unsupported", show_values(short_deparse(expr)), " may depend on the other rows, ", why,
    ". Make it a column first, with `dplyr::mutate()`."
  )
}
