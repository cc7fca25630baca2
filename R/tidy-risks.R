#' @rdname plot.rocrs_calibration
#' @exportS3Method generics::tidy rocrs_calibration
tidy.rocrs_calibration <- function(x, ...) {
  check_level(x, list(...))
  check_calibration(x)$metrics
}

#' @export
as.data.frame.rocrs_calibration <- function(x, row.names = NULL, optional = FALSE, ...) {
  tidy.rocrs_calibration(x)
}

#' @exportS3Method generics::tidy rocrs_table
tidy.rocrs_table <- function(x, ...) {
  check_level(x, list(...))
  with_estimate(x, "net.benefit")
}
