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
    if (any(x[["auc"]] %in% 0:1) || any(x[["ks"]] %in% 0)) {
      "Classes wholly apart or wholly tied get Newcombe's score interval and the rank test."
    },
    if (length(notes$skipped) > 0L) {
      paste0("Not taken as markers: ", show_values(notes$skipped, 20), ".")
    }
  ))
  invisible(x)
}

#' @rdname summary.roc
#' @export
print.roc_summary <- function(x, digits = 3, ...) {
  if (!all(c("case", "rule", "specificity") %in% names(x)) || !is_number(attr(x, "conf.level"))) {
    return(NextMethod())
  }
  digits <- as_whole(digits, 1, 15)
  number <- function(name) formatC(as.double(x[[name]]), digits, format = "fg", flag = "#")
  count <- function(name) format(x[[name]], scientific = FALSE, trim = TRUE)
  shown <- list(
    Case = x$case, `Cases, controls` = paste0(count("n.cases"), ", ", count("n.controls")),
    Dropped = count("n.dropped"), AUC = number("auc"),
    interval = paste(number("conf.low"), "to", number("conf.high")),
    `Avg. precision` = number("avg.precision"), Baseline = number("baseline"),
    Gini = number("gini"), KS = number("ks"), `Youden's cut` = x$rule,
    Sensitivity = number("sensitivity"), Specificity = number("specificity")
  )
  shown <- shown[lengths(shown) == nrow(x)]
  names(shown)[names(shown) == "interval"] <- interval_title(attr(x, "conf.level"))
  keys <- keys_before(x, "case")
  if (length(keys) == 0L && nrow(x) == 1L) {
    writeLines(paste(format(paste0(names(shown), ":")), unlist(shown)))
  } else {
    print(new_frame(shown, make.unique(group_names(keys))))
  }
  invisible(x)
}

#' @export
print.rocrs_results <- function(x, digits = 3, ...) {
  table <- keyed_frame(lapply(x, brief_frame), result_keys(x))
  level <- if (length(x) > 0L) attr(x[[1L]], "conf.level")
  writeLines(c(
    character(), if (length(cases_in(x)) > 0L) paste0("Cases: ", toString(cases_in(x)), "."),
    if (is_number(level)) paste0(interval_title(level), "s:")
  ))
  print(table, digits = as_whole(digits, 1, 22), row.names = FALSE)
  if (length(x) > 0L && inherits(x[[1L]], "cutpoint")) {
    writeLines("`as.data.frame()` gives all the metrics, with their intervals.")
  }
  invisible(x)
}

# What a list of results prints of one.
brief_frame <- function(x) {
  if (inherits(x, "cutpoint")) {
    rule <- rule_in_words(replace(x, "roc", list(cut_curve(x))))
    estimates <- stats::setNames(as.list(x$metrics$estimate), x$metrics$metric)
    new_frame(c(list(rule = rule), estimates[c("sensitivity", "specificity", "ppv", "npv")]))
  } else if (inherits(x, "PRROC")) {
    new_frame(x[startsWith(names(x), "auc")][seq_along(prroc_areas(x))])
  } else if (inherits(x, multiclass_classes)) {
    new_frame(list(auc = c(x$auc)))
  } else {
    tidy_result(x)
  }
}
