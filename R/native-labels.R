# The first of the `rows` of each distinct label, in the labels' order. Of text, also the places of
# the `blank` ones and, if two others are left, the place of the one that their words make the
# `case`.
distinct_labels <- function(values) native(rs_labels(values, attr(values, "levels")))

# From zero, in order of appearance.
number_values <- function(values) native(rs_number(values))

# Text without outer spaces or letter case.
fold_text <- function(text) native(rs_fold(text))

# The words of some text, folded, without accents, and one space apart.
plain_words <- function(text) native(rs_words(text))

# A code for every row, from one for each distinct label.
recode <- function(labels, codes) native(rs_recode(native_labels(labels, codes)))

# The scores of the `controls` and `cases`, every row's `roles`, and the rows that are `missing`
# or in an `other` class. With a `native_curve()`, also what `sweep_samples()` gives.
split_scores <- function(labels, classes, scores, curve = NULL) {
  native(rs_split(native_labels(labels, classes), scores, curve))
}

# What `roles` holds for each row.
row_roles <- c(control = as.raw(0), case = as.raw(1), missing = as.raw(2), other = as.raw(3))

cross_codes <- function(predicted, truth, size) native(rs_cross_table(predicted, truth, size))

merge_rows <- function(first, second) native(rs_merge(first, second))

# `range()`, many times faster. If a number is missing, so is one of the two.
extremes <- function(x) if (length(x) > 0L) native(rs_extremes(x)) else c(Inf, -Inf)

# `anyNA()`, many times faster.
any_missing <- function(x) native(rs_any_missing(x)) == 1L
