# Scores that belong to horizons. They come as a matrix with a column for each time, or in one of
# tidymodels' two forms, which are made into that.

# The columns of some data with their `horizons`, if the scores have any. `is_timed` marks the
# markers whose scores are then matrices.
with_timed_scores <- function(columns, times) {
  times <- read_times(times)
  if (any(vapply(columns$scores, is_nested_prediction, NA))) {
    from_nested(columns, times)
  } else if (!is.null(columns$known[[".eval_time"]])) {
    from_long(columns, times)
  } else {
    from_matrices(columns, times)
  }
}

# A matrix is one marker if it has a column for each of several times, and no names but numbers.
from_matrices <- function(columns, times) {
  is_timed <- vapply(columns$scores, function(scores) {
    is.matrix(scores) && length(times) > 1L && ncol(scores) == length(times) &&
      !anyNA(text_to_number(as.character(colnames(scores))))
  }, NA)
  for (j in which(is_timed)) {
    order <- match(times, text_to_number(as.character(colnames(columns$scores[[j]]))))
    if (!anyNA(order)) {
      columns$scores[[j]] <- columns$scores[[j]][, order, drop = FALSE]
    }
  }
  terms <- columns$roles$predictors
  are_bare <- is_timed & lengths(pluck(terms, "is_matrix")) > 0L
  if (any(are_bare)) {
    titles <- paste0("risk", if (length(terms) > 1L) which(are_bare))
    terms[are_bare] <- lapply(titles, value_term, value = NULL)
    columns$roles$predictors <- terms
    columns$names <- unlist(lapply(terms, marker_names))
  }
  c(columns, list(is_timed = is_timed))
}

is_nested_prediction <- function(x) {
  is.list(x) && !is.data.frame(x) && length(x) > 0L && is.data.frame(x[[1L]]) &&
    all(c(".eval_time", ".pred_survival") %in% names(x[[1L]]))
}

# Each row of `.pred` holds a table of its survival at each time.
from_nested <- function(columns, times) {
  is_timed <- vapply(columns$scores, is_nested_prediction, NA)
  times <- offered_times(times, columns$scores[[which.max(is_timed)]][[1L]]$.eval_time)
  at_times <- function(own) {
    fits <- is.list(own) && is.numeric(own[[".pred_survival"]])
    if (fits) as.double(own$.pred_survival[match(times, own[[".eval_time"]])]) else times + NA
  }
  for (j in which(is_timed)) {
    survival <- vapply(columns$scores[[j]], at_times, times, USE.NAMES = FALSE)
    columns$scores[[j]] <- t(matrix(survival, length(times)))
    columns$names[j] <- ".pred_survival"
  }
  c(columns, list(is_timed = is_timed, horizons = times))
}

# Each subject has a row for each time. The rows of the first time stay, with all the scores.
from_long <- function(columns, times) {
  size <- NROW(columns$labels)
  used <- read_subset(columns$rows$subset %||% seq_len(size), size)
  offered <- columns$known$.eval_time[used]
  times <- offered_times(times, offered)
  keys <- columns$keys[names(columns$keys) != ".eval_time"]
  alike <- c(lapply(1:2, surv_column, x = columns$labels), keys, columns$known)
  alike <- unname(lapply(alike[names(alike) != ".eval_time"], key_codes))
  sorted <- function(rows) rows[do.call(order, lapply(alike, `[`, rows))]
  places <- lapply(times, function(time) sorted(used[offered %in% time]))
  if (!all_same(lapply(places, function(rows) lapply(alike, `[`, rows)))) {
    abort(
      "mixed", "The rows of each `.eval_time` must be of the same subjects, and they are not. ",
      "Keep the rows of one time, or choose it with `times`."
    )
  }
  is_timed <- rep(length(times) > 1L, length(columns$scores))
  columns$scores[is_timed] <- lapply(columns$scores[is_timed], function(scores) {
    scores <- read_scores(scores)
    wide <- matrix(NA_real_, size, length(times))
    wide[places[[1L]], ] <- scores[unlist(places)]
    wide
  })
  columns$rows$subset <- sort(places[[1L]])
  columns["keys"] <- list(if (length(keys) > 0L) keys)
  c(columns, list(is_timed = is_timed, horizons = times))
}

# The `times` that were asked for, or else all that are `offered`.
offered_times <- function(times, offered) {
  offered <- unique(as_numbers(offered, 0, arg = ".eval_time"))
  if (!all(times %in% offered)) {
    abort_argument("times", paste("among those of `.eval_time`,", show_values(offered)), times)
  }
  times %||% offered
}
