# Predicted risks, and answers by brute force.

# Labels `y`, two miscalibrated models `p` and `q`, and `w`, `k` and `id` to weigh, count and
# cluster.
simulate_risks <- function(n = 300, digits = 15, seed = 1) {
  withr::local_seed(seed)
  x <- stats::rnorm(n, -0.5, 1.3)
  data.frame(
    y = stats::rbinom(n, 1, stats::plogis(x)), p = round(stats::plogis(0.3 + 1.2 * x), digits),
    q = round(stats::plogis(x + stats::rnorm(n)), digits), w = stats::runif(n, 0.2, 3),
    k = sample(3, n, TRUE), id = sample(25, n, TRUE), g = sample(c("a", "b"), n, TRUE)
  )
}

pima_risks <- function() {
  need("MASS")
  fit <- stats::glm(type ~ ., stats::binomial, MASS::Pima.tr)
  cbind(MASS::Pima.te, risk = stats::predict(fit, MASS::Pima.te, type = "response"))
}

# The standard error of a weighted mean, whose independent units are `id`.
brute_mean_error <- function(values, w = rep(1, length(values)), id = seq_along(values)) {
  totals <- rowsum(w * (values - stats::weighted.mean(values, w)) / sum(w), id)
  sqrt(sum(totals^2) * length(totals) / (length(totals) - 1))
}

# What each row adds to the net benefit.
brute_gains <- function(y, treated, threshold) {
  treated * (y - (1 - y) * threshold / (1 - threshold))
}

metric <- function(x, names, column = "estimate") {
  x$metrics[[column]][match(names, x$metrics$metric)]
}

expect_draws <- function(x, ...) {
  withr::local_pdf(NULL)
  expect_silent(expect_identical(plot(x, ...), x))
  need("ggplot2")
  expect_silent(print(ggplot2::autoplot(x, ...)))
}

# Sound calls of the risk models' functions, for `unclassed_error()` to spoil.
risk_calls <- function() {
  d <- simulate_risks(40)
  r <- quiet_roc(y ~ p + q, d, direction = "<", weights = w, cluster = rep(1:10, 4))
  data <- list(list(r$p), list(r), list(d$y, d$p), list(y ~ p + q, d), list(d, "y", "p"))
  calls_of <- function(fun, data) {
    names <- c(names(formals(fun))[-1], data_arguments)
    lapply(data, function(arguments) list(fun = fun, arguments = arguments, names = names))
  }
  results <- list(calibration_curve(r$p), calibration_curve(r))
  methods <- function(fun) lapply(results, function(x) list(fun = fun, arguments = list(x)))
  c(
    calls_of("calibration_curve", data), calls_of("lift_table", data),
    calls_of("net_benefit", c(data, list(list(cutpoint(r$p), 0.2)))), methods("print"),
    methods("plot")
  )
}
