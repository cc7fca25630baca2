# A call's arguments, which are evaluated only once it is known that they name no column.

# The arguments that every function takes with its data. Terms are read among a table's columns.
row_arguments <- c("subset", "id", "counts", "weights", "cluster")

term_arguments <- c(row_arguments, "by")

setting_arguments <- c(
  "positive", "levels", "direction", "na.action", "times", "cause", "censored", "competing"
)

data_arguments <- c(term_arguments, setting_arguments)

# The names by which `roc.default()` gets more data through `...`.
other_data_arguments <- c("", "data", "formula", setdiff(data_arguments, c("levels", "direction")))

# An *argument* has its `expr` as written, and a `handle` that gives its value in its `frame`.
new_argument <- function(expr, handle, frame) {
  list(expr = expr, handle = handle, frame = frame)
}

argument_value <- function(argument) {
  eval(argument$handle, argument$frame)
}

# A call's arguments, as `sort_arguments()` divides them. Most calls need no sorting.
call_arguments <- function(frame, leading) {
  slots <- formal_arguments(frame, leading)
  named <- eval(quote(...names()), frame)
  is_sorted <- length(named) == eval(quote(...length()), frame) && !anyDuplicated.default(named) &&
    !any(named %in% c("", "formula", "data", data_arguments), names(slots) %in% data_arguments)
  if (is_sorted) {
    list(slots = slots, rest = eval(quote(list(...)), frame))
  } else {
    sort_arguments(c(slots, dot_arguments(frame)), leading)
  }
}

# Those of some `names` that were given.
formal_arguments <- function(frame, names) {
  arguments <- list()
  for (name in names) {
    handle <- as.name(name)
    if (!eval(call("missing", handle), frame)) {
      arguments[[name]] <- new_argument(eval(call("substitute", handle), frame), handle, frame)
    }
  }
  arguments
}

dot_arguments <- function(frame) {
  exprs <- eval(quote(substitute(list(...))), frame)
  if (length(exprs) > 1L) {
    exprs <- as.list(exprs)[-1L]
    # A comma with nothing after it leaves an argument that is empty.
    places <- which(vapply(exprs, function(expr) !is.symbol(expr) || nzchar(expr), NA))
    lapply(places, function(i) new_argument(exprs[[i]], call("...elt", i), frame))
  }
}

# Divides arguments into the `slots` that hold the data, the `terms`, and the values of the
# `settings` and of the `rest`. A `formula` or `data` from among the dots is the first slot.
sort_arguments <- function(arguments, leading) {
  names <- names(arguments) %||% character(length(arguments))
  if (anyDuplicated(names, "")) {
    abort("argument", "`", names[anyDuplicated(names, "")], "` is given twice. Leave one out.")
  }
  is_slot <- names %in% c("", "formula", "data", leading) & !names %in% data_arguments
  is_term <- names %in% term_arguments
  values <- lapply(arguments[!is_term & !is_slot], argument_value)
  is_setting <- names(values) %in% setting_arguments
  is_first <- is_slot & names %in% c("formula", "data") & !names %in% leading
  list(
    slots = c(
      arguments[is_first & names == "formula"], arguments[is_first & names == "data"],
      arguments[is_slot & !is_first]
    ),
    terms = arguments[is_term], settings = values[is_setting & lengths(values) > 0L],
    rest = values[!is_setting]
  )
}
