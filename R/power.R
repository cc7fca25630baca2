#' Sample size and power for ROC curves
#'
#' Finds whichever of the sample size, the power and the significance level is
#' left out: for testing one area against 0.5, or two paired areas against each other.
#'
#' | Call | Basis |
#' |---|---|
#' | `power.roc.test(auc = )` | a planned area; this form also finds the `auc` |
#' | `power.roc.test(roc1)` | a pilot curve's whole area |
#' | `power.roc.test(roc1, roc2)` | two pilot curves' areas, variances and covariance |
#' | `power.roc.test(parslist)` | two binormal curves' parameters |
#'
#' With pilot curves, giving both `power` and `sig.level` finds the sample size,
#' and leaving one `NULL` finds it for the pilot's own size. As in the papers, two
#' curves both vary as the first does under the null hypothesis. Where their variances
#' differ much, put the more variable first, or the study will be too small.
#'
#' @param roc1,roc2 (`roc` or `smooth.roc`) Pilot curves.
#' @param auc (`numeric(1)` or `NULL`) The area, as a fraction.
#' @param parslist (`list`) The curves' parameters `A1`, `B1`, `A2` and `B2`; the
#'   markers' correlations `rn` in controls and `ra` in cases; the difference `delta`
#'   to detect; and, for partial areas, each curve's range of false positive rates,
#'   `FPR11` to `FPR12` and `FPR21` to `FPR22`. The variances are those printed by
#'   Obuchowski and McClish, which err on the large side.
#' @param ncontrols,ncases (`numeric(1)` or `NULL`) The sample size.
#' @param sig.level,power (`numeric(1)` or `NULL`) Probabilities.
#' @param kappa (`numeric(1)` or `NULL`) Controls per case. By default the pilot's, or 1.
#' @param alternative (`character(1)`) `"two.sided"` or `"one.sided"`.
#' @param reuse.auc (`logical(1)` or `NULL`) As for [ci.auc()].
#' @param method (`character(1)`) How to get two curves' covariances, as in [cov()].
#' @param ... (any) Arguments of [auc()], and `boot.n`, `boot.stratified` and `progress`.
#' @return A list of class `"power.htest"`. Sample sizes are not rounded.
#' @references Obuchowski NA, Lieber ML, Wians FH (2004). ROC curves in Clinical
#'   Chemistry: uses, misuses, and possible solutions. *Clinical Chemistry* 50, 1118-1125.
#'
#'   Obuchowski NA, McClish DK (1997). *Statistics in Medicine* 16, 1529-1542.
#' @examples
#' power.roc.test(auc = 0.75, power = 0.9, kappa = 2)
#' curves <- roc(outcome ~ s100b + ndka, aSAH, quiet = TRUE)
#' power.roc.test(curves$s100b, curves$ndka, power = 0.8)
#' @export
power.roc.test <- function(...) {
  takers <- c("power.roc.test.roc", "power.roc.test.numeric", "power.roc.test.list", "auc.roc")
  check_names(...names(), takers, also = c("boot.n", "boot.stratified", "progress", "parallel"))
  UseMethod("power.roc.test")
}

#' @rdname power.roc.test
#' @export
power.roc.test.roc <- function(roc1, roc2, sig.level = 0.05, power = NULL, kappa = NULL,
                               alternative = c("two.sided", "one.sided"), reuse.auc = NULL,
                               method = c("delong", "bootstrap", "obuchowski"), ...) {
  curves <- c(list(as_curve(roc1)), if (!missing(roc2) && !is.null(roc2)) list(as_curve(roc2)))
  curves <- lapply(curves, with_area, reuse.auc, list(...))
  lapply(curves, need_data)
  lapply(
    curves, refuse_sampling, "A power calculation", "Simulate the design instead.",
    c("weights", "cluster")
  )
  if (length(curves) == 2L) {
    check_comparable(curves)
    curves <- pair_up(curves) %||%
      abort("pairing", "The sample size for a difference in AUC needs paired ROC curves.")
  }
  sizes <- class_sizes(curves[[1L]])
  design <- if (is.null(power) || is.null(sig.level)) {
    read_design(sizes[1L], sizes[2L], NULL, sig.level, power, alternative)
  } else {
    read_design(NULL, NULL, kappa %||% (sizes[1L] / sizes[2L]), sig.level, power, alternative)
  }
  if (length(curves) == 1L) {
    one_curve_power(curves[[1L]], design)
  } else {
    two_curve_power(curves, design, method, list(...))
  }
}

#' @rdname power.roc.test
#' @export
power.roc.test.numeric <- function(auc = NULL, ncontrols = NULL, ncases = NULL, sig.level = 0.05,
                                   power = NULL, kappa = 1,
                                   alternative = c("two.sided", "one.sided"), ...) {
  design <- read_design(ncontrols, ncases, kappa, sig.level, power, alternative, is.null(auc))
  auc <- auc %||% detectable_area(design)
  fraction <- if (isTRUE(attr(auc, "percent"))) auc / 100 else bare(auc)
  effect <- area_effect(as_number(fraction, 0, 1, arg = "auc"), design$kappa)
  power_result(solve_design(design, effect), list(auc = auc))
}

#' @export
power.roc.test.default <- function(roc1, ...) {
  if (missing(roc1)) power.roc.test.numeric(...) else power.roc.test.numeric(roc1, ...)
}

#' @export
power.roc.test.smooth.roc <- power.roc.test.roc

#' @export
power.roc.test.auc <- function(...) {
  # `auc = auc(r)` plans from the number, and `auc(r)` alone from its curve.
  if ("auc" %in% ...names()) power.roc.test.numeric(...) else power.roc.test.roc(...)
}

#' @rdname power.roc.test
#' @export
power.roc.test.list <- function(parslist, ncontrols = NULL, ncases = NULL, sig.level = 0.05,
                                power = NULL, kappa = 1, alternative = c("two.sided", "one.sided"),
                                ...) {
  if (missing(parslist)) {
    abort_missing("parslist")
  }
  design <- read_design(ncontrols, ncases, kappa, sig.level, power, alternative)
  value <- function(name, ...) as_number(parslist[[name]], ..., arg = paste0("parslist$", name))
  terms <- lapply(1:2, function(i) {
    ends <- paste0("FPR", i, 1:2)
    alarms <- if (any(ends %in% names(parslist))) vapply(ends, value, 0, 0, 1) else c(0, 1)
    binormal_terms(
      value(paste0("A", i), open = TRUE), value(paste0("B", i), 0, open = TRUE), unname(alarms)
    )
  })
  per_case <- function(parts) sum(parts * c(1 / design$kappa, 1))
  # The paper's variance leaves out the covariance of the two parameters.
  variances <- vapply(
    terms, function(x) per_case(binormal_covariance(x, x)) - x$f * x$g * x$a * x$b, 0
  )
  covariance <- per_case(
    binormal_covariance(terms[[1L]], terms[[2L]], c(value("rn", -1, 1), value("ra", -1, 1)))
  )
  effect <- difference_effect(value("delta", -1, 1), variances, covariance)
  power_result(solve_design(design, effect), NULL)
}

#' Read a study's design, of which just one part may be unknown
#' @param ncontrols,ncases,kappa,sig.level,power,alternative (any) See `power.roc.test()`.
#' @param unknown_area (`logical(1)`) Whether the area is to be found.
#' @noRd
read_design <- function(ncontrols, ncases, kappa, sig.level, power, alternative,
                        unknown_area = FALSE) {
  read <- function(x, high, arg) if (!is.null(x)) as_number(x, 0, high, open = TRUE, arg = arg)
  ncontrols <- read(ncontrols, Inf, "ncontrols")
  ncases <- read(ncases, Inf, "ncases")
  kappa <- if (length(c(ncontrols, ncases)) == 2L) {
    ncontrols / ncases
  } else {
    as_number(kappa, 0, open = TRUE)
  }
  design <- list(
    ncases = ncases %||% if (!is.null(ncontrols)) ncontrols / kappa,
    sig.level = read(sig.level, 1, "sig.level"), power = read(power, 1, "power")
  )
  if (sum(lengths(design) == 0L) + unknown_area != 1L) {
    abort(
      "argument",
      "Just one of `power`, `sig.level`, `auc` and the sample size must be NULL, to be found."
    )
  }
  c(design, list(kappa = kappa, alternative = as_choice(alternative, c("two.sided", "one.sided"))))
}

#' Find the unknown part of a design
#' @param design (`list`) From `read_design()`.
#' @param effect (`list`) The `size` of the effect, and its standard deviations from one
#'   case (and `kappa` controls) under the `null` and the `alternative`.
#' @noRd
solve_design <- function(design, effect) {
  sides <- if (design$alternative == "two.sided") 2 else 1
  critical <- function() stats::qnorm(1 - design$sig.level / sides) * effect$null
  margin <- function() stats::qnorm(design$power) * effect$alternative
  signal <- function() abs(effect$size) * sqrt(design$ncases)
  if (is.null(design$ncases)) {
    design$ncases <- ((critical() + margin()) / effect$size)^2
  } else if (is.null(design$power)) {
    design$power <- stats::pnorm((signal() - critical()) / effect$alternative)
  } else if (is.null(design$sig.level)) {
    design$sig.level <- min(sides * stats::pnorm((margin() - signal()) / effect$null), 1)
  }
  design
}

#' The effect of one area against 0.5, with the constants of Obuchowski, Lieber and Wians
#' @param auc (`numeric(1)`) The area.
#' @param kappa (`numeric(1)`) Controls per case.
#' @noRd
area_effect <- function(auc, kappa) {
  deviation <- function(auc) {
    a <- stats::qnorm(auc) * 1.414
    if (is.finite(a)) sqrt(0.0099 * exp(-a^2 / 2) * (5 * a^2 + 8 + (a^2 + 8) / kappa)) else 0
  }
  list(size = auc - 0.5, null = deviation(0.5), alternative = deviation(auc))
}

#' The effect of a difference of areas. Under the null both vary as the first does.
#' @param size (`numeric(1)`) The difference.
#' @param variances,covariance (`numeric`) The areas', from one case.
#' @noRd
difference_effect <- function(size, variances, covariance) {
  spread <- c(2 * variances[1L], sum(variances)) - 2 * covariance
  if (!isTRUE(spread[2L] > 0)) {
    abort("degenerate", "The difference of the areas has no variance. Give two different curves.")
  }
  # The first may vary so much less than the second that their covariance exceeds its variance.
  list(
    size = size, null = sqrt(if (spread[1L] > 0) spread[1L] else spread[2L]),
    alternative = sqrt(spread[2L])
  )
}

#' The smallest area above 0.5 that a design has its power for
#' @inheritParams solve_design
#' @noRd
detectable_area <- function(design) {
  open <- design[names(design) != "power"]
  shortfall <- function(auc) solve_design(open, area_effect(auc, design$kappa))$power - design$power
  ends <- c(0.5, 1 - 1e-12)
  if (!isTRUE(shortfall(ends[1L]) < 0 && shortfall(ends[2L]) > 0)) {
    abort(
      "unreachable",
      "No AUC has this `power` at this sample size and `sig.level`. Change one of them."
    )
  }
  stats::uniroot(shortfall, ends, tol = 1e-13)$root
}

#' The power calculation of one pilot curve
#' @param curve (`roc` or `smooth.roc`) A curve with its area.
#' @inheritParams solve_design
#' @noRd
one_curve_power <- function(curve, design) {
  if (has.partial.auc.auc(curve$auc)) {
    abort(
      "unsupported", "The power of one curve is for its whole area. Give `partial.auc = FALSE`."
    )
  }
  effect <- area_effect(area_value(curve) / full_rate(curve), design$kappa)
  power_result(solve_design(design, effect), list(auc = curve$auc))
}

#' The power calculation of two pilot curves
#' @param curves (`list`) Paired curves with their areas.
#' @inheritParams solve_design
#' @param method (any) See `power.roc.test()`.
#' @param dots (`list`) Arguments that may be for the bootstrap.
#' @noRd
two_curve_power <- function(curves, design, method, dots) {
  parts <- switch(choose_method(method, c("delong", "bootstrap", "obuchowski"), curves),
    delong = delong_covariances(curves),
    obuchowski = binormal_covariances(curves),
    bootstrap = bootstrap_covariances(
      curves, do.call(read_plan, dots[names(dots) %in% names(formals(read_plan))])
    )
  )
  sizes <- class_sizes(curves[[1L]])
  per_case <- parts$cases * sizes[2L] + parts$controls * sizes[1L] / design$kappa
  effect <- difference_effect(first_less_second(areas_of(curves)), diag(per_case), per_case[1L, 2L])
  power_result(solve_design(design, effect), list(auc1 = curves[[1L]]$auc, auc2 = curves[[2L]]$auc))
}

#' The bootstrap covariance matrix of paired areas, by class
#' @inheritParams two_curve_power
#' @param plan (`list`) From `read_plan()`.
#' @noRd
bootstrap_covariances <- function(curves, plan) {
  lapply(curves, refuse_sampling, "A power calculation by bootstrap", "Use method=\"delong\".")
  total <- stats::cov(resample_areas(curves, TRUE, plan))
  controls <- stats::cov(resample_areas(curves, TRUE, c(plan, fix_cases = TRUE)))
  list(controls = controls, cases = total - controls)
}

#' Make the `power.htest` object
#' @inheritParams solve_design
#' @param areas (`list` or `NULL`) The fields that hold the areas.
#' @noRd
power_result <- function(design, areas) {
  fields <- c(
    list(ncases = design$ncases, ncontrols = design$ncases * design$kappa), areas,
    design[c("sig.level", "power", if (length(areas) == 2L) "alternative")],
    list(
      method = paste(
        if (length(areas) == 1L) "One ROC curve" else "Two ROC curves", "power calculation"
      )
    )
  )
  structure(fields, class = "power.htest")
}
