# Curves from fitted distributions.

# The distributions that `MASS::fitdistr()` knows, by the names that follow R's d, p and q.
distribution_stems <- c(
  beta = "beta", cauchy = "cauchy", `chi-squared` = "chisq", exponential = "exp", f = "f",
  gamma = "gamma", geometric = "geom", `log-normal` = "lnorm", lognormal = "lnorm",
  logistic = "logis", `negative binomial` = "nbinom", normal = "norm", poisson = "pois", t = "t",
  weibull = "weibull"
)

fitdistr_rates <- function(sample, args, dots) {
  need_package("MASS", "Smoothing by \"fitdistr\"")
  fitted <- lapply(c("controls", "cases"), function(class) {
    density <- args[[paste0("density.", class)]] %||% "normal"
    fit_distribution(sample$apart[[class]], density, args[[paste0("start.", class)]], dots)
  })
  grid <- seq(min(sample$scores), max(sample$scores), length.out = args[["n"]])
  even <- grid_rates(lapply(fitted, function(fit) suppressWarnings(fit$d(grid))), sample$direction)
  # Between the quantiles of both, neither distribution function moves far.
  fine <- sort(unique(c(fitted[[1L]]$knots, fitted[[2L]]$knots)))
  masses <- lapply(fitted, function(fit) diff(c(0, fit$p(fine), 1)))
  rates <- faithful_rates(even, grid_rates(masses, sample$direction), args[["n"]])
  c(rates, list(fit.controls = fitted[[1L]]$fit, fit.cases = fitted[[2L]]$fit))
}

# Fit one class: the `fit`, its density `d`, its distribution function `p` and `knots` that span it.
fit_distribution <- function(scores, density, start, dots) {
  if (!is.function(density)) {
    name <- if (is.character(density)) fold_text(density) else density
    density <- as_choice(name, names(distribution_stems), "density")
  }
  arguments <- c(list(quote(scores), density), if (!is.null(start)) list(start = start), dots)
  fit <- fit_or_abort(do.call(MASS::fitdistr, arguments))
  fit$densfun <- density
  # Parameters that were held fixed are among the dots.
  fixed <- dots[!names(dots) %in% c("lower", "upper", "control")]
  parameters <- c(as.list(fit$estimate), fixed)
  functions <- if (is.function(density)) {
    integrated_distribution(function(x) do.call(density, c(list(x), parameters)), scores)
  } else {
    named_distribution(distribution_stems[[density]], parameters)
  }
  c(functions, list(fit = fit))
}

# The t also has a location `m` and a scale `s`.
named_distribution <- function(stem, parameters) {
  location <- parameters[["m"]] %||% 0
  scale <- parameters[["s"]] %||% 1
  parameters[c("m", "s")] <- NULL
  apply <- function(prefix, x) {
    do.call(getExportedValue("stats", paste0(prefix, stem)), c(list(x), parameters))
  }
  list(
    d = function(x) apply("d", (x - location) / scale) / scale,
    p = function(x) apply("p", (x - location) / scale),
    knots = location + scale * apply("q", stats::ppoints(256))
  )
}

# The `d`, `p` and `knots` of a user's density, by trapezoids that widen away from the data.
integrated_distribution <- function(d, scores) {
  spread <- max(stats::IQR(scores), diff(range(scores)) / 1e4) / 10
  knots <- stats::median(scores) + spread * sinh(seq(-16, 16, length.out = 8001))
  heights <- suppressWarnings(d(knots))
  heights[!is.finite(heights)] <- 0
  passed <- cumsum(c(0, diff(knots) * (heights[-1L] + heights[-length(knots)])))
  p <- function(x) stats::approx(knots, passed / max(passed), x, rule = 2, ties = "ordered")$y
  list(d = d, p = function(x) fit_or_abort(p(x)), knots = knots)
}

logcondens_rates <- function(sample, n, smoothed) {
  need_package("logcondens", "Smoothing by \"logcondens\"")
  sign <- if (sample$direction == "<") 1 else -1
  alarms <- seq(0, 1, length.out = n)
  apart <- lapply(sample$apart, `*`, sign)
  fit <- fit_or_abort(logcondens::logConROC(apart$cases, apart$controls, alarms, smooth = smoothed))
  rates <- with_corners(rev(if (smoothed) fit$fROC.smooth else fit$fROC), rev(1 - alarms))
  c(rates, list(logcondens = fit))
}
