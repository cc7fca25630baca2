#' @export
print.auc_table <- function(x, ...) {
  notes <- table_notes(x)
  if (!is.null(notes$levels)) {
    words <- ifelse(notes$words == notes$levels, "", paste0(" (", notes$words, ")"))
    classes <- paste0(notes$levels, words)
    cat("Cases: ", classes[2L], ". Controls: ", classes[1L], ".\n", sep = "")
  }
  print(`class<-`(x, "data.frame"), ...)
  lower <- intersect(notes$lower, x[["predictor"]])
  writeLines(c(
    character(),
    if (length(lower) > 0L) paste0("Cases score lower in: ", show_values(lower, 20), "."),
    if (any(x[["std.error"]] %in% 0)) {
      "Where `std.error` is 0: Newcombe's score interval, and the rank test's p-value."
    },
    if (length(notes$skipped) > 0L) {
      paste0("Not taken as markers: ", show_values(notes$skipped, 20), ".")
    }
  ))
  invisible(x)
}
