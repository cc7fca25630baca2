# Which rows of two samples are the same patients.
#
# A match has a `verdict`: "same", "apart", or "unsure" with the `doubt`. Wherever the rows could
# be paired it has `keys`, which identify each sample's complete rows, or are NULL if those are
# simply all the same. The second sample is `turned` if its case is the first's control.

match_patients <- function(one, two) {
  if (isTRUE(one$tallied) || isTRUE(two$tallied) || !in_one_order(one$origin, two$origin)) {
    return(match_unordered(one, two))
  }
  if (is_censored(one) || is_censored(two)) {
    return(c(match_names(one, two) %||% match_follow_ups(one, two), list(turned = FALSE)))
  }
  turned <- identical(as.character(one$levels), rev(as.character(two$levels)))
  if (turned) {
    two$roles <- xor(two$roles, as.raw(is_kept(two$roles)))
  }
  match <- match_names(one, two) %||% match_subsets(one, two) %||% match_places(one, two)
  c(match, list(turned = turned))
}

# Rows without an order can be told apart only as groups of one table that differ in size.
match_unordered <- function(one, two) {
  size <- function(sample) count_observations(sample) + sample$dropped
  in_one_table <- !is.null(one$origin$fetch) && identical(one$origin$fetch, two$origin$fetch)
  list(
    verdict = if (in_one_table && size(one) != size(two)) "apart" else "unsure",
    doubt = paste(
      "A curve from a lazy table, or without its labels, does not say which row was which.",
      "To pair curves, build them from one formula."
    )
  )
}

# Rows that have one name and one outcome in other places, as after sorting or filtering a table.
# NULL if there are none, or if chance or the tables' layout could explain them.
match_names <- function(one, two) {
  given <- row_keys(one, two)
  if (is.null(given)) {
    return(NULL)
  }
  keys <- list(given[[1L]][is_kept(one$roles)], given[[2L]][is_kept(two$roles)])
  found <- match(keys[[1L]], keys[[2L]])
  shared <- which(!is.na(found))
  outcomes <- lapply(list(one, two), function(x) x$follow_up[["time"]] %||% kept_roles(x))
  agree <- length(shared) > 0L && identical(outcomes[[1L]][shared], outcomes[[2L]][found[shared]])
  if (!agree || identical(found, seq_along(keys[[2L]])) || !are_unique(keys)) {
    return(NULL)
  }
  in_line <- all_same(outcomes) || (!is_censored(one) && roles_agree(one$roles, two$roles))
  if (in_line && (is.null(one$origin$patients) || is.null(two$origin$patients))) {
    # Row names may be left over from before the user lined the tables up.
    return(list(verdict = "unsure", doubt = order_doubt, pairable = TRUE))
  }
  roles <- kept_roles(one)[shared][order(keys[[1L]][shared], method = "radix")]
  weigh_names(keys, setequal(given[[1L]], given[[2L]]), roles, is_censored(one))
}

# `roles` are those of the shared rows, in the order of their names.
weigh_names <- function(keys, is_whole, roles, has_times) {
  orders <- lchoose(length(roles), sum(roles == row_roles[["case"]]))
  is_proof <- orders > log(1000) && (has_times || !is_patterned(roles))
  if (is_proof || is_whole) {
    list(
      verdict = if (is_proof && is_whole) "same" else "unsure", keys = keys, pairable = TRUE,
      doubt = if (is_whole) "The rows' names agree, but in another order." else overlap_doubt
    )
  }
}

# The classes change with the horizon, but equal times say far more than equal classes would.
match_follow_ups <- function(one, two) {
  times <- list(one$follow_up$time, two$follow_up$time)
  same_rows <- identical(is_kept(one$roles), is_kept(two$roles)) && all_same(times)
  if (same_rows && identical(one$origin$group, two$origin$group)) {
    return(list(
      verdict = if (are_subsets(one$origin, two$origin)) "apart" else "same", pairable = TRUE
    ))
  }
  if (same_rows) {
    return(list(verdict = "unsure", doubt = groups_doubt, pairable = TRUE))
  }
  keys <- lapply(list(one, two), source_rows)
  found <- match(keys[[1L]], keys[[2L]])
  if (!identical(one$origin$size, two$origin$size) || all(is.na(found))) {
    return(list(verdict = "apart"))
  }
  agree <- identical(times[[1L]][!is.na(found)], times[[2L]][found[!is.na(found)]])
  list(
    verdict = if (agree && identical(one$origin$rows, two$origin$rows)) "same" else "unsure",
    doubt = if (agree) {
      overlap_doubt
    } else {
      "The outcomes differ. They may be two endpoints, or two cohorts."
    },
    keys = keys, pairable = if (is_censored(one) && is_censored(two)) TRUE
  )
}

groups_doubt <- "The groups' labels agree row for row. They may be two models, or two sites."
overlap_doubt <- "The curves share some of their rows, but not all."
order_doubt <- paste(
  "The labels agree row for row, but the rows' names are in another order.",
  "Pairing goes row for row, so sort both tables by patient first."
)

# An engine may return rows in another order each time, and in any order within groups.
in_one_order <- function(one, two) {
  identical(one$fetch, two$fetch) && (is.null(one$fetch) || identical(one$group, two$group))
}

# Different subsets of one table, if they overlap. NULL otherwise.
match_subsets <- function(one, two) {
  if (!are_subsets(one$origin, two$origin)) {
    return(NULL)
  }
  keys <- lapply(list(one, two), source_rows)
  found <- match(keys[[1L]], keys[[2L]])
  shared <- kept_roles(one)[!is.na(found)]
  agree <- has_both_classes(shared) && identical(shared, kept_roles(two)[found[!is.na(found)]])
  if (agree && are_unique(keys)) {
    all <- length(shared) == max(lengths(keys))
    list(
      verdict = if (all) "same" else "unsure", doubt = overlap_doubt, keys = keys, pairable = TRUE
    )
  }
}

are_unique <- function(keys) {
  !anyDuplicated(keys[[1L]]) && !anyDuplicated(keys[[2L]])
}

are_subsets <- function(one, two) {
  identical(one$size, two$size) && !identical(one$rows, two$rows)
}

# Rows whose classes agree place by place: among all that were given, or else among the complete.
match_places <- function(one, two) {
  keys <- NULL
  names <- lapply(list(one, two), function(sample) names(sample$given_labels))
  if (identical(one$roles, two$roles)) {
    # The usual case, which needs no pass in R.
  } else if (roles_agree(one$roles, two$roles)) {
    keys <- list(which(is_kept(one$roles)), which(is_kept(two$roles)))
  } else if (identical(kept_roles(one), kept_roles(two))) {
    names <- list(names(one$labels), names(two$labels))
  } else {
    return(list(verdict = "apart"))
  }
  doubt <- pairing_doubt(one, two)
  in_groups <- !identical(one$origin$group, two$origin$group)
  apart <- names_differ(names) || (are_subsets(one$origin, two$origin) && !in_groups)
  verdict <- if (apart) "apart" else if (is.null(doubt)) "same" else "unsure"
  list(verdict = verdict, doubt = doubt, keys = keys, pairable = TRUE)
}

roles_agree <- function(one, two) {
  if (length(one) != length(two)) {
    return(FALSE)
  }
  known <- one != row_roles[["missing"]] & two != row_roles[["missing"]]
  identical(one[known], two[known]) && has_both_classes(one[known])
}

# Why classes that agree row for row may yet be other patients', or NULL.
pairing_doubt <- function(one, two) {
  row_names <- list(one$origin$row_names, two$origin$row_names)
  if (share_patients(one$origin$patients, two$origin$patients)) {
    NULL
  } else if (!identical(one$origin$group, two$origin$group)) {
    groups_doubt
  } else if (one$origin$table && two$origin$table && tables_differ(row_names, one, two)) {
    "The labels agree row for row, but the rows' names do not."
  } else if (may_be_other_data(one, two) && is_patterned(kept_roles(one))) {
    "The labels agree row for row, but so would any that are sorted or laid out in this way."
  }
}

# Two sites might both number their rows from 1, but would not draw the same fold.
share_patients <- function(one, two) {
  is.numeric(one) && identical(one, two) && isTRUE(any(diff(one) != 1))
}

# A formula's row names are its labels' names, which are compared elsewhere.
tables_differ <- function(row_names, one, two) {
  is.null(names(one$given_labels)) && is.null(names(two$given_labels)) && !all_same(row_names)
}

# Labels in other words, or other scores under one column's name, come from another table.
may_be_other_data <- function(one, two) {
  words <- function(levels) {
    sort(sub("^TRUE$", "1", sub("^FALSE$", "0", encodeString(as.character(levels)))))
  }
  same_words <- identical(one$levels, two$levels) || identical(words(one$levels), words(two$levels))
  one_column <- one$origin$table && two$origin$table && is.language(one$origin$column) &&
    identical(one$origin$column, two$origin$column)
  !same_words || (one_column && !identical(one$given_scores, two$given_scores))
}

# Whether classes are sorted, overall or in blocks, or repeat as matched sets do.
is_patterned <- function(roles) {
  start <- utils::head(roles, 1000L)
  repeats <- function(period) identical(utils::head(start, -period), utils::tail(start, -period))
  cases <- sum(roles == row_roles[["case"]])
  by_chance <- 2 * cases * (1 - cases / length(roles))
  sum(roles[-1L] != roles[-length(roles)]) <= max(by_chance / 3, 1) ||
    any(vapply(seq_len(min(12L, length(start) %/% 2L)), repeats, NA))
}

# The complete rows of each sample that all of them have, in one order. NULL for all of its rows.
# `matches` are those of the first sample with each of the others.
shared_rows <- function(samples, matches) {
  if (all(lengths(pluck(matches, "keys")) == 0L)) {
    return(vector("list", length(samples)))
  }
  first <- seq_along(samples[[1L]]$scores)
  rows <- lapply(pluck(matches, "keys"), function(keys) {
    if (is.null(keys)) first else match(keys[[1L]], keys[[2L]])
  })
  shared <- !is.na(Reduce(`+`, rows, 0))
  Map(function(rows, sample) {
    if (!identical(rows[shared], seq_along(sample$scores))) rows[shared]
  }, c(list(first), rows), samples)
}
