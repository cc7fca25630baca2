most_classes <- 1000

# The `response` and `predictor`, the `levels`, the `rows` of each, any `counts` and `weights`, and
# either the one `scores` or the `columns` of the classes.
multiclass_data <- function(response, predictor, levels, sampling = NULL) {
  several <- length(dim(predictor)) == 2L && ncol(predictor) > 1L
  predictor <- if (several) predictor else as_column(predictor, "predictor")
  check_same_length(length(as_column(response, "response")), NROW(predictor))
  labels <- read_labels(response)
  labels <- if (is.atomic(levels) && length(levels) > 0L) {
    spell_as(labels, levels)
  } else {
    respell(labels, many_spellings(labels, "response"))
  }
  levels <- present_levels(
    labels, levels %||% if (is.factor(labels$values)) trim_blank(base::levels(labels$values))
  )
  data <- c(list(response = labels$values, predictor = predictor), sampling)
  if (several) {
    data$columns <- class_columns(predictor, levels)
    levels <- levels[match(names(data$columns), as.character(levels))]
  } else {
    data$scores <- read_scores(predictor)
  }
  class <- as_factor(recode(labels, match(labels$text, as.character(levels))), as.character(levels))
  c(data, list(levels = levels, rows = split(seq_along(class), class)))
}

# The same for some `rows` of a dataset, whose several markers are the classes' columns.
multiclass_rows <- function(dataset, rows, levels) {
  if (length(dataset$scores) == 0L) {
    abort_missing("predictor")
  }
  labels <- take_rows(take_rows(dataset$labels, dataset$used), rows)
  scores <- if (is.null(rows)) dataset$scores else lapply(dataset$scores, take_table_rows, rows)
  if (length(scores) > 1L) {
    scores <- list(
      new_frame(
        stats::setNames(scores, dataset$names), if (!is.null(dataset$table$row_names)) names(labels)
      )
    )
  }
  sampling <- dataset$sampling[names(dataset$sampling) != "cluster"]
  multiclass_data(labels, scores[[1L]], levels, lapply(sampling, take_rows, rows))
}

# The same data with each row repeated by its count, for a bootstrap to draw from.
repeat_counted <- function(data) {
  if (is.null(data$counts)) {
    return(data)
  }
  if (sum(data$counts) > max(most_distinct(), length(data$counts))) {
    abort(
      "size", "A multiclass bootstrap draws each of the ", format(sum(data$counts)),
      " observations, which are more than `options(rocrs.max_distinct)`. Raise it, or use ",
      "`ci.auc()` on each curve in `rocs`."
    )
  }
  rows <- rep.int(seq_along(data$counts), data$counts)
  predictor <- data$scores[rows] %||% do.call(cbind, data$columns)[rows, ]
  multiclass_data(data$response[rows], predictor, data$levels, list(weights = data$weights[rows]))
}

trim_blank <- function(labels) {
  labels[nzchar(fold_text(labels))]
}

present_levels <- function(labels, wanted) {
  levels <- wanted %||% label_classes(labels)
  if (!is.atomic(levels) || anyNA(levels) || anyDuplicated(levels)) {
    abort_argument("levels", "different labels of `response`", levels)
  }
  present <- as.character(levels) %in% labels$text
  if (!all(present)) {
    warn("levels", "No observation for response level(s): ", toString(levels[!present]))
  }
  if (sum(present) < 2L || sum(present) > most_classes) {
    abort(
      if (sum(present) < 2L) "classes" else "size", "`response` must have from 2 to ", most_classes,
      " classes, but it has ", sum(present), ". Are the labels and the scores swapped?"
    )
  }
  levels[present]
}

# How tidymodels and mlr3 name a class's column.
class_prefix <- "^([.]pred_|prob[.])"

# Where no scores are named, they are the `free` columns of a table that have such a prefix, or else
# those that are named exactly for the classes.
class_markers <- function(table, free, response) {
  names <- setdiff(grep(class_prefix, free, value = TRUE), ".pred_class")
  if (length(names) < 2L && is.data.frame(table)) {
    classes <- label_classes(read_labels(term_values(response, table)))
    names <- intersect(free, classes)
    if (length(names) > 1L && length(names) < length(classes)) {
      abort_classless(setdiff(classes, names), setdiff(free, names))
    }
  }
  if (length(names) > 1L) list(predictors = lapply(names, column_term))
}

abort_classless <- function(classes, columns) {
  abort(
    "columns", "No column of `predictor` is named for ", show_values(classes),
    if (length(columns) > 0L) paste0(", and no class for ", show_values(columns)),
    ". Correct the names, or choose the classes with `levels`."
  )
}

# The column of scores of each class that has one.
class_columns <- function(predictor, levels) {
  levels <- as.character(levels)
  names <- as.character(colnames(predictor))
  found <- match(levels, names)
  if (all(is.na(found))) {
    names <- sub(class_prefix, "", names)
    found <- match(levels, names)
  }
  if (anyNA(found) && !anyDuplicated(fold_text(levels))) {
    found <- match(fold_text(levels), fold_text(names))
  }
  if (sum(!is.na(found)) < 2L) {
    abort(
      "columns",
      "The column names of 'predictor' could not be matched to the levels of 'response'. ",
      "Name them ", show_values(levels), "."
    )
  }
  if (anyNA(found) && !all(seq_along(names) %in% found)) {
    abort_classless(levels[is.na(found)], names[-found[!is.na(found)]])
  }
  if (anyNA(found)) {
    warn(
      "columns", "You did not provide decision values for the following classes: ",
      toString(levels[is.na(found)]), "."
    )
  }
  if (!all(seq_along(names) %in% found)) {
    warn(
      "columns", "The following classes were not found in 'response': ",
      toString(names[-found[!is.na(found)]]), "."
    )
  }
  column <- function(j) read_scores(predictor[, j, drop = TRUE])
  lapply(sort(stats::setNames(found, levels)), column)
}
