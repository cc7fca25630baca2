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
#' @export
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
#' @export
print.smooth.roc <- print.roc

#' Print an object's call
#' @param x (`list`) The object.
#' @param call (any) Whether to.
#' @noRd
print_call <- function(x, call) {
  if (as_flag(call)) {
    cat("\nCall:\n", deparse(x$call, nlines = 100L), "\n\n", sep = "")
  }
}

#' Print an object's area and interval
#' @inheritParams print.roc
#' @noRd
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

#' The lines that describe a curve's data
#' @param curve (`roc` or `NULL`) The curve.
#' @noRd
data_lines <- function(curve) {
  if (is.null(curve)) {
    return("Data: (unknown) in 0 controls ((unknown) )  0 cases ((unknown) ).")
  }
  sampling <- curve[["sampling"]]
  sizes <- if (is.null(sampling$counts)) {
    lengths(curve[c("controls", "cases")])
  } else {
    vapply(split_by_class(curve, sampling$counts), sum, 0)
  }
  classes <- paste(format(sizes, scientific = FALSE, trim = TRUE), c("controls", "cases"))
  names <- variable_names(curve)
  if (!is.null(names$predictor)) {
    classes <- paste0(
      c(paste(names$predictor, "in "), ""), classes, " (", names$response, " ", curve$levels, ")"
    )
  }
  dropped <- count_dropped(curve)
  c(
    paste0("Data: ", classes[1L], " ", curve$direction, " ", classes[2L], "."),
    if (dropped > 0L) paste0(
      "Dropped: ", count_of(dropped, "row"), " (missing, or in neither class)."
    ),
    if (!is_simple_sample(curve)) sampling_line(curve)
  )
}

#' The line that describes weights and clusters
#' @param curve (`roc`) The curve.
#' @noRd
sampling_line <- function(curve) {
  parts <- c(
    if (!is.null(curve$sampling$weights)) "weighted",
    if (!is.null(curve$sampling$cluster)) count_of(count_units(curve), "cluster")
  )
  paste0("Sampling: ", paste(parts, collapse = ", "), ".")
}

#' A number of things
#' @param count (`numeric(1)`) How many.
#' @param noun (`character(1)`) The singular.
#' @noRd
count_of <- function(count, noun) {
  paste0(format(count, scientific = FALSE), " ", noun, if (count != 1) "s")
}

#' @rdname print.roc
#' @export
print.auc <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  print_area(x, digits, "")
}

#' Print an area
#' @inheritParams print.roc
#' @param kind (`character(1)`) Words to put first.
#' @noRd
print_area <- function(x, digits, kind) {
  if (!is_area(x)) {
    abort_damaged()
  }
  part <- part_of(x)
  title <- paste0(
    kind, if (isTRUE(part$partial.auc.correct)) "corrected ", if (!is.null(part)) "partial ",
    "area under the curve"
  )
  if (!is.null(part)) {
    ends <- paste(format_rates(part$partial.auc, 7, attr(x, "percent")), collapse = "-")
    title <- paste0(title, " (", part$partial.auc.focus, " ", ends, ")")
  }
  cat(capitalise(title), ": ", format_rates(x, digits, attr(x, "percent")), "\n", sep = "")
  invisible(x)
}

#' Start a phrase with a capital
#' @param text (`character(1)`) The phrase.
#' @noRd
capitalise <- function(text) {
  paste0(toupper(substring(text, 1L, 1L)), substring(text, 2L))
}

#' Format each rate by itself
#' @param x (`numeric`) The rates.
#' @param digits (any) Significant digits.
#' @param percent (`logical(1)`) Whether they are in percent.
#' @noRd
format_rates <- function(x, digits, percent) {
  rounded <- signif(c(x, use.names = FALSE), as_whole(digits, 1, 22))
  paste0(vapply(rounded, format, "", digits = getOption("digits")), if (isTRUE(percent)) "%")
}

#' @rdname print.roc
#' @export
print.ci.auc <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  print_bounds(x, digits, attr(attr(x, "auc"), "percent"))
}

#' Print an interval of one number
#' @inheritParams format_rates
#' @param subject (`character(1)` or `NULL`) What it is of, if not an AUC.
#' @noRd
print_bounds <- function(x, digits, percent, subject = NULL) {
  bounds <- paste(format_rates(interval_bounds(x)[-2L], digits, percent), collapse = "-")
  notes <- c(
    if (identical(attr(x, "method"), "delong")) "DeLong" else replicates_note(x),
    attr(x, "transform"), if (!is.null(attr(x, "alternative"))) "one-sided"
  )
  cat(
    interval_title(attr(x, "conf.level")), subject, ": ", bounds, " (",
    paste(notes, collapse = ", "), ")\n", sep = ""
  )
  invisible(x)
}

#' The three numbers of an interval of one, which is checked on the way
#' @param x (`ci`) The interval.
#' @noRd
interval_bounds <- function(x) {
  sound <- is.numeric(x) && length(x) == 3L && is_number(attr(x, "conf.level"))
  if (sound) c(x, use.names = FALSE) else abort_damaged()
}

#' "95% CI"
#' @param conf.level (`numeric(1)`) The level.
#' @noRd
interval_title <- function(conf.level) {
  paste0(format(conf.level * 100), "% CI")
}

#' How an interval was resampled
#' @param x (`ci`) The interval.
#' @noRd
replicates_note <- function(x) {
  kind <- if (as_flag(attr(x, "boot.stratified"), "boot.stratified")) {
    "stratified"
  } else {
    "non-stratified"
  }
  paste(format(attr(x, "boot.n")), kind, "bootstrap replicates")
}
