# Reading `cutpoint` objects, and the rules that they state.

metric_titles <- c(
  sensitivity = "Sensitivity", specificity = "Specificity", ppv = "PPV", npv = "NPV",
  accuracy = "Accuracy", f1 = "F1", j = "Youden's J", lr_pos = "LR+", lr_neg = "LR-"
)

# A `cutpoint` object's fields, with the record of its `curve`.
read_cutpoint <- function(x) {
  sound <- is.list(x) && inherits(x[["roc"]], "roc") && has_choice(x) && has_performance(x)
  if (sound) c(unclass(x), list(curve = read_curve(x$roc))) else abort_damaged()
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
stated_threshold <- function(cut) {
  sample <- need_sample(cut$curve)
  threshold <- cut$threshold
  model <- sample$given_scores
  if (!is.finite(threshold) || is.ordered(model) || is_huge(model)) {
    return(first_positive(threshold, sample))
  }
  exact <- cut$method == "fixed"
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

# Thresholds in any form that users give them, on the scale of a curve's scores. A cutpoint's rule
# may come from scores in other units.
thresholds_on <- function(curve, x, arg) {
  model <- need_sample(curve)$given_scores
  if (!inherits(x, "cutpoint")) {
    return(read_thresholds(x, model, arg))
  }
  cut <- read_cutpoint(x)
  is_turned <- identical(rev(levels_of(cut$curve)), levels_of(curve))
  if (!identical(cut$curve$direction, curve$direction) || is_turned) {
    abort("argument", "Build the curve with the cutpoint's own case and direction.")
  }
  read_thresholds(score_value(stated_threshold(cut), cut$curve$sample$given_scores), model, arg)
}
