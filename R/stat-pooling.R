# One area from those of folds or of imputations.

pooled_area <- function(average) {
  if (identical(average$over, "imputations")) {
    stats::plogis(mean(stats::qlogis(average$areas)))
  } else {
    mean(average$areas)
  }
}

# The estimate of the mean of an estimate's statistics. Folds that each subject is in `repeats` of
# are worth that many times fewer.
pool_estimate <- function(estimate, over, repeats = NULL) {
  variances <- estimate$variance
  check_variances(variances)
  size <- length(variances)
  df <- estimate$df
  if (over == "folds") {
    df <- if (sum(variances) > 0) sum(variances)^2 / sum(variances^2 / df) / repeats else Inf
    return(new_estimate(mean(estimate$value), repeats * sum(variances) / size^2, df))
  }
  # Rubin's rules, with Barnard and Rubin's degrees of freedom where clusters limit them.
  between <- (1 + 1 / size) * stats::var(estimate$value)
  total <- mean(variances) + between
  lost <- if (total > 0) between / total else 0
  complete <- mean(df)
  observed <- if (is.finite(complete)) {
    (complete + 1) / (complete + 3) * complete * (1 - lost)
  } else {
    Inf
  }
  new_estimate(mean(estimate$value), total, 1 / (lost^2 / (size - 1) + 1 / observed))
}

check_variances <- function(variances) {
  if (anyNA(variances)) {
    abort("classes", "A variance needs two rows of each class in every curve. Use fewer folds.")
  }
}

# How some folds are related: the `units` that they share, if names say so, and the number of folds
# that a subject is in, its `repeats`. The groups of one table may hold a subject under several row
# names, so those count only between tables, and only if the user gave no `repeats`.
relate_folds <- function(curves, repeats) {
  samples <- lapply(unname(curves), need_sample)
  by_row <- is.null(repeats) && all(lengths(pluck(pluck(samples, "origin"), "group")) == 0L)
  names <- if (all(lengths(pluck(samples, "tallied")) == 0L)) {
    subject_names(samples, vapply(samples, is_turned, NA, samples[[1L]]), by_row)
  }
  if (is.null(names) && !(is.null(repeats) && all(vapply(samples, has_own_clusters, NA)))) {
    return(list(repeats = repeats %||% abort(
      "pairing", "Nothing says whether these folds repeat subjects. Build them with `id`, or give ",
      "`roc_average()` the number of `repeats`, which is 1 for disjoint folds, or ",
      "`over = \"imputations\"`."
    )))
  }
  units <- shared_units(samples, names$keys)
  if (is.null(units)) {
    return(list(repeats = repeats %||% 1))
  }
  refuse_counted_overlap(samples)
  folds <- tabulate(unlist(lapply(units, unique)) + 1L)
  list(units = units, repeats = sum(folds^2) / sum(folds))
}

# A weighted sum of the areas of folds that share `units`.
sum_of_folds <- function(curves, units, weights) {
  estimate <- estimate_areas(curves, units, seq_along(curves), weights)
  check_variances(estimate$variance)
  estimate
}

average_interval <- function(average, conf.level) {
  curves <- averaged(average)
  size <- length(curves)
  probabilities <- interval_probabilities(conf.level)
  area <- pooled_area(average)
  folds <- if (average$over == "folds") relate_folds(curves, average$repeats)
  if (is.null(folds)) {
    pooled <- pool_estimate(on_logit_scale(estimate_areas(curves)), average$over)
    bounds <- stats::plogis(interval_bounds(pooled, probabilities))
  } else {
    pooled <- if (is.null(folds$units)) {
      pool_estimate(estimate_areas(curves), average$over, folds$repeats)
    } else {
      sum_of_folds(curves, folds$units, rep(1 / size, size))
    }
    bounds <- interval_bounds(pooled, probabilities, "logit")
  }
  method <- average$over
  if (pooled$variance == 0) {
    sizes <- Reduce(
      `+`, lapply(lapply(curves, independent_sizes), unlist)
    ) / (folds$repeats %||% size)
    bounds <- interval_bounds(new_estimate(area, 0, Inf, sizes[[1L]], sizes[[2L]]), probabilities)
    method <- "newcombe"
  }
  interval <- new_ci_auc(
    bounds, new_auc(area, average$full), conf.level, method, read_plan(), "two.sided"
  )
  structure(interval, pooled = size, repeats = folds$repeats, case = average$case)
}

on_logit_scale <- function(estimate) {
  areas <- estimate$value
  if (any(is_extreme(areas)) && !all_same(areas)) {
    abort("degenerate", "An AUC of 0 or 1 has no logit. Report each imputation's `ci.auc()`.")
  }
  new_estimate(
    stats::qlogis(pmin(pmax(areas, 1e-15), 1 - 1e-15)),
    estimate$variance / pmax(areas * (1 - areas), 1e-99)^2, estimate$df
  )
}

# The `estimate` of the difference of two averages, their own `values`, and whether they are
# `paired`.
average_difference <- function(one, two, paired) {
  curves <- lapply(list(one, two), function(x) lapply(averaged(x), with_whole_area))
  if (one$over != two$over || !all_same(lengths(curves))) {
    abort("pairing", "The averages must be over the same number of folds, or of imputations.")
  }
  check_one_scale(list(one, two))
  both <- c(curves[[1L]], curves[[2L]])
  size <- length(curves[[1L]])
  folds <- if (one$over == "folds") {
    relate_folds(if (isFALSE(paired)) curves[[1L]] else both, one$repeats %||% two$repeats)
  }
  if (!is.null(folds$units)) {
    units <- if (isFALSE(paired)) units_apart(curves) else folds$units
    halves <- split(units, rep(1:2, each = size))
    return(list(
      estimate = sum_of_folds(both, units, rep(c(1, -1), each = size) / size),
      paired = any(unlist(halves[[1L]]) %in% unlist(halves[[2L]])),
      values = vapply(curves, function(own) mean(areas_of(own)), 0)
    ))
  }
  tests <- Map(function(a, b) arrange_curves(list(a, b), paired), curves[[1L]], in_order_of(curves))
  if (!all_same(pluck(tests, "paired"))) {
    abort("pairing", "Only some of the curves are paired. Build both averages with `id`.")
  }
  estimate <- stack_columns(
    lapply(tests, function(test) estimate_areas(test$curves, test$units, 1:2))
  )
  list(
    estimate = pool_estimate(estimate, one$over, folds$repeats), paired = !is_unpaired(tests[[1L]]),
    values = unname(rowMeans(vapply(pluck(tests, "curves"), areas_of, c(0, 0))))
  )
}

# The units of two lists of folds, each of which shares them only within itself.
units_apart <- function(curves) {
  units <- lapply(curves, function(own) {
    relate_folds(own, NULL)$units %||% distinct_units(lapply(own, need_sample))
  })
  c(units[[1L]], lapply(units[[2L]], `+`, max(unlist(units[[1L]])) + 1L))
}

distinct_units <- function(samples) {
  units <- lapply(unname(samples), function(own) own$clusters %||% (seq_along(own$scores) - 1L))
  Map(`+`, units, cumsum(c(0L, vapply(units, max, 0L) + 1L))[seq_along(units)])
}

# The second list of curves, in the order of the first if they have the same names.
in_order_of <- function(curves) {
  names <- lapply(curves, names)
  if (setequal(names[[1L]], names[[2L]])) curves[[2L]][names[[1L]]] else curves[[2L]]
}
