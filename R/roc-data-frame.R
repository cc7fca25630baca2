#' @rdname roc
#' @export
roc.data.frame <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...,
                           subset = NULL, counts = NULL, weights = NULL, cluster = NULL) {
  if (missing(data)) {
    # One-column data frames under the names of `roc.default()`.
    return(
      roc.default(
        response, predictor, ..., subset = subset, counts = counts, weights = weights,
        cluster = cluster
      )
    )
  }
  call <- match.call()
  if (is_formula(substitute(response)) || (missing(response) && "formula" %in% ...names())) {
    # `data |> roc(y ~ x)` is `roc(y ~ x, data)`.
    names(call)[names(call) == "response"] <- "formula"
    call[[1L]] <- roc.formula
    return(relabel_call(eval(call, parent.frame()), quote(roc.formula)))
  }
  rows <- rows_in_data(environment(), data, parent.frame())
  if (missing(predictor) && !missing(response) && ncol(data) == 1L) {
    # Labels in a one-column data frame, followed by the scores.
    names(call)[2:3] <- c("response", "predictor")
    return(columns_curve(data, response, ret, rows, call, ...))
  }
  columns <- c(
    column_name(substitute(response), response, data, "response"),
    column_name(substitute(predictor), predictor, data, "predictor")
  )
  data_curves(data, columns, ret, rows, call, ...)
}

#' @rdname roc
#' @export
roc_ <- function(data, response, predictor, ret = c("roc", "coords", "all_coords"), ...,
                 subset = NULL, counts = NULL, weights = NULL, cluster = NULL) {
  check_names(...names(), "roc_", builds = TRUE)
  if (missing(data) || !inherits(data, c("data.frame", "tbl_lazy"))) {
    abort_argument("data", "a data frame", if (!missing(data)) data)
  }
  columns <- c(
    column_name(if (!missing(response)) response, NULL, data, "response"),
    column_name(if (!missing(predictor)) predictor, NULL, data, "predictor")
  )
  if (inherits(data, "tbl_lazy")) {
    rows <- describe_rows(subset, counts, weights, cluster)
    return(lazy_curves(data, c(columns, lazy_rows(data, rows)), ret, match.call(), ...))
  }
  rows <- rows_in_data(environment(), data, parent.frame())
  data_curves(data, columns, ret, rows, match.call(), ...)
}

#' Whether an unevaluated argument is a formula
#' @param expr (any) The argument.
#' @noRd
is_formula <- function(expr) {
  is.call(expr) && identical(expr[[1L]], quote(`~`))
}

#' Name the function in the call of one curve, or of each in a list
#' @param curves (`roc` or `list`) The curves.
#' @param name (`name`) The function.
#' @noRd
relabel_call <- function(curves, name) {
  if (!is.object(curves)) {
    return(if (is.list(curves)) lapply(curves, relabel_call, name) else curves)
  }
  relabel(curves, call = `[[<-`(curves$call, 1L, name))
}

#' The column that an argument names: bare, as a string, or in a variable that holds a string
#' @param expr (any) The unevaluated argument.
#' @param value (any) The argument, evaluated only if `expr` is no column's name.
#' @param data (`data.frame` or lazy table) The data.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
column_name <- function(expr, value, data, arg) {
  name <- if (is.symbol(expr)) as.character(expr) else expr
  if (is.language(expr) && !(is.symbol(expr) && name %in% colnames(data))) {
    held <- tryCatch(value, error = function(error) NULL)
    name <- if (is.character(held) && length(held) == 1L) held else short_deparse(expr)
  }
  check_columns(data, name, arg, size = 1L)
}

#' Stop unless some strings name columns
#' @param names (any) The strings.
#' @param size (`numeric(1)`) How many there must be.
#' @inheritParams column_name
#' @noRd
check_columns <- function(data, names, arg, size = length(names)) {
  if (!is.character(names) || length(names) != size || !all(names %in% colnames(data))) {
    wrong <- if (is.character(names) && length(names) == size) {
      setdiff(names, colnames(data))
    } else {
      names
    }
    abort(
      "argument", "`", arg, "` must name a column, but it is ", describe(wrong), ". ",
      columns_hint(data)
    )
  }
  names
}

#' A sentence that lists a table's columns, for when one was not found
#' @inheritParams column_name
#' @noRd
columns_hint <- function(data) {
  paste0(
    "The columns of `data` are ", show_values(colnames(data), 10), ".",
    if (length(colnames(data)) == 1L) {
      " With only one, the file may have another separator, or a title above its header."
    }
  )
}

#' A column of a data frame, by its name
#' @param name (`character(1)`) The name.
#' @inheritParams column_name
#' @noRd
data_column <- function(data, name, arg) {
  data[[check_columns(data, name, arg)]]
}

#' The curve of two columns, or a list of one for each dplyr group
#' @param .data (`data.frame`) The data.
#' @param .columns (`character(2)`) The response and the predictor.
#' @param .ret (any) See `roc()`.
#' @param .rows (`list`) From `rows_in_data()`.
#' @param .call (`call`) The call to record.
#' @param ... (any) For `roc()`. The dots in the other names keep these from matching them.
#' @noRd
data_curves <- function(.data, .columns, .ret, .rows, .call, ...) {
  build <- function(rows) {
    columns_curve(.data[[.columns[1L]]], .data[[.columns[2L]]], .ret, rows, .call, ...)
  }
  groups <- data_groups(.data)
  if (is.null(groups)) {
    return(build(.rows))
  }
  wanted <- read_subset(.rows$subset %||% seq_len(nrow(.data)), nrow(.data))
  wanted <- replace(logical(nrow(.data)), wanted, TRUE)
  curves <- lapply(groups$.rows, function(rows) {
    build(utils::modifyList(.rows, list(subset = rows[wanted[rows]])))
  })
  stats::setNames(curves, group_names(groups[names(groups) != ".rows"]))
}

#' Build a curve and give it the form that `ret` asks for
#' @param .response,.predictor (vector) Labels and scores.
#' @inheritParams data_curves
#' @noRd
columns_curve <- function(.response, .predictor, .ret, .rows, .call, ...) {
  ret <- as_choice(.ret, c("roc", "coords", "all_coords"), "ret")
  curve <- roc.default(
    .response, .predictor, ...,
    subset = .rows$subset, counts = .rows$counts, weights = .rows$weights, cluster = .rows$cluster
  )
  if (ret == "roc" || !is.list(curve)) {
    return(relabel(curve, call = .call))
  }
  if (ret == "coords") coords(curve) else coords(curve, ret = "all")
}

#' The keys and `.rows` of a data frame's dplyr groups, or `NULL`
#' @param data (any) The data.
#' @noRd
data_groups <- function(data) {
  if (inherits(data, "grouped_df")) {
    need_package("dplyr", "A grouped data frame")
    dplyr::group_data(data)
  }
}

#' A name for each group
#' @param keys (`data.frame`) The grouping columns, a row for each group.
#' @noRd
group_names <- function(keys) {
  do.call(paste, c(unname(as.list(keys)), sep = ", "))
}

#' Stop rather than pool a data frame's dplyr groups
#' @param data (any) The data.
#' @param user (`character(1)`) What would pool them.
#' @noRd
refuse_groups <- function(data, user) {
  if (inherits(data, "grouped_df")) {
    abort(
      "grouped", user, " would pool the groups of `data`. Use `roc(data, response, predictor)` or ",
      "`auc_table()` for a result from each group, or `dplyr::ungroup()` to pool them."
    )
  }
}
