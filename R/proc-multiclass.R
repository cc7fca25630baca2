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
  finish_multiclass(result, match.call(), dots)
}

#' @rdname multiclass.roc
#' @export
multiclass.roc.formula <- function(formula, data, ..., subset = NULL) {
  call <- match.call()
  formula <- in_scope(formula, !missing(data), parent.frame())
  data <- if (!missing(data)) data
  frame <- formula_frame(formula, data)
  several <- length(frame$predictors) > 1L
  predictor <- if (several) frame$all[names(frame$predictors)] else frame$predictors[[1L]]
  subset <- rows_in_data(environment(), data, environment(formula), "subset")$subset
  result <- multiclass.roc.default(frame$response, predictor, ..., subset = subset)
  result$call <- call
  result$data <- data
  result
}

# Add to a new multiclass object its area, its call, and what else was asked for.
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

#' @rdname multiclass.roc
#' @param x (`multiclass.roc` or `mv.multiclass.roc`) The object to plot.
#' @param col (colours or `NULL`) One for each curve.
#' @param legend (`character(1)` or `NULL`) Where to put the legend, or `NULL` for nowhere.
#' @export
plot.multiclass.roc <- function(x, col = NULL, legend = "bottomright", ...) {
  curves <- multiclass_curves(x)
  col <- rep_len(col %||% grDevices::hcl.colors(length(curves), "Dark 3"), length(curves))
  dots <- list(...)
  for (i in seq_along(curves)) {
    dots[c("col", "add")] <- list(col[i], i > 1L || isTRUE(dots[["add"]]))
    draw_curve(curves[[i]], dots)
  }
  if (!is.null(legend)) {
    areas <- vapply(curves, function(curve) area_label(with_area(curve)), "")
    graphics::legend(
      legend, legend = paste0(names(curves), ", ", areas), col = col, lwd = 2, bty = "n", cex = 0.85
    )
  }
  invisible(x)
}

#' @export
plot.mv.multiclass.roc <- plot.multiclass.roc
