# Making and reading `cutpoint` objects.

metric_titles <- c(
  sensitivity = "Sensitivity", specificity = "Specificity", ppv = "PPV", npv = "NPV",
  accuracy = "Accuracy", f1 = "F1", j = "Youden's J", lr_pos = "LR+", lr_neg = "LR-"
)

# `metrics` is a matrix of fractions, with a row for each metric.
new_cutpoint <- function(curve, choice, table, metrics, settings, validation) {
  metrics <- scale_metrics(metrics, rownames(metrics), curve)
  # The names let `confusionMatrix()` know the case.
  names(dimnames(table)$Reference) <- c("control", "case")
  fields <- list(
    threshold = choice$point$threshold, sensitivity = choice$point$sensitivity,
    specificity = choice$point$specificity, ties = choice$ties, method = choice$method,
    cost = settings$cost, constraints = settings$constraints, prevalence = settings$prevalence,
    table = table,
    metrics = new_frame(list(
      metric = rownames(metrics), estimate = unname(metrics[, 1L]),
      conf.low = unname(metrics[, 2L]), conf.high = unname(metrics[, 3L])
    )),
    conf.level = settings$conf.level, ci.method = settings$ci.method, roc = curve
  )
  fields$beta <- settings$beta
  if (!is.null(validation)) {
    validation$out.of.bag <- scale_metrics(validation$out.of.bag, names(metric_titles), curve)
    fields$validation <- validation
  }
  structure(fields, class = "cutpoint")
}

is_ratio <- function(metrics) {
  startsWith(metrics, "lr_")
}

scale_metrics <- function(values, metrics, curve) {
  values * ifelse(is_ratio(metrics), 1, full_rate(curve))
}

# The curve of a `cutpoint` object, which is checked on the way.
cut_curve <- function(x) {
  sound <- is.list(x) && inherits(x[["roc"]], "roc") && has_choice(x) && has_performance(x)
  if (sound) check_curve(x$roc) else abort_damaged()
}

has_choice <- function(x) {
  optional <- x[c("cost", "beta", "prevalence", "constraints")]
  is_number(x[["threshold"]]) && is.numeric(x[["ties"]]) && is_string(x[["method"]]) &&
    all(vapply(optional, function(field) is.null(field) || is.numeric(field), NA))
}

has_performance <- function(x) {
  validation <- x[["validation"]]
  validated <- is.null(validation) || is.list(validation) &&
    all(
      is.numeric(validation$threshold), is.numeric(validation$out.of.bag),
      is_number(validation$boot.n)
    )
  validated && is.numeric(x[["table"]]) && identical(dim(x$table), c(2L, 2L)) &&
    is_number(x[["conf.level"]]) && is.data.frame(x[["metrics"]]) &&
    identical(unname(lengths(x$metrics)), rep(length(metric_titles), 4L)) &&
    identical(x$metrics$metric, names(metric_titles)) && all(vapply(x$metrics[-1L], is.double, NA))
}

tests_positive <- function(scores, threshold, direction) {
  if (direction == "<") scores >= threshold else scores <= threshold
}

# The threshold as it is printed and applied: in few digits, but classifying every row alike.
stated_threshold <- function(x, sample = sample_of(x$roc)) {
  threshold <- x$threshold
  model <- sample$given_scores
  if (!is.finite(threshold) || is.ordered(model) || is_huge(model)) {
    return(first_positive(threshold, sample))
  }
  exact <- x$method == "fixed"
  candidates <- if (inherits(model, c("Date", "integer64"))) {
    first_positive(threshold, sample)
  } else if (inherits(model, "POSIXct")) {
    round(threshold, if (exact) 6 else 0:6)
  } else {
    signif(threshold, if (exact) 15 else 4:15)
  }
  rates <- rates_at_thresholds(sample, c(threshold, candidates))
  same <- rates$sensitivity == rates$sensitivity[1L] & rates$specificity == rates$specificity[1L]
  c(candidates[same[-1L]], threshold)[1L]
}

# A midpoint of two grades or days is neither. This is the first that tests positive.
first_positive <- function(threshold, sample) {
  model <- sample$given_scores
  upwards <- sample$direction == "<"
  if (inherits(model, c("Date", "integer64")) && !is_huge(model)) {
    return(if (upwards) ceiling(threshold) else floor(threshold))
  }
  if (!is.finite(threshold) || !(is.ordered(model) || is_huge(model))) {
    return(threshold)
  }
  grades <- if (is.ordered(model)) level_scores(model) else sample$scores
  passing <- grades[tests_positive(grades, threshold, sample$direction)]
  if (upwards) min(passing, Inf) else max(passing, -Inf)
}

# Predicted classes, which remember which is the case.
new_prediction <- function(is_case, levels) {
  structure(
    1L + as.vector(is_case), names = names(is_case), levels = levels, positive = levels[2L],
    class = c("rocrs_prediction", "factor")
  )
}

# NULL for labels that are no such prediction.
predicted_case <- function(x) {
  if (inherits(x, "rocrs_prediction") && nlevels(x) == 2L) {
    positive <- attr(x, "positive", exact = TRUE)
    if (isTRUE(positive %in% levels(x))) positive else levels(x)[2L]
  }
}

#' @export
`[.rocrs_prediction` <- function(x, ...) {
  structure(NextMethod(), positive = attr(x, "positive", exact = TRUE))
}

#' @export
droplevels.rocrs_prediction <- function(x, ...) {
  structure(NextMethod(), positive = predicted_case(x), class = class(x))
}

#' @export
c.rocrs_prediction <- function(...) {
  joined <- NextMethod()
  cases <- lapply(list(...), predicted_case)
  if (!all_same(cases) || !is.factor(joined)) {
    return(joined)
  }
  structure(joined, positive = cases[[1L]], class = class(..1))
}

new_cutpoint_test <- function(found, rules, conf.level, curve) {
  scaled <- c("estimate1", "estimate2", "estimate", "conf.low", "conf.high")
  found$metrics[scaled] <- lapply(found$metrics[scaled], to_scale, curve)
  found$metrics <- new_frame(found$metrics)
  structure(c(found, list(rules = rules, conf.level = conf.level)), class = "cutpoint_test")
}

tested_metrics <- function(x) {
  sound <- is.list(x) && is.data.frame(x[["metrics"]]) && ncol(x$metrics) == 9L &&
    all_same(lengths(x$metrics, FALSE)) && is_flag(x[["paired"]]) && is_number(x[["dropped"]])
  if (sound && is_number(x[["conf.level"]]) && is.character(x[["rules"]])) {
    x$metrics
  } else {
    abort_damaged()
  }
}
