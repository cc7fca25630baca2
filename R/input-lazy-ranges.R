# Cutting a lazy table into ranges of a score. A *range* has the `conditions` that its rows meet and
# their number (`size`). One that is larger than a batch holds a single score, or the missing ones.

# PostgreSQL returns at most 1664 columns, and SQLite 2000.
most_sums <- 1000

# For each of some scores, the ranges of those that are not missing, from the lowest up. One query
# samples them all, and one counts them all. `within` is a range that needs cutting further.
score_ranges <- function(source, names, within = NULL) {
  query <- range_query(source, within, names)
  rows <- min(batch_rows(), 1e5, ceiling(4 * batch_rows() / length(names)))
  first <- first_rows(query, rows)
  cuts <- lapply(names, function(name) {
    cut_conditions(cut_values(source, query, name, first[[name]], within$size), name, query)
  })
  sizes <- count_between(query, names, cuts)
  unname(Map(ranges_between, names, cuts, sizes, MoreArgs = list(source = source, within = within)))
}

ranges_between <- function(name, cuts, sizes, source, within) {
  if (any(sizes < 0) || sum(sizes) != (within$size %||% min(sum(sizes), source$size))) {
    abort_changing()
  }
  ranges <- lapply(fill_batches(sizes), function(parts) {
    lower <- cuts[min(parts) - 1L]
    upper <- if (max(parts) <= length(cuts)) cuts[[max(parts)]]
    range <- list(
      conditions = c(
        within$conditions %||% call("!", is_absent(name)), lower,
        if (!is.null(upper)) call("!", upper)
      ),
      size = sum(sizes[parts])
    )
    # It is one score, to the engine's precision, if its ends are equal or no cut divides it.
    is_one_score <- identical(range$size, within$size) ||
      (length(lower) > 0L && identical(lower[[1L]][[3L]], upper[[3L]]))
    is_final <- range$size <= batch_rows() || is_one_score
    if (is_final) list(range) else score_ranges(source, name, range)[[1L]]
  })
  unlist(unname(ranges), recursive = FALSE)
}

is_absent <- function(name) {
  call("is.na", as.name(name))
}

range_query <- function(source, range, columns) {
  query <- source$table
  if (length(range$conditions) > 0L) {
    query <- dplyr::filter(query, !!!range$conditions)
  }
  dplyr::select(query, dplyr::all_of(unique(columns)))
}

# Each part is a little under a batch, to allow for chance.
count_parts <- function(size) {
  min(ceiling(1.1 * size / batch_rows()), 32)
}

# Quantiles of the `first` scores. Where those have misled once, as in a sorted table, also an even
# grid. A value that is given twice gets a range of its own.
cut_values <- function(source, query, name, first, size) {
  first <- as.double(as_plain(first))
  first <- sort(first[is.finite(first)])
  parts <- count_parts(size %||% source$size)
  values <- unique(first[ceiling(length(first) * seq_len(parts - 1) / parts)])
  is_common <- tabulate(match(first, values), length(values)) > max(length(first) / parts / 2, 1)
  values <- c(values, values[is_common])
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

# For each score, the numbers of rows below its first cut, between each two, and past the last.
count_between <- function(query, names, cuts) {
  tests <- Map(function(name, cuts) c(call("!", is_absent(name)), cuts), names, cuts)
  sums <- lapply(unlist(tests), function(test) bquote(sum(if_else(.(test), 1L, 0L), na.rm = TRUE)))
  names(sums) <- own_names(paste0("past", seq_along(sums)), query)
  past <- vapply(dplyr::collect(dplyr::summarise(query, !!!sums)), as.double, 0, USE.NAMES = FALSE)
  past <- split(replace(past, is.na(past), 0), rep(seq_along(tests), lengths(tests)))
  lapply(past, function(past) past - c(past[-1L], 0))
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
  query <- range_query(source, range, columns)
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
    shares <- in_shares(seq_along(names), columns_at_once(source$size))
    return(lapply(shares, function(markers) list(size = source$size, markers = markers)))
  }
  ranges <- marker_ranges(source, names)
  batches <- lapply(seq_along(names), function(i) {
    lapply(if (directions[i] == "<") rev(ranges[[i]]) else ranges[[i]], c, list(markers = i))
  })
  unlist(batches, recursive = FALSE)
}

in_shares <- function(x, most) {
  unname(split(x, (seq_along(x) - 1L) %/% most))
}

# A batch holds at most as many values as four columns of its most rows.
columns_at_once <- function(size) {
  floor(4 * batch_rows() / size)
}

# Only numbers can be cut. Other scores, such as dates, have few values and are counted.
marker_ranges <- function(source, names) {
  ranges <- rep(list(list(list(size = source$size))), length(names))
  numbers <- which(vapply(source$first[names], is.numeric, NA))
  for (share in in_shares(numbers, most_sums %/% (2 * count_parts(source$size)))) {
    show_step(source, "cutting the scores into ranges, from marker", share[1L], length(names))
    found <- score_ranges(source, names[share])
    ranges[share] <- Map(with_absent, found, names[share], source$size)
  }
  ranges
}

# The rows that lack the score join a range that has room, which saves a pass.
with_absent <- function(ranges, name, size) {
  sizes <- unlist(pluck(ranges, "size"))
  absent <- list(conditions = list(is_absent(name)), size = size - sum(sizes))
  if (absent$size == 0) {
    return(ranges)
  }
  host <- match(TRUE, sizes + absent$size <= batch_rows())
  if (is.na(host)) {
    return(c(ranges, list(absent)))
  }
  both <- function(a, b) call("&", call("(", a), call("(", b))
  either <- call("|", is_absent(name), call("(", Reduce(both, ranges[[host]]$conditions)))
  replace(ranges, host, list(list(conditions = list(either), size = sizes[host] + absent$size)))
}
