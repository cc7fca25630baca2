# Choosing a threshold. `floors` are the constraints, on the curve's scale.

# The `method`, and its `goal` and `weight`. `floors` here names the measures that have one.
read_goal <- function(method, cost, beta, floors) {
  method <- method %||% if (!is.null(cost)) "cost" else if (!is.null(beta)) "fbeta"
  # A floor on one side of the errors asks for the best of the other.
  rules_out <- floors %in% c("sensitivity", "npv")
  if (is.null(method) && length(floors) > 0L && all_same(rules_out)) {
    method <- if (rules_out[1L]) "specificity" else "sensitivity"
    return(list(method = method, goal = method, weight = 1))
  }
  methods <- c("youden", "closest.topleft", "accuracy", "f1", "fbeta", "mcc", "cost")
  method <- as_choice(method, methods, "method")
  given <- c(cost = "cost", fbeta = "beta")[c(!is.null(cost), !is.null(beta))]
  for (arg in given[names(given) != method]) {
    abort(
      "argument", "`", arg, "` is not for `method = \"", method, "\"`. Leave out one or the other."
    )
  }
  weight <- switch(method,
    cost = if (length(cost) > 1L) read_amounts(cost, "cost") else as_number(cost, 0, open = TRUE),
    fbeta = as_number(beta, 1e-6, 1e6),
    1
  )
  goal <- switch(method, accuracy = "cost", f1 = , fbeta = "f", method)
  list(method = method, goal = goal, weight = weight)
}

# A rule for a marker that runs the other way would be useless, so its direction must be meant.
refuse_backwards <- function(curve) {
  if (!isTRUE(curve$origin$is_undirected) || whole_area(curve) >= 0.5) {
    return(invisible())
  }
  estimate <- estimate_areas(list(with_whole_area(curve)))
  if (isTRUE(interval_bounds(estimate, 0.975) < 0.5)) {
    other <- setdiff(c("<", ">"), curve$direction)
    abort(
      "direction", "The AUC is ", signif(estimate$value, 3), ", so cases score ",
      if (other == ">") "lower" else "higher", ". Give `direction = \"", other, "\"` with the ",
      "data, or \"", curve$direction, "\" if you do want this rule."
    )
  }
}

# The best `point`, its `ties`, and the `method` and `rule` that found them.
choose_threshold <- function(curve, goal, floors, prevalence) {
  need_thresholds(curve)
  refuse_backwards(curve)
  rates <- Map(read_rate, floors, list(curve), paste0("min.", names(floors), recycle0 = TRUE))
  band <- function(axis) native_band(axis, rates[[axis]], 1)
  bands <- lapply(intersect(names(rates), c("sensitivity", "specificity")), band)
  rule <- if (length(goal$weight) == 1L) {
    native_rule(goal$goal, goal$weight, bands, rates, prevalence)
  }
  optima <- if (is.null(rule)) {
    cheapest_points(curve, goal$weight, floors, prevalence)
  } else {
    view_optima(curve$view, rule)
  }
  if (length(optima) == 0L) {
    abort_unreachable(curve, floors, prevalence)
  }
  check_optimum(curve, optima[1L])
  list(
    point = points_of(curve, optima[1L]), ties = points_of(curve, optima[-1L])$threshold,
    method = goal$method, rule = rule
  )
}

# The points of least cost, where each row that the test gets wrong costs its own amount.
cheapest_points <- function(curve, costs, floors, prevalence) {
  sample <- need_sample(curve)
  rows <- sample$origin$size %||% length(sample$roles)
  if (!is.null(sample$origin$fetch) || length(costs) != rows) {
    abort_argument("cost", "one number, or one for each row of data in memory", costs)
  }
  sample$weights <- costs[source_rows(sample)] * (sample$weights %||% 1)
  totals <- vapply(by_class(sample$weights * (sample$counts %||% 1), sample), sum, 0)
  if (any(totals == 0)) {
    abort("argument", "`cost` is 0 for a whole class. Give false positives their cost too.")
  }
  if (!is.null(prevalence)) {
    totals <- totals * c(1 - prevalence, prevalence) / need_sizes(curve)
  }
  rates <- rates_at_thresholds(sample, points_of(curve)$threshold)
  lost <- totals[[1L]] * (1 - rates$specificity) + totals[[2L]] * (1 - rates$sensitivity)
  meets <- Map(
    function(rate, floor) rate >= floor * (1 - 1e-12), floor_rates(curve, floors, prevalence),
    floors
  )
  lost[!Reduce(`&`, meets, TRUE) %in% TRUE] <- NA
  which(lost <= min(lost, Inf, na.rm = TRUE) + 1e-12 * sum(totals))
}

floor_rates <- function(curve, floors, prevalence) {
  sizes <- if (!is.null(prevalence)) c(1 - prevalence, prevalence)
  if (length(floors) > 0L) measure_points(points_of(curve), names(floors), curve, sizes)
}

check_optimum <- function(curve, optimum) {
  thresholds <- points_of(curve)$threshold
  last <- length(thresholds)
  if (optimum == last && thresholds[last] %in% need_sample(curve)$scores) {
    abort(
      "unreachable", "The best rule calls everyone negative, but an infinite score is positive at ",
      "any threshold. Recode such scores, or relax the rule."
    )
  }
  if (optimum %in% c(1L, last)) {
    warn("degenerate", "The best rule gives every row the same result, whatever the score.")
  }
}

# Says how far the first constraint that fails can go, under those before it.
abort_unreachable <- function(curve, floors, prevalence) {
  points <- floor_rates(curve, floors, prevalence)
  allowed <- TRUE
  for (i in seq_along(floors)) {
    most <- max(points[[i]][allowed], 0, na.rm = TRUE)
    if (most < floors[[i]]) break
    allowed <- allowed & points[[i]] >= floors[[i]]
  }
  stated <- paste0("`min.", names(floors), " = ", floors, "`")
  under <- paste0("With ", paste(stated[seq_len(i - 1L)], collapse = " and "), " the")
  step <- 1e-4 * curve$full
  abort(
    "unreachable", "No threshold meets ", stated[i], ". ", if (i > 1L) under else "The",
    " highest ", names(floors)[i], " is ", floor(most / step + 1e-9) * step, "."
  )
}

# The `point` at a threshold that the user gave.
fix_threshold <- function(curve, threshold) {
  read <- if (inherits(threshold, "cutpoint")) {
    thresholds_on(curve, threshold, "threshold")
  } else {
    read_cut(threshold, need_sample(curve)$given_scores)
  }
  point <- points_at_thresholds(curve, read)
  list(point = point, ties = numeric(), method = "fixed")
}

# Chooses a threshold again in each replicate, and measures it on the rows left out.
validate_rule <- function(curve, rule, validate, conf.level) {
  # A rule that rests on the sample's prevalence must meet that prevalence's variance.
  by_counts <- rule$goal %in% c("cost", "f", "mcc") || !is.null(c(rule$min_precision, rule$min_npv))
  stratified <- !isTRUE(by_counts) || !is.null(rule$prevalence)
  plan <- read_plan(if (isTRUE(validate)) 2000 else validate, stratified, arg = "validate")
  if (is.null(rule)) {
    abort("argument", "`validate` is not for a fixed `threshold`, nor for a `cost` of each row.")
  }
  statistic <- native_statistic("out_of_bag", list(rule = rule))
  replicates <- resample_curves(list(curve), TRUE, list(statistic), plan)[[1L]]
  rates <- lapply(replicates[c("specificity", "sensitivity")], mean, na.rm = TRUE)
  prevalence <- rule$prevalence %||% prop.table(need_sizes(curve))[2L]
  measures <- sub("^j$", "youden", names(metric_titles))
  means <- unlist(measure_rates(rates, measures, c(1 - prevalence, prevalence)))
  probabilities <- interval_probabilities(conf.level)
  bounds <- percentiles(replicates$threshold, probabilities, list(curve))
  list(
    threshold = bounds[1L, ],
    out.of.bag = stats::setNames(means - (measures == "youden"), names(metric_titles)),
    boot.n = plan$n
  )
}
