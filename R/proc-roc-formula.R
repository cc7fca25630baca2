#' @rdname roc
#' @export
roc.formula <- function(formula, data, ..., subset = NULL, na.action = NULL, counts = NULL,
                        weights = NULL, cluster = NULL) {
  given <- match.call()
  formula <- in_scope(formula, !missing(data), parent.frame())
  read <- read_formula(formula, if (!missing(data)) data, environment())
  frame <- read$frame
  several <- length(frame$predictors) > 1L
  if (!is.null(na.action)) {
    complete <- without_omitted(read$rows$subset, frame$all, na.action)
    # A lone curve drops the same rows itself, and remembers them, so that it can be paired.
    if (several || "na.rm" %in% ...names()) read$rows$subset <- complete
  }
  each_curve(read_curves_of(read, ...), function(curve) {
    name <- variable_names(empirical(curve))$predictor
    call <- given
    if (several) {
      term <- frame$terms[[match(name, names(frame$predictors))]]
      call$formula <- as.call(list(quote(`~`), formula[[2L]], term))
    }
    relabel(curve, call = call, predictor.name = name, response.name = frame$name)
  })
}

# The curves of data that were `read` with their `rows` arguments. The dot keeps the arguments of
# `roc()` from matching that name.
read_curves_of <- function(.read, ...) {
  rows <- .read$rows
  roc.default(
    .read$data, ..., subset = rows$subset, counts = rows$counts, weights = rows$weights,
    cluster = rows$cluster
  )
}

# Applies a function to what `roc()` built: a curve, a list of curves, or NA.
each_curve <- function(built, fun) {
  if (!is.list(built)) {
    built
  } else if (is.object(built)) {
    fun(built)
  } else {
    lapply(built, each_curve, fun)
  }
}
