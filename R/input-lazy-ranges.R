# Cutting a lazy table into ranges of a score. A *range* has the `conditions` that its rows meet and
# their number (`size`). One that is larger than a batch holds a single score, or the missing ones.

# The ranges of the scores that are not missing, from the lowest up.
score_ranges <- function(source, name, conditions = list(call("!", call("is.na", as.name(name)))),
                         size = NULL) {
  query <- dplyr::filter(source$table, !!!conditions)
  values <- cut_values(source, query, name, size)
  cuts <- cut_conditions(values, name, source$table)
  sizes <- count_between(query, cuts)
  if (sum(sizes) != (size %||% min(sum(sizes), source$size))) {
    abort_changing()
  }
  ranges <- lapply(fill_batches(sizes), function(parts) {
    upper <- if (max(parts) <= length(cuts)) call("!", cuts[[max(parts)]])
    range <- list(
      conditions = c(conditions, cuts[min(parts) - 1L], upper), size = sum(sizes[parts])
    )
    # A range that no cut divides is one score, to the engine's precision.
    is_final <- range$size <= batch_rows() || identical(range$size, size)
    if (is_final) list(range) else score_ranges(source, name, range$conditions, range$size)
  })
  unlist(unname(ranges), recursive = FALSE)
}

# Quantiles of the first rows. Where those have misled once, as in a sorted table, also an even
# grid.
# A value that comes twice is common enough for a range of its own.
cut_values <- function(source, query, name, size) {
  first <- first_rows(dplyr::select(query, dplyr::all_of(name)), min(batch_rows(), 1e5))[[1L]]
  first <- as.double(as_plain(first))
  first <- sort(first[is.finite(first)])
  # Each part is a little under a batch, to allow for chance.
  parts <- min(ceiling(1.1 * (size %||% source$size) / batch_rows()), 32)
  values <- first[ceiling(length(first) * seq_len(parts - 1) / parts)]
  if (is.null(size)) {
    return(values)
  }
  # The median is cut on both sides, so that each round takes something away.
  c(values, rep(first[ceiling(length(first) / 2)], 2L), even_values(query, name, first))
}

even_values <- function(query, name, first) {
  score <- as.name(name)
  finite <- list(
    call(">=", score, number_in(-1e308, query)), call("<=", score, number_in(1e308, query))
  )
  ends <- lapply(c("min", "max"), function(end) call(end, score, na.rm = TRUE))
  names(ends) <- own_names(c("low", "high"), query)
  ends <- dplyr::collect(dplyr::summarise(dplyr::filter(query, !!!finite), !!!ends))
  ends <- vapply(ends, function(end) as.double(as_plain(end)), 0)
  between <- function(ends) ends[[1L]] * (15:1 / 16) + ends[[2L]] * (1:15 / 16)
  # On a scale like the logarithm's too, for scores that span many orders of magnitude.
  unit <- min(abs(first[first != 0]), 1)
  values <- c(between(ends), unit * sinh(between(asinh(ends / unit))))
  unique(values[is.finite(values)])
}

# Whether a score is past each cut, from the lowest cut up.
cut_conditions <- function(values, name, table) {
  conditions <- lapply(sort(unique(values)), function(value) {
    signs <- if (sum(values == value) > 1L) c(">=", ">") else ">="
    lapply(signs, function(sign) call(sign, as.name(name), number_in(value, table)))
  })
  unlist(conditions, recursive = FALSE)
}

# With an exponent, an SQL literal is a double, and 17 digits keep all of it.
number_in <- function(value, table) {
  if (inherits(table, "tbl_lazy")) dbplyr::sql(sprintf("(%.16e)", value)) else value
}

# An expression for the number of cuts that a score is past, by bisection.
cuts_passed <- function(cuts, before = 0L) {
  if (length(cuts) == 0L) {
    return(before)
  }
  middle <- (length(cuts) + 1L) %/% 2L
  call(
    "if_else", cuts[[middle]], cuts_passed(cuts[-seq_len(middle)], before + middle),
    cuts_passed(cuts[seq_len(middle - 1L)], before)
  )
}

# The numbers of rows below the first cut, between each two, and past the last.
count_between <- function(query, cuts) {
  if (length(cuts) == 0L) {
    return(as.double(dplyr::collect(count_query(query, NULL))[[1L]]))
  }
  part <- stats::setNames(list(cuts_passed(cuts)), own_names("part", query))
  found <- dplyr::collect(count_query(dplyr::mutate(query, !!!part), names(part)))
  replace(numeric(length(cuts) + 1L), as.integer(found[[1L]]) + 1L, as.double(found[[2L]]))
}

# Runs of neighbouring parts that together fit a batch. A larger part stays alone.
fill_batches <- function(sizes) {
  held <- which(sizes > 0)
  fill <- function(filled, size) if (filled + size > batch_rows()) size else filled + size
  starts <- Reduce(fill, sizes[held], accumulate = TRUE) == sizes[held]
  split(held, cumsum(starts))
}

# The rows of a range in some columns, and their `tally` if the engine had to count them.
fetch_range <- function(source, range, columns) {
  query <- source$table
  if (length(range$conditions) > 0L) {
    query <- dplyr::filter(query, !!!range$conditions)
  }
  query <- dplyr::select(query, dplyr::all_of(unique(columns)))
  found <- if (range$size <= batch_rows()) {
    list(rows = fetch(source, query))
  } else {
    fetch_tallies(source, count_query(query), most_distinct()) %||% abort(
      "size", "Rows that share a score, or lack one, have more distinct values than ",
      "`options(rocrs.max_distinct)` allows. Round the weights, or raise it."
    )
  }
  if (sum(found$tally %||% nrow(found$rows)) != range$size) {
    abort_changing()
  }
  found
}

# The *batches* that hold some markers: the ranges of each from the cases' end, or else all the rows
# of several. Each is a range with the positions of its `markers`.
plan_batches <- function(source, names, directions) {
  if (source$size <= batch_rows()) {
    shares <- split(seq_along(names), (seq_along(names) - 1L) %/% columns_at_once(source$size))
    return(lapply(unname(shares), function(markers) list(size = source$size, markers = markers)))
  }
  batches <- lapply(seq_along(names), function(i) {
    ranges <- marker_ranges(source, names[i])
    lapply(if (directions[i] == "<") rev(ranges) else ranges, c, list(markers = i))
  })
  unlist(batches, recursive = FALSE)
}

# A batch holds at most as many values as four columns of its most rows.
columns_at_once <- function(size) {
  floor(4 * batch_rows() / size)
}

# Only numbers can be cut. Other scores, such as dates, have few values and are counted.
marker_ranges <- function(source, name) {
  if (!is.numeric(source$first[[name]])) {
    return(list(list(size = source$size)))
  }
  ranges <- score_ranges(source, name)
  absent <- source$size - sum(unlist(pluck(ranges, "size")))
  c(
    ranges,
    if (absent > 0) list(list(conditions = list(call("is.na", as.name(name))), size = absent))
  )
}
