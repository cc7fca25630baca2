# The case and the rows used, of some curves: once if they agree, or else for each by name.
rows_used <- function(curves) {
  lines <- lapply(curves, function(curve) {
    classes <- paste0(levels_of(curve), " (", sprintf("%.0f", count_by_class(curve)), ")")
    c(classes_line(classes), sample_lines(curve))
  })
  if (all_same(lines)) {
    return(lines[[1L]])
  }
  paste(format(names(curves)), vapply(lines, paste, "", collapse = " "), sep = "  ")
}

#' @rdname plot.rocrs_calibration
#' @export
print.rocrs_calibration <- function(x, digits = 3, ...) {
  curve <- read_calibration(x)$record
  digits <- as_whole(digits, 1, 15)
  metrics <- x$metrics
  shown <- cbind(show_metrics(metrics$estimate, digits), show_intervals(metrics, digits))
  dimnames(shown) <- list(
    calibration_names(metrics$metric), c("Estimate", interval_title(x$conf.level))
  )
  horizon <- curve$sample$follow_up[["horizon"]]
  title <- paste(c(
    "Calibration of", variable_names(curve)$predictor %||% "the risks",
    if (!is.null(horizon)) paste("at time", show_time(horizon))
  ), collapse = " ")
  writeLines(c(title, rows_used(list(curve)), ""))
  print(shown, quote = FALSE, right = TRUE)
  parts <- paste(
    show_metrics(x$decomposition, digits), c("miscalibration -", "discrimination +", "uncertainty.")
  )
  notes <- c(
    paste(c("Brier score =", parts), collapse = " "), censored_note(curve), fit_notes(x),
    interval_note(x)
  )
  writeLines(c("", strwrap(notes, max(getOption("width"), 40L), exdent = 2L)))
  invisible(x)
}

#' @export
print.rocrs_calibrations <- function(x, digits = 3, ...) {
  results <- calibrations_in(x)
  digits <- as_whole(digits, 1, 15)
  names <- unique(unlist(pluck(pluck(results, "metrics"), "metric")))
  column <- function(metrics) {
    intervals <- sub("(.+)", " (\\1)", show_intervals(metrics, digits))
    cells <- paste0(show_metrics(metrics$estimate, digits), intervals)
    c(cells, "")[match(names, metrics$metric, length(cells) + 1L)]
  }
  shown <- vapply(pluck(results, "metrics"), column, names)
  title <- paste0("Calibration, with ", interval_title(results[[1L]]$conf.level), "s")
  writeLines(c(title, rows_used(pluck(results, "record")), ""))
  print(`rownames<-`(shown, calibration_names(names)), quote = FALSE)
  notes <- Map(sprintf, "%s: %s", names(results), lapply(results, fit_notes))
  notes <- c(censored_note(results[[1L]]$record), unlist(notes), interval_note(results[[1L]]))
  writeLines(c("", strwrap(notes, max(getOption("width"), 40L), exdent = 2L)))
  invisible(x)
}

show_intervals <- function(metrics, digits) {
  bounds <- lapply(metrics[c("conf.low", "conf.high")], show_metrics, digits)
  ifelse(is.na(metrics$conf.low), "", paste(bounds$conf.low, "to", bounds$conf.high))
}

censored_note <- function(curve) {
  if (is_censored(curve$sample)) {
    "The intercept, the slope and the curve are logistic fits, weighted for censoring."
  }
}

# What could not be estimated, and why.
fit_notes <- function(x) {
  unsure <- unsure_metrics(read_curve(x$roc))
  unsure <- x$metrics$metric[x$metrics$metric %in% unsure & is.na(x$metrics$conf.low)]
  estimates <- stats::setNames(x$metrics$estimate, x$metrics$metric)
  c(
    character(),
    if (identical(unsure, "scaled_brier")) {
      paste(
        "The scaled Brier score's interval is withheld: with fewer than", fewest_if_rare,
        "of a rare class it would cover too little."
      )
    } else if (length(unsure) > 0L) {
      paste(
        "Most intervals are withheld: with fewer than", fewest_for_calibration,
        "controls left they would cover too little."
      )
    },
    if (is.infinite(estimates[["log_loss"]])) {
      "The log loss is infinite, as a risk of 0 or 1 was wrong."
    },
    if (is.na(estimates[["intercept"]])) "The intercept has no fit, as the risks are too extreme.",
    if (is.na(estimates[["slope"]])) {
      "The slope has no finite estimate, as the risks separate the classes or do not vary."
    },
    if ("cox_slope" %in% names(which(is.na(estimates)))) {
      "The Cox slope needs risks that vary, are neither 0 nor 1, and do not order all the events."
    },
    switch(x$smooth,
      line = "The spline has no finite fit, so the curve, ICI and E90 are from the logistic line.",
      shares = "The risks are too few for a curve, so ICI and E90 use each one's share of cases.",
      none = "For that reason there is no smooth curve, ICI or E90."
    )
  )
}

interval_note <- function(x) {
  if (x$boot.n > 0) {
    paste0("The intervals are from ", count_of(x$boot.n, "bootstrap replicate"), ".")
  } else if (x$smooth != "none") {
    "For intervals of ICI and E90, give `boot.n`."
  }
}
