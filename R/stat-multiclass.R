# The average area of many classes, and its interval.

# `curves` are the records that the object `x` averages.
multiclass_area <- function(x, dots, curves = averaged_curves(x)) {
  curves <- lapply(curves, with_area, NULL, dots)
  sizes <- vapply(curves, function(curve) need_sizes(curve)[2L], 0)
  new_multiclass_auc(average_areas(x, as.matrix(areas_of(curves)), sizes), x, curves[[1L]]$part)
}

# `areas` has a row for each curve, and `sizes` are each one's cases.
average_areas <- function(x, areas, sizes) {
  if (average_of(x) == "weighted") {
    colSums(areas * sizes) / colSums(as.matrix(sizes))
  } else {
    colMeans(areas)
  }
}

# `x` is a multiclass object or its area. A class's "rest" depends on how common the others are, so
# by default only the average over pairs keeps the classes' sizes.
multiclass_interval <- function(x, conf.level = 0.95, method = "bootstrap", boot.n = 2000,
                                boot.stratified = NULL, progress = NULL, alternative = NULL,
                                transform = NULL, ...) {
  method <- as_choice(method, "bootstrap")
  refuse_transform(read_transform(transform))
  area <- if (is.list(x)) x[["auc"]] else x
  x <- if (is.list(x)) x else attr(x, "roc")
  multiclass_curves(x)
  if (!is.null(x[["repeated"]])) {
    abort_repeated()
  }
  if (is.null(area) || "partial.auc" %in% ...names()) {
    area <- multiclass_area(x, list(...))
  }
  alternative <- as_choice(alternative, c("two.sided", "less", "greater"))
  probabilities <- interval_probabilities(conf.level, alternative)
  plan <- read_plan(boot.n, boot.stratified %||% (average_of(x) == "hand.till"), progress)
  data <- multiclass_data_of(x)
  measured <- read_bare_area(area)
  found <- resample_multiclass(x, data, measured$part, plan)
  bounds_of <- function(areas) {
    average <- average_areas(x, areas, found$cases)
    percentile_bounds(average, probabilities, largest_area(measured$part))
  }
  bounds <- bounds_of(found$areas)
  if (inherits(x, "multiclass.roc")) {
    bounds[1L] <- bounds_of(without_luck(found$areas, averaged_curves(x)))[1L]
  }
  if (is.null(measured$part) && all(found$areas == 1) && is_perfect(measured)) {
    # No pair of classes is less certain than the two smallest.
    method <- "newcombe"
    effective <- function(weights) sum(weights)^2 / sum(weights^2)
    sizes <- sort(
      vapply(data$rows, function(rows) effective(data$weights[rows] %||% (0 * rows + 1)), 0)
    )
    bounds <- interval_bounds(new_estimate(1, 0, Inf, sizes[[1L]], sizes[[2L]]), probabilities)
  }
  new_ci_auc(bounds, area, conf.level, method, plan, alternative)
}

abort_repeated <- function() {
  abort(
    "pairing", "The rows name some subjects several times, which this interval would count as ",
    "more subjects. Keep one repeat, or average each subject's predictions."
  )
}

# Where the data chose a direction that is in doubt, chance has raised the area whichever way it
# fell, and over many pairs of classes that adds up. So for a lower bound, the errors of all such
# curves are taken as gains. `areas` has a row of replicates for each curve.
without_luck <- function(areas, curves) {
  in_doubt <- vapply(curves, function(curve) {
    curve$origin$from_medians &&
      !isTRUE(abs(whole_area(curve) - 0.5) > 3 * sqrt(estimate_areas(list(curve))$variance))
  }, NA)
  centres <- rowMeans(areas)
  areas[in_doubt, ] <- pmax(centres - abs(areas - centres), min(areas))[in_doubt, ]
  areas
}

# The `areas` and `cases` of each curve. They share each replicate's rows.
resample_multiclass <- function(x, data, part, plan) {
  class <- integer(length(data$response))
  class[unlist(data$rows, use.names = FALSE)] <- rep(seq_along(data$rows), lengths(data$rows))
  place <- cumsum(class > 0L)
  track <- function(contest, curve, statistic) {
    sample <- contest_sample(contest, c("0", "1"), curve$direction, data)
    native_track(sample, statistic, rows = place[c(contest$controls, contest$cases)])
  }
  contests <- contests_of(data, average_of(x))
  # The classes' sizes, which are the weights, may vary too. No thresholds give just those.
  statistics <- list(area = native_statistic("auc", area_settings(part)))
  if (average_of(x) == "weighted") {
    statistics$sizes <- native_statistic("thresholds", list(thresholds = numeric()))
  }
  tracks <- lapply(statistics, function(statistic) {
    Map(track, contests, averaged_curves(x), list(statistic))
  })
  population <- native_population(unlist(tracks, FALSE, FALSE), plan$strata, class[class > 0L])
  values <- bootstrap_values(list(population), plan)
  values <- drop_failed(values, is.na(colSums(values)))
  columns <- lapply(statistics, function(statistic) {
    columns <- statistic_columns(statistic)
    rep(rep(names(columns), columns), length(contests))
  })
  column <- function(name) values[unlist(columns) == name, , drop = FALSE]
  list(areas = column("area"), cases = column("cases"))
}
