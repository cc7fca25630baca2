# Making an engine treat a lazy table's values as R would.

# A stream can be read only once, so Arrow first stores it.
replayable <- function(table) {
  source <- table
  while (inherits(source, "arrow_dplyr_query")) {
    source <- source$.data
  }
  if (inherits(source, "RecordBatchReader")) with_engine(dplyr::compute(table)) else table
}

# What each engine calls the comparison of text by its bytes. A column may have another collation,
# under which the engine would count "Yes" and "yes" as one label.
binary_collations <- c(
  SQLiteConnection = "binary", duckdb_connection = "binary", PqConnection = "C",
  PostgreSQLConnection = "C"
)

# The expressions, by column, that give a table's values in their plain form. `first` are its first
# rows, which were misread if it `has_blanks` among numbers.
plain_values <- function(table, first) {
  if (!inherits(table, "tbl_lazy")) {
    return(storage_casts(table, first))
  }
  connection <- dbplyr::remote_con(table)
  collation <- binary_collations[class(connection)[1L]]
  if (is.na(collation)) {
    return(NULL)
  }
  quoted <- function(name) DBI::dbQuoteIdentifier(connection, name)
  numbers <- if (inherits(connection, "SQLiteConnection")) mixed_numbers(table, quoted)
  texts <- setdiff(names(Filter(is.character, first)), numbers)
  expressions <- c(
    sprintf(
      "CASE WHEN typeof(%1$s) = 'text' THEN NULL ELSE %1$s END", quoted(as.character(numbers))
    ),
    sprintf("CAST(%s AS TEXT) COLLATE \"%s\"", quoted(as.character(texts)), collation)
  )
  expressions <- stats::setNames(lapply(expressions, dbplyr::sql), c(numbers, texts))
  structure(expressions, has_blanks = if (length(numbers) > 0L) TRUE)
}

# SQLite lets a column of numbers hold text, which R would read as 0. These columns hold blanks,
# and any other text is an error.
mixed_numbers <- function(table, quoted) {
  columns <- column_names(table)
  conditions <- c(
    "typeof(%1$s) IN ('integer', 'real')", "typeof(%1$s) = 'text'",
    "typeof(%1$s) = 'text' AND trim(%1$s) <> ''"
  )
  asked <- unlist(lapply(paste0("MAX(", conditions, ")"), sprintf, quoted(columns)))
  asked <- stats::setNames(lapply(asked, dbplyr::sql), own_names(rep("has", length(asked)), table))
  has <- matrix(unlist(dplyr::collect(dplyr::summarise(table, !!!asked))) %in% 1, ncol = 3L)
  for (name in columns[has[, 1L] & has[, 3L]]) {
    abort(
      "engine", "The column ", show_values(name), " holds both numbers and text. Recode the text."
    )
  }
  columns[has[, 1L] & has[, 2L]]
}

# Arrow cannot compute with the extension type that holds SPSS's or Stata's labels.
storage_casts <- function(table, first) {
  labelled <- Filter(function(x) inherits(x, "haven_labelled"), first)
  Map(function(name, x) {
    call("cast", as.name(name), arrow::infer_type(vector(typeof(x))))
  }, names(labelled), labelled)
}

# Fetched rows, with the labels that the `first` rows have.
with_value_labels <- function(rows, first) {
  for (name in intersect(names(rows), names(first))) {
    if (inherits(first[[name]], "haven_labelled") &&
          typeof(rows[[name]]) == typeof(first[[name]])) {
      attributes(rows[[name]]) <- attributes(first[[name]])
    }
  }
  rows
}
