#' @export
print.auc_over_time <- function(x, digits = 3, ...) {
  if (is_number(attr(check_prognosis_table(x), "conf.level"))) {
    levels <- attr(x, "levels")
    writeLines(c(
      paste0("Cases: ", levels[2L], ". Controls: ", levels[1L], "."),
      paste0("Pointwise ", interval_title(attr(x, "conf.level")), "s, and a simultaneous band:")
    ))
  }
  print(`class<-`(x, "data.frame"), digits = digits, ...)
  invisible(x)
}

#' @export
print.c_index <- function(x, digits = 3, ...) {
  if (is_number(attr(check_prognosis_table(x), "conf.level"))) {
    lower <- attr(x, "lower")
    writeLines(paste0(
      if (is_difference(x)) "Differences in ", index_name(x), ", with ",
      interval_title(attr(x, "conf.level")), "s. Higher scores mean earlier events",
      if (length(lower) > 0L) paste(", but lower ones in", show_values(lower, 20)), "."
    ))
  }
  print(`class<-`(x, "data.frame"), digits = digits, ...)
  invisible(x)
}

check_prognosis_table <- function(x) {
  named <- attributes(check_noted_table(x))[c("levels", "lower")]
  if (all(vapply(named, is.atomic, NA) | lengths(named) == 0L)) x else abort_damaged()
}
