#' Are two curves paired?
#'
#' Curves are paired when they come from the same patients. [roc.test()], [cov()] and
#' [power.roc.test()] then compare them on the rows that are complete in both.
#'
#' | The curves' rows | Paired? |
#' |---|---|
#' | agree in class, row for row, whatever the labels' type | yes |
#' | agree, and are one fold or test set by tidymodels' column `.row` | yes |
#' | have the same row names or `.row` and the same classes, in another order | yes |
#' | agree, but their row names come in another order | not known |
#' | do not agree in class | no |
#' | are disjoint `subset`s, or have other row names in a formula's data | no |
#' | overlap in part, by `subset`, by row names or by `.row` | not known |
#' | agree, but are two dplyr groups, or have other row names in a data frame | not known |
#' | agree, but are sorted or alternate, and come from two tables | not known |
#' | were tallied in a database, or the curve has lost its labels | not known |
#'
#' Two groups whose labels agree may be two models on one set of patients, or two sites of
#' equal size. Where it is not known, the comparisons stop until you give `paired`.
#'
#' @param roc1,roc2 (`roc`, `smooth.roc` or `auc`) The curves.
#' @param return.paired.rocs (`logical(1)`) Whether to attach the curves, on the
#'   rows complete in both, as the attributes `roc1` and `roc2`.
#' @param reuse.auc,reuse.ci,reuse.smooth (`logical(1)`) Whether a curve that
#'   loses rows gets its area, interval and smoothing again.
#' @param ... (any) Passed between methods.
#' @return `TRUE`, `FALSE`, or `NA` if it is not known.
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
  curves <- list(read_curve(roc1), read_curve(roc2))
  if (any(vapply(curves, function(curve) curve$is_smooth && is.null(curve$source), NA))) {
    return(FALSE)
  }
  match <- match_patients(need_sample(curves[[1L]]), need_sample(curves[[2L]]))
  if (match$verdict != "same" || !as_flag(return.paired.rocs)) {
    return(switch(match$verdict, same = TRUE, apart = FALSE, NA))
  }
  test <- arrange_curves(curves, TRUE, c(auc = as_flag(reuse.auc), smooth = as_flag(reuse.smooth)))
  objects <- lapply(test$curves, roc_object)
  redo <- test$changed & as_flag(reuse.ci)
  objects[redo] <- Map(with_interval_of, test$curves[redo], curves[redo])
  structure(TRUE, roc1 = objects[[1L]], roc2 = objects[[2L]])
}

#' @export
are.paired.auc <- function(roc1, roc2, ...) {
  are.paired.roc(roc1, roc2, ...)
}

#' @export
are.paired.smooth.roc <- are.paired.auc

#' @export
are.paired.default <- are.paired.auc
