# One area from those of folds or of imputations.

pooled_area <- function(average) {
  if (identical(average$over, "imputations")) {
    stats::plogis(mean(stats::qlogis(average$areas)))
  } else {
    mean(average$areas)
  }
}

# The estimate of the mean of an estimate's statistics, with the `repeats` of folds.
pool_estimate <- function(average, estimate) {
  variances <- estimate$variance
  if (anyNA(variances)) {
    abort("classes", "A variance needs two rows of each class in every curve. Use fewer folds.")
  }
  size <- length(variances)
  df <- estimate$df
  if (average$over == "folds") {
    repeats <- average$repeats %||% count_repeats(averaged(average))
    df <- if (sum(variances) > 0) sum(variances)^2 / sum(variances^2 / df) / repeats else Inf
    return(c(new_estimate(mean(estimate$value), repeats * sum(variances) / size^2, df), repeats = repeats))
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

# How many folds hold a row's patient, on average. Their scores in those folds are taken as one.
count_repeats <- function(curves) {
  samples <- lapply(curves, need_sample)
  patients <- patients_of(samples)
  if (!is.null(patients)) {
    folds <- tabulate(cluster_numbers(unlist(lapply(patients, unique), use.names = FALSE)) + 1L)
    return(sum(folds^2) / sum(folds))
  }
  # As resamples are named, or as `split()` names the parts of two columns.
  named <- any(grepl("(^|[.])(Rep|Resample|Bootstrap)|[0-9][^0-9]+[0-9]", names(curves)))
  keys <- names(samples[[1L]]$origin$keys)
  if (named || length(keys) > 1L || ".imp" %in% keys || may_repeat(samples)) {
    abort(
      "pairing", "These folds may repeat patients. Give `roc_average()` the number of `repeats`, ",
      "which is 1 for disjoint folds, or `over = \"imputations\"`."
    )
  }
  1
}

# Whole repeats of a cross-validation have equal numbers of each class. Without identifiers, folds
# are disjoint if they cannot be such repeats, one after another or interleaved, and if no fold has
# another's scores. More than ten could be in too many orders to tell.
may_repeat <- function(samples) {
  sizes <- t(vapply(samples, function(sample) lengths(sample$apart), c(0L, 0L)))
  places <- seq_along(samples) - 1L
  are_repeats <- function(owners) nrow(unique(rowsum(sizes, owners))) == 1L
  fits <- function(step) are_repeats(places %/% step) || are_repeats(places %% step)
  steps <- Filter(function(step) length(samples) %% step == 0L, places[-(1:2)])
  distinct <- lapply(pluck(samples, "scores"), unique)
  are_fine <- sum(lengths(distinct)) > 0.99 * sum(sizes) && min(lengths(distinct)) >= 10L
  length(samples) > 10L || any(vapply(steps, fits, NA)) || are_copies(samples) ||
    (are_fine && mean(duplicated(unlist(distinct, use.names = FALSE))) > 0.1)
}

# Whether all hold the same rows, as imputations do. Sorted classes show that only with the scores.
are_copies <- function(samples) {
  roles <- pluck(samples, "roles")
  scores <- pluck(samples, "scores")
  all_same(roles) && (!is_patterned(roles[[1L]]) || mean(scores[[1L]] == scores[[2L]]) > 0.5)
}

average_interval <- function(average, conf.level) {
  curves <- averaged(average)
  probabilities <- interval_probabilities(conf.level)
  estimate <- estimate_areas(curves)
  area <- pooled_area(average)
  if (average$over == "folds") {
    pooled <- pool_estimate(average, estimate)
    bounds <- interval_bounds(pooled, probabilities, "area")
  } else {
    pooled <- pool_estimate(average, on_logit_scale(estimate))
    bounds <- stats::plogis(interval_bounds(pooled, probabilities))
  }
  method <- average$over
  if (pooled$variance == 0) {
    sizes <- Reduce(`+`, lapply(lapply(curves, independent_sizes), unlist)) / (pooled$repeats %||% length(curves))
    bounds <- interval_bounds(new_estimate(area, 0, Inf, sizes[[1L]], sizes[[2L]]), probabilities)
    method <- "newcombe"
  }
  interval <- new_ci_auc(bounds, new_auc(area, average$full), conf.level, method, read_plan(), "two.sided")
  structure(interval, pooled = length(curves), repeats = pooled$repeats, case = average$case)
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

# The `estimate` of the difference of two averages, their own `values`, and whether they are `paired`.
average_difference <- function(one, two, paired) {
  curves <- lapply(list(one, two), function(x) lapply(averaged(x), with_whole_area))
  if (one$over != two$over || !all_same(lengths(curves))) {
    abort("pairing", "The averages must be over the same number of folds, or of imputations.")
  }
  check_one_scale(list(one, two))
  tests <- Map(function(a, b) arrange_curves(list(a, b), paired), curves[[1L]], in_order_of(curves))
  if (!all_same(pluck(tests, "paired"))) {
    abort("pairing", "Only some of the curves are paired. Build both averages from the same rows.")
  }
  if (is.null(paired) && !tests[[1L]]$paired) {
    check_other_patients(curves)
  }
  estimate <- stack_columns(lapply(tests, function(test) estimate_areas(test$curves, test$units, 1:2)))
  list(
    estimate = pool_estimate(one, estimate), paired = tests[[1L]]$paired,
    values = unname(rowMeans(vapply(pluck(tests, "curves"), areas_of, c(0, 0))))
  )
}

# Two cross-validations may deal the same patients into different folds.
check_other_patients <- function(curves) {
  patients <- patients_of(lapply(c(curves[[1L]], curves[[2L]]), need_sample))
  first <- seq_along(curves[[1L]])
  if (any(unlist(patients[first]) %in% unlist(patients[-first]))) {
    abort(
      "pairing",
      "The averages seem to share patients, but not folds. Use the same folds for both, ",
      "or give `paired = FALSE` if the patients differ."
    )
  }
}

# The second list of curves, in the order of the first if they have the same names.
in_order_of <- function(curves) {
  names <- lapply(curves, names)
  if (setequal(names[[1L]], names[[2L]])) curves[[2L]][names[[1L]]] else curves[[2L]]
}
