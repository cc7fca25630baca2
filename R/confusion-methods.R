# The statistics that each `mode` leaves out of the print.
hidden_statistics <- list(
  sens_spec = c("Precision", "Recall", "F1"),
  prec_recall = c("Sensitivity", "Specificity", "Pos Pred Value", "Neg Pred Value"),
  everything = character()
)

#' Print, summarise, plot and convert a confusion matrix
#'
#' `summary()` averages the classes' precision, recall, F1 and specificity in
#' three ways. *Macro* counts the classes equally, *weighted* counts them by their
#' true sizes, and *micro* pools their cells. As in scikit-learn, an undefined
#' rate counts as 0, and a class that is neither seen nor predicted is left out.
#'
#' `plot()` draws the table, shading each cell by its share of the true class.
#'
#' @param x,object (`confusionMatrix`) From [confusionMatrix()].
#' @param mode (`character(1)`) As for [confusionMatrix()].
#' @param digits (`numeric(1)`) Significant digits.
#' @param printStats (`logical(1)`) Whether to print more than the table.
#' @param what (`character(1)`) The table (`"xtabs"`), the `"overall"` statistics,
#'   or those of the `"classes"`.
#' @param col (colour) The shade of a full cell.
#' @param main (`character(1)` or `NULL`) A title.
#' @param ... (any) Unused.
#' @return `summary()` returns a data frame with a row for each average.
#'   `print()` and `plot()` return `x`, invisibly.
#' @examples
#' guess <- cut(iris$Petal.Length, c(0, 2.5, 4.8, 7), levels(iris$Species))
#' cm <- confusionMatrix(guess, iris$Species)
#' summary(cm)
#' plot(cm)
#' as.matrix(cm, what = "classes")
#' @export
summary.confusionMatrix <- function(object, ...) {
  cells <- class_cells(as.table.confusionMatrix(object))
  cells <- lapply(cells, `[`, cells$tp + cells$fp + cells$fn > 0)
  rates <- lapply(cell_rates(cells), function(rate) replace(rate, is.na(rate), 0))
  averages <- rbind(
    macro = vapply(rates, mean, 0),
    micro = unlist(cell_rates(lapply(cells, sum))),
    weighted = vapply(rates, stats::weighted.mean, 0, cells$tp + cells$fn)
  )
  as.data.frame(averages)
}

#' @rdname summary.confusionMatrix
#' @export
print.confusionMatrix <- function(x, mode = x$mode, digits = max(3, getOption("digits") - 3),
                                  printStats = TRUE, ...) {
  table <- as.table.confusionMatrix(x)
  hidden <- hidden_statistics[[as_choice(mode, names(hidden_statistics))]]
  digits <- as_whole(digits, 1, 22)
  cat("Confusion Matrix and Statistics\n\n")
  print(table)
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

#' The overall statistics as named text, with unnamed blanks between the groups
#' @param overall (`numeric`) The statistics.
#' @param digits (`numeric(1)`) Decimals.
#' @noRd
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

#' Print named values one to a line, with the names set right
#' @param values (`character`) The values.
#' @noRd
print_labelled <- function(values) {
  labels <- ifelse(nzchar(names(values)), paste(names(values), ":"), "")
  lines <- paste("", format(labels, justify = "right"), format(values))
  writeLines(c(strrep(" ", nchar(lines[1L], "width")), lines))
}

#' @rdname summary.confusionMatrix
#' @export
plot.confusionMatrix <- function(x, col = "#2563EB", main = NULL, ...) {
  table <- as.table.confusionMatrix(x)
  size <- nrow(table)
  shares <- prop.table(table, 2L)
  shares[is.na(shares)] <- 0
  old <- par(mar = c(1, 3 + max(graphics::strwidth(rownames(table), "inches")) / par("csi"), 6, 1))
  on.exit(par(old))
  graphics::image.default(
    seq_len(size), seq_len(size), t(shares),
    zlim = c(0, 1), ylim = c(size + 0.5, 0.5), axes = FALSE, xlab = "", ylab = "",
    col = grDevices::colorRampPalette(c("white", col))(100)
  )
  if (size <= 15L) {
    labels <- paste0(format(table, trim = TRUE), if (size <= 6L) sprintf("\n%.1f%%", 100 * shares))
    graphics::text.default(
      c(base::col(table)), c(row(table)), labels, col = ifelse(shares > 0.6, "white", "black")
    )
  }
  titles <- c(names(dimnames(table)), "", "")
  graphics::box()
  graphics::axis(3, seq_len(size), colnames(table), tick = FALSE, line = -0.5)
  graphics::axis(2, seq_len(size), rownames(table), tick = FALSE, line = -0.5, las = 1)
  graphics::mtext(titles[1:2], side = 2:3, line = c(par("mar")[2L] - 1.5, 2), cex = par("cex"))
  graphics::title(main, line = 4)
  invisible(x)
}

#' @rdname summary.confusionMatrix
#' @export
as.table.confusionMatrix <- function(x, ...) {
  table <- if (is.list(x)) x[["table"]]
  sound <- is.numeric(table) && is.matrix(table) && nrow(table) == ncol(table) &&
    length(x$overall) == 7L && is.numeric(x$overall) && is.numeric(x$byClass)
  if (sound) table else abort_damaged()
}

#' @rdname summary.confusionMatrix
#' @export
as.matrix.confusionMatrix <- function(x, what = "xtabs", ...) {
  table <- as.table.confusionMatrix(x)
  switch(as_choice(what, c("xtabs", "overall", "classes")),
    xtabs = matrix(table, nrow(table), dimnames = unname(dimnames(table))),
    overall = as.matrix(x$overall),
    classes = if (is.matrix(x$byClass)) {
      `colnames<-`(t(x$byClass), colnames(table))
    } else {
      as.matrix(x$byClass)
    }
  )
}
