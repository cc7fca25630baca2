# Sample size and power. An *effect* has its `size`, and its standard deviations from one case (and
# `kappa` controls) under the `null` and the `alternative`.

# Read a study's design, of which just one part may be unknown.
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

# Find the unknown part of a design.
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

# The effect of one area against 0.5, with the constants of Obuchowski, Lieber and Wians.
area_effect <- function(auc, kappa) {
  deviation <- function(auc) {
    a <- stats::qnorm(auc) * 1.414
    if (is.finite(a)) sqrt(0.0099 * exp(-a^2 / 2) * (5 * a^2 + 8 + (a^2 + 8) / kappa)) else 0
  }
  list(size = auc - 0.5, null = deviation(0.5), alternative = deviation(auc))
}

# `spread` is the variance of the difference under the null and under the alternative.
difference_effect <- function(size, spread) {
  if (!isTRUE(spread[2L] > 0)) {
    abort("degenerate", "The difference of the areas has no variance. Give two different curves.")
  }
  # The first may vary so much less than the second that their covariance exceeds its variance.
  null <- spread[if (spread[1L] > 0) 1L else 2L]
  list(size = size, null = sqrt(null), alternative = sqrt(spread[2L]))
}

# As in Obuchowski and McClish (1997), both vary as the first does under the null.
parameters_effect <- function(parslist, kappa) {
  value <- function(name, ...) as_number(parslist[[name]], ..., arg = paste0("parslist$", name))
  terms <- lapply(1:2, function(i) {
    ends <- paste0("FPR", i, 1:2)
    alarms <- if (any(ends %in% names(parslist))) vapply(ends, value, 0, 0, 1) else c(0, 1)
    slope <- value(paste0("B", i), 0, open = TRUE)
    binormal_terms(value(paste0("A", i), open = TRUE), slope, unname(alarms))
  })
  per_case <- function(parts) sum(parts * c(1 / kappa, 1))
  # The paper's variance leaves out the covariance of the two parameters.
  variance <- function(x) per_case(binormal_covariance(x, x)) - x$f * x$g * x$a * x$b
  variances <- vapply(terms, variance, 0)
  correlations <- c(value("rn", -1, 1), value("ra", -1, 1))
  covariance <- per_case(binormal_covariance(terms[[1L]], terms[[2L]], correlations))
  difference_effect(value("delta", -1, 1), c(2 * variances[1L], sum(variances)) - 2 * covariance)
}

# The smallest area above 0.5 that a design has its power for.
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

one_curve_effect <- function(curve, kappa) {
  if (!is.null(curve$part)) {
    abort("unsupported", "One curve's power is for its whole area. Give `partial.auc = FALSE`.")
  }
  area_effect(curve$area, kappa)
}

# `roc.test()` estimates the variance from the data, so it is the alternative's under the null too.
two_curve_effect <- function(curves, kappa, method, plan) {
  parts <- switch(choose_method(method, c("delong", "bootstrap", "obuchowski"), curves),
    delong = delong_parts(curves),
    obuchowski = lapply(binormal_covariances(curves), variance_of_difference),
    bootstrap = resampled_parts(curves, plan)
  )
  sizes <- need_sizes(curves[[1L]])
  per_case <- parts$cases * sizes[2L] + parts$controls * sizes[1L] / kappa
  difference_effect(first_less_second(areas_of(curves)), rep(per_case, 2L))
}

# The parts of a difference's variance that come from the `controls` and from the `cases`.
delong_parts <- function(curves) {
  estimate <- estimate_areas(curves, TRUE, 1:2)
  list(controls = estimate$variance - estimate$from_cases, cases = estimate$from_cases)
}

# What rounding leaves of a zero is zero.
variance_of_difference <- function(covariances) {
  variance <- sum(covariances * c(1, -1, -1, 1))
  if (isTRUE(abs(variance) <= 1e-14 * sum(diag(covariances)))) 0 else variance
}

resampled_parts <- function(curves, plan) {
  lapply(curves, refuse_design, "A power calculation by bootstrap", "Use method=\"delong\".")
  total <- stats::cov(resample_areas(curves, TRUE, plan))
  controls <- stats::cov(resample_areas(curves, TRUE, replace(plan, "strata", "fixed_cases")))
  lapply(list(controls = controls, cases = total - controls), variance_of_difference)
}
