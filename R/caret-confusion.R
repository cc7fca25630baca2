#' Confusion matrix
#'
#' Cross-tabulates predicted classes, in rows, against true ones, and computes
#' caret's statistics. With more than two classes each is measured against the
#' rest. Objects that only caret knows (`train`, `rfe`, `sbf`) go on to caret.
#'
#' The accuracy has an exact binomial interval, and a one-sided test against the
#' share of the commonest class. F1 is 0 where there are errors but no true positives.
#' Empty cells get no other correction: a share of nobody is missing.
#'
#' @param data (vector, `table`, `matrix` or `roc`) The predicted classes, a
#'   square table with the predictions in rows, or a curve or a list of them.
#' @param reference (vector) The true classes. Both vectors may be factors, text,
#'   numbers or logicals. Rows with a missing label are dropped, and blank ones are counted too.
#' @param threshold (`numeric(1)` or `cutpoint`) Where to cut a curve's scores.
#' @param positive (`character(1)`) The positive class of two. By default it is a
#'   curve's or a cutpoint's case, 1 or `TRUE` among numbers or logicals, and otherwise the
#'   **first** level, as in caret. Against other labels than 0 and 1, it says what `TRUE` means.
#' @param dnn (`character(2)`) The titles of the rows and the columns.
#' @param prevalence (`numeric`) The share of positives that the predictive values
#'   assume; with more than two classes, a named share for each.
#' @param mode (`character(1)`) What to print: `"sens_spec"`, `"prec_recall"` or `"everything"`.
#' @param ... (any) Kept in the field `dots`.
#' @return A list of class `"confusionMatrix"` with the fields `positive`, `table`,
#'   `overall`, `byClass`, `mode` and `dots`.
#' @seealso [summary.confusionMatrix()] for averages over classes, and a plot.
#' @references Kuhn M (2008). Building predictive models in R using the caret
#'   package. *Journal of Statistical Software* 28(5).
#' @examples
#' confusionMatrix(alzheimer$age >= 63, alzheimer$disease == "Yes")
#' confusionMatrix(roc(disease ~ age, alzheimer, quiet = TRUE), 68.5, mode = "prec_recall")
#' @export
confusionMatrix <- function(data, ...) {
  UseMethod("confusionMatrix")
}

#' @rdname confusionMatrix
#' @export
confusionMatrix.default <- function(data, reference, positive = NULL,
                                    dnn = c("Prediction", "Reference"), prevalence = NULL,
                                    mode = "sens_spec", ...) {
  if (missing(data) || missing(reference)) {
    abort_missing(if (missing(data)) "data" else "reference")
  }
  positive <- positive %||% predicted_case(data) %||% predicted_case(reference)
  crossed <- cross_labels(data, reference, positive)
  classes <- colnames(crossed$table)
  positive <- crossed$positive
  if (is.null(positive) && length(classes) == 2L && !is_text(as_column(reference, "reference"))) {
    positive <- if ("1" %in% classes) "1" else classes[2L]
  }
  result <- new_confusion(with_titles(crossed$table, dnn), positive, prevalence, mode, list(...))
  if (!is.null(crossed$blank)) {
    inform(blank_line(crossed$blank))
    result$unlabelled <- crossed$blank
  }
  result
}

#' @rdname confusionMatrix
#' @export
confusionMatrix.table <- function(data, positive = NULL, prevalence = NULL, mode = "sens_spec",
                                  ...) {
  if (length(dim(data)) != 2L || nrow(data) != ncol(data) || nrow(data) < 2L) {
    abort(
      "table", "`data` must be square, with 2 or more classes. Give both factors one set of levels."
    )
  }
  if (!is.numeric(data) || !all(is.finite(data) & data >= 0) || sum(as.double(data)) == 0) {
    abort("table", "`data` must hold counts: none missing or negative, and not all zero.")
  }
  if ("case" %in% names(colnames(data))) {
    # The table of a `cutpoint`.
    positive <- positive %||% colnames(data)[["case"]]
    colnames(data) <- unname(colnames(data))
  }
  if (!identical(rownames(data), colnames(data)) || is.null(rownames(data))) {
    abort("table", "`data` must have the same classes, in the same order, in its rows and columns.")
  }
  new_confusion(data, positive, prevalence, mode, list(...))
}

#' @rdname confusionMatrix
#' @export
confusionMatrix.matrix <- function(data, positive = NULL, prevalence = NULL, mode = "sens_spec",
                                   ...) {
  if (ncol(data) == 1L) {
    # A column of predictions, as some models return, followed by the truth.
    return(confusion_of_column(data, positive, prevalence = prevalence, mode = mode, ...))
  }
  confusionMatrix.table(as.table(data), positive, prevalence, mode, ...)
}

# `second` is the argument that R matched to `positive`.
confusion_of_column <- function(data, second, ...) {
  if (length(second) > 1L) {
    confusionMatrix.default(data, second, ...)
  } else {
    confusionMatrix.default(data, positive = second, ...)
  }
}

#' @rdname confusionMatrix
#' @export
confusionMatrix.roc <- function(data, threshold, positive = NULL,
                                dnn = c("Prediction", "Reference"),
                                prevalence = NULL, mode = "sens_spec", ...) {
  curve <- read_curve(data)
  refuse_design(curve, "`confusionMatrix()`", "Use `cutpoint()`.", c("weights", "cluster"))
  if (missing(threshold)) {
    abort_missing("threshold")
  }
  point <- fix_threshold(curve, threshold)$point
  table <- with_titles(point_table(curve, point), dnn)
  new_confusion(table, positive %||% levels_of(curve)[2L], prevalence, mode, list(...))
}

#' @export
confusionMatrix.list <- function(data, threshold, ...) {
  need_arguments(environment(), "threshold")
  each_result_at(data, "data", confusionMatrix.roc, threshold, ...)
}

#' @export
confusionMatrix.train <- function(data, ...) {
  need_package("caret", "A model of caret's")
  # Called from this namespace, caret's generic would find this method again.
  do.call(caret::confusionMatrix, list(data, ...), envir = baseenv())
}

#' @export
confusionMatrix.rfe <- confusionMatrix.train

#' @export
confusionMatrix.sbf <- confusionMatrix.train

with_titles <- function(table, dnn) {
  if (!is.null(dnn) && (!is.character(dnn) || length(dnn) != 2L)) {
    abort_argument("dnn", "two titles", dnn)
  }
  names(dimnames(table)) <- dnn
  table
}

new_confusion <- function(table, positive, prevalence, mode, dots) {
  lapply(intersect(names(dots), row_arguments), function(name) {
    abort("argument", "`confusionMatrix()` takes no `", name, "`. Give it a table from `xtabs()`.")
  })
  classes <- colnames(table)
  binary <- length(classes) == 2L
  positive <- read_positive(positive %||% if (binary) classes[1L], classes)
  by_class <- class_statistics(table, read_prevalence(prevalence, classes))
  structure(
    list(
      positive = positive, table = table, overall = overall_statistics(table),
      byClass = if (binary) by_class[match(positive, classes), ] else by_class,
      mode = as_choice(mode, names(hidden_statistics)), dots = dots
    ),
    class = "confusionMatrix"
  )
}

# Where `library(caret)` comes after `library(rocrs)` and masks our generic, its own
# still takes the labels that only we can read.

#' @exportS3Method caret::confusionMatrix numeric
confusionMatrix.numeric <- function(data, ...) {
  confusionMatrix.default(data, ...)
}

#' @exportS3Method caret::confusionMatrix logical
confusionMatrix.logical <- confusionMatrix.numeric

#' @exportS3Method caret::confusionMatrix character
confusionMatrix.character <- confusionMatrix.numeric

#' @exportS3Method caret::confusionMatrix rocrs_prediction
confusionMatrix.rocrs_prediction <- confusionMatrix.numeric

#' @rawNamespace S3method(caret::confusionMatrix, roc)
NULL
