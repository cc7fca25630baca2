#' Confidence interval of an AUC
#'
#' DeLong's interval is the area plus and minus a normal quantile times its
#' standard error, cut off at 0 and 1. The bootstrap interval takes percentiles
#' of the replicates, with their median in the middle. It is the default for
#' partial areas and smoothed curves, which DeLong's method does not cover.
#'
#' With few patients and an area near 1, the plain interval is too narrow on
#' the low side. `transform = "logit"` builds it on the logit scale instead,
#' which keeps its coverage. Classes that lie wholly apart have no variance, and get Newcombe's
#' score interval by either method. A partial or smoothed area that is perfect, or empty, in every
#' replicate gets its other bound from Wilson's.
#'
#' A lower bound alone allows for a direction that was chosen from the data.
#'
#' @inheritSection ci Resampling
#' @param roc,smooth.roc,auc (`roc`, `smooth.roc` or `auc`) A curve, or its area.
#' @param multiclass.roc,multiclass.auc (`list` or `numeric(1)`) From [multiclass.roc()].
#' @param response,predictor,formula,data (various) The data, as for [roc()].
#' @param conf.level (`numeric(1)`) The confidence level, from 0 to 1.
#' @param method (`character(1)`) `"delong"` or `"bootstrap"`.
#' @param boot.n (`numeric(1)`) The number of replicates, at most 100 million.
#' @param boot.stratified (`logical(1)`) Whether each replicate keeps the numbers
#'   of controls and cases.
#' @param reuse.auc (`logical(1)` or `NULL`) Whether to use the kind of area that
#'   the curve holds. By default it is used unless `partial.auc` is given.
#' @param progress (`logical(1)`, `character(1)` or `NULL`) `FALSE` or `"none"`
#'   hides the progress bar of a long run.
#' @param parallel (any) Accepted for pROC's scripts. Threads are set by
#'   `options(rocrs.threads)`.
#' @param alternative (`character(1)`) `"greater"` gives only a lower bound, and
#'   `"less"` only an upper one.
#' @param transform (`character(1)` or `NULL`) `"none"` or `"logit"`, for DeLong's method. The
#'   default is `"logit"` for a [censored] outcome, and otherwise `"none"`.
#' @param ... (any) Arguments of [auc()]; and of [roc()], when data are given.
#' @return Three numbers of class `"ci.auc"`: the lower bound, the middle and the upper bound.
#' @references DeLong ER, DeLong DM, Clarke-Pearson DL (1988). Comparing the areas
#'   under two or more correlated receiver operating characteristic curves: a
#'   nonparametric approach. *Biometrics* 44, 837-845.
#'
#'   Newcombe RG (2006). Confidence intervals for an effect size measure based on the
#'   Mann-Whitney statistic. Part 2. *Statistics in Medicine* 25, 559-573.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' ci.auc(r)
#' ci.auc(r, transform = "logit")
#' ci.auc(r, alternative = "greater")
#' set.seed(1)
#' ci.auc(r, partial.auc = c(1, 0.5))
#' @export
ci.auc <- function(...) {
  check_call(...names(), c("ci.auc.roc", "ci.auc.default"), ..1, also = c("smooth.roc", "auc"))
  UseMethod("ci.auc")
}

#' @rdname ci.auc
#' @method ci.auc roc
#' @export
ci.auc.roc <- function(roc, conf.level = 0.95, method = c("delong", "bootstrap"), boot.n = 2000,
                       boot.stratified = TRUE, reuse.auc = NULL, progress = NULL, parallel = FALSE,
                       ..., alternative = c("two.sided", "less", "greater"),
                       transform = NULL) {
  auc_interval(
    with_area(read_curve(roc), reuse.auc, list(...)), conf.level, method,
    read_plan(boot.n, boot.stratified, progress),
    as_choice(alternative, c("two.sided", "less", "greater")),
    read_transform(transform)
  )
}

#' @rdname ci.auc
#' @method ci.auc smooth.roc
#' @export
ci.auc.smooth.roc <- function(smooth.roc, conf.level = 0.95, boot.n = 2000, boot.stratified = TRUE,
                              reuse.auc = NULL, progress = NULL, parallel = FALSE, ...) {
  ci.auc.roc(
    smooth.roc, conf.level,
    boot.n = boot.n, boot.stratified = boot.stratified, reuse.auc = reuse.auc, progress = progress,
    ...
  )
}

#' @rdname ci.auc
#' @method ci.auc auc
#' @export
ci.auc.auc <- function(auc, ...) {
  ci.auc.roc(auc, ...)
}

#' @rdname ci.auc
#' @method ci.auc multiclass.roc
#' @export
ci.auc.multiclass.roc <- function(multiclass.roc, ...) {
  multiclass_interval(multiclass.roc, ...)
}

#' @rdname ci.auc
#' @method ci.auc multiclass.auc
#' @export
ci.auc.multiclass.auc <- function(multiclass.auc, ...) {
  multiclass_interval(multiclass.auc, ...)
}

#' @method ci.auc mv.multiclass.roc
#' @export
ci.auc.mv.multiclass.roc <- ci.auc.multiclass.roc

#' @method ci.auc mv.multiclass.auc
#' @export
ci.auc.mv.multiclass.auc <- ci.auc.multiclass.auc
