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
  curve <- as_curve(roc)
  if (!is.function(method)) {
    method <- as_choice(method, eval(formals(smooth.roc)$method))
  }
  settings <- list(
    method = method, n = as_whole(n, 2, 1e7), start.controls = start.controls,
    start.cases = start.cases, density.controls = density.controls, density.cases = density.cases,
    bw = bw
  )
  args <- c(method_dots(list(...)), Filter(Negate(is.null), settings))
  smoothed <- smooth_like(curve, list(smoothing.args = args, call = match.call()))
  if (identical(method, "binormal")) {
    check_names(...names(), c("smooth.roc", "auc.roc"), also = density_arguments)
  }
  if ("partial.auc" %in% ...names()) {
    curve$auc <- call_with(auc.roc, curve, list(...))
  }
  with_results_of(smoothed, curve, as_flag(reuse.auc), as_flag(reuse.ci))
}

#' @rdname smooth
#' @method smooth smooth.roc
#' @export
smooth.smooth.roc <- function(smooth.roc, ...) {
  roc <- need_data(as_curve(smooth.roc))
  roc$auc <- if (!is.null(smooth.roc$auc)) area_of(roc, part_of(smooth.roc$auc), TRUE)
  smooth(roc, ...)
}

#' The arguments that are for a smoothing method, and not for another of our functions
#' @param dots (`list`) The arguments.
#' @noRd
method_dots <- function(dots) {
  dots[!names(dots) %in% c("", arguments_of(curve_builders), graphics_arguments)]
}

#' Smooth a curve as another was
#' @param curve (`roc`) The curve.
#' @param model (`list`) The other's `smoothing.args` and `call`.
#' @noRd
smooth_like <- function(curve, model) {
  rates <- smoothed_rates(curve, model$smoothing.args)
  fields <- list(
    direction = curve$direction, call = model$call, smoothing.args = model$smoothing.args
  )
  structure(new_smooth(rates, curve$percent, fields), roc = curve)
}

#' Make a `smooth.roc` object
#' @param rates (`list`) From `smoothed_rates()`.
#' @param percent (`logical(1)`) Its scale.
#' @param fields (`list`) Its last fields.
#' @noRd
new_smooth <- function(rates, percent, fields = NULL) {
  rates[1:2] <- lapply(rates[1:2], `*`, if (percent) 100 else 1)
  structure(c(rates, list(percent = percent), fields), class = "smooth.roc")
}

#' Smooth the curve that `roc()` has just built
#' @inheritParams smooth_like
#' @param settings (`list`) The arguments of `smooth()` that `roc()` has its own names for.
#' @param area (`logical(1)`) Whether to measure the area.
#' @param dots (`list`) Its other arguments.
#' @noRd
smooth_new_curve <- function(curve, settings, area, dots) {
  if (is_string(dots[["method"]], eval(formals(smooth.roc)$method))) {
    abort("argument", "Here the smoothing method is `smooth.method`, not `method`.")
  }
  own <- c(
    dots[names(dots) %in% c("bw", "start", "start.controls", "start.cases")], method_dots(dots)
  )
  smoothed <- suppressWarnings(
    do.call(smooth.roc, c(list(curve), settings, own), quote = TRUE),
    classes = "rocrs_warning_argument"
  )
  if (area) {
    smoothed <- with_area(smoothed, NULL, dots)
  }
  data <- c("original.predictor", "original.response", "predictor", "response", "levels")
  smoothed[c("call", data)] <- curve[c("call", data)]
  smoothed
}

#' The `sensitivities` and `specificities` of a smoothed curve, as fractions, and then its fit
#' @inheritParams smooth_like
#' @param args (`list`) The `smoothing.args`.
#' @noRd
smoothed_rates <- function(curve, args) {
  method <- args[["method"]]
  if (identical(method, "binormal")) {
    return(binormal_rates(curve, args[["n"]]))
  }
  refuse_sampling(curve, "This smoothing", "Use method = \"binormal\".")
  dots <- method_dots(args)
  if (is.function(method)) {
    return(
      custom_rates(
        do.call(method, c(list(curve, n = args[["n"]]), dots), quote = TRUE), full_rate(curve)
      )
    )
  }
  if (is.ordered(curve$original.predictor)) {
    abort(
      "unsupported",
      "ROC curves of ordered predictors can be smoothed only with binormal smoothing."
    )
  }
  if (!all(is.finite(c(min(curve$predictor), max(curve$predictor))))) {
    abort("scores", "Infinite scores have no density. Use method = \"binormal\".")
  }
  switch(as_choice(method, eval(formals(smooth.roc)$method)),
    density = density_rates(curve, args, dots),
    fitdistr = fitdistr_rates(curve, args, dots),
    logcondens_rates(curve, args[["n"]], method == "logcondens.smooth")
  )
}

#' Stop because a curve has too few points to smooth
#' @param reason (`character(1)`) Why.
#' @noRd
abort_unsmoothable <- function(reason) {
  abort(
    "smoothing", "ROC curve not smoothable (", reason,
    "). Use another `method`, or the curve as it is."
  )
}

#' Binormal smoothing
#' @inheritParams smooth_like
#' @param n (`numeric(1)`) The number of points.
#' @noRd
binormal_rates <- function(curve, n) {
  fit <- binormal_fit(curve, n)
  c(fit[c("sensitivities", "specificities")], list(model = binormal_model(curve)))
}

#' The binormal line's `intercept` and `slope`, and its rates at `n` points
#' @inheritParams binormal_rates
#' @noRd
binormal_fit <- function(curve, n = 2) {
  native(rs_binormal(native_curve(curve), n)) %||% abort_unsmoothable("not enough points")
}

#' The binormal line as the `lm` object that scripts call `summary()` on
#' @inheritParams smooth_like
#' @noRd
binormal_model <- function(curve) {
  probits <- native(rs_probits(native_curve(curve)))
  frame <- new_frame(
    probits[c("sp", "se")], seq.int(probits$first, length.out = length(probits$sp))
  )
  if (anyNA(probits$sp)) {
    frame <- stats::na.omit(frame)
  }
  # What `lm()` would return, without the copies that take most of its time.
  frame <- stats::model.frame(stats::as.formula("sp ~ se", baseenv()), frame, na.action = NULL)
  fit <- stats::.lm.fit(cbind(`(Intercept)` = 1, se = frame$se), frame$sp)
  rows <- as.character(attr(frame, "row.names"))
  model <- list(
    coefficients = stats::setNames(fit$coefficients, colnames(fit$qr)),
    residuals = stats::setNames(fit$residuals, rows), effects = fit$effects, rank = fit$rank,
    fitted.values = stats::setNames(frame$sp - fit$residuals, rows), assign = 0:1,
    qr = structure(fit[c("qr", "qraux", "pivot", "tol", "rank")], class = "qr"),
    df.residual = nrow(frame) - fit$rank, xlevels = list(),
    call = quote(lm(formula = sp ~ se, data = df)), terms = attr(frame, "terms"), model = frame
  )
  structure(model, class = "lm")
}

#' Check and order the result of a user's smoothing function
#' @param result (any) The result.
#' @param full (`numeric(1)`) A rate of 100%.
#' @noRd
custom_rates <- function(result, full) {
  rates <- lapply(c("sensitivities", "specificities"), function(name) {
    as_numbers(if (is.list(result)) result[[name]], 0, full, arg = paste0("method()$", name)) / full
  })
  check_same_length(length(rates[[1L]]), length(rates[[2L]]), c("sensitivities", "specificities"))
  rows <- order(rates[[2L]], -rates[[1L]])
  if (is.unsorted(-rates[[1L]][rows])) {
    abort("smoothing", "`method` must return sensitivities that fall as the specificities rise.")
  }
  with_corners(rates[[1L]][rows], rates[[2L]][rows])
}

#' Rates in order, with the two corners added
#' @param sensitivities,specificities (`numeric`) Fractions, in order of rising specificity.
#' @noRd
with_corners <- function(sensitivities, specificities) {
  # Rounding in sums and distribution functions must not turn the curve back.
  list(
    sensitivities = pmax(cummin(c(1, sensitivities, 0)), 0),
    specificities = pmin(cummax(c(0, specificities, 1)), 1)
  )
}

#' The line that says how a curve was smoothed
#' @param curve (`smooth.roc`) The curve.
#' @noRd
smoothing_line <- function(curve) {
  args <- curve[["smoothing.args"]]
  how <- if (is.null(args)) {
    given <- lapply(as.list(curve[["call"]])[c("density.controls", "density.cases")], short_deparse)
    paste0("density with controls: ", given[[1L]], "; and cases: ", given[[2L]])
  } else if (identical(args[["method"]], "density")) {
    paste0(
      "density (bandwidth: ", format(args[["bw"]]), "; adjust: ", format(args[["adjust"]] %||% 1),
      ")"
    )
  } else {
    paste0(if (is.character(args[["method"]])) args[["method"]] else "custom", " ")
  }
  paste("Smoothing:", how)
}
