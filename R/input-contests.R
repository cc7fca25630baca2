# The two-class curves of a multiclass analysis. Each is planned as a *contest*: the rows
# of its `controls` and `cases` and the scores of each, in `control_scores` and `case_scores`.

# A contest between two sets of rows, less those that lack the score.
new_contest <- function(controls, cases, scores) {
  contest <- list(
    controls = controls, cases = cases, control_scores = scores[controls],
    case_scores = scores[cases]
  )
  if (any_missing(contest$control_scores) || any_missing(contest$case_scores)) {
    contest <- new_contest(
      controls[!is.na(contest$control_scores)], cases[!is.na(contest$case_scores)], scores
    )
    if (any(lengths(contest) == 0L)) {
      abort("classes", "A class has no row with a score. Leave it out of `levels`.")
    }
  }
  contest
}

# The contests whose areas are averaged, in the order of `averaged_curves()`.
contests_of <- function(data, average) {
  rows <- data$rows
  if (average == "hand.till") {
    pairs <- utils::combn(length(rows), 2L)
    if (!is.null(data$columns)) {
      # Each class of a pair is judged by its own column.
      pairs <- matrix(rbind(pairs, pairs[2:1, , drop = FALSE]), 2L)
    }
    contest <- function(i, j) new_contest(rows[[i]], rows[[j]], data$scores %||% data$columns[[i]])
    return(Map(contest, pairs[1L, ], pairs[2L, ]))
  }
  contests <- lapply(seq_along(rows), function(i) {
    new_contest(unlist(rows[-i], use.names = FALSE), rows[[i]], data$columns[[i]])
  })
  if (average == "micro") list(pool_contests(contests)) else contests
}

pool_contests <- function(contests) {
  do.call(Map, c(list(c), contests))
}

# A contest's sample, with the controls first or else `in_order` of the rows of `data`.
contest_sample <- function(contest, levels, direction, data, in_order = FALSE) {
  apart <- list(controls = contest$control_scores, cases = contest$case_scores)
  is_sampled <- !is.null(data$counts %||% data$weights)
  if (in_order) {
    rows <- merge_rows(contest$controls, contest$cases)
    sample <- list(
      scores = data$scores[rows], roles = if (is_sampled) as.raw(rows %in% contest$cases),
      direction = direction, apart = apart, levels = levels, labels = data$response[rows],
      given_labels = data$response, given_scores = data$predictor, dropped = 0L
    )
  } else {
    rows <- if (is_sampled) c(contest$controls, contest$cases)
    sample <- stacked_sample(apart$controls, apart$cases, direction, levels)
    sample$labels <- sample$given_labels <- as_factor(rep.int(1:2, lengths(apart)), levels)
  }
  c(sample, list(counts = data$counts[rows], weights = data$weights[rows]))
}
