# Reading `confusionMatrix` objects.

# The statistics that each `mode` leaves out of the print.
hidden_statistics <- list(
  sens_spec = c("Precision", "Recall", "F1"),
  prec_recall = c("Sensitivity", "Specificity", "Pos Pred Value", "Neg Pred Value"),
  everything = character()
)

# The table, once the object is checked.
confusion_table <- function(x) {
  table <- if (is.list(x)) x[["table"]]
  sound <- is.numeric(table) && is.matrix(table) && nrow(table) == ncol(table) &&
    length(x$overall) == 7L && is.numeric(x$overall) && is.numeric(x$byClass)
  if (sound) table else abort_damaged()
}

blank_line <- function(count) {
  paste0("Dropped: ", count_of(count, "row"), " with a blank label.")
}
