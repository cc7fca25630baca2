#' Compare binary tests
#'
#' Compares the sensitivities, specificities and predictive values of two rules from [cutpoint()].
#' A yes-or-no test is `cutpoint(roc(outcome, test), threshold = 1)`. Rules on the same patients
#' (see [are.paired()]) are compared on the rows complete in both. `roc.test()` of a list of three
#' or more rules compares each two of them.
#'
#' | | Paired | Unpaired |
#' |---|---|---|
#' | Sensitivity, specificity | McNemar's test, Tango's interval | score test, Newcombe's interval |
#' | Predictive values | generalised score test, Wald's interval | score test, Newcombe's interval |
#'
#' No test has a continuity correction, and nothing is added to empty cells. Rules that agree on
#' every patient get a p-value of 1. A predictive value of nobody gives `NA`. Predictive values are
#' left out if a rule has its own `prevalence`. The thresholds are taken as fixed, so choose them on
#' other data.
#'
#' @param roc1,roc2 (`cutpoint`) The rules.
#' @param paired,conf.level (various) As for [roc.test()].
#' @param x (`cutpoint_test`) The result.
#' @param digits (`numeric(1)`) Significant digits.
#' @param ... (any) Must be empty.
#' @return A list of class `"cutpoint_test"`. Its field `metrics`, which [tidy()][tidy.roc] returns,
#'   has a row for each `metric`: `estimate1`, `estimate2`, their difference `estimate` with its
#'   `conf.low` and `conf.high`, the chi-square `statistic`, `p.value` and `method`.
#'
#'   Three or more rules give those rows for each pair, as a [table][rocrs_table] whose `curve`
#'   reads "a - b". Its `p.adjusted` is Holm's, over the pairs of each metric.
#' @references Tango T (1998). Equivalence test and confidence interval for the difference in
#'   proportions for the paired-sample design. *Statistics in Medicine* 17, 891-908.
#'
#'   Leisenring W, Alonzo T, Pepe MS (2000). Comparisons of predictive values of binary medical
#'   diagnostic tests for paired designs. *Biometrics* 56, 345-351.
#' @examples
#' curves <- roc(outcome ~ s100b + wfns, aSAH, direction = "<", quiet = TRUE)
#' roc.test(cutpoint(curves$s100b, threshold = 0.2), cutpoint(curves$wfns, threshold = 2))
#' @method roc.test cutpoint
#' @export
roc.test.cutpoint <- function(roc1, roc2, paired = NULL, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), roc.test.cutpoint)
  if (missing(roc2) || !inherits(roc2, "cutpoint")) {
    abort_argument("roc2", "another `cutpoint`", if (!missing(roc2)) roc2)
  }
  conf.level <- as_number(conf.level, 0, 1, open = TRUE)
  cuts <- lapply(list(roc1, roc2), read_cutpoint)
  found <- compare_cutpoints(cuts, paired, conf.level)
  new_cutpoint_test(found, vapply(cuts, rule_in_words, ""), conf.level, cuts[[1L]]$curve)
}

compare_many_cutpoints <- function(objects, paired, conf.level) {
  cuts <- lapply(objects, read_cutpoint)
  columns <- difference_table(objects, list(curve = names(objects)), function(objects, pairs) {
    compare <- function(pair) {
      roc.test.cutpoint(objects[[pair[1L]]], objects[[pair[2L]]], paired, conf.level)$metrics
    }
    apply(pairs, 2L, function(pair) as.list(compare(pair)), simplify = FALSE)
  })
  adjusted <- stats::ave(
    columns$p.value, columns$metric, FUN = function(p) stats::p.adjust(p, "holm")
  )
  columns <- append(columns, list(p.adjusted = adjusted), match("p.value", names(columns)))
  about <- about_estimate("rate", "rate", full = cuts[[1L]]$curve$full, difference = TRUE)
  new_table(
    columns, NULL, paste0(names(cuts), ": ", vapply(cuts, rule_in_words, "")), conf.level, about
  )
}
