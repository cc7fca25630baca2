# The short way from two plain vectors to their record, which most calls of `roc()` can take.

# Whether a call's data are two plain vectors and nothing else. It has `more` arguments, of which
# some are `named`.
are_plain_vectors <- function(labels, scores, more, named) {
  !missing(labels) && !missing(scores) && more == length(named) &&
    !any(named %in% other_data_arguments) && is.atomic(labels) && is.null(dim(labels)) &&
    is.vector(scores, "numeric") && length(labels) == length(scores)
}

# Their input. They were written as these expressions.
vector_input <- function(labels, scores, labels_expr, scores_expr) {
  marker <- value_term(scores, scores_expr, column_behind(scores_expr))
  list(roles = list(response = value_term(labels, labels_expr)), marker = marker)
}

# Their record. Nothing needs to be read to make their dataset.
vector_curve <- function(input, settings, full) {
  scores <- input$marker$value
  dataset <- list(
    roles = input$roles, labels = input$roles$response$value, scores = list(scores),
    names = marker_names(input$marker), size = length(scores)
  )
  dataset <- settle_outcome(dataset, settings, TRUE)
  request <- native_curve(dataset$directions, dataset$by_medians, full, NULL)
  split_curve(dataset$case, scores, NULL, request, new_origin(dataset, input$marker))
}
