# A threshold in the terms of its scores.

# A rule such as "Yes if age >= 63".
rule_in_words <- function(cut) {
  sample <- need_sample(cut$curve)
  threshold <- stated_threshold(cut)
  model <- sample$given_scores
  upwards <- sample$direction == "<"
  test <- paste(if (upwards == counts_down(model)) "<=" else ">=", show_scores(threshold, sample))
  if (is.ordered(model) && (is.infinite(threshold) || is_jumbled(model))) {
    test <- paste("is among", toString(passing_levels(threshold, sample)))
  }
  paste(sample$levels[2L], "if", variable_names(cut$curve)$predictor %||% "score", test)
}

# Whether an ordered factor's levels are numbers that fall, so that its order is not theirs.
counts_down <- function(model) {
  is.ordered(model) && is_ranked(model) && isTRUE(all(diff(text_to_number(levels(model))) < 0))
}

is_jumbled <- function(model) {
  is_ranked(model) && !anyNA(text_to_number(levels(model))) && !counts_down(model)
}

passing_levels <- function(threshold, sample) {
  model <- sample$given_scores
  passing <- levels(model)[tests_positive(level_scores(model), threshold, sample$direction)]
  if (length(passing) > 0L) passing else "no level"
}

# Other thresholds, such as those that tie.
show_thresholds <- function(thresholds, sample, digits) {
  values <- vapply(thresholds, first_positive, 0, sample)
  is_plain <- !is.object(sample$given_scores) || inherits(sample$given_scores, "difftime")
  show_scores(if (is_plain) signif(values, digits) else values, sample)
}

show_scores <- function(values, sample) {
  vapply(values, function(x) if (is.finite(x)) show_score(x, sample) else format(x), "")
}

show_score <- function(value, sample) {
  model <- sample$given_scores
  if (is.ordered(model) || is_huge(model) || (inherits(model, "Date") && value %% 1 == 0)) {
    return(as.character(score_value(value, model)))
  }
  if (inherits(model, c("Date", "POSIXct"))) {
    is_date <- inherits(model, "Date")
    seconds <- if (is_date) .POSIXct(86400 * value, "UTC") else score_value(value, model)
    # R cuts the decimals of a second short.
    return(sub("[.]?0* ([^ ]*)$", " \\1", format(seconds + 5e-7, "%Y-%m-%d %H:%M:%OS6 %Z")))
  }
  digits <- if (signif(value, 15) == value) 15 else 17
  number <- format(
    value, digits = digits, decimal.mark = ".",
    scientific = if (inherits(model, "integer64")) FALSE else NA
  )
  paste(c(number, if (inherits(model, "difftime")) units(model)), collapse = " ")
}
