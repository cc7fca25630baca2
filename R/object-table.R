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

table_notes <- function(x) {
  attributes(x)[intersect(c("levels", "words", "lower", "skipped"), names(attributes(x)))]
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
