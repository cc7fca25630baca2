#' ROC analysis of more than two classes
#'
#' `multiclass.roc()` averages the areas of several two-class curves. By default
#' there is one for each pair of classes (Hand and Till), which makes the average
#' independent of how common the classes are.
#'
#' With a column of scores for each class, `average` can instead set each class
#' against the rest: `"macro"` counts the classes equally, `"weighted"` by their
#' sizes, and `"micro"` pools all the scores into one curve.
#'
#' [ci()] gives a bootstrap interval of the average; `plot()` and [ggroc()] draw the curves.
#'
#' @param response (vector) The true classes.
#' @param predictor (vector, `matrix` or `data.frame`) One score, or a column of
#'   scores named for each class, such as predicted probabilities.
#' @param formula,data (`formula`, `data.frame`) As for [roc()]. Several predictors
#'   are the classes' columns.
#' @param levels (vector) The classes to use. By default, all.
#' @param percent (`logical(1)`) As for [roc()].
#' @param direction (`character(1)`) For one score, as for [roc()], and chosen for
#'   each pair by default. For a column per class, `">"` (the default) means that a
#'   class scores higher in its own column.
#' @param ... (any) Arguments of [auc()], `quiet`, `ci` and `plot`; for `plot()`,
#'   those of [plot.roc()].
#' @param average (`character(1)`) `"hand.till"`, `"macro"`, `"weighted"` or `"micro"`.
#' @param subset (`logical` or `numeric`) The rows to use.
#' @return A list of class `"multiclass.roc"` for one score or `"mv.multiclass.roc"`
#'   for several, with the curves in `rocs` and the average in `auc`. The curve of
#'   `"micro"` is in `pooled`.
#' @references Hand DJ, Till RJ (2001). A simple generalisation of the area under the
#'   ROC curve for multiple class classification problems. *Machine Learning* 45, 171-186.
#' @examples
#' multiclass.roc(Species ~ Sepal.Length, iris, quiet = TRUE)
#'
#' distances <- outer(iris$Sepal.Length, tapply(iris$Sepal.Length, iris$Species, mean), "-")
#' m <- multiclass.roc(iris$Species, -abs(distances), average = "macro")
#' set.seed(1)
#' ci(m)
#' plot(m)
#' @export
multiclass.roc <- function(...) {
  takers <- c(
    "multiclass.roc.default", "multiclass.roc.formula", "auc.roc", "ci.auc.roc", "plot.roc.roc"
  )
  check_names(...names(), takers, also = c("auc", "plot", "algorithm", "na.rm", graphics_arguments))
  UseMethod("multiclass.roc")
}

most_classes <- 1000

#' @rdname multiclass.roc
#' @export
multiclass.roc.default <- function(response, predictor, levels = NULL, percent = FALSE,
                                   direction = c("auto", "<", ">"), ...,
                                   average = c("hand.till", "macro", "weighted", "micro"),
                                   subset = NULL) {
  if (missing(response) || missing(predictor)) {
    abort_missing(if (missing(response)) "response" else "predictor")
  }
  dots <- list(...)
  data <- multiclass_data(response, predictor, levels, subset)
  average <- as_choice(average, c("hand.till", "macro", "weighted", "micro"))
  result <- list(
    response = data$response, predictor = data$predictor, percent = as_flag(percent),
    levels = data$levels
  )
  if (is.null(data$columns)) {
    if (average != "hand.till") {
      abort(
        "unsupported", "`average = \"", average,
        "\"` needs a column of scores for each class in `predictor`."
      )
    }
    direction <- as_choice(direction, c("auto", "<", ">"))
    result$rocs <- single_score_curves(
      data, direction, result$percent, as_flag(dots[["quiet"]] %||% FALSE, "quiet")
    )
  } else {
    direction <- as_choice(if (length(direction) != 3L) direction, c(">", "<"), "direction")
    result <- c(result, column_curves(data, average, direction, result$percent))
  }
  class(result) <- if (is.null(data$columns)) "multiclass.roc" else "mv.multiclass.roc"
  finish_multiclass(result, match.call(), dots)
}

#' @rdname multiclass.roc
#' @export
multiclass.roc.formula <- function(formula, data, ..., subset = NULL) {
  data <- if (!missing(data)) data
  frame <- formula_frame(formula, data)
  several <- length(frame$predictors) > 1L
  predictor <- if (several) frame$all[names(frame$predictors)] else frame$predictors[[1L]]
  subset <- rows_in_data(environment(), data, environment(formula), "subset")$subset
  result <- multiclass.roc.default(frame$response, predictor, ..., subset = subset)
  result$call <- match.call()
  result$data <- data
  result
}

#' Add to a new multiclass object its area, its call, and what else was asked for
#' @param x (`list`) The object.
#' @param call (`call`) The call.
#' @param dots (`list`) The other arguments.
#' @noRd
finish_multiclass <- function(x, call, dots) {
  x$auc <- multiclass_area(x, dots)
  x$call <- call
  if (as_flag(dots[["ci"]] %||% FALSE, "ci")) {
    x$ci <- call_with(multiclass_interval, x, dots)
  }
  if (as_flag(dots[["plot"]] %||% FALSE, "plot")) {
    do.call(
      plot.multiclass.roc, c(list(x), dots[!names(dots) %in% c("plot", "ci", "average")]),
      quote = TRUE
    )
  }
  x
}

#' Read the data: the `response` and `predictor`, the `levels`, the `rows` of each, and
#' either the one `scores` or the `columns` of the classes
#' @param response,predictor,levels,subset (any) See `multiclass.roc()`.
#' @noRd
multiclass_data <- function(response, predictor, levels, subset = NULL) {
  response <- as_column(response, "response")
  several <- length(dim(predictor)) == 2L && ncol(predictor) > 1L
  predictor <- if (several) predictor else as_column(predictor, "predictor")
  check_same_length(length(response), NROW(predictor))
  if (!is.null(subset)) {
    used <- read_subset(subset, length(response))
    response <- response[used]
    predictor <- if (several) predictor[used, ] else predictor[used]
  }
  labels <- read_labels(response)
  if (is.null(levels)) {
    labels <- respell(labels, many_spellings(labels, "response"))
  }
  levels <- present_levels(
    labels, levels %||% if (is.factor(labels$values)) trim_blank(base::levels(labels$values))
  )
  data <- list(response = labels$values, predictor = predictor)
  if (several) {
    data$columns <- class_columns(predictor, levels)
    levels <- levels[match(names(data$columns), as.character(levels))]
  } else {
    data$scores <- read_scores(predictor)
  }
  class <- as_factor(recode(labels, match(labels$text, as.character(levels))), as.character(levels))
  c(data, list(levels = levels, rows = split(seq_along(class), class)))
}

#' Some labels without the blank ones
#' @param labels (`character`) The labels.
#' @noRd
trim_blank <- function(labels) {
  labels[nzchar(rs_fold(labels))]
}

#' The classes to analyse: those wanted that have observations
#' @param labels (`list`) From `read_labels()`.
#' @param wanted (any) The classes asked for, or `NULL` for all.
#' @noRd
present_levels <- function(labels, wanted) {
  levels <- wanted %||% label_classes(labels)
  if (!is.atomic(levels) || anyNA(levels) || anyDuplicated(levels)) {
    abort_argument("levels", "different labels of `response`", levels)
  }
  present <- as.character(levels) %in% labels$text
  if (!all(present)) {
    warn("levels", "No observation for response level(s): ", toString(levels[!present]))
  }
  if (sum(present) < 2L || sum(present) > most_classes) {
    abort(
      if (sum(present) < 2L) "classes" else "size", "`response` must have from 2 to ", most_classes,
      " classes, but it has ", sum(present), ". Are the labels and the scores swapped?"
    )
  }
  levels[present]
}

#' The column of scores of each class that has one
#' @param predictor (`matrix` or `data.frame`) The scores.
#' @param levels (vector) The classes.
#' @noRd
class_columns <- function(predictor, levels) {
  levels <- as.character(levels)
  names <- as.character(colnames(predictor))
  found <- match(levels, names)
  if (anyNA(found) && !anyDuplicated(rs_fold(levels))) {
    found <- match(rs_fold(levels), rs_fold(names))
  }
  if (sum(!is.na(found)) < 2L) {
    abort(
      "columns",
      "The column names of 'predictor' could not be matched to the levels of 'response'. ",
      "Name them ", show_values(levels), "."
    )
  }
  if (anyNA(found)) {
    warn(
      "columns", "You did not provide decision values for the following classes: ",
      toString(levels[is.na(found)]), "."
    )
  }
  if (!all(seq_along(names) %in% found)) {
    warn(
      "columns", "The following classes were not found in 'response': ",
      toString(names[-found[!is.na(found)]]), "."
    )
  }
  column <- function(j) {
    read_scores(if (is.data.frame(predictor)) predictor[[j]] else unname(predictor[, j]))
  }
  lapply(sort(stats::setNames(found, levels)), column)
}
