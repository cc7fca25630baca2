# Text labels that were typed in more than one way.

# One spelling for all labels that differ only in case or outer spaces: the first tidy one.
common_spellings <- function(labels) {
  text <- labels$text
  if (!is_text(labels$values)) {
    return(text)
  }
  folded <- fold_text(text)
  best <- order(text != trim(text), labels$rows)
  replace(text[best][match(folded, folded[best])], is.na(text), NA)
}

# The same where any number of classes may be meant, so that "AA" and "Aa" may be two. Letter
# case is taken for a slip only if that leaves two classes. Otherwise a factor keeps its levels
# apart, and plain text is ambiguous.
many_spellings <- function(labels, arg) {
  text <- labels$text
  common <- common_spellings(labels)
  by_case <- which(trim(text) != trim(common))
  if (length(by_case) == 0L || length(setdiff(common, NA)) == 2L) {
    return(common)
  }
  if (!is.factor(labels$values)) {
    abort(
      "labels", "`", arg, "` has labels that differ only in letter case or accents (",
      show_values(c(common[by_case[1L]], text[by_case[1L]])), "). ",
      "Spell them alike, or make it a factor to keep them apart."
    )
  }
  text
}

# Labels spelt as `levels` spells them. Levels that differ only in letter case stay exact.
spell_as <- function(labels, levels) {
  levels <- as.character(levels)
  if (!labels$typed || all(labels$text %in% c(levels, NA))) {
    return(labels)
  }
  folded <- fold_text(levels)
  folded[folded %in% folded[duplicated(folded)]] <- NA
  near <- match(fold_text(labels$text), folded)
  near[labels$text %in% c(levels, NA)] <- NA
  respell(labels, ifelse(is.na(near), labels$text, levels[near]))
}

respell <- function(labels, text) {
  if (identical(text, labels$text)) {
    return(labels)
  }
  classes <- unique(text[!is.na(text)])
  codes <- recode(labels, match(text, classes))
  values <- if (is.factor(labels$values)) as_factor(codes, classes) else classes[codes]
  labels$values <- stats::setNames(values, names(labels$values))
  labels$text <- text
  labels$case <- NULL
  labels
}
