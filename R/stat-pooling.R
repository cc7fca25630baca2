# One area from those of folds or of imputations.

pooled_area <- function(x) {
  areas <- average_areas_of(x)
  if (identical(x[["over"]], "imputations")) {
    stats::plogis(mean(stats::qlogis(areas)))
  } else {
    mean(areas)
  }
}

average_areas_of <- function(x) {
  average_points(x)
  unname(x$aucs) / full_rate(x)
}

# The `error` and `df` of the mean of some estimates, from the `variance` and `df` of each.
pool_errors <- function(x, estimates, found) {
  variances <- unlist(pluck(found, "variance"), use.names = FALSE)
  if (anyNA(variances)) {
    abort("classes", "A variance needs two rows of each class in every curve. Use fewer folds.")
  }
  size <- length(variances)
  df <- unlist(pluck(found, "df"), use.names = FALSE)
  if (x$over == "folds") {
    repeats <- x[["repeats"]] %||% count_repeats(averaged(x))
    df <- if (sum(variances) > 0) welch_df(variances, df) / repeats else Inf
    return(list(error = sqrt(repeats * sum(variances)) / size, df = df, repeats = repeats))
  }
  # Rubin's rules, with Barnard and Rubin's degrees of freedom where clusters limit them.
  between <- (1 + 1 / size) * stats::var(estimates)
  total <- mean(variances) + between
  lost <- if (total > 0) between / total else 0
  complete <- mean(df)
  observed <- if (is.finite(complete)) {
    (complete + 1) / (complete + 3) * complete * (1 - lost)
  } else {
    Inf
  }
  list(error = sqrt(total), df = 1 / (lost^2 / (size - 1) + 1 / observed))
}

# How many folds hold a row's patient, on average. Their scores in those folds are taken as one.
count_repeats <- function(curves) {
  samples <- lapply(curves, sample_of)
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

average_interval <- function(x, conf.level) {
  curves <- averaged(x)
  probabilities <- interval_probabilities(conf.level)
  areas <- average_areas_of(x)
  found <- lapply(curves, delong_variance)
  area <- pooled_area(x)
  if (x$over == "folds") {
    pooled <- pool_errors(x, areas, found)
    bounds <- wald_bounds(probabilities, area, pooled$error, df = pooled$df)
  } else {
    if (any(is_extreme(areas)) && !all(areas == area)) {
      abort("degenerate", "An AUC of 0 or 1 has no logit. Report each imputation's `ci.auc()`.")
    }
    on_logit <- function(own, area) {
      replace(own, "variance", own$variance / max(area * (1 - area), 1e-99)^2)
    }
    pooled <- pool_errors(
      x, stats::qlogis(pmin(pmax(areas, 1e-15), 1 - 1e-15)), Map(on_logit, found, areas)
    )
    bounds <- stats::plogis(
      stats::qlogis(area) + stats::qt(probabilities, pooled$df) * pooled$error
    )
  }
  method <- x$over
  if (pooled$error == 0) {
    sizes <- Reduce(function(a, b) Map(`+`, a, b), lapply(curves, independent_sizes))
    bounds <- score_bounds(
      probabilities, area, lapply(sizes, `/`, pooled$repeats %||% length(curves))
    )
    method <- "newcombe"
  }
  interval <- new_ci_auc(
    bounds, new_auc(area, is_percent(x)), conf.level, method, read_plan(), "two.sided"
  )
  structure(interval, pooled = length(curves), repeats = pooled$repeats, case = x$case)
}

# The two `estimates`, the `error` and `df` of their difference, and whether they are `paired`.
average_difference <- function(one, two, paired) {
  curves <- lapply(list(one, two), function(x) lapply(averaged(x), with_area, FALSE))
  if (one$over != two$over || !all_same(lengths(curves))) {
    abort("pairing", "The averages must be over the same number of folds, or of imputations.")
  }
  check_one_scale(list(one, two))
  tests <- Map(
    function(a, b) c(arrange_curves(list(a, b), paired), of = "auc"), curves[[1L]],
    in_order_of(curves)
  )
  if (!all_same(pluck(tests, "paired"))) {
    abort("pairing", "Only some of the curves are paired. Build both averages from the same rows.")
  }
  if (is.null(paired) && !tests[[1L]]$paired) {
    check_other_patients(curves)
  }
  found <- lapply(tests, delong_difference)
  estimates <- do.call(rbind, pluck(found, "estimates"))
  spread <- lapply(found, function(own) list(variance = own$error^2, df = own$df))
  pooled <- pool_errors(one, estimates[, 1L] - estimates[, 2L], spread)
  c(pooled, list(estimates = unname(colMeans(estimates)), paired = tests[[1L]]$paired))
}

# Two cross-validations may deal the same patients into different folds.
check_other_patients <- function(curves) {
  patients <- patients_of(lapply(c(curves[[1L]], curves[[2L]]), sample_of))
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
