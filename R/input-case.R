# Which class is the case. The first step that applies decides:
#
# 1. "user": `levels` or `positive` says so.
# 2. "labels": the greater number, or the words that the core knows.
# 3. "column": the scores' column is named for one label.
# 4. "order": pROC's functions take the later label. Ours stop.

# Returns the `labels`, with their spellings merged if need be, the two `levels`, the `classes` of
# the distinct labels, the step that the case was found `by`, and whether it `overrules` the order.
choose_case <- function(labels, settings, mirrors, columns = NULL, scores = NULL) {
  positive <- settings[["positive"]]
  if (!is.null(settings[["levels"]])) {
    return(case_by_levels(labels, settings$levels, positive))
  }
  classes <- label_classes(labels)
  if (length(classes) > 2L) {
    labels <- respell(labels, common_spellings(labels))
    classes <- label_classes(labels)
  }
  if (length(classes) != 2L) {
    abort_classes(labels, classes, scores, positive)
  }
  found <- if (is.null(positive)) {
    infer_case(labels, classes, columns)
  } else {
    list(case = match(read_case(labels, positive), classes), by = "user")
  }
  overrules <- found$case == 1L && found$by != "user"
  if (found$by == "order" && !mirrors) {
    abort_unknown_case(classes)
  } else if (overrules && mirrors && settings$direction != "auto" &&
               !identical(case_by_column(labels, classes, columns), 1L)) {
    abort_contested_case(classes)
  }
  with_levels(labels, classes[c(3L - found$case, found$case)], found$by, overrules)
}

with_levels <- function(labels, levels, by = "user", overrules = FALSE) {
  list(
    labels = labels, levels = levels, classes = match_levels(labels, levels), by = by,
    overrules = overrules
  )
}

case_by_levels <- function(labels, levels, positive) {
  if (!is.atomic(levels) || length(levels) != 2L || anyNA(levels) || anyDuplicated(levels)) {
    abort_argument("levels", "two different labels, the controls' and then the cases'", levels)
  }
  case <- with_levels(spell_as(labels, levels), levels)
  named <- if (!is.null(positive)) read_case(case$labels, positive)
  if (!all(named %in% case$labels$text[case$classes %in% 2L])) {
    abort(
      "levels", "`positive` is ", show_values(positive), ", but the second of `levels`, the ",
      "cases', is ", show_values(levels[2L]), ". Give one or the other."
    )
  }
  case
}

read_case <- function(labels, positive) {
  fits <- is.atomic(positive) && length(positive) == 1L && !is.na(positive)
  found <- if (fits) find_label(labels, positive) else NA
  if (is.na(found)) {
    abort_argument(
      "positive", paste("one of the labels", show_values(label_classes(labels))), positive
    )
  }
  found
}

infer_case <- function(labels, classes, columns) {
  case <- case_by_labels(labels, classes)
  if (!is.na(case)) {
    return(list(case = case, by = "labels"))
  }
  case <- case_by_column(labels, classes, columns)
  if (is.null(case)) list(case = 2L, by = "order") else list(case = case, by = "column")
}

# NULL unless the scores' columns are named for just one of the labels.
case_by_column <- function(labels, classes, columns) {
  named <- named_labels(as.character(columns), class_names(labels, classes))
  named <- unique(named[!is.na(named)])
  if (length(named) == 1L) named
}

case_by_labels <- function(labels, classes) {
  if (!labels$typed && is.null(labels$words)) {
    return(2L)
  }
  names <- class_names(labels, classes)
  case <- if (is.null(labels$words) && !is.null(labels$case)) labels$case else case_by_words(names)
  if (!is.na(case)) {
    return(case)
  }
  numbers <- text_to_number(classes)
  # Codes such as 1 and 2 stand for their words, and say nothing more. But 0 and 1 do.
  stand_for_words <- all(names != classes) && !identical(numbers, c(0, 1))
  if (!anyNA(numbers) && !stand_for_words) which.max(numbers) else case
}

# What people call the classes: their SPSS or Stata words, if they have any.
class_names <- function(labels, classes) {
  words <- labels$words[match(classes, labels$text)]
  if (is.null(words)) classes else ifelse(is.na(words), classes, words)
}

abort_unknown_case <- function(classes) {
  abort(
    "levels", "Nothing says which label of `response` is the case. Add ",
    show_positive(classes[1L]),
    " or ", show_positive(classes[2L]), "."
  )
}

abort_contested_case <- function(classes) {
  abort(
    "levels", "`direction` is ambiguous here. ", show_values(classes[1L]), " reads as the case, ",
    "but pROC would take ", show_values(classes[2L]), ". Add ", show_positive(classes[1L]),
    ", which is `levels = c(", show_values(rev(classes)), ")`, or ", show_positive(classes[2L]), "."
  )
}

show_positive <- function(label) {
  paste0("`positive = ", show_values(label), "`")
}

# The directions of our own functions, which never come from the data. A column that is named for
# the controls runs the other way.
read_directions <- function(direction, case, columns, roles) {
  if (is.null(direction)) {
    names <- class_names(case$labels, as.character(case$levels))
    return(default_signs(columns, roles, function(own) named_labels(own, names) %in% 1L))
  }
  read_signs(direction, columns)
}

# ">" for the columns whose name says that they `fall` with risk. What a calculation does to such a
# column is known only if it takes the column from 1 or negates it.
default_signs <- function(columns, roles, fall) {
  for (term in roles$predictors) {
    expr <- term$expr %||% term$title
    is_computed <- is.call(expr) && !is_extraction(expr) && !is_complement(expr)
    for (name in if (is_computed) Filter(fall, all.vars(expr))) {
      abort(
        "direction", "Cases score lower in ", show_values(name), ", but that says nothing of ",
        show_values(short_deparse(expr)), ". Give `direction`: \"<\" if cases score higher in it, ",
        "or \">\" if lower."
      )
    }
  }
  ifelse(fall(columns), ">", "<")
}

# `1 - x` or `-x`, with or without `I()`.
is_complement <- function(expr) {
  name <- short_deparse(expr[[1L]])
  last <- expr[[length(expr)]]
  if (name %in% c("I", "(")) {
    return(is.call(last) && is_complement(last))
  }
  name == "-" && (length(expr) == 2L || is.numeric(expr[[2L]])) &&
    (is.symbol(last) || is_extraction(last))
}

read_signs <- function(direction, columns) {
  # A sign that was picked from a named vector keeps its name, which a bare vector cannot match.
  direction <- if (identical(columns, "")) unname(direction) else direction
  signs <- as_choices(direction, c("<", ">"), "direction")
  if (is.null(names(direction)) && length(signs) %in% c(1L, length(columns))) {
    return(rep_len(signs, length(columns)))
  }
  if (!all(columns %in% names(direction)) || anyDuplicated(names(direction))) {
    abort_argument(
      "direction", paste("one sign, or one for each of", count_of(length(columns), "marker")),
      direction
    )
  }
  signs[match(columns, names(direction))]
}

abort_classes <- function(labels, classes, scores, positive) {
  if (length(classes) < 2L) {
    held <- if (length(classes) == 0L) "no labels" else paste("only", show_values(classes))
    abort("classes", "`response` must have two levels, but it holds ", held, ".")
  }
  values <- if (is.numeric(labels$values)) as.numeric(classes) else classes
  held <- paste0("`response` has ", length(classes), " classes (", show_values(values), "). ")
  if (is.numeric(values) && is.atomic(scores) && length(unique(scores[!is.na(scores)])) == 2L) {
    abort("swapped", held, "The arguments look swapped: the labels come first, then the scores.")
  }
  pair <- likely_pair(values)
  case <- if (is.atomic(positive) && length(positive) == 1L) {
    match(find_label(labels, positive), classes)
  }
  if (length(pair) == 2L && !anyNA(case) && !is.null(case)) {
    pair <- c(setdiff(pair, values[case])[1L], values[case])
  }
  abort(
    "classes", held, "Choose two with `levels`, the controls' label first",
    if (length(pair) == 2L) paste0(", as in `levels = c(", show_values(pair), ")`"),
    ", or use `multiclass.roc()`."
  )
}

# Two of many classes that could be a control and a case. None, if they look like scores.
likely_pair <- function(classes) {
  if (length(classes) > 10L) {
    return(NULL)
  }
  if (is.numeric(classes)) {
    return(if (all(0:1 %in% classes)) 0:1 else utils::head(classes[classes >= 0], 2L))
  }
  classes <- classes[!plain_words(classes) %in% c(
    "na", "n a", "nan", "null", "missing", "unknown", ""
  )]
  for (pair in if (length(classes) >= 2L) utils::combn(classes, 2L, simplify = FALSE)) {
    case <- case_by_words(pair)
    if (!is.na(case)) {
      return(pair[c(3L - case, case)])
    }
  }
  utils::head(classes, 2L)
}

abort_empty_class <- function(case, class = 1L) {
  abort(
    "classes", "No ", c("control", "case")[class], " observation: no row has both the label ",
    show_values(case$levels[class]), " and a score. Check `levels` against the labels in ",
    "`response` (", show_values(label_classes(case$labels)),
    "), and `predictor` for missing values."
  )
}
