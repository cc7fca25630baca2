#' @rdname roc
#' @export
roc.formula <- function(formula, data, ..., subset = NULL, na.action = NULL, counts = NULL,
                        weights = NULL, cluster = NULL) {
  given <- match.call()
  formula <- in_scope(formula, !missing(data), parent.frame())
  data <- if (!missing(data)) data
  frame <- formula_frame(formula, data)
  rows <- rows_in_data(environment(), data, environment(formula))
  several <- length(frame$predictors) > 1L
  if (!is.null(na.action)) {
    complete <- without_omitted(rows$subset, frame$all, na.action)
    # A lone curve drops the same rows itself, and remembers them, so that it can be paired.
    if (several || "na.rm" %in% ...names()) rows$subset <- complete
  }
  curves <- roc.default(
    formula_data(frame, formula, data), ...,
    subset = rows$subset, counts = rows$counts, weights = rows$weights, cluster = rows$cluster
  )
  name <- function(curve, i) {
    call <- given
    if (several) {
      call$formula <- bquote(.(formula[[2L]]) ~ .(frame$terms[[i]]))
    }
    relabel(
      curve, call = call, predictor.name = names(frame$predictors)[i], response.name = frame$name
    )
  }
  if (several) Map(name, curves, seq_along(curves)) else name(curves, 1L)
}
