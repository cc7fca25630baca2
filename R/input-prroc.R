# PRROC's ways to give data, read into one: the `sample`, the class `sizes`, whether they are
# `whole`, the default `spacing` of a curve's rows and, for soft labels, the `soft` weights.

# `frame` is that of `pr.curve()` or `roc.curve()`, and `named` the names in its call.
prroc_data <- function(frame, named) {
  weights <- list(controls = frame$weights.class1, cases = frame$weights.class0)
  scores <- list(cases = complete_scores(frame$scores.class0, "scores.class0"))
  if (all(vapply(weights, is.null, NA)) && !any(startsWith(named %||% "", "scores"))) {
    refuse_labels(scores$cases, frame$scores.class1)
  }
  controls <- as_column(frame$scores.class1, "scores.class1")
  cases <- as_column(frame$scores.class0, "scores.class0")
  scores$controls <- complete_scores(in_units_of(controls, cases), "scores.class1")
  if (all(vapply(weights, is.null, NA))) plain_data(scores) else read_weighted(scores, weights)
}

complete_scores <- function(x, arg) {
  scores <- read_scores(x, arg)
  if (length(scores) == 0L || any_missing(scores)) {
    abort(
      "scores", "`", arg, "` ", if (length(scores) == 0L) "is empty" else "has missing values",
      ". Give each class some scores and no NA, or pass a curve from `roc()`."
    )
  }
  scores
}

# Stop if two unnamed vectors are scores and their labels, in either order.
refuse_labels <- function(first, second) {
  if (length(first) != length(second) || !is.atomic(second)) {
    return(invisible())
  }
  # A glance at the start settles nearly every call.
  is_binary <- function(x) all(utils::head(x, 20L) %in% 0:1) && all(x %in% 0:1)
  is_fractional <- function(x) is.numeric(x) && any(x != trunc(x), na.rm = TRUE)
  if ((is_binary(second) && is_fractional(first)) || (is_binary(first) && is_fractional(second))) {
    abort(
      "swapped", "These look like scores and labels, but the first two arguments are the ",
      "positives' scores and the negatives'. Give the labels as `weights.class0 = labels`, ",
      "or name `scores.class0` and `scores.class1` if both are scores."
    )
  }
}

plain_data <- function(scores, spacing = 1) {
  sizes <- c(length(scores$controls), length(scores$cases)) + 0
  list(
    sample = list(apart = scores, direction = "<"), sizes = sizes, whole = TRUE, spacing = spacing
  )
}

read_weighted <- function(scores, weights) {
  same_rows <- identical(scores$controls, scores$cases)
  labels <- if (same_rows) hard_labels(weights, length(scores$cases))
  if (!is.null(labels)) {
    classes <- split_scores(labels, match_levels(labels, 0:1), scores$cases)[c("controls", "cases")]
    return(plain_data(classes, min(1, length(classes$cases) / 100)))
  }
  cases <- read_masses(weights$cases %||% rep(1, length(scores$cases)), scores$cases, 0)
  if (is.null(weights$controls) && max(cases) > 1) {
    abort_argument("weights.class0", "at most 1, unless `weights.class1` is given too", max(cases))
  }
  controls <- read_masses(weights$controls %||% (1 - cases), scores$controls, 1)
  spacing <- if (is.null(weights$cases)) 1 else min(1, sum(cases) / 100)
  weights <- list(controls = controls, cases = cases)
  data <- if (same_rows) soft_data(scores$cases, weights) else weighted_data(scores, weights)
  c(data, list(spacing = spacing, soft = if (same_rows) weights))
}

read_masses <- function(weights, scores, class) {
  args <- paste0(c("scores.class", "weights.class"), class)
  weights <- read_amounts(as_column(weights, args[2L]), args[2L], rescale = FALSE)
  check_same_length(length(scores), length(weights), args)
  if (sum(weights) == 0) {
    abort("classes", "`", args[2L], "` is all zero, which leaves that class empty.")
  }
  weights
}

# The labels, if each row has weight 1 in one class and 0 in the other, and both classes have some.
hard_labels <- function(weights, rows) {
  cases <- weights$cases
  others <- weights$controls
  is_plain <- function(x) (is.vector(x, "numeric") || is.logical(x)) && length(x) == rows
  may_be <- is_plain(cases) && all(utils::head(cases, 20L) %in% 0:1) && !any_missing(cases) &&
    (is.null(others) || is_plain(others) && identical(others + 0, 1 - cases))
  labels <- if (may_be) read_labels(cases)
  if (may_be && setequal(cases[labels$rows], 0:1)) labels
}

# Each class's own scores, with their weights.
weighted_data <- function(scores, weights) {
  none <- lapply(weights, function(weights) numeric(length(weights)))
  soft_data(
    c(scores$controls, scores$cases),
    list(controls = c(weights$controls, none$cases), cases = c(none$controls, weights$cases))
  )
}

# Scores that each have a mass in both classes.
soft_data <- function(scores, masses) {
  total <- masses$controls + masses$cases
  if (min(total) == 0) {
    # Above the highest score that has weight, precision is 0 / 0.
    kept <- scores <= max(scores[total > 0])
    scores <- scores[kept]
    masses <- lapply(masses, `[`, kept)
  }
  list(
    sample = list(scores = scores, masses = masses, direction = "<"),
    sizes = c(sum(masses$controls), sum(masses$cases)), whole = FALSE
  )
}

# The same classes with the best scores possible (`sign` 1), or the worst (-1).
extreme_scores <- function(data, sign) {
  if (!is.null(data$soft)) {
    # Each row is partly of both classes, so the most that a score can do is rank rows by purity.
    total <- data$soft$cases + data$soft$controls
    return(soft_data(sign * ifelse(total > 0, data$soft$cases / total, 0), data$soft))
  }
  scores <- if (sign < 0 && !data$whole) c(1, 0) else c(0, sign)
  soft_data(scores, list(controls = c(data$sizes[1L], 0), cases = c(0, data$sizes[2L])))
}
