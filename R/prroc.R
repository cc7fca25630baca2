#' Precision-recall and ROC curves, as PRROC makes them
#'
#' `class0` is the **positive** class, whose scores should be the higher. The
#' form that cannot be got the wrong way round is `pr.curve(r)`, with a curve
#' from [roc()]; it keeps that curve's direction, counts and weights.
#'
#' | Data | Call |
#' |---|---|
#' | a curve | `pr.curve(r)` |
#' | each class's scores | `pr.curve(positives, negatives)` |
#' | labels of 0 and 1, or probabilities of being positive | `pr.curve(s, weights.class0 = y)` |
#' | weighted scores | all four of the first arguments |
#'
#' [avg_precision()] explains the areas.
#'
#' @param scores.class0 (`numeric` or `roc`) The positives' scores, all scores, or a curve.
#' @param scores.class1 (`numeric`) The negatives' scores.
#' @param weights.class0,weights.class1 (`numeric` or `NULL`) A weight for each score.
#'   Given only the first, the second is `1 - weights.class0`.
#' @param sorted (any) Accepted for PRROC's scripts, and unused.
#' @param curve (`logical(1)`) Whether to return the curve's points, for plots.
#' @param minStepSize (`numeric(1)` or `NULL`) The most positives between two
#'   points of the curve. By default 1 or, with weights, at most 1% of them.
#' @param max.compute,min.compute,rand.compute (`logical(1)`) Whether to add the
#'   results of the best scores possible, the worst, and random ones.
#' @param dg.compute (`logical(1)`) Whether to compute Davis and Goadrich's area,
#'   which weighted data do not have.
#' @return A list of class `"PRROC"`: the `type`; `auc.integral` and
#'   `auc.davis.goadrich`, or `auc`; and as requested `curve`, `max`, `min` and
#'   `rand`. `curve` is a matrix of recall, precision and score, or of false
#'   positive rate, sensitivity and score.
#' @references Grau J, Grosse I, Keilwagen J (2015). PRROC: computing and
#'   visualizing precision-recall and receiver operating characteristic curves in
#'   R. *Bioinformatics* 31, 2595-2597.
#' @seealso [plot.PRROC()]
#' @examples
#' pr.curve(roc(disease ~ age, alzheimer, quiet = TRUE))
#' ill <- alzheimer$disease == "Yes"
#' pr.curve(alzheimer$age[ill], alzheimer$age[!ill], curve = TRUE)$curve
#' roc.curve(alzheimer$age, weights.class0 = ill)
#' @export
pr.curve <- function(scores.class0, scores.class1 = scores.class0, weights.class0 = NULL,
                     weights.class1 = NULL, sorted = FALSE, curve = FALSE, minStepSize = NULL,
                     max.compute = FALSE, min.compute = FALSE, rand.compute = FALSE,
                     dg.compute = TRUE) {
  data <- prroc_data(environment(), names(sys.call()))
  request <- list(
    type = "PR", rows = as_flag(curve), whole = as_flag(dg.compute) && data$whole,
    spacing = as_number(minStepSize %||% data$spacing, 0, open = TRUE, arg = "minStepSize")
  )
  with_bounds(data, request, max.compute, min.compute, rand.compute)
}

#' @rdname pr.curve
#' @export roc.curve
roc.curve <- function(scores.class0, scores.class1 = scores.class0, weights.class0 = NULL,
                      weights.class1 = NULL, sorted = FALSE, curve = FALSE, max.compute = FALSE,
                      min.compute = FALSE, rand.compute = FALSE) {
  data <- prroc_data(environment(), names(sys.call()))
  request <- list(type = "ROC", rows = as_flag(curve))
  with_bounds(data, request, max.compute, min.compute, rand.compute)
}

#' A `PRROC` object with the bounds that were asked for
#' @param data (`list`) From `prroc_data()`.
#' @param request (`list`) What Rust is to compute.
#' @param max.compute,min.compute,rand.compute (any) See `pr.curve()`.
#' @noRd
with_bounds <- function(data, request, max.compute, min.compute, rand.compute) {
  result <- new_prroc(data, request)
  if (as_flag(max.compute)) {
    result$max <- new_prroc(extreme_scores(data, 1), request)
  }
  if (as_flag(min.compute)) {
    result$min <- new_prroc(extreme_scores(data, -1), request)
  }
  if (as_flag(rand.compute)) {
    result$rand <- random_prroc(request$type, data$sizes[2L] / sum(data$sizes))
  }
  result
}

#' Make a `PRROC` object
#' @inheritParams with_bounds
#' @noRd
new_prroc <- function(data, request) {
  found <- native(rs_prroc(data$marker, data$sampling, request))
  result <- if (request$type == "ROC") {
    list(type = "ROC", auc = found$area, curve = found$rows)
  } else {
    list(type = "PR", auc.integral = found$area, auc.davis.goadrich = found$davis_goadrich %||% NA)
  }
  if (request$rows) {
    result$curve <- found$rows
  }
  structure(result, class = "PRROC")
}

#' The `PRROC` object of a random score
#' @param type (`character(1)`) `"PR"` or `"ROC"`.
#' @param prevalence (`numeric(1)`) The share of positives.
#' @noRd
random_prroc <- function(type, prevalence) {
  areas <- if (type == "ROC") {
    list(auc = 0.5)
  } else {
    list(auc.integral = prevalence, auc.davis.goadrich = prevalence)
  }
  heights <- if (type == "ROC") c(0, 1) else prevalence
  # PRROC's line has two empty rows, which scripts may index past.
  curve <- rbind(cbind(c(0, 1), heights, 0, deparse.level = 0), NA, NA)
  structure(c(list(type = type), areas, list(curve = curve)), class = "PRROC")
}

#' The same classes with the best scores possible, or the worst
#' @inheritParams with_bounds
#' @param sign (`numeric(1)`) 1 for the best and -1 for the worst.
#' @noRd
extreme_scores <- function(data, sign) {
  if (!is.null(data$soft)) {
    # Each row is partly of both classes, so the most that a score can do is rank rows by purity.
    total <- data$soft$cases + data$soft$controls
    scores <- sign * ifelse(total > 0, data$soft$cases / total, 0)
    return(weighted_data(list(controls = scores, cases = scores), data$soft))
  }
  scores <- if (sign < 0 && !data$whole) c(1, 0) else c(0, sign)
  classes <- c(controls = 1L, cases = 2L)
  weighted_data(lapply(classes, function(i) scores[i]), lapply(classes, function(i) data$sizes[i]))
}

#' @rdname pr.curve
#' @param x (`PRROC`) The object to print.
#' @param ... (any) Unused.
#' @export
print.PRROC <- function(x, ...) {
  areas <- prroc_areas(x)
  labels <- if (x$type == "PR") c(" (Integral)", " (Davis & Goadrich)") else ""
  cat(if (x$type == "PR") "\n  Precision-recall curve\n" else "\n  ROC curve\n")
  for (i in seq_along(areas)) {
    cat("\n    Area under curve", labels[i], ":\n", sep = "")
    if (is.na(areas[i])) {
      cat("    cannot be computed for weighted data\n")
      next
    }
    cat("    ", areas[i], "\n")
    if (!is.null(x$max) && !is.null(x$min)) {
      ends <- c(prroc_areas(x$min)[i], prroc_areas(x$max)[i])
      cat("\n    Relative area under curve", if (i == 2L) "s", labels[i], ":\n", sep = "")
      cat("    ", (areas[i] - ends[1L]) / diff(ends), "\n")
    }
  }
  if (is.null(x$curve)) {
    cat("\n    Curve not computed ( can be done by using curve=TRUE )\n")
  } else {
    cat("\n    Curve for scores from ", min(x$curve[, 3L]), " to ", max(x$curve[, 3L]), "\n")
    cat("    ( can be plotted with plot(x) )\n\n")
  }
  titles <- c(max = "Maximum AUC", min = "Minimum AUC", rand = "AUC of a random classifier")
  for (bound in intersect(names(titles), names(x))) {
    values <- paste(vapply(prroc_areas(x[[bound]]), format, ""), collapse = "   ")
    cat("\n\n    ", titles[[bound]], ":\n     ", values, " \n", sep = "")
  }
  invisible(x)
}

#' The one or two areas of a `PRROC` object, which is checked on the way
#' @param x (`PRROC`) The object.
#' @noRd
prroc_areas <- function(x) {
  type <- if (is.list(x) && identical(x[["type"]], "ROC")) "ROC" else "PR"
  fields <- if (type == "ROC") "auc" else c("auc.integral", "auc.davis.goadrich")
  areas <- if (is.list(x) && identical(x[["type"]], type)) unlist(x[fields], use.names = FALSE)
  sound <- is.numeric(areas) && length(areas) == length(fields) &&
    (is.null(x$curve) || (is.numeric(x$curve) && identical(ncol(x$curve), 3L)))
  if (!sound) {
    abort_damaged()
  }
  lapply(x[intersect(c("max", "min", "rand"), names(x))], prroc_areas)
  areas
}
