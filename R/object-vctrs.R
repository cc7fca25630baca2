# In a column, as `dplyr::summarise()` makes one, areas and intervals are plain numbers. Other
# packages have these classes too, whose objects get what vctrs would do without us.

is_ours <- function(x) {
  !is.object(x) || holds_curve(x)
}

#' @rawNamespace S3method(vctrs::vec_ptype2, auc.auc, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, auc.double, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, double.auc, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, ci.auc.ci.auc, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, ci.auc.double, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, double.ci.auc, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, ci.pr.ci.pr, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, ci.pr.double, combine_numbers)
#' @rawNamespace S3method(vctrs::vec_ptype2, double.ci.pr, combine_numbers)
combine_numbers <- function(x, y, ...) {
  if (is_ours(x) && is_ours(y)) double() else vctrs::vec_default_ptype2(x, y, ...)
}

#' @rawNamespace S3method(vctrs::vec_cast, double.auc, cast_numbers)
#' @rawNamespace S3method(vctrs::vec_cast, double.ci.auc, cast_numbers)
#' @rawNamespace S3method(vctrs::vec_cast, double.ci.pr, cast_numbers)
cast_numbers <- function(x, to, ...) {
  if (is_ours(x)) bare(x) else vctrs::vec_default_cast(x, to, ...)
}

#' @rawNamespace S3method(vctrs::vec_restore, auc, restore_numbers)
#' @rawNamespace S3method(vctrs::vec_restore, ci.auc, restore_numbers)
#' @rawNamespace S3method(vctrs::vec_restore, ci.pr, restore_numbers)
restore_numbers <- function(x, to, ...) {
  if (is_ours(to)) c(x) else NextMethod("vec_restore")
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
