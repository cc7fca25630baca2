#' The AUC over time
#'
#' Gives the area of a censored outcome at each of several times, with pointwise intervals and a
#' simultaneous band, for each marker or for the difference of two.
#'
#' An interval covers its own time. The band covers all of a marker's times at once, so read it to
#' say that one marker is better somewhere. Its width comes from the areas' joint normal
#' distribution, and uses no random number. Both allow for the estimated censoring weights.
#'
#' @param ... (various) A list of curves from [roc()], at up to 500 `times` for a marker. Or else
#'   the data for them as `roc()` takes those, with `times`. For `plot()`, graphical parameters.
#' @param difference (`logical(1)`) Whether to give the first of two markers less the second, on the
#'   patients that both have.
#' @param conf.level (`numeric(1)`) The level of the intervals and of the band.
#' @param x,object (`auc_over_time`) The result.
#' @return A data frame of class `"auc_over_time"`, with a row for each group, `predictor` and
#'   `time`: `estimate`, `std.error`, `conf.low`, `conf.high`, `band.low` and `band.high`. A
#'   difference also has each time's `statistic` and `p.value`. `plot()` and
#'   [autoplot()][autoplot.roc] draw it.
#' @seealso [censored], [c_index()]
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' library(survival)
#' curves <- roc(Surv(time / 365.25, status == 2) ~ bili + protime, pbc[1:312, ], times = 1:8)
#' auc_over_time(curves)
#' plot(auc_over_time(curves, difference = TRUE))
#' @export
auc_over_time <- function(..., difference = FALSE, conf.level = 0.95) {
  conf.level <- as_number(conf.level, 0, 1, open = TRUE)
  curves <- given_curves(..., .fun = auc_over_time, .caller = parent.frame())$curves
  series <- time_series(curves)
  if (max(lengths(series$curves)) > most_times) {
    abort("size", "A band takes at most ", most_times, " times. Give fewer `times`.")
  }
  if (as_flag(difference)) {
    series <- marker_pairs(series)
    rows <- lapply(series$curves, function(two) {
      differences_over_time(two[[1L]], two[[2L]], conf.level)
    })
  } else {
    rows <- lapply(series$curves, areas_over_time, conf.level)
  }
  new_over_time(lapply(rows, new_frame), series$keys, conf.level, curves[[1L]])
}

most_times <- 500

# The two markers of each group.
marker_pairs <- function(series) {
  groups <- series$keys[names(series$keys) != "predictor"]
  names <- if (length(groups) > 0L) group_names(groups) else character(length(series$curves))
  pairs <- unname(split_in_order(seq_along(names), names))
  if (any(lengths(pairs) != 2L)) {
    abort("argument", "`difference` needs two markers, as in `Surv(time, status) ~ a + b`.")
  }
  predictors <- lapply(pairs, function(two) paste(series$keys$predictor[two], collapse = " - "))
  keys <- lapply(groups, take_rows, vapply(pairs, `[`, 0L, 1L))
  list(
    curves = lapply(pairs, function(two) series$curves[two]),
    keys = c(keys, list(predictor = unlist(predictors)))
  )
}
