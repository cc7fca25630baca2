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
