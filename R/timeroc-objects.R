# The layout of timeROC's objects. With competing risks, many fields come once for each definition
# of the controls: 1 for those free of any event, and 2 for all who are not cases.

new_timed_object <- function(fields, competing, kind) {
  structure(fields, class = paste0("ipcw", if (competing) "competingrisks" else "survival", kind))
}

has_competing_risks <- function(x) {
  inherits(x, c("ipcwcompetingrisksROC", "ipcwcompetingrisksSeSpPPVNPV"))
}

definitions_of <- function(x) {
  if (has_competing_risks(x)) 1:2 else 1L
}

# A field's name under a definition.
defined_name <- function(name, definition, competing, sep = "_") {
  if (competing) paste(name, definition, sep = sep) else name
}

# A field with a value, or a column, for each time.
timed_field <- function(x, name, within = x) {
  field <- if (is.list(within)) within[[name]]
  size <- if (is.matrix(field)) ncol(field) else length(field)
  if (!(is.numeric(field) || is.logical(field)) || size != length(x[["times"]])) {
    abort_damaged()
  }
  field
}

time_labels <- function(times) {
  paste0("t=", times)
}

each_time <- function(model, fun) {
  stats::setNames(lapply(seq_along(model$times), fun), time_labels(model$times))
}

# One part of each time's results, as a named vector or as the columns of a matrix.
across_times <- function(results, part, rows = NULL) {
  values <- unlist(pluck(results, part), use.names = FALSE)
  if (is.null(rows)) {
    return(stats::setNames(values, names(results)))
  }
  dim(values) <- c(rows, length(results))
  dimnames(values) <- list(NULL, names(results))
  values
}

# timeROC's influence values are n times the rows' derivatives, and NA without an estimate.
scaled_influences <- function(derivatives, rows) {
  size <- length(rows$time)
  if (is.null(derivatives) || anyNA(derivatives)) rep(NA_real_, size) else size * derivatives
}

influence_errors <- function(influences) {
  errors <- vapply(seq_len(ncol(influences)), function(i) stats::sd(influences[, i]), 0)
  stats::setNames(errors / sqrt(nrow(influences)), colnames(influences))
}

seconds_since <- function(start) {
  difftime(Sys.time(), start, units = "secs")
}

check_timed_curves <- function(x, arg) {
  if (missing(x)) {
    abort_missing(arg)
  }
  if (!inherits(x, timed_classes) || !is.list(x)) {
    abort_argument(arg, "made by `timeROC()`", x)
  }
  check_timed_notes(x)
}

# The fields that describe a run. `timed_field()` checks those that hold its results.
check_timed_notes <- function(x) {
  plain <- x[c("n", "iid", "cutpoint")]
  sound <- all(vapply(plain[lengths(plain) > 0L], is.atomic, NA)) &&
    is.double(x[["computation_time"]] %||% 0) && is.list(x[["weights"]]) &&
    is_string(x[["weights"]][["method"]])
  if (!sound) {
    abort_damaged()
  }
}

read_definition <- function(definition, x) {
  if (has_competing_risks(x)) as_whole(definition, 1, 2, "FP") else 1L
}

# The `times`, their `areas`, the classes' `sizes` and, if asked, the rows' `influences`.
timed_areas <- function(x, definition, with_influences) {
  areas <- timed_field(x, defined_name("AUC", definition, has_competing_risks(x)))
  if (with_influences && !isTRUE(as.logical(x[["iid"]]))) {
    abort("argument", "Intervals and tests need standard errors. Use `iid = TRUE` in `timeROC()`.")
  }
  list(
    times = x[["times"]], areas = areas, sizes = timed_sizes(x, definition),
    influences = if (with_influences) {
      as.matrix(timed_field(x, paste0("mat_iid_rep_", definition), x[["inference"]]))
    }
  )
}

timed_counts <- function(x) {
  counts <- x[["Stats"]]
  least <- 3L + has_competing_risks(x) + 2L * !inherits(x, timed_classes)
  if (!is.numeric(counts) || NROW(counts) != length(x[["times"]]) || NCOL(counts) < least) {
    abort_damaged()
  }
  counts
}

timed_sizes <- function(x, definition) {
  counts <- timed_counts(x)
  list(cases = counts[, 1L], controls = rowSums(counts[, 1L + seq_len(definition), drop = FALSE]))
}

known_areas <- function(over_time) {
  known <- !is.na(over_time$areas)
  list(
    times = over_time$times[known], areas = over_time$areas[known],
    sizes = lapply(over_time$sizes, `[`, known),
    influences = over_time$influences[, known, drop = FALSE]
  )
}

# As `timed_areas()`, for the first marker's lead over the second.
lead_over_time <- function(x, y, definition, with_influences) {
  if (!identical(class(x), class(y)) || !identical(time_labels(x$times), time_labels(y$times))) {
    abort("argument", "The two objects must have the same `times` and the same kinds of event.")
  }
  both <- lapply(list(x, y), timed_areas, definition, with_influences)
  if (with_influences && !same_subjects(x, y)) {
    abort(
      "argument", "The two objects must come from the same subjects, in the same order. Drop the ",
      "rows that lack either marker before calling `timeROC()`."
    )
  }
  list(
    times = both[[1L]]$times, areas = both[[1L]]$areas - both[[2L]]$areas,
    influences = if (with_influences) both[[1L]]$influences - both[[2L]]$influences
  )
}

# The objects hold no data, but their counts and censoring weights tell one cohort from another.
same_subjects <- function(x, y) {
  marks <- lapply(list(x, y), function(one) list(one$Stats, one$weights$IPCW.subjectTimes))
  isTRUE(all.equal(marks[[1L]], marks[[2L]], tolerance = 1e-12, check.attributes = FALSE)) &&
    all_same(c(attr(x, "tie.order"), attr(y, "tie.order")))
}
