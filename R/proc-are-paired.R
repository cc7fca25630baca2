#' Are two curves paired?
#'
#' Curves are paired when they come from the same subjects. The first step that applies decides, and
#' [roc.test()], [cov()] and every other comparison follow it.
#'
#' 1. You said so, with `id` where you gave the [data][data_arguments], or with `paired`.
#' 2. The data name their rows: by a column `.row`, `rowIndex` or `row_ids`, or else by row names or
#'    positions that subsetting or sorting kept. Such names count only if each has one class.
#' 3. Curves whose labels agree row for row are paired, and others are not.
#'
#' Curves of the same subjects are compared on those who have every score. Curves that share only
#' some keep all their rows, and their covariance comes from the shared ones.
#'
#' A comparison stops and asks for `id` or `paired` where the rows could mislead:
#'
#' * the labels agree row for row, but the same row names come in another order;
#' * groups of one table have equal numbers of cases and of controls, as two models or two sites
#'   may;
#' * both curves' rows are sorted by class and then by score, as when typed from a table of counts;
#' * the curves come from separate reads of a lazy table, or have lost their labels.
#'
#' @param roc1,roc2 (`roc`, `smooth.roc` or `auc`) The curves.
#' @param return.paired.rocs (`logical(1)`) Whether to attach the curves, on the
#'   rows complete in both, as the attributes `roc1` and `roc2`.
#' @param reuse.auc,reuse.ci,reuse.smooth (`logical(1)`) Whether a curve that
#'   loses rows gets its area, interval and smoothing again.
#' @param ... (any) Passed between methods.
#' @return `TRUE`, `FALSE`, or `NA` if it is not known or the curves share only some subjects.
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
  for (curve in curves) {
    if (curve$is_smooth && is.null(curve$source)) {
      return(FALSE)
    }
  }
  verdict <- relate_samples(list(need_sample(curves[[1L]]), need_sample(curves[[2L]])))$verdict
  if (verdict != "same" || !as_flag(return.paired.rocs)) {
    return(switch(verdict, same = TRUE, apart = FALSE, NA))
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
