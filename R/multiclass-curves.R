# The two-class curves of a multiclass analysis. Each is planned as a *contest*: the rows
# of its `controls` and `cases` and the scores of each, in `control_scores` and `case_scores`.

#' A contest between two sets of rows, less those that lack the score
#' @param controls,cases (`integer`) The rows.
#' @param scores (`numeric`) The score of every row.
#' @noRd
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

#' Every pair of classes, a column each
#' @param data (`list`) From `multiclass_data()`.
#' @noRd
class_pairs <- function(data) {
  utils::combn(length(data$levels), 2L)
}

#' The contests whose areas are averaged, in the order of `averaged_curves()`
#' @inheritParams class_pairs
#' @param average (`character(1)`) See `multiclass.roc()`.
#' @noRd
contests_of <- function(data, average) {
  rows <- data$rows
  if (average == "hand.till") {
    pairs <- class_pairs(data)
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

#' One contest of all the scores of several
#' @param contests (`list`) The contests.
#' @noRd
pool_contests <- function(contests) {
  do.call(Map, c(list(c), contests))
}

#' The curves of some contests, swept side by side
#' @param contests (`list`) The contests.
#' @param levels (`list`) The names of each one's two classes.
#' @param direction,percent (various) See `roc()`.
#' @param fields (`function`) Gives a contest's `response`, `predictor` and their originals.
#' @noRd
contest_curves <- function(contests, levels, direction, percent, fields = stacked_fields) {
  samples <- Map(function(contest, levels) {
    scores <- list(controls = contest$control_scores, cases = contest$case_scores)
    c(scores, list(levels = levels), fields(contest, levels))
  }, contests, levels)
  swept <- native(rs_sweep_each(lapply(samples, `[`, 1:2), direction, if (percent) 100 else 1))
  Map(function(swept, sample) {
    call <- call(
      "roc.default", response = quote(response), predictor = quote(predictor),
      levels = sample$levels
    )
    as_roc(swept, sample, percent, call)
  }, swept, samples)
}

#' A contest's rows as the controls and then the cases
#' @param contest (`list`) The contest.
#' @param levels (`character(2)`) Its classes' names.
#' @noRd
stacked_fields <- function(contest, levels) {
  response <- as_factor(rep.int(1:2, lengths(contest[1:2])), levels)
  predictor <- c(contest$control_scores, contest$case_scores)
  list(
    response = response, predictor = predictor, original.response = response,
    original.predictor = predictor
  )
}

#' The curve of each pair of classes on one score
#' @inheritParams class_pairs
#' @param direction,percent,quiet (various) See `roc()`.
#' @noRd
single_score_curves <- function(data, direction, percent, quiet) {
  in_row_order <- function(contest, levels) {
    rows <- native(rs_merge(contest$controls, contest$cases))
    list(
      response = data$response[rows], predictor = data$scores[rows],
      original.response = data$response, original.predictor = data$predictor
    )
  }
  levels <- utils::combn(
    seq_along(data$levels), 2L, function(pair) data$levels[pair], simplify = FALSE
  )
  curves <- contest_curves(contests_of(data, "hand.till"), levels, direction, percent, in_row_order)
  if (direction == "auto" && !quiet) {
    lapply(curves, announce_direction)
  }
  curves
}

#' The fields that hold the curves, where each class has a column
#' @inheritParams contests_of
#' @inheritParams contest_curves
#' @noRd
column_curves <- function(data, average, direction, percent) {
  levels <- as.character(data$levels)
  if (average == "hand.till") {
    pairs <- utils::combn(levels, 2L, simplify = FALSE)
    both_ways <- rbind(pairs, lapply(pairs, rev))
    curves <- contest_curves(contests_of(data, average), both_ways, direction, percent)
    rocs <- split(curves, rep(seq_along(pairs), each = 2L))
    return(list(rocs = stats::setNames(rocs, vapply(pairs, paste, "", collapse = "/"))))
  }
  contests <- contests_of(data, "macro")
  micro <- average == "micro"
  sides <- lapply(c(levels, if (micro) "own class"), function(name) c(paste("not", name), name))
  # Here a column's own class is the case, where in a pair it is the control.
  direction <- if (direction == ">") "<" else ">"
  curves <- contest_curves(
    c(contests, if (micro) list(pool_contests(contests))), sides, direction, percent
  )
  c(
    list(rocs = stats::setNames(curves[seq_along(levels)], levels), average = average),
    if (micro) list(pooled = curves[[length(curves)]])
  )
}

#' All the curves of a multiclass object in one list, named for legends
#' @param x (`multiclass.roc` or `mv.multiclass.roc`) The object.
#' @noRd
multiclass_curves <- function(x) {
  sound <- is.list(x) && is.list(x[["rocs"]]) && length(x$rocs) > 0L && is_flag(x[["percent"]]) &&
    is.atomic(x[["levels"]]) &&
    (is.null(x[["average"]]) || is_string(x$average)) && (is.null(x[["auc"]]) || is_area(x$auc))
  if (!sound) {
    abort_damaged()
  }
  if (!is.null(x[["average"]])) {
    return(lapply(c(x$rocs, if (x$average == "micro") list(pooled = x$pooled)), as_curve, "x"))
  }
  curves <- if (inherits(x, "multiclass.roc")) x$rocs else unlist(x$rocs, recursive = FALSE)
  curves <- lapply(curves, as_curve, "x")
  stats::setNames(
    curves, vapply(curves, function(curve) paste(curve$levels, collapse = " vs "), "")
  )
}

#' The curves whose areas are averaged
#' @inheritParams multiclass_curves
#' @noRd
averaged_curves <- function(x) {
  curves <- multiclass_curves(x)
  if (identical(x[["average"]], "micro")) curves[length(curves)] else curves
}
