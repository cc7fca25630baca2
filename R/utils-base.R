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

# Times to 34 bits, about ten digits, by Veltkamp's splitting. Those that differ only by rounding,
# as an exit age less an entry age does, are then tied.
settle_times <- function(times) {
  large <- times * (2^19 + 1)
  settled <- large - (large - times)
  if (anyNA(settled)) ifelse(is.na(settled), times, settled) else settled
}

as_factor <- function(codes, levels) {
  structure(codes, levels = levels, class = "factor")
}

new_frame <- function(columns, row_names = NULL) {
  size <- if (length(columns) > 0L) length(columns[[1L]]) else 0L
  usable <- !is.null(row_names) && !anyNA(row_names) && !anyDuplicated(row_names)
  attr(columns, "row.names") <- if (usable) row_names else .set_row_names(size)
  class(columns) <- "data.frame"
  columns
}

# The attributes on which some data frames differ. `rbind()` would keep the first one's for all.
differing_notes <- function(tables, names) {
  tables <- Filter(is.data.frame, tables)
  Filter(function(name) !all_same(lapply(tables, attr, name, exact = TRUE)), names)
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

# Cheaper than `lapply(x, "[[", name)` to read, and exact about the name.
pluck <- function(x, name) {
  lapply(x, `[[`, name)
}
