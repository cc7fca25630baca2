# Lists of curves, and the lists of results that come from them. Both have *keys*: columns that say
# which each element is.

is_plain_list <- function(x) {
  is.list(x) && !is.object(x)
}

is_list_of <- function(x, classes) {
  is_one <- function(element) inherits(element, classes) && !is.data.frame(element)
  is_plain_list(x) && length(x) > 0L && all(vapply(x, is_one, NA))
}

is_curve_list <- function(x) {
  is_list_of(x, curve_classes)
}

# Each element gets a name of its own.
with_own_names <- function(x) {
  names <- names(x) %||% character(length(x))
  unnamed <- which(is.na(names) | names == "")
  stats::setNames(x, make.unique(replace(names, unnamed, unnamed), " "))
}

# Curves on one scale. Without `check`, each one's fields are left for its own function to check.
read_curves <- function(curves, arg, check = TRUE) {
  if (missing(curves) || !is_plain_list(curves) || length(curves) == 0L) {
    abort_argument(arg, "a list of ROC curves", if (!missing(curves)) curves)
  }
  curves <- lapply(curves, function(x) {
    if (check || !inherits(x, c("roc", "smooth.roc"))) as_curve(x, paste0(arg, "[[i]]")) else x
  })
  check_one_scale(curves)
  with_own_names(curves)
}

# The groups' columns, if they tell the curves apart and have not been renamed. Otherwise the names.
curve_keys <- function(curves) {
  origins <- lapply(curves, function(curve) empirical(curve)[["origin"]])
  groups <- pluck(origins, "keys")
  is_named <- function(name, origin) endsWith(name, origin_name(origin) %||% "\n")
  keyed <- all(lengths(groups) > 0L) && all_same(lapply(groups, names))
  if (keyed && all(mapply(is_named, names(curves), origins))) {
    keys <- stack_columns(groups)
    predictors <- unlist(pluck(origins, "predictor"), use.names = FALSE)
    keys$predictor <- if (is.character(predictors) && !all_same(predictors)) predictors
    if (!anyDuplicated(group_names(keys))) {
      return(keys)
    }
  }
  list(curve = names(curves))
}

# Lists of columns, one below the other. A column that some lack is NA there.
stack_columns <- function(parts) {
  names <- unique(unlist(lapply(parts, names), use.names = FALSE))
  filled <- lapply(unname(parts), function(part) {
    size <- max(lengths(part), 0L)
    columns <- unclass(part)[names]
    replace(columns, lengths(columns) < size, list(rep(NA, size)))
  })
  stats::setNames(.mapply(c, filled, NULL), names)
}

# Data frames as one, with each one's keys before its rows.
keyed_frame <- function(frames, keys) {
  force(keys)
  columns <- stack_columns(lapply(frames, as.list))
  keys <- lapply(keys, take_rows, rep(seq_along(frames), vapply(frames, NROW, 0L)))
  names(keys) <- utils::tail(make.unique(c(names(columns), names(keys))), length(keys))
  new_frame(c(keys, columns))
}

# A number for each curve, by name.
each_value <- function(curves, arg, fun, ...) {
  vapply(read_curves(curves, arg, FALSE), function(curve) fun(curve, ...)[[1L]], 0)
}

# A result for each curve. A curve's own several results are spread out.
each_result <- function(.curves, .arg, .fun, ...) {
  curves <- read_curves(.curves, .arg, check = FALSE)
  join_results(map_curves(curves, .fun, ...), curves)
}

# The same where `.at` is the second argument: thresholds for all the curves, or each one's own if
# they are cutpoints or are named as the curves are.
each_result_at <- function(.curves, .arg, .fun, .at, ...) {
  curves <- read_curves(.curves, .arg, check = FALSE)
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
  structure(results, keys = keys, class = "rocrs_results")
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

# The labels of the cases in some curves, or in the results that hold them.
cases_in <- function(objects) {
  case <- function(x) {
    curve <- if (inherits(x, c("roc", "smooth.roc"))) x else attr(attr(x, "auc") %||% x, "roc")
    curve <- if (inherits(x, "cutpoint")) x$roc else curve
    own <- attr(x, "case") %||% if (inherits(x, "confusionMatrix")) x$positive
    own %||% if (inherits(curve, c("roc", "smooth.roc"))) levels_of(curve)[2L]
  }
  unique(unlist(lapply(objects, case), use.names = FALSE))
}
