# Making and reading `multiclass.roc` and `mv.multiclass.roc` objects.

# The `result` of some data, and the records of the `curves` that its area averages.
new_multiclass <- function(data, average, direction, full) {
  fields <- list(
    response = data$response, predictor = data$predictor, percent = full == 100,
    levels = data$levels
  )
  build <- if (is.null(data$columns)) pair_curves else column_curves
  built <- build(data, average, direction, full)
  class <- if (is.null(data$columns)) "multiclass.roc" else "mv.multiclass.roc"
  list(result = `class<-`(c(fields, built$fields), class), curves = built$curves)
}

# The records (`curves`) and the `objects` of some contests.
contest_curves <- function(contests, levels, direction, full, data, in_order = FALSE) {
  by_medians <- direction == "auto"
  first <- if (by_medians) "<" else direction
  curves <- sweep_curves(
    Map(contest_sample, contests, levels, first, list(data), in_order), full, by_medians
  )
  object <- function(curve, levels) {
    call <- call(
      "roc.default", response = quote(response), predictor = quote(predictor), levels = levels,
      direction = direction
    )
    new_roc(replace(curve, "area", list(NULL)), call)
  }
  list(curves = curves, objects = Map(object, curves, levels))
}

# The curve of each pair of classes on one score.
pair_curves <- function(data, average, direction, full) {
  levels <- utils::combn(seq_along(data$levels), 2L, function(pair) data$levels[pair], FALSE)
  built <- contest_curves(contests_of(data, average), levels, direction, full, data, TRUE)
  list(fields = list(rocs = built$objects), curves = built$curves)
}

# The curves where each class has a column.
column_curves <- function(data, average, direction, full) {
  levels <- as.character(data$levels)
  if (average == "hand.till") {
    pairs <- utils::combn(levels, 2L, simplify = FALSE)
    both_ways <- rbind(pairs, lapply(pairs, rev))
    built <- contest_curves(contests_of(data, average), both_ways, direction, full, data)
    rocs <- split(built$objects, rep(seq_along(pairs), each = 2L))
    names(rocs) <- vapply(pairs, paste, "", collapse = "/")
    return(list(fields = list(rocs = rocs), curves = built$curves))
  }
  contests <- contests_of(data, "macro")
  micro <- average == "micro"
  sides <- lapply(c(levels, if (micro) "own class"), function(name) c(paste("not", name), name))
  # Here a column's own class is the case, where in a pair it is the control.
  direction <- if (direction == ">") "<" else ">"
  built <- contest_curves(
    c(contests, if (micro) list(pool_contests(contests))), sides, direction, full, data
  )
  fields <- list(
    rocs = stats::setNames(built$objects[seq_along(levels)], levels), average = average
  )
  fields$pooled <- if (micro) built$objects[[length(sides)]]
  list(fields = fields, curves = if (micro) built$curves[length(sides)] else built$curves)
}

# The records of all the curves of a multiclass object, named for legends.
multiclass_curves <- function(x) {
  sound <- is.list(x) && is.list(x[["rocs"]]) && length(x$rocs) > 0L && is_flag(x[["percent"]]) &&
    is.atomic(x[["levels"]]) && (is.null(x[["average"]]) || is_string(x$average))
  if (!sound) {
    abort_damaged()
  }
  lapply(Filter(Negate(is.null), x["auc"]), read_bare_area)
  if (!is.null(x[["average"]])) {
    return(lapply(c(x$rocs, if (x$average == "micro") list(pooled = x$pooled)), read_curve, "x"))
  }
  curves <- if (inherits(x, "multiclass.roc")) x$rocs else unlist(x$rocs, recursive = FALSE)
  curves <- lapply(curves, read_curve, "x")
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
  rows <- list(counts = x[["counts"]], weights = x[["weights"]])
  suppressWarnings(repeat_counted(multiclass_data(x$response, x$predictor, x$levels, rows)))
}

# An engine returns rows in any order, so these curves must not pair with those of another `fetch`.
note_fetch <- function(x, fetch) {
  note <- function(part) {
    if (!inherits(part, "roc")) {
      return(lapply(part, note))
    }
    `[[<-`(part, "origin", c(read_curve(part)$origin, list(fetch = fetch)))
  }
  fields <- intersect(c("rocs", "pooled"), names(x))
  replace(x, fields, note(unclass(x)[fields]))
}

new_multiclass_auc <- function(fraction, x, part) {
  area <- new_auc(fraction, scale_of(x), x, part)
  class(area) <- c(sub("roc$", "auc", class(x)[1L]), "numeric")
  `attributes<-`(area, attributes(area)[union(c("percent", "roc"), names(attributes(area)))])
}
