#' @rdname summary.confusionMatrix
#' @exportS3Method NULL
print.confusionMatrix <- function(x, mode = x$mode, digits = max(3, getOption("digits") - 3),
                                  printStats = TRUE, ...) {
  table <- confusion_table(x)
  hidden <- hidden_statistics[[as_choice(mode, names(hidden_statistics))]]
  digits <- as_whole(digits, 1, 22)
  cat("Confusion Matrix and Statistics\n\n")
  print(table)
  if (is_number(x[["unlabelled"]])) {
    writeLines(blank_line(x$unlabelled))
  }
  if (!as_flag(printStats)) {
    return(invisible(x))
  }
  overall <- overall_lines(x$overall, digits)
  if (is.matrix(x$byClass)) {
    cat("\nOverall Statistics\n")
    print_labelled(overall)
    cat("\nStatistics by Class:\n\n")
    print(t(x$byClass[, !colnames(x$byClass) %in% hidden]), digits = digits)
  } else {
    shown <- format(x$byClass, digits = digits)[!names(x$byClass) %in% hidden]
    print_labelled(c(overall, "", shown, "", `'Positive' Class` = x$positive, ""))
  }
  invisible(x)
}

# The overall statistics as named text, with unnamed blanks between the groups.
overall_lines <- function(overall, digits) {
  rounded <- as.list(stats::setNames(paste(round(overall, digits)), names(overall)))
  p_values <- format.pval(overall[c("AccuracyPValue", "McnemarPValue")], digits = digits)
  c(
    Accuracy = rounded$Accuracy,
    `95% CI` = paste0("(", rounded$AccuracyLower, ", ", rounded$AccuracyUpper, ")"),
    `No Information Rate` = rounded$AccuracyNull, `P-Value [Acc > NIR]` = p_values[1L], "",
    Kappa = rounded$Kappa, "", `Mcnemar's Test P-Value` = p_values[2L]
  )
}

# Print named values one to a line, with the names set right.
print_labelled <- function(values) {
  labels <- ifelse(nzchar(names(values)), paste(names(values), ":"), "")
  lines <- paste("", format(labels, justify = "right"), format(values))
  writeLines(c(strrep(" ", nchar(lines[1L], "width")), lines))
}
