# Turning an estimate and its standard error into an `htest`.

area_names <- c(auc = "AUC", ap = "average precision", pr = "PR AUC")

#' Read what a test is of: its `alternative`, the `null` value and the `conf.level`
#' @param test (`list`) From `arrange_curves()`.
#' @param alternative,margin,null.auc,conf.level (any) See `roc.test()`.
#' @noRd
read_hypothesis <- function(test, alternative, margin, null.auc, conf.level) {
  sides <- c("two.sided", "less", "greater")
  curve <- test$curves[[1L]]
  null <- 0
  if (length(test$curves) == 1L) {
    null <- as_number(null.auc %||% chance_area(curve), 0, full_rate(curve), arg = "null.auc")
    if (!has.partial.auc(curve)) as_rate(null, full_rate(curve), "null.auc")
  } else if (!is.null(null.auc)) {
    abort("argument", "`null.auc` is for one curve. To shift a comparison of two, use `margin`.")
  }
  if (!is.null(margin)) {
    alternative <- as_choice(
      if (!identical(alternative, sides)) alternative, c("greater", "less"), "alternative"
    )
    margin <- as_number(margin, 0, full_rate(curve))
    null <- null + if (alternative == "greater") -margin else margin
  }
  list(
    alternative = as_choice(alternative, sides), null = null,
    conf.level = as_number(conf.level, 0, 1)
  )
}

#' The area of the diagonal, measured as a curve's area is
#' @param curve (`roc` or `smooth.roc`) A curve with its area.
#' @noRd
chance_area <- function(curve) {
  diagonal <- new_roc(grouped_sample(0, 0), "<", curve$percent)
  area_of(diagonal, part_of(curve$auc))[[1L]]
}

#' The areas of some curves
#' @param curves (`list`) Curves with their areas.
#' @noRd
areas_of <- function(curves) {
  vapply(curves, area_value, 0)
}

#' One value, or the first of two less the second
#' @param values (`numeric`) The values.
#' @noRd
first_less_second <- function(values) {
  values[[1L]] - sum(values[-1L])
}

#' The difference of areas and its standard error, by DeLong's method
#' @inheritParams read_hypothesis
#' @noRd
delong_difference <- function(test) {
  curves <- test$curves
  result <- list(estimates = areas_of(curves), symbol = "Z", title = "DeLong's test")
  if (length(curves) == 2L && test$paired) {
    result$error <- sqrt(difference_variance(delong_covariances(curves)$total, 1L, 2L))
    return(result)
  }
  variances <- vapply(curves, delong_variance, 0)
  result$error <- sqrt(sum(variances))
  if (length(curves) == 2L) {
    result$symbol <- "D"
    result$parameter <- c(df = welch_df(variances, vapply(curves, count_units, 0)))
  }
  result
}

#' The variances of differences of areas. What rounding leaves of a zero is zero.
#' @param covariances (`matrix`) The areas' covariances.
#' @param first,second (`integer`) The areas of each difference.
#' @noRd
difference_variance <- function(covariances, first, second) {
  own <- diag(covariances)[first] + diag(covariances)[second]
  variance <- own - 2 * covariances[cbind(first, second)]
  replace(variance, variance <= 1e-14 * own, 0)
}

#' Welch's degrees of freedom
#' @param variances,sizes (`numeric(2)`) Each estimate's variance and sample size.
#' @noRd
welch_df <- function(variances, sizes) {
  sum(variances)^2 / sum(variances^2 / (sizes - 1))
}

#' The statistic, p-value and interval of estimates that are normal, or t
#' @param estimate,error (`numeric`) The estimates and their standard errors.
#' @param hypothesis (`list`) From `read_hypothesis()`.
#' @param df (`numeric`) Degrees of freedom.
#' @noRd
wald_test <- function(estimate, error, hypothesis, df = Inf) {
  df[is.na(df)] <- Inf
  statistic <- (estimate - hypothesis$null) / error
  p_value <- switch(hypothesis$alternative,
    two.sided = 2 * stats::pt(-abs(statistic), df),
    greater = stats::pt(-statistic, df),
    less = stats::pt(statistic, df)
  )
  constant <- which(error == 0)
  at_null <- abs(estimate - hypothesis$null)[constant] < 1e-13
  statistic[constant] <- ifelse(at_null, 0, NA)
  p_value[constant] <- ifelse(at_null, 1, NA)
  reach <- replace(stats::qt((1 + hypothesis$conf.level) / 2, df) * error, constant, 0)
  list(statistic = statistic, p.value = p_value, low = estimate - reach, high = estimate + reach)
}

#' Warn that a test has no variance to work with
#' @param curves (`list`) The curves.
#' @noRd
warn_no_variance <- function(curves) {
  if (length(curves) == 2L && all(vapply(curves, is_perfect, NA))) {
    warn(
      "degenerate",
      "roc.test() of two ROC curves with AUC == 1 has always p.value = 1 and can be misleading."
    )
  } else {
    warn(
      "degenerate", "The variance is zero, so the p-value is 1 where the estimates are equal ",
      "and NA where they differ."
    )
  }
}

#' The fields of a test whose statistic is a difference over its standard error
#' @inheritParams read_hypothesis
#' @inheritParams wald_test
#' @param found (`list`) The `estimates`, the `error`, the statistic's `symbol`, the test's
#'   `title` and `parameter`; and the `subject`, if that is not an area.
#' @noRd
normal_test <- function(test, hypothesis, found) {
  if (isTRUE(found$error == 0)) {
    warn_no_variance(test$curves)
  }
  df <- unname((found$parameter %||% numeric())["df"])
  wald <- wald_test(first_less_second(found$estimates), found$error, hypothesis, df)
  one <- length(test$curves) == 1L
  area_name <- area_names[[test$of]]
  subject <- paste0(if (!one) "difference in ", found$subject %||% area_name)
  curves <- if (one) {
    "one ROC curve"
  } else {
    if (test$paired) "two correlated ROC curves" else "two ROC curves"
  }
  bounds <- c(wald$low, wald$high)
  if (one) {
    bounds <- pmin(pmax(bounds, 0), full_rate(test$curves[[1L]]))
  }
  result <- list(
    estimate = if (test$of == "auc") name_areas(test$curves) else name_estimates(
      found$estimates, area_name
    ),
    null.value = stats::setNames(hypothesis$null, subject),
    statistic = stats::setNames(wald$statistic, found$symbol),
    parameter = found$parameter,
    method = paste(found$title, "for", curves),
    conf.int = if (is.null(found$subject)) structure(bounds, conf.level = hypothesis$conf.level),
    p.value = wald$p.value
  )
  result <- result[lengths(result) > 0L]
  # pROC's bootstrap tests list their method before their statistic.
  if (test$method == "delong") {
    result
  } else {
    result[union(c("estimate", "null.value", "method"), names(result))]
  }
}

#' The areas of some curves, each named for its kind
#' @inheritParams areas_of
#' @param labels (`character`) What to call the curves.
#' @noRd
name_areas <- function(curves, labels = paste0("roc", seq_along(curves))) {
  kind <- function(curve) {
    part <- part_of(curve$auc)
    words <- c(
      if (is_smooth(curve)) "Smoothed",
      if (isTRUE(part$partial.auc.correct)) "Corrected",
      if (is.null(part)) "AUC" else paste0("pAUC (", paste(part$partial.auc, collapse = "-")),
      if (!is.null(part)) paste0(part$partial.auc.focus, ")")
    )
    paste(words, collapse = " ")
  }
  name_estimates(areas_of(curves), vapply(curves, kind, ""), labels)
}

#' Name one estimate for each curve
#' @param estimates (`numeric`) The estimates.
#' @param kinds (`character`) What they are.
#' @inheritParams name_areas
#' @noRd
name_estimates <- function(estimates, kinds, labels = paste0("roc", seq_along(estimates))) {
  stats::setNames(estimates, paste(kinds, "of", labels))
}

#' Make the `htest` object
#' @param result (`list`) The test's own fields.
#' @inheritParams normal_test
#' @param data_names (`character(1)`) What to call the data.
#' @noRd
new_htest <- function(result, test, hypothesis, data_names) {
  curves <- stats::setNames(test$curves, paste0("roc", seq_along(test$curves)))
  fields <- c(list(alternative = hypothesis$alternative, data.names = data_names), result, curves)
  structure(fields, class = "htest")
}
