# Tables that stay in a database. Queries are made of dplyr's verbs and only read.
#
# The user's columns are renamed at once, so that a name is only ever an identifier. No
# text from the data is put into a query either, as not every driver quotes it safely.

utils::globalVariables(c(
  ".data", "label", "score", "counts", "weights", "key", "rows", "wrong", "scores", "class",
  "coalesce", "desc", "if_else", "n", "n_distinct", "hex", "bucket", "is_score", "cases",
  "controls",
  "cases_above", "controls_above", "random"
))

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

#' The curve of a lazy table, or a list of one for each dplyr group
#' @param .data (lazy table) The table.
#' @param .columns (`character`) Its columns, named for the arguments that they are given as.
#' @inheritParams data_curves
#' @noRd
lazy_curves <- function(.data, .columns, .ret, .call, ...) {
  if ("subset" %in% c(...names(), names(.columns))) {
    abort("argument", "`subset` is not for a lazy table. Use `dplyr::filter()` on it first.")
  }
  by <- dplyr::group_vars(.data)
  tallies <- collect_tallies(lazy_columns(.data, .columns, by))
  data <- dplyr::grouped_df(tallies, group_columns(by))
  rows <- list(
    counts = tallies$rows, weights = tallies[["weights"]], cluster = tallies[["cluster"]]
  )
  curves <- data_curves(data, c("label", "score"), .ret, rows, .call, ...)
  if (length(by) == 0L) mark_tallied(curves) else lapply(curves, mark_tallied)
}

#' The columns that the arguments which describe rows name
#' @param data (lazy table) The table.
#' @param rows (`list` or `NULL`) From `describe_rows()`.
#' @noRd
lazy_rows <- function(data, rows) {
  vapply(names(rows), function(arg) check_columns(data, rows[[arg]], arg, size = 1L), "")
}

#' Note that a curve's rows are tallies, which cannot be matched to another curve's patients
#' @param curve (any) What `roc()` is about to return.
#' @noRd
mark_tallied <- function(curve) {
  if (is_smooth(curve)) {
    attr(curve, "roc") <- mark_tallied(attr(curve, "roc"))
  } else if (inherits(curve, "roc")) {
    curve$sampling$tallied <- TRUE
    if (!is.null(curve$auc)) attr(curve$auc, "roc")$sampling <- curve$sampling
  }
  curve
}

#' Whether a curve's rows are tallies
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @noRd
is_tallied <- function(curve) {
  isTRUE(empirical(curve)[["sampling"]]$tallied)
}

#' The names that grouping columns have inside a query
#' @param by (`character`) Their own names.
#' @noRd
group_columns <- function(by) {
  sprintf("group%d", seq_along(by))
}

#' A table of just the columns needed, as `label`, `score`, `counts` and so on
#' @param data (lazy table) The table.
#' @param columns (`character`) Its columns, named for the arguments that they are given as.
#' @param by (`character`) Its grouping columns.
#' @noRd
lazy_columns <- function(data, columns, by) {
  need_package("dbplyr", "A lazy table")
  names(columns)[1:2] <- c("label", "score")
  columns <- c(columns, stats::setNames(by, group_columns(by)))
  table <- dplyr::transmute(dplyr::ungroup(data), !!!lapply(columns, as.name))
  # The same errors as in memory, with the first values as their examples.
  first <- dplyr::collect(utils::head(table, 100L))
  suppressWarnings(read_scores(first$score))
  for (amount in intersect(c("counts", "weights"), names(columns))) {
    read_amounts(first[[amount]], amount)
    table <- dplyr::mutate(table, !!!stats::setNames(list(sql_double(amount)), amount))
  }
  if (is.logical(first$score)) dplyr::mutate(table, score = as.integer(score)) else table
}

#' SQL for a value as a double. dbplyr's own cast is to a decimal, which rounds.
#' @param column (`character(1)`) One of our own names, or a literal.
#' @noRd
sql_double <- function(column) {
  dbplyr::sql(paste0("CAST(", column, " AS DOUBLE)"))
}

#' SQL for infinity
#' @noRd
sql_infinity <- function() {
  sql_double("'Infinity'")
}

#' An expression for whether a row's counts or weights are not as they must be
#' @param table (lazy table) From `lazy_columns()`.
#' @noRd
wrong_amounts <- function(table) {
  tests <- list(
    counts = bquote(
      is.na(counts) | counts < 0 | counts >= .(sql_infinity()) | counts != floor(counts)
    ),
    weights = bquote(is.na(weights) | weights < 0 | weights >= .(sql_infinity()))
  )
  Reduce(
    function(a, b) call("|", a, b), tests[intersect(names(tests), colnames(table))], quote(1 < 0)
  )
}

#' Stop if the engine found wrong counts or weights
#' @param wrong (`numeric`) How many rows have them.
#' @noRd
check_amounts <- function(wrong) {
  if (sum(wrong, na.rm = TRUE) > 0) {
    abort(
      "argument", "`counts` must be whole numbers and `weights` finite, none missing or negative, ",
      "but that fails in ", count_of(sum(wrong, na.rm = TRUE), "row"), "."
    )
  }
}

#' Bring back the number of `rows` of each distinct label, score and so on, unless they are too many
#' @inheritParams wrong_amounts
#' @noRd
collect_tallies <- function(table) {
  most <- as_number(getOption("rocrs.max_distinct", 5e7), 1, arg = "options(rocrs.max_distinct)")
  keys <- lapply(setdiff(colnames(table), "counts"), as.name)
  rows <- if ("counts" %in% colnames(table)) quote(sum(counts, na.rm = TRUE)) else quote(n())
  tallies <- dplyr::summarise(dplyr::group_by(table, !!!keys), rows = !!rows, .groups = "drop")
  whole <- dplyr::collect(
    dplyr::summarise(
      table, rows = n(), wrong = sum(if_else(!!wrong_amounts(table), 1, 0), na.rm = TRUE)
    )
  )
  check_amounts(as.double(whole$wrong))
  if (whole$rows > most) {
    refuse_many_scores(tallies, most)
  }
  tallies <- as.data.frame(dplyr::collect(tallies))
  tallies$rows <- as.double(tallies$rows)
  # Engines return rows in any order, and a seed must always draw the same ones.
  tallies[do.call(
    order,
    c(unname(lapply(tallies, function(x) if (is.character(x)) x else xtfrm(x))), method = "radix")
  ), ]
}

#' Stop if a table has more distinct scores than R should hold
#' @param tallies (lazy table) Its tallies.
#' @param most (`numeric(1)`) The limit.
#' @noRd
refuse_many_scores <- function(tallies, most) {
  found <- dplyr::collect(dplyr::summarise(tallies, scores = n_distinct(score), rows = n()))
  # Each score may have a tally for either class, and there is room for the missing ones.
  if (found$scores > most || found$rows > 2 * most + 100) {
    abort(
      "size", "The table has ", format(found$scores, scientific = FALSE), " distinct scores in ",
      format(found$rows, scientific = FALSE), " tallies, and `options(rocrs.max_distinct)` allows ",
      format(most, scientific = FALSE),
      ". Round the scores first, or use `auc_table()`, which has no limit."
    )
  }
}
