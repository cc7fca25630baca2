#' @rdname roc_average
#' @rawNamespace S3method(ci.auc, roc_average, ci.roc_average)
#' @export
ci.roc_average <- function(x, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), ci.roc_average)
  average_interval(read_average(x), conf.level)
}

#' @export
auc.roc_average <- function(x, ...) {
  refuse_dots(...names(), ...length(), auc.roc_average)
  new_auc(pooled_area(read_average(x)), scale_of(x))
}

#' @rdname roc_average
#' @method roc.test roc_average
#' @export
roc.test.roc_average <- function(roc1, roc2, paired = NULL, conf.level = 0.95,
                                 alternative = c("two.sided", "less", "greater"), ...) {
  refuse_dots(...names(), ...length(), roc.test.roc_average)
  if (missing(roc2) || !inherits(roc2, "roc_average")) {
    abort_argument("roc2", "another result of `roc_average()`", if (!missing(roc2)) roc2)
  }
  hypothesis <- list(
    alternative = as_choice(alternative, c("two.sided", "less", "greater")), conf.level = conf.level
  )
  average <- read_average(roc1)
  found <- average_difference(average, read_average(roc2), paired)
  outcome <- test_estimate(found$estimate, 0, hypothesis$alternative)
  outcome$bounds <- interval_bounds(found$estimate, interval_probabilities(conf.level)[-2L])
  new_average_htest(
    found, outcome, hypothesis, average, name_pair(substitute(roc1), substitute(roc2))
  )
}
