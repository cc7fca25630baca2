most_confusion_classes <- 10000

# The `table` of predicted and true labels of any types, its `positive` class if that is known,
# and the number of rows with a `blank` one.
cross_labels <- function(data, reference, positive) {
  sides <- list(data = as_column(data, "data"), reference = as_column(reference, "reference"))
  check_same_length(length(sides$data), length(sides$reference), names(sides))
  sides <- Map(side_labels, sides, names(sides))
  positive <- coded_positive(sides$reference, positive)
  sides <- without_logicals(sides, positive)
  spellings <- shared_spellings(sides)
  classes <- shared_classes(sides, spellings)
  codes <- Map(function(side, text) side_codes(side, match(text, classes)), sides, spellings)
  counts <- cross_codes(codes$data, codes$reference, length(classes))
  if (sum(counts) == 0L) {
    abort("classes", "No row has both a label in `data` and one in `reference`.")
  }
  table <- structure(
    counts, dim = rep(length(classes), 2L), dimnames = list(classes, classes), class = "table"
  )
  has_blanks <- anyNA(sides$data$text) || anyNA(sides$reference$text)
  known <- if (has_blanks) sum(!is.na(sides$data$values) & !is.na(sides$reference$values))
  blank <- if (has_blanks && known > sum(counts)) known - sum(counts)
  list(table = table, positive = positive, blank = blank)
}

# Of two codes that stand for words, the one that `positive` names, or else that the words do.
coded_positive <- function(labels, positive) {
  classes <- if (!is.null(labels$words)) label_classes(labels)
  if (length(classes) != 2L) {
    return(positive)
  }
  if (!is.null(positive)) {
    return(read_case(labels, positive))
  }
  case <- case_by_labels(labels, classes)
  if (!is.na(case)) classes[case]
}

# The labels of one side. A factor's are its levels, used or not, and cost no pass over the rows.
side_labels <- function(x, arg) {
  if (is.factor(x)) {
    text <- read_labels(factor(levels(x), levels(x), exclude = NULL))$text
    return(list(values = x, text = text, typed = TRUE))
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

# Against 0 and 1, `TRUE` is 1. Against two other labels it is `positive`, which must be given.
without_logicals <- function(sides, positive) {
  logical <- vapply(sides, function(side) is.logical(side$values), NA)
  other <- setdiff(sides[[which.min(logical)]]$text, NA)
  if (sum(logical) != 1L || all(other %in% c("FALSE", "TRUE"))) {
    return(sides)
  }
  # Codes that stand for words may run the other way.
  if (all(other %in% 0:1) && case_by_labels(sides[[which.min(logical)]], c("0", "1")) %in% 2L) {
    other <- c("0", "1")
  } else if (length(other) == 2L && !is.null(positive)) {
    other <- other[order(other == read_positive(positive, other))]
  } else {
    abort(
      "labels", "`", names(which(logical)), "` is TRUE or FALSE, but `", names(which(!logical)),
      "` has the labels ", show_values(other), ". ",
      if (length(other) == 2L) "Say which one TRUE means, with `positive`." else "Use those."
    )
  }
  sides[[which(logical)]]$text <- other[1L + as.logical(sides[[which(logical)]]$text)]
  sides
}

side_codes <- function(side, positions) {
  if (!is.factor(side$values)) {
    return(recode(side, positions))
  }
  if (identical(positions, seq_along(positions))) side$values else positions[side$values]
}

# The labels of both sides, spelt alike where they mean the same.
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

shared_classes <- function(sides, spellings) {
  spellings <- lapply(spellings, setdiff, NA)
  classes <- spellings$reference
  foreign <- setdiff(spellings$data, classes)
  declared <- is.factor(sides$reference$values)
  if (length(foreign) > 0L && (declared || is_other_coding(spellings$data, classes))) {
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

# Whether predictions seem to code the classes in another way, such as 0 and 1 for 1 and 2.
is_other_coding <- function(predicted, classes) {
  equally_many <- length(predicted) == length(classes)
  shifts <- if (equally_many) text_to_number(predicted) - text_to_number(classes) else NA
  length(classes) > 1L && (
    !any(predicted %in% classes) || (equally_many && length(classes) == 2L) ||
      isTRUE(all(shifts == shifts[1L]))
  )
}

# Put classes in order, adding the other of a natural pair if only one was seen.
ordered_classes <- function(classes, reference) {
  for (pair in list(c("0", "1"), c("FALSE", "TRUE"))) {
    if (all(classes %in% pair)) {
      return(pair)
    }
  }
  if (is.numeric(reference)) {
    return(classes[order(text_to_number(classes))])
  }
  classes[distinct_labels(classes)$rows]
}

read_positive <- function(positive, classes) {
  if (is.null(positive)) {
    return(NULL)
  }
  found <- if (is.atomic(positive) && length(positive) == 1L) {
    match(fold_text(as.character(positive)), fold_text(classes))
  }
  if (length(found) == 0L || is.na(found)) {
    abort_argument("positive", paste("one of the classes", show_values(classes)), positive)
  }
  if (positive %in% classes) as.character(positive) else classes[found]
}

read_prevalence <- function(prevalence, classes) {
  if (is.null(prevalence)) {
    return(NULL)
  }
  if (length(classes) == 2L) {
    return(as_number(prevalence, 0, 1))
  }
  if (!setequal(names(prevalence), classes) || length(prevalence) != length(classes)) {
    abort_argument("prevalence", paste("named for the classes", show_values(classes)), prevalence)
  }
  as_numbers(prevalence[classes], 0, 1, arg = "prevalence")
}
