#' Print curves, areas and intervals
#'
#' The text is pROC's. A curve gets further lines if rows were dropped, or if it
#' has counts, weights or clusters.
#'
#' @param x (`list` or `numeric`) The object.
#' @param digits (`numeric(1)`) Significant digits.
#' @param call (`logical(1)`) Whether to show the call.
#' @param ... (any) Unused.
#' @return `x`, invisibly.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE, ci = TRUE)
#' print(r, digits = 2, call = FALSE)
#' @exportS3Method NULL
print.roc <- function(x, digits = max(3, getOption("digits") - 3), call = TRUE, ...) {
  check_curve(x)
  print_call(x, call)
  writeLines(data_lines(empirical(x)))
  if (is_smooth(x)) {
    writeLines(smoothing_line(x))
  }
  print_results(x, digits)
}

#' @rdname print.roc
#' @exportS3Method NULL
print.smooth.roc <- print.roc

print_call <- function(x, call) {
  if (as_flag(call)) {
    cat("\nCall:\n", deparse(x$call, nlines = 100L), "\n\n", sep = "")
  }
}

print_results <- function(x, digits) {
  if (is.null(x$auc)) {
    cat("Area under the curve not computed.\n")
  } else {
    print(x$auc, digits = digits)
  }
  if (!is.null(x[["ci"]])) {
    print(x$ci, digits = digits)
  }
  invisible(x)
}

data_lines <- function(curve) {
  if (is.null(curve[["controls"]]) || is.null(curve[["cases"]])) {
    return("Data: (unknown) in 0 controls ((unknown) )  0 cases ((unknown) ).")
  }
  sizes <- count_by_class(curve)
  classes <- paste(format(sizes, scientific = FALSE, trim = TRUE), c("controls", "cases"))
  names <- variable_names(curve)
  if (!is.null(names$predictor)) {
    classes <- paste0(
      c(paste(names$predictor, "in "), ""), classes, " (",
      if (is.null(follow_up_of(curve))) paste0(names$response, " "), levels_of(curve), ")"
    )
  }
  c(
    paste0("Data: ", classes[1L], " ", direction_of(curve), " ", classes[2L], "."),
    sample_lines(curve)
  )
}

# What was dropped, and how the rest were sampled.
sample_lines <- function(curve) {
  parts <- c(
    if (!is.null((follow_up_of(curve) %||% curve[["sampling"]])[["weights"]])) "weighted",
    if ("cluster" %in% sampled_by(curve)) count_of(clusters_of(curve), "cluster")
  )
  c(
    if (count_dropped(curve) > 0) dropped_line(count_dropped(curve)),
    if (length(parts) > 0L) paste0("Sampling: ", toString(parts), "."),
    if (!is.null(follow_up_of(curve))) censoring_lines(sample_of(curve))
  )
}

censoring_lines <- function(sample) {
  own <- sample$follow_up
  count <- function(rows) if (is.null(sample$counts)) sum(rows) else sum(sample$counts[rows])
  lost <- count(own$status == 0L & sample$weights == 0)
  competing <- count(own$status == 2L & own$time <= settle_times(own$horizon))
  fate <- if (own$competing == "exclude") "left out" else "taken as controls"
  c(
    paste0("Censored before then: ", format(lost, scientific = FALSE), ", allowed for by weights."),
    if (competing > 0) {
      paste0("Competing events: ", format(competing, scientific = FALSE), ", ", fate, ".")
    }
  )
}

smoothing_line <- function(curve) {
  args <- curve[["smoothing.args"]]
  how <- if (is.null(args)) {
    given <- lapply(as.list(curve[["call"]])[c("density.controls", "density.cases")], short_deparse)
    paste0("density with controls: ", given[[1L]], "; and cases: ", given[[2L]])
  } else if (identical(args[["method"]], "density")) {
    paste0(
      "density (bandwidth: ", format(args[["bw"]]), "; adjust: ", format(args[["adjust"]] %||% 1),
      ")"
    )
  } else {
    paste0(if (is.character(args[["method"]])) args[["method"]] else "custom", " ")
  }
  paste("Smoothing:", how)
}

#' @rdname print.roc
#' @exportS3Method NULL
print.auc <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  print_area(x, digits, "")
}

# `kind` holds words to put first.
print_area <- function(x, digits, kind) {
  if (!is_area(x)) {
    abort_damaged()
  }
  part <- part_of(x)
  title <- paste0(
    kind, if (is_corrected(x)) "corrected ", if (is_partial(x)) "partial ", "area under the curve"
  )
  if (is_partial(x)) {
    ends <- paste(format_rates(part$partial.auc, 7, unit_of(x)), collapse = "-")
    title <- paste0(title, " (", part$partial.auc.focus, " ", ends, ")")
  }
  cat(capitalise(title), ": ", format_rates(x, digits, unit_of(x)), "\n", sep = "")
  invisible(x)
}

# Each by itself.
format_rates <- function(x, digits, unit) {
  rounded <- signif(c(x, use.names = FALSE), as_whole(digits, 1, 22))
  paste0(vapply(rounded, format, "", digits = getOption("digits")), unit)
}
