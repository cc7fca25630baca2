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
#' [ci()] gives a bootstrap interval of the average, which by default is stratified only for Hand
#' and Till's. `plot()` and [ggroc()] draw the curves.
#'
#' With one score, `direction = "auto"` orders the classes by their medians. Chance then raises the
#' area of every pair that hardly differs, and the interval's lower bound allows for that. If the
#' order is known beforehand, give it as `levels`, with a `direction`.
#'
#' @param response (vector) The true classes.
#' @param predictor (vector, `matrix` or `data.frame`) One score, or a column of
#'   scores named for each class, as `a`, `.pred_a` or `prob.a` are. With `data`, the columns, as in
#'   `c(a, b, c)`; by default those named `.pred_` or `prob.` and a class.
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
#' @param subset,counts,weights (various) As for [roc()].
#' @return A list of class `"multiclass.roc"` for one score or `"mv.multiclass.roc"`
#'   for several, with the curves in `rocs` and the average in `auc`. The curve of
#'   `"micro"` is in `pooled`. Groups give a list of them: see [curve_lists].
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
  check_names(
    ...names(), takers, also = c("data", "auc", "plot", "algorithm", "na.rm", graphics_arguments)
  )
  UseMethod("multiclass.roc")
}

#' @rdname multiclass.roc
#' @export
multiclass.roc.default <- function(response, predictor, levels = NULL, percent = FALSE,
                                   direction = c("auto", "<", ">"), ...,
                                   average = c("hand.till", "macro", "weighted", "micro"),
                                   subset = NULL, counts = NULL, weights = NULL) {
  if (missing(response) || missing(predictor)) {
    abort_missing(if (missing(response)) "response" else "predictor")
  }
  dots <- list(...)
  data <- multiclass_data(response, predictor, levels, describe_rows(subset, counts, weights))
  average <- as_choice(average, c("hand.till", "macro", "weighted", "micro"))
  one_score <- is.null(data$columns)
  if (one_score && average != "hand.till") {
    abort("unsupported", "This `average` needs a column of scores for each class in `predictor`.")
  }
  directions <- if (one_score) c("auto", "<", ">") else c(">", "<")
  direction <- as_choice(if (!missing(direction)) direction, directions, "direction")
  result <- new_multiclass(data, average, direction, as_flag(percent))
  if (direction == "auto" && !as_flag(dots[["quiet"]] %||% FALSE, "quiet")) {
    lapply(result$rocs, announce_direction)
  }
  finish_multiclass(result, match.call(), dots, data)
}

#' @rdname multiclass.roc
#' @export
multiclass.roc.formula <- function(formula, data, ..., subset = NULL, counts = NULL,
                                   weights = NULL) {
  call <- match.call()
  formula <- in_scope(formula, !missing(data), parent.frame())
  data <- if (!missing(data)) data
  read <- read_formula(formula, data, environment(), multiclass_rows)
  scores <- read$frame$all[names(read$frame$predictors)]
  table_multiclass(read, scores, list(call = call, data = if (!is_lazy(data)) data), ...)
}

#' @rdname multiclass.roc
#' @rawNamespace S3method(multiclass.roc, tbl_lazy, multiclass.roc.data.frame)
#' @rawNamespace S3method(multiclass.roc, ArrowObject, multiclass.roc.data.frame)
#' @rawNamespace S3method(multiclass.roc, arrow_dplyr_query, multiclass.roc.data.frame)
#' @export
multiclass.roc.data.frame <- function(data, response, predictor, ..., subset = NULL,
                                      counts = NULL, weights = NULL) {
  call <- match.call()
  if (missing(data) || length(column_names(data)) == 1L) {
    return(eval(`[[<-`(sys.call(), 1L, multiclass.roc.default), parent.frame()))
  }
  if (gives_formula(substitute(response), data, parent.frame())) {
    read <- read_formula(response, data, environment(), multiclass_rows)
    names(call)[names(call) == "response"] <- "formula"
    return(table_multiclass(
      read, read$frame$all[names(read$frame$predictors)], list(call = call), ...
    ))
  }
  terms <- read_terms(environment(), data, parent.frame(), c("response", multiclass_rows))
  columns <- if (!missing(predictor)) {
    read_selection(substitute(predictor), predictor, data, parent.frame(), "predictor")
  }
  data <- local_table(
    data,
    c(terms, columns %||% lapply(grep(class_prefix, column_names(data), value = TRUE), column_term))
  )
  values <- lapply(terms, term_values, data)
  columns <- columns %||% columns_of_classes(data, values$response)
  scores <- stats::setNames(lapply(columns, term_values, data), vapply(columns, term_title, ""))
  call$predictor <- call$predictor %||% as.call(c(quote(c), pluck(columns, "expr")))
  read <- list(
    data = list(labels = values$response, table = describe_table(data)), rows = values[-1L]
  )
  table_multiclass(read, new_frame(scores), list(call = call), ...)
}

# The result for a table or for each of its groups, with some `.fields` set.
table_multiclass <- function(.read, .scores, .fields, ...) {
  table <- .read$data$table
  counts <- with_tally(.read$rows, table$tally)$counts
  one <- function(subset) {
    scores <- if (ncol(.scores) > 1L) .scores else .scores[[1L]]
    .fields$repeated <- if (!is.null(table_clusters(table["patients"], subset))) TRUE
    if (!is.null(.fields$repeated) && isTRUE(list(...)[["ci"]])) abort_repeated()
    result <- multiclass.roc.default(
      .read$data$labels, scores, ..., subset = subset, counts = counts, weights = .read$rows$weights
    )
    if (!is.null(table$fetch)) {
      result <- note_fetch(result, table$fetch)
    }
    fields <- Filter(Negate(is.null), .fields)
    result[names(fields)] <- fields
    attr(result$auc, "roc")$repeated <- fields$repeated
    result
  }
  if (is.null(table$groups)) {
    return(one(.read$rows$subset))
  }
  if (ncol(.scores) == 1L && !is_string(list(...)[["direction"]], c("<", ">"))) {
    abort("direction", "Each group would choose its own directions. Give one `direction` for all.")
  }
  used <- read_subset(.read$rows$subset %||% seq_len(nrow(.scores)), nrow(.scores))
  results <- lapply(table$groups$rows, function(rows) one(intersect(rows, used)))
  new_results(results, table$groups$keys)
}

# Add to a new multiclass object its area, its call, and what else was asked for.
finish_multiclass <- function(x, call, dots, data) {
  amounts <- describe_rows(counts = data$counts, weights = data$weights)
  x$auc <- multiclass_area(replace(x, names(amounts), amounts), dots)
  x$call <- call
  x[names(amounts)] <- amounts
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

#' @rdname multiclass.roc
#' @param x (`multiclass.roc` or `mv.multiclass.roc`) The object to plot.
#' @param col (colours or `NULL`) One for each curve.
#' @param legend (`character(1)` or `NULL`) Where to put the legend, or `NULL` for nowhere.
#' @export
plot.multiclass.roc <- function(x, col = NULL, legend = "bottomright", ...) {
  plot_curves(multiclass_curves(x), col, legend, list(...))
  invisible(x)
}

#' @export
plot.mv.multiclass.roc <- plot.multiclass.roc
