#' Stop because an argument is not as it must be
#' @param arg (`character(1)`) Its name.
#' @param wanted (`character(1)`) What it must be.
#' @param x (any) What it is.
#' @noRd
abort_argument <- function(arg, wanted, x) {
  abort("argument", "`", arg, "` must be ", wanted, ", but it is ", describe(x), ".")
}

#' Stop because an argument was left out
#' @param arg (`character(1)`) Its name.
#' @noRd
abort_missing <- function(arg) {
  abort("argument", "`", arg, "` is missing. Give it a value.")
}

#' Read a switch. As in R's `if`, a number or the text "TRUE" will do.
#' @param x (any) The argument.
#' @param arg (`character(1)`) Its name.
#' @noRd
as_flag <- function(x, arg = deparse(substitute(x))) {
  flag <- if (is.atomic(x) && length(x) == 1L) as.logical(x) else NA
  if (is.na(flag)) abort_argument(arg, "TRUE or FALSE", x) else flag
}

#' Read numbers within a range
#' @param x (any) The argument.
#' @param low,high (`numeric(1)`) The range.
#' @param size (`numeric(1)` or `NULL`) The length it must have, or `NULL` for any but 0.
#' @param open (`logical(1)`) Whether the ends are excluded.
#' @param arg (`character(1)`) Its name.
#' @noRd
as_numbers <- function(x, low = -Inf, high = Inf, size = NULL, open = FALSE,
                       arg = deparse(substitute(x))) {
  fits <- is.numeric(x) && length(x) > 0L && length(x) == (size %||% length(x)) && !anyNA(x)
  if (fits) {
    values <- as.double(x)
    if (all(if (open) values > low & values < high else values >= low & values <= high)) {
      return(values)
    }
  }
  amount <- if (is.null(size)) "numbers" else if (size == 1) "a number" else paste(size, "numbers")
  abort_argument(arg, paste(amount, describe_range(low, high, open)), x)
}

#' Put a range into words
#' @param low,high (`numeric(1)`) The range.
#' @param open (`logical(1)`) Whether the ends are excluded.
#' @noRd
describe_range <- function(low, high, open) {
  if (is.finite(high)) {
    paste(if (open) "between" else "from", low, if (open) "and" else "to", high)
  } else if (is.finite(low)) {
    if (open) paste("above", low, "and finite") else paste("of at least", low)
  } else {
    if (open) "that is finite" else "and not missing"
  }
}

#' Read one number within a range
#' @inheritParams as_numbers
#' @noRd
as_number <- function(x, low = -Inf, high = Inf, open = FALSE, arg = deparse(substitute(x))) {
  as_numbers(x, low, high, 1, open, arg)
}

#' Read one whole number within a range
#' @inheritParams as_numbers
#' @noRd
as_whole <- function(x, low, high, arg = deparse(substitute(x))) {
  if (!is.numeric(x) || length(x) != 1L || !isTRUE(x >= low && x <= high && x == round(x))) {
    most <- format(high, big.mark = ",", scientific = FALSE)
    abort_argument(arg, paste("a whole number from", low, "to", most), x)
  }
  as.double(x)
}

#' Read one of some choices, abbreviated or not. All of them, or `NULL`, mean the first.
#' @param x (any) The argument.
#' @param choices (`character`) The choices.
#' @param arg (`character(1)`) Its name.
#' @noRd
as_choice <- function(x, choices, arg = deparse(substitute(x))) {
  if (is.null(x) || identical(x, choices)) {
    return(choices[1L])
  }
  if (!is.character(x) || length(x) != 1L) {
    abort_argument(arg, paste("one of", show_values(choices, Inf)), x)
  }
  as_choices(x, choices, arg)
}

#' Read several choices, abbreviated or not
#' @inheritParams as_choice
#' @noRd
as_choices <- function(x, choices, arg = deparse(substitute(x))) {
  is_text <- is.character(x) && length(x) > 0L
  found <- if (is_text) pmatch(x, choices, duplicates.ok = TRUE) else NA
  if (anyNA(found)) {
    wrong <- if (is_text) x[is.na(found)] else x
    abort_argument(arg, paste("one of", show_values(choices, Inf)), wrong)
  }
  choices[found]
}

#' Stop unless a suggested package is installed
#' @param package (`character(1)`) Its name.
#' @param purpose (`character(1)`) What needs it.
#' @noRd
need_package <- function(package, purpose) {
  if (!requireNamespace(package, quietly = TRUE)) {
    abort("package", purpose, " needs a package: run install.packages(\"", package, "\").")
  }
}

#' A default for `NULL`, which base R has only from 4.4
#' @param x,default (any) The value and its stand-in.
#' @noRd
`%||%` <- function(x, default) {
  if (is.null(x)) default else x
}

#' Whether a value is one number, not missing
#' @param x (any) The value.
#' @noRd
is_number <- function(x) {
  is.numeric(x) && length(x) == 1L && !is.na(x)
}

#' Whether a value is `TRUE` or `FALSE`
#' @inheritParams is_number
#' @noRd
is_flag <- function(x) {
  is.logical(x) && length(x) == 1L && !is.na(x)
}

#' Whether a value is one string, not missing, and among `choices` if there are any
#' @inheritParams is_number
#' @param choices (`character` or `NULL`) The choices.
#' @noRd
is_string <- function(x, choices = NULL) {
  is.character(x) && length(x) == 1L && !is.na(x) && (is.null(choices) || any(x == choices))
}

#' A rate on a curve's scale, where a fraction given for a percentage is ambiguous
#' @param x (any) The value.
#' @param full (`numeric(1)`) 100 for a curve in percent, otherwise 1.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
as_rate <- function(x, full, arg) {
  x <- as_number(x, 0, full, arg = arg)
  if (full == 100 && x > 0 && x <= 1) {
    abort(
      "argument", "The curve is in percent, so `", arg, " = ", x, "` would mean ", x, "%. Write ",
      100 * x, ", or build the curve with `percent = FALSE`."
    )
  }
  x
}
