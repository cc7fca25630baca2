#' Results as data frames
#'
#' `tidy()`, which the packages generics and broom export, gives every result as a data frame with
#' broom's column names. `as.data.frame()` does the same for curves, averages, cutpoints and lists
#' of results. Of an interval it is R's own, as under pROC.
#'
#' | Object | Rows | Columns |
#' |---|---|---|
#' | one curve or a list | points | `threshold` unless smoothed, `specificity`, `sensitivity` |
#' | an average | points | `specificity`, `sensitivity`, `sd`, `low`, `high` |
#' | a PRROC curve | points | `threshold` and its two axes; without points, each area's `estimate` |
#' | an area | one | `estimate` |
#' | an area's interval | one | `estimate`, `conf.low`, `conf.high` |
#' | other intervals | points by measures | input, `measure`, `estimate`, bounds, `median` |
#' | a cutpoint | metrics | `threshold`, `metric`, `estimate`, `conf.low`, `conf.high` |
#' | two binary tests | metrics | see [roc.test.cutpoint()] |
#' | a multiclass result | curves, then their average | `curve`, `estimate` |
#' | [timeROC()], [SeSpPPVNPV()] | metrics by times | `metric`, `time`, `estimate`, `std.error` |
#' | [auc_table()], [c_index()] and other tables | its own | its own, with `auc` as `estimate` |
#'
#' The bounds are `conf.low` and `conf.high`, at the level that the result was made with. The
#' `estimate` of `ci.coords()` is `NA` at the best point and for the two criteria: use [coords()].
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
  points <- points_of(as_curve(x))
  new_frame(points[lengths(points) > 0L])
}

#' @exportS3Method NULL
as.data.frame.smooth.roc <- as.data.frame.roc

#' @export
as.data.frame.roc_average <- function(x, row.names = NULL, optional = FALSE, ...) {
  new_frame(average_points(x))
}

#' @rdname predict.cutpoint
#' @exportS3Method NULL
as.data.frame.cutpoint <- function(x, row.names = NULL, optional = FALSE, ...) {
  cut_curve(x)
  frame <- cbind(threshold = x$threshold, x$metrics)
  frame$out.of.bag <- unname(x$validation$out.of.bag[frame$metric])
  frame
}

#' @rdname as.data.frame.roc
#' @exportS3Method generics::tidy ci.auc
tidy.ci.auc <- function(x, ...) {
  check_level(x, list(...))
  bounds <- interval_bounds(x)
  estimate <- attr(x, "estimate") %||% attr(x, "auc")
  if (!is_area(estimate)) {
    abort_damaged()
  }
  new_frame(list(estimate = estimate[[1L]], conf.low = bounds[1L], conf.high = bounds[3L]))
}

#' @exportS3Method generics::tidy ci.pr
tidy.ci.pr <- tidy.ci.auc

#' @rdname as.data.frame.roc
#' @exportS3Method generics::tidy ci.se
tidy.ci.se <- function(x, ...) {
  check_level(x, list(...))
  parts <- interval_parts(x)
  bounds <- unname(do.call(rbind, parts$bounds))
  new_frame(c(
    stats::setNames(list(rep(unname(parts$at), length(parts$bounds))), parts$input),
    list(measure = rep(names(parts$bounds), each = length(parts$at))),
    list(estimate = interval_estimates(parts, attr(x, "roc"))),
    list(conf.low = bounds[, 1L], median = bounds[, 2L], conf.high = bounds[, 3L])
  ))
}

# The curve's own measures at an interval's points. The interval does not hold `best.method` or
# `best.weights`, so what depends on those is not known.
interval_estimates <- function(parts, curve) {
  if (!is.numeric(parts$at) || is.null(curve)) {
    return(rep(NA_real_, length(parts$at) * length(parts$bounds)))
  }
  points <- find_points(check_curve(curve), parts$at, parts$input)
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
  results <- if (are_results) as_results(x) else each_result(x, "x", as_curve)
  as.data.frame.rocrs_results(results, ...)
}

#' @exportS3Method NULL
tidy.auc <- function(x, ...) {
  new_frame(list(estimate = if (is_area(x)) x[[1L]] else abort_damaged()))
}

#' @exportS3Method NULL
tidy.cutpoint <- function(x, ...) {
  check_level(x, list(...))
  as.data.frame.cutpoint(x)
}

#' @exportS3Method generics::tidy cutpoint_test
tidy.cutpoint_test <- function(x, ...) {
  check_level(x, list(...))
  tested_metrics(x)
}

#' @exportS3Method generics::tidy roc_average
tidy.roc_average <- function(x, ...) {
  as.data.frame.roc_average(x)
}

#' @exportS3Method generics::tidy PRROC
tidy.PRROC <- function(x, ...) {
  areas <- prroc_areas(x)
  if (is.null(x$curve)) {
    return(new_frame(list(metric = grep("^auc", names(x), value = TRUE), estimate = areas)))
  }
  axes <- if (x$type == "PR") c("recall", "precision") else c("fpr", "sensitivity")
  new_frame(stats::setNames(lapply(c(3L, 1L, 2L), function(j) x$curve[, j]), c("threshold", axes)))
}

#' @exportS3Method generics::tidy multiclass.roc
tidy.multiclass.roc <- function(x, ...) {
  area <- x[["auc"]] %||% multiclass_area(x, list())
  areas <- vapply(multiclass_curves(x), function(curve) area_of(curve, part_of(area))[[1L]], 0)
  new_frame(list(curve = c(names(areas), average_of(x)), estimate = unname(c(areas, area))))
}

#' @rawNamespace S3method(generics::tidy, multiclass.auc, tidy.auc)
#' @rawNamespace S3method(generics::tidy, mv.multiclass.auc, tidy.auc)
#' @rawNamespace S3method(generics::tidy, c_index, tidy.auc_table)
#' @rawNamespace S3method(generics::tidy, auc_over_time, tidy.auc_table)
#' @rawNamespace S3method(generics::tidy, roc_summary, tidy.auc_table)
#' @exportS3Method generics::tidy auc_table
tidy.auc_table <- function(x, ...) {
  check_level(x, list(...))
  with_estimate(x, "auc")
}

# A table as a plain data frame, with a `column` under broom's name.
with_estimate <- function(x, column) {
  new_frame(stats::setNames(lapply(x, identity), replace(names(x), names(x) == column, "estimate")))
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
