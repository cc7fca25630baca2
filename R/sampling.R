# A curve's `sampling` field holds whichever of `counts`, `weights` and `cluster` were
# given, one value for each row of its response, and the `sizes` of the two classes.
# With counts it may also hold the number `dropped`; from a database, that rows are `tallied`.

# Rates times this still round back to the counts that they came from.
most_observations <- 1e14

#' Gather the arguments that describe rows, or `NULL` if there are none
#' @param subset,counts,weights,cluster (vector or `NULL`) See `roc()`.
#' @noRd
describe_rows <- function(subset = NULL, counts = NULL, weights = NULL, cluster = NULL) {
  if (!(is.null(subset) && is.null(counts) && is.null(weights) && is.null(cluster))) {
    rows <- list(subset = subset, counts = counts, weights = weights, cluster = cluster)
    Filter(Negate(is.null), rows)
  }
}

#' Check the arguments that describe rows
#'
#' Returns the rows that are `used`, or `NULL` for all, and their `sampling` columns.
#' A row that counts for nothing is not part of the data.
#' @param rows (`list`) From `describe_rows()`.
#' @param size (`numeric(1)`) The number of rows.
#' @noRd
read_rows <- function(rows, size) {
  used <- if (!is.null(rows$subset)) read_subset(rows$subset, size)
  sampling <- rows[names(rows) != "subset"]
  for (arg in names(sampling)) {
    column <- as_column(sampling[[arg]], arg)
    check_same_length(size, length(column), c("predictor", arg))
    column <- take_rows(column, used)
    sampling[[arg]] <- if (arg == "cluster") read_clusters(column) else read_amounts(column, arg)
  }
  amounts <- sampling[names(sampling) != "cluster"]
  if (any(vapply(amounts, min, 0, Inf) == 0)) {
    counted <- which(Reduce(`&`, lapply(amounts, `>`, 0)))
    used <- if (is.null(used)) counted else used[counted]
    sampling <- lapply(sampling, `[`, counted)
  }
  list(used = used, sampling = sampling)
}

#' Some rows of a vector
#' @param x (vector) The vector.
#' @param rows (`integer` or `NULL`) The rows, or `NULL` for all.
#' @noRd
take_rows <- function(x, rows) {
  if (is.null(rows)) x else x[rows]
}

#' The rows that `subset` selects
#' @param subset (any) The argument.
#' @inheritParams read_rows
#' @noRd
read_subset <- function(subset, size) {
  if (is.logical(subset) && length(subset) == size) {
    return(which(subset))
  }
  in_range <- is.numeric(subset) && !anyNA(subset) && all(abs(subset) <= size)
  if (!in_range || (any(subset < 0) && any(subset > 0))) {
    abort_argument(
      "subset", paste("TRUE or FALSE for each of the", size, "rows, or row numbers"), subset
    )
  }
  seq_len(size)[subset]
}

#' Read counts or weights
#' @param x (atomic vector) The column.
#' @param arg (`character(1)`) Its name.
#' @param rescale (`logical(1)`) Whether only their ratios matter, so that weights whose
#'   products would leave the range of doubles can be brought back into it.
#' @noRd
read_amounts <- function(x, arg, rescale = TRUE) {
  wanted <- if (arg == "counts") "whole numbers of at least 0" else "finite numbers of at least 0"
  if (is_text(x)) {
    abort_argument(arg, wanted, x)
  }
  amounts <- as.double(if (is.object(x)) as_plain(x) else x)
  total <- sum(amounts)
  fractional <- if (arg == "counts") amounts != trunc(amounts) else FALSE
  if (!is.finite(total) || min(amounts, 0) < 0 || any(fractional)) {
    row <- which.max(!is.finite(amounts) | amounts < 0 | fractional)
    abort("argument", "`", arg, "` must be ", wanted, ", but row ", row, " has ", amounts[row], ".")
  }
  if (arg == "counts" && total > most_observations) {
    abort("size", "`counts` may add up to at most ", most_observations, ". Use `weights` instead.")
  }
  if (rescale && total > 0 && abs(log10(total)) > 30) amounts / total else amounts
}

#' Read the clusters' identifiers
#' @param x (atomic vector) The column.
#' @noRd
read_clusters <- function(x) {
  labels <- read_labels(if (inherits(x, "integer64")) as.character(x) else x, "cluster")
  labels <- respell(labels, many_spellings(labels, "cluster"))
  if (anyNA(labels$values) || anyNA(labels$text)) {
    abort("argument", "`cluster` has missing or blank values. Give every row its cluster.")
  }
  labels$values
}

#' Attach the sampling columns to a sample
#' @param sample (`list`) The sample.
#' @param sampling (`list`) The columns.
#' @noRd
with_sampling <- function(sample, sampling) {
  amounts <- sampling[names(sampling) %in% c("counts", "weights")]
  sampling$sizes <- if (length(amounts) == 0L) {
    lengths(sample[c("controls", "cases")]) + 0
  } else {
    vapply(split_by_class(sample, Reduce(`*`, amounts)), sum, 0)
  }
  sample$sampling <- sampling
  sample
}

#' The sampling columns of each class, for Rust
#' @param sample (`list`) A sample or a curve.
#' @noRd
native_sampling <- function(sample) {
  if (is.null(.subset2(sample, "sampling"))) {
    return(NULL)
  }
  columns <- sampling_columns(sample)
  if (!is.null(columns$cluster)) {
    columns$cluster <- cluster_numbers(columns$cluster) - 1L
  }
  columns <- lapply(columns, split_by_class, sample = sample)
  list(controls = lapply(columns, `[[`, "controls"), cases = lapply(columns, `[[`, "cases"))
}

#' The sampling columns of a sample
#' @inheritParams native_sampling
#' @noRd
sampling_columns <- function(sample) {
  sampling <- sample[["sampling"]]
  sampling[names(sampling) %in% row_arguments]
}

#' Number the clusters in order of appearance
#' @param cluster (atomic vector) The identifiers.
#' @noRd
cluster_numbers <- function(cluster) {
  match(cluster, unique(cluster))
}

#' Whether a curve's rows, or the observations that they count, are independent and equal
#' @param curve (`roc`) The curve.
#' @noRd
is_simple_sample <- function(curve) {
  sampling <- .subset2(curve, "sampling")
  is.null(sampling$weights) && is.null(sampling$cluster)
}

#' The number of independent units behind a curve
#' @inheritParams is_simple_sample
#' @noRd
count_units <- function(curve) {
  sampling <- curve[["sampling"]]
  if (!is.null(sampling$cluster)) {
    length(unique(sampling$cluster))
  } else {
    sum(sampling$counts %||% lengths(curve[c("controls", "cases")]))
  }
}

#' Stop if a class lies in one cluster, which says nothing of how clusters vary
#' @inheritParams is_simple_sample
#' @noRd
need_clusters <- function(curve) {
  cluster <- curve[["sampling"]]$cluster
  if (is.null(cluster)) {
    return(invisible())
  }
  class <- label_rows(curve$response, curve$levels)$class
  if (any(tapply(cluster_numbers(cluster), class, function(ids) all(ids == ids[1L])))) {
    abort("argument", "A variance needs two or more clusters in each class. Check `cluster`.")
  }
}

#' Stop if a curve was sampled in a way that a method cannot honour
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @param method (`character(1)`) The method, as the subject of a sentence.
#' @param instead (`character(1)`) What to use.
#' @param refused (`character`) The columns that it cannot honour.
#' @noRd
refuse_sampling <- function(curve, method, instead, refused = c("counts", "weights", "cluster")) {
  used <- refused[refused %in% names(.subset2(empirical(curve), "sampling"))]
  if (length(used) > 0L) {
    abort("unsupported", method, " has no sound form for a curve with `", used[1L], "`. ", instead)
  }
}
