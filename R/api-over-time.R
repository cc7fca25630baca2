#' The AUC over time
#'
#' Gives the area of a censored outcome at each of several times, with pointwise intervals and a
#' simultaneous band, for each marker or for the difference of two.
#'
#' An interval covers its own time. The band covers all of a marker's times at once, so read it to
#' say that one marker is better somewhere. Its width comes from the areas' joint normal
#' distribution, and uses no random number. Both allow for the estimated censoring weights.
#'
#' @inheritParams avg_precision
#' @param ... (various) The [data's other arguments][data_arguments], with up to 500 `times`. For
#'   `plot()`, graphical parameters.
#' @param difference (`logical(1)`) Whether to compare each two markers of a group instead, on the
#'   rows that both have.
#' @param conf.level (`numeric(1)`) The level of the intervals and of the band.
#' @param x,object (`auc_over_time`) The result.
#' @return A [table][rocrs_table] with a row for each group, `predictor` and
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
auc_over_time <- function(data, response, predictors, ..., difference = FALSE, conf.level = 0.95) {
  input <- read_own_input()
  conf.level <- as_number(conf.level, 0, 1, open = TRUE)
  check_time_count(input$settings[["times"]])
  series <- time_series(input_curves(input)$curves)
  lapply(series$curves, check_time_count)
  columns <- if (as_flag(difference)) {
    difference_table(series$curves, series$keys, function(markers, pairs) {
      compare <- function(pair) {
        differences_over_time(markers[[pair[1L]]], markers[[pair[2L]]], conf.level)
      }
      apply(pairs, 2L, compare, simplify = FALSE)
    })
  } else {
    as.list(keyed_frame(lapply(series$curves, areas_over_time, conf.level), series$keys))
  }
  model <- series$curves[[1L]][[1L]]
  scaled <- c("estimate", "std.error", "conf.low", "conf.high", "band.low", "band.high")
  columns[scaled] <- lapply(columns[scaled], `*`, model$full)
  own <- model$sample$follow_up
  about <- about_estimate("auc", "AUC", full = model$full, difference = as_flag(difference))
  note <- classes_line(horizon_levels(own$event, "`time`", own$competing))
  new_table(columns, "auc_over_time", note, conf.level, about)
}

most_times <- 500

check_time_count <- function(times) {
  if (length(times) > most_times) {
    abort("size", "A band takes at most ", most_times, " times. Give fewer `times`.")
  }
}
