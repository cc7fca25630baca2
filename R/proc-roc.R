#' Build a ROC curve
#'
#' `roc()` sweeps a threshold across the scores and records the sensitivity and
#' specificity at each one. It can compute the area, an interval, a smoothed
#' curve and a plot in the same call. `roc_()` takes column names as strings.
#'
#' @section Which class is the case:
#' The first step that applies decides, in every function that takes labels:
#' 1. `positive` or `levels` says so.
#' 2. The labels say so: the greater number, `TRUE`, yes against no, positive against negative,
#'    X against "not X", poor against good, and anything against control, normal, healthy, benign,
#'    alive or survived. The words may be English, Portuguese, Spanish, French or German, or the
#'    value labels of SPSS and Stata.
#' 3. The scores' column is named for one label, as `.pred_bad`, `prob.bad` or `bad` are.
#' 4. pROC's functions take the later level, and announce it. The others stop and ask.
#'
#' Where step 2 or 3 contradicts the labels' order, a fixed `direction` could have been written
#' for either, so it needs `positive` too.
#'
#' Text sorts alike in every locale. Blank labels are missing. Labels that differ only in letter
#' case or outer spaces are one class, unless they are the only two.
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
#'   follow Obuchowski (1997), with t on the clusters' degrees of freedom. The bootstrap
#'   draws whole clusters, widens its percentiles to match t, and needs 8 in each class.
#'   By default it is tidymodels' column `.row`, if that holds a patient twice in one curve.
#'
#' @param response (vector) The true classes: numbers, logicals, text or a factor, or a [censored]
#'   outcome from `survival::Surv()`. With `data`, a column as a bare name or a string, or an
#'   expression of columns. `{{ col }}` and `.data[[col]]` work too.
#' @param predictor (vector) The scores: numbers, logicals, dates, times or an
#'   ordered factor. With `data`, a column or an expression, as for `response`. Several, as in
#'   `c(a, b)`, give a list of curves.
#' @param controls,cases (vector) Each class's scores, in place of `response`
#'   and `predictor`.
#' @param density.controls,density.cases (`numeric`) Each class's density on one
#'   ascending grid, for a smoothed curve; or, with `smooth = TRUE`, as in [smooth()].
#' @param formula (`formula`) `response ~ predictor`. Several predictors joined
#'   by `+` give a list of curves: see [curve_lists].
#' @param data (`data.frame` or lazy table) The columns. A grouped data frame
#'   gives a list with a curve for each group, all with one case and one direction.
#'   For a table in a database see `vignette("databases")`.
#' @param levels (vector of length 2) The controls' label, then the cases'. Rows
#'   with other labels are dropped.
#' @param positive (one label) The cases' label.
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
#' @param times (`numeric`) For a [censored] outcome, the horizons. Several give a list of curves.
#' @param cause (one label) Where a factor status has competing events, the one of interest.
#' @param competing (`character(1)`) Whether patients with a competing event are `"controls"`, the
#'   default, or are left out (`"exclude"`).
#' @param na.action (`function`) Applied to a formula's model frame.
#' @param ret (`character(1)`) `"roc"` for the curve, `"coords"` for its
#'   thresholds and rates, `"all_coords"` for every measure of [coords()].
#' @param ... (any) Arguments of [auc()], [ci()], [smooth()] and [plot.roc()]. A
#'   name that none of them takes gets a warning.
#' @return A list of class `"roc"` with the fields `percent`, `sensitivities`,
#'   `specificities`, `thresholds`, `direction`, `cases`, `controls`, `fun.sesp`, `auc`,
#'   `call`, `original.predictor`, `original.response`, `predictor`, `response`
#'   and `levels`, as in pROC; `ci` and `sampling` where they apply; and `origin`, which
#'   says which rows and columns the curve has, and how its case and direction were chosen.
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
                        density = NULL, ..., positive = NULL, subset = NULL, counts = NULL,
                        weights = NULL, cluster = NULL, times = NULL, cause = NULL,
                        competing = NULL) {
  asked <- list(
    levels = levels, positive = positive, direction = as_choice(direction, c("auto", "<", ">")),
    mirrors = TRUE, rows = describe_rows(subset, counts, weights, cluster), times = times,
    cause = cause, competing = competing
  )
  chain <- list(
    percent = as_flag(percent), na.rm = as_flag(na.rm), quiet = as_flag(quiet), auc = as_flag(auc),
    ci = as_flag(ci), plot = as_flag(plot), ci.method = ci.method, call = match.call(),
    dots = list(...)
  )
  if (as_flag(smooth)) {
    chain$smooth <- list(
      method = smooth.method, n = smooth.n,
      density.controls = if (missing(density.controls)) density else density.controls,
      density.cases = if (missing(density.cases)) density else density.cases
    )
  }
  given <- list(
    labels = c(!missing(response), !missing(predictor)),
    apart = c(!missing(controls), !missing(cases)),
    densities = c(!missing(density.controls), !missing(density.cases))
  )
  # The other methods come here too, with their data already read.
  switch(input_form(given, if (given$labels[1L]) response, smooth),
    data = build_curves(response, asked, chain),
    labels = {
      exprs <- list(substitute(response), substitute(predictor))
      build_curves(vector_data(response, predictor, exprs, parent.frame()), asked, chain)
    },
    apart = build_apart(controls, cases, asked, chain),
    densities = build_from_densities(list(density.controls, density.cases), asked, chain)
  )
}

input_form <- function(given, response, smooth) {
  if (inherits(response, "rocrs_data")) {
    given$labels[2L] <- TRUE
  }
  forms <- names(given)[c(any(given$labels), any(given$apart), any(given$densities))]
  if (length(forms) == 2L && forms[2L] == "densities" && !as_flag(smooth)) {
    abort(
      "argument", "'density.*' arguments incompatible with 'response/predictor'. Give the ",
      "scores or their densities, or add `smooth = TRUE`."
    )
  }
  if (length(forms) > 0L && all(given[[forms[1L]]]) && !all(c("labels", "apart") %in% forms)) {
    return(if (inherits(response, "rocrs_data")) "data" else forms[1L])
  }
  if (is.list(response) || inherits(response, c(curve_classes, multiclass_classes, "ci"))) {
    abort_not_curve(response, "response", "a curve, a formula, or labels with their `predictor`")
  }
  abort(
    "argument", "No valid data provided. Give `response` and `predictor`, or else `controls` ",
    "and `cases`, or else `density.controls` and `density.cases`."
  )
}
