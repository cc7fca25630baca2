# The reader of data, first step: what a call's arguments stand for, whatever its form.

is_result <- function(x) {
  is_plain_list(x) || inherits(
    x, c(curve_classes, multiclass_classes, timed_classes, "cutpoint", "rocrs_results")
  )
}

# An *input* holds either `objects`, which are curves or results, or else data: the `roles` of
# `input-roles.R` and any `table`. It also has the `settings`, the arguments that were `spare`
# after the data, the `rest` of `...`, and whether the caller `mirrors` pROC.
new_input <- function(roles, table, settings, mirrors, spare = NULL, rest = NULL, objects = NULL) {
  list(
    roles = roles, table = table, settings = settings, mirrors = mirrors, spare = spare,
    rest = rest, objects = objects
  )
}

# Reads the `leading` arguments and the `...` of the function that runs in `frame`, whose own
# `caller` holds the user's variables. `default` finds a table's markers where none are named, and
# a function that has only one `form` may give that.
read_input <- function(leading, mirrors = TRUE, default = NULL, form = NULL, frame = parent.frame(),
                       caller = parent.frame(2L)) {
  given <- call_arguments(frame, leading)
  slots <- if (mirrors) without_unused_table(given$slots) else given$slots
  if (is.null(form)) {
    if (length(slots) == 0L) {
      abort("argument", "Give a curve, a list of curves, a formula, or labels and scores.")
    }
    first <- argument_value(slots[[1L]])
    if (!mirrors && is_result(first)) {
      for (name in c(names(given$terms), names(given$settings))) {
        abort("argument", "A curve brings its own data. Give `", name, "` to `roc()`.")
      }
      return(new_input(NULL, NULL, NULL, mirrors, slots[-1L], given$rest, first))
    }
    form <- read_form(first, slots, mirrors, default, caller)
  }
  roles <- complete_roles(form$roles, given$terms, form$table, form$env %||% caller, default)
  new_input(
    roles, form$table, given$settings, mirrors, slots[seq_along(slots) > form$slots], given$rest
  )
}

# For our own functions, which stop at a name that they lack. The arguments named in `then` may
# follow the data without their names, and are then set in the function's frame.
read_own_input <- function(then = NULL, default = NULL) {
  frame <- parent.frame()
  formals <- names(formals(sys.function(sys.parent())))
  for (name in setdiff(eval(quote(...names()), frame), c("", "formula", data_arguments))) {
    reject_name(name, c(setdiff(formals, "..."), data_arguments), strict = TRUE)
  }
  leading <- formals[seq_len(match("...", formals) - 1L)]
  input <- read_input(leading, FALSE, default, NULL, frame, parent.frame(2L))
  values <- lapply(input$spare, argument_value)
  then <- setdiff(then, names(formal_arguments(frame, then)))
  refuse_dots(NULL, length(values) - length(then), NULL)
  list2env(stats::setNames(values, then[seq_along(values)]), frame)
  input
}

# pROC's scripts give `data` beside vectors that make no use of it.
without_unused_table <- function(slots) {
  if (!identical(names(slots)[1L], "data") || length(slots) < 3L) {
    return(slots)
  }
  labels <- slots[[2L]]$expr
  is_dot <- is.call(slots$data$handle)
  columns <- column_names(argument_value(slots$data))
  is_unused <- is.language(labels) && !any(c(columns, ".data") %in% variables_of(labels))
  if (is_dot && is_unused && !is_tidy_eval(labels)) slots[-1L] else slots
}

# A *form* has the `roles` of the first `slots`, the `table`, and the `env` of its terms if that is
# not the caller's.
new_form <- function(roles, slots = 0L, table = NULL, env = NULL) {
  table <- if (inherits(table, c("ArrowObject", "arrow_dplyr_query"))) replayable(table) else table
  list(roles = roles, slots = slots, table = table, env = env)
}

read_form <- function(first, slots, mirrors, default, caller) {
  if (inherits(first, "formula")) {
    table <- if (length(slots) > 1L) read_formula_data(argument_value(slots[[2L]]))
    formula <- in_scope(first, !is.null(table), caller)
    return(new_form(list(formula = formula), 2L, table, environment(formula)))
  }
  is_wide <- is.object(first) && is_table(first) &&
    (length(column_names(first)) != 1L || length(slots) != 2L || !is.null(default))
  if (length(slots) == 1L) {
    if (is.list(first) && !is_wide) {
      abort_not_curve(first, "response", "a ROC curve, a formula, or labels with their `predictor`")
    }
    abort_missing(if (is_wide) "response" else "predictor")
  }
  if (is_wide && gives_formula(slots[[2L]], first)) {
    formula <- argument_value(slots[[2L]])
    new_form(list(formula = formula), 2L, first, environment(formula))
  } else if (is_wide) {
    new_form(table_roles(slots, first, caller, default), 3L, first)
  } else if (!mirrors && is.matrix(first) && !is_surv(first)) {
    names <- if (length(slots) > 2L) argument_value(slots[[3L]])
    names <- if (is.character(names)) names
    new_form(matrix_roles(first, argument_value(slots[[2L]]), names), 2L + !is.null(names))
  } else {
    scores <- slots[c(FALSE, TRUE, names(slots)[-(1:2)] == "predictor2")]
    new_form(vector_roles(first, slots[[1L]]$expr, scores), 1L + length(scores))
  }
}
