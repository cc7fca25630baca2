# For each curve, a matrix of replicates for each of its statistic's named columns. Curves share
# the draws of the `units` that they share. A replicate that fails on any curve is dropped from all.
resample_curves <- function(curves, units, statistics, plan) {
  in_r <- vapply(curves, is_smoothed_in_r, NA)
  drawn <- replace(statistics, in_r, lapply(curves[in_r], scores_statistic))
  columns <- lapply(statistics, statistic_columns)
  widths <- vapply(columns, sum, 0)
  finish <- if (any(in_r)) smoothing_finisher(curves, drawn, statistics, in_r)
  values <- bootstrap_values(populations_of(curves, units, drawn, plan), plan, finish, sum(widths))
  values <- drop_failed(values, is.na(colSums(values[cumsum(widths) - widths + 1, , drop = FALSE])))
  Map(name_replicates, name_replicates(values, widths), columns)
}

populations_of <- function(curves, units, statistics, plan) {
  resampled_df(curves)
  samples <- lapply(unname(curves), need_sample)
  rows <- if (is.list(units)) lapply(units, `+`, 1L) else list(NULL)
  tracks <- Map(function(curve, sample, statistic, rows) {
    native_track(sample, statistic, if (is_binormal(curve)) curve$smoothing[["n"]], rows)
  }, unname(curves), samples, statistics, rows)
  if (is.list(units)) {
    return(list(native_population(tracks, plan$strata, unit_strata(samples, units))))
  }
  lapply(if (units) list(tracks) else lapply(tracks, list), native_population, plan$strata)
}

# The stratum of each unit of some samples that overlap: its class, if every unit has just one.
unit_strata <- function(samples, units) {
  units <- unlist(units) + 1L
  classes <- as.integer(unlist(lapply(samples, kept_roles))) + 1L
  strata <- rep(1L, max(units))
  is_plain <- all(lengths(c(pluck(samples, "clusters"), pluck(samples, "follow_up"))) == 0L)
  if (is_plain && has_one_value_each(units, classes)) replace(strata, units, classes) else strata
}

is_smoothed_in_r <- function(curve) {
  need_sample(curve)
  args <- curve$smoothing
  if (is.numeric(args$density.controls) || is.numeric(args$density.cases)) {
    abort(
      "unsupported",
      "A curve smoothed with numeric `density.controls` or `density.cases` cannot be resampled. ",
      "Give a function that computes them."
    )
  }
  curve$is_smooth && !is_binormal(curve)
}

scores_statistic <- function(curve) {
  native_statistic("scores", list(rows = length(need_sample(curve)$scores)))
}

# A function that turns one replicate's scores into statistics, for the curves smoothed in R.
smoothing_finisher <- function(curves, drawn, statistics, in_r) {
  columns <- lapply(drawn, statistic_columns)
  owner <- rep(seq_along(curves), vapply(columns, sum, 0))
  function(values) {
    parts <- split(values, owner)
    for (i in which(in_r)) {
      replicate <- name_replicates(as.matrix(parts[[i]]), columns[[i]])
      parts[[i]] <- smoothed_statistic(replicate, curves[[i]], statistics[[i]])
    }
    unlist(parts, use.names = FALSE)
  }
}

# The statistic of one replicate, smoothed as its curve was. NA if that fails.
smoothed_statistic <- function(replicate, curve, statistic) {
  sizes <- c(replicate$controls, replicate$cases)
  rates <- if (!anyNA(sizes)) {
    controls <- seq_len(sizes[1L])
    drawn <- stacked_sample(
      replicate$scores[controls], replicate$scores[-controls], curve$direction
    )
    drawn$labels <- drawn$given_labels <- as.double(drawn$roles)
    drawn <- sweep_curves(list(drawn))[[1L]]
    tryCatch(suppressWarnings(smoothed_rates(drawn, curve$smoothing)), error = function(error) {
      NULL
    })
  }
  if (is.null(rates)) {
    return(rep(NA_real_, sum(statistic_columns(statistic))))
  }
  smoothed_values(rates, sizes, statistic)
}

# The replicates of some curves' areas, a column for each curve.
resample_areas <- function(curves, units, plan, of = "auc") {
  # A replicate under the diagonal is corrected too, as leaving it out would bias the rest.
  statistic <- function(curve) native_statistic(of, if (of == "auc") area_settings(curve$part))
  replicates <- resample_curves(curves, units, lapply(curves, statistic), plan)
  matrix(unlist(pluck(replicates, "area"), use.names = FALSE), ncol = length(curves))
}

rates_statistic <- function(axis, rates) {
  native_statistic("rates", list(axis = axis, rates = rates))
}
