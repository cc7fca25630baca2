#' Read a predictor as numbers that order as its values do
#' @param x (any) The predictor.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
read_scores <- function(x, arg = "predictor") {
  if (is.vector(x, "numeric")) {
    return(x)
  }
  x <- as_column(x, arg)
  if (is.ordered(x)) {
    return(ordered_scores(x))
  }
  if (is_text(x)) {
    abort_text_scores(x, arg)
  }
  scores <- as_plain(x)
  if (inherits(x, "integer64") && any(abs(scores) >= 2^53, na.rm = TRUE)) {
    # Doubles would tie neighbours this large.
    warn_ranked("64-bit")
    scores[] <- bit64::rank(x)
  }
  if (is.logical(scores)) scores + 0 else scores
}

#' An ordered factor's labels if they are numbers that rise with the order, or else its codes
#' @param x (`ordered`) The predictor.
#' @noRd
ordered_scores <- function(x) {
  scale <- text_to_number(levels(x))
  if (anyNA(scale) || is.unsorted(scale, strictly = TRUE)) {
    warn_ranked("Ordered")
    scale <- as.numeric(seq_along(levels(x)))
  }
  scale[x]
}

#' The numbers that some text spells, and `NA` for the rest, whatever bytes it holds
#' @param text (`character`) The text.
#' @noRd
text_to_number <- function(text) {
  suppressWarnings(as.numeric(encodeString(text)))
}

#' Warn that thresholds will be ranks
#' @param kind (`character(1)`) The kind of predictor.
#' @noRd
warn_ranked <- function(kind) {
  warn(
    "ranked", kind, " predictor converted to numeric vector. ",
    "Threshold values will not correspond to values in predictor."
  )
}

#' Stop because scores are text, showing the value that made them so
#' @param x (`character` or `factor`) The predictor.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
abort_text_scores <- function(x, arg) {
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
    show_values(culprit), ". ", fix
  )
}

#' `anyNA()`, many times faster
#' @param x (`numeric` or `logical`) The values.
#' @noRd
any_missing <- function(x) {
  native(rs_any_missing(x))
}
