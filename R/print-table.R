#' Tables of results
#'
#' [auc_table()], [c_index()], [auc_over_time()], [net_benefit()], [lift_table()],
#' [summary()][summary.roc] and every comparison within groups return one kind of table. It is a
#' data frame whose first columns say whose each row is. Notes on the case and on the rows used
#' print above it.
#'
#' Subsets keep the notes, and `rbind()` keeps those that the tables agree on. A table that is too
#' wide for the console prints on its side, if that makes it narrower.
#'
#' @param x (`rocrs_table`) The table.
#' @param digits (`numeric(1)`) Decimals, two fewer in percent. Small numbers keep two significant
#'   digits.
#' @param ... (any) Unused.
#' @return `format()` returns the table as it prints, as a data frame of text with readable
#'   headings. [tidy()][tidy.roc] gives broom's columns.
#' @examples
#' table <- auc_table(aSAH, outcome, c(s100b, ndka), by = gender)
#' table
#' format(table[c("gender", "predictor", "auc", "conf.low", "conf.high")], digits = 2)
#' @name rocrs_table
#' @export
format.rocrs_table <- function(x, digits = 3, ...) {
  x <- read_table(x)
  about <- attr(x, "about", exact = TRUE)
  decimals <- max(as_whole(digits, 1, 15) - 2 * identical(about$full, 100), 0)
  cells <- Map(show_column, x, names(x), decimals)
  headings <- ifelse(names(x) %in% names(column_headings), column_headings[names(x)], names(x))
  names(headings) <- names(x)
  estimate <- estimate_column(x)
  if (!is.null(estimate) && !is.null(about)) {
    headings[[estimate]] <- about$title
  }
  if (all(c("band.low", "band.high") %in% names(x))) {
    cells$band.low <- paste(cells$band.low, "to", cells$band.high)
    cells$band.high <- NULL
  }
  if (!is.null(estimate) && all(c("conf.low", "conf.high") %in% names(x))) {
    bounds <- paste0(" (", cells$conf.low, " to ", cells$conf.high, ")")
    cells[[estimate]] <- paste0(
      cells[[estimate]], ifelse(is.na(x$conf.low), "", bounds), recycle0 = TRUE
    )
    headings[[estimate]] <- with_level(headings[[estimate]], attr(x, "conf.level", exact = TRUE))
    cells[c("conf.low", "conf.high")] <- NULL
  }
  new_frame(stats::setNames(cells, headings[names(cells)]))
}

#' @rdname rocrs_table
#' @export
print.rocrs_table <- function(x, digits = 3, ...) {
  shown <- format.rocrs_table(x, digits)
  writeLines(c(character(), attr(read_table(x), "notes", exact = TRUE)))
  cells <- rbind(names(shown), as.matrix(shown))
  widths <- nchar(cells, "width", allowNA = TRUE)
  width <- function(margin) sum(apply(widths, margin, max, 0, na.rm = TRUE) + 1)
  if (ncol(shown) > 1L && width(2L) > getOption("width") && width(1L) < width(2L)) {
    side <- t(cells[-1L, , drop = FALSE])
    print(
      `dimnames<-`(side[-1L, , drop = FALSE], list(names(shown)[-1L], side[1L, ])), quote = FALSE,
      right = TRUE
    )
  } else {
    print(shown, row.names = FALSE)
  }
  invisible(x)
}

estimate_headings <- c(
  estimate = "Estimate", auc = "AUC", net.benefit = "Net benefit", std.error = "SE",
  conf.low = "Lower", conf.high = "Upper", band.low = "Simultaneous band", band.high = "Band's top",
  estimate1 = "First", estimate2 = "Second", avg.precision = "Avg. precision",
  baseline = "Baseline", sensitivity = "Sensitivity", specificity = "Specificity", ppv = "PPV",
  npv = "NPV", gini = "Gini", ks = "KS", treat.all = "Treat all", standardised = "Standardised",
  avoided = "Avoided", rate = "Rate", flagged = "Flagged", capture = "Captured", lift = "Lift"
)

column_headings <- c(
  count_headings, estimate_headings, predictor = "Marker", curve = "Curve", metric = "Metric",
  threshold = "Threshold", time = "Time", case = "Case", rule = "Rule", statistic = "Statistic",
  p.value = "p", p.adjusted = "Adjusted p", method = "Method", score.low = "Lowest score",
  score.high = "Highest score"
)

show_column <- function(values, name, decimals) {
  if (!is.numeric(values) || is.object(values) || !is.null(dim(values))) {
    return(if (is.character(values)) values else trim(format(values)))
  }
  if (name %in% names(count_headings)) {
    format(values, digits = 3, scientific = FALSE, trim = TRUE)
  } else if (name %in% names(estimate_headings)) {
    show_metrics(values, decimals)
  } else if (startsWith(name, "p.")) {
    vapply(values, format.pval, "", digits = 2)
  } else {
    format(values, digits = 4, trim = TRUE)
  }
}

# A small number keeps two significant digits, unless it is only rounding.
show_metrics <- function(values, decimals) {
  least <- ifelse(is.finite(values) & abs(values) > 1e-9, 1 - floor(log10(abs(values))), 0)
  sub("^-([0.]+)$", "\\1", sprintf("%.*f", as.integer(pmax(decimals, least)), as.double(values)))
}

# Such as "AUC (95% CI)".
with_level <- function(title, conf.level) {
  if (is.null(conf.level)) title else paste0(title, " (", interval_title(conf.level), ")")
}

#' @export
print.rocrs_results <- function(x, digits = 3, ...) {
  table <- keyed_frame(lapply(x, brief_frame), result_keys(x))
  is_telling <- function(column, name) {
    !all(is.na(column)) && !(name == "metric" && all_same(column))
  }
  cases <- cases_in(x)
  notes <- c(
    if (length(cases) > 0L) paste0("Cases: ", toString(cases), "."),
    if (length(x) > 0L && inherits(x[[1L]], "cutpoint")) {
      "`as.data.frame()` gives all the metrics, with their intervals."
    }
  )
  level <- if (length(x) > 0L) attr(x[[1L]], "conf.level")
  columns <- as.list(table)[as.logical(Map(is_telling, table, names(table)))]
  print(new_table(columns[names(columns) != "measure"], NULL, notes, level), digits)
  invisible(x)
}

# What a list of results prints of one.
brief_frame <- function(x) {
  if (inherits(x, "cutpoint")) {
    rule <- rule_in_words(read_cutpoint(x))
    estimates <- stats::setNames(as.list(x$metrics$estimate), x$metrics$metric)
    c(list(rule = rule), estimates[c("sensitivity", "specificity", "ppv", "npv")])
  } else if (inherits(x, "PRROC")) {
    x[startsWith(names(x), "auc")][seq_along(prroc_areas(x))]
  } else if (inherits(x, multiclass_classes)) {
    list(auc = c(x$auc))
  } else {
    tidy_result(x)
  }
}
