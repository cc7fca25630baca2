# Concordance with a censored outcome, for the `markers` of `input-markers.R`.

# The groups' `keys`, and for each group the `sets` of markers that were measured on the same rows:
# each one alone, or all `together`.
marker_concordances <- function(markers, direction, tau, together) {
  if (!is_surv(markers$labels)) {
    abort_argument("response", "a censored outcome, as `survival::Surv()` makes", markers$labels)
  }
  if (length(attr(markers$labels, "states")) > 1L) {
    abort("unsupported", "`c_index()` takes one kind of event. Write it as `status == \"death\"`.")
  }
  check_same_length(nrow(markers$labels), markers$size, c("response", "data"))
  rows <- read_rows(markers$rows, markers$size)
  outcome <- read_surv(markers$labels, rows$used)
  tau <- if (!is.null(tau)) check_tau(settle_times(tau), outcome$time)
  columns <- Map(
    function(scores, direction) list(scores = take_rows(scores, rows$used), direction = direction),
    marker_vectors(markers$scores), read_time_signs(direction, markers$names)
  )
  groups <- group_rows(lapply(markers$keys, take_rows, rows$used), NULL, length(outcome$time))
  places <- if (is.null(groups$rows)) {
    list(NULL)
  } else {
    split(groups$rows, rep(seq_along(groups$sizes), groups$sizes))
  }
  sets <- if (together) list(seq_along(columns)) else as.list(seq_along(columns))
  in_group <- function(places) {
    lapply(sets, function(set) concordance_of(columns[set], outcome, rows$sampling, places, tau))
  }
  list(keys = groups$keys, sets = lapply(unname(places), in_group))
}

check_tau <- function(tau, time) {
  last <- max(time, na.rm = TRUE)
  if (is.finite(tau) && tau > last) {
    abort(
      "times", "`tau` is ", show_time(tau), ", but follow-up ends at ", show_time(last), ". Give ",
      "an earlier time in the unit of the follow-up, or `Inf` for all of it."
    )
  }
  tau
}

marker_vectors <- function(scores) {
  columns <- function(x) if (is.matrix(x)) lapply(seq_len(ncol(x)), function(j) x[, j]) else list(x)
  unlist(lapply(unname(scores), columns), recursive = FALSE)
}

# Some markers' `estimates` and `covariances` on the `rows` that are complete in all, the `df` of
# those, and the `counts` to report.
concordance_of <- function(columns, outcome, sampling, rows, tau) {
  needed <- lapply(c(list(outcome$time), pluck(columns, "scores")), take_rows, rows)
  count <- function(rows, chosen = NULL) {
    if (is.null(sampling$counts)) {
      return(if (is.null(chosen)) length(rows %||% outcome$time) + 0 else sum(chosen) + 0)
    }
    sum(take_rows(take_rows(sampling$counts, rows), chosen))
  }
  given <- count(rows)
  if (any(vapply(needed, any_missing, NA))) {
    rows <- (rows %||% seq_along(outcome$time))[do.call(stats::complete.cases, needed)]
  }
  follow_up <- lapply(outcome[c("time", "status")], take_rows, rows)
  events <- count(
    rows, if (is.null(tau)) follow_up$status > 0L else follow_up$status > 0L & follow_up$time <= tau
  )
  own <- lapply(sampling, take_rows, rows)
  own$clusters <- cluster_numbers(own$cluster)
  found <- if (events > 0) {
    columns <- lapply(columns, function(x) replace(x, "scores", list(take_rows(x$scores, rows))))
    concordances(follow_up, columns, own, tau)
  }
  clusters <- if (length(own$clusters) > 0L) max(own$clusters) + 1 else Inf
  list(
    estimates = found$index %||% rep(NA_real_, length(columns)), df = max(clusters - 1, 1),
    covariances = nan_to_na(
      bootstrap_shortfall(clusters) * (found$covariances %||% diag(NA_real_, length(columns)))
    ),
    counts = list(n = count(rows), n.events = events, n.missing = given - count(rows))
  )
}

# An index of 0 or 1 has no variance. It gets the score interval of an area between so many events
# and others.
concordance_row <- function(set, conf.level) {
  events <- set$counts$n.events
  sizes <- list(cases = events, controls = max(set$counts$n - events, events - 1, 1))
  c(
    set$counts, list(estimate = set$estimates),
    area_columns(set$estimates, sqrt(drop(set$covariances)), sizes, conf.level, df = set$df)
  )
}

concordance_differences <- function(set, names, conf.level) {
  pairs <- utils::combn(length(names), 2L)
  errors <- sqrt(difference_variance(set$covariances, pairs[1L, ], pairs[2L, ]))
  differences <- set$estimates[pairs[1L, ]] - set$estimates[pairs[2L, ]]
  c(
    list(predictor1 = names[pairs[1L, ]], predictor2 = names[pairs[2L, ]]),
    lapply(set$counts, rep, ncol(pairs)),
    difference_columns(differences, errors, conf.level, set$df)
  )
}
