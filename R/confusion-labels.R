most_confusion_classes <- 10000

#' Cross-tabulate predicted and true labels of any types
#' @param data,reference (any) See `confusionMatrix()`.
#' @noRd
cross_labels <- function(data, reference) {
  sides <- list(data = as_column(data, "data"), reference = as_column(reference, "reference"))
  check_same_length(length(sides$data), length(sides$reference), names(sides))
  if (all(vapply(sides, is.logical, NA) == c(TRUE, FALSE)) && !is_text(sides$reference)) {
    sides$data <- as.integer(sides$data)
  } else if (is.logical(sides$reference) && is.numeric(sides$data)) {
    sides$reference <- as.integer(sides$reference)
  }
  sides <- Map(side_labels, sides, names(sides))
  spellings <- shared_spellings(sides)
  classes <- shared_classes(sides, spellings)
  codes <- Map(function(side, text) side_codes(side, match(text, classes)), sides, spellings)
  counts <- native(rs_cross_table(codes$data, codes$reference, length(classes)))
  if (sum(counts) == 0L) {
    abort("classes", "No row has both a label in `data` and one in `reference`.")
  }
  structure(
    counts, dim = rep(length(classes), 2L), dimnames = list(classes, classes), class = "table"
  )
}

#' The labels of one side. A factor's are its levels, used or not, and cost no pass over the rows.
#' @param x (atomic vector) The labels.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
side_labels <- function(x, arg) {
  if (is.factor(x)) {
    return(list(values = x, text = read_labels(factor(levels(x), levels(x), exclude = NULL))$text))
  }
  if (is.double(x) && !is.object(x) && any(utils::head(x, 100L) %% 1 > 0, na.rm = TRUE)) {
    abort("labels", "`", arg, "` holds scores, not classes. Cut them first, as in `scores >= 0.5`.")
  }
  labels <- read_labels(x, arg)
  if (is.numeric(labels$values)) {
    labels$text <- as.character(labels$values[labels$rows] + 0)
  }
  labels
}

#' The position among the classes of each row's label
#' @param side (`list`) From `side_labels()`.
#' @param positions (`integer`) The position of each distinct label.
#' @noRd
side_codes <- function(side, positions) {
  if (!is.factor(side$values)) {
    return(recode(side, positions))
  }
  if (identical(positions, seq_along(positions))) side$values else positions[side$values]
}

#' The labels of both sides, spelt alike where they mean the same
#' @param sides (`list`) Two from `side_labels()`.
#' @noRd
shared_spellings <- function(sides) {
  text <- lapply(sides, `[[`, "text")
  all <- c(text$reference, text$data)
  typed <- vapply(sides, function(side) is_text(side$values), NA)
  if (!any(typed) || length(setdiff(all, NA)) <= 2L) {
    return(text)
  }
  declared <- all(vapply(sides, function(side) is.factor(side$values), NA))
  both <- list(values = if (declared) factor() else character(), rows = seq_along(all), text = all)
  spelt <- many_spellings(both, "data` or `reference")
  list(data = spelt[-seq_along(text$reference)], reference = spelt[seq_along(text$reference)])
}

#' The classes of the table, in the reference's order
#' @inheritParams shared_spellings
#' @param spellings (`list`) From `shared_spellings()`.
#' @noRd
shared_classes <- function(sides, spellings) {
  spellings <- lapply(spellings, setdiff, NA)
  classes <- spellings$reference
  foreign <- setdiff(spellings$data, classes)
  declared <- is.factor(sides$reference$values)
  disjoint <- length(classes) > 1L && all(spellings$data %in% foreign)
  if (length(foreign) > 0L && (declared || disjoint)) {
    abort(
      "labels", "`data` has labels that `reference` lacks: ", show_values(foreign),
      ". Use its labels (", show_values(classes), "), or give both the same factor levels."
    )
  }
  if (!declared) {
    classes <- ordered_classes(c(classes, foreign), sides$reference$values)
  } else if (is.factor(sides$data$values) && !identical(spellings$data, classes)) {
    warn(
      "levels",
      "Levels are not in the same order for reference and data. Refactoring data to match."
    )
  }
  if (length(classes) < 2L || length(classes) > most_confusion_classes) {
    abort(
      if (length(classes) < 2L) "classes" else "size", "A confusion matrix has from 2 to ",
      most_confusion_classes, " classes, but `data` and `reference` have ", length(classes), "."
    )
  }
  classes
}

#' Put classes in order, adding the other of a natural pair if only one was seen
#' @param classes (`character`) The classes.
#' @param reference (atomic vector) The true labels, for their type.
#' @noRd
ordered_classes <- function(classes, reference) {
  for (pair in list(c("0", "1"), c("FALSE", "TRUE"))) {
    if (all(classes %in% pair)) {
      return(pair)
    }
  }
  if (is.numeric(reference)) {
    return(classes[order(text_to_number(classes))])
  }
  classes[native(rs_distinct(classes))]
}
