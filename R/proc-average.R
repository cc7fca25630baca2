#' @rdname roc_average
#' @rawNamespace S3method(ci.auc, roc_average, ci.roc_average)
#' @export
ci.roc_average <- function(x, conf.level = 0.95, ...) {
  refuse_dots(...names(), ...length(), ci.roc_average)
  average_interval(x, conf.level)
}

#' @export
auc.roc_average <- function(x, ...) {
  refuse_dots(...names(), ...length(), auc.roc_average)
  new_auc(pooled_area(x), is_percent(x))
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
    alternative = as_choice(alternative, c("two.sided", "less", "greater")), null = 0,
    conf.level = as_number(conf.level, 0, 1)
  )
  found <- average_difference(roc1, roc2, paired)
  outcome <- wald_test(first_less_second(found$estimates), found$error, hypothesis, found$df)
  names <- name_pair(substitute(roc1), substitute(roc2))
  new_average_htest(found, outcome, hypothesis, roc1, names)
}
