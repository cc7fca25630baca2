#' Time-dependent ROC curves, as timeROC makes them
#'
#' Estimates the ROC curve and its area at each of some times, for an outcome that may be censored.
#' The arguments and the result are those of timeROC 0.4.1. Time and memory grow in proportion to
#' the number of patients, with standard errors too.
#'
#' At a time `t`, the cases have had the event by `t`, and the controls are free of any event after
#' it. Each is weighted by one over their chance of staying uncensored that long. If follow-up stops
#' at exactly `t`, those censored then are controls. At time 0 nobody is a case, and past the end of
#' follow-up the estimates are `NA`.
#'
#' If `delta` holds other events than `cause`, they compete with it, and there are two definitions
#' of the controls. Under the first they are free of any event. Under the second they also include
#' those who have had a competing event.
#'
#' Rows with a missing value are dropped.
#'
#' @param T (`numeric`) The time of each patient's event or censoring.
#' @param delta (`numeric` or `logical`) 0 if the patient is censored, and otherwise the code of
#'   their event. Text and factors are read as the numbers that they spell.
#' @param marker (`numeric`) The scores. Higher means a greater risk.
#' @param other_markers (`matrix` or `NULL`) Further numeric covariates of a censoring model.
#' @param cause (`numeric(1)`) The code in `delta` of the event of interest.
#' @param weighting (`character(1)`) How to estimate the chance of staying uncensored. `"marginal"`
#'   uses Kaplan-Meier. `"cox"` and `"aalen"` regress it on `marker` and `other_markers`, and need
#'   the survival and timereg packages. timereg breaks ties between times at random.
#' @param times (`numeric`) The times to estimate at, which are sorted. A single time gets 0 put
#'   before it, so its area is `AUC[2]`.
#' @param ROC (`logical(1)`) Whether to return the curves' points.
#' @param iid (`logical(1)`) Whether to compute standard errors, which allow for the weights being
#'   estimated. They need `weighting = "marginal"`.
#' @return A list of class `"ipcwsurvivalROC"`, or with competing risks `"ipcwcompetingrisksROC"`,
#'   where `FP` and `AUC` come once for each definition, as `AUC_1` and `AUC_2`.
#'
#'   | Field | What it holds |
#'   |---|---|
#'   | `TP`, `FP` | the true and false positive rates, with a column for each time |
#'   | `AUC`, `times` | the areas, and their times |
#'   | `CumulativeIncidence`, `survProb` | the chances of being a case, and of being event-free |
#'   | `n`, `Stats` | the number of complete rows, and how many are in each group at each time |
#'   | `weights` | the chance of staying uncensored at each time, and until each patient's own |
#'   | `inference` | the standard errors `vect_sd_1`, and the influence values `mat_iid_rep_1` |
#'
#'   Values for each patient are in order of `T`.
#' @references Blanche P, Dartigues JF, Jacqmin-Gadda H (2013). Estimating and comparing
#'   time-dependent areas under receiver operating characteristic curves for censored event times
#'   with competing risks. *Statistics in Medicine* 32, 5381-5397.
#' @seealso [confint.ipcwsurvivalROC()] for intervals and tests, [plot.ipcwsurvivalROC()] and
#'   [SeSpPPVNPV()]. [roc()] takes censored outcomes too.
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' d <- survival::pbc[1:312, ]
#' timeROC(d$time, d$status == 2, d$bili, cause = 1, times = c(1, 3, 5) * 365, iid = TRUE)
#' # A transplant, coded 1, competes with death.
#' timeROC(d$time, d$status, d$bili, cause = 2, weighting = "cox", times = 1825)
#' @export
timeROC <- function(T, delta, marker, other_markers = NULL, cause, # nolint: object_name_linter.
                    weighting = "marginal", times, ROC = TRUE, # nolint: object_name_linter.
                    iid = FALSE) {
  start <- Sys.time()
  iid <- as_flag(iid)
  weighting <- read_weighting(weighting, iid)
  rows <- read_timed_rows(environment(), weighting)
  model <- censoring_model(rows, read_time_grid(times, environment()[["T"]]), weighting)
  note_rows_at_horizons(rows, model$times)
  steps <- if (as_flag(ROC)) falling_steps(rows$scores)
  results <- each_time(model, function(index) curves_at(rows, model, index, steps, iid))
  size <- length(rows$time)
  rates <- function(part) {
    if (is.null(steps)) NA else across_times(results, part, length(steps$ends) + 1L)
  }
  fields <- list(TP = rates("TP"))
  for (definition in seq_len(1L + rows$competing)) {
    parts <- paste0(c("FP_", "AUC_"), definition)
    names <- defined_name(c("FP", "AUC"), definition, rows$competing)
    fields[names] <- list(rates(parts[1L]), across_times(results, parts[2L]))
  }
  fields <- c(fields, list(
    times = model$times, CumulativeIncidence = across_times(results, "incidence"),
    survProb = across_times(results, "survival"), n = size, Stats = count_table(results, rows),
    weights = model, inference = if (iid) area_inference(results, rows) else NA,
    computation_time = seconds_since(start), iid = iid
  ))
  if (weighting == "marginal") {
    # timeROC keeps its model of the censoring here, and ours is the data themselves.
    title <- if (is.language(substitute(marker))) substitute(marker)
    fields$weights$fit <- c(rows[c("time", "status", "scores", "places")], list(title = title))
  }
  structure(new_timed_object(fields, rows$competing, "ROC"), tie.order = if (iid) rows$order)
}

# The rows from the highest score down, and where each run of equal scores ends. Every time's curve
# has a point for each, even one with no case or no control.
falling_steps <- function(scores) {
  rows <- order(scores, decreasing = TRUE)
  sorted <- scores[rows]
  list(rows = rows, ends = which(c(sorted[-1L] != sorted[-length(sorted)], TRUE)))
}

positive_rates <- function(masses, steps) {
  if (!is.null(steps)) {
    above <- c(0, cumsum(masses[steps$rows])[steps$ends])
    total <- above[length(above)]
    if (isTRUE(total > 0)) above / total else rep(NA_real_, length(above))
  }
}

curves_at <- function(rows, model, index, steps, iid) {
  start <- Sys.time()
  sample <- timed_sample(rows, model, index)
  groups <- timed_groups(rows, model$times[[index]], sample)
  masses <- lapply(groups, `*`, sample$weights %||% NA_real_)
  found <- list(
    counts = vapply(groups, sum, 0L), TP = positive_rates(masses$cases, steps),
    incidence = mean(masses$cases), survival = mean(masses$survivors)
  )
  has_area <- all(found$counts[c("cases", "survivors")] > 0L)
  for (definition in seq_len(1L + rows$competing)) {
    controls <- if (definition == 1L) masses$survivors else masses$survivors + masses$others
    excludes <- has_area && rows$competing && definition == 1L
    own <- if (excludes) timed_sample(rows, model, index, "exclude") else sample
    found[paste0(c("FP_", "AUC_", "influences_"), definition)] <- list(
      positive_rates(controls, steps),
      if (has_area) sweep_samples(list(own), FALSE)[[1L]]$area else NA_real_,
      if (iid) {
        scaled_influences(
          if (has_area && all(lengths(own$apart) > 1L)) sample_influences(own), rows
        )
      }
    )
  }
  c(found, seconds = if (has_area) as.double(seconds_since(start)) else NA_real_)
}

area_inference <- function(results, rows) {
  first <- across_times(results, "influences_1", length(rows$time))
  if (rows$competing) {
    second <- across_times(results, "influences_2", length(rows$time))
    second_errors <- influence_errors(second)
  } else {
    second <- array(NA, dim(first), dimnames(first))
    second_errors <- second[1L, ]
  }
  list(
    mat_iid_rep_2 = second, mat_iid_rep_1 = first, vect_sd_1 = influence_errors(first),
    vect_sd_2 = second_errors, vect_iid_comp_time = across_times(results, "seconds")
  )
}
