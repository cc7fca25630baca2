# The methods that build curves from their data, and then `finish` them. `finish` gets what `roc()`
# would return, and the arguments that were not about the data.

vector_method <- function(finish) {
  function(response, predictor, ...) {
    if (are_plain_vectors(response, predictor, ...length(), ...names())) {
      input <- vector_input(response, predictor, substitute(response), substitute(predictor))
      return(finish(roc.default(hand_over(input, match.call()), ...), list(...)))
    }
    input <- read_input(c("response", "predictor"))
    finish(rocs_from(input, match.call()), input$rest)
  }
}

formula_method <- function(finish) {
  function(formula, data, ...) {
    input <- read_input(c("formula", "data"))
    finish(rocs_from(input, match.call()), input$rest)
  }
}

area_of_built <- function(built, dots) {
  if (is.list(built) && !is.object(built)) {
    return(vapply(built, function(object) area_of_built(object)[[1L]], 0))
  }
  if (is.list(built)) built[["auc"]] %||% auc.roc(built) else NA
}

interval_of_built <- function(of) {
  function(built, dots) {
    of <- of %||% dots[["of"]]
    dots$of <- NULL
    if (is_plain_list(built)) {
      return(each_result(built, "data", interval_of, of, dots))
    }
    if (is.list(built)) interval_of(read_curve(built), of, dots) else NA
  }
}

# These draw a figure that `is_new`, or else add lines.
drawn_formula_method <- function(is_new) {
  function(x, data, subset, na.action, ...) {
    input <- read_input(c("x", "data", "subset", "na.action"))
    draw_built(rocs_from(input, match.call()), input$rest, is_new)
  }
}

drawn_vector_method <- function(is_new) {
  function(x, predictor, ...) {
    input <- read_input(c("x", "predictor"))
    draw_built(rocs_from(input, match.call()), input$rest, is_new)
  }
}

draw_built <- function(built, dots, is_new) {
  if (!is_plain_list(built)) {
    return(draw_curve(built, dots, if (is_new) plot.roc.roc else lines.roc.roc))
  }
  dots$add <- !is_new || isTRUE(dots[["add"]])
  plot_curves(read_curves(built, "x"), dots[["col"]], if (is_new) "bottomright", dots)
  invisible(built)
}

#' @rdname auc
#' @export
auc.formula <- formula_method(area_of_built)

#' @rdname auc
#' @export
auc.default <- vector_method(area_of_built)

#' @rdname ci
#' @export
ci.formula <- formula_method(interval_of_built(NULL))

#' @rdname ci
#' @export
ci.default <- vector_method(interval_of_built(NULL))

#' @rdname ci.auc
#' @method ci.auc formula
#' @export
ci.auc.formula <- formula_method(interval_of_built("auc"))

#' @rdname ci.auc
#' @method ci.auc default
#' @export
ci.auc.default <- vector_method(interval_of_built("auc"))

#' @rdname ci.se
#' @method ci.se formula
#' @export
ci.se.formula <- formula_method(interval_of_built("se"))

#' @rdname ci.se
#' @method ci.se default
#' @export
ci.se.default <- vector_method(interval_of_built("se"))

#' @rdname ci.se
#' @method ci.sp formula
#' @export
ci.sp.formula <- formula_method(interval_of_built("sp"))

#' @rdname ci.se
#' @method ci.sp default
#' @export
ci.sp.default <- vector_method(interval_of_built("sp"))

#' @rdname ci.thresholds
#' @method ci.thresholds formula
#' @export
ci.thresholds.formula <- formula_method(interval_of_built("thresholds"))

#' @rdname ci.thresholds
#' @method ci.thresholds default
#' @export
ci.thresholds.default <- vector_method(interval_of_built("thresholds"))

#' @rdname ci.coords
#' @method ci.coords formula
#' @export
ci.coords.formula <- formula_method(interval_of_built("coords"))

#' @rdname ci.coords
#' @method ci.coords default
#' @export
ci.coords.default <- vector_method(interval_of_built("coords"))

#' @rdname plot.roc
#' @method plot.roc formula
#' @export
plot.roc.formula <- drawn_formula_method(TRUE)

#' @rdname plot.roc
#' @method plot.roc default
#' @export
plot.roc.default <- drawn_vector_method(TRUE)

#' @rdname plot.roc
#' @method lines.roc formula
#' @export
lines.roc.formula <- drawn_formula_method(FALSE)

#' @rdname plot.roc
#' @method lines.roc default
#' @export
lines.roc.default <- drawn_vector_method(FALSE)
