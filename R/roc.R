#' Build a ROC curve
#'
#' `roc()` sweeps a threshold across the scores and records the sensitivity and
#' specificity at each one. It can compute the area, an interval, a smoothed
#' curve and a plot in the same call. `roc_()` takes column names as strings.
#'
#' @section Labels:
#' Without `levels`, the response must have two classes. The first is the
#' control: the lower number, `FALSE`, the earlier level of a factor, or the
#' earlier text. Text sorts alike in every locale, ignoring case and accents,
#' with `-` before `+`. The labels "control" and "case" mean what they say.
#' Blank labels are missing. If there would be more than two classes, labels
#' that differ only in case or outer spaces are joined.
#'
#' @section Thresholds:
#' Thresholds are the midpoints of neighbouring scores, with `-Inf` and `Inf`
#' at the ends. A score is positive if it is at least the threshold (direction
#' `"<"`) or at most the threshold (`">"`).
#'
#' @section Counts, weights and clusters:
#' All three carry through to areas, coordinates, intervals, tests and plots. A
#' method that cannot honour one stops with an error.
#' * `counts` gives the results of the data with each row repeated that often.
#' * `weights` are sampling weights. Only their ratios matter, and variances come
#'   from the weighted placement values.
#' * `cluster` marks rows of one patient. Estimates stay the same; variances
#'   follow Obuchowski (1997), and the bootstrap draws whole clusters.
#'
#' @param response (vector) The true classes: numbers, logicals, text or a
#'   factor. With `data`, a column's name.
#' @param predictor (vector) The scores: numbers, logicals, dates, times or an
#'   ordered factor. With `data`, a column's name.
#' @param controls,cases (vector) Each class's scores, in place of `response`
#'   and `predictor`.
#' @param density.controls,density.cases (`numeric`) Each class's density on one
#'   ascending grid, for a smoothed curve; or, with `smooth = TRUE`, as in [smooth()].
#' @param formula (`formula`) `response ~ predictor`. Several predictors joined
#'   by `+` give a list of curves.
#' @param data (`data.frame` or lazy table) The columns. A grouped data frame
#'   gives a list with a curve for each group. For a table in a database see
#'   `vignette("databases")`.
#' @param levels (vector of length 2) The controls' label, then the cases'. Rows
#'   with other labels are dropped.
#' @param percent (`logical(1)`) Whether rates and areas run from 0 to 100.
#' @param na.rm (`logical(1)`) Whether to drop incomplete rows. If `FALSE` and
#'   there are some, the result is `NA`.
#' @param direction (`character(1)`) `"<"` if cases score higher, `">"` if lower.
#'   `"auto"` compares the medians, which flatters a useless marker: fix the
#'   direction when you know it.
#' @param algorithm (any) Accepted for pROC's scripts, and unused.
#' @param quiet (`logical(1)`) Whether to keep silent about the levels and
#'   direction chosen.
#' @param smooth,auc,ci,plot (`logical(1)`) Whether to also call [smooth()],
#'   [auc()], [ci()] and [plot.roc()].
#' @param smooth.method,smooth.n,density (various) `method`, `n` and `density` of [smooth()].
#' @param ci.method (`character(1)`) `method` of [ci.auc()].
#' @param subset (`logical` or `numeric`) The rows to use.
#' @param counts,weights (`numeric`) One for each row; for the controls and then
#'   the cases if those are given apart. With `data`, may name a column.
#' @param cluster (vector) The patient, or other unit, of each row.
#' @param na.action (`function`) Applied to a formula's model frame.
#' @param ret (`character(1)`) `"roc"` for the curve, `"coords"` for its
#'   thresholds and rates, `"all_coords"` for every measure of [coords()].
#' @param ... (any) Arguments of [auc()], [ci()], [smooth()] and [plot.roc()]. A
#'   name that none of them takes gets a warning.
#' @return A list of class `"roc"` with the fields `percent`, `sensitivities`,
#'   `specificities`, `thresholds`, `direction`, `cases`, `controls`, `auc`,
#'   `call`, `original.predictor`, `original.response`, `predictor`, `response`
#'   and `levels`; and `ci` and `sampling` where they apply.
#' @references Obuchowski NA (1997). Nonparametric analysis of clustered ROC
#'   curve data. *Biometrics* 53, 567-578.
#' @examples
#' r <- roc(alzheimer$disease, alzheimer$age)
#' r
#' roc(disease ~ age, alzheimer, direction = "<", ci = TRUE)
#' alzheimer |> roc(disease, age, ret = "coords", quiet = TRUE)
#' roc_(alzheimer, "disease", "age", quiet = TRUE)
#' roc(controls = c(1, 2, 4), cases = c(3, 5, 6))
#'
#' # A table of ratings, without expanding it.
#' roc(rep(0:1, each = 5), rep(1:5, 2), counts = c(33, 6, 6, 11, 2, 3, 2, 2, 11, 33))
#' @export
roc <- function(...) {
  check_names(...names(), c("roc.default", "roc.data.frame"), builds = TRUE)
  UseMethod("roc")
}

#' @rdname roc
#' @export
roc.default <- function(response, predictor, controls, cases, density.controls, density.cases,
                        levels = NULL, percent = FALSE, na.rm = TRUE,
                        direction = c("auto", "<", ">"), algorithm = 2, quiet = FALSE,
                        smooth = FALSE, auc = TRUE, ci = FALSE, plot = FALSE,
                        smooth.method = "binormal", smooth.n = 512, ci.method = NULL,
                        density = NULL, ..., subset = NULL, counts = NULL, weights = NULL,
                        cluster = NULL) {
  direction <- as_choice(direction, c("auto", "<", ">"))
  percent <- as_flag(percent)
  quiet <- as_flag(quiet)
  rows <- describe_rows(subset, counts, weights, cluster)
  form <- input_form(
    c(!missing(response), !missing(predictor)), c(!missing(controls), !missing(cases)),
    c(!missing(density.controls), !missing(density.cases))
  )
  if (form == "densities") {
    curve <- density_roc(density.controls, density.cases, direction, percent, rows, match.call())
    return(finish_curve(curve, auc, ci, plot, ci.method, list(...)))
  }
  sample <- if (form == "labels") {
    labelled_sample(response, predictor, levels, rows, quiet, direction != "auto")
  } else {
    grouped_sample(controls, cases, rows)
  }
  if (!as_flag(na.rm) && has_missing(sample)) {
    return(NA)
  }
  smooth <- as_flag(smooth)
  curve <- new_roc(sample, direction, percent, match.call(), area = !smooth && as_flag(auc))
  if (direction == "auto" && !quiet) {
    announce_direction(curve)
  }
  if (smooth) {
    settings <- list(
      method = smooth.method, n = smooth.n,
      density.controls = if (missing(density.controls)) density else density.controls,
      density.cases = if (missing(density.cases)) density else density.cases
    )
    curve <- smooth_new_curve(curve, settings, as_flag(auc), list(...))
  }
  if (missing(ci) && missing(plot) && ...length() == 0L) {
    return(curve)
  }
  finish_curve(curve, auc, ci, plot, ci.method, list(...))
}

#' Say which direction was chosen
#' @param curve (`roc`) The curve.
#' @noRd
announce_direction <- function(curve) {
  inform("Setting direction: controls ", curve$direction, " cases")
}

#' Which of the three ways to give the data a call uses
#' @param labels,groups,densities (`logical(2)`) Which of each pair of arguments were given.
#' @noRd
input_form <- function(labels, groups, densities) {
  if (all(labels) && !any(groups)) {
    "labels"
  } else if (all(groups) && !any(labels)) {
    "groups"
  } else if (all(densities) && !any(labels, groups)) {
    "densities"
  } else {
    abort(
      "argument", "No valid data provided. Give `response` and `predictor`, or else `controls` ",
      "and `cases`, or else `density.controls` and `density.cases`."
    )
  }
}

#' Sweep a sample into a `roc` object
#' @param sample (`list`) The sample.
#' @param direction (`character(1)`) `"<"`, `">"` or `"auto"`.
#' @param percent (`logical(1)`) The scale.
#' @param call (`call` or `NULL`) The call to record.
#' @param area (`logical(1)`) Whether to record the whole area.
#' @noRd
new_roc <- function(sample, direction, percent = FALSE, call = NULL, area = FALSE) {
  sampling <- if (!is.null(sample$sampling)) native_sampling(sample)
  swept <- rs_sweep(sample$controls, sample$cases, direction, if (percent) 100 else 1, sampling)
  as_roc(native(swept), sample, percent, call, area)
}

#' Make the `roc` object of a sample that has been swept
#' @param swept (`list`) From `rs_sweep()`.
#' @inheritParams new_roc
#' @noRd
as_roc <- function(swept, sample, percent, call, area = FALSE) {
  auc <- new_auc(if (percent) 100 * swept$area else swept$area, percent)
  curve <- list(
    percent = percent, sensitivities = swept$sensitivities, specificities = swept$specificities,
    thresholds = swept$thresholds, direction = swept$direction,
    cases = sample$cases, controls = sample$controls, auc = auc, call = call,
    original.predictor = sample$original.predictor, original.response = sample$original.response,
    predictor = sample$predictor, response = sample$response, levels = sample$levels
  )
  curve$sampling <- sample$sampling
  attr(auc, "roc") <- `oldClass<-`(curve, "roc")
  curve$auc <- if (area) auc
  oldClass(curve) <- "roc"
  curve
}

#' Add to a new curve what `roc()` was asked for
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @param auc,ci,plot,ci.method (various) See `roc()`.
#' @param dots (`list`) The other arguments.
#' @noRd
finish_curve <- function(curve, auc, ci, plot, ci.method, dots) {
  if ((length(dots) > 0L || is.null(.subset2(curve, "auc"))) && as_flag(auc)) {
    curve <- with_area(curve, NULL, dots)
  }
  if (as_flag(ci)) {
    dots$method <- ci.method %||% dots[["method"]]
    curve$ci <- interval_of(curve, dots[["of"]], dots[names(dots) != "of"])
  }
  if (as_flag(plot)) {
    draw_curve(curve, dots)
  }
  curve
}

#' Whether a sample lost rows to missing values
#' @param sample (`list`) The sample.
#' @noRd
has_missing <- function(sample) {
  if (count_dropped(sample) == 0L) {
    return(FALSE)
  }
  rows <- original_rows(sample)
  any(is.na(rows$class) | (rows$class > 0L & !rows$kept))
}

#' The number of rows, or of the observations that they count, that a sample left out
#' @param sample (`list`) A sample or a curve.
#' @noRd
count_dropped <- function(sample) {
  sample <- unclass(sample)
  if (!is.null(sample[["sampling"]]$dropped)) {
    return(sample$sampling$dropped)
  }
  length(sample$original.response) - length(sample$response) +
    length(attr(sample$controls, "na.action")) + length(attr(sample$cases, "na.action"))
}
