# Asking any engine behind a lazy table.

# Evaluates queries. dbplyr would write a decimal comma into SQL.
with_engine <- function(queries) {
  old <- options(OutDec = ".")
  on.exit(options(old))
  start_progress()
  on.exit(end_progress(), add = TRUE)
  withCallingHandlers(queries, error = function(error) {
    if (!inherits(error, "rocrs_error")) {
      abort("engine", "The lazy table could not be read. ", conditionMessage(error))
    }
  })
}

# It keeps a query's own ORDER BY and LIMIT apart from what is asked of it. dbplyr warns that an
# order without a limit is dropped, which is the point.
as_subquery <- function(query) {
  if (!inherits(query, "tbl_lazy")) {
    return(dplyr::collapse(query))
  }
  inner <- suppressWarnings(dbplyr::sql_render(query, subquery = TRUE))
  dplyr::tbl(dbplyr::remote_con(query), inner)
}

first_rows <- function(table, rows = 1000L) {
  as.data.frame(dplyr::collect(utils::head(table, rows)))
}

# Engines ignore letter case in names.
own_names <- function(names, table) {
  theirs <- unique(tolower(encodeString(column_names(table))))
  utils::tail(make.unique(c(theirs, names), "_"), length(names))
}
