#' Time-dependent accuracy at a cutpoint, as timeROC gives it
#'
#' Estimates the sensitivity, the specificity and the predictive values of one cutpoint at each of
#' some times. A patient is positive if their marker is **above** the cutpoint. [timeROC()]
#' describes the cases, the controls and the weights.
#'
#' @inheritParams timeROC
#' @param cutpoint (`numeric(1)`) The highest marker that is negative.
#' @param times (`numeric`) The times to estimate at, which are sorted. A single time gets 0 put
#'   before it.
#' @return A list of class `"ipcwsurvivalSeSpPPVNPV"`. `TP` is the sensitivity at each time, `FP`
#'   one minus the specificity, and `PPV` and `NPV` the predictive values. With `iid = TRUE`,
#'   `inference` holds their standard errors, such as `vect_se_Se`, and influence values. The other
#'   fields are as for [timeROC()].
#'
#'   With competing risks the class is `"ipcwcompetingrisksSeSpPPVNPV"`, and `FP` and `NPV` come
#'   once for each definition of the controls. `NPV_1` is the chance that a negative patient is free
#'   of any event, and `NPV_2` that they are not a case.
#' @inherit timeROC references
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' d <- survival::pbc[1:312, ]
#' SeSpPPVNPV(2, d$time, d$status == 2, d$bili, cause = 1, times = c(3, 5) * 365, iid = TRUE)
#' @export
SeSpPPVNPV <- function(cutpoint, T, delta, marker, # nolint: object_name_linter.
                       other_markers = NULL, cause, weighting = "marginal", times, iid = FALSE) {
  start <- Sys.time()
  if (missing(cutpoint)) {
    abort_missing("cutpoint")
  }
  iid <- as_flag(iid)
  weighting <- read_weighting(weighting, iid)
  rows <- read_timed_rows(environment(), weighting)
  model <- censoring_model(rows, read_time_grid(times, environment()[["T"]]), weighting)
  threshold <- read_cut(cutpoint, as_column(marker, "marker"), "cutpoint")
  # From here on a score is 1 for a positive, as the core counts one at the threshold as positive.
  rows$scores <- as.double(rows$scores > threshold)
  results <- each_time(model, function(index) accuracy_at(rows, model, index, iid))
  parts <- c("TP", "FP_1", if (rows$competing) "FP_2", "PPV", "NPV_1", if (rows$competing) "NPV_2")
  fields <- lapply(parts, across_times, results = results)
  names(fields) <- if (rows$competing) parts else sub("_1", "", parts)
  counts <- cbind(
    count_table(results, rows),
    `Positive (X>c)` = sum(rows$scores == 1), `Negative (X<=c)` = sum(rows$scores == 0)
  )
  fields <- c(fields, list(
    Stats = counts, inference = if (iid) accuracy_inference(results, rows) else NA,
    computation_time = seconds_since(start), iid = iid, n = length(rows$time), times = model$times,
    weights = model, cutpoint = cutpoint
  ))
  new_timed_object(fields, rows$competing, "SeSpPPVNPV")
}

accuracy_at <- function(rows, model, index, iid) {
  sample <- timed_sample(rows, model, index)
  groups <- timed_groups(rows, model$times[[index]], sample)
  counts <- vapply(groups, sum, 0L)
  weights <- sample$weights %||% NA_real_
  positive <- vapply(groups, function(group) sum(weights * group * rows$scores), 0)
  negative <- vapply(groups, function(group) sum(weights * group * (1 - rows$scores)), 0)
  positive_rate <- function(among) sum(positive[among]) / sum(positive[among], negative[among])
  controls <- c("survivors", "others")
  has_cases <- counts[["cases"]] > 0L
  found <- list(
    counts = counts, TP = if (has_cases) positive_rate("cases") else NA_real_,
    FP_1 = positive_rate("survivors"), FP_2 = positive_rate(controls),
    PPV = if (has_cases) positive[["cases"]] / sum(positive) else NA_real_,
    NPV_1 = negative[["survivors"]] / sum(negative), NPV_2 = sum(negative[controls]) / sum(negative)
  )
  c(found, if (iid) accuracy_influences(rows, sample, groups, found$FP_1))
}

accuracy_influences <- function(rows, sample, groups, false_positives) {
  shares_of <- function(cases, shares) {
    if (!is.null(sample) && any(cases)) {
      share_influences(replace(sample, "roles", list(as.raw(cases))), 1, table_shares[shares])
    }
  }
  of_cause <- shares_of(groups$cases, c("sensitivity", "specificity", "ppv", "npv"))
  derivatives <- list(
    Se = of_cause$sensitivity,
    # The event-free share one weight, so that estimating it adds nothing.
    Sp1 = groups$survivors * (false_positives - rows$scores) / sum(groups$survivors),
    Sp2 = of_cause$specificity, PPV = of_cause$ppv,
    NPV1 = shares_of(groups$cases | groups$others, "npv")$npv, NPV2 = of_cause$npv
  )
  influences <- lapply(derivatives, scaled_influences, rows)
  stats::setNames(influences, paste0("mat_iid_rep_", names(influences)))
}

accuracy_inference <- function(results, rows) {
  shares <- c("Se", "Sp1", "Sp2", "PPV", "NPV1", "NPV2")
  parts <- paste0("mat_iid_rep_", shares)
  influences <- lapply(parts, across_times, results = results, rows = length(rows$time))
  errors <- lapply(influences, influence_errors)
  stats::setNames(c(influences, errors), c(parts, paste0("vect_se_", shares)))
}
