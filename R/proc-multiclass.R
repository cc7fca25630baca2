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
#' @param ... (any) The [data's][data_arguments] `subset`, `by`, `counts` and `weights`; arguments
#'   of [auc()]; and `quiet`, `ci` and `plot`. For `plot()`, those of [plot.roc()].
#' @param average (`character(1)`) `"hand.till"`, `"macro"`, `"weighted"` or `"micro"`.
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
  also <- c("data", "auc", "plot", "algorithm", "na.rm", "subset", "by", "id", "counts", "weights")
  check_names(...names(), takers, also = c(also, graphics_arguments))
  UseMethod("multiclass.roc")
}

#' @rdname multiclass.roc
#' @export
multiclass.roc.default <- function(response, predictor, levels = NULL, percent = FALSE,
                                   direction = c("auto", "<", ">"), ...,
                                   average = c("hand.till", "macro", "weighted", "micro")) {
  is_handed <- !missing(response) && inherits(response, "rocrs_input")
  input <- if (is_handed) response$input else read_input(c("response", "predictor"))
  settings <- list(
    levels = levels, full = if (as_flag(percent)) 100 else 1,
    direction = if (!missing(direction)) direction,
    average = as_choice(average, c("hand.till", "macro", "weighted", "micro")),
    dots = if (is_handed) list(...) else input$rest,
    call = if (is_handed) response$call else match.call(),
    data = if (!is.null(input$roles$formula) && !is_lazy(input$table)) input$table
  )
  dataset <- settle_rows(input_columns(input))
  results <- lapply(group_places(dataset$groups), build_multiclass, dataset, settings)
  if (is.null(dataset$groups)) results[[1L]] else new_results(results, dataset$groups$keys)
}

#' @rdname multiclass.roc
#' @export
multiclass.roc.formula <- function(formula, data, ...) {
  rocs_from(read_input(c("formula", "data")), match.call(), multiclass.roc.default)
}

#' @rdname multiclass.roc
#' @rawNamespace S3method(multiclass.roc, tbl_lazy, multiclass.roc.data.frame)
#' @rawNamespace S3method(multiclass.roc, ArrowObject, multiclass.roc.data.frame)
#' @rawNamespace S3method(multiclass.roc, arrow_dplyr_query, multiclass.roc.data.frame)
#' @export
multiclass.roc.data.frame <- function(data, response, predictor, ...) {
  is_wide <- !missing(data) && length(column_names(data)) > 1L
  input <- read_input(c("data", "response", "predictor"), default = if (is_wide) class_markers)
  call <- table_call(match.call(), input, "multiclass.roc")
  if (is.null(call[["predictor"]] %||% call[["formula"]])) {
    call$predictor <- as.call(c(quote(c), pluck(input$roles$predictors, "expr")))
  }
  rocs_from(input, call, multiclass.roc.default)
}

# The result for some `rows` of a dataset, or for all of them.
build_multiclass <- function(rows, dataset, settings) {
  data <- multiclass_rows(dataset, rows, settings$levels)
  one_score <- is.null(data$columns)
  if (one_score && settings$average != "hand.till") {
    abort("unsupported", "This `average` needs a column of scores for each class in `predictor`.")
  }
  direction <- as_choice(
    settings$direction, if (one_score) c("auto", "<", ">") else c(">", "<"), "direction"
  )
  if (direction == "<" && settings$average != "hand.till") {
    abort(
      "direction", "Here pROC's `direction = \"<\"` means that a class scores lower in its own ",
      "column. Leave it out for probabilities, or else negate the scores."
    )
  }
  if (direction == "auto" && !is.null(rows)) {
    abort("direction", "Each group would choose its own directions. Give one `direction` for all.")
  }
  built <- new_multiclass(data, settings$average, direction, settings$full)
  dots <- settings$dots
  if (direction == "auto" && !as_flag(dots[["quiet"]] %||% FALSE, "quiet")) {
    lapply(built$curves, announce_direction)
  }
  x <- if (is.null(dataset$table$fetch)) {
    built$result
  } else {
    note_fetch(built$result, dataset$table$fetch)
  }
  ours <- list(
    counts = data$counts, weights = data$weights,
    repeated = if (!is.null(dataset$sampling$cluster)) TRUE
  )
  ours <- ours[lengths(ours) > 0L]
  x$auc <- multiclass_area(replace(x, names(ours), ours), dots, built$curves)
  x$call <- settings$call
  x$data <- settings$data
  finish_multiclass(replace(x, names(ours), ours), dots)
}

finish_multiclass <- function(x, dots) {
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
