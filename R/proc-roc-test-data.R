# `roc.test()` of data: one test, or a table with one for each group and time.

#' @rdname roc.test
#' @method roc.test default
#' @export
roc.test.default <- function(response, predictor1, predictor2 = NULL, na.rm = TRUE, method = NULL,
                             ...) {
  if (!missing(response) && is.list(response) && !is_table(response)) {
    abort_not_curve(response, "response", "a curve, a list of curves, a formula or labels")
  }
  if (missing(response) || missing(predictor1)) {
    abort("argument", "Give `roc.test()` curves, a formula, or `response` and `predictor1`.")
  }
  if (!is_table(response) && !missing(predictor2) && is.null(predictor2)) {
    abort("argument", "`predictor2` is `NULL`. Check its name, or leave it out to test one curve.")
  }
  input <- read_input(c("response", "predictor1", "predictor2"))
  input$rest <- c(input$rest, list(na.rm = na.rm, method = method))
  titles <- unlist(lapply(input$roles$predictors, term_title))
  data <- if (is_table(response)) {
    name_columns(titles, short_deparse(substitute(response)))
  } else if (is.null(colnames(predictor1))) {
    name_pair(substitute(predictor1), substitute(predictor2))
  } else {
    name_columns(titles, short_deparse(substitute(predictor1)))
  }
  test_input(input, data, match.call())
}

#' @rdname roc.test
#' @method roc.test formula
#' @export
roc.test.formula <- function(formula, data, ...) {
  input <- read_input(c("formula", "data"))
  titles <- vapply(input$roles$predictors, term_title, "")
  test_input(
    input, name_columns(titles, if (!missing(data)) short_deparse(substitute(data))), match.call()
  )
}

name_columns <- function(columns, data) {
  paste(c(paste(columns, collapse = " and "), data), collapse = " in ")
}

# `predictors` is what to call the markers.
test_input <- function(input, predictors, call) {
  built <- rocs_from(input, call)
  built <- if (is_plain_list(built)) built else list(built)
  if (!all(vapply(built, is.list, NA))) {
    return(NA)
  }
  curves <- lapply(built, read_curve)
  dots <- input$rest[!names(input$rest) %in% arguments_of("roc.default")]
  horizons <- unique(unlist(lapply(curves, function(curve) curve$sample$follow_up$horizon)))
  if (!is.null(input$roles$by) || (length(horizons) > 1L && length(curves) > length(horizons))) {
    return(tests_by_group(curves, dots))
  }
  response <- variable_names(curves[[1L]])$response
  names <- paste0(predictors, " by ", response, " (", toString(levels_of(curves[[1L]])), ")")
  name_test_data(test_curves(curves, dots), names, if (!is.null(input$roles$formula)) call)
}

test_curves <- function(curves, dots) {
  if (length(curves) <= 2L && is.null(dots[["contrast"]])) {
    do.call(function(...) roc.test.roc(...), c(unname(curves), dots), quote = TRUE)
  } else {
    do.call(function(...) roc.test.list(...), c(list(curves), dots), quote = TRUE)
  }
}

# A group that lacks a curve for one of the markers has been named in a warning, and has no row.
tests_by_group <- function(curves, dots) {
  keys <- curve_keys(curves, TRUE)
  sets <- rival_sets(keys)
  markers <- max(lengths(sets), length(unique(keys$predictor)))
  sets <- sets[lengths(sets) == markers]
  if (length(sets) == 0L) {
    abort("classes", "No group has both classes for every marker. Check the groups of `data`.")
  }
  tests <- lapply(sets, function(set) test_curves(curves[set], dots))
  keys$predictor[vapply(sets, `[`, 0L, 1L)] <- vapply(sets, function(set) {
    paste(keys$predictor[set], collapse = if (markers == 2L) " - " else ", ")
  }, "")
  columns <- keyed_frame(
    lapply(tests, test_row), lapply(keys, take_rows, vapply(sets, `[`, 0L, 1L))
  )
  first <- tests[[1L]]
  hypothesis <- if (length(first$null.value) == 1L) {
    sides <- c(two.sided = "not", greater = "above", less = "below")
    paste0(
      "Alternative: the ", names(first$null.value), " is ", sides[[first$alternative]], " ",
      first$null.value, "."
    )
  }
  of <- as_choice(dots[["of"]], names(area_names), "of")
  new_table(
    columns, NULL,
    c(
      classes_line(levels_of(curves[[1L]])), paste0(unique(unlist(pluck(tests, "method"))), "."),
      hypothesis
    ),
    attr(first$conf.int, "conf.level"),
    about_estimate(
      area_metrics[[of]], area_names[[of]], full = curves[[1L]]$full, difference = markers > 1L
    )
  )
}

# A test that has no interval, as a joint one has not, gives no estimate either.
test_row <- function(test) {
  bounds <- test[["conf.int"]]
  c(
    if (!is.null(bounds)) {
      list(
        estimate = first_less_second(unname(test$estimate)), conf.low = bounds[1L],
        conf.high = bounds[2L]
      )
    },
    list(statistic = unname(test$statistic), p.value = test$p.value)
  )
}
