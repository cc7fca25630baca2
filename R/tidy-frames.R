#' Results as data frames
#'
#' `tidy()`, which the packages generics and broom export, gives every result as a data frame.
#' Estimates all have one shape: any keys, and then `metric`, `estimate`, `std.error`, `conf.low`,
#' `conf.high` and `p.value`, with `NA` for what a result lacks. Its other columns follow those.
#' `as.data.frame()` works on curves, averages, cutpoints and lists of results. Of an interval it
#' is R's own, as under pROC.
#'
#' | Object | Rows | Columns |
#' |---|---|---|
#' | one curve or a list | points | `threshold` unless smoothed, `specificity`, `sensitivity` |
#' | an average | points | `specificity`, `sensitivity`, `sd`, `low`, `high` |
#' | a PRROC curve | points, or else areas | `threshold` and its two axes, or else estimates |
#' | an area, or its interval | one | estimates |
#' | other intervals | points by measures | the input, estimates, `median` and `measure` |
#' | a cutpoint | metrics | `threshold` and estimates |
#' | binary tests, a calibration | metrics | estimates |
#' | a multiclass result | curves, then their average | `curve` and estimates |
#' | [timeROC()], [SeSpPPVNPV()] | metrics by times | `time` and estimates |
#' | [auc_table()] and other [tables][rocrs_table] | its own | its keys, estimates and the rest |
#'
#' The bounds are at the level that the result was made with. The `estimate` of `ci.coords()` is
#' `NA` at the best point and for the two criteria: use [coords()].
#'
#' Tests, power calculations and confusion matrices have classes for which broom has the methods.
#' broom's methods for other packages' curves keep working.
#'
#' @param x (various) The result.
#' @param row.names,optional,... (any) Unused.
#' @return A data frame.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' as.data.frame(r)
#' if (requireNamespace("generics", quietly = TRUE)) generics::tidy(ci.auc(r))
#' @aliases tidy.roc
#' @exportS3Method NULL
as.data.frame.roc <- function(x, row.names = NULL, optional = FALSE, ...) {
  points <- points_of(read_curve(x))
  new_frame(points[lengths(points) > 0L])
}

#' @exportS3Method NULL
as.data.frame.smooth.roc <- as.data.frame.roc

#' @export
as.data.frame.roc_average <- function(x, row.names = NULL, optional = FALSE, ...) {
  new_frame(read_average(x)$points)
}

#' @rdname predict.cutpoint
#' @exportS3Method NULL
as.data.frame.cutpoint <- function(x, row.names = NULL, optional = FALSE, ...) {
  read_cutpoint(x)
  frame <- cbind(threshold = x$threshold, x$metrics)
  frame$out.of.bag <- unname(x$validation$out.of.bag[frame$metric])
  frame
}

#' @rdname as.data.frame.roc
#' @exportS3Method generics::tidy ci.auc
tidy.ci.auc <- function(x, ...) {
  check_level(x, list(...))
  bounds <- three_bounds(x)
  estimate <- attr(x, "estimate") %||% attr(x, "auc")
  read_bare_area(estimate)
  metric <- area_metrics[[as_choice(attr(x, "of"), names(area_metrics), "x")]]
  tidy_frame(
    list(metric = metric, estimate = estimate[[1L]], conf.low = bounds[1L], conf.high = bounds[3L])
  )
}

# Some columns in the one shape of estimates. Those before `metric` are the keys.
tidy_frame <- function(columns) {
  shape <- c("metric", "estimate", "std.error", "conf.low", "conf.high", "p.value")
  keys <- keys_before(columns, "metric")
  values <- columns[seq_along(columns) > length(keys)]
  values[setdiff(shape, names(values))] <- list(rep(NA_real_, length(values$metric)))
  new_frame(c(keys, values[union(shape, names(values))]))
}

#' @exportS3Method generics::tidy ci.pr
tidy.ci.pr <- tidy.ci.auc

#' @rdname as.data.frame.roc
#' @exportS3Method generics::tidy ci.se
tidy.ci.se <- function(x, ...) {
  check_level(x, list(...))
  parts <- interval_parts(x)
  bounds <- unname(do.call(rbind, parts$bounds))
  measures <- rep(names(parts$bounds), each = length(parts$at))
  tidy_frame(c(
    stats::setNames(list(rep(unname(parts$at), length(parts$bounds))), parts$input),
    list(
      metric = measures, estimate = interval_estimates(parts, attr(x, "roc")),
      conf.low = bounds[, 1L], conf.high = bounds[, 3L], median = bounds[, 2L], measure = measures
    )
  ))
}

# The curve's own measures at an interval's points. The interval does not hold `best.method` or
# `best.weights`, so what depends on those is not known.
interval_estimates <- function(parts, curve) {
  if (!is.numeric(parts$at) || is.null(curve)) {
    return(rep(NA_real_, length(parts$at) * length(parts$bounds)))
  }
  curve <- read_curve(curve)
  points <- find_points(curve, parts$at, parts$input)
  values <- measure_points(points, names(parts$bounds), curve)
  is_weighted <- names(values) %in% c("youden", "closest.topleft")
  replace(unlist(values, use.names = FALSE), rep(is_weighted, lengths(values)), NA)
}

#' @exportS3Method generics::tidy ci.sp
tidy.ci.sp <- tidy.ci.se

#' @exportS3Method generics::tidy ci.thresholds
tidy.ci.thresholds <- tidy.ci.se

#' @exportS3Method generics::tidy ci.coords
tidy.ci.coords <- tidy.ci.se

# `tidy()`, without its package.
tidy_result <- function(x, ...) {
  UseMethod("tidy")
}

# broom's methods take a level, but ours can give only the one that a result was made with.
check_level <- function(x, dots) {
  own <- attr(x, "conf.level") %||% if (is.list(x)) x[["conf.level"]]
  if (!is.null(own) && !isTRUE(all.equal(dots[["conf.level"]] %||% own, own))) {
    abort("argument", "The result's level is ", own, ". Give `conf.level` where it is made.")
  }
}

#' @exportS3Method NULL
tidy.roc <- function(x, ...) {
  as.data.frame.roc(x)
}

#' @exportS3Method generics::tidy smooth.roc
tidy.smooth.roc <- tidy.roc

#' @exportS3Method NULL
tidy.list <- function(x, ...) {
  are_results <- is_result_list(x) || is_list_of(x, "auc")
  results <- if (are_results) as_results(x) else each_result(x, "x", roc_object)
  as.data.frame.rocrs_results(results, ...)
}

#' @exportS3Method NULL
tidy.auc <- function(x, ...) {
  read_bare_area(x)
  tidy_frame(list(metric = "auc", estimate = x[[1L]]))
}

#' @exportS3Method NULL
tidy.cutpoint <- function(x, ...) {
  check_level(x, list(...))
  tidy_frame(as.list(as.data.frame.cutpoint(x)))
}

#' @exportS3Method generics::tidy cutpoint_test
tidy.cutpoint_test <- function(x, ...) {
  check_level(x, list(...))
  tidy_frame(as.list(tested_metrics(x)))
}

#' @exportS3Method generics::tidy roc_average
tidy.roc_average <- function(x, ...) {
  as.data.frame.roc_average(x)
}

#' @exportS3Method generics::tidy PRROC
tidy.PRROC <- function(x, ...) {
  areas <- prroc_areas(x)
  if (is.null(x$curve)) {
    return(tidy_frame(list(metric = grep("^auc", names(x), value = TRUE), estimate = areas)))
  }
  axes <- if (x$type == "PR") c("recall", "precision") else c("fpr", "sensitivity")
  new_frame(stats::setNames(lapply(c(3L, 1L, 2L), function(j) x$curve[, j]), c("threshold", axes)))
}

#' @exportS3Method generics::tidy multiclass.roc
tidy.multiclass.roc <- function(x, ...) {
  area <- x[["auc"]] %||% multiclass_area(x, list())
  curves <- lapply(multiclass_curves(x), with_area_of, read_bare_area(area))
  estimates <- unname(c(areas_of(curves) * scale_of(x), area))
  tidy_frame(
    list(
      curve = c(names(curves), average_of(x)), metric = rep("auc", length(estimates)),
      estimate = estimates
    )
  )
}

#' @rawNamespace S3method(generics::tidy, multiclass.auc, tidy.auc)
#' @rawNamespace S3method(generics::tidy, mv.multiclass.auc, tidy.auc)
#' @exportS3Method generics::tidy rocrs_table
tidy.rocrs_table <- function(x, ...) {
  check_level(x, list(...))
  x <- read_table(x)
  columns <- lapply(x, identity)
  estimate <- estimate_column(x)
  if (is.null(estimate)) {
    return(new_frame(columns))
  }
  names(columns)[names(columns) == estimate] <- "estimate"
  if (!"metric" %in% names(columns)) {
    metric <- attr(x, "about", exact = TRUE)$metric %||% sub(".", "_", estimate, fixed = TRUE)
    first <- match(TRUE, names(columns) %in% c("estimate", "case", names(count_headings)))
    columns <- append(columns, list(metric = rep(metric, nrow(x))), first - 1L)
  }
  tidy_frame(columns)
}

#' @rdname plot.rocrs_calibration
#' @exportS3Method generics::tidy rocrs_calibration
tidy.rocrs_calibration <- function(x, ...) {
  check_level(x, list(...))
  tidy_frame(as.list(read_calibration(x)$metrics))
}

#' @export
as.data.frame.rocrs_calibration <- function(x, row.names = NULL, optional = FALSE, ...) {
  read_calibration(x)$metrics
}

#' @rawNamespace S3method(generics::tidy, rocrs_results, as.data.frame.rocrs_results)
#' @export
as.data.frame.rocrs_results <- function(x, row.names = NULL, optional = FALSE, ...) {
  keyed_frame(lapply(x, function(result) tidy_result(result, ...)), result_keys(x))
}

# Only for a list of results. Alone, it has broom's method.
#' @exportS3Method NULL
tidy.confusionMatrix <- function(x, ...) {
  confusion_table(x)
  estimates <- as.list(c(x$overall[c("Accuracy", "Kappa")], x$byClass[1:4]))
  new_frame(
    stats::setNames(estimates, c("accuracy", "kappa", "sensitivity", "specificity", "ppv", "npv"))
  )
}

#' @exportS3Method generics::tidy mv.multiclass.roc
tidy.mv.multiclass.roc <- tidy.multiclass.roc
