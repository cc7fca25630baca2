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
#' and leaving one `NULL` finds it for the pilot's own size. The power of two pilot curves is that
#' of [roc.test()], in either order. With `parslist`, as in the paper, both curves vary as the first
#' does under the null hypothesis.
#'
#' @param roc1,roc2 (`roc` or `smooth.roc`) Pilot curves.
#' @param auc (`numeric(1)` or `NULL`) The area, as a fraction.
#' @param parslist (`list`) The curves' parameters `A1`, `B1`, `A2` and `B2`; the
#'   markers' correlations `rn` in controls and `ra` in cases; the difference `delta`
#'   to detect; and, for partial areas, each curve's range of false positive rates,
#'   `FPR11` to `FPR12` and `FPR21` to `FPR22`. The variances are those printed by
#'   Obuchowski and McClish.
#' @param ncontrols,ncases (`numeric(1)` or `NULL`) The sample size.
#' @param sig.level,power (`numeric(1)` or `NULL`) Probabilities.
#' @param kappa (`numeric(1)` or `NULL`) Controls per case. By default the pilot's, or 1.
#' @param alternative (`character(1)`) `"two.sided"` or `"one.sided"`.
#' @param reuse.auc (`logical(1)` or `NULL`) As for [ci.auc()].
#' @param method (`character(1)`) How to get two curves' covariances, as in [cov()].
#' @param paired (`logical(1)` or `NULL`) As for [roc.test()].
#' @param ... (any) Arguments of [auc()], and `boot.n`, `boot.stratified` and `progress`.
#' @return A list of class `"power.htest"`. Sample sizes are not rounded, and areas are fractions.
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
                               method = c("delong", "bootstrap", "obuchowski"), ...,
                               paired = NULL) {
  dots <- list(...)
  curves <- c(list(read_curve(roc1)), if (!missing(roc2) && !is.null(roc2)) list(read_curve(roc2)))
  curves <- lapply(curves, with_area, reuse.auc, dots)
  lapply(curves, refuse_design, "A power calculation", "Simulate it.", c("weights", "cluster"))
  check_comparable(curves[[1L]], curves[[length(curves)]])
  test <- refuse_overlap(arrange_curves(curves, paired), "A power calculation")
  if (!test$paired) {
    abort("pairing", "The sample size for a difference in AUC needs paired ROC curves.")
  }
  sizes <- need_sizes(test$curves[[1L]])
  design <- if (is.null(power) || is.null(sig.level)) {
    read_design(sizes[1L], sizes[2L], NULL, sig.level, power, alternative)
  } else {
    read_design(NULL, NULL, kappa %||% (sizes[1L] / sizes[2L]), sig.level, power, alternative)
  }
  effect <- if (length(curves) == 1L) {
    one_curve_effect(curves[[1L]], design$kappa)
  } else {
    plan <- do.call(read_plan, dots[names(dots) %in% c("boot.n", "boot.stratified", "progress")])
    two_curve_effect(test$curves, design$kappa, method, plan)
  }
  areas <- lapply(test$curves, auc_in_fractions)
  names(areas) <- if (length(areas) == 1L) "auc" else c("auc1", "auc2")
  new_power_htest(solve_design(design, effect), areas)
}

#' @rdname power.roc.test
#' @export
power.roc.test.numeric <- function(auc = NULL, ncontrols = NULL, ncases = NULL, sig.level = 0.05,
                                   power = NULL, kappa = 1,
                                   alternative = c("two.sided", "one.sided"), ...) {
  design <- read_design(ncontrols, ncases, kappa, sig.level, power, alternative, is.null(auc))
  auc <- auc %||% detectable_area(design)
  if (scale_of(auc) == 100) {
    auc <- read_bare_area(auc)$area
  }
  effect <- area_effect(as_number(bare(auc), 0, 1, arg = "auc"), design$kappa)
  new_power_htest(solve_design(design, effect), list(auc = auc))
}

#' @export
power.roc.test.default <- function(roc1, ...) {
  if (missing(roc1)) {
    return(power.roc.test.numeric(...))
  }
  if (is.object(roc1)) abort_not_curve(roc1, "roc1") else power.roc.test.numeric(roc1, ...)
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
  if (is_curve_list(parslist)) {
    if (length(parslist) != 2L || !is.null(c(ncontrols, ncases))) {
      abort("argument", "A list of pilot curves holds two, and brings its own sample size.")
    }
    kappa <- if (!missing(kappa)) kappa
    return(power.roc.test.roc(
      parslist[[1L]], parslist[[2L]], sig.level, power, kappa, alternative, ...
    ))
  }
  design <- read_design(ncontrols, ncases, kappa, sig.level, power, alternative)
  new_power_htest(solve_design(design, parameters_effect(parslist, design$kappa)), NULL)
}
