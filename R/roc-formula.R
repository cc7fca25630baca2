#' @rdname roc
#' @export
roc.formula <- function(formula, data, ..., subset = NULL, na.action = NULL, counts = NULL,
                        weights = NULL, cluster = NULL) {
  data <- if (!missing(data)) data
  frame <- formula_frame(formula, data)
  rows <- rows_in_data(environment(), data, environment(formula))
  if (!is.null(na.action)) {
    complete <- without_omitted(rows$subset, frame$all, na.action)
    # A lone curve drops the same rows itself, and remembers them, so that it can be paired.
    if (length(frame$predictors) > 1L || "na.rm" %in% ...names()) rows$subset <- complete
  }
  whole_call <- match.call()
  curves <- lapply(seq_along(frame$predictors), function(i) {
    curve <- roc.default(
      frame$response, frame$predictors[[i]], ...,
      subset = rows$subset, counts = rows$counts, weights = rows$weights, cluster = rows$cluster
    )
    call <- whole_call
    if (length(frame$predictors) > 1L) {
      call$formula <- call("~", formula[[2L]], frame$terms[[i]])
    }
    relabel(
      curve, call = call, predictor.name = names(frame$predictors)[i], response.name = frame$name
    )
  })
  if (length(curves) == 1L) curves[[1L]] else stats::setNames(curves, names(frame$predictors))
}

#' The variables of a formula
#' @param formula (any) The argument.
#' @param data (any) Where to look first, or `NULL`.
#' @noRd
formula_frame <- function(formula, data) {
  if (missing(formula)) {
    abort_missing("formula")
  }
  if (!inherits(formula, "formula") || length(formula) != 3L) {
    abort_argument("formula", "of the form `response ~ predictor`", formula)
  }
  if (is.matrix(data)) {
    data <- as.data.frame(data)
  }
  refuse_groups(data, "A formula")
  frame <- tryCatch(
    stats::model.frame(formula, data, na.action = NULL),
    error = function(error) {
      abort(
        "formula", "`formula` could not be read: ", conditionMessage(error), ".",
        if (is.data.frame(data)) paste0(" ", columns_hint(data))
      )
    }
  )
  terms <- attr(frame, "terms")
  if (length(attr(terms, "order")) == 0L || any(attr(terms, "order") > 1L)) {
    abort("formula", "`formula` must have one or more predictors, joined only by `+`.")
  }
  used <- which(rowSums(attr(terms, "factors")) > 0L)
  list(
    all = frame, response = stats::model.response(frame), name = names(frame)[1L],
    predictors = as.list(frame)[used], terms = as.list(attr(terms, "variables"))[used + 1L]
  )
}

#' Evaluate the arguments that describe rows, among the data's columns if they name any
#' @param frame (`environment`) The frame of the function that has those arguments.
#' @param data (`list` or `NULL`) The data.
#' @param enclosure (`environment`) Where other variables are found.
#' @param args (`character`) The arguments.
#' @noRd
rows_in_data <- function(frame, data, enclosure, args = row_arguments) {
  evaluate <- function(arg) {
    expr <- do.call(substitute, list(as.name(arg), frame))
    value <- if (any(all.vars(expr) %in% names(data))) eval(expr, data, enclosure) else frame[[arg]]
    if (is.character(value) && length(value) == 1L) data_column(data, value, arg) else value
  }
  lapply(stats::setNames(nm = args), evaluate)
}

#' The rows of a subset that an `na.action` keeps
#' @param subset (`logical`, `numeric` or `NULL`) The subset.
#' @param frame (`data.frame`) The model frame.
#' @param na.action (any) The argument.
#' @noRd
without_omitted <- function(subset, frame, na.action) {
  usual <- c("na.omit", "na.exclude", "na.pass", "na.fail")
  if (!is.function(na.action) && !is_string(na.action, usual)) {
    abort_argument("na.action", "a function such as `na.omit`", na.action)
  }
  rows <- read_subset(subset %||% seq_len(nrow(frame)), nrow(frame))
  omitted <- attr(match.fun(na.action)(frame[rows, ]), "na.action")
  if (is.null(omitted)) rows else rows[-omitted]
}

#' Set the fields that say where a curve's data came from
#' @param curve (`list` or `NA`) The curve, or a test of curves.
#' @param ... (any) The fields.
#' @noRd
relabel <- function(curve, ...) {
  if (!is.list(curve)) {
    return(curve)
  }
  fields <- list(...)
  curve[names(fields)] <- fields
  if (is_smooth(curve)) {
    attr(curve, "roc") <- relabel(attr(curve, "roc"), ...)
  }
  curve
}

#' Build the one curve of a formula
#' @param formula,data,... (any) As for `roc()`.
#' @noRd
formula_curve <- function(formula, data, ...) {
  curve <- roc.formula(formula, data, ...)
  if (is.list(curve) && !is.object(curve)) {
    abort("formula", "`formula` must have only one predictor here. `roc()` takes several.")
  }
  curve
}

#' The arguments in `...`, less those that can only be evaluated among the data's columns
#' @param ... (any) The arguments.
#' @noRd
dots_beside_rows <- function(...) {
  names <- ...names() %||% character(...length())
  kept <- which(!names %in% row_arguments)
  stats::setNames(lapply(kept, function(i) ...elt(i)), names[kept])
}
