# In a column, as `dplyr::summarise()` makes one, areas are plain numbers. Other packages have a
# class `auc` too, whose objects get what vctrs would do without us.

is_our_area <- function(x) {
  !inherits(x, "auc") || !is.null(attr(x, "partial.auc", exact = TRUE))
}

#' @exportS3Method vctrs::vec_ptype2 auc.auc
vec_ptype2.auc.auc <- function(x, y, ...) {
  # vctrs may already have sliced an area down to its prototype.
  if (is_our_area(x) && is_our_area(y)) double() else vctrs::vec_default_ptype2(x, y, ...)
}

#' @exportS3Method vctrs::vec_ptype2 auc.double
vec_ptype2.auc.double <- vec_ptype2.auc.auc

#' @exportS3Method vctrs::vec_ptype2 double.auc
vec_ptype2.double.auc <- vec_ptype2.auc.auc

#' @exportS3Method vctrs::vec_cast double.auc
vec_cast.double.auc <- function(x, to, ...) {
  if (is_our_area(x)) bare(x) else vctrs::vec_default_cast(x, to, ...)
}

#' @exportS3Method vctrs::vec_restore auc
vec_restore.auc <- function(x, to, ...) {
  if (is_our_area(to)) c(x) else NextMethod()
}

# Beside other labels, a prediction is a plain factor.

as_plain_factor <- function(x) {
  if (inherits(x, "rocrs_prediction")) structure(x, positive = NULL, class = "factor") else x
}

#' @rawNamespace S3method(vctrs::vec_ptype2, rocrs_prediction.factor, combine_predictions)
#' @rawNamespace S3method(vctrs::vec_ptype2, factor.rocrs_prediction, combine_predictions)
#' @rawNamespace S3method(vctrs::vec_ptype2, rocrs_prediction.character, combine_predictions)
#' @rawNamespace S3method(vctrs::vec_ptype2, character.rocrs_prediction, combine_predictions)
#' @rawNamespace S3method(vctrs::vec_ptype2, rocrs_prediction.rocrs_prediction, combine_predictions)
combine_predictions <- function(x, y, ...) {
  if (identical(attributes(x[0L]), attributes(y[0L]))) {
    return(x[0L])
  }
  vctrs::vec_ptype2(as_plain_factor(x), as_plain_factor(y), ...)
}

#' @rawNamespace S3method(vctrs::vec_cast, factor.rocrs_prediction, cast_prediction)
#' @rawNamespace S3method(vctrs::vec_cast, character.rocrs_prediction, cast_prediction)
#' @rawNamespace S3method(vctrs::vec_cast, rocrs_prediction.factor, cast_prediction)
#' @rawNamespace S3method(vctrs::vec_cast, rocrs_prediction.character, cast_prediction)
#' @rawNamespace S3method(vctrs::vec_cast, rocrs_prediction.rocrs_prediction, cast_prediction)
cast_prediction <- function(x, to, ...) {
  cast <- vctrs::vec_cast(as_plain_factor(x), as_plain_factor(to), ...)
  if (is.factor(to)) structure(cast, positive = predicted_case(to), class = class(to)) else cast
}
