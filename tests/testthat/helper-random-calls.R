# A seeded generator of calls that rocrs and pROC must agree on.
#
# It stays clear of the deliberate differences, which have tests of their own against
# brute force. Where a comment below narrows a choice, that is the reason.

pick <- function(...) {
  choices <- list(...)
  choices[[sample.int(length(choices), 1)]]
}

# The arguments, each given with probability one half.
some <- function(...) {
  arguments <- list(...)
  arguments[stats::runif(length(arguments)) < 0.5]
}

call_of <- function(name, ...) {
  as.call(c(as.name(name), ...))
}

random_data <- function() {
  digits <- pick(0, 1, 8, 8)
  data <- simulate_scores(pick(30, 47, 80, 150), digits, seed = sample.int(1e9, 1))
  labels <- pick(
    c(0, 1), c(FALSE, TRUE), c("healthy", "ill"), factor(c("q", "a"), c("q", "a")), 1:2
  )
  d <- data.frame(y = labels[data$y + 1], x = data$x * pick(1, 1, -1), z = data$z + data$y)
  gaps <- stats::runif(1) < 0.3
  if (gaps) {
    d$x[sample(nrow(d), 2)] <- NA
    d$y[sample(nrow(d), 1)] <- NA
  }
  list(d = d, is_case = data$y == 1, tied = digits < 8, gaps = gaps, full = pick(1, 1, 100))
}

random_band <- function(data) {
  band <- pick(c(1, 0.8), c(0.93, 0.41), c(0.123, 0.877), c(0.5, 1)) * data$full
  c(list(partial.auc = band), some(partial.auc.focus = "se", partial.auc.correct = TRUE))
}

# A curve of one column, in one of the calling forms.
random_curve <- function(data, column = "x", form = sample.int(5, 1), options = list()) {
  values <- call("$", quote(d), as.name(column))
  given <- switch(form,
    list(quote(d$y), values),
    list(call("~", quote(y), as.name(column)), quote(d)),
    list(quote(d), quote(y), as.name(column)),
    list(predictor = values, response = quote(d$y)),
    list(controls = bquote(.(values)[!is_case]), cases = bquote(.(values)[is_case]))
  )
  call_of("roc", given, if (data$full == 100) list(percent = TRUE), options, some(quiet = TRUE))
}

random_options <- function(data, partial = TRUE) {
  c(some(direction = pick("<", ">")), if (partial && stats::runif(1) < 0.3) random_band(data))
}

random_boot <- function() {
  c(list(boot.n = pick(11, 20)), some(boot.stratified = FALSE, conf.level = 0.8))
}

# Rates that fall between steps, where pROC's rounding plays no part.
random_rates <- function(data) {
  c(pick(0, 1, 0.3217), stats::runif(pick(0, 1, 3))) * data$full
}

random_measures <- function() {
  sample(
    c("se", "sp", "accuracy", "tp", "fn", "fdr", "1-sp", "recall", "tnr", "lr_neg"), pick(1, 2, 4)
  )
}

random_smooth <- function(data, curve = random_curve(data)) {
  call_of("smooth", curve, some(n = 100), pick(list(), list(), list(method = "density")))
}

# Two curves. pROC pairs them reliably only if they have one form that keeps the rows' places.
random_pair <- function(data, options = random_options(data)) {
  form <- if (data$gaps) pick(1, 3, 4) else sample.int(5, 1)
  second <- random_curve(data, "z", form, options)
  if (stats::runif(1) < 0.3) {
    second <- bquote(local({
      d <- d[-(1:4), ]
      is_case <- is_case[-(1:4)]
      # With their names, these would be known as the same patients.
      rownames(d) <- NULL
      .(second)
    }))
  }
  list(random_curve(data, "x", form, options), second)
}

random_test <- function(data) {
  side <- some(alternative = pick("less", "greater"))
  rate <- 0.7331 * data$full
  method <- pick(
    list(), list(), list(method = "bootstrap"), list(method = "specificity", specificity = rate),
    list(method = "sensitivity", sensitivity = rate)
  )
  test <- call_of("roc.test", random_pair(data), method, side, random_boot())
  # pROC leaves the interval of a difference in fractions.
  if (data$full == 100) bquote(.(test)[c("statistic", "p.value", "estimate")]) else test
}

generators <- list(
  roc = function(data) random_curve(data, options = c(random_options(data), some(auc = FALSE))),
  auc = function(data) call_of("auc", random_curve(data), random_band(data)),
  ci_auc = function(data) {
    curve <- random_curve(data, options = random_options(data))
    call_of(pick("ci", "ci.auc"), curve, some(method = "bootstrap"), random_boot())
  },
  roc_ci = function(data) {
    of <- pick(
      list(), list(of = "se", specificities = random_rates(data)),
      list(of = "thresholds", thresholds = 0.25)
    )
    random_curve(data, options = c(list(ci = TRUE), of, random_boot()))
  },
  coords = function(data) {
    at <- pick(
      list("all"), list("best", best.weights = c(1.37, 0.31)), list(c(-0.5, 0, 1.234)),
      list("best", best.method = "closest.topleft", best.weights = c(0.71, 0.43)),
      list(random_rates(data), input = pick("sp", "se"))
    )
    shape <- some(transpose = TRUE)
    call_of(
      "coords", random_curve(data, options = random_options(data)), at,
      some(ret = random_measures()), shape
    )
  },
  var = function(data) {
    call_of(
      "var", random_curve(data, options = random_options(data)), some(method = "boot"), boot.n = 12
    )
  },
  cov = function(data) {
    # pROC's bootstrap misaligns curves that miss different rows.
    pair <- random_pair(data, if (data$gaps) list(direction = "<") else random_options(data))
    call_of("cov", pair, if (!data$gaps) some(method = "boot", boot.return = TRUE), boot.n = 12)
  },
  roc_test = random_test,
  venkatraman = function(data) {
    curves <- lapply(
      c("x", "z"), random_curve, data = data, form = 1, options = list(direction = "<")
    )
    ties <- if (data$tied) list(ties.method = pick("first", "last", "average", "random"))
    call_of("roc.test", curves, method = "venkatraman", boot.n = 10, ties)
  },
  ci_rates = function(data) call_of(
    pick("ci.se", "ci.sp"), random_curve(data), list(random_rates(data)), random_boot()
  ),
  ci_thresholds = function(data) {
    call_of(
      "ci.thresholds", random_curve(data), list(thresholds = pick(0, c(-1, 0.55, 1), "all")),
      random_boot()
    )
  },
  ci_coords = function(data) {
    # pROC loses the scale of a curve in percent.
    data$full <- 1
    at <- pick(
      list(c(0.05, 0.75)), list(random_rates(data), input = pick("sp", "se")),
      list("best", best.weights = c(1.37, 0.31), best.policy = "random")
    )
    # Without `boot.stratified`, we let the prevalence vary.
    boot <- utils::modifyList(list(boot.stratified = TRUE), random_boot())
    call_of("ci.coords", random_curve(data), at, list(ret = random_measures()), boot)
  },
  smooth = function(data) random_smooth(data, random_curve(data, options = random_options(data))),
  smooth_coords = function(data) {
    call_of(
      "coords", random_smooth(data),
      pick(list("best"), list(random_rates(data), input = pick("sp", "se")))
    )
  },
  smooth_ci = function(data) {
    pick(
      call_of("ci.auc", random_smooth(data), boot.n = 6),
      call_of("ci.se", random_smooth(data), 0.77 * data$full, boot.n = 6)
    )
  }
)

# The call of one seed, with the `problem` if the packages differ on it.
check_random_call <- function(seed) {
  withr::local_seed(seed)
  data <- random_data()
  kind <- names(generators)[seed %% length(generators) + 1]
  call <- generators[[kind]](data)
  problem <- tryCatch(differences(call, data, seed = seed), error = function(error) {
    fails <- function(package) {
      inherits(try(observe(call, under(package, data), seed), silent = TRUE), "try-error")
    }
    if (!fails("rocrs") && fails("pROC")) NA else if (!fails("pROC")) conditionMessage(error)
  })
  list(
    seed = seed, kind = kind, call = call, reference_failed = anyNA(problem),
    problem = stats::na.omit(problem)
  )
}
