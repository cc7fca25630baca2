# Tables that stay in a database. Queries are made of dplyr's verbs and only read.
#
# The user's columns are renamed at once, so that a name is only ever an identifier. No
# text from the data is put into a query either, as not every driver quotes it safely.

utils::globalVariables(c(
  ".data", "label", "score", "counts", "weights", "key", "rows", "wrong", "scores", "class",
  "coalesce", "desc", "if_else", "n", "n_distinct", "hex", "bucket", "is_score", "cases",
  "controls", "cases_above", "controls_above", "random"
))

# A lazy table's tallies as `data`, with their `rows` arguments.
lazy_data <- function(table, columns) {
  by <- dplyr::group_vars(table)
  tallies <- collect_tallies(lazy_columns(table, columns, by))
  marker <- new_marker(tallies$score, columns[[2L]], as_name(columns[[2L]]))
  groups <- data_groups(dplyr::grouped_df(tallies, group_columns(by)))
  list(
    data = new_data(
      tallies$label, list(marker), columns[[1L]], list(groups = groups, tallied = TRUE)
    ),
    rows = list(
      counts = tallies$rows, weights = tallies[["weights"]], cluster = tallies[["cluster"]]
    )
  )
}

lazy_rows <- function(data, rows) {
  vapply(names(rows), function(arg) check_columns(data, rows[[arg]], arg, size = 1L), "")
}

group_columns <- function(by) {
  sprintf("group%d", seq_along(by))
}

# A table of just the columns needed, as `label`, `score`, `counts` and so on.
lazy_columns <- function(data, columns, by) {
  need_package("dbplyr", "A lazy table")
  names(columns)[1:2] <- c("label", "score")
  columns <- c(columns, stats::setNames(by, group_columns(by)))
  table <- dplyr::transmute(dplyr::ungroup(data), !!!lapply(columns, as.name))
  # The same errors as in memory, with the first values as their examples.
  first <- dplyr::collect(utils::head(table, 100L))
  read_scores(first$score, quiet = TRUE)
  for (amount in intersect(c("counts", "weights"), names(columns))) {
    read_amounts(first[[amount]], amount)
    table <- dplyr::mutate(table, !!!stats::setNames(list(sql_double(amount)), amount))
  }
  if (is.logical(first$score)) dplyr::mutate(table, score = as.integer(score)) else table
}

# SQL for a value as a double. dbplyr's own cast is to a decimal, which rounds.
sql_double <- function(column) {
  dbplyr::sql(paste0("CAST(", column, " AS DOUBLE)"))
}

sql_infinity <- function() {
  sql_double("'Infinity'")
}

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

check_amounts <- function(wrong) {
  if (sum(wrong, na.rm = TRUE) > 0) {
    abort(
      "argument", "`counts` must be whole numbers and `weights` finite, none missing or negative, ",
      "but that fails in ", count_of(sum(wrong, na.rm = TRUE), "row"), "."
    )
  }
}

# Bring back the number of `rows` of each distinct label, score and so on, unless they are too many.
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
