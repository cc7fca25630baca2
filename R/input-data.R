# The ways to give data, read into one: the `labels`, a list of `markers`, what the `response` is
# called, and the `table` that they came from, if any.

new_data <- function(labels, markers, response = NULL, table = NULL) {
  data <- list(labels = labels, markers = markers, response = response, table = table)
  `class<-`(data, "rocrs_data")
}

# `title` is what to print, and `column` what to look for in new data.
new_marker <- function(scores, title = NULL, column = NULL) {
  list(scores = scores, title = title, column = column)
}

# The name that may say which class a marker scores. "" if it has none.
marker_name <- function(marker) {
  if (is.symbol(marker$column)) as.character(marker$column) else c(colnames(marker$scores), "")[1L]
}

# `exprs` are the two as the user wrote them, in `env`.
vector_data <- function(response, predictor, exprs, env) {
  new_data(response, list(vector_marker(predictor, exprs[[2L]], env)), written(exprs[[1L]]))
}

vector_marker <- function(scores, expr, env) {
  new_marker(scores, written(expr), column_behind(expr, env))
}

# `do.call()` passes values in the place of expressions.
written <- function(expr) {
  if (is.language(expr)) expr
}

# A table's `data`, and the values of its other `rows` arguments. `terms` has the `response` and
# the `predictor` among those.
frame_data <- function(data, terms) {
  predictors <- listed_terms(terms$predictor, data)
  terms$predictor <- NULL
  data <- local_table(data, c(terms, predictors))
  values <- lapply(terms, term_values, data)
  markers <- lapply(predictors, function(term) {
    new_marker(term_values(term, data), term_title(term), term$expr)
  })
  list(
    data = new_data(values$response, markers, term_title(terms$response), describe_table(data)),
    rows = values[names(values) %in% row_arguments]
  )
}

# Its `groups`, any `row_names`, the `patients` as tidymodels numbers them and, if it was lazy, what
# `local_table()` says of it.
describe_table <- function(data) {
  described <- list(
    groups = data_groups(data), patients = patients_in(data),
    row_names = if (is.data.frame(data) && .row_names_info(data) > 0L) attr(data, "row.names")
  )
  c(described, attr(data, "rocrs_fetch", exact = TRUE))
}

# The controls' scores and then the cases'.
apart_data <- function(controls, cases) {
  scores <- list(controls = as_column(controls, "controls"), cases = as_column(cases, "cases"))
  new_data(rep(c(0, 1), lengths(scores)), list(new_marker(join_scores(scores))))
}

join_scores <- function(scores) {
  for (class in names(scores)) {
    if (all(is.na(scores[[class]]))) {
      abort("classes", "No ", sub("s$", "", class), " observation: `", class, "` has no score.")
    }
    if (is_text(scores[[class]]) && !is.ordered(scores[[class]])) {
      abort_text_scores(scores[[class]], class)
    }
  }
  kinds <- lapply(scores, function(x) list(oldClass(x), levels(x)))
  if (!identical(kinds$controls, kinds$cases)) {
    abort(
      "scores", "`controls` and `cases` must be of one type and, if ordered, have the same levels."
    )
  }
  c(scores$controls, scores$cases)
}
