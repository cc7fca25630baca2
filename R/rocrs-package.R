#' @section Options:
#' * `rocrs.threads`: the number of threads. By default, all cores. Results are
#'   identical at any number. A child that is forked after rocrs was loaded, as in
#'   `parallel::mclapply()`, uses one. A child that loads rocrs itself uses all cores.
#' * `rocrs.widen`: whether the bootstrap interval of a rate of 0 or 1 gets Wilson's bound, as
#'   [ci()] explains. By default `TRUE`.
#' * `rocrs.batch_rows`: the most rows that are fetched from a lazy table at a time.
#'   By default 2.5e7.
#' * `rocrs.max_distinct`: the most distinct scores that [roc()] collects from a
#'   lazy table. By default 5e7.
#'
#' @section Limits:
#' | What | At most |
#' |---|---|
#' | Rows in memory | 2,147,483,647 |
#' | Observations that `counts` stand for | 1e14 |
#' | Replicates (`boot.n`, `validate`) | 1e8, and 2.5e8 values held from them |
#' | Points of a smoothed curve | 1e7 |
#' | Rows of a precision-recall `$curve` | 715,827,882 |
#' | Times of one marker in `auc_over_time()` | 500 |
#' | Markers compared by `c_index()` | 100 |
#' | Groups of `calibration_curve()`; of `lift_table()` | 1,000; 1e6 |
#' | Thresholds of `net_benefit()` | 10,000 |
#' | Classes of a confusion matrix | 10,000 |
#' | Classes in `multiclass.roc()` | 1,000 |
#'
#' @section Conditions:
#' Errors inherit from `rocrs_error` and warnings from `rocrs_warning`. Each also
#' has a class for its cause, such as `rocrs_error_classes`.
#'
#' @keywords internal
#' @importFrom graphics lines par
#' @useDynLib rocrs, .registration = TRUE
"_PACKAGE"
