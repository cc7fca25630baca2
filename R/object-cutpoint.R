# Making `cutpoint` objects.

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
    conf.level = settings$conf.level, ci.method = settings$ci.method, roc = roc_object(curve)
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
  values * ifelse(is_ratio(metrics), 1, curve$full)
}

# Predicted classes, which remember which is the case. `levels` are the control's and the case's,
# and come in the order that they have in the outcome's `labels`.
new_prediction <- function(is_case, levels, labels) {
  own <- if (is.factor(labels)) {
    base::levels(labels)
  } else {
    label_classes(read_labels(labels %||% levels))
  }
  order <- if (all(levels %in% own)) order(match(levels, own)) else 1:2
  structure(
    order[1L + as.vector(is_case)], names = names(is_case), levels = levels[order],
    positive = levels[2L], class = c("rocrs_prediction", "factor")
  )
}

# NULL for labels that are no such prediction.
predicted_case <- function(x) {
  if (inherits(x, "rocrs_prediction") && nlevels(x) == 2L) {
    positive <- attr(x, "positive", exact = TRUE)
    if (isTRUE(positive %in% levels(x))) positive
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
  found$metrics[scaled] <- lapply(found$metrics[scaled], `*`, curve$full)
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
