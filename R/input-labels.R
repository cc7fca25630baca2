# Strip the classes that keep a vector's raw values from being its values.
as_plain <- function(x) {
  if (inherits(x, "integer64")) {
    need_package("bit64", "Reading 64-bit integers")
    return(stats::setNames(suppressWarnings(as.double(x)), names(x)))
  }
  plain <- stats::setNames(as.vector(unclass(x)), names(x))
  if (inherits(x, "haven_labelled_spss")) {
    # SPSS files mark some ordinary values as missing.
    range <- attr(x, "na_range") %||% c(Inf, -Inf)
    plain[plain %in% attr(x, "na_values") | (plain >= range[1L] & plain <= range[2L])] <- NA
  }
  plain
}

# A response's `values`, the first of the `rows` that hold each label, in the labels' order, and
# each label as `text`, which is NA for a blank. Labels are `typed` if their spelling can vary,
# and then the words of two may say which is the `case`. Codes from SPSS or Stata have `words`.
read_labels <- function(x, arg = "response") {
  x <- as_column(x, arg)
  value_labels <- NULL
  if (is.object(x) && inherits(x, c("integer64", "haven_labelled"))) {
    value_labels <- attr(x, "labels", exact = TRUE)
    x <- if (is_huge(x)) as.character(x) else as_plain(x)
  }
  found <- distinct_labels(x)
  rows <- found$rows
  text <- if (inherits(x, "factor")) attr(x, "levels")[.subset(x, rows)] else as.character(x[rows])
  text[found$blank] <- NA
  list(
    values = x, rows = rows, text = text, typed = !is.null(found$case), case = found$case,
    words = if (!is.null(value_labels)) names(value_labels)[match(x[rows], value_labels)]
  )
}

# Which of two labels their words make the case: 1, 2, or NA if they do not say.
case_by_words <- function(text) {
  found <- distinct_labels(text)
  found$rows[found$case]
}

# The label that each column is named for: 1, 2 or NA.
named_labels <- function(names, text) {
  labels <- plain_words(text)
  are_numbers <- !anyNA(text_to_number(text))
  if (are_numbers) {
    # `pred_1` and `pred_2` may be two models.
    found <- match(names, paste0(rep(c("", ".pred_", "prob."), each = 2L), text))
  } else {
    prefixes <- rep(c("", "pred ", "prob ", "proba ", "probability "), each = 2L)
    found <- match(plain_words(names), paste0(prefixes, labels))
    # So short a name may be a marker's own, as NO is.
    found[labels[1L] == labels[2L] | (nchar(names, "bytes") <= 2L & !names %in% text)] <- NA
  }
  (found - 1L) %% 2L + 1L
}

is_text <- function(x) {
  is.character(x) || is.factor(x)
}

# Whether doubles would tie neighbouring 64-bit integers.
is_huge <- function(x) {
  inherits(x, "integer64") && any(abs(as_plain(x)) >= 2^53, na.rm = TRUE)
}

# Numbers that order as a column's values do.
sort_key <- function(x) {
  if (inherits(x, "integer64")) bit64::rank(x) else xtfrm(x)
}

label_classes <- function(labels) {
  text <- labels$text
  text[!is.na(text) & match(text, text) == seq_along(text)]
}

# The position in `levels` of each distinct label: 0 for none, and `NA` for a blank.
match_levels <- function(labels, levels) {
  found <- match(labels$text, as.character(levels), 0L)
  if (any(found == 0L) && !is_text(levels) && !labels$typed) {
    # TRUE is 1, and 100000L is 1e+05.
    found <- pmax(found, match(labels$values[labels$rows], levels, 0L))
  }
  found[is.na(labels$text)] <- NA
  found
}

# The label that a user means, by its spelling, its value or its word. NA if there is none.
find_label <- function(labels, label) {
  found <- which(match_levels(labels, label) == 1L)
  if (length(found) == 0L) {
    spelt <- fold_text(as.character(label))
    found <- which(fold_text(labels$text) == spelt & !is.na(labels$text))
    found <- c(found, which(fold_text(as.character(labels$words)) == spelt & nzchar(spelt)))
  }
  labels$text[found[1L]]
}
