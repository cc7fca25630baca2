#' @rdname predict.cutpoint
#' @exportS3Method NULL
print.cutpoint <- function(x, digits = 3, ...) {
  cut <- read_cutpoint(x)
  digits <- as_whole(digits, 1, 15)
  writeLines(c(rule_in_words(cut), choice_in_words(cut), ""))
  print(table_with_shares(x$table, variable_names(cut$curve)$response), quote = FALSE, right = TRUE)
  cat("\n")
  print(metrics_table(cut, digits), quote = FALSE, right = TRUE)
  writeLines(cut_notes(cut))
  invisible(x)
}

metrics_table <- function(cut, digits) {
  metrics <- cut$metrics
  ratio <- is_ratio(metrics$metric)
  number <- function(values) {
    # A small ratio keeps two significant digits.
    least <- ifelse(is.finite(values) & values > 0, 1 - floor(log10(abs(values))), 0)
    decimals <- ifelse(ratio, pmax(digits, least), max(digits - 2 * (cut$curve$full == 100), 0))
    sprintf("%.*f", as.integer(pmin(decimals, 15)), values)
  }
  shown <- cbind(
    number(metrics$estimate), paste(number(metrics$conf.low), "to", number(metrics$conf.high))
  )
  dimnames(shown) <- list(
    metric_titles[metrics$metric], c("Estimate", interval_title(cut$conf.level))
  )
  if (is.null(cut$validation)) {
    return(shown)
  }
  out_of_bag <- unname(cut$validation$out.of.bag[metrics$metric])
  cbind(shown, `Out of bag` = ifelse(is.na(out_of_bag), "", number(out_of_bag)))
}

choice_in_words <- function(cut) {
  sample <- need_sample(cut$curve)
  levels <- if (counts_down(sample$given_scores)) {
    paste0("Those are the levels ", toString(passing_levels(cut$threshold, sample)), ".")
  }
  if (cut$method == "fixed") {
    return(c(levels, "The threshold was given."))
  }
  goal <- switch(cut$method,
    youden = "the highest Youden's J",
    closest.topleft = "the point closest to the top left",
    f1 = "the highest F1",
    fbeta = paste0("the highest F", cut[["beta"]]),
    mcc = "the highest Matthews' correlation",
    cost = if (length(cut$cost) == 1L) {
      paste0("the least cost, a false negative costing ", count_of(cut$cost, "false positive"))
    } else {
      "the least total of the misclassified rows' costs"
    },
    paste("the highest", cut$method)
  )
  limits <- paste(names(cut$constraints), ">=", cut$constraints, collapse = " and ")
  ties <- c(
    show_thresholds(utils::head(cut$ties, 10L), sample, 7), if (length(cut$ties) > 10L) "..."
  )
  c(
    levels,
    paste0("Chosen for ", goal, if (length(cut$constraints) > 0L) paste(" with", limits), "."),
    if (length(ties) > 0L) paste0("Equally good, but less sensitive: ", toString(ties), ".")
  )
}

# A cross table as text, with column percentages and totals.
table_with_shares <- function(table, response) {
  counts <- cbind(table, Total = rowSums(table))
  counts <- rbind(counts, Total = colSums(counts))
  shares <- sprintf("(%.1f%%)", 100 * t(t(counts) / counts[3L, ]))
  cells <- paste(format(counts, digits = 4, scientific = FALSE), format(shares, justify = "right"))
  matrix(
    cells, 3L, dimnames = stats::setNames(dimnames(counts), c("Prediction", response %||% "Truth"))
  )
}

cut_notes <- function(cut) {
  validation <- cut$validation
  notes <- c(
    if (cut$curve$full == 100) "All but the likelihood ratios are in percent.",
    if (!is.null(cut$prevalence)) {
      paste0("PPV, NPV, accuracy and F1 are at a prevalence of ", cut$prevalence, ".")
    },
    sample_lines(cut$curve),
    if (!is.null(validation)) {
      bounds <- show_range(show_thresholds(validation$threshold, need_sample(cut$curve), 4))
      replicates <- count_of(validation$boot.n, "bootstrap replicate")
      paste0("Threshold's ", interval_title(cut$conf.level), ": ", bounds, " (", replicates, ").")
    }
  )
  c(character(), if (length(notes) > 0L) "", notes)
}

#' @rdname roc.test.cutpoint
#' @export
print.cutpoint_test <- function(x, digits = 3, ...) {
  metrics <- tested_metrics(x)
  digits <- as_whole(digits, 1, 15)
  kind <- if (x$paired) "paired" else "unpaired"
  writeLines(c(paste("Two", kind, "binary tests"), paste0(c("1: ", "2: "), x$rules), ""))
  numbers <- format(round(as.matrix(metrics[2:6]), digits), trim = TRUE)
  shown <- cbind(
    numbers[, 1:3], paste(numbers[, 4L], "to", numbers[, 5L]), format.pval(metrics$p.value, 2, 1e-4)
  )
  titles <- c("1", "2", "Difference", interval_title(x$conf.level), "p")
  print(
    `dimnames<-`(shown, list(metric_titles[metrics$metric], titles)), quote = FALSE, right = TRUE
  )
  methods <- split_in_order(metric_titles[metrics$metric], metrics$method)
  writeLines(c(
    "", paste0(vapply(methods, toString, ""), ": ", names(methods), "."),
    if (x$dropped > 0) dropped_line(x$dropped)
  ))
  invisible(x)
}
