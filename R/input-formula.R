# A formula that was made elsewhere also finds the variables of `with()`, or of its caller.
in_scope <- function(formula, has_data, caller) {
  if (missing(formula)) {
    abort_missing("formula")
  }
  if (has_data || !inherits(formula, "formula") || identical(environment(formula), caller)) {
    return(formula)
  }
  names <- all.vars(formula)
  is_mask <- !identical(caller, globalenv()) && !is_function_frame(caller)
  found <- function(env) all(vapply(names, exists, NA, envir = env))
  if ((is_mask && all(names %in% names(caller))) || !found(environment(formula) %||% caller)) {
    environment(formula) <- caller
  }
  formula
}

# The model frame as `all`, the `response` and its `name`, and the `predictors` and their `terms`.
formula_frame <- function(formula, data) {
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

formula_data <- function(frame, formula, data) {
  columns <- colnames(data) %||% names(data)
  marker <- function(scores, title, term) {
    column <- if (is.null(data)) {
      column_behind(term, environment(formula))
    } else if (all(all.vars(term) %in% columns)) {
      term
    }
    new_marker(scores, title, column)
  }
  markers <- Map(marker, frame$predictors, names(frame$predictors), frame$terms)
  new_data(frame$response, markers, frame$name, if (!is.null(data)) list())
}

# The rows of a subset that an `na.action` keeps.
without_omitted <- function(subset, frame, na.action) {
  usual <- c("na.omit", "na.exclude", "na.pass", "na.fail")
  if (!is.function(na.action) && !is_string(na.action, usual)) {
    abort_argument("na.action", "a function such as `na.omit`", na.action)
  }
  rows <- read_subset(subset %||% seq_len(nrow(frame)), nrow(frame))
  omitted <- attr(match.fun(na.action)(frame[rows, ]), "na.action")
  if (is.null(omitted)) rows else rows[-omitted]
}
