#' Choose a threshold again in each replicate, and measure it on the rows left out
#' @param curve (`roc`) The curve.
#' @param rule (`list` or `NULL`) From `constrained_rule()`.
#' @param validate,conf.level (various) See `cutpoint()`.
#' @noRd
validate_rule <- function(curve, rule, validate, conf.level) {
  plan <- read_plan(if (isTRUE(validate)) 2000 else validate, arg = "validate")
  if (is.null(rule)) {
    abort(
      "argument",
      "`validate` is for a chosen threshold. A fixed `threshold` has no optimism to remove."
    )
  }
  replicates <- resample_curves(list(curve), TRUE, list(c(rule, kind = "out_of_bag")), plan)[[1L]]
  rates <- vapply(replicate_points(replicates, 1L, 1), mean, 0, na.rm = TRUE)
  prevalence <- rule$prevalence %||% prop.table(class_sizes(curve))[2L]
  shown <- c(
    "sensitivity", "specificity", "ppv", "npv", "accuracy", "f1", "youden", "lr_pos", "lr_neg"
  )
  full <- full_rate(curve)
  means <- unlist(measure_points(as.list(rates * full), shown, c(1 - prevalence, prevalence), full))
  means[["youden"]] <- means[["youden"]] - full
  list(
    threshold = percentiles(
      replicates[5L, , drop = FALSE], interval_probabilities(conf.level)
    )[1L, ],
    out.of.bag = stats::setNames(means, sub("youden", "j", shown)), boot.n = plan$n
  )
}
