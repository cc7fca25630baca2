# A sample is the data of a curve, under the names that a `roc` object gives them:
# `controls`, `cases`, `response`, `predictor`, their originals, `levels` and `sampling`.

#' Make a sample from labels and scores
#' @param response,predictor (vector) Labels and scores.
#' @param levels (atomic vector or `NULL`) The control's label and the case's.
#' @param rows (`list` or `NULL`) From `describe_rows()`.
#' @param quiet (`logical(1)`) Whether to keep silent about the levels chosen.
#' @param fixed_direction (`logical(1)`) See `choose_levels()`.
#' @noRd
labelled_sample <- function(response, predictor, levels = NULL, rows = NULL, quiet = TRUE,
                            fixed_direction = FALSE) {
  if (!is.vector(predictor, "numeric")) {
    predictor <- as_column(predictor, "predictor")
  }
  check_same_length(NROW(response), length(predictor))
  if (!is.null(rows)) {
    rows <- read_rows(rows, length(predictor))
    response <- take_rows(as_column(response, "response"), rows$used)
    predictor <- take_rows(predictor, rows$used)
  }
  chosen <- choose_levels(read_labels(response), levels, predictor, fixed_direction)
  if (is.null(levels) && !quiet) {
    inform("Setting levels: control = ", chosen$levels[1L], ", case = ", chosen$levels[2L])
  }
  split_sample(chosen, predictor, rows$sampling)
}

#' Stop unless labels and scores are equally many
#' @param labels,scores (`numeric(1)`) Their numbers.
#' @param args (`character(2)`) The arguments' names.
#' @noRd
check_same_length <- function(labels, scores, args = c("response", "predictor")) {
  if (labels != scores) {
    abort(
      "length", "`", args[1L], "` and `", args[2L], "` must be vectors of the same length, ",
      "but they have ", labels, " and ", scores, " values."
    )
  }
}

#' Split scores into the two classes, dropping the rows that are in neither
#' @param chosen (`list`) From `choose_levels()`.
#' @param predictor (vector) The scores.
#' @param sampling (`list` or `NULL`) Columns that describe the rows.
#' @noRd
split_sample <- function(chosen, predictor, sampling = NULL) {
  labels <- chosen$labels
  scores <- read_scores(predictor)
  split <- native(rs_split(labels$values, labels$rows, chosen$classes, scores))
  if (length(split$controls) == 0L || length(split$cases) == 0L) {
    abort_empty_class(chosen, if (length(split$controls) == 0L) 1L else 2L)
  }
  sample <- list(
    cases = split$cases, controls = split$controls,
    original.predictor = predictor, original.response = labels$values,
    predictor = scores, response = labels$values, levels = chosen$levels
  )
  dropped <- c(split$missing, split$other)
  if (length(dropped) > 0L) {
    sample <- drop_rows(sample, dropped, only_missing = length(split$other) == 0L)
    lost <- if (!is.null(sampling$counts)) list(dropped = sum(sampling$counts[dropped]))
    sampling <- c(lapply(sampling, `[`, -dropped), lost)
  }
  if (!is.null(names(scores))) {
    sample <- name_scores(sample)
  }
  if (length(sampling) > 0L) with_sampling(sample, sampling) else sample
}

#' Stop because a class has no complete row
#' @param class (`integer(1)`) 1 for the controls and 2 for the cases.
#' @inheritParams split_sample
#' @noRd
abort_empty_class <- function(chosen, class = 1L) {
  abort(
    "classes", "No ", c("control", "case")[class], " observation: no row has both the label ",
    show_values(
      chosen$levels[class]
    ), " and a score. Check `levels` against the labels in `response` (",
    show_values(label_classes(chosen$labels)), "), and `predictor` for missing values."
  )
}

#' Remove rows from a sample's response and predictor
#' @param sample (`list`) The sample.
#' @param dropped (`integer`) The rows.
#' @param only_missing (`logical(1)`) Whether to record them, as `na.omit()` does.
#' @noRd
drop_rows <- function(sample, dropped, only_missing) {
  kept <- seq_along(sample$response)[-dropped]
  for (field in c("response", "predictor")) {
    sample[[field]] <- sample[[field]][kept]
    attr(sample[[field]], "na.action") <- if (only_missing) structure(dropped, class = "omit")
  }
  sample
}

#' Give each class's scores the names that the predictor has
#' @param sample (`list`) The sample.
#' @noRd
name_scores <- function(sample) {
  rows <- class_rows(sample)
  names(sample$controls) <- names(sample$predictor)[rows$controls]
  names(sample$cases) <- names(sample$predictor)[rows$cases]
  sample
}

#' The rows of a sample's response that hold the controls, and the cases
#' @param sample (`list`) A sample or a curve.
#' @noRd
class_rows <- function(sample) {
  split_by_class(sample, seq_along(sample$response))
}

#' Split a column of a sample into the controls' part and the cases'
#' @inheritParams class_rows
#' @param values (`numeric`) One for each row of the response.
#' @noRd
split_by_class <- function(sample, values) {
  labels <- read_labels(sample$response)
  classes <- match_levels(labels, sample$levels)
  native(rs_split(labels$values, labels$rows, classes, values))[c("controls", "cases")]
}

#' Make a sample from each class's scores
#' @param controls,cases (vector) The scores.
#' @param rows (`list` or `NULL`) From `describe_rows()`, for the controls and then the cases.
#' @noRd
grouped_sample <- function(controls, cases, rows = NULL) {
  scores <- list(controls = as_column(controls, "controls"), cases = as_column(cases, "cases"))
  predictor <- join_scores(scores)
  sample <- labelled_sample(rep(c(0, 1), lengths(scores)), predictor, c(0, 1), rows)
  omitted <- attr(sample$response, "na.action")
  if (is.null(omitted)) {
    return(sample)
  }
  # Here pROC notes the missing scores class by class, and nowhere else.
  sizes <- tabulate(sample$original.response + 1, 2L)
  gaps <- list(
    controls = omitted[omitted <= sizes[1L]], cases = omitted[omitted > sizes[1L]] - sizes[1L]
  )
  for (class in names(gaps)[lengths(gaps) > 0L]) {
    attr(sample[[class]], "na.action") <- structure(gaps[[class]], class = "omit")
  }
  attr(sample$response, "na.action") <- attr(sample$predictor, "na.action") <- NULL
  sample$original.response <- sample$response
  sample$original.predictor <- sample$original.predictor[-omitted]
  sample
}

#' The controls' scores followed by the cases'
#' @param scores (`list`) The two vectors.
#' @noRd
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
