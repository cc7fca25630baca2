# What the rows of samples are known by.

# Where a sample's rows lie in the data that it came from: all of them, or the complete ones.
given_rows <- function(sample) {
  sample$origin$rows %||% seq_along(sample$roles)
}

source_rows <- function(sample) {
  given_rows(sample)[is_kept(sample$roles)]
}

# What the given rows of two samples are called: by tidymodels, or else by their row names, which
# are their numbers in a table that has none. NULL unless the two may differ.
row_keys <- function(one, two) {
  samples <- list(one, two)
  keys <- lapply(samples, function(sample) sample$origin$patients)
  if (any(lengths(keys) == 0L)) {
    keys <- lapply(samples, row_names_of)
    numbered <- lengths(keys) == 0L & c(one$origin$table, two$origin$table)
    if (sum(numbered) == 1L) {
      keys[numbered] <- list(given_rows(samples[numbered][[1L]]))
    }
  }
  in_tables <- one$origin$table && two$origin$table
  if (all(lengths(keys) > 0L) && if (in_tables) !all_same(keys) else names_differ(keys)) keys
}

# Of all the rows that were given. NULL if they are only numbered.
row_names_of <- function(sample) {
  origin <- sample$origin
  if (origin$table) {
    return(take_rows(origin$row_names, if (is.null(origin$group)) origin$rows))
  }
  names <- names(sample$given_labels)
  ends <- c(1L, length(names))
  if (!identical(names[ends], as.character(ends))) names
}

names_differ <- function(names) {
  # R spells automatic row names out only when they are compared, which takes
  # longer than the test. Serialised, they are a few bytes.
  all(lengths(names) > 0L) && !all_same(lapply(names, serialize, NULL, xdr = FALSE)) &&
    !all_same(names)
}

# What identifies the patients of each sample, or NULL if nothing does.
patients_of <- function(samples) {
  origins <- pluck(samples, "origin")
  choices <- list(pluck(origins, "patients"), lapply(pluck(samples, "ids"), as.character))
  # The groups of one table may hold a patient twice, under two row names.
  if (is.null(origins[[1L]]$group)) {
    numbers <- if (all_same(pluck(origins, "size"))) pluck(origins, "rows")
    named <- lapply(samples, function(sample) row_names_of(sample) %||% names(sample$given_labels))
    is_automatic <- function(names) identical(names, as.character(seq_along(names)))
    choices <- c(choices, list(if (!all(vapply(named, is_automatic, NA))) named, numbers))
  }
  Find(function(ids) length(ids) > 0L && all(lengths(ids) > 0L), choices)
}
