#' @rdname roc
#' @rawNamespace S3method(roc, tbl_lazy, roc.data.frame)
#' @rawNamespace S3method(roc, ArrowObject, roc.data.frame)
#' @rawNamespace S3method(roc, arrow_dplyr_query, roc.data.frame)
#' @export
roc.data.frame <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...,
                           subset = NULL, counts = NULL, weights = NULL, cluster = NULL) {
  call <- match.call()
  if (missing(data)) {
    # One-column data frames under the names of `roc.default()`.
    return(call_instead(call, "roc.default", roc.default, parent.frame()))
  }
  has_formula <- missing(predictor) && gives_formula(substitute(response), data, parent.frame())
  if (has_formula || (missing(response) && "formula" %in% ...names())) {
    # `data |> roc(y ~ x)` is `roc(y ~ x, data)`.
    names(call)[names(call) == "response"] <- "formula"
    for (arg in intersect(names(call), row_arguments)) {
      call[arg] <- list(argument_expr(arg, environment()))
    }
    return(call_instead(call, "roc.formula", roc.formula, parent.frame()))
  }
  read <- if (missing(predictor) && !missing(response) && length(column_names(data)) == 1L) {
    # Labels in a one-column data frame, followed by the scores.
    names(call)[2:3] <- c("response", "predictor")
    exprs <- list(substitute(data), substitute(response))
    rows <- describe_rows(subset, counts, weights, cluster)
    list(data = vector_data(data, response, exprs, parent.frame()), rows = rows)
  } else {
    args <- c("response", "predictor", row_arguments)
    frame_data(data, read_terms(environment(), data, parent.frame(), args))
  }
  shape_curves(read_curves_of(read, ...), ret, call)
}

#' @rdname roc
#' @export
roc_ <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...,
                 subset = NULL, counts = NULL, weights = NULL, cluster = NULL) {
  check_names(...names(), "roc_", builds = TRUE)
  if (missing(data) || !is_table(data)) {
    abort_argument("data", "a data frame", if (!missing(data)) data)
  }
  names <- list(
    response = if (!missing(response)) response, predictor = if (!missing(predictor)) predictor
  )
  terms <- lapply(Map(check_columns, list(data), names, names(names), 1L), column_term)
  terms <- c(stats::setNames(terms, names(names)), read_terms(environment(), data, parent.frame()))
  shape_curves(read_curves_of(frame_data(data, terms), ...), ret, match.call())
}

shape_curves <- function(built, ret, call) {
  ret <- as_choice(ret, c("roc", "coords", "all_coords"))
  each_curve(built, function(curve) {
    switch(ret,
      roc = relabel(curve, call = call),
      coords = coords(curve),
      all_coords = coords(curve, ret = "all")
    )
  })
}

# Evaluates a call with another method, whose `name` the curves then record.
call_instead <- function(call, name, method, env) {
  call[[1L]] <- method
  name_calls(eval(call, env), name)
}

name_calls <- function(built, name) {
  each_curve(built, function(curve) relabel(curve, call = `[[<-`(curve$call, 1L, as.name(name))))
}
