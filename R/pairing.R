#' Are two curves paired?
#'
#' Curves are paired when they come from the same patients: their levels and
#' their labels agree, row for row. Labels may differ in type, and either curve
#' may have dropped rows of its own. Curves that both carry row names, as those
#' from a formula do, are paired only if the names agree as well. The groups of a
#' grouped data frame count as paired when their labels agree, as with one group
#' for each model. If they hold different patients, test with `paired = FALSE`.
#'
#' @param roc1,roc2 (`roc`, `smooth.roc` or `auc`) The curves.
#' @param return.paired.rocs (`logical(1)`) Whether to attach the curves, on the
#'   rows complete in both, as the attributes `roc1` and `roc2`.
#' @param reuse.auc,reuse.ci,reuse.smooth (`logical(1)`) Whether a curve that
#'   loses rows gets its area, interval and smoothing again.
#' @param ... (any) Passed between methods.
#' @return `TRUE` or `FALSE`.
#' @examples
#' age <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' decade <- roc(alzheimer$disease, alzheimer$age %/% 10, quiet = TRUE)
#' are.paired(age, decade)
#' @export
are.paired <- function(...) {
  check_names(...names(), "are.paired.roc")
  UseMethod("are.paired")
}

#' @rdname are.paired
#' @export
are.paired.roc <- function(roc1, roc2, return.paired.rocs = FALSE, reuse.auc = TRUE,
                           reuse.ci = FALSE, reuse.smooth = TRUE, ...) {
  if (nargs() == 2L && !missing(roc2) && plainly_paired(roc1, roc2)) {
    return(TRUE)
  }
  curves <- list(as_curve(roc1), as_curve(roc2))
  rows <- shared_rows(curves)
  if (is.null(rows) || !as_flag(return.paired.rocs)) {
    return(!is.null(rows))
  }
  reuse <- c(auc = as_flag(reuse.auc), ci = as_flag(reuse.ci), smooth = as_flag(reuse.smooth))
  curves <- Map(on_rows, curves, rows, list(reuse))
  structure(TRUE, roc1 = curves[[1L]], roc2 = curves[[2L]])
}

#' @export
are.paired.auc <- function(roc1, roc2, ...) {
  are.paired.roc(roc1, roc2, ...)
}

#' @export
are.paired.smooth.roc <- are.paired.auc

#' @export
are.paired.default <- are.paired.auc

#' Whether two curves were built from the very same labels, and kept them all
#'
#' This is the usual case, and R sees it at once from the vectors' addresses.
#' @param one,two (any) The curves.
#' @noRd
plainly_paired <- function(one, two) {
  fields <- c("response", "original.response", "levels", "sampling")
  if (!is.list(one) || !is.list(two)) {
    return(FALSE)
  }
  labels <- .subset(one, fields)
  # Row names may be costly to compare. Classes given apart hide their gaps: their levels
  # are numbers.
  inherits(one, "roc") && is.null(names(labels[[1L]])) && is.character(labels[[3L]]) &&
    is.null(labels[[4L]]) &&
    identical(labels, .subset(two, fields)) && length(labels[[1L]]) == length(labels[[2L]])
}

#' Some curves on the rows that all of them have, or `NULL` if they are not paired
#' @param curves (`list`) The curves.
#' @noRd
pair_up <- function(curves) {
  if (all(vapply(curves[-1L], plainly_paired, NA, curves[[1L]]))) {
    return(curves)
  }
  if (any(vapply(curves, is_tallied, NA))) {
    abort(
      "pairing", "A curve from a database has tallies, not patients, so it cannot be paired. ",
      "Collect the rows, or give `roc.test()` `paired = FALSE` if the patients differ."
    )
  }
  rows <- shared_rows(curves)
  if (is.null(rows)) {
    return(NULL)
  }
  curves <- Map(on_rows, curves, rows)
  sampling <- lapply(curves, function(curve) {
    columns <- lapply(sampling_columns(empirical(curve)), unname)
    if (!is.null(columns$cluster)) columns$cluster <- cluster_numbers(columns$cluster)
    columns
  })
  if (!all_same(sampling)) {
    abort("pairing", "Paired curves must have the same `counts`, `weights` and `cluster`.")
  }
  curves
}

#' For each curve, which of its rows all the curves have: `TRUE` for all. `NULL` if unpaired.
#' @inheritParams pair_up
#' @noRd
shared_rows <- function(curves) {
  data <- lapply(curves, empirical)
  rowless <- lengths(data) == 0L | vapply(curves, is_tallied, NA)
  if (any(rowless) || !all_same(lapply(data, function(x) as.character(x$levels)))) {
    return(NULL)
  }
  if (any(vapply(data, count_dropped, 0) > 0)) {
    originals <- lapply(data, original_rows)
    if (same_patients(originals)) {
      complete <- Reduce(`&`, lapply(originals, `[[`, "kept"))
      return(lapply(originals, function(rows) complete[rows$kept]))
    }
  }
  equally_many <- all_same(lengths(lapply(data, .subset2, "response")))
  if (equally_many && same_patients(lapply(data, function(x) label_rows(x$response, x$levels)))) {
    rep(list(TRUE), length(curves))
  }
}

#' The `class` of each row (1, 2, 0 for another and `NA` for none) and the rows' `names`
#' @param response,levels (vector) A curve's labels and levels.
#' @noRd
label_rows <- function(response, levels) {
  labels <- read_labels(response)
  list(class = recode(labels, match_levels(labels, levels)), names = names(response))
}

#' The rows that a curve was given, and which of them it `kept`
#' @param curve (`list`) A sample or a curve.
#' @noRd
original_rows <- function(curve) {
  scores <- curve[c("controls", "cases")]
  gaps <- lapply(scores, attr, "na.action")
  if (any(lengths(gaps) > 0L)) {
    sizes <- lengths(scores) + lengths(gaps)
    dropped <- c(gaps$controls, sizes[[1L]] + gaps$cases)
    return(list(class = rep(1:2, sizes), kept = !seq_len(sum(sizes)) %in% dropped))
  }
  rows <- label_rows(curve$original.response, curve$levels)
  scores <- suppressWarnings(read_scores(curve$original.predictor))
  rows$kept <- !is.na(rows$class) & rows$class > 0L & !is.na(scores)
  if (sum(rows$kept) != length(curve$response)) {
    abort_damaged()
  }
  rows
}

#' Whether rows agree in class wherever it is known, and in name wherever they have one
#' @param rows (`list`) For each curve, from `label_rows()`.
#' @noRd
same_patients <- function(rows) {
  classes <- lapply(rows, `[[`, "class")
  agrees <- function(class) {
    identical(class, classes[[1L]]) || all(class == classes[[1L]], na.rm = TRUE)
  }
  if (!all_same(lengths(classes)) || !all(vapply(classes, agrees, NA))) {
    return(FALSE)
  }
  names <- Filter(Negate(is.null), lapply(rows, `[[`, "names"))
  # R spells automatic row names out only when they are compared, which takes
  # longer than the test. Serialised, they are a few bytes.
  length(names) < 2L || all_same(lapply(names, serialize, NULL, xdr = FALSE)) || all_same(names)
}

#' Whether all elements are identical
#' @param x (`list` or vector) The elements.
#' @noRd
all_same <- function(x) {
  for (other in x[-1L]) {
    if (!identical(other, x[[1L]])) {
      return(FALSE)
    }
  }
  TRUE
}

#' Build a curve again on some of its rows
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @param rows (`logical`) Which rows of its response to keep.
#' @param reuse (`logical(3)`) Whether to redo its `auc`, `ci` and `smooth`.
#' @noRd
on_rows <- function(curve, rows, reuse = c(auc = TRUE, ci = FALSE, smooth = TRUE)) {
  if (all(rows)) {
    return(curve)
  }
  data <- empirical(curve)
  sampling <- lapply(sampling_columns(data), `[`, rows)
  chosen <- with_levels(read_labels(data$response[rows]), data$levels)
  sample <- split_sample(chosen, data$predictor[rows], sampling)
  rebuilt <- new_roc(sample, data$direction, data$percent, data$call)
  for (field in intersect(c("predictor.name", "response.name"), names(data))) {
    rebuilt[[field]] <- data[[field]]
  }
  if (is_smooth(curve) && reuse[["smooth"]]) {
    rebuilt <- smooth_like(rebuilt, curve)
  }
  with_results_of(rebuilt, curve, reuse[["auc"]], reuse[["ci"]])
}

#' Give a curve the kind of area and interval that another has
#' @param curve,model (`roc` or `smooth.roc`) The curves.
#' @param auc,ci (`logical(1)`) Which to compute, if `model` has it.
#' @noRd
with_results_of <- function(curve, model, auc, ci) {
  if (auc && !is.null(model$auc)) {
    curve$auc <- area_of(curve, part_of(model$auc))
  }
  if (ci && !is.null(model[["ci"]])) {
    curve$ci <- interval_like(curve, model$ci)
  }
  curve
}
