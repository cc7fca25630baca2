# Curves from two densities.

density_arguments <- c("adjust", "cut", "kernel", "window")

# Rates in order of rising specificity, with the two corners added.
with_corners <- function(sensitivity, specificity) {
  # Rounding in sums and distribution functions must not turn the curve back.
  list(
    sensitivity = pmax(cummin(c(1, sensitivity, 0)), 0),
    specificity = pmin(cummax(c(0, specificity, 1)), 1)
  )
}

# The rates of two densities on one ascending grid. Each is summed from its own small end.
grid_rates <- function(densities, direction) {
  densities <- if (direction == "<") densities else lapply(densities, rev)
  below <- cumsum(densities[[1L]])
  above <- rev(cumsum(rev(densities[[2L]])))
  with_corners(above / above[1L], c(0, below[-length(below)]) / below[length(below)])
}

rates_area <- function(rates) {
  view <- native_view(rates$specificity, rates$sensitivity, c(1, 1), 1, "smooth")
  if (anyNA(unlist(rates))) NA else view_area(view)
}

# The rates on an `even` grid, unless they miss the area of the `fine` ones and others come closer.
faithful_rates <- function(even, fine, n) {
  truth <- rates_area(fine)
  error <- abs(rates_area(even) - truth)
  if (isTRUE(error <= 0.005)) {
    return(even)
  }
  if (is.na(truth)) {
    abort_unsmoothable("the fitted densities are not finite")
  }
  along <- fine$specificity + (1 - fine$sensitivity)
  spread <- lapply(fine, function(rates) {
    stats::approx(along, rates, seq(0, 2, length.out = n), ties = "ordered")$y
  })
  spread <- with_corners(spread$sensitivity, spread$specificity)
  if (isTRUE(error <= abs(rates_area(spread) - truth))) even else spread
}

read_densities <- function(densities) {
  args <- c("density.controls", "density.cases")
  densities <- Map(
    function(x, arg) as_numbers(x, 0, .Machine$double.xmax, arg = arg), densities, args
  )
  check_same_length(length(densities[[1L]]), length(densities[[2L]]), args)
  if (!all(vapply(densities, function(x) sum(x) > 0 && is.finite(sum(x)), NA))) {
    abort("argument", "`density.controls` and `density.cases` must each have a finite sum above 0.")
  }
  densities
}

# The direction of two densities without data, by their means.
densities_direction <- function(densities) {
  means <- vapply(densities, function(x) stats::weighted.mean(seq_along(x), x), 0)
  if (means[1L] > means[2L]) ">" else "<"
}

# Kernel smoothing.
density_rates <- function(sample, spread, args, dots) {
  adjust <- as_number(dots[["adjust"]] %||% 1, 0, open = TRUE, arg = "adjust")
  bw <- read_bandwidth(args[["bw"]], sample$scores, spread) * adjust
  cut <- as_number(dots[["cut"]] %||% 3, open = TRUE, arg = "cut")
  kernel <- dots[["window"]] %||% dots[["kernel"]] %||% "gaussian"
  settings <- c(list(bw = bw, kernel = kernel), dots[!names(dots) %in% density_arguments])
  span <- spread$range + c(-1, 1) * cut * bw
  given <- list(args[["density.controls"]], args[["density.cases"]])
  densities <- Map(class_density, sample$apart, given, list(span), args[["n"]], list(settings))
  if (!all(vapply(given, is.null, NA))) {
    return(grid_rates(read_densities(densities), sample$direction))
  }
  even <- grid_rates(densities, sample$direction)
  if (diff(span) / args[["n"]] <= bw / 2 && cut >= 3) {
    return(even)
  }
  fine <- grid_rates(fine_densities(sample$apart, settings), sample$direction)
  faithful_rates(even, fine, args[["n"]])
}

# A bandwidth from a number, a rule's name or a function of the scores.
read_bandwidth <- function(bw, scores, spread) {
  # Silverman's rule, without the sort that `stats::bw.nrd0()` takes for the quartiles.
  scale <- min(spread$sd, diff(spread$quartiles) / 1.34)
  if (identical(bw, "nrd0") && isTRUE(scale > 0)) {
    return(0.9 * scale * length(scores)^-0.2)
  }
  if (is.character(bw)) {
    bw <- getExportedValue(
      "stats", paste0("bw.", as_choice(bw, c("nrd0", "nrd", "ucv", "bcv", "SJ")))
    )
  }
  as_number(if (is.function(bw)) fit_or_abort(bw(scores)) else bw, 0, open = TRUE, arg = "bw")
}

# One class's density on an even grid, unless the user has `given` its values or its function.
class_density <- function(scores, given, span, n, settings) {
  # By name, because `density()` deparses its first argument.
  arguments <- c(list(quote(scores), n = n, from = span[1L], to = span[2L]), settings)
  if (is.null(given)) {
    # It would first bin the scores on this lattice, which takes nearly all its time.
    ends <- span + c(-1, 1) * (settings[["ext"]] %||% 4) * settings$bw
    points <- fit_or_abort(seq(ends[1L], ends[2L], length.out = 2^ceiling(log2(max(n, 512)))))
    binned <- list(weights = lattice_masses(scores, points) / length(scores), subdensity = TRUE)
    arguments[[1L]] <- quote(points)
    return(fit_or_abort(do.call(stats::density.default, c(arguments, binned)))$y)
  }
  density <- if (is.function(given)) do.call(given, arguments) else given
  if (is.list(density)) density[["y"]] else density
}

# Both densities on a grid much finer than the kernel. Gaps that no kernel spans are closed up
# first, which leaves the curve as it is.
fine_densities <- function(scores, settings) {
  reach <- 5 * settings$bw
  distinct <- sort(unique(c(scores[[1L]], scores[[2L]])))
  closed <- cumsum(c(0, pmin(diff(distinct), 2 * reach)))
  span <- range(closed) + c(-reach, reach)
  n <- min(2^ceiling(log2(8 * diff(span) / settings$bw)), 2^22)
  lapply(
    scores, function(x) class_density(closed[findInterval(x, distinct)], NULL, span, n, settings)
  )
}
