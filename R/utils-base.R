# Base R has this only from 4.4.
`%||%` <- function(x, default) {
  if (is.null(x)) default else x
}

all_same <- function(x) {
  for (other in x[-1L]) {
    if (!identical(other, x[[1L]])) {
      return(FALSE)
    }
  }
  TRUE
}

# `NULL` takes them all.
take_rows <- function(x, rows) {
  if (is.null(rows)) x else x[rows]
}

first_less_second <- function(values) {
  values[[1L]] - sum(values[-1L])
}

nan_to_na <- function(x) {
  x[is.na(x)] <- NA_real_
  x
}

as_factor <- function(codes, levels) {
  `class<-`(`attr<-`(codes, "levels", levels), "factor")
}

new_frame <- function(columns, row_names = NULL) {
  size <- if (length(columns) > 0L) NROW(columns[[1L]]) else 0L
  usable <- !is.null(row_names) && !anyNA(row_names) && !anyDuplicated(row_names)
  attr(columns, "row.names") <- if (usable) row_names else .set_row_names(size)
  class(columns) <- "data.frame"
  columns
}

# A table's columns before one, which say whose each row is.
keys_before <- function(table, column) {
  as.list(table)[seq_len(match(column, names(table)) - 1L)]
}

# As `split()`, with the parts in order of appearance.
split_in_order <- function(x, owners) {
  split(x, factor(owners, unique(owners)))
}

is_formula <- function(expr) {
  is.call(expr) && identical(expr[[1L]], quote(`~`))
}

# One field of each element of a list.
pluck <- function(x, name) {
  lapply(x, `[[`, name)
}

is_plain_list <- function(x) {
  is.list(x) && !is.object(x)
}

# Each element gets a name of its own.
with_own_names <- function(x) {
  names <- names(x) %||% character(length(x))
  unnamed <- which(is.na(names) | names == "")
  stats::setNames(x, make.unique(replace(names, unnamed, unnamed), " "))
}

# Lists of columns, one below the other. A column that some lack is NA there.
stack_columns <- function(parts) {
  names <- unique(unlist(lapply(parts, names), use.names = FALSE))
  filled <- lapply(unname(parts), function(part) {
    size <- max(lengths(part), 0L)
    columns <- unclass(part)[names]
    replace(columns, lengths(columns) < size, list(rep(NA, size)))
  })
  stats::setNames(.mapply(c, filled, NULL), names)
}

is_list_of <- function(x, classes) {
  is_one <- function(element) inherits(element, classes) && !is.data.frame(element)
  is_plain_list(x) && length(x) > 0L && all(vapply(x, is_one, NA))
}
