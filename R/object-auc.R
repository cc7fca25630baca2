# Making `auc` objects.

new_auc <- function(fraction, full, object = NULL, part = NULL) {
  area <- fraction * full
  attributes(area) <- list(
    partial.auc = part$ends %||% FALSE, percent = full == 100, roc = object,
    partial.auc.focus = part$band$axis, partial.auc.correct = part$correct,
    class = c("auc", "numeric")
  )
  area
}

# A curve's `auc` object as it would be, had the curve been built in fractions.
auc_in_fractions <- function(curve) {
  if (curve$full == 1) {
    return(auc_object(curve))
  }
  object <- roc_object(curve)
  object$auc <- NULL
  rates <- c("sensitivities", "specificities")
  object[c(rates, "percent")] <- c(lapply(object[rates], `/`, 100), FALSE)
  part <- if (!is.null(curve$part)) replace(curve$part, "ends", list(curve$part$ends / 100))
  new_auc(curve$area, 1, object, part)
}

# An area or an interval as its numbers alone.
bare <- function(x) {
  if (!inherits(x, c("auc", "ci"))) {
    return(x)
  }
  # `as.vector()` and `unclass()` would first copy the curve among the attributes.
  if (is.matrix(x)) x[, , drop = FALSE] else c(x)
}

# Whether an area or an interval is pROC's or ours, and not another package's of the same class.
holds_curve <- function(x) {
  any(c("partial.auc", "boot.n") %in% names(attributes(x)))
}
