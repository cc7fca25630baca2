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
#' @exportS3Method NULL
summary.confusionMatrix <- function(object, ...) {
  as.data.frame(class_averages(confusion_table(object)))
}

#' @rdname summary.confusionMatrix
#' @exportS3Method NULL
as.table.confusionMatrix <- function(x, ...) {
  confusion_table(x)
}

#' @rdname summary.confusionMatrix
#' @exportS3Method NULL
as.matrix.confusionMatrix <- function(x, what = "xtabs", ...) {
  table <- confusion_table(x)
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
