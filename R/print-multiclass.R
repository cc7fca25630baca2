#' @rdname print.roc
#' @exportS3Method NULL
print.multiclass.roc <- function(x, digits = max(3, getOption("digits") - 3), call = TRUE, ...) {
  multiclass_curves(x)
  print_call(x, call)
  given <- as.list(x$call)
  if (is_formula(given[["formula"]])) {
    given$response <- given$formula[[2L]]
    given$predictor <- given$formula[[3L]]
  }
  joined <- !is.null(given[["formula"]]) && is.data.frame(x$predictor)
  cat(
    "Data: ", if (inherits(x, "mv.multiclass.roc")) "multivariate predictor ",
    if (joined) names(x$predictor) else short_deparse(given[["predictor"]]), " with ",
    length(x$levels),
    " levels of ", short_deparse(given[["response"]]), ": ", toString(x$levels), ".\n",
    sep = ""
  )
  print_results(x, digits)
}

#' @rdname print.roc
#' @exportS3Method NULL
print.mv.multiclass.roc <- print.multiclass.roc

#' @rdname print.roc
#' @exportS3Method NULL
print.multiclass.auc <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  average <- attr(x, "roc")[["average"]]
  print_area(
    x, digits, paste0("multi-class ", if (!is.null(average)) paste(average, "one-vs-rest "))
  )
}

#' @rdname print.roc
#' @exportS3Method NULL
print.mv.multiclass.auc <- print.multiclass.auc
