#' Curves and intervals as data frames
#'
#' | Object | Rows | Columns |
#' |---|---|---|
#' | a curve | points | `threshold` unless smoothed, `specificity`, `sensitivity` |
#' | the interval of an area | one | `estimate`, `conf.low`, `conf.high` |
#' | intervals at points | points by measures | the input, `measure`, `median`, the two bounds |
#' | an average of curves | points | `specificity`, `sensitivity`, `sd`, `low`, `high` |
#'
#' Inside `data.frame()` the intervals of [ci.auc()], [ci.se()] and [ci.sp()] stay the
#' plain vectors and matrices that pROC's scripts expect.
#'
#' @param x (`roc`, `smooth.roc`, `ci` or `roc_average`) The object.
#' @param row.names (any) Unused.
#' @param optional (`logical(1)`) `TRUE` when `data.frame()` is the caller.
#' @param ... (any) Unused.
#' @return A data frame.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' as.data.frame(r)
#' as.data.frame(ci.auc(r))
#' @export
as.data.frame.roc <- function(x, row.names = NULL, optional = FALSE, ...) {
  points <- points_of(as_curve(x))
  new_frame(points[lengths(points) > 0L])
}

#' @export
as.data.frame.smooth.roc <- as.data.frame.roc

#' @export
as.data.frame.roc_average <- function(x, row.names = NULL, optional = FALSE, ...) {
  new_frame(average_points(x))
}

#' @rdname as.data.frame.roc
#' @method as.data.frame ci
#' @export
as.data.frame.ci <- function(x, row.names = NULL, optional = FALSE, ...) {
  if (isTRUE(optional) && is.numeric(x)) {
    return(as.data.frame(bare(x), row.names, optional))
  }
  if (inherits(x, c("ci.auc", "ci.pr"))) {
    bounds <- interval_bounds(x)
    estimate <- attr(x, "estimate") %||% attr(x, "auc")
    if (!is_area(estimate)) {
      abort_damaged()
    }
    return(
      new_frame(list(estimate = estimate[[1L]], conf.low = bounds[1L], conf.high = bounds[3L]))
    )
  }
  parts <- interval_parts(x)
  bounds <- unname(do.call(rbind, parts$bounds))
  new_frame(c(
    stats::setNames(list(rep(unname(parts$at), length(parts$bounds))), parts$input),
    list(measure = rep(names(parts$bounds), each = length(parts$at))),
    list(conf.low = bounds[, 1L], median = bounds[, 2L], conf.high = bounds[, 3L])
  ))
}

# In a column, as `dplyr::summarise()` makes one, areas are plain numbers.

#' @exportS3Method vctrs::vec_ptype2 auc.auc
vec_ptype2.auc.auc <- function(x, y, ...) {
  double()
}

#' @exportS3Method vctrs::vec_ptype2 auc.double
vec_ptype2.auc.double <- vec_ptype2.auc.auc

#' @exportS3Method vctrs::vec_ptype2 double.auc
vec_ptype2.double.auc <- vec_ptype2.auc.auc

#' @exportS3Method vctrs::vec_cast double.auc
vec_cast.double.auc <- function(x, to, ...) {
  bare(x)
}

#' @exportS3Method vctrs::vec_restore auc
vec_restore.auc <- function(x, to, ...) {
  c(x)
}
