# What `roc()` does with its data. `chain` holds the arguments that say what to do beside sweeping.

# One curve, or a list of one for each marker or group.
build_curves <- function(data, asked, chain) {
  samples <- read_samples(data, asked)
  several <- !is.null(data$table$groups) || length(data$markers) > 1L || length(asked$times) > 1L
  curves <- finish_samples(samples, chain, !is.null(data$table$groups))
  if (several) curves else curves[[1L]]
}

# Groups share their levels and direction, which are announced once.
finish_samples <- function(samples, chain, grouped = FALSE) {
  by_medians <- samples[[1L]]$origin$from_medians && !grouped
  area <- chain$auc && is.null(chain$smooth)
  curves <- new_rocs(samples, chain$percent, chain$call, by_medians, area)
  quiet <- chain$quiet | (grouped & seq_along(samples) > 1L)
  Map(finish_sample, samples, curves, quiet, MoreArgs = list(chain = chain))
}

build_apart <- function(controls, cases, asked, chain) {
  if (!is.null(asked$positive)) {
    abort("argument", "`controls` and `cases` have no labels. Leave out `positive`.")
  }
  sample <- read_samples(apart_data(controls, cases), replace(asked, "levels", list(c(0, 1))))[[1L]]
  finish_samples(list(c(sample, stacked = TRUE)), chain)[[1L]]
}

build_from_densities <- function(densities, asked, chain) {
  refuse_horizons(asked)
  lapply(c(names(asked$rows), if (!is.null(asked$positive)) "positive"), reject_name)
  densities <- read_densities(densities)
  direction <- if (asked$direction == "auto") densities_direction(densities) else asked$direction
  fields <- list(direction = direction, call = chain$call)
  finish_curve(new_smooth(grid_rates(densities, direction), chain$percent, fields), chain)
}

finish_sample <- function(sample, curve, quiet, chain) {
  origin <- sample$origin
  if (!quiet && !origin$case_by %in% c("user", "time")) {
    inform("Setting levels: control = ", sample$levels[1L], ", case = ", sample$levels[2L])
  }
  if (!chain$na.rm && any(sample$roles == row_roles[["missing"]])) {
    return(NA)
  }
  if (origin$from_medians && !quiet) {
    announce_direction(curve)
  }
  finish_curve(if (is.null(chain$smooth)) curve else smooth_new_curve(curve, chain), chain)
}

announce_direction <- function(curve) {
  inform("Setting direction: controls ", curve$direction, " cases")
}

smooth_new_curve <- function(curve, chain) {
  dots <- chain$dots
  if (is_string(dots[["method"]], smoothing_methods)) {
    abort("argument", "Here the smoothing method is `smooth.method`, not `method`.")
  }
  own <- c(
    dots[names(dots) %in% c("bw", "start", "start.controls", "start.cases")], method_dots(dots)
  )
  smoothed <- suppressWarnings(
    do.call(smooth.roc, c(list(curve), chain$smooth, own), quote = TRUE),
    classes = "rocrs_warning_argument"
  )
  if (chain$auc) {
    smoothed <- with_area(smoothed, NULL, dots)
  }
  data <- c("call", "original.predictor", "original.response", "predictor", "response", "levels")
  smoothed[data] <- curve[data]
  smoothed
}

finish_curve <- function(curve, chain) {
  dots <- chain$dots
  if (chain$auc) {
    curve <- with_area(curve, NULL, dots)
  }
  if (chain$ci) {
    dots$method <- chain$ci.method %||% dots[["method"]]
    curve <- set_fields(curve, ci = interval_of(curve, dots[["of"]], dots[names(dots) != "of"]))
  }
  if (chain$plot) {
    draw_curve(curve, dots)
  }
  curve
}
