#' Bootstrap statistics of curves
#'
#' Returns a matrix of replicates for each curve, of the values that `Statistic`
#' describes in Rust. A replicate that fails on any curve is dropped from all.
#' @param curves (`list`) The curves.
#' @param paired (`logical(1)`) Whether they share their rows, and so their draws.
#' @param statistics (`list`) What to compute from each, for Rust.
#' @param plan (`list`) From `read_plan()`.
#' @noRd
resample_curves <- function(curves, paired, statistics, plan) {
  in_r <- vapply(curves, is_smoothed_in_r, NA)
  tracked <- Map(track_curve, curves, statistics, in_r)
  samples <- lapply(if (paired) list(seq_along(curves)) else seq_along(curves), function(members) {
    data <- empirical(curves[[members[1L]]])
    units <- if (isTRUE(plan$fix_cases)) {
      control_units(data)
    } else {
      resampling_units(data, plan$stratified)
    }
    list(
      strata = units$strata, repeats = units$repeats,
      curves = lapply(tracked[members], c, units$rows)
    )
  })
  widths <- vapply(statistics, statistic_width, 0)
  finish <- if (any(in_r)) smoothing_finisher(curves, tracked, statistics, in_r)
  replicates <- run_job(native(rs_bootstrap(samples)), plan, finish, sum(widths))
  firsts <- cumsum(widths) - widths + 1
  replicates <- drop_failed(replicates, is.na(colSums(replicates[firsts, , drop = FALSE])))
  if (length(curves) == 1L) {
    return(list(replicates))
  }
  Map(function(first, width) replicates[first - 1 + seq_len(width), , drop = FALSE], firsts, widths)
}

#' The number of values that a statistic has
#' @param statistic (`list`) The statistic.
#' @noRd
statistic_width <- function(statistic) {
  native(rs_width(statistic))
}

#' A curve and its statistic, for Rust
#' @param curve (`roc` or `smooth.roc`) The curve.
#' @inheritParams statistic_width
#' @param in_r (`logical(1)`) Whether R must smooth its replicates, from their scores.
#' @noRd
track_curve <- function(curve, statistic, in_r = FALSE) {
  data <- need_data(curve)
  c(native_marker(data), list(
    statistic = if (in_r) list(kind = "scores", rows = length(data$response)) else statistic,
    binormal = if (is_smooth(curve) && !in_r) curve$smoothing.args$n
  ))
}

#' What is drawn to resample a curve
#'
#' Returns the sizes of the `strata`, the `repeats` of counted rows, and for the
#' `rows` of each class their units, from 0, and their masses.
#' @param curve (`roc`) The curve.
#' @param stratified (`logical(1)`) Whether the classes are drawn apart.
#' @noRd
resampling_units <- function(curve, stratified) {
  sizes <- c(length(curve$controls), length(curve$cases))
  sampling <- native_sampling(curve)
  column <- function(name) if (!is.null(sampling$cases[[name]])) lapply(sampling, `[[`, name)
  masses <- column("weights")
  repeats <- NULL
  if (!is.null(column("cluster"))) {
    design <- cluster_units(column("cluster"), stratified)
    if (!is.null(column("counts"))) {
      masses <- Map(`*`, column("counts"), masses %||% 1)
    }
  } else {
    rows <- if (stratified) {
      list(seq_len(sizes[1L]), sizes[1L] + seq_len(sizes[2L]))
    } else {
      class_rows(curve)
    }
    design <- list(strata = if (stratified) sizes else sum(sizes), units = lapply(rows, `-`, 1L))
    repeats <- if (!is.null(column("counts"))) unlist(
      column("counts"), use.names = FALSE
    )[order(unlist(rows, use.names = FALSE))]
  }
  list(strata = design$strata, repeats = repeats, rows = list(
    control_units = design$units[[1L]], case_units = design$units[[2L]],
    control_masses = masses[[1L]], case_masses = masses[[2L]]
  ))
}

#' The same, to resample the controls alone: the cases are one unit, which is always drawn
#' @inheritParams resampling_units
#' @noRd
control_units <- function(curve) {
  controls <- length(curve$controls)
  rows <- list(
    control_units = seq_len(controls) - 1L, case_units = rep(controls, length(curve$cases))
  )
  list(strata = c(controls, 1L), rows = rows)
}

#' Clusters as units. Their strata are those of controls only, of cases only, and of both.
#' @param ids (`list`) The cluster, from 0, of each class's rows.
#' @inheritParams resampling_units
#' @noRd
cluster_units <- function(ids, stratified) {
  count <- max(ids[[1L]], ids[[2L]]) + 1L
  holds <- lapply(ids, function(id) tabulate(id + 1L, count) > 0L)
  stratum <- if (stratified) holds[[1L]] + 2L * holds[[2L]] else rep(1L, count)
  unit <- order(order(stratum)) - 1L
  list(strata = tabulate(stratum), units = lapply(ids, function(id) unit[id + 1L]))
}

#' Whether a curve's replicates must be smoothed in R
#' @inheritParams track_curve
#' @noRd
is_smoothed_in_r <- function(curve) {
  need_data(curve)
  args <- curve[["smoothing.args"]]
  if (is.numeric(args$density.controls) || is.numeric(args$density.cases)) {
    abort(
      "unsupported",
      "A curve smoothed with numeric `density.controls` or `density.cases` cannot be resampled. ",
      "Give a function that computes them."
    )
  }
  is_smooth(curve) && !is_binormal(curve)
}

#' A function that turns one replicate's scores into statistics, for the curves smoothed in R
#' @inheritParams resample_curves
#' @param tracked (`list`) From `track_curve()`, for each curve.
#' @param in_r (`logical`) Which curves.
#' @noRd
smoothing_finisher <- function(curves, tracked, statistics, in_r) {
  widths <- vapply(tracked, function(curve) statistic_width(curve$statistic), 0)
  owner <- rep(seq_along(curves), widths)
  function(values) {
    parts <- split(values, owner)
    parts[in_r] <- Map(smoothed_statistic, parts[in_r], curves[in_r], statistics[in_r])
    unlist(parts, use.names = FALSE)
  }
}

#' The statistic of one replicate, smoothed as its curve was. `NA` if that fails.
#' @param values (`numeric`) The two class sizes, then the scores.
#' @inheritParams track_curve
#' @noRd
smoothed_statistic <- function(values, curve, statistic) {
  sizes <- values[1:2]
  rates <- if (!anyNA(sizes)) {
    is_case <- rep(c(0, 1), sizes)
    replicate <- new_roc(labelled_sample(is_case, values[-(1:2)], c(0, 1)), curve$direction)
    tryCatch(
      suppressWarnings(smoothed_rates(replicate, curve$smoothing.args)),
      error = function(error) NULL
    )
  }
  if (is.null(rates)) {
    return(rep(NA_real_, statistic_width(statistic)))
  }
  native(rs_statistic(native_curve(new_smooth(rates, FALSE)), statistic, sizes[1L], sizes[2L]))
}

#' The replicates of some curves' areas, on their scale, a column for each curve
#' @inheritParams resample_curves
#' @param of (`character(1)`) `"auc"`, `"ap"` or `"pr"`.
#' @noRd
resample_areas <- function(curves, paired, plan, of = "auc") {
  full <- full_rate(curves[[1L]])
  # A replicate under the diagonal is corrected too, as leaving it out would bias the rest.
  statistic <- function(curve) c(list(kind = of), native_area(part_of(curve$auc), full, TRUE))
  replicates <- resample_curves(curves, paired, lapply(curves, statistic), plan)
  matrix(unlist(replicates), ncol = length(curves)) * full
}

#' The bootstrap interval of a curve's area
#' @inheritParams track_curve
#' @inheritParams percentiles
#' @inheritParams resample_areas
#' @noRd
area_interval <- function(curve, probabilities, plan, of = "auc") {
  percentile_bounds(resample_areas(list(curve), TRUE, plan, of), probabilities, largest_area(curve))
}

#' The interval of one area's replicates
#' @param replicates (`numeric`) The replicates.
#' @inheritParams percentiles
#' @param most (`numeric(1)`) The largest that the area can be.
#' @noRd
percentile_bounds <- function(replicates, probabilities, most) {
  bounds <- percentiles(t(replicates), probabilities)[1L, ]
  # The open side of a one-sided interval is not the most extreme replicate.
  open <- c(probabilities[1L] == 0, FALSE, probabilities[3L] == 1)
  if (sum(open) == 1L) replace(bounds, open, c(0, NA, most)[open]) else bounds
}

#' The interval of average precision or of the precision-recall integral
#' @inheritParams area_interval
#' @inheritParams ci.auc
#' @noRd
precision_interval <- function(curve, of, conf.level = 0.95, boot.n = 2000, boot.stratified = TRUE,
                               progress = NULL) {
  curve <- as_empirical(curve, "A precision-recall area")
  plan <- read_plan(boot.n, boot.stratified, progress)
  structure(
    area_interval(curve, interval_probabilities(conf.level), plan, of),
    conf.level = conf.level, method = "bootstrap", boot.n = boot.n,
    boot.stratified = boot.stratified, of = of, estimate = precision_area(curve, of),
    percent = curve$percent, class = c("ci.pr", "ci", "numeric")
  )
}

#' A difference between curves and its standard error, by bootstrap
#' @param test (`list`) From `arrange_curves()`.
#' @inheritParams resample_curves
#' @noRd
bootstrap_difference <- function(test, plan) {
  found <- if (test$method == "bootstrap") {
    resampled_areas(test, plan)
  } else {
    resampled_rates(test, plan)
  }
  differences <- found$replicates %*% c(1, -1)[seq_along(test$curves)]
  c(found, list(
    error = stats::sd(differences), symbol = "D", title = paste(capitalise(test$method), "test"),
    parameter = c(boot.n = plan$n, boot.stratified = plan$stratified)
  ))
}

#' The `estimates` and `replicates` of the areas that a test compares
#' @inheritParams bootstrap_difference
#' @noRd
resampled_areas <- function(test, plan) {
  estimate <- function(curve) {
    precision_area(as_empirical(curve, "A precision-recall area"), test$of)
  }
  list(
    estimates = if (test$of == "auc") areas_of(test$curves) else vapply(test$curves, estimate, 0),
    replicates = resample_areas(test$curves, test$paired, plan, test$of)
  )
}

#' The same for one rate at a given value of the other, with the test's `subject`
#' @inheritParams bootstrap_difference
#' @noRd
resampled_rates <- function(test, plan) {
  full <- full_rate(test$curves[[1L]])
  given <- as_number(test$rate, 0, full, arg = test$method)
  other <- setdiff(c("specificity", "sensitivity"), test$method)
  at <- list(axis = test$method, rates = given / full)
  replicates <- resample_curves(test$curves, test$paired, rep(list(rates_statistic(at)), 2L), plan)
  list(
    estimates = vapply(test$curves, function(curve) points_at_rates(curve, at)[[other]], 0),
    replicates = do.call(
      cbind, lapply(replicates, function(x) c(replicate_points(x, 1L, full)[[other]]))
    ),
    subject = paste(other, "at", paste0(given, if (full == 100) "%"), test$method)
  )
}

#' The statistic of the points at some rates
#' @param at (`list`) From `input_rates()`.
#' @noRd
rates_statistic <- function(at) {
  list(kind = "rates", axis = at$axis, at = at$rates)
}

#' The replicates of some points' rates, on a curve's scale
#' @param replicates (`matrix`) The values of a statistic of points.
#' @param count (`numeric(1)`) The number of points.
#' @param full (`numeric(1)`) A rate of 100%.
#' @noRd
replicate_points <- function(replicates, count, full) {
  rates <- function(skipped) replicates[skipped + seq_len(count), , drop = FALSE] * full
  list(specificity = rates(2L), sensitivity = rates(2L + count))
}
