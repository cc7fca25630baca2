# The `as_` functions return an argument in its plain form, or stop and name it.

# Read a switch. As in R's `if`, a number or the text "TRUE" will do.
as_flag <- function(x, arg = deparse(substitute(x))) {
  flag <- if (is.atomic(x) && length(x) == 1L) as.logical(x) else NA
  if (is.na(flag)) abort_argument(arg, "TRUE or FALSE", x) else flag
}

as_numbers <- function(x, low = -Inf, high = Inf, size = NULL, open = FALSE,
                       arg = deparse(substitute(x))) {
  fits <- is.numeric(x) && length(x) > 0L && all(length(x) == size) && !anyNA(x)
  if (fits) {
    values <- as.double(x)
    if (all(if (open) values > low & values < high else values >= low & values <= high)) {
      return(values)
    }
  }
  amount <- if (is.null(size)) "numbers" else if (size == 1) "a number" else paste(size, "numbers")
  abort_argument(arg, paste(amount, describe_range(low, high, open)), x)
}

describe_range <- function(low, high, open) {
  if (is.finite(high)) {
    paste(if (open) "between" else "from", low, if (open) "and" else "to", signif(high, 12))
  } else if (is.finite(low)) {
    if (open) paste("above", low, "and finite") else paste("of at least", low)
  } else {
    if (open) "that is finite" else "and not missing"
  }
}

as_number <- function(x, low = -Inf, high = Inf, open = FALSE, arg = deparse(substitute(x))) {
  as_numbers(x, low, high, 1, open, arg)
}

as_whole <- function(x, low, high, arg = deparse(substitute(x))) {
  if (!is.numeric(x) || length(x) != 1L || is.na(x) || x < low || x > high || x != round(x)) {
    most <- format(high, big.mark = ",", scientific = FALSE)
    abort_argument(arg, paste("a whole number from", low, "to", most), x)
  }
  as.double(x)
}

# Read one of some choices, abbreviated or not. All of them, or `NULL`, mean the first.
as_choice <- function(x, choices, arg = deparse(substitute(x))) {
  if (is.null(x) || identical(x, choices)) {
    return(choices[1L])
  }
  if (!is.character(x) || length(x) != 1L) {
    abort_argument(arg, paste("one of", show_values(choices, Inf)), x)
  }
  if (any(x == choices, na.rm = TRUE)) unname(x) else as_choices(x, choices, arg)
}

as_choices <- function(x, choices, arg = deparse(substitute(x))) {
  is_text <- is.character(x) && length(x) > 0L
  found <- if (is_text) pmatch(x, choices, duplicates.ok = TRUE) else NA
  if (anyNA(found)) {
    wrong <- if (is_text) x[is.na(found)] else x
    abort_argument(arg, paste("one of", show_values(choices, Inf)), wrong)
  }
  choices[found]
}

# Take the vector out of a one-column matrix or data frame.
as_column <- function(x, arg) {
  if (is.vector(x, "numeric") || is.vector(x, "character") || inherits(x, "factor")) {
    return(x)
  }
  if (length(dim(x)) == 2L && ncol(x) == 1L) {
    x <- if (is.data.frame(x)) as_column(x[[1L]], arg) else x[, 1L]
  } else if (inherits(x, "POSIXlt")) {
    x <- as.POSIXct(x)
  } else if (isS4(x) && inherits(x, "Timespan")) {
    # Of lubridate's spans, the bare values may be only a part, such as a period's seconds.
    x <- as.difftime(as.numeric(x), units = "secs")
  }
  if (!typeof(x) %in% c("double", "integer", "logical", "character") || sum(dim(x) != 1L) > 1L) {
    abort_argument(arg, "a vector or a single column", x)
  }
  x
}

check_same_length <- function(labels, scores, args = c("response", "predictor")) {
  if (labels != scores) {
    abort(
      "length", "`", args[1L], "` and `", args[2L], "` must be vectors of the same length, ",
      "but they have ", labels, " and ", scores, " values."
    )
  }
}

# `frame` is that of the function whose arguments these are.
need_arguments <- function(frame, args) {
  for (arg in args) {
    if (eval(call("missing", as.name(arg)), frame)) abort_missing(arg)
  }
}

need_package <- function(package, purpose) {
  if (!requireNamespace(package, quietly = TRUE)) {
    abort("package", purpose, " needs a package: run install.packages(\"", package, "\").")
  }
}

is_number <- function(x) {
  is.numeric(x) && length(x) == 1L && !is.na(x)
}

is_flag <- function(x) {
  is.logical(x) && length(x) == 1L && !is.na(x)
}

is_string <- function(x, choices = NULL) {
  is.character(x) && length(x) == 1L && !is.na(x) && (is.null(choices) || any(x == choices))
}
