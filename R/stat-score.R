# Areas whose placements do not vary: the classes lie wholly apart, or all the scores are equal.
# `sizes` are the numbers of independent `controls` and `cases`.

# The standard error of an estimate, if the true area is `area` (Newcombe, 2006, method 5).
score_error <- function(area, sizes) {
  others <- (sizes$controls + sizes$cases) / 2 - 1
  spread <- 1 + others * ((1 - area) / (2 - area) + area / (1 + area))
  sqrt(area * (1 - area) * spread / (sizes$controls * sizes$cases))
}

# The true areas at which an estimate is a given normal quantile away, by bisection.
score_bounds <- function(probability, area, sizes) {
  z <- stats::qnorm(probability)
  area <- pmin(pmax(area, 0), 1)
  low <- ifelse(z < 0, 0, 1) * area
  high <- area + ifelse(z > 0, 1, 0) * (1 - area)
  for (step in 1:50) {
    middle <- (low + high) / 2
    beyond <- (middle - area > z * score_error(middle, sizes)) %in% TRUE
    high <- ifelse(beyond, middle, high)
    low <- ifelse(beyond, low, middle)
  }
  bounds <- (low + high) / 2
  bounds[probability == 0] <- 0
  replace(bounds, probability == 1, 1)
}

# Of several areas at one probability: Wald's bounds, or these where an area has no `error`.
area_bounds <- function(probability, area, error, sizes, transform = "none", df = Inf) {
  bounds <- wald_bounds(probability, area, error, transform, df)
  rigid <- which(error == 0)
  if (length(rigid) > 0L) {
    bounds[rigid] <- score_bounds(probability, area[rigid], lapply(sizes, `[`, rigid))
  }
  bounds
}

# Their `std.error`, `conf.low` and `conf.high`.
area_columns <- function(area, error, sizes, conf.level, transform = "none", df = Inf) {
  bounds <- function(level) {
    lapply(interval_probabilities(level)[-2L], area_bounds, area, error, sizes, transform, df)
  }
  asked <- bounds(conf.level)
  if (any(error %in% 0)) {
    error <- ifelse(error == 0, do.call(implied_error, c(list(area), bounds(0.95))), error)
  }
  list(std.error = error, conf.low = asked[[1L]], conf.high = asked[[2L]])
}

# An estimate that does not vary in its sample would still vary between samples. Its standard error
# is the one with which Wald's interval reaches as far as these 95% bounds.
implied_error <- function(estimate, low, high) {
  pmax(estimate - low, high - estimate) / stats::qnorm(0.975)
}

implied_variance <- function(curve) {
  probabilities <- interval_probabilities(0.95)
  bounds <- if (has_no_spread(curve) || !(is_partial(curve) || is_smooth(curve))) {
    score_interval(curve, probabilities)
  } else {
    edge_interval(curve, probabilities, is_perfect(curve))
  }
  implied_error(bounds[2L], bounds[1L], bounds[3L])^2
}

# What rounding leaves of a variance of zero.
is_nil <- function(variance) {
  !is.na(variance) & variance < 1e-25
}

# The covariance matrix of some curves' areas, where those without variance get the implied one.
# They covary only with themselves.
imply_variances <- function(covariances, curves) {
  content <- function(curve) list(sample_of(curve)$scores, area_value(curve))
  rigid <- which(is_nil(diag(covariances)))
  contents <- lapply(curves[rigid], content)
  for (i in seq_along(rigid)) {
    is_same <- vapply(contents, identical, NA, contents[[i]])
    covariances[rigid[i], rigid[is_same]] <- implied_variance(curves[[rigid[i]]])
  }
  covariances
}

is_extreme <- function(area) {
  abs(area - 0.5) >= 0.5 - 1e-14
}

# The score test or, of classes wholly apart against chance, the exact rank test.
score_test <- function(area, sizes, hypothesis) {
  distance <- area - hypothesis$null
  statistic <- ifelse(abs(distance) < 1e-13, 0, distance / score_error(hypothesis$null, sizes))
  exact <- is_extreme(area) & hypothesis$null == 0.5
  # One order of the classes, of all that are equally likely, is so extreme.
  order <- exp(-lchoose(round(sizes$controls) + round(sizes$cases), round(sizes$cases)))
  greater <- ifelse(exact, ifelse(distance > 0, order, 1), stats::pnorm(-statistic))
  less <- ifelse(exact, ifelse(distance < 0, order, 1), stats::pnorm(statistic))
  p_value <- switch(hypothesis$alternative,
    two.sided = pmin(2 * pmin(greater, less), 1), greater = greater, less = less
  )
  list(statistic = statistic, p.value = p_value, exact = exact)
}

has_no_spread <- function(curve) {
  !is_smooth(curve) && (is_extreme(whole_area(curve)) || length(points_of(curve)$specificity) == 2L)
}

# With weights or clusters, Kish's effective numbers.
independent_sizes <- function(curve) {
  sizes <- if (is_simple_curve(curve)) {
    need_sizes(curve)
  } else {
    classes <- list(c("tn", "fp"), c("fn", "tp"))
    shares <- lapply(classes, function(cells) list(successes = cells, trials = cells))
    sample_shares(sample_of(curve), 0, shares)$trials
  }
  list(controls = sizes[[1L]], cases = sizes[[2L]])
}

# A partial area can lack no more than the whole one lacks, and have no more than it has.
score_interval <- function(curve, probabilities) {
  bounds <- score_bounds(probabilities, whole_area(curve), independent_sizes(curve))
  band <- band_of(curve)
  if (is.null(band)) {
    return(bounds)
  }
  width <- band$high - band$low
  partial <- c(max(width - (1 - bounds[1L]), 0), NA, min(bounds[3L], width))
  replace(as_measured(partial, curve), 2L, area_value(curve))
}

# Partial areas, corrected if the curve's own is.
as_measured <- function(partial, curve) {
  if (!is_corrected(curve)) {
    return(partial)
  }
  band <- band_of(curve)
  width <- band$high - band$low
  chance <- width * (1 - (band$low + band$high) / 2)
  (1 + (partial - chance) / (width - chance)) / 2
}

# A partial or smoothed area that is `perfect` in every replicate, or else empty: all along its
# band, the other rate is known only to within Wilson's bound.
edge_interval <- function(curve, probabilities, perfect) {
  band <- band_of(curve) %||% native_band("specificity", 0, 1)
  sizes <- unlist(independent_sizes(need_data(curve)))
  size <- if (is_partial(curve)) sizes[[if (band$axis == "specificity") 2L else 1L]] else min(sizes)
  kept <- size / (size + stats::qnorm(probabilities)^2)
  shares <- if (perfect) c(kept[1L], 1, 1) else c(0, 0, 1 - kept[3L])
  as_measured(shares * (band$high - band$low), curve)
}
