#' Confidence interval of an AUC
#'
#' DeLong's interval is the area plus and minus a normal quantile times its
#' standard error, cut off at 0 and 1. The bootstrap interval takes percentiles
#' of the replicates, with their median in the middle. It is the default for
#' partial areas and smoothed curves, which DeLong's method does not cover.
#'
#' With few patients and an area near 1, the plain interval is too narrow on
#' the low side. `transform = "logit"` builds it on the logit scale instead,
#' which keeps its coverage.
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
#' @param transform (`character(1)`) `"none"` or `"logit"`, for DeLong's method.
#' @param ... (any) Arguments of [auc()]; and of [roc()], when data are given.
#' @return Three numbers of class `"ci.auc"`: the lower bound, the middle and the upper bound.
#' @references DeLong ER, DeLong DM, Clarke-Pearson DL (1988). Comparing the areas
#'   under two or more correlated receiver operating characteristic curves: a
#'   nonparametric approach. *Biometrics* 44, 837-845.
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
                       transform = c("none", "logit")) {
  curve <- with_area(as_curve(roc), reuse.auc, list(...))
  method <- choose_method(method, c("delong", "bootstrap"), list(curve))
  alternative <- as_choice(alternative, c("two.sided", "less", "greater"))
  transform <- as_choice(transform, c("none", "logit"))
  probabilities <- interval_probabilities(conf.level, alternative)
  if (is_perfect(curve)) {
    warn("degenerate", "ci.auc() of a ROC curve with AUC == 1 is always 1-1 and can be misleading.")
  }
  bounds <- if (method == "delong") {
    delong_interval(curve, probabilities, transform)
  } else {
    refuse_transform(transform)
    plan <- read_plan(boot.n, boot.stratified, progress)
    area_interval(curve, probabilities, plan)
  }
  new_ci_auc(bounds, curve$auc, conf.level, method, boot.n, boot.stratified, alternative, transform)
}

#' Make a `ci.auc` object
#' @param bounds (`numeric(3)`) The interval.
#' @inheritParams ci.auc
#' @noRd
new_ci_auc <- function(bounds, auc, conf.level, method, boot.n, boot.stratified, alternative,
                       transform = "none") {
  attributes(bounds) <- list(
    names = names(bounds), conf.level = conf.level, method = method, boot.n = boot.n,
    boot.stratified = boot.stratified, auc = auc,
    alternative = if (alternative != "two.sided") alternative,
    transform = if (transform != "none") transform, class = c("ci.auc", "ci", "numeric")
  )
  bounds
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
#' @method ci.auc formula
#' @export
ci.auc.formula <- function(formula, data, ...) {
  interval_of_new(formula_curve(formula, data, ...), dots_beside_rows(...), "auc")
}

#' @rdname ci.auc
#' @method ci.auc default
#' @export
ci.auc.default <- function(response, predictor, ...) {
  interval_of_new(roc.default(response, predictor, ...), list(...), "auc")
}

#' The probabilities of an interval's lower bound, middle and upper bound
#' @param conf.level (any) The argument.
#' @param alternative (`character(1)`) The sides that are bounded.
#' @noRd
interval_probabilities <- function(conf.level, alternative = "two.sided") {
  alpha <- 1 - as_number(conf.level, 0, 1)
  switch(alternative,
    two.sided = c(alpha / 2, 0.5, 1 - alpha / 2),
    greater = c(alpha, 0.5, 1),
    less = c(0, 0.5, 1 - alpha)
  )
}

#' DeLong's interval
#' @param curve (`roc`) A curve with its whole area.
#' @param probabilities (`numeric(3)`) From `interval_probabilities()`.
#' @param transform (`character(1)`) The scale on which it is symmetric.
#' @noRd
delong_interval <- function(curve, probabilities, transform) {
  full <- full_rate(curve)
  error <- sqrt(delong_variance(curve)) / full
  if (isTRUE(error == 0) && !is_perfect(curve)) {
    warn(
      "degenerate", "The AUC has zero variance, so its interval has no width and can be misleading."
    )
  }
  wald_bounds(probabilities, area_value(curve) / full, error, transform) * full
}

#' Bounds of the normal intervals of areas, as fractions
#' @param probability (`numeric`) The bounds' probabilities: one, or several for one area.
#' @param area,error (`numeric`) The areas and their standard errors.
#' @inheritParams delong_interval
#' @noRd
wald_bounds <- function(probability, area, error, transform = "none") {
  shift <- stats::qnorm(probability) * error
  bounds <- area + shift
  if (transform == "logit") {
    bounds <- ifelse(
      shift == 0, area, stats::plogis(stats::qlogis(area) + shift / (area * (1 - area)))
    )
  }
  known <- !is.na(error)
  bounds[bounds < 0 | (probability == 0 & known)] <- 0
  bounds[bounds > 1 | (probability == 1 & known)] <- 1
  bounds
}

#' Stop if a transform is asked of percentiles, which it would leave as they are
#' @inheritParams delong_interval
#' @noRd
refuse_transform <- function(transform) {
  if (transform != "none") {
    abort("unsupported", "`transform` applies to DeLong's method. Leave it out for the bootstrap.")
  }
}
