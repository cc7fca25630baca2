#' @rdname roc
#' @export
roc.data.frame <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...,
                           subset = NULL, counts = NULL, weights = NULL, cluster = NULL) {
  call <- match.call()
  if (missing(data)) {
    # One-column data frames under the names of `roc.default()`.
    call[[1L]] <- roc.default
    return(relabel_call(eval(call, parent.frame()), quote(roc.default)))
  }
  if (is_formula(substitute(response)) || (missing(response) && "formula" %in% ...names())) {
    # `data |> roc(y ~ x)` is `roc(y ~ x, data)`.
    names(call)[names(call) == "response"] <- "formula"
    call[[1L]] <- roc.formula
    return(relabel_call(eval(call, parent.frame()), quote(roc.formula)))
  }
  rows <- rows_in_data(environment(), data, parent.frame())
  read <- if (missing(predictor) && !missing(response) && ncol(data) == 1L) {
    # Labels in a one-column data frame, followed by the scores.
    names(call)[2:3] <- c("response", "predictor")
    vector_data(data, response, list(substitute(data), substitute(response)), parent.frame())
  } else {
    frame_data(
      data, column_name(substitute(response), response, data, "response"),
      column_name(substitute(predictor), predictor, data, "predictor")
    )
  }
  table_curves(read, rows, ret, call, ...)
}

#' @rdname roc
#' @export
roc_ <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...,
                 subset = NULL, counts = NULL, weights = NULL, cluster = NULL) {
  check_names(...names(), "roc_", builds = TRUE)
  if (missing(data) || !inherits(data, c("data.frame", "tbl_lazy"))) {
    abort_argument("data", "a data frame", if (!missing(data)) data)
  }
  response <- column_name(if (!missing(response)) response, NULL, data, "response")
  predictor <- column_name(if (!missing(predictor)) predictor, NULL, data, "predictor")
  if (inherits(data, "tbl_lazy")) {
    rows <- lazy_rows(data, describe_rows(subset, counts, weights, cluster))
    return(lazy_curves(data, c(response, predictor, rows), ret, match.call(), ...))
  }
  rows <- rows_in_data(environment(), data, parent.frame())
  table_curves(frame_data(data, response, predictor), rows, ret, match.call(), ...)
}

#' @rdname roc
#' @export
roc.tbl_lazy <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...,
                         counts = NULL, weights = NULL, cluster = NULL) {
  call <- match.call()
  args <- c("response", "predictor", intersect(c("counts", "weights", "cluster"), names(call)))
  frame <- environment()
  name <- function(arg) {
    column_name(do.call(substitute, list(as.name(arg), frame)), get(arg, frame), data, arg)
  }
  lazy_curves(data, vapply(args, name, ""), ret, call, ...)
}

# The dots in these names keep the arguments for `roc()` from matching them.
lazy_curves <- function(.data, .columns, .ret, .call, ...) {
  if ("subset" %in% c(...names(), names(.columns))) {
    abort("argument", "`subset` is not for a lazy table. Use `dplyr::filter()` on it first.")
  }
  read <- lazy_data(.data, .columns)
  table_curves(read$data, read$rows, .ret, .call, ...)
}

table_curves <- function(.data, .rows, .ret, .call, ...) {
  ret <- as_choice(.ret, c("roc", "coords", "all_coords"), "ret")
  curves <- roc.default(
    .data, ..., subset = .rows$subset, counts = .rows$counts, weights = .rows$weights,
    cluster = .rows$cluster
  )
  shape <- function(curve) {
    if (ret == "roc" || !is.list(curve)) {
      return(relabel(curve, call = .call))
    }
    if (ret == "coords") coords(curve) else coords(curve, ret = "all")
  }
  if (is.null(.data$table$groups)) shape(curves) else lapply(curves, shape)
}

# Name the function in the call of one curve, or of each in a list.
relabel_call <- function(curves, name) {
  if (!is.object(curves)) {
    return(if (is.list(curves)) lapply(curves, relabel_call, name) else curves)
  }
  relabel(curves, call = `[[<-`(curves$call, 1L, name))
}
