abort_unsmoothable <- function(reason) {
  abort(
    "smoothing", "ROC curve not smoothable (", reason,
    "). Use another `method`, or the curve as it is."
  )
}

# Evaluates a fit by another package, giving its failure a class.
fit_or_abort <- function(fit) {
  tryCatch(fit, error = function(error) abort_unsmoothable(conditionMessage(error)))
}

binormal_rates <- function(curve, n) {
  fit <- binormal_fit(curve, n)
  c(fit[c("sensitivity", "specificity")], list(model = binormal_model(curve)))
}

# The binormal line's `intercept` and `slope`, and its rates at `n` points.
binormal_fit <- function(curve, n = 2) {
  view_binormal(curve$view, n) %||% abort_unsmoothable("not enough points")
}

is_binormal <- function(curve) {
  identical(curve$smoothing[["method"]], "binormal")
}
