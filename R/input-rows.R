# The arguments that choose or describe rows: `subset`, `id`, `counts`, `weights` and `cluster`.

# Rates times this still round back to the counts that they came from.
most_observations <- 1e14

# The rows that are `used`, or NULL for all, and their `sampling` columns.
# A row that counts for nothing is not part of the data.
read_rows <- function(rows, size, rescale = TRUE) {
  if (length(rows) == 0L) {
    return(NULL)
  }
  rows <- with_frequencies(Filter(Negate(is.null), rows))
  used <- if (!is.null(rows$subset)) read_subset(rows$subset, size)
  sampling <- rows[names(rows) != "subset"]
  for (arg in names(sampling)) {
    column <- as_column(sampling[[arg]], arg)
    check_same_length(size, length(column), c("predictor", arg))
    column <- take_rows(column, used)
    is_name <- arg %in% c("id", "cluster")
    sampling[[arg]] <- if (is_name) {
      read_clusters(column, arg)
    } else {
      read_amounts(column, arg, rescale)
    }
  }
  amounts <- sampling[names(sampling) %in% c("counts", "weights")]
  if (any(vapply(amounts, extremes, c(0, 0))[1L, ] == 0)) {
    counted <- which(Reduce(`&`, lapply(amounts, `>`, 0)))
    used <- if (is.null(used)) counted else used[counted]
    sampling <- lapply(sampling, take_rows, counted)
  }
  list(used = used, sampling = sampling)
}

# The same arguments, where an engine has counted each row `tally` times.
with_tally <- function(rows, tally) {
  if (!is.null(tally)) {
    rows <- with_frequencies(rows)
    rows$counts <- if (is.null(rows$counts)) tally else tally * read_amounts(rows$counts, "counts")
  }
  rows
}

# hardhat's frequency weights are counts.
with_frequencies <- function(rows) {
  if (inherits(rows$weights, "hardhat_frequency_weights")) {
    counts <- read_amounts(rows$weights, "weights")
    rows$counts <- if (is.null(rows$counts)) {
      counts
    } else {
      counts * read_amounts(rows$counts, "counts")
    }
    rows$weights <- NULL
  }
  rows
}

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

# With `rescale`, only their ratios matter, so weights whose products would leave the range of
# doubles are brought back into it.
read_amounts <- function(x, arg, rescale = TRUE) {
  wanted <- if (arg == "counts") "whole numbers of at least 0" else "finite numbers of at least 0"
  if (is_text(x) || !is.atomic(x)) {
    abort_argument(arg, wanted, x)
  }
  amounts <- as.double(if (is.object(x)) as_plain(x) else x)
  ends <- extremes(amounts)
  # A missing value is one of the extremes. The sum must not overflow.
  in_range <- is.finite(max(ends[2L], 0) * length(amounts)) && isTRUE(ends[1L] >= 0)
  fractional <- if (arg == "counts") amounts != trunc(amounts) else FALSE
  if (!in_range || any(fractional)) {
    row <- which.max(!is.finite(amounts) | amounts < 0 | fractional)
    abort("argument", "`", arg, "` must be ", wanted, ", but row ", row, " has ", amounts[row], ".")
  }
  if (arg == "counts" && sum(amounts) > most_observations) {
    abort("size", "`counts` may add up to at most ", most_observations, ". Use `weights` instead.")
  }
  if (rescale && ends[2L] > 0 && abs(log10(ends[2L])) > 30) amounts / ends[2L] else amounts
}

read_clusters <- function(x, arg = "cluster") {
  blank <- FALSE
  if (is_text(x) || inherits(x, "haven_labelled")) {
    labels <- read_labels(x, arg)
    x <- respell(labels, many_spellings(labels, arg))$values
    blank <- anyNA(labels$text)
  }
  if (blank || anyNA(x)) {
    abort("argument", "`", arg, "` has missing or blank values. Give every row one.")
  }
  x
}

# From zero, in order of appearance.
cluster_numbers <- function(ids) {
  if (!is.null(ids)) {
    # Equal identifiers must have equal bits, which 0 and -0, or two encodings, have not.
    number_values(if (is.character(ids)) enc2utf8(ids) else if (is.object(ids)) ids else ids + 0L)
  }
}
