#' Build a ROC curve
#'
#' `roc()` sweeps a threshold across the scores and records the sensitivity and
#' specificity at each one. It can compute the area, an interval, a smoothed
#' curve and a plot in the same call. `roc_()` takes column names as strings.
#'
#' @section Which class is the case:
#' The first step that applies decides, in every function that takes labels:
#' 1. `positive` or `levels` says so.
#' 2. The labels say so: the greater number, `TRUE`, yes against no, positive against negative,
#'    X against "not X", poor against good, and anything against control, normal, healthy, benign,
#'    alive or survived. The words may be English, Portuguese, Spanish, French or German, or the
#'    value labels of SPSS and Stata.
#' 3. The scores' column is named for one label, as `.pred_bad`, `prob.bad` or `bad` are.
#' 4. pROC's functions take the later level, and announce it. The others stop and ask.
#'
#' Where step 2 or 3 contradicts the labels' order, a fixed `direction` could have been written
#' for either, so it needs `positive` too.
#'
#' Text sorts alike in every locale. Blank labels are missing. Labels that differ only in letter
#' case or outer spaces are one class, unless they are the only two.
#'
#' @section Thresholds:
#' Thresholds are the midpoints of neighbouring scores, with `-Inf` and `Inf`
#' at the ends. A score is positive if it is at least the threshold (direction
#' `"<"`) or at most the threshold (`">"`).
#'
#' @param response (vector) The true classes: numbers, logicals, text or a factor, or a [censored]
#'   outcome from `survival::Surv()`. With `data`, a column as a bare name or a string, or an
#'   expression of columns. `{{ col }}` and `.data[[col]]` work too.
#' @param predictor (vector) The scores: numbers, logicals, dates, times or an
#'   ordered factor. With `data`, a column or an expression, as for `response`. Several, as in
#'   `c(a, b)`, give a list of curves.
#' @param controls,cases (vector) Each class's scores, in place of `response`
#'   and `predictor`.
#' @param density.controls,density.cases (`numeric`) Each class's density on one
#'   ascending grid, for a smoothed curve; or, with `smooth = TRUE`, as in [smooth()].
#' @param formula (`formula`) `response ~ predictor`. Several predictors joined
#'   by `+` give a list of curves: see [curve_lists].
#' @param data (`data.frame` or lazy table) The columns. Its dplyr groups, or `by`,
#'   give a list with a curve for each group, all with one case and one direction.
#'   For a table in a database see `vignette("databases")`.
#' @param levels (vector of length 2) The controls' label, then the cases'. Rows
#'   with other labels are dropped.
#' @param percent (`logical(1)`) Whether rates and areas run from 0 to 100.
#' @param na.rm (`logical(1)`) Whether to drop incomplete rows. If `FALSE` and
#'   there are some, the result is `NA`.
#' @param direction (`character(1)`) `"<"` if cases score higher, `">"` if lower.
#'   `"auto"` compares the medians, which flatters a useless marker: fix the
#'   direction when you know it.
#' @param algorithm (any) Accepted for pROC's scripts, and unused.
#' @param quiet (`logical(1)`) Whether to keep silent about the levels and
#'   direction chosen.
#' @param smooth,auc,ci,plot (`logical(1)`) Whether to also call [smooth()],
#'   [auc()], [ci()] and [plot.roc()].
#' @param smooth.method,smooth.n,density (various) `method`, `n` and `density` of [smooth()].
#' @param ci.method (`character(1)`) `method` of [ci.auc()].
#' @param ret (`character(1)`) `"roc"` for the curve, `"coords"` for its
#'   thresholds and rates, `"all_coords"` for every measure of [coords()].
#' @param ... (any) The [data's other arguments][data_arguments], such as `positive`, `by`,
#'   `weights` and `times`, and a formula's `na.action`. With `controls` and `cases`, a column has
#'   the controls' values first. Also arguments of [auc()], [ci()], [smooth()] and [plot.roc()]. A
#'   name that none of them takes gets a warning.
#' @return A list of class `"roc"` with the fields `percent`, `sensitivities`,
#'   `specificities`, `thresholds`, `direction`, `cases`, `controls`, `fun.sesp`, `auc`,
#'   `call`, `original.predictor`, `original.response`, `predictor`, `response`
#'   and `levels`, as in pROC; `ci` and `sampling` where they apply; and `origin`, which
#'   says which rows and columns the curve has, and how its case and direction were chosen.
#' @examples
#' r <- roc(alzheimer$disease, alzheimer$age)
#' r
#' roc(disease ~ age, alzheimer, direction = "<", ci = TRUE)
#' alzheimer |> roc(disease, age, ret = "coords", quiet = TRUE)
#' roc_(alzheimer, "disease", "age", quiet = TRUE)
#' roc(controls = c(1, 2, 4), cases = c(3, 5, 6))
#'
#' # A table of ratings, without expanding it.
#' roc(rep(0:1, each = 5), rep(1:5, 2), counts = c(33, 6, 6, 11, 2, 3, 2, 2, 11, 33))
#' @export
roc <- function(...) {
  check_names(...names(), c("roc.default", "roc.data.frame"), builds = TRUE)
  UseMethod("roc")
}

#' @rdname roc
#' @export
roc.default <- function(response, predictor, controls, cases, density.controls, density.cases,
                        levels = NULL, percent = FALSE, na.rm = TRUE,
                        direction = c("auto", "<", ">"), algorithm = 2, quiet = FALSE,
                        smooth = FALSE, auc = TRUE, ci = FALSE, plot = FALSE,
                        smooth.method = "binormal", smooth.n = 512, ci.method = NULL,
                        density = NULL, ...) {
  has_densities <- c(!missing(density.controls), !missing(density.cases))
  has_others <- c(!missing(controls), !missing(cases))
  is_handed <- !missing(response) && inherits(response, "rocrs_input")
  input <- if (is_handed) {
    .subset2(response, "input")
  } else if (!any(has_others, has_densities) &&
               are_plain_vectors(response, predictor, ...length(), ...names())) {
    vector_input(response, predictor, substitute(response), substitute(predictor))
  } else {
    has_labels <- c(!missing(response), !missing(predictor))
    switch(roc_form(has_labels, has_others, has_densities, smooth, response),
      labels = read_input(c("response", "predictor")),
      apart = read_input(NULL, form = new_form(apart_roles(controls, cases)))
    )
  }
  chain <- list(
    full = if (as_flag(percent)) 100 else 1, na.rm = as_flag(na.rm), quiet = as_flag(quiet),
    auc = as_flag(auc), ci = as_flag(ci), plot = as_flag(plot), ci.method = ci.method,
    call = if (is_handed) .subset2(response, "call") else match.call(),
    dots = if (is_handed || is.null(input$mirrors)) list(...) else input$rest
  )
  if (as_flag(smooth)) {
    chain$smooth <- list(
      method = smooth.method, n = smooth.n,
      density.controls = if (has_densities[1L]) density.controls else density,
      density.cases = if (has_densities[2L]) density.cases else density
    )
  }
  direction <- as_choice(direction, c("auto", "<", ">"))
  if (is.null(input)) {
    return(build_from_densities(list(density.controls, density.cases), direction, chain))
  }
  build_rocs(input, list(levels = levels, direction = direction, na.rm = chain$na.rm), chain)
}

# Which two of its six first arguments a call gives.
roc_form <- function(labels, apart, densities, smooth, response) {
  if (any(densities) && any(labels, apart) && !as_flag(smooth)) {
    abort(
      "argument", "'density.*' arguments incompatible with 'response/predictor'. Give the ",
      "scores or their densities, or add `smooth = TRUE`."
    )
  }
  if (all(labels, !apart)) {
    return("labels")
  }
  if (!any(labels) && (all(apart) || all(densities, !apart))) {
    return(if (all(apart)) "apart" else "densities")
  }
  if (labels[1L] &&
        (is.list(response) || inherits(response, c(curve_classes, multiclass_classes, "ci")))) {
    abort_not_curve(response, "response", "a curve, a formula, or labels with their `predictor`")
  }
  abort(
    "argument", "No valid data provided. Give `response` and `predictor`, or else `controls` ",
    "and `cases`, or else `density.controls` and `density.cases`."
  )
}

#' @rdname roc
#' @export
roc.formula <- function(formula, data, ...) {
  rocs_from(read_input(c("formula", "data")), match.call())
}

#' @rdname roc
#' @rawNamespace S3method(roc, tbl_lazy, roc.data.frame)
#' @rawNamespace S3method(roc, ArrowObject, roc.data.frame)
#' @rawNamespace S3method(roc, arrow_dplyr_query, roc.data.frame)
#' @export
roc.data.frame <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...) {
  input <- read_input(c("data", "response", "predictor"))
  shape_curves(rocs_from(input, table_call(match.call(), input, "roc")), ret)
}

#' @rdname roc
#' @export
roc_ <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...) {
  check_names(...names(), "roc_", builds = TRUE)
  need_arguments(environment(), c("data", "response", "predictor"))
  if (!is_table(data)) {
    abort_argument("data", "a data frame", data)
  }
  roles <- list(
    response = column_term(check_columns(data, response, "response", 1L)),
    predictors = list(column_term(check_columns(data, predictor, "predictor", 1L)))
  )
  shape_curves(rocs_from(read_input(NULL, form = new_form(roles, table = data)), match.call()), ret)
}

# A call that starts with a table is recorded as the `generic`'s method for what followed it.
table_call <- function(call, input, generic) {
  if (!is.null(input$roles$formula)) {
    names(call)[names(call) == "response"] <- "formula"
    call[[1L]] <- as.name(paste0(generic, ".formula"))
    call[c(1L, order(names(call)[-1L] != "formula") + 1L)]
  } else if (is.null(input$table) && "data" %in% names(call)) {
    `names<-`(call, replace(names(call), 2:3, c("response", "predictor")))
  } else {
    call
  }
}

shape_curves <- function(built, ret) {
  ret <- as_choice(ret, c("roc", "coords", "all_coords"))
  if (ret == "roc" || !is.list(built)) {
    built
  } else if (!is.object(built)) {
    lapply(built, shape_curves, ret)
  } else if (ret == "coords") {
    coords(built)
  } else {
    coords(built, ret = "all")
  }
}

# The other methods hand their input to `roc.default()`, whose arguments say what to do with it.
# The curves record the `call`.
rocs_from <- function(input, call, method = roc.default) {
  refuse_dots(NULL, length(input$spare), NULL)
  settings <- input$settings[names(input$settings) %in% c("levels", "direction")]
  do.call(method, c(list(hand_over(input, call)), settings, input$rest), quote = TRUE)
}

hand_over <- function(input, call) {
  `class<-`(list(input = input, call = call), "rocrs_input")
}
