# A predictor as numbers that order as its values do.
read_scores <- function(x, arg = "predictor", quiet = FALSE) {
  if (is.vector(x, "numeric")) {
    return(x)
  }
  x <- as_column(x, arg)
  if (is_text(x) && !is.ordered(x)) {
    abort_text_scores(x, arg)
  }
  if (!quiet && is_ranked(x)) {
    warn(
      "ranked", if (is.ordered(x)) "Ordered" else "64-bit", " predictor converted to numeric ",
      "vector. Threshold values will not correspond to values in predictor."
    )
  }
  if (is.ordered(x)) {
    return(level_scores(x)[x])
  }
  scores <- as_plain(x)
  if (is_huge(x)) {
    scores[] <- bit64::rank(x)
  }
  if (is.logical(scores)) scores + 0 else scores
}

# Whether a predictor's scores are its ranks, and not its values.
is_ranked <- function(x) {
  if (!is.ordered(x)) {
    return(is_huge(x))
  }
  numbers <- text_to_number(levels(x))
  anyNA(numbers) || is.unsorted(numbers, strictly = TRUE)
}

level_scores <- function(x) {
  if (is_ranked(x)) as.numeric(seq_along(levels(x))) else text_to_number(levels(x))
}

# A score as a value of its `model` predictor.
score_value <- function(score, model) {
  if (!is.finite(score)) {
    score
  } else if (is.ordered(model)) {
    factor(levels(model)[match(score, level_scores(model))], levels(model), ordered = TRUE)
  } else if (is_huge(model)) {
    model[match(score, read_scores(model, quiet = TRUE))]
  } else if (inherits(model, c("Date", "POSIXct", "difftime"))) {
    `attributes<-`(score, attributes(unname(model[1L])))
  } else {
    score
  }
}

# New values of a `model` predictor, on the scale of its scores.
scores_like <- function(x, model, arg) {
  x <- as_column(x, arg)
  if (is.ordered(model) && (is_text(x) || is_ranked(model))) {
    return(graded_scores(x, model, arg))
  }
  check_same_kind(x, model, arg)
  if (is_huge(model)) {
    return(ranks_among(bit64::as.integer64(x), model))
  }
  if (inherits(x, "integer64")) as_plain(x) else read_scores(in_units_of(x, model), arg)
}

# A length of time in the units of another. Anything else stays as it is.
in_units_of <- function(x, model) {
  if (!inherits(x, "difftime") || !inherits(model, "difftime")) {
    return(x)
  }
  # The class hms would keep its seconds.
  `units<-`(as.difftime(as_plain(x), units = units(x)), units(model))
}

graded_scores <- function(x, model, arg) {
  text <- as.character(x)
  found <- match(text, levels(model))
  folded <- match(fold_text(text), fold_text(levels(model)))
  found <- ifelse(is.na(found), folded, found)
  unknown <- text[is.na(found) & nzchar(fold_text(text))]
  if (length(unknown) > 0L) {
    abort_argument(arg, paste("among the levels", show_values(levels(model))), unique(unknown))
  }
  stats::setNames(level_scores(model)[found], names(x))
}

# A date is no time of day, and neither is a length of time. Plain numbers are on the model's scale.
check_same_kind <- function(x, model, arg) {
  kinds <- c(Date = "dates", POSIXct = "date-times", difftime = "time differences")
  kind <- function(x) c(kinds[inherits(x, names(kinds), which = TRUE) > 0L], "numbers")[[1L]]
  if ((kind(x) != "numbers" && kind(x) != kind(model)) || (is.ordered(x) && is_ranked(x))) {
    abort_argument(arg, paste0(kind(model), ", as the curve's scores are"), x)
  }
}

# The rank that each value has, or lies between, in a 64-bit predictor.
ranks_among <- function(x, model) {
  joint <- bit64::rank(c(model, x))[length(model) + seq_along(x)]
  joint - bit64::rank(x) + 0.5
}

# Plain numbers are on the scale of a curve's own thresholds.
read_thresholds <- function(x, model, arg) {
  as_numbers(if (is.object(x)) scores_like(x, model, arg) else x, arg = arg)
}

# One threshold for our own functions, which also take a level of an ordered predictor.
read_cut <- function(x, model, arg = "threshold") {
  is_level <- is.ordered(model) && is.atomic(x) && length(x) == 1L &&
    (is.character(x) || as.character(x) %in% levels(model))
  read <- if (is_level) graded_scores else read_thresholds
  as_number(read(x, model, arg), arg = arg)
}

# Stop because scores are text, showing the value that made them so.
abort_text_scores <- function(x, arg, also = NULL) {
  labels <- read_labels(x, arg)
  text <- labels$text[order(labels$rows)]
  text <- text[!is.na(text)]
  words <- text[is.na(text_to_number(text))]
  culprit <- c(words, text, NA)[1L]
  fix <- if (length(words) == 0L) {
    "Convert it with `as.numeric(as.character())`."
  } else if (grepl("^ *[-+]?[0-9. ]*,[0-9]+([eE][-+]?[0-9]+)? *$", culprit, useBytes = TRUE)) {
    "If that is a decimal comma, read the file with `read.csv2()` or `dec = \",\"`."
  } else {
    "Recode such values as numbers or NA, or use `ordered()` for categories."
  }
  abort(
    "scores", "`", arg, "` must be numeric or ordered, but it holds text such as ",
    show_values(culprit), ". ", fix, also
  )
}

# Whether text is a marker that a "<5" or a decimal comma kept from being numbers.
# A factor whose levels are all numbers holds categories.
holds_numbers <- function(x) {
  if (!is_text(x) || is.ordered(x)) {
    return(FALSE)
  }
  text <- as.character(utils::head(x[!is.na(x)], 1000L))
  numeric <- grepl("^ *[<>]?=? *[-+]?[0-9]*[.,]?[0-9]+([eE][-+]?[0-9]+)? *$", text, useBytes = TRUE)
  isTRUE(mean(numeric[nzchar(text)]) > 0.5) && (!is.factor(x) || anyNA(text_to_number(levels(x))))
}
