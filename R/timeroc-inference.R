#' Intervals and tests for time-dependent areas, as timeROC gives them
#'
#' `confint()` gives the area's interval at each time, and a band that covers all the times at
#' once. `roc.test()` compares two markers of the same patients at each time. `compare()` is the
#' same under timeROC's name, and hands any other object to the `compare()` that it masks.
#'
#' Intervals are Wald's, and are not clipped. Where the classes lie wholly apart, they are
#' Newcombe's score intervals. The band's critical value is a quantile of the largest
#' standardised error over the times, simulated by giving each patient a normal multiplier. After
#' [set.seed()] it is timeROC's, up to 20,000 patients. Larger samples draw the errors directly from
#' the same distribution, which takes no longer as the sample grows.
#'
#' Adjusted p-values allow for testing at every time, by the joint normal distribution of the
#' differences. They need the mvtnorm package, whose integration draws random numbers.
#'
#' @param object,roc1,roc2 (`ipcwsurvivalROC` or `ipcwcompetingrisksROC`) Results of [timeROC()]
#'   with `iid = TRUE`.
#' @param parm,... (any) Unused.
#' @param level (`numeric(1)`) The confidence level.
#' @param n.sim (`numeric(1)`) The number of simulations for the band.
#' @param adjusted (`logical(1)`) Whether to add the adjusted p-values.
#' @param abseps (`numeric(1)`) The absolute error to aim for in those.
#' @return `confint()` returns a list of the intervals `CI_AUC` and the band `CB_AUC`, in percent
#'   and with a row for each time that has an area, and the band's critical value `C.alpha`.
#'
#'   `roc.test()` returns a list of `p_values_AUC`. With `adjusted = TRUE` that has a second row,
#'   and `Cor` holds the correlations of the differences.
#'
#'   With competing risks each of these comes twice, with a name that ends in the definition of the
#'   controls, 1 or 2.
#' @inherit timeROC references
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' d <- survival::pbc[1:312, ]
#' years <- c(1, 3, 5) * 365
#' bili <- timeROC(d$time, d$status == 2, d$bili, cause = 1, times = years, iid = TRUE)
#' age <- timeROC(d$time, d$status == 2, d$age, cause = 1, times = years, iid = TRUE)
#' set.seed(1)
#' confint(bili)
#' roc.test(bili, age)
#' @exportS3Method NULL
confint.ipcwsurvivalROC <- function(object, parm = NULL, level = 0.95, n.sim = 2000, ...) {
  check_timed_curves(object, "object")
  level <- as_number(level, 0, 1, open = TRUE)
  competing <- has_competing_risks(object)
  sets <- lapply(definitions_of(object), function(definition) {
    known_areas(timed_areas(object, definition, TRUE))
  })
  critical <- band_criticals(pluck(sets, "influences"), level, as_whole(n.sim, 1, 1e7))
  tails <- paste0(100 * c((1 - level) / 2, 1 - (1 - level) / 2), "%")
  fields <- lapply(seq_along(sets), function(definition) {
    bounds <- lapply(list(stats::qnorm((1 + level) / 2), critical[[definition]]), function(reach) {
      `colnames<-`(round(100 * timed_bounds(sets[[definition]], reach), 2), tails)
    })
    names <- defined_name(c("CI_AUC", "CB_AUC"), definition, competing)
    names <- c(names, defined_name("C.alpha", definition, competing, "."))
    stats::setNames(c(bounds, critical[definition]), names)
  })
  unlist(fields, recursive = FALSE)
}

#' @rdname confint.ipcwsurvivalROC
#' @exportS3Method NULL
confint.ipcwcompetingrisksROC <- confint.ipcwsurvivalROC

# The bounds that lie `reach` standard errors from each area. One that has none gets the score
# interval's, unless it is a difference, which has no `sizes`.
timed_bounds <- function(over_time, reach) {
  estimate <- timed_estimate(over_time)
  bound <- function(side) interval_bounds(estimate, stats::pnorm(side * unname(reach)))
  cbind(bound(-1), bound(1))
}

timed_estimate <- function(over_time) {
  errors <- influence_errors(over_time$influences)
  is_rigid <- errors <= least_error
  sizes <- lapply(over_time$sizes, function(size) ifelse(is_rigid, size, NA))
  new_estimate(
    over_time$areas, replace(errors, is_rigid, 0)^2, Inf, sizes$controls %||% NA,
    sizes$cases %||% NA
  )
}

# timeROC's own standard errors would take hours beyond this, so there are no draws to match.
most_multiplied_rows <- 20000L

# What rounding leaves of a standard error of zero is smaller.
least_error <- 1e-12

# A band's critical value for each matrix of influences. All share their draws.
band_criticals <- function(influences, level, simulations) {
  scaled <- lapply(influences, function(one) {
    errors <- influence_errors(one)
    varies <- which(errors > least_error)
    sweep(one[, varies, drop = FALSE], 2L, nrow(one) * errors[varies], `/`)
  })
  owners <- rep(seq_along(scaled), vapply(scaled, ncol, 0L))
  simulated <- abs(multiply_by_normals(do.call(cbind, scaled), simulations))
  lapply(seq_along(scaled), function(set) {
    largest <- Reduce(pmax, asplit(simulated[, owners == set, drop = FALSE], 2L), 0)
    stats::quantile(largest, level)
  })
}

# A row for each simulation: the columns' sums, after a normal multiplier for each row of `x`.
multiply_by_normals <- function(x, simulations) {
  if (nrow(x) > most_multiplied_rows && ncol(x) > 0L) {
    # The sums' distribution depends on `x` only through its cross-product.
    parts <- eigen(crossprod(x), symmetric = TRUE)
    x <- sqrt(pmax(parts$values, 0)) * t(parts$vectors)
  }
  # A block at a time bounds the memory.
  blocks <- tabulate(ceiling(seq_len(simulations) / ceiling(1e6 / nrow(x))))
  do.call(rbind, lapply(blocks, function(size) {
    crossprod(matrix(stats::rnorm(nrow(x) * size), nrow(x)), x)
  }))
}

#' @rdname confint.ipcwsurvivalROC
#' @method roc.test ipcwsurvivalROC
#' @export
roc.test.ipcwsurvivalROC <- function(roc1, roc2, adjusted = FALSE, abseps = 1e-06, ...) {
  refuse_dots(...names(), ...length(), roc.test.ipcwsurvivalROC)
  check_timed_curves(roc1, "roc1")
  check_timed_curves(roc2, "roc2")
  definitions <- definitions_of(roc1)
  competing <- has_competing_risks(roc1)
  leads <- lapply(definitions, function(definition) lead_over_time(roc1, roc2, definition, TRUE))
  tests <- lapply(leads, test_lead)
  names(tests) <- defined_name("p_values_AUC", definitions, competing)
  if (!as_flag(adjusted)) {
    return(pluck(tests, "p.value"))
  }
  need_package("mvtnorm", "`adjusted = TRUE`")
  tests <- lapply(tests, adjust_over_time, as_number(abseps, 0, open = TRUE))
  correlations <- stats::setNames(pluck(tests, "correlations"), paste0("Cor_", definitions))
  c(pluck(tests, "p.values"), list(Cor = if (competing) correlations else correlations[[1L]]))
}

#' @rdname confint.ipcwsurvivalROC
#' @method roc.test ipcwcompetingrisksROC
#' @export
roc.test.ipcwcompetingrisksROC <- roc.test.ipcwsurvivalROC

#' @rdname confint.ipcwsurvivalROC
#' @export
compare <- function(...) {
  arguments <- if (...length() > 0L) match("x", ...names(), 1L)
  if (!is.null(arguments) && inherits(...elt(arguments), timed_classes)) {
    return((function(x, y, ...) roc.test.ipcwsurvivalROC(x, y, ...))(...))
  }
  others <- lapply(utils::find("compare", mode = "function"), function(home) get("compare", home))
  masked <- Find(function(other) !identical(other, compare), others) %||% abort(
    "argument", "`compare()` takes two results of `timeROC()`. For ROC curves, use `roc.test()`."
  )
  masked(...)
}

test_lead <- function(lead) {
  estimate <- timed_estimate(lead)
  c(test_estimate(estimate), lead, list(varies = which(estimate$variance > 0)))
}

# The chance that the largest statistic over the times is as large as each. A time with no area or
# no variance has no part in that.
adjust_over_time <- function(test, abseps) {
  varies <- test$varies
  if (length(varies) > 1000L) {
    abort("unsupported", "`adjusted = TRUE` takes at most 1000 times. Give fewer `times`.")
  }
  among <- stats::cor(test$influences[, varies, drop = FALSE])
  correlations <- matrix(NA_real_, length(test$times), length(test$times))
  correlations[varies, varies] <- among
  adjusted <- test$p.value
  for (time in if (length(varies) > 1L) varies) {
    limits <- rep(abs(test$statistic[[time]]), length(varies))
    within <- mvtnorm::pmvnorm(-limits, limits, corr = among, abseps = abseps)
    # The integration's error must not take it below the p-value that it adjusts.
    adjusted[time] <- max(1 - within, test$p.value[time])
  }
  list(
    p.values = rbind(`Non-adjusted` = test$p.value, Adjusted = adjusted),
    correlations = correlations
  )
}
