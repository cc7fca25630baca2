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

# A formula's `data` and its model `frame`, and the values of the other `rows` arguments, which are
# those of the function whose `arguments` these are.
read_formula <- function(formula, data, arguments, args = row_arguments) {
  check_formula(formula)
  if (is.matrix(data)) {
    data <- as.data.frame(data)
  }
  terms <- read_terms(arguments, data, environment(formula), args)
  data <- local_table(data, c(terms, list(list(expr = formula))))
  frame <- formula_frame(formula, data)
  rows <- lapply(terms, term_values, data)
  list(data = formula_data(frame, formula, data), frame = frame, rows = rows)
}

check_formula <- function(formula) {
  if (!inherits(formula, "formula") || length(formula) != 3L) {
    abort_argument("formula", "of the form `response ~ predictor`", formula)
  }
  formula
}

# The model frame as `all`, the `response` and its `name`, and the `predictors` and their `terms`.
formula_frame <- function(formula, data) {
  if (inherits(data, "grouped_df")) {
    check_within_groups(formula, data)
    unused <- setdiff(group_columns(data), all.vars(formula))
    data <- as.data.frame(data)[setdiff(names(data), unused)]
  }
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
  used <- predictor_places(terms)
  list(
    all = frame, response = if (is_surv(frame[[1L]])) frame[[1L]] else stats::model.response(frame),
    name = names(frame)[1L], predictors = as.list(frame)[used], terms = predictor_terms(terms)
  )
}

predictor_places <- function(terms) {
  if (any(grepl("^(survival::)?(cluster|strata)[(]", attr(terms, "term.labels")))) {
    abort(
      "formula", "`formula` takes only markers. In place of `cluster()` give the argument ",
      "`cluster`, and in place of `strata()` group the data."
    )
  }
  if (length(attr(terms, "order")) == 0L || any(attr(terms, "order") > 1L)) {
    abort("formula", "`formula` must have one or more predictors, joined only by `+`.")
  }
  which(rowSums(attr(terms, "factors")) > 0L)
}

predictor_terms <- function(terms) {
  as.list(attr(terms, "variables"))[predictor_places(terms) + 1L]
}

formula_data <- function(frame, formula, data) {
  columns <- column_names(data)
  marker <- function(scores, title, term) {
    column <- if (is.null(data)) {
      column_behind(term, environment(formula))
    } else if (all(all.vars(term) %in% columns)) {
      term
    }
    new_marker(scores, title, column)
  }
  markers <- Map(marker, frame$predictors, names(frame$predictors), frame$terms)
  new_data(frame$response, markers, frame$name, if (!is.null(data)) describe_table(data))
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
