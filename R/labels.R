#' Take the vector out of a one-column matrix or data frame
#' @param x (any) An argument that should be a vector.
#' @param arg (`character(1)`) Its name.
#' @noRd
as_column <- function(x, arg) {
  if (length(dim(x)) == 2L && ncol(x) == 1L) {
    x <- if (is.data.frame(x)) as_column(x[[1L]], arg) else x[, 1L]
  } else if (inherits(x, "POSIXlt")) {
    x <- as.POSIXct(x)
  }
  if (!typeof(x) %in% c("double", "integer", "logical", "character") || sum(dim(x) != 1L) > 1L) {
    abort_argument(arg, "a vector or a single column", x)
  }
  x
}

#' Strip the classes that keep a vector's raw values from being its values
#' @param x (atomic vector) A vector that is not a factor.
#' @noRd
as_plain <- function(x) {
  if (inherits(x, "integer64")) {
    need_package("bit64", "Reading 64-bit integers")
    return(stats::setNames(suppressWarnings(as.double(x)), names(x)))
  }
  plain <- stats::setNames(as.vector(unclass(x)), names(x))
  if (inherits(x, "haven_labelled_spss")) {
    # SPSS files mark some ordinary values as missing.
    range <- attr(x, "na_range") %||% c(Inf, -Inf)
    plain[plain %in% attr(x, "na_values") | (plain >= range[1L] & plain <= range[2L])] <- NA
  }
  plain
}

#' Find the distinct labels of a response
#'
#' Returns the `values`, the first of the `rows` that hold each label, in the
#' labels' order, each label as `text`, which is `NA` for a blank, and whether they
#' are `typed` text.
#' @param x (any) The labels.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
read_labels <- function(x, arg = "response") {
  if (!is.vector(x, "numeric")) {
    x <- as_column(x, arg)
    if (inherits(x, c("integer64", "haven_labelled"))) {
      x <- as_plain(x)
    }
  }
  rows <- native(rs_distinct(x))
  text <- as.character(x[rows])
  typed <- is_text(x)
  if (typed) {
    text[!nzchar(rs_fold(text))] <- NA
  }
  list(values = x, rows = rows, text = text, typed = typed)
}

#' Whether labels are typed text, whose spelling can vary
#' @param x (atomic vector) The labels.
#' @noRd
is_text <- function(x) {
  is.character(x) || (is.object(x) && is.factor(x))
}

#' The classes among some labels
#' @param labels (`list`) From `read_labels()`.
#' @noRd
label_classes <- function(labels) {
  unique.default(labels$text[!is.na(labels$text)])
}

#' A code for every row
#' @param labels (`list`) From `read_labels()`.
#' @param codes (`integer`) A code for each distinct label.
#' @noRd
recode <- function(labels, codes) {
  native(rs_recode(labels$values, labels$rows, codes))
}

#' Make a factor from its parts
#' @param codes (`integer`) Positions in `levels`.
#' @param levels (`character`) The levels.
#' @noRd
as_factor <- function(codes, levels) {
  structure(codes, levels = levels, class = "factor")
}

#' The position in `levels` of each distinct label: 0 for none, and `NA` for a blank
#' @param labels (`list`) From `read_labels()`.
#' @param levels (atomic vector) The classes.
#' @noRd
match_levels <- function(labels, levels) {
  found <- match(labels$text, as.character(levels), 0L)
  if (any(found == 0L) && !is_text(levels) && !labels$typed) {
    # TRUE is 1, and 100000L is 1e+05.
    found <- pmax(found, match(labels$values[labels$rows], levels, 0L))
  }
  found[is.na(labels$text)] <- NA
  found
}
