#' Curves and intervals as data frames
#'
#' `as.data.frame()` gives the points of a curve or of an average. `tidy()`, which the packages
#' generics and broom export, gives intervals with named columns. `as.data.frame()` of an
#' interval is R's own, as under pROC.
#'
#' | Object | Rows | Columns |
#' |---|---|---|
#' | a curve | points | `threshold` unless smoothed, `specificity`, `sensitivity` |
#' | an average | points | `specificity`, `sensitivity`, `sd`, `low`, `high` |
#' | an area's interval | one | `estimate`, `conf.low`, `conf.high` |
#' | other intervals | points by measures | input, `measure`, `conf.low`, `median`, `conf.high` |
#'
#' @param x (`roc`, `smooth.roc`, `roc_average` or `ci`) The object.
#' @param row.names,optional,... (any) Unused.
#' @return A data frame.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' as.data.frame(r)
#' if (requireNamespace("generics", quietly = TRUE)) generics::tidy(ci.auc(r))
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
  parts <- interval_parts(x)
  bounds <- unname(do.call(rbind, parts$bounds))
  new_frame(c(
    stats::setNames(list(rep(unname(parts$at), length(parts$bounds))), parts$input),
    list(measure = rep(names(parts$bounds), each = length(parts$at))),
    list(conf.low = bounds[, 1L], median = bounds[, 2L], conf.high = bounds[, 3L])
  ))
}

#' @exportS3Method generics::tidy ci.sp
tidy.ci.sp <- tidy.ci.se

#' @exportS3Method generics::tidy ci.thresholds
tidy.ci.thresholds <- tidy.ci.se

#' @exportS3Method generics::tidy ci.coords
tidy.ci.coords <- tidy.ci.se
