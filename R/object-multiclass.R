# Making and reading `multiclass.roc` and `mv.multiclass.roc` objects.

new_multiclass <- function(data, average, direction, percent) {
  fields <- list(
    response = data$response, predictor = data$predictor, percent = percent, levels = data$levels
  )
  if (is.null(data$columns)) {
    `class<-`(c(fields, list(rocs = pair_curves(data, direction, percent))), "multiclass.roc")
  } else {
    `class<-`(c(fields, column_curves(data, average, direction, percent)), "mv.multiclass.roc")
  }
}

contest_curves <- function(contests, levels, direction, percent, data, in_order = FALSE) {
  by_medians <- direction == "auto"
  first <- if (by_medians) "<" else direction
  samples <- Map(contest_sample, contests, levels, first, list(data), in_order)
  curves <- new_rocs(samples, percent, by_medians = by_medians)
  Map(function(curve, levels) {
    curve$call <- call(
      "roc.default", response = quote(response), predictor = quote(predictor), levels = levels,
      direction = direction
    )
    curve
  }, curves, levels)
}

# The curve of each pair of classes on one score.
pair_curves <- function(data, direction, percent) {
  levels <- utils::combn(seq_along(data$levels), 2L, function(pair) data$levels[pair], FALSE)
  contest_curves(contests_of(data, "hand.till"), levels, direction, percent, data, TRUE)
}

# The fields that hold the curves, where each class has a column.
column_curves <- function(data, average, direction, percent) {
  levels <- as.character(data$levels)
  if (average == "hand.till") {
    pairs <- utils::combn(levels, 2L, simplify = FALSE)
    both_ways <- rbind(pairs, lapply(pairs, rev))
    curves <- contest_curves(contests_of(data, average), both_ways, direction, percent, data)
    rocs <- split(curves, rep(seq_along(pairs), each = 2L))
    return(list(rocs = stats::setNames(rocs, vapply(pairs, paste, "", collapse = "/"))))
  }
  contests <- contests_of(data, "macro")
  micro <- average == "micro"
  sides <- lapply(c(levels, if (micro) "own class"), function(name) c(paste("not", name), name))
  # Here a column's own class is the case, where in a pair it is the control.
  direction <- if (direction == ">") "<" else ">"
  curves <- contest_curves(
    c(contests, if (micro) list(pool_contests(contests))), sides, direction, percent, data
  )
  c(
    list(rocs = stats::setNames(curves[seq_along(levels)], levels), average = average),
    if (micro) list(pooled = curves[[length(curves)]])
  )
}

# All the curves of a multiclass object in one list, named for legends.
multiclass_curves <- function(x) {
  sound <- is.list(x) && is.list(x[["rocs"]]) && length(x$rocs) > 0L && is_flag(x[["percent"]]) &&
    is.atomic(x[["levels"]]) &&
    (is.null(x[["average"]]) || is_string(x$average)) && (is.null(x[["auc"]]) || is_area(x$auc))
  if (!sound) {
    abort_damaged()
  }
  if (!is.null(x[["average"]])) {
    return(lapply(c(x$rocs, if (x$average == "micro") list(pooled = x$pooled)), as_curve, "x"))
  }
  curves <- if (inherits(x, "multiclass.roc")) x$rocs else unlist(x$rocs, recursive = FALSE)
  curves <- lapply(curves, as_curve, "x")
  stats::setNames(
    curves, vapply(curves, function(curve) paste(curve$levels, collapse = " vs "), "")
  )
}

averaged_curves <- function(x) {
  curves <- multiclass_curves(x)
  if (identical(x[["average"]], "micro")) curves[length(curves)] else curves
}

average_of <- function(x) {
  x[["average"]] %||% "hand.till"
}

multiclass_data_of <- function(x) {
  rows <- describe_rows(counts = x[["counts"]], weights = x[["weights"]])
  suppressWarnings(repeat_counted(multiclass_data(x$response, x$predictor, x$levels, rows)))
}

# An engine returns rows in any order, so these curves must not pair with those of another `fetch`.
note_fetch <- function(x, fetch) {
  note <- function(part) {
    if (!inherits(part, "roc")) {
      return(lapply(part, note))
    }
    `[[<-`(part, "origin", c(origin_of(part), list(fetch = fetch)))
  }
  fields <- intersect(c("rocs", "pooled"), names(x))
  replace(x, fields, note(unclass(x)[fields]))
}

new_multiclass_auc <- function(fraction, x, part) {
  area <- new_auc(fraction, is_percent(x), x, part)
  class(area) <- c(sub("roc$", "auc", class(x)[1L]), "numeric")
  `attributes<-`(area, attributes(area)[union(c("percent", "roc"), names(attributes(area)))])
}
