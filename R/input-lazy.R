# Tables that stay in an engine, which is asked only to select, filter and count.
#
# The user's columns keep their names, and ours are named apart from them. Queries are made of
# dplyr's verbs, so a name is only ever an identifier. No text from the data goes into one.

batch_rows <- function() {
  as_whole(getOption("rocrs.batch_rows", 2.5e7), 1, 2e9, "options(rocrs.batch_rows)")
}

most_distinct <- function() {
  as_number(getOption("rocrs.max_distinct", 5e7), 1, arg = "options(rocrs.max_distinct)")
}

is_spark <- function(data) {
  inherits(data, "tbl_spark")
}

# A *source* has the `table` of some columns, the same `in_order`, its `first` rows, its `size`,
# whether it `fits` a batch, as none in Spark does, and the `wide` columns, whose integers a double
# cannot hold.
open_source <- function(data, columns) {
  columns <- unique(columns)
  inner <- as_subquery(dplyr::ungroup(data))
  table <- dplyr::select(inner, dplyr::all_of(columns))
  # RSQLite warns of a column that holds numbers and text, which is dealt with next.
  first <- suppressWarnings(first_rows(table))
  plain <- plain_values(table, first)
  select <- function(query) dplyr::mutate(dplyr::select(query, dplyr::all_of(columns)), !!!plain)
  if (length(plain) > 0L) {
    table <- as_subquery(select(inner))
  }
  if (!is.null(attr(plain, "has_blanks"))) {
    first <- first_rows(table)
  }
  is_whole <- function(x) is.double(x) && !is.object(x) && all(x == trunc(x), na.rm = TRUE)
  whole <- names(Filter(is_whole, first))
  ends <- lapply(c("min", "max"), function(end) {
    lapply(whole, function(name) call(end, as.name(name), na.rm = TRUE))
  })
  asked <- c(list(quote(dplyr::n())), ends[[1L]], ends[[2L]])
  names(asked) <- own_names(rep("value", length(asked)), table)
  found <- dplyr::collect(as_text(dplyr::summarise(table, !!!asked), names(asked)[-1L]))
  ends <- matrix(as.character(unlist(found[-1L])), ncol = 2L)
  size <- as.double(found[[1L]])
  if (size < nrow(first)) {
    abort_changing()
  }
  list(
    table = table, in_order = select(dplyr::ungroup(data)), first = first, size = size,
    fits = size <= batch_rows() && !is_spark(data), wide = wide_columns(whole, ends)
  )
}

as_text <- function(table, columns) {
  casts <- lapply(stats::setNames(nm = columns), function(name) call("as.character", as.name(name)))
  if (length(casts) > 0L) dplyr::mutate(table, !!!casts) else table
}

# `ends` has each column's least and greatest value, as the engine spells them.
wide_columns <- function(columns, ends) {
  is_wide <- rowSums(matrix(grepl("^-?[0-9]{16,}$", ends), ncol = 2L)) > 0L
  if (any(is_wide)) {
    need_package("bit64", "Reading 64-bit integers")
  }
  is_vast <- rowSums(abs(matrix(text_to_number(ends), ncol = 2L)) >= 2^63) > 0L
  for (name in columns[is_wide & is_vast]) {
    abort(
      "size", "The integers of ", show_values(name),
      " need more than 64 bits. Subtract their least."
    )
  }
  columns[is_wide]
}

# The rows of a query on a source.
fetch <- function(source, query = source$in_order) {
  wide <- intersect(source$wide, column_names(query))
  rows <- as.data.frame(dplyr::collect(as_text(query, wide)))
  for (name in wide) {
    rows[[name]] <- bit64::as.integer64(rows[[name]])
  }
  with_value_labels(rows, source$first)
}

# The query for the distinct rows of some columns. Its last column counts them.
count_query <- function(query, columns = column_names(query)) {
  dplyr::count(query, !!!lapply(columns, as.name), name = own_names("rows", query))
}

# Its distinct `rows`, and the `tally` of each. NULL if there are more than `most`.
fetch_tallies <- function(source, counted, most) {
  rows <- fetch(source, utils::head(counted, min(most + 1, 2e9)))
  if (nrow(rows) <= most) list(rows = rows[-ncol(rows)], tally = as.double(rows[[ncol(rows)]]))
}

# One unit for all the weights, in which their squares stay in range.
weight_unit <- function(source, roles) {
  first <- as.double(term_values(roles$rows$weights, source$first))
  if (any(first > 0)) max(first) else 1
}

abort_changing <- function() {
  abort(
    "changing", "The table's parts do not add up to its totals, so it is changing or random. ",
    "Store it first, as with `dplyr::compute()`."
  )
}

abort_unordered <- function(name) {
  abort(
    "argument", "The rows of a lazy table have no order, so ", show_values(name),
    " cannot be matched to them. Give a column."
  )
}

# A vector from outside the table might have as many values as there are rows.
refuse_outside_vectors <- function(term, rows) {
  env <- term_env(term)
  for (name in if (!is.null(env)) setdiff(variables_of(term$expr), names(rows))) {
    if (nrow(rows) > 1L && NROW(get0(name, env)) == nrow(rows)) abort_unordered(name)
  }
}

# The terms that may give a row another value in a batch, or else among the `distinct` rows.
across_rows <- function(terms, source, distinct = FALSE) {
  functions <- c(rowwise_functions, if (distinct) distinct_functions)
  Filter(function(term) {
    # A longer vector would be recycled along the rows.
    is_one <- function(expr) {
      tryCatch(length(eval(expr, term_env(term))) == 1L, error = function(error) FALSE)
    }
    !is_rowwise(term$expr, names(source$first), functions, is_one)
  }, terms)
}

# The columns that some terms need.
term_columns <- function(terms, data) {
  if (!is.null(terms$subset)) {
    abort("argument", "`subset` is not for a lazy table. Use `dplyr::filter()` on it first.")
  }
  for (term in Filter(function(term) !is.null(term$value), terms)) {
    abort_unordered(term_title(term))
  }
  lapply(pluck(terms, "expr"), check_within_groups, data)
  used <- unlist(lapply(terms, function(term) variables_of(term$expr)))
  if (!any(used %in% column_names(data))) {
    check_columns(data, used, "formula")
  }
  intersect(used, column_names(data))
}

# The `rows` of a lazy table in the columns that some terms need, and their `tally` if the engine
# counted the equal ones.
local_table <- function(data, terms) {
  columns <- term_columns(terms, data)
  with_engine({
    source <- open_source(data, columns)
    whole_table(source, terms, source$fits && source$size <= most_distinct())
  })
}

# All the `rows` at once: as they are, if the table `fits` or a term needs that, and otherwise the
# distinct ones with their `tally`.
whole_table <- function(source, terms, fits) {
  across <- across_rows(terms, source, distinct = TRUE)
  if (!fits && length(across) > 0L && source$size > most_distinct()) {
    abort_across_rows(across[[1L]]$expr, "which are more than `options(rocrs.max_distinct)`")
  }
  show_step(source, "reading the rows")
  found <- if (fits || length(across) > 0L) list(rows = fetch(source)) else distinct_rows_of(source)
  lapply(across, refuse_outside_vectors, found$rows)
  found
}

distinct_rows_of <- function(source) {
  # Each score may have a tally for either class, and there is room for the missing ones.
  most <- 2 * most_distinct() + 100
  counted <- count_query(source$table)
  size <- if (source$size > most) as.double(dplyr::collect(count_query(counted, NULL))[[1L]]) else 0
  found <- if (size <= most) fetch_tallies(source, counted, most)
  if (is.null(found)) {
    abort(
      "size", "The table has ", format(size, scientific = FALSE), " distinct rows, and `options(",
      "rocrs.max_distinct)` allows ", format(most_distinct(), scientific = FALSE),
      " scores. Round the scores first, or use `auc_table()`, which has no limit for columns ",
      "without `cluster`. Make an expression a column with `dplyr::mutate()`."
    )
  }
  # Engines count in any order, and a seed must always draw the same rows.
  keys <- lapply(unname(found$rows), function(x) if (is.character(x)) x else sort_key(x))
  order <- do.call(order, c(keys, method = "radix"))
  tally <- if (any(found$tally > 1)) found$tally[order]
  list(rows = new_frame(lapply(found$rows, take_rows, order)), tally = tally)
}
