# Curves from two densities.

density_arguments <- c("adjust", "cut", "kernel", "window")

#' The rates of two densities on one ascending grid
#' @param densities (`list`) The controls' values and the cases'.
#' @param direction (`character(1)`) `"<"` or `">"`.
#' @noRd
grid_rates <- function(densities, direction) {
  below <- lapply(densities, function(density) {
    passed <- cumsum(if (direction == "<") density else rev(density))
    c(0, passed[-length(passed)]) / passed[length(passed)]
  })
  with_corners(1 - below[[2L]], below[[1L]])
}

#' The area under some rates
#' @param rates (`list`) From `with_corners()`.
#' @noRd
rates_area <- function(rates) {
  if (anyNA(unlist(rates))) NA else native(rs_area(native_curve(new_smooth(rates, FALSE)), NULL))
}

#' The rates on an even grid, unless they miss the densities' area and others come closer
#' @param even (`list`) The rates on an even grid.
#' @param fine (`list`) Rates at points close enough to give the true area.
#' @param n (`numeric(1)`) The number of points wanted.
#' @noRd
faithful_rates <- function(even, fine, n) {
  truth <- rates_area(fine)
  error <- abs(rates_area(even) - truth)
  if (isTRUE(error <= 0.005)) {
    return(even)
  }
  if (is.na(truth)) {
    abort_unsmoothable("the fitted densities are not finite")
  }
  along <- fine$specificities + (1 - fine$sensitivities)
  spread <- lapply(fine, function(rates) {
    stats::approx(along, rates, seq(0, 2, length.out = n), ties = "ordered")$y
  })
  spread <- with_corners(spread$sensitivities, spread$specificities)
  if (isTRUE(error <= abs(rates_area(spread) - truth))) even else spread
}

#' Read two densities' values
#' @param densities (`list`) The controls' and the cases'.
#' @noRd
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

#' The curve of two densities, with no data behind it
#' @param controls,cases (any) The densities' values.
#' @param direction,percent (various) See `roc()`.
#' @param rows (`list` or `NULL`) From `describe_rows()`.
#' @param call (`call`) The call to record.
#' @noRd
density_roc <- function(controls, cases, direction, percent, rows, call) {
  lapply(names(rows), reject_name)
  densities <- read_densities(list(controls, cases))
  if (direction == "auto") {
    means <- vapply(densities, function(x) stats::weighted.mean(seq_along(x), x), 0)
    direction <- if (means[1L] > means[2L]) ">" else "<"
  }
  new_smooth(grid_rates(densities, direction), percent, list(direction = direction, call = call))
}

#' Kernel smoothing
#' @param curve (`roc`) The curve.
#' @param args (`list`) The `smoothing.args`.
#' @param dots (`list`) Those among them that are for the density function.
#' @noRd
density_rates <- function(curve, args, dots) {
  bw <- read_bandwidth(args[["bw"]], curve$predictor) * as_number(
    dots[["adjust"]] %||% 1, 0, open = TRUE, arg = "adjust"
  )
  cut <- as_number(dots[["cut"]] %||% 3, open = TRUE, arg = "cut")
  settings <- c(
    list(bw = bw, kernel = dots[["window"]] %||% dots[["kernel"]] %||% "gaussian"),
    dots[!names(dots) %in% density_arguments]
  )
  scores <- curve[c("controls", "cases")]
  span <- range(curve$predictor) + c(-1, 1) * cut * bw
  given <- list(args[["density.controls"]], args[["density.cases"]])
  densities <- Map(class_density, scores, given, list(span), args[["n"]], list(settings))
  if (!all(vapply(given, is.null, NA))) {
    return(grid_rates(read_densities(densities), curve$direction))
  }
  even <- grid_rates(densities, curve$direction)
  if (diff(span) / args[["n"]] <= bw / 2 && cut >= 3) {
    return(even)
  }
  faithful_rates(even, grid_rates(fine_densities(scores, settings), curve$direction), args[["n"]])
}

#' A bandwidth from a number, a rule's name or a function of the scores
#' @param bw (any) The argument.
#' @param scores (`numeric`) Both classes' scores.
#' @noRd
read_bandwidth <- function(bw, scores) {
  if (is.character(bw)) {
    bw <- getExportedValue(
      "stats", paste0("bw.", as_choice(bw, c("nrd0", "nrd", "ucv", "bcv", "SJ")))
    )
  }
  as_number(if (is.function(bw)) fit_or_abort(bw(scores)) else bw, 0, open = TRUE, arg = "bw")
}

#' Evaluate a fit by another package, giving its failure a class
#' @param fit (any) The expression.
#' @noRd
fit_or_abort <- function(fit) {
  tryCatch(fit, error = function(error) abort_unsmoothable(conditionMessage(error)))
}

#' One class's density on an even grid
#' @param scores (`numeric`) Its scores.
#' @param given (any) The user's values or function, or `NULL`.
#' @param span (`numeric(2)`) The grid's ends.
#' @param n (`numeric(1)`) Its points.
#' @param settings (`list`) Further arguments of the density function.
#' @noRd
class_density <- function(scores, given, span, n, settings) {
  # By name, because `density()` deparses its first argument.
  arguments <- c(list(quote(scores), n = n, from = span[1L], to = span[2L]), settings)
  if (is.null(given)) {
    return(fit_or_abort(do.call(stats::density.default, arguments))$y)
  }
  density <- if (is.function(given)) do.call(given, arguments) else given
  if (is.list(density)) density[["y"]] else density
}

#' Both densities on a grid much finer than the kernel
#'
#' Gaps that no kernel spans are closed up first, which leaves the curve as it is.
#' @param scores (`list`) Each class's scores.
#' @inheritParams class_density
#' @noRd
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
