# The interval of one area.

auc_interval <- function(curve, conf.level = 0.95, method = NULL, plan = read_plan(),
                         alternative = "two.sided", transform = "none") {
  method <- choose_method(method, c("delong", "bootstrap"), list(curve))
  probabilities <- lower_bound_probabilities(curve, conf.level, alternative)
  bounds <- if (method == "delong") {
    delong_interval(curve, probabilities, transform)
  } else {
    refuse_transform(transform)
    resampled_interval(curve, probabilities, plan)
  }
  if (is.null(bounds)) {
    method <- "newcombe"
    transform <- "none"
    bounds <- score_interval(curve, probabilities)
  } else if (method == "bootstrap" && is_at_edge(bounds, curve)) {
    method <- "wilson"
    bounds <- edge_interval(curve, probabilities, is_perfect(curve))
  }
  clusters <- clusters_of(curve)
  new_ci_auc(bounds, curve$auc, conf.level, method, plan, alternative, transform, clusters)
}

# Whether even the bounds are the most, or the least, that the area can be.
is_at_edge <- function(bounds, curve) {
  slack <- 1e-14 * largest_area(curve)
  if (is_perfect(curve)) {
    bounds[1L] >= largest_area(curve) - slack
  } else {
    bounds[3L] <= as_measured(0, curve) + slack && widens(need_data(curve))
  }
}

# A lower bound alone must allow for a direction that the data chose.
lower_bound_probabilities <- function(curve, conf.level, alternative) {
  probabilities <- interval_probabilities(conf.level, alternative)
  if (alternative == "greater" && direction_from_data(curve)) {
    found <- if (is.null(delong_obstacle(list(curve)))) delong_variance(curve)
    error <- sqrt(found$variance %||% NA)
    df <- found$df %||% Inf
    probabilities[1L] <- mirrored_alpha(probabilities[1L], area_value(curve), error, df)
  }
  probabilities
}

# NULL if it would have no width, as also below.
delong_interval <- function(curve, probabilities, transform) {
  found <- delong_variance(curve)
  if (!found$variance %in% 0) {
    wald_bounds(probabilities, area_value(curve), sqrt(found$variance), transform, found$df)
  }
}

resampled_interval <- function(curve, probabilities, plan, of = "auc") {
  # The replicates are drawn in any case, so that the generator is left where pROC leaves it.
  areas <- resample_areas(list(curve), TRUE, plan, of)
  no_width <- if (of == "auc") has_no_spread(curve) else is_extreme(precision_area(curve, of))
  if (!no_width) {
    most <- if (of == "auc") largest_area(curve) else 1
    percentile_bounds(areas, probabilities, most, resampled_clusters(list(curve)))
  }
}

# Stop if a transform is asked of percentiles, which it would leave as they are.
refuse_transform <- function(transform) {
  if (transform != "none") {
    abort("unsupported", "`transform` applies to DeLong's method. Leave it out for the bootstrap.")
  }
}

# Precision depends on the prevalence, so by default the classes' sizes vary too.
precision_interval <- function(curve, of, conf.level = 0.95, boot.n = 2000, boot.stratified = NULL,
                               progress = NULL) {
  curve <- as_empirical(curve, "A precision-recall area")
  plan <- read_plan(boot.n, boot.stratified %||% FALSE, progress)
  estimate <- precision_area(curve, of)
  bounds <- resampled_interval(curve, interval_probabilities(conf.level), plan, of)
  method <- if (is.null(bounds)) "wilson" else "bootstrap"
  if (is.null(bounds)) {
    # The area as a proportion of the cases (Boyd, Eng and Page, 2013).
    cases <- independent_sizes(curve)$cases
    bounds <- append(wilson_interval(round(estimate) * cases, cases, conf.level), estimate, 1L)
  }
  new_ci_pr(bounds, estimate, of, conf.level, method, plan, curve)
}
