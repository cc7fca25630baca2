# Areas at several times, with a band that covers them all at once.

# The *series* of some censored curves: the curves of each marker and group by time, with `keys`.
time_series <- function(curves) {
  times <- lapply(curves, function(curve) curve$sample$follow_up$horizon)
  if (any(lengths(times) == 0L)) {
    abort(
      "argument", "These curves need a censored outcome: `roc(Surv(time, status) ~ x, times =)`."
    )
  }
  if (!all_same(lapply(curves, function(curve) curve$sample$follow_up[c("event", "competing")]))) {
    abort("argument", "The curves must have one `cause` and one `competing`. Make a table of each.")
  }
  need_delong(curves, "The AUC over time")
  keys <- stack_columns(lapply(curves, series_keys))
  series <- unname(split_in_order(seq_along(curves), group_names(keys)))
  series <- lapply(series, function(places) places[order(unlist(times[places]))])
  if (any(vapply(series, function(places) anyDuplicated(times[places]) > 0L, NA))) {
    abort(
      "argument", "Two curves have one marker's name and one time. Build them with one formula."
    )
  }
  list(
    curves = lapply(series, function(places) curves[places]),
    keys = lapply(keys, take_rows, vapply(series, `[`, 0L, 1L))
  )
}

series_keys <- function(curve) {
  origin <- curve$origin
  groups <- if (is.null(origin[["name"]])) origin$keys else utils::head(origin$keys, -1L)
  c(groups, list(predictor = variable_names(curve)$predictor %||% "score"))
}

horizons_of <- function(curves) {
  vapply(curves, function(curve) curve$sample$follow_up$horizon, 0, USE.NAMES = FALSE)
}

areas_over_time <- function(curves, conf.level) {
  test <- arrange_curves(curves, TRUE)
  estimate <- estimate_areas(test$curves, test$units)
  c(
    list(time = horizons_of(curves), estimate = estimate$value),
    interval_columns(estimate, conf.level, "logit"),
    band_columns(estimate, matrix(estimate$covariance, length(curves)), conf.level, "logit")
  )
}

band_columns <- function(estimate, covariances, conf.level, scale) {
  tail <- band_tail(covariances, conf.level)
  lapply(
    c(band.low = tail, band.high = 1 - tail), interval_bounds, estimate = estimate, scale = scale
  )
}

# At the times that both markers have, on the rows that both have.
differences_over_time <- function(first, second, conf.level) {
  times <- intersect(horizons_of(first), horizons_of(second))
  if (length(times) == 0L) {
    abort("argument", "The two markers have no time in common. Build them with the same `times`.")
  }
  at_times <- function(curves) curves[match(times, horizons_of(curves))]
  test <- arrange_curves(c(at_times(first), at_times(second)), NULL)
  if (!test$paired) {
    abort("pairing", "A difference over time needs two markers of the same subjects.")
  }
  estimate <- estimate_areas(
    test$curves, test$units, c(rbind(seq_along(times), seq_along(times) + length(times)))
  )
  contrasts <- cbind(
    diag(length(times)), -diag(length(times))
  ) * (estimate$variance > 0 & !is.na(estimate$variance))
  covariances <- matrix(estimate_areas(test$curves, test$units)$covariance, 2L * length(times))
  # A time with one case has no variance, and so no part in the band.
  covariances[is.na(covariances)] <- 0
  c(
    list(time = times), difference_columns(estimate, conf.level),
    band_columns(estimate, contrasts %*% covariances %*% t(contrasts), conf.level, "plain")
  )
}

# The tail that each of some jointly normal estimates may have, for all to lie within their bounds
# at this level. The integral is over a Richtmyer lattice, and so uses no random number.
band_tail <- function(covariances, conf.level, points = 20000) {
  varies <- which(diag(covariances) > 0)
  pointwise <- (1 - conf.level) / 2
  if (length(varies) < 2L) {
    return(pointwise)
  }
  axes <- eigen(stats::cov2cor(covariances[varies, varies]), symmetric = TRUE)
  lattice <- outer(seq_len(points), sqrt(first_primes(length(varies)))) %% 1
  root <- axes$vectors %*% (t(axes$vectors) * sqrt(pmax(axes$values, 0)))
  distances <- abs(stats::qnorm(lattice) %*% root)
  largest <- distances[cbind(seq_len(points), max.col(distances, "first"))]
  tail <- stats::pnorm(-stats::quantile(largest, conf.level, names = FALSE))
  min(max(tail, pointwise / length(varies)), pointwise)
}

first_primes <- function(count) {
  primes <- 2
  for (odd in seq(3, by = 2, length.out = count * max(log(count), 2))) {
    if (all(odd %% primes[primes^2 <= odd] > 0)) primes <- c(primes, odd)
  }
  primes[seq_len(count)]
}
