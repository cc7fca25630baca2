#' @rdname roc_average
#' @export
print.roc_average <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  full <- read_average(x)$full
  shown <- format_rates(c(mean(x$aucs), stats::sd(x$aucs), range(x$aucs)), digits, unit_of(full))
  writeLines(c(
    paste("Average of", length(x$aucs), "ROC curves"),
    if (is_string(x[["case"]])) paste0("Cases: ", x$case, "."),
    paste0(
      "Mean area under the curve: ", shown[1L], " (SD ", shown[2L], ", range ", shown[3L], "-",
      shown[4L], ")"
    )
  ))
  invisible(x)
}
