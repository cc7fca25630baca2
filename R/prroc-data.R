# PRROC's ways to give data, read into one: the `marker` and `sampling` for Rust, the
# class `sizes`, whether they are `whole`, the default `spacing` of a curve's rows and,
# for soft labels, the `soft` weights.

#' Read the first four arguments of `pr.curve()` or `roc.curve()`
#' @param frame (`environment`) That function's frame.
#' @param named (`character` or `NULL`) The names in its call.
#' @noRd
prroc_data <- function(frame, named) {
  if (eval(quote(missing(scores.class0)), frame)) {
    abort_missing("scores.class0")
  }
  weights <- list(controls = frame$weights.class1, cases = frame$weights.class0)
  if (inherits(frame$scores.class0, curve_classes)) {
    if (!eval(quote(missing(scores.class1)), frame) || any(lengths(weights) > 0L)) {
      abort("argument", "A curve brings its own scores and weights. Give those to `roc()`.")
    }
    return(curve_data(as_empirical(frame$scores.class0, "This curve", "scores.class0")))
  }
  scores <- list(cases = complete_scores(frame$scores.class0, "scores.class0"))
  if (all(vapply(weights, is.null, NA)) && !any(startsWith(named %||% "", "scores"))) {
    refuse_labels(scores$cases, frame$scores.class1)
  }
  scores$controls <- complete_scores(frame$scores.class1, "scores.class1")
  if (all(vapply(weights, is.null, NA))) plain_data(scores) else read_weighted(scores, weights)
}

#' Read scores, of which there must be some and none missing
#' @param x (any) The argument.
#' @param arg (`character(1)`) Its name.
#' @noRd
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

#' Stop if two unnamed vectors are scores and their labels, in either order
#' @param first,second (any) The first two arguments.
#' @noRd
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

#' The data of a `roc` object
#' @param curve (`roc`) The curve.
#' @noRd
curve_data <- function(curve) {
  sizes <- class_sizes(curve)
  whole <- is.null(curve[["sampling"]]$weights)
  list(
    marker = native_marker(curve), sampling = native_sampling(curve), sizes = sizes, whole = whole,
    spacing = if (whole) ceiling(sizes[2L] / max(length(curve$cases), 1e5)) else sizes[2L] / 100
  )
}

#' The data of unweighted scores
#' @param scores (`list`) Each class's.
#' @param spacing (`numeric(1)`) The default spacing.
#' @noRd
plain_data <- function(scores, spacing = 1) {
  sizes <- c(length(scores$controls), length(scores$cases)) + 0
  list(marker = c(scores, direction = "<"), sizes = sizes, whole = TRUE, spacing = spacing)
}

#' Check weights, filling in those left out
#' @inheritParams plain_data
#' @param weights (`list`) Each class's, or `NULL`.
#' @noRd
read_weighted <- function(scores, weights) {
  same_rows <- identical(scores$controls, scores$cases)
  if (same_rows && is_hard_labels(weights, length(scores$cases))) {
    classes <- split_by_class(list(response = weights$cases, levels = 0:1), scores$cases)
    return(plain_data(classes, min(1, length(classes$cases) / 100)))
  }
  read <- function(weights, class, number) {
    args <- paste0(c("scores.class", "weights.class"), number)
    weights <- read_amounts(as_column(weights, args[2L]), args[2L], rescale = FALSE)
    check_same_length(length(scores[[class]]), length(weights), args)
    if (sum(weights) == 0) {
      abort("classes", "`", args[2L], "` is all zero, which leaves that class empty.")
    }
    weights
  }
  cases <- read(weights$cases %||% rep(1, length(scores$cases)), "cases", 0)
  if (is.null(weights$controls) && max(cases) > 1) {
    abort_argument("weights.class0", "at most 1, unless `weights.class1` is given too", max(cases))
  }
  controls <- read(weights$controls %||% (1 - cases), "controls", 1)
  spacing <- if (is.null(weights$cases)) 1 else min(1, sum(cases) / 100)
  weights <- list(controls = controls, cases = cases)
  c(weighted_data(scores, weights), list(spacing = spacing, soft = if (same_rows) weights))
}

#' Whether each row has weight 1 in one class and 0 in the other, and both classes have some
#' @inheritParams read_weighted
#' @param rows (`numeric(1)`) The number of scores.
#' @noRd
is_hard_labels <- function(weights, rows) {
  labels <- weights$cases
  others <- weights$controls
  is_plain <- function(x) (is.vector(x, "numeric") || is.logical(x)) && length(x) == rows
  is_plain(labels) && labels[1L] %in% 0:1 && !any_missing(labels) &&
    setequal(labels[native(rs_distinct(labels))], 0:1) &&
    (is.null(others) || is_plain(others) && identical(others + 0, 1 - labels))
}

#' The data of weighted scores
#' @inheritParams read_weighted
#' @noRd
weighted_data <- function(scores, weights) {
  if (min(weights$controls, weights$cases) == 0) {
    # Above the highest score that has weight, precision is 0 / 0.
    top <- max(scores$controls[weights$controls > 0], scores$cases[weights$cases > 0])
    kept <- lapply(scores[names(weights)], `<=`, top)
    weights <- Map(`[`, weights, kept)
    scores <- Map(`[`, scores[names(weights)], kept)
  }
  list(
    marker = c(scores, direction = "<"), sampling = lapply(weights, function(x) list(weights = x)),
    sizes = c(sum(weights$controls), sum(weights$cases)), whole = FALSE
  )
}
