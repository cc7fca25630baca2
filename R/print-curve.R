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
  curve <- read_curve(x)
  print_call(x, call)
  writeLines(data_lines(curve))
  if (curve$is_smooth) {
    writeLines(smoothing_line(curve))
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
  if (is.null(curve$sample)) {
    return("Data: (unknown) in 0 controls ((unknown) )  0 cases ((unknown) ).")
  }
  sizes <- count_by_class(curve)
  classes <- paste(format(sizes, scientific = FALSE, trim = TRUE), c("controls", "cases"))
  names <- variable_names(curve)
  if (!is.null(names$predictor)) {
    classes <- paste0(
      c(paste(names$predictor, "in "), ""), classes, " (",
      if (is.null(curve$sample$follow_up)) paste0(names$response, " "), levels_of(curve), ")"
    )
  }
  c(
    paste0("Data: ", classes[1L], " ", curve$direction, " ", classes[2L], "."),
    sample_lines(curve)
  )
}

# What was dropped, and how the rest were sampled.
sample_lines <- function(curve) {
  parts <- c(
    if (!is.null(sampling_weights(curve$sample))) "weighted",
    if ("cluster" %in% curve$design) count_of(count_clusters(curve), "cluster")
  )
  c(
    if (count_dropped(curve) > 0) dropped_line(count_dropped(curve)),
    if (length(parts) > 0L) paste0("Sampling: ", toString(parts), "."),
    if (!is.null(curve$sample$follow_up)) censoring_lines(need_sample(curve))
  )
}

show_censored <- function(levels) {
  if (length(levels) > 0L) paste0(" (", show_values(levels), ")")
}

censoring_lines <- function(sample) {
  own <- sample$follow_up
  count <- function(rows) if (is.null(sample$counts)) sum(rows) else sum(sample$counts[rows])
  lost <- count(own$status == 0L & sample$weights == 0)
  competing <- count(own$status == 2L & own$time <= snap_times(own$horizon, own$time))
  fate <- if (own$competing == "exclude") "left out" else "taken as controls"
  c(
    paste0(
      "Censored", show_censored(own[["censored"]]), " before then: ",
      format(lost, scientific = FALSE), ", allowed for by weights."
    ),
    if (competing > 0) {
      paste0("Competing events: ", format(competing, scientific = FALSE), ", ", fate, ".")
    }
  )
}

smoothing_line <- function(curve) {
  args <- curve$smoothing
  how <- if (is.null(args)) {
    given <- lapply(as.list(call_of(curve))[c("density.controls", "density.cases")], short_deparse)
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
  if (is.numeric(x) && length(x) != 1L) {
    # A column of areas, as data.table makes one, has the attributes of its first.
    print(bare(x), digits = digits)
    return(invisible(x))
  }
  area <- read_bare_area(x)
  part <- area$part
  unit <- unit_of(area$full)
  title <- paste0(
    kind, if (isTRUE(part$correct)) "corrected ", if (!is.null(part)) "partial ",
    "area under the curve"
  )
  if (!is.null(part)) {
    title <- paste0(
      title, " (", part$band$axis, " ", paste(format_rates(part$ends, 7, unit), collapse = "-"), ")"
    )
  }
  cat(capitalise(title), ": ", format_rates(x, digits, unit), "\n", sep = "")
  invisible(x)
}

# Each number is formatted by itself, so that none gets another's decimals.
format_rates <- function(x, digits, unit) {
  rounded <- signif(c(x, use.names = FALSE), as_whole(digits, 1, 22))
  paste0(vapply(rounded, format, "", digits = getOption("digits")), unit)
}
