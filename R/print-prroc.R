#' @rdname pr.curve
#' @param x (`PRROC`) The object to print.
#' @param ... (any) Unused.
#' @exportS3Method NULL
print.PRROC <- function(x, ...) {
  areas <- prroc_areas(x)
  labels <- if (x$type == "PR") c(" (Integral)", " (Davis & Goadrich)") else ""
  cat(if (x$type == "PR") "\n  Precision-recall curve\n" else "\n  ROC curve\n")
  for (i in seq_along(areas)) {
    cat("\n    Area under curve", labels[i], ":\n", sep = "")
    if (is.na(areas[i])) {
      cat("    cannot be computed for weighted data\n")
      next
    }
    cat("    ", areas[i], "\n")
    if (!is.null(x$max) && !is.null(x$min)) {
      ends <- c(prroc_areas(x$min)[i], prroc_areas(x$max)[i])
      cat("\n    Relative area under curve", if (i == 2L) "s", labels[i], ":\n", sep = "")
      cat("    ", (areas[i] - ends[1L]) / diff(ends), "\n")
    }
  }
  if (is.null(x$curve)) {
    cat("\n    Curve not computed ( can be done by using curve=TRUE )\n")
  } else {
    cat("\n    Curve for scores from ", min(x$curve[, 3L]), " to ", max(x$curve[, 3L]), "\n")
    cat("    ( can be plotted with plot(x) )\n\n")
  }
  titles <- c(max = "Maximum AUC", min = "Minimum AUC", rand = "AUC of a random classifier")
  for (bound in intersect(names(titles), names(x))) {
    values <- paste(vapply(prroc_areas(x[[bound]]), format, ""), collapse = "   ")
    cat("\n\n    ", titles[[bound]], ":\n     ", values, " \n", sep = "")
  }
  invisible(x)
}
