# Lists of curves, and the lists of results that come from them. Both have *keys*: columns that say
# which each element is.

is_curve_list <- function(x) {
  is_list_of(x, curve_classes)
}

# The keys of some records or samples: their groups' columns, if those tell them apart and they have
# not been renamed, and otherwise their names as `curve`. With `by_marker` they end with
# `predictor`.
curve_keys <- function(curves, by_marker = FALSE) {
  origins <- pluck(curves, "origin")
  groups <- pluck(origins, "keys")
  predictors <- vapply(curves, function(curve) variable_names(curve)$predictor %||% "score", "")
  own_name <- function(origin) origin[["name"]] %||% origin[["group"]] %||% "\n"
  is_keyed <- all(lengths(groups) > 0L) && all_same(lapply(groups, names)) &&
    all(endsWith(names(curves), vapply(origins, own_name, "")))
  keys <- if (is_keyed) stack_columns(groups)
  if (is_keyed && (by_marker || !all_same(predictors))) {
    keys <- c(keys, list(predictor = unname(predictors)))
  }
  if (is_keyed && !anyDuplicated(group_names(keys))) {
    return(keys)
  }
  stats::setNames(list(names(curves) %||% predictors), if (by_marker) "predictor" else "curve")
}

# Data frames or lists of columns as one data frame, with each one's keys before its rows.
keyed_frame <- function(frames, keys) {
  force(keys)
  columns <- stack_columns(lapply(frames, as.list))
  keys <- lapply(
    keys, take_rows, rep(seq_along(frames), vapply(frames, function(x) max(lengths(x), 0L), 0L))
  )
  names(keys) <- utils::tail(make.unique(c(names(columns), names(keys))), length(keys))
  new_frame(c(keys, columns))
}

# A number for each curve, by name.
each_value <- function(curves, arg, fun, ...) {
  vapply(read_curves(curves, arg), function(curve) fun(curve, ...)[[1L]], 0)
}

# A result for each curve. A curve's own several results are spread out.
each_result <- function(.curves, .arg, .fun, ...) {
  curves <- read_curves(.curves, .arg)
  join_results(map_curves(curves, .fun, ...), curves)
}

# The same where `.at` is the second argument: thresholds for all the curves, or each one's own if
# they are cutpoints or are named as the curves are.
each_result_at <- function(.curves, .arg, .fun, .at, ...) {
  curves <- read_curves(.curves, .arg)
  if (!is_result_list(.at) && !any(names(.at) %in% names(curves))) {
    return(join_results(map_curves(curves, .fun, .at, ...), curves))
  }
  own <- with_own_names(.at)
  if (!all(names(curves) %in% names(own)) || anyDuplicated(names(.at), "")) {
    abort(
      "argument", "There must be one threshold named for each curve, ", show_values(names(curves)),
      ", but their names are ", show_values(names(.at)), "."
    )
  }
  at_own <- function(name) .fun(curves[[name]], own[[name]], ...)
  join_results(map_curves(stats::setNames(nm = names(curves)), at_own), curves)
}

join_results <- function(results, curves) {
  if (!inherits(results[[1L]], "rocrs_results")) {
    return(new_results(results, curve_keys(curves)))
  }
  keys <- lapply(curve_keys(curves), take_rows, rep(seq_along(results), lengths(results)))
  new_results(unlist(lapply(results, unclass), recursive = FALSE), keys)
}

# The result of `fun` for each of the curves that `input_curves()` gave.
each_given <- function(given, fun, ...) {
  if (given$several) map_curves(given$curves, fun, ...) else list(fun(given$curves[[1L]], ...))
}

# As `lapply()`, with errors that say which curve they are about.
map_curves <- function(.curves, .fun, ...) {
  place <- 0L
  withCallingHandlers(
    lapply(.curves, function(curve) {
      place <<- place + 1L
      .fun(curve, ...)
    }),
    rocrs_error = function(error) {
      error$message <- paste0("Curve ", show_values(names(.curves)[place]), ": ", error$message)
      stop(error)
    }
  )
}

new_results <- function(results, keys) {
  are_calibrations <- length(results) > 0L && inherits(results[[1L]], "rocrs_calibration")
  structure(
    results, keys = keys, class = c(if (are_calibrations) "rocrs_calibrations", "rocrs_results")
  )
}

result_classes <- c(
  "cutpoint", "roc_average", "PRROC", "multiclass.roc", "mv.multiclass.roc", "confusionMatrix",
  "ci.auc", "ci.pr", "ci.se", "ci.sp", "ci.thresholds", "ci.coords"
)

# Ours, or a plain one of results of one kind.
is_result_list <- function(x) {
  inherits(x, "rocrs_results") || (is_list_of(x, result_classes) && all_same(lapply(x, class)))
}

as_results <- function(x) {
  if (is.object(x)) {
    return(x)
  }
  results <- with_own_names(x)
  new_results(results, list(curve = names(results)))
}

result_keys <- function(x) {
  keys <- attr(x, "keys", exact = TRUE)
  sound <- is.list(x) && all_same(lapply(x, class)) && is.list(keys) && !is.object(keys) &&
    length(names(keys)) == length(keys) && all(lengths(keys) == length(x))
  if (sound) keys else abort_damaged()
}

#' @export
`[.rocrs_results` <- function(x, i) {
  places <- stats::setNames(seq_along(x), names(x))[i]
  new_results(unclass(x)[places], lapply(result_keys(x), take_rows, places))
}

# Lists of one kind of result stay one, with their keys if those are the same columns.
#' @export
c.rocrs_results <- function(...) {
  lists <- list(...)
  joined <- unlist(
    lapply(lists, function(x) if (inherits(x, "rocrs_results")) lapply(x, identity) else list(x)),
    recursive = FALSE
  )
  if (!all_same(lapply(joined, class))) {
    return(joined)
  }
  joined <- with_own_names(joined)
  keys <- lapply(lists, attr, "keys", exact = TRUE)
  keys <- if (all_same(lapply(keys, names))) stack_columns(keys)
  is_keyed <- length(keys) > 0L && !anyDuplicated(group_names(keys))
  new_results(joined, if (is_keyed) keys else list(curve = names(joined)))
}

# The labels of the cases in some results.
cases_in <- function(results) {
  case <- function(x) {
    curve <- if (is.list(x) && !inherits(x, "ci")) {
      x[["roc"]]
    } else {
      attr(attr(x, "auc") %||% x, "roc")
    }
    own <- attr(x, "case") %||% if (inherits(x, "confusionMatrix")) x$positive
    own %||% if (inherits(curve, c("roc", "smooth.roc"))) levels_of(read_curve(curve))[2L]
  }
  unique(unlist(lapply(results, case), use.names = FALSE))
}
