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
  if (anyNA(contest$control_scores) || anyNA(contest$case_scores)) {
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

#' The curve of a contest
#' @param contest (`list`) The contest.
#' @param levels (vector) Its two classes' names.
#' @param direction,percent (various) See `roc()`.
#' @param fields (`list` or `NULL`) Its `response`, `predictor` and their originals. By
#'   default the controls and then the cases.
#' @noRd
contest_curve <- function(contest, levels, direction, percent, fields = NULL) {
  if (is.null(fields)) {
    response <- as_factor(rep.int(1:2, lengths(contest[1:2])), levels)
    predictor <- c(contest$control_scores, contest$case_scores)
    fields <- list(
      response = response, predictor = predictor, original.response = response,
      original.predictor = predictor
    )
  }
  sample <- c(
    list(controls = contest$control_scores, cases = contest$case_scores, levels = levels), fields
  )
  call <- call(
    "roc.default", response = quote(response), predictor = quote(predictor), levels = levels
  )
  new_roc(sample, direction, percent, call)
}

#' The curve of each pair of classes on one score
#' @inheritParams class_pairs
#' @param direction,percent,quiet (various) See `roc()`.
#' @noRd
single_score_curves <- function(data, direction, percent, quiet) {
  pairs <- class_pairs(data)
  Map(function(contest, i, j) {
    rows <- sort.int(c(contest$controls, contest$cases), method = "radix")
    fields <- list(
      response = data$response[rows], predictor = data$scores[rows],
      original.response = data$response, original.predictor = data$predictor
    )
    curve <- contest_curve(contest, data$levels[c(i, j)], direction, percent, fields)
    if (direction == "auto" && !quiet) {
      inform("Setting direction: controls ", curve$direction, " cases")
    }
    curve
  }, contests_of(data, "hand.till"), pairs[1L, ], pairs[2L, ])
}

#' The fields that hold the curves, where each class has a column
#' @inheritParams contests_of
#' @inheritParams contest_curve
#' @noRd
column_curves <- function(data, average, direction, percent) {
  levels <- as.character(data$levels)
  if (average == "hand.till") {
    contests <- contests_of(data, average)
    pairs <- matrix(levels[class_pairs(data)], 2L)
    rocs <- lapply(seq_len(ncol(pairs)), function(k) {
      Map(
        contest_curve, contests[2L * k - 1:0], list(pairs[, k], pairs[2:1, k]), direction, percent
      )
    })
    return(list(rocs = stats::setNames(rocs, paste(pairs[1L, ], pairs[2L, ], sep = "/"))))
  }
  # Here a column's own class is the case, where in a pair it is the control.
  curve <- function(contest, name) {
    contest_curve(contest, c(paste("not", name), name), if (direction == ">") "<" else ">", percent)
  }
  contests <- contests_of(data, "macro")
  c(
    list(rocs = stats::setNames(Map(curve, contests, levels), levels), average = average),
    if (average == "micro") list(pooled = curve(pool_contests(contests), "own class"))
  )
}

#' All the curves of a multiclass object in one list, named for legends
#' @param x (`multiclass.roc` or `mv.multiclass.roc`) The object.
#' @noRd
multiclass_curves <- function(x) {
  if (!is.list(x) || !is.list(x[["rocs"]]) || length(x$rocs) == 0L) {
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
