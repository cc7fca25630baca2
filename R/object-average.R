# Making and reading `roc_average` objects.

new_roc_average <- function(rates, areas, design) {
  model <- design$curves[[1L]]
  fields <- c(
    lapply(c(rates, list(aucs = areas)), to_scale, model),
    list(percent = is_percent(model), case = levels_of(model)[2L]), design
  )
  structure(fields, class = "roc_average")
}

# The points of an average, with the `low` and `high` edges of its spread.
average_points <- function(x) {
  sound <- is.list(x) && has_points(x) && is.numeric(x[["aucs"]]) && is.vector(x[["sd"]], "numeric")
  if (!sound || length(x$sd) != length(x$sensitivities)) {
    abort_damaged()
  }
  list(
    specificity = x$specificities, sensitivity = x$sensitivities, sd = x$sd,
    low = pmax(x$sensitivities - x$sd, 0), high = pmin(x$sensitivities + x$sd, full_rate(x))
  )
}

# The mean line as a curve, from corner to corner.
average_curve <- function(x) {
  rates <- with_corners(x$sensitivities / full_rate(x), x$specificities / full_rate(x))
  new_smooth(rates, is_percent(x))
}

# The curves of an average.
averaged <- function(x) {
  average_points(x)
  if (!is_string(x[["over"]], c("folds", "imputations"))) {
    abort("damaged", "The average does not hold its curves. Build it again with `roc_average()`.")
  }
  lapply(read_curves(x[["curves"]], "x$curves"), as_empirical, "A pooled variance", "x$curves")
}
