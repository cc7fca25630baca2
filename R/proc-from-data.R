# The methods that build a curve from their data first. Each calls its helper directly, as the
# helper looks at how the method's caller wrote the data.

vector_curve <- function(response, predictor, ..., .names = c("response", "predictor")) {
  if (missing(response) || missing(predictor)) {
    return(roc.default(response, predictor, ...))
  }
  method <- parent.frame()
  exprs <- lapply(.names, function(name) do.call(substitute, list(as.name(name), method)))
  curve <- roc.default(vector_data(response, predictor, exprs, parent.frame(2L)), ...)
  relabel(curve, call = match.call(roc.default, quote(roc.default(response, predictor))))
}

formula_curve <- function(formula, data, ...) {
  formula <- in_scope(formula, !missing(data), parent.frame(2L))
  one_curve(roc.formula(formula, data, ...))
}

one_curve <- function(curve) {
  if (is.list(curve) && !is.object(curve)) {
    abort("formula", "`formula` must have only one predictor here. `roc()` takes several.")
  }
  curve
}

area_of_new <- function(curve) {
  if (is.list(curve)) with_area(curve)$auc else NA
}

interval_of_new <- function(curve, dots, of = dots[["of"]]) {
  unused <- names(dots) %in% c("of", "", row_arguments)
  if (is.list(curve)) interval_of(curve, of, dots[!unused]) else NA
}

#' @rdname auc
#' @export
auc.formula <- function(formula, data, ...) {
  area_of_new(formula_curve(formula, data, ...))
}

#' @rdname auc
#' @export
auc.default <- function(response, predictor, ...) {
  if (!missing(response) && inherits(response, "auc")) {
    return(auc.roc(response, ...))
  }
  area_of_new(vector_curve(response, predictor, ...))
}

#' @rdname ci
#' @export
ci.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...))
}

#' @rdname ci
#' @export
ci.default <- function(response, predictor, ...) {
  interval_of_new(vector_curve(response, predictor, ...), list(...))
}

#' @rdname ci.auc
#' @method ci.auc formula
#' @export
ci.auc.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "auc")
}

#' @rdname ci.auc
#' @method ci.auc default
#' @export
ci.auc.default <- function(response, predictor, ...) {
  interval_of_new(vector_curve(response, predictor, ...), list(...), "auc")
}

#' @rdname ci.se
#' @method ci.se formula
#' @export
ci.se.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "se")
}

#' @rdname ci.se
#' @method ci.se default
#' @export
ci.se.default <- function(response, predictor, ...) {
  interval_of_new(vector_curve(response, predictor, ...), list(...), "se")
}

#' @rdname ci.se
#' @method ci.sp formula
#' @export
ci.sp.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "sp")
}

#' @rdname ci.se
#' @method ci.sp default
#' @export
ci.sp.default <- function(response, predictor, ...) {
  interval_of_new(vector_curve(response, predictor, ...), list(...), "sp")
}

#' @rdname ci.thresholds
#' @method ci.thresholds formula
#' @export
ci.thresholds.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "thresholds")
}

#' @rdname ci.thresholds
#' @method ci.thresholds default
#' @export
ci.thresholds.default <- function(response, predictor, ...) {
  interval_of_new(vector_curve(response, predictor, ...), list(...), "thresholds")
}

#' @rdname ci.coords
#' @method ci.coords formula
#' @export
ci.coords.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "coords")
}

#' @rdname ci.coords
#' @method ci.coords default
#' @export
ci.coords.default <- function(response, predictor, ...) {
  interval_of_new(vector_curve(response, predictor, ...), list(...), "coords")
}

#' @rdname plot.roc
#' @method plot.roc formula
#' @export
plot.roc.formula <- function(x, data, subset, na.action, ...) {
  draw_curve(drawn_formula(match.call(), parent.frame()), dots_beside_rows(...))
}

#' @rdname plot.roc
#' @method plot.roc default
#' @export
plot.roc.default <- function(x, predictor, ...) {
  curve <- vector_curve(x, predictor, ..., .names = c("x", "predictor"))
  draw_curve(relabel(curve, call = match.call()), list(...))
}

#' @rdname plot.roc
#' @method lines.roc formula
#' @export
lines.roc.formula <- function(x, data, subset, na.action, ...) {
  draw_curve(drawn_formula(match.call(), parent.frame()), dots_beside_rows(...), lines.roc.roc)
}

#' @rdname plot.roc
#' @method lines.roc default
#' @export
lines.roc.default <- function(x, predictor, ...) {
  curve <- vector_curve(x, predictor, ..., .names = c("x", "predictor"))
  draw_curve(relabel(curve, call = match.call()), list(...), lines.roc.roc)
}

# The curve of a drawing method's call, whose `x` is the formula.
drawn_formula <- function(call, caller) {
  building <- call
  names(building)[names(building) == "x"] <- "formula"
  building[[1L]] <- roc.formula
  relabel(one_curve(eval(building, caller)), call = call)
}
