# How the rows of some samples are related, by the rule in `?are.paired`.
#
# A *relation* has a `verdict`: the samples have the "same" subjects, share "some", are "apart", or
# it is "unsure", with a `doubt`. Samples with the same subjects have the `rows` that line them up,
# and those that share some have their `units`. `from` names what decided, if names did. `places`
# are the rows that line the samples up by position, if that can be done at all, and `turned` marks
# the samples whose case is the first one's control.

relate_samples <- function(samples) {
  turned <- rep(FALSE, length(samples))
  is_named <- is_refetched <- FALSE
  for (i in seq_along(samples)) {
    sample <- samples[[i]]
    if (!is.null(sample$tallied)) {
      return(list(verdict = "unsure", doubt = unordered_doubt))
    }
    turned[i] <- i > 1L && is_turned(sample, samples[[1L]])
    is_named <- is_named || may_have_names(sample)
    is_refetched <- is_refetched || !identical(sample$origin$fetch, samples[[1L]]$origin$fetch)
  }
  places <- rows_by_place(samples, turned)
  names <- if (is_named) subject_names(samples, turned)
  found <- if (!is.null(names)) relate_by_name(samples, names, places, turned)
  if (is.null(found)) {
    found <- relate_by_place(samples, places, is_refetched)
  }
  c(found, list(places = places, turned = turned))
}

unordered_doubt <- paste(
  "A curve from a lazy table, or without its labels, does not say which row was which.",
  "To pair curves, build them with `id`, or from one formula."
)

is_turned <- function(sample, first) {
  !identical(sample$levels, first$levels) && !is_censored(sample) &&
    identical(as.character(sample$levels), rev(as.character(first$levels)))
}

may_have_names <- function(sample) {
  origin <- sample$origin
  !is.null(origin$patients) || !is.null(origin$row_names) || !is.null(origin$rows) ||
    !origin$table && !is.null(names(sample$given_labels))
}

# NULL if the names add nothing to the rows' positions.
relate_by_name <- function(samples, names, places, turned) {
  keys <- names$keys
  from <- names$from
  if (all_same(keys) && !is.null(places)) {
    return(list(verdict = "same", rows = places, from = if (from != "rows") from))
  }
  is_reordered <- has_same_subjects(samples, keys) && have_one_outcome(keys, samples, turned)
  if (is_reordered && from == "rows" && !is.null(places)) {
    # Row names may be left over from before the user lined the tables up.
    return(list(verdict = "unsure", doubt = paste(
      "The labels agree row for row, but the rows' names are in another order.",
      "Build the curves with `id`, or sort both tables alike."
    )))
  }
  if (is_reordered) {
    complete <- Map(function(keys, sample) keys[is_kept(sample$roles)], keys, samples)
    return(list(verdict = "same", rows = rows_in_common(complete), from = from))
  }
  if (from == "rows" && !anyDuplicated(unlist(lapply(keys, unique), use.names = FALSE))) {
    are_groups <- all(lengths(pluck(pluck(samples, "origin"), "group")) > 0L)
    apart <- list(verdict = "apart", from = if (!is.null(places)) from)
    return(if (are_groups) relate_groups(samples) else apart)
  }
  units <- shared_units(samples, keys)
  list(verdict = if (is.null(units)) "apart" else "some", units = units, from = from)
}

# Whether the samples name the same subjects, each of them once.
has_same_subjects <- function(samples, keys) {
  first <- keys[[1L]]
  fits <- function(own) length(own) == length(first) && !anyNA(match(first, own))
  !anyDuplicated(first) && all(vapply(keys[-1L], fits, NA))
}

# The groups of one table may be several models' predictions of the same subjects.
relate_groups <- function(samples) {
  classes <- lapply(samples, function(sample) {
    is_case <- as.logical(sample$follow_up[["status"]] %||% kept_roles(sample))
    counts <- sample$counts %||% rep(1, length(is_case))
    c(sum(counts[!is_case]), sum(counts[is_case]))
  })
  dropped <- unlist(pluck(samples, "dropped"))
  # The classes of dropped rows are not all known, so any that could make up the difference count.
  may_match <- function(two) {
    gap <- classes[[two[1L]]] - classes[[two[2L]]]
    sum(gap) == diff(dropped[two]) && sum(pmax(gap, 0)) <= dropped[two[2L]]
  }
  if (!any(utils::combn(length(samples), 2L, may_match))) {
    return(list(verdict = "apart"))
  }
  list(verdict = "unsure", doubt = paste(
    "The groups have equal numbers of cases and of controls. They may be two models, or two sites.",
    "Build the curves with `id`."
  ))
}

# pROC's rule, and the cases in which it cannot be trusted. An engine may return its rows in another
# order each time that they are fetched.
relate_by_place <- function(samples, places, is_refetched) {
  doubt <- if (is_refetched) {
    unordered_doubt
  } else if (is.null(places)) {
    unlined_doubt(samples)
  } else if (are_typed_from_counts(samples)) {
    paste(
      "The labels agree row for row, but so would any that are sorted by class and score.",
      "Build the curves with `id`."
    )
  }
  verdict <- if (!is.null(doubt)) "unsure" else if (is.null(places)) "apart" else "same"
  list(verdict = verdict, doubt = doubt, rows = places)
}

unlined_doubt <- function(samples) {
  has_id <- vapply(samples, function(sample) identical(sample$origin$id_from, "id"), NA)
  in_line <- function(two) !is.null(rows_by_place(two, c(FALSE, is_turned(two[[2L]], two[[1L]]))))
  if (any(has_id)) {
    "Only some of the curves have an `id`. Give it to all."
  } else if (length(samples) > 2L && any(utils::combn(unname(samples), 2L, in_line))) {
    "Only some of the curves are paired. Build them all with `id`, or from the same rows."
  }
}

# Whether all the samples are sorted by class and then by score, and are not one and the same.
are_typed_from_counts <- function(samples) {
  for (sample in samples) {
    if (is_censored(sample) || !is_monotone(sample$apart$cases) ||
          !is_monotone(sample$apart$controls) || !is_monotone(as.integer(kept_roles(sample)))) {
      return(FALSE)
    }
  }
  !all_same(lapply(pluck(samples, "scores"), as.double))
}

# The first few values settle it for nearly all data.
is_monotone <- function(x) {
  steps <- if (length(x) > 8L) as.double(x[2:8]) - x[1:7] else 0
  !(any(steps > 0, na.rm = TRUE) && any(steps < 0, na.rm = TRUE)) &&
    (!is.unsorted(x) || !is.unsorted(-x))
}

# The rows that line some samples up by position, or NULL if their outcomes do not agree row for
# row: among all the rows that were given, or else among the complete ones.
rows_by_place <- function(samples, turned) {
  first <- samples[[1L]]
  is_alike <- is_whole <- !any(turned)
  for (sample in samples) {
    is_alike <- is_alike && identical(sample$roles, first$roles) &&
      identical(sample$follow_up[["time"]], first$follow_up[["time"]])
    is_whole <- is_whole && length(sample$roles) == length(sample$scores) &&
      is.null(sample$follow_up)
  }
  # The usual cases need no pass over the rows in R.
  if (is_alike || is_whole) {
    return(if (is_alike) vector("list", length(samples)))
  }
  outcomes <- Map(row_outcomes, samples, turned)
  if (all_same(lengths(outcomes))) {
    known <- !is.na(Reduce(`+`, outcomes))
    shared <- lapply(outcomes, `[`, known)
    if (all_same(shared) && length(unique(shared[[1L]])) > 1L) {
      return(rows_in_common(lapply(outcomes, function(own) which(!is.na(own)))))
    }
  }
  if (all_same(lapply(outcomes, function(own) own[!is.na(own)]))) vector("list", length(samples))
}

# The places of the keys that all the samples have, in the first one's order. NULL for a sample
# whose rows are just those.
rows_in_common <- function(keys) {
  common <- Reduce(function(all, own) all[all %in% own], keys)
  lapply(unname(keys), function(own) {
    rows <- match(common, own)
    if (!identical(rows, seq_along(own))) rows
  })
}
