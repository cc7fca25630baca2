# What the rows of samples are known by. `?are.paired` has the rule.

# The *names* of some samples' subjects: the `keys` of each sample's given rows, and what they come
# `from`. NULL if the rows have no names that can be believed. With `by_row` of FALSE, row names and
# positions do not count.
subject_names <- function(samples, turned, by_row = TRUE) {
  origins <- pluck(samples, "origin")
  keys <- pluck(origins, "patients")
  if (all(lengths(keys) > 0L)) {
    sources <- unique(vapply(origins, function(origin) origin$id_from %||% ".row", ""))
    keys <- comparable_ids(keys)
    if ("id" %in% sources || have_one_outcome(keys, samples, turned)) {
      return(list(keys = keys, from = if ("id" %in% sources) "id" else sources[1L]))
    }
  }
  keys <- if (by_row) row_keys(samples, origins)
  if (!is.null(keys) && have_one_outcome(keys, samples, turned)) list(keys = keys, from = "rows")
}

# Identifiers from several tables, which may hold them as numbers in one and as text in another.
comparable_ids <- function(ids) {
  if (all_same(ids)) {
    return(ids)
  }
  is_number <- vapply(ids, function(x) is.numeric(x) && !inherits(x, "integer64"), NA)
  ids[is_number] <- lapply(ids[is_number], as_plain)
  if (!all(is_number)) {
    ids[!is_number] <- lapply(ids[!is_number], as.character)
    numbers <- if (any(is_number)) lapply(ids[!is_number], text_to_number)
    if (any(is_number) && !anyNA(unlist(numbers))) {
      ids[!is_number] <- numbers
    } else {
      ids[is_number] <- lapply(ids[is_number], sprintf, fmt = "%.15g")
    }
  }
  joined <- unname(read_clusters(unlist(ids, use.names = FALSE), "id"))
  unname(split(joined, rep(seq_along(ids), lengths(ids))))
}

# Row names, or else positions where a table was subsetted. NULL if those say nothing, as when all
# the samples simply number their rows from 1.
row_keys <- function(samples, origins) {
  keys <- lapply(samples, row_names_of)
  unnamed <- lengths(keys) == 0L
  fits <- if (all(unnamed)) {
    all_same(pluck(origins, "size")) && !all_same(pluck(origins, "rows"))
  } else {
    all(unlist(pluck(origins[unnamed], "table")))
  }
  if (fits && all_same(pluck(origins, "fetch"))) {
    replace(keys, unnamed, lapply(samples[unnamed], given_rows))
  }
}

# Of all the rows that were given. NULL if they are only numbered.
row_names_of <- function(sample) {
  origin <- sample$origin
  if (origin$table) {
    return(take_rows(origin$row_names, if (is.null(origin$group)) origin$rows))
  }
  names <- names(sample$given_labels)
  ends <- c(1L, length(names))
  if (!is.null(names) && !identical(names[ends], as.character(ends)) && !anyDuplicated(names)) names
}

# Where a sample's rows lie in the data that it came from: all of them, or the complete ones.
given_rows <- function(sample) {
  sample$origin$rows %||% seq_along(sample$roles)
}

source_rows <- function(sample) {
  given_rows(sample)[is_kept(sample$roles)]
}

# Each given row's class, or its time if the outcome is censored, and NA if the row was dropped. A
# sample is `turned` if its case is the first one's control.
row_outcomes <- function(sample, turned = FALSE) {
  kept <- is_kept(sample$roles)
  outcomes <- sample$follow_up[["time"]] %||% as.integer(xor(kept_roles(sample), as.raw(turned)))
  replace(rep(NA_real_, length(kept)), kept, outcomes)
}

# Whether each name has one outcome wherever it occurs.
have_one_outcome <- function(keys, samples, turned) {
  outcomes <- Map(row_outcomes, samples, turned)
  identical(lengths(keys, FALSE), lengths(outcomes, FALSE)) &&
    has_one_value_each(unlist(keys, use.names = FALSE), unlist(outcomes, use.names = FALSE))
}

# Missing values do not count.
has_one_value_each <- function(keys, values) {
  known <- which(!is.na(values))
  units <- cluster_numbers(keys[known]) + 1L
  values <- values[known]
  all(replace(values, units, values)[units] == values)
}

# For each sample, a number for each complete row's independent unit, which is equal where the unit
# is the same. The units are the clusters if `cluster` was given, and otherwise the subjects. It
# returns NULL if the samples have no such units in common.
shared_units <- function(samples, keys) {
  by_cluster <- vapply(samples, has_own_clusters, NA)
  if (any(by_cluster) && !all(by_cluster)) {
    abort("pairing", "Only some of the curves have a `cluster`. Give it to all, or to none.")
  }
  units <- if (all(by_cluster)) {
    comparable_ids(pluck(samples, "cluster_ids"))
  } else {
    Map(function(keys, sample) keys[is_kept(sample$roles)], keys, samples)
  }
  numbers <- cluster_numbers(unlist(units, use.names = FALSE))
  numbers <- unname(split(numbers, rep(seq_along(units), lengths(units))))
  if (anyDuplicated(unlist(lapply(numbers, unique)))) numbers
}

# Whether a sample has clusters that are not just its repeated subjects.
has_own_clusters <- function(sample) {
  subjects <- sample$origin$patients[is_kept(sample$roles)]
  !is.null(sample$clusters) && !identical(sample$clusters, cluster_numbers(subjects))
}

# What to call the names' source in a sentence.
show_source <- function(from) {
  if (from == "rows") "row names" else paste0("`", from, "`")
}
