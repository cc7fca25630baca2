# Finding the columns of a table.

# The column that an argument names: bare, as a string, or in a variable that holds a string.
column_name <- function(expr, value, data, arg) {
  name <- if (is.symbol(expr)) as.character(expr) else expr
  if (is.language(expr) && !(is.symbol(expr) && name %in% colnames(data))) {
    held <- tryCatch(value, error = function(error) NULL)
    name <- if (is.character(held) && length(held) == 1L) held else short_deparse(expr)
  }
  check_columns(data, name, arg, size = 1L)
}

check_columns <- function(data, names, arg, size = length(names)) {
  if (!is.character(names) || length(names) != size || !all(names %in% colnames(data))) {
    wrong <- if (is.character(names) && length(names) == size) {
      setdiff(names, colnames(data))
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
    "The columns of `data` are ", show_values(colnames(data), 10), ".",
    if (length(colnames(data)) == 1L) {
      " With only one, the file may have another separator, or a title above its header."
    }
  )
}

data_column <- function(data, name, arg) {
  data[[check_columns(data, name, arg)]]
}

# Evaluate the arguments that describe rows, among the data's columns if they name any.
rows_in_data <- function(frame, data, enclosure, args = row_arguments) {
  evaluate <- function(arg) {
    expr <- do.call(substitute, list(as.name(arg), frame))
    value <- if (any(all.vars(expr) %in% names(data))) eval(expr, data, enclosure) else frame[[arg]]
    if (is.character(value) && length(value) == 1L) data_column(data, value, arg) else value
  }
  lapply(stats::setNames(nm = args), evaluate)
}

# The dplyr groups of a data frame: their `rows`, by name. NULL if it has none.
data_groups <- function(data) {
  if (inherits(data, "grouped_df")) {
    need_package("dplyr", "A grouped data frame")
    groups <- dplyr::group_data(data)
    stats::setNames(as.list(groups$.rows), group_names(groups[names(groups) != ".rows"]))
  }
}

group_names <- function(keys) {
  do.call(paste, c(lapply(unname(as.list(keys)), as.character), sep = ", "))
}

refuse_groups <- function(data, user) {
  if (inherits(data, "grouped_df")) {
    abort(
      "grouped", user, " would pool the groups of `data`. Use `roc(data, response, predictor)` or ",
      "`auc_table()` for a result from each group, or `dplyr::ungroup()` to pool them."
    )
  }
}

# The column that an expression given as a vector stands for, as an expression of columns.
# NULL if that is not known: inside a function, `score` is only the programmer's name.
column_behind <- function(expr, env) {
  if (is.call(expr) && is.symbol(expr[[1L]]) && as.character(expr[[1L]]) %in% c("$", "[[", "[")) {
    last <- length(expr)
    is_named <- if (identical(expr[[1L]], quote(`$`))) TRUE else is.character(expr[[last]])
    return(if (is_named && is_string(as.character(expr[[last]]))) as_name(expr[[last]]))
  }
  if (is.language(expr) && !is_function_frame(env)) expr
}

as_name <- function(name) {
  if (nzchar(as.character(name))) as.name(name)
}

# `with()` and dplyr also evaluate code in frames, but of a primitive or of no call at all.
is_function_frame <- function(env) {
  frames <- if (!identical(env, globalenv())) sys.frames()
  for (i in seq_along(frames)) {
    if (identical(frames[[i]], env)) {
      return(!is.primitive(sys.function(i)))
    }
  }
  FALSE
}

# New values of a predictor, from the column or the expression of columns that it came from.
predictor_in <- function(data, column) {
  if (length(all.vars(column)) == 0L) {
    abort(
      "argument", "The curve was built from a vector, so it does not know its column. Give ",
      "`newdata` as the scores themselves, or build the curve from a formula or a data frame."
    )
  }
  name <- show_values(short_deparse(column))
  if (!all(all.vars(column) %in% names(data))) {
    abort("argument", "`newdata` must hold the predictor ", name, ", or be the scores themselves.")
  }
  if (!all(all.names(column) %in% c(all.vars(column), rowwise_functions))) {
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
  "round", "pmin", "pmax", "plogis", "qlogis"
)
