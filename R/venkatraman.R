#' The fields of Venkatraman's test
#' @param test (`list`) From `arrange_curves()`.
#' @param hypothesis (`list`) From `read_hypothesis()`.
#' @param plan (`list`) From `read_plan()`.
#' @param ties.method (any) See `roc.test()`.
#' @noRd
venkatraman_test <- function(test, hypothesis, plan, ties.method) {
  lapply(test$curves, check_permutable)
  if (hypothesis$alternative != "two.sided") {
    abort(
      "unsupported",
      "Only two-sided tests are available for Venkatraman. Leave out `alternative` and `margin`."
    )
  }
  methods <- c("first", "last", "random", "average", "min", "max")
  ties <- if (is.null(ties.method)) "spread" else as_choice(ties.method, methods)
  job <- native(rs_venkatraman(lapply(test$curves, rank_rows, ties), test$paired, ties))
  permuted <- run_job(job, plan)
  whole <- test$paired && job$observed %% 1 == 0 && job$observed <= .Machine$integer.max
  list(
    null.value = c(`difference in at least one ROC operating point` = 0),
    method = paste(
      "Venkatraman's test for two", if (test$paired) "paired" else "unpaired", "ROC curves"
    ),
    statistic = c(E = if (whole) as.integer(job$observed) else job$observed),
    parameter = c(boot.n = plan$n),
    # A permutation that equals the sample must not fall short of it by rounding.
    p.value = mean(permuted >= job$observed * (1 - 1e-12) - 1e-15)
  )
}

#' Stop unless a curve is whole, and its rows are exchangeable
#' @param curve (`roc` or `smooth.roc`) A curve with its area.
#' @noRd
check_permutable <- function(curve) {
  obstacle <- delong_obstacle(list(curve))
  instead <- "Use method=\"bootstrap\" instead."
  if (!is.null(obstacle)) {
    abort("unsupported", "Venkatraman's test is not supported for ", obstacle, ". ", instead)
  }
  refuse_sampling(curve, "Venkatraman's test", instead)
}

#' Each row's class and rank, with the case-like scores high
#' @param curve (`roc`) The curve.
#' @param ties (`character(1)`) How to rank tied scores.
#' @noRd
rank_rows <- function(curve, ties) {
  scores <- if (curve$direction == "<") curve$predictor else -curve$predictor
  list(
    is_case = label_rows(curve$response, curve$levels)$class == 2L,
    ranks = as.double(rank(scores, ties.method = if (ties == "spread") "average" else ties))
  )
}
