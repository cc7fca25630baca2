# Curves whose scores are risks, and the tables that come from them.

# The sample of a curve whose scores are probabilities of the case.
risk_sample <- function(curve) {
  sample <- cohort_sample(curve)
  if (sample$direction != "<") {
    abort(
      "risks", "Risks of the case, ", show_values(levels_of(curve)[2L]), ", are needed, but the ",
      "direction is \">\": low scores mean a case. If the scores are the other class's ",
      "probabilities, give 1 minus them. If they are the case's, give `direction = \"<\"`."
    )
  }
  range <- scores_between(sample$scores, "<", numeric())
  if (range$low < 0 || range$high > 1) {
    abort(
      "risks", "Risks from 0 to 1 are needed, but the scores run from ",
      show_range(unlist(range)), ". Give predicted probabilities, such as those of ",
      "`predict(type = \"response\")`, and divide percentages by 100."
    )
  }
  sample
}

# The sample of a curve that leaves nobody out for what happened later.
cohort_sample <- function(curve) {
  sample <- sample_of(curve)
  if (identical(sample$follow_up$competing, "exclude")) {
    abort(
      "unsupported", "A risk is a share of all patients, but `competing = \"exclude\"` leaves out ",
      "those with a competing event. Build the curve without it."
    )
  }
  sample
}

# Data frames as one, with each one's `keys` if there are any. `notes` are printed above it.
new_noted_table <- function(frames, keys, class, notes, conf.level = NULL) {
  table <- if (is.null(keys)) frames[[1L]] else keyed_frame(frames, keys)
  attr(table, "notes") <- notes
  attr(table, "conf.level") <- conf.level
  `class<-`(table, c(class, "rocrs_table", "data.frame"))
}

check_noted_table <- function(x) {
  sound <- is.list(x) && all(vapply(x, NROW, 0) == nrow(x)) &&
    is.character(attr(x, "notes", exact = TRUE) %||% "")
  if (sound) x else abort_damaged()
}

#' @export
rbind.rocrs_table <- function(...) {
  table <- rbind.data.frame(...)
  attributes(table)[differing_notes(list(...), c("notes", "conf.level"))] <- NULL
  table
}

# Each curve's rows of a table, named by the keys that come before the `first` of its own columns.
table_parts <- function(x, first, columns) {
  values <- unclass(check_noted_table(x))[c(first, columns)]
  is_column <- function(column) is.numeric(column) && is.null(dim(column))
  if (!all(vapply(values, is_column, NA)) || nrow(x) == 0L) {
    abort_damaged()
  }
  keys <- keys_before(x, first)
  owners <- if (length(keys) > 0L) group_names(keys) else rep("Model", nrow(x))
  split_in_order(new_frame(values), owners)
}
