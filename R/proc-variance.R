#' Variance and covariance of AUCs
#'
#' `var()` gives the variance of a curve's area, and `cov()` the covariance of
#' two curves' areas, on the rows complete in both. Unpaired curves have none.
#' Anything that is not a curve goes on to [stats::var()] or [stats::cov()].
#'
#' * `"delong"` uses the placement values. It is the default for whole areas.
#' * `"bootstrap"` is the default for partial areas, for smoothed curves, and for
#'   two curves of opposite directions.
#' * `"obuchowski"` assumes that the scores are binormal after some monotone
#'   transformation, and applies the delta method to the two binormal parameters.
#'
#' An area that cannot vary within its sample, as when the classes lie wholly apart, still varies
#' between samples. It gets the variance with which Wald's 95% interval reaches as far as the score
#' interval of [ci.auc()]. It has no covariance with another curve.
#'
#' @inheritSection ci Resampling
#' @inheritParams ci.auc
#' @param roc,smooth.roc,auc,roc1,roc2 (`roc`, `smooth.roc` or `auc`) Curves, or their areas.
#' @param method (`character(1)`) See Details.
#' @param boot.return (`logical(1)`) Whether to attach the replicates' areas, as
#'   the attribute `resampled.values`.
#' @param paired (`logical(1)` or `NULL`) As for [roc.test()].
#' @param ... (any) Arguments of [auc()].
#' @return A number, in squared percent for curves in percent.
#' @references DeLong ER, DeLong DM, Clarke-Pearson DL (1988). *Biometrics* 44, 837-845.
#'
#'   Obuchowski NA, McClish DK (1997). Sample size determination for diagnostic
#'   accuracy studies involving binormal ROC curve indices. *Statistics in
#'   Medicine* 16, 1529-1542.
#' @examples
#' age <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' decade <- roc(disease ~ I(age %/% 10), alzheimer, quiet = TRUE)
#' var(age)
#' cov(age, decade)
#' var(alzheimer$age)
#' @export
var <- function(...) {
  UseMethod("var")
}

#' @export
var.default <- function(...) {
  stats::var(...)
}

#' @rdname var
#' @export
var.roc <- function(roc, method = c("delong", "bootstrap", "obuchowski"), boot.n = 2000,
                    boot.stratified = TRUE, reuse.auc = NULL, progress = NULL, parallel = FALSE,
                    ...) {
  check_names(...names(), c("var.roc", "auc.roc"))
  curves <- list(with_area(read_curve(roc), reuse.auc, list(...)))
  method <- choose_method(method, c("delong", "bootstrap", "obuchowski"), curves)
  variance <- switch(method,
    delong = estimate_areas(curves)$variance,
    obuchowski = binormal_covariances(curves)$total,
    bootstrap = {
      areas <- resample_areas(curves, TRUE, read_plan(boot.n, boot.stratified, progress))
      replicate_covariances(areas, curves)
    }
  )
  drop(with_implied_variances(as.matrix(variance), curves)) * curves[[1L]]$full^2
}

#' @rdname var
#' @export
var.smooth.roc <- function(smooth.roc, ...) {
  var.roc(smooth.roc, ...)
}

#' @rdname var
#' @export
var.auc <- function(auc, ...) {
  var.roc(auc, ...)
}

#' @rdname var
#' @export
cov <- function(...) {
  UseMethod("cov")
}

#' @export
cov.default <- function(...) {
  stats::cov(...)
}

#' @rdname var
#' @export
cov.roc <- function(roc1, roc2, method = c("delong", "bootstrap", "obuchowski"), reuse.auc = NULL,
                    boot.n = 2000, boot.stratified = TRUE, boot.return = FALSE, progress = NULL,
                    parallel = FALSE, ..., paired = NULL) {
  check_names(...names(), c("cov.roc", "auc.roc"))
  curves <- lapply(list(read_curve(roc1), read_curve(roc2)), with_area, reuse.auc, list(...))
  test <- arrange_curves(curves, paired)
  if (isFALSE(test$units)) {
    inform("ROC curves are unpaired.")
    return(0)
  }
  curves <- test$curves
  check_comparable(curves[[1L]], curves[[2L]])
  method <- choose_method(method, c("delong", "bootstrap", "obuchowski"), curves)
  areas <- if (method == "bootstrap") {
    resample_areas(curves, test$units, read_plan(boot.n, boot.stratified, progress))
  }
  covariances <- switch(method,
    delong = matrix(estimate_areas(curves, test$units)$covariance, 2L),
    obuchowski = binormal_covariances(refuse_overlap(test, "Obuchowski's method")$curves)$total,
    bootstrap = replicate_covariances(areas, curves)
  )
  values <- if (!is.null(areas) && as_flag(boot.return)) t(areas) * curves[[1L]]$full
  covariance <- with_implied_variances(covariances, curves)[1L, 2L]
  `attr<-`(covariance * curves[[1L]]$full^2, "resampled.values", values)
}

#' @export
cov.smooth.roc <- function(roc1, roc2, ...) {
  cov.roc(roc1, roc2, ...)
}

#' @export
cov.auc <- cov.smooth.roc
