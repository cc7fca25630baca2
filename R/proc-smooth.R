#' Smooth a ROC curve
#'
#' A smoothed curve has no thresholds, but otherwise goes wherever a curve does:
#' [auc()], [coords()], plots, and intervals and tests by bootstrap, which smooth
#' each replicate again. Anything that is not a curve goes on to [stats::smooth()].
#'
#' @section Methods:
#' * `"binormal"` fits a line to the curve's points on probit axes. It alone suits
#'   ordered predictors, counts, weights and clusters.
#' * `"density"` estimates each class's density with a kernel.
#' * `"fitdistr"` fits each class a distribution, with [MASS::fitdistr()].
#' * `"logcondens"` and `"logcondens.smooth"` fit log-concave densities, with the
#'   logcondens package.
#' * A function of the curve, `n` and `...` that returns a list of `sensitivities`
#'   and `specificities` on the curve's scale.
#'
#' Densities are compared on an even grid across the scores. Where that would miss
#' their area by more than 0.005, as with an outlier or a long tail, the points are
#' spread along the curve instead.
#'
#' @param roc,smooth.roc (`roc` or `smooth.roc`) A curve. A smoothed one is smoothed
#'   afresh from its data.
#' @param method (`character(1)` or `function`) See "Methods".
#' @param n (`numeric(1)`) The number of points.
#' @param bw (`numeric(1)` or `character(1)`) The bandwidth for both classes, or a
#'   rule for it as in [stats::density()].
#' @param density,density.controls,density.cases (various) For both classes or for
#'   one. With `"density"`, a function like [stats::density()], or the density's
#'   values on an ascending grid. With `"fitdistr"`, a distribution's name or
#'   density function; by default `"normal"`.
#' @param start,start.controls,start.cases (`list`) Starting values for `"fitdistr"`.
#' @param reuse.auc,reuse.ci (`logical(1)`) Whether to compute the kind of area, and of
#'   interval, that the curve has.
#' @param ... (any) For the method: `adjust`, `cut`, `kernel` and `window` of
#'   [stats::density()], or arguments of [MASS::fitdistr()].
#' @return A list of class `"smooth.roc"`, with the empirical curve as its attribute
#'   `roc`. The fit is in `model`, in `fit.controls` and `fit.cases`, or in `logcondens`.
#' @references Hanley JA (1988). The robustness of the "binormal" assumptions used in
#'   fitting ROC curves. *Medical Decision Making* 8, 197-203.
#' @examples
#' r <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
#' smooth(r)
#' plot(r)
#' lines(smooth(r), col = "#2563EB")
#' lines(smooth(r, method = "density"), col = "#DC2626")
#' @export
smooth <- function(...) {
  UseMethod("smooth")
}

#' @export
smooth.default <- function(...) {
  stats::smooth(...)
}

#' @rdname smooth
#' @export
smooth.roc <- function(roc,
                       method = c("binormal", "density", "fitdistr", "logcondens",
                                  "logcondens.smooth"),
                       n = 512, bw = "nrd0", density = NULL, density.controls = density,
                       density.cases = density, start = NULL, start.controls = start,
                       start.cases = start, reuse.auc = TRUE, reuse.ci = FALSE, ...) {
  curve <- read_curve(roc)
  if (!is.function(method)) {
    method <- as_choice(method, smoothing_methods)
  }
  settings <- list(
    method = method, n = as_whole(n, 2, 1e7), start.controls = start.controls,
    start.cases = start.cases, density.controls = density.controls, density.cases = density.cases,
    bw = bw
  )
  args <- c(method_dots(list(...)), Filter(Negate(is.null), settings))
  smoothed <- smooth_curve(curve, args, match.call())
  if (identical(method, "binormal")) {
    check_names(...names(), c("smooth.roc", "auc.roc"), also = density_arguments)
  }
  if (as_flag(reuse.auc)) {
    model <- if ("partial.auc" %in% ...names()) with_area(curve, FALSE, list(...)) else curve
    smoothed <- with_area_of(smoothed, model)
  }
  if (as_flag(reuse.ci)) with_interval_of(smoothed, curve) else roc_object(smoothed)
}

#' @rdname smooth
#' @method smooth smooth.roc
#' @export
smooth.smooth.roc <- function(smooth.roc, ...) {
  curve <- read_curve(smooth.roc)
  source <- need_source(curve)
  source[c("object", "area", "auc")] <- list(`[[<-`(roc_object(source), "auc", NULL), NULL, NULL)
  roc <- roc_object(with_area_of(source, curve, allow_below_chance = TRUE))
  smooth(roc, ...)
}

# The arguments that are for a smoothing method, and not for another of our functions.
method_dots <- function(dots) {
  dots[!names(dots) %in% c("", arguments_of(curve_builders), graphics_arguments)]
}
