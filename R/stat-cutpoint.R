# Choosing a threshold. `floors` are the constraints, on the curve's scale.

# The `method`, and its `goal` and `weight`. `floors` here names the measures that have one.
read_goal <- function(method, cost, floors) {
  if (is.null(method) && is.null(cost) && length(floors) > 0L) {
    if (!"sensitivity" %in% floors) {
      return(list(method = "sensitivity", goal = "sensitivity", weight = 1))
    }
    if (length(floors) == 1L) {
      return(list(method = "specificity", goal = "specificity", weight = 1))
    }
  }
  methods <- c("youden", "closest.topleft", "accuracy", "f1", "cost")
  method <- as_choice(method %||% if (!is.null(cost)) "cost", methods, "method")
  if (method != "cost" && !is.null(cost)) {
    abort("argument", "`cost` is for `method = \"cost\"`. Leave out one or the other.")
  }
  list(
    method = method, goal = if (method == "accuracy") "cost" else method,
    weight = if (method == "cost") as_number(cost, 0, open = TRUE) else 1
  )
}

# The best `point`, its `ties`, and the `method` and `rule` that found them.
choose_threshold <- function(curve, goal, floors, prevalence) {
  need_fields(curve, "thresholds")
  rates <- Map(read_rate, floors, list(curve), paste0("min.", names(floors), recycle0 = TRUE))
  band <- function(axis) native_band(axis, rates[[axis]], 1)
  bands <- lapply(setdiff(names(rates), "precision"), band)
  rule <- native_rule(goal$goal, goal$weight, bands, rates$precision, prevalence)
  optima <- view_optima(curve_view(curve), rule)
  if (length(optima) == 0L) {
    abort_unreachable(curve, floors, prevalence)
  }
  check_optimum(curve, optima[1L])
  list(
    point = points_of(curve, optima[1L]), ties = points_of(curve, optima[-1L])$threshold,
    method = goal$method, rule = rule
  )
}

check_optimum <- function(curve, optimum) {
  thresholds <- points_of(curve)$threshold
  last <- length(thresholds)
  if (optimum == last && thresholds[last] %in% sample_of(curve)$scores) {
    abort(
      "unreachable", "The best rule calls everyone negative, but an infinite score is positive at ",
      "any threshold. Recode such scores, or relax the rule."
    )
  }
  if (optimum %in% c(1L, last)) {
    warn("degenerate", "The best rule gives every patient the same result, whatever the score.")
  }
}

# Says how far the first constraint that fails can go, under those before it.
abort_unreachable <- function(curve, floors, prevalence) {
  sizes <- if (!is.null(prevalence)) c(1 - prevalence, prevalence)
  points <- measure_points(points_of(curve), names(floors), curve, sizes)
  allowed <- TRUE
  for (i in seq_along(floors)) {
    most <- max(points[[i]][allowed], 0, na.rm = TRUE)
    if (most < floors[[i]]) break
    allowed <- allowed & points[[i]] >= floors[[i]]
  }
  stated <- paste0("`min.", names(floors), " = ", floors, "`")
  under <- paste0("With ", paste(stated[seq_len(i - 1L)], collapse = " and "), " the")
  step <- to_scale(1e-4, curve)
  abort(
    "unreachable", "No threshold meets ", stated[i], ". ", if (i > 1L) under else "The",
    " highest ", names(floors)[i], " is ", floor(most / step + 1e-9) * step, "."
  )
}

# The `point` at a threshold that the user gave.
fix_threshold <- function(curve, threshold) {
  threshold <- read_cut(threshold, sample_of(curve)$given_scores)
  list(point = points_at_thresholds(curve, threshold), ties = numeric(), method = "fixed")
}

# The point at which a `cutpoint`'s rule cuts another curve, whose scores may be in other units.
apply_cutpoint <- function(x, curve) {
  own <- sample_of(cut_curve(x))
  other <- sample_of(curve)
  if (own$direction != other$direction || identical(rev(levels_of(x$roc)), levels_of(curve))) {
    abort("argument", "Build the curve with the cutpoint's own case and direction.")
  }
  threshold <- score_value(stated_threshold(x, own), own$given_scores)
  points_at_thresholds(curve, read_thresholds(threshold, other$given_scores, "threshold"))
}

# Chooses a threshold again in each replicate, and measures it on the rows left out.
validate_rule <- function(curve, rule, validate, conf.level) {
  # A rule that rests on the sample's prevalence must meet that prevalence's variance.
  by_counts <- rule$goal %in% c("cost", "f1") || !is.null(rule$min_precision)
  stratified <- !isTRUE(by_counts) || !is.null(rule$prevalence)
  plan <- read_plan(if (isTRUE(validate)) 2000 else validate, stratified, arg = "validate")
  if (is.null(rule)) {
    abort("argument", "A fixed `threshold` has no optimism to remove. Leave out `validate`.")
  }
  statistic <- native_statistic("out_of_bag", list(rule = rule))
  replicates <- resample_curves(list(curve), TRUE, list(statistic), plan)[[1L]]
  rates <- lapply(replicates[c("specificity", "sensitivity")], mean, na.rm = TRUE)
  prevalence <- rule$prevalence %||% prop.table(need_sizes(curve))[2L]
  measures <- sub("^j$", "youden", names(metric_titles))
  means <- unlist(measure_rates(rates, measures, c(1 - prevalence, prevalence)))
  probabilities <- interval_probabilities(conf.level)
  bounds <- percentiles(replicates$threshold, probabilities, resampled_clusters(list(curve)))
  list(
    threshold = bounds[1L, ],
    out.of.bag = stats::setNames(means - (measures == "youden"), names(metric_titles)),
    boot.n = plan$n
  )
}
