# The interval of one area.

auc_interval <- function(curve, conf.level = 0.95, method = NULL, plan = read_plan(),
                         alternative = "two.sided", transform = NULL) {
  method <- choose_method(method, c("delong", "bootstrap"), list(curve))
  probabilities <- interval_probabilities(conf.level, alternative)
  if (alternative == "greater" && need_source(curve)$origin$from_medians) {
    # A lower bound alone must allow for a direction that the data chose.
    is_whole <- is.null(delong_obstacle(list(curve)))
    estimate <- if (is_whole) estimate_areas(list(curve)) else new_estimate(NA, NA)
    probabilities[1L] <- mirrored_alpha(estimate, probabilities[1L])
  }
  found <- if (method == "delong") {
    estimate <- estimate_areas(list(curve))
    scale <- area_scale(transform, estimate)
    list(
      bounds = interval_bounds(estimate, probabilities, scale), is_logit = scale == "logit",
      method = if (is.na(estimate$cases)) method else "newcombe"
    )
  } else {
    refuse_transform(transform)
    resampled_interval(curve, probabilities, plan)
  }
  new_ci_auc(
    found$bounds, auc_object(curve), conf.level, found$method, plan, alternative,
    if (found$method == "delong" && found$is_logit) "logit" else "none", count_clusters(curve),
    curve$full
  )
}

# The `bounds` and their `method`. The replicates are drawn even where they cannot vary, so that the
# generator is left where pROC leaves it.
resampled_interval <- function(curve, probabilities, plan) {
  areas <- resample_areas(list(curve), TRUE, plan)
  if (has_no_spread(curve)) {
    return(list(bounds = score_interval(curve, probabilities), method = "newcombe"))
  }
  bounds <- percentile_bounds(areas, probabilities, largest_area(curve$part), list(curve))
  if (is_at_edge(bounds, curve)) {
    list(bounds = edge_interval(curve, probabilities), method = "wilson")
  } else {
    list(bounds = bounds, method = "bootstrap")
  }
}

# Whether even the bounds are the most, or the least, that the area can be.
is_at_edge <- function(bounds, curve) {
  most <- largest_area(curve$part)
  if (is_perfect(curve)) {
    bounds[1L] >= most * (1 - 1e-14)
  } else {
    bounds[3L] <= as_measured(0, curve$part) + 1e-14 * most && widens(need_source(curve))
  }
}

# Stop if a transform is asked of percentiles, which it would leave as they are.
refuse_transform <- function(transform) {
  if (identical(transform, "logit")) {
    abort("unsupported", "`transform` applies to DeLong's method. Leave it out for the bootstrap.")
  }
}

# Precision depends on the prevalence, so by default the classes' sizes vary too.
precision_interval <- function(curve, of, conf.level = 0.95, boot.n = 2000, boot.stratified = NULL,
                               progress = NULL) {
  estimate <- precision_area(curve, of)
  plan <- read_plan(boot.n, boot.stratified %||% FALSE, progress)
  probabilities <- interval_probabilities(conf.level)
  areas <- resample_areas(list(curve), TRUE, plan, of)
  bounds <- if (is_extreme(estimate)) {
    # The area as a proportion of the cases (Boyd, Eng and Page, 2013).
    cases <- independent_sizes(curve)$cases
    append(wilson_interval(round(estimate) * cases, cases, conf.level), estimate, 1L)
  } else {
    percentile_bounds(areas, probabilities, 1, list(curve))
  }
  method <- if (is_extreme(estimate)) "wilson" else "bootstrap"
  new_ci_pr(bounds, estimate, of, conf.level, method, plan, curve)
}
