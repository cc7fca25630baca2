# The table of `auc_table()`. Its attributes say what the columns cannot.

new_auc_table <- function(columns, summaries) {
  case <- summaries$case
  levels <- as.character(case$levels)
  structure(
    new_frame(columns), levels = levels, words = class_names(case$labels, levels),
    lower = summaries$names[case$directions == ">"], skipped = as.character(summaries$skipped),
    class = c("auc_table", "data.frame")
  )
}

table_note_names <- c("levels", "words", "lower", "skipped")

table_notes <- function(x) {
  attributes(x)[intersect(table_note_names, names(attributes(x)))]
}

#' @export
rbind.auc_table <- function(...) {
  table <- rbind.data.frame(...)
  if (length(differing_notes(list(...), c("levels", "lower"))) > 0L) {
    attributes(table)[names(table_notes(table))] <- NULL
  }
  attributes(table)[differing_notes(list(...), "conf.level")] <- NULL
  table
}

new_summary <- function(frame, conf.level) {
  structure(frame, conf.level = conf.level, class = c("roc_summary", "data.frame"))
}

# The attributes that our tables print above their rows.
note_names <- c(table_note_names, "notes", "tau", "conf.level", "percent")

# Taking columns keeps them.
#' @rawNamespace S3method("[", auc_table, keep_notes)
#' @rawNamespace S3method("[", c_index, keep_notes)
#' @rawNamespace S3method("[", auc_over_time, keep_notes)
#' @rawNamespace S3method("[", rocrs_table, keep_notes)
keep_notes <- function(x, ...) {
  kept <- NextMethod("[")
  if (is.data.frame(kept)) {
    names <- intersect(note_names, names(attributes(x)))
    attributes(kept)[names] <- attributes(x)[names]
  }
  kept
}

# `dplyr::bind_rows()` would put the first table's above all the rows.
#' @rawNamespace S3method(dplyr::dplyr_reconstruct, auc_table, drop_foreign_notes)
#' @rawNamespace S3method(dplyr::dplyr_reconstruct, c_index, drop_foreign_notes)
#' @rawNamespace S3method(dplyr::dplyr_reconstruct, auc_over_time, drop_foreign_notes)
#' @rawNamespace S3method(dplyr::dplyr_reconstruct, rocrs_table, drop_foreign_notes)
drop_foreign_notes <- function(data, template) {
  table <- NextMethod("dplyr_reconstruct")
  if (nrow(table) > nrow(template)) {
    attributes(table)[setdiff(note_names, "percent")] <- NULL
  }
  table
}
