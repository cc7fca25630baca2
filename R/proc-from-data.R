# The methods that build a curve from their data first. Each calls its helper directly, as the
# helper looks at how the method's caller wrote the data.

# The default methods also get tables, whose `predictor` is then a column of labels or a formula.
vector_curve <- function(response, predictor, ..., .names = c("response", "predictor")) {
  method <- parent.frame()
  exprs <- lapply(.names, argument_expr, method)
  has_data <- "data" %in% ...names()
  if (has_data || (!missing(response) && is_wide_table(response))) {
    columns <- exprs[c(has_data && !missing(response), !missing(predictor))]
    return(table_curve(if (!has_data) response, columns, parent.frame(2L), ...))
  }
  if (missing(response) || missing(predictor)) {
    return(roc.default(response, predictor, ...))
  }
  curve <- roc.default(vector_data(response, predictor, exprs, parent.frame(2L)), ...)
  relabel(curve, call = match.call(roc.default, quote(roc.default(response, predictor))))
}

# Calls `roc()` as if from the `.caller`, so that expressions find its variables.
table_curve <- function(.table, .columns, .caller, ...) {
  call <- as.call(c(roc.data.frame, if (!is.null(.table)) quote(.table), .columns, quote(...)))
  build <- as.function(c(formals(function(.table, ...) NULL), call), .caller)
  name_calls(build(.table, ...), "roc")
}

# One column is a vector of labels.
is_wide_table <- function(x) {
  is_table(x) && length(column_names(x)) > 1L
}

formula_curve <- function(formula, data, ...) {
  formula <- in_scope(formula, !missing(data), parent.frame(2L))
  roc.formula(formula, data, ...)
}

area_of_new <- function(built) {
  if (is_plain_list(built)) {
    return(vapply(built, function(curve) area_of_new(curve)[[1L]], 0))
  }
  if (is.list(built)) with_area(built)$auc else NA
}

interval_of_new <- function(built, dots, of = dots[["of"]]) {
  force(of)
  dots$of <- NULL
  if (is_plain_list(built)) {
    return(each_result(built, "data", interval_of, of, dots))
  }
  if (is.list(built)) interval_of(built, of, dots) else NA
}

# The two methods of the generic for one kind of interval.
from_formula <- function(of) {
  function(formula, data, ...) {
    interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), of)
  }
}

from_vectors <- function(of) {
  function(response, predictor, ...) {
    interval_of_new(vector_curve(response, predictor, ...), dots_beside_rows(...), of)
  }
}

#' @rdname auc
#' @export
auc.formula <- function(formula, data, ...) {
  area_of_new(formula_curve(formula, data, ...))
}

#' @rdname auc
#' @export
auc.default <- function(response, predictor, ...) {
  if (!missing(response) && !"data" %in% ...names() && inherits(response, "auc")) {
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
  interval_of_new(vector_curve(response, predictor, ...), dots_beside_rows(...))
}

#' @rdname ci.auc
#' @method ci.auc formula
#' @export
ci.auc.formula <- from_formula("auc")

#' @rdname ci.auc
#' @method ci.auc default
#' @export
ci.auc.default <- from_vectors("auc")

#' @rdname ci.se
#' @method ci.se formula
#' @export
ci.se.formula <- from_formula("se")

#' @rdname ci.se
#' @method ci.se default
#' @export
ci.se.default <- from_vectors("se")

#' @rdname ci.se
#' @method ci.sp formula
#' @export
ci.sp.formula <- from_formula("sp")

#' @rdname ci.se
#' @method ci.sp default
#' @export
ci.sp.default <- from_vectors("sp")

#' @rdname ci.thresholds
#' @method ci.thresholds formula
#' @export
ci.thresholds.formula <- from_formula("thresholds")

#' @rdname ci.thresholds
#' @method ci.thresholds default
#' @export
ci.thresholds.default <- from_vectors("thresholds")

#' @rdname ci.coords
#' @method ci.coords formula
#' @export
ci.coords.formula <- from_formula("coords")

#' @rdname ci.coords
#' @method ci.coords default
#' @export
ci.coords.default <- from_vectors("coords")

#' @rdname plot.roc
#' @method plot.roc formula
#' @export
plot.roc.formula <- function(x, data, subset, na.action, ...) {
  draw_built(drawn_formula(match.call(), parent.frame()), match.call(), dots_beside_rows(...))
}

#' @rdname plot.roc
#' @method plot.roc default
#' @export
plot.roc.default <- function(x, predictor, ...) {
  curve <- vector_curve(x, predictor, ..., .names = c("x", "predictor"))
  draw_built(curve, match.call(), dots_beside_rows(...))
}

#' @rdname plot.roc
#' @method lines.roc formula
#' @export
lines.roc.formula <- function(x, data, subset, na.action, ...) {
  draw_built(
    drawn_formula(match.call(), parent.frame()), match.call(), dots_beside_rows(...), lines.roc.roc
  )
}

#' @rdname plot.roc
#' @method lines.roc default
#' @export
lines.roc.default <- function(x, predictor, ...) {
  curve <- vector_curve(x, predictor, ..., .names = c("x", "predictor"))
  draw_built(curve, match.call(), dots_beside_rows(...), lines.roc.roc)
}

# The curve of a drawing method's call, whose `x` is the formula.
drawn_formula <- function(call, caller) {
  building <- call
  names(building)[names(building) == "x"] <- "formula"
  building[[1L]] <- roc.formula
  eval(building, caller)
}

draw_built <- function(built, call, dots, method = plot.roc.roc) {
  if (!is_plain_list(built)) {
    return(draw_curve(relabel(built, call = call), dots, method))
  }
  is_new <- identical(method, plot.roc.roc)
  dots$add <- !is_new || isTRUE(dots[["add"]])
  plot_curves(built, dots[["col"]], if (is_new) "bottomright", dots)
  invisible(built)
}
