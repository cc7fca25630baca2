# Making and reading `roc_average` objects.

new_roc_average <- function(rates, areas, curves, over, repeats) {
  full <- curves[[1L]]$full
  fields <- list(
    specificities = rates$specificity * full, sensitivities = rates$sensitivity * full,
    sd = rates$sd * full, aucs = areas * full, percent = full == 100,
    case = levels_of(curves[[1L]])[2L], curves = lapply(curves, roc_object), over = over,
    repeats = repeats
  )
  structure(fields, class = "roc_average")
}

# An *average* has its `points`, with the `low` and `high` edges of their spread, its curves'
# `areas` as fractions and its `full` rate. The other fields are the object's.
read_average <- function(x) {
  full <- if (is.list(x)) read_scale(unclass(x)) else abort_damaged()
  if (!is.numeric(x[["aucs"]]) || !is.vector(x[["sd"]], "numeric") ||
        length(x$sd) != length(x$sensitivities)) {
    abort_damaged()
  }
  points <- list(
    specificity = x$specificities, sensitivity = x$sensitivities, sd = x$sd,
    low = pmax(x$sensitivities - x$sd, 0), high = pmin(x$sensitivities + x$sd, full)
  )
  list(
    points = points, areas = unname(x$aucs) / full, full = full, case = x[["case"]],
    curves = x[["curves"]], over = x[["over"]], repeats = x[["repeats"]]
  )
}

# The records of an average's curves.
averaged <- function(average) {
  if (!is_string(average$over, c("folds", "imputations"))) {
    abort("damaged", "The average does not hold its curves. Build it again with `roc_average()`.")
  }
  lapply(read_curves(average$curves, "x$curves"), refuse_smooth, "A pooled variance")
}
