# Running one expression under rocrs and under a reference package.

# In CI a missing package is a failure.
need <- function(...) {
  for (package in c(...)) {
    if (!suppressMessages(requireNamespace(package, quietly = TRUE))) {
      if (isTRUE(as.logical(Sys.getenv("CI")))) stop(package, " is not installed.")
      skip(paste(package, "is not installed"))
    }
  }
  if ("pROC" %in% c(...) && !isTRUE(as.logical(Sys.getenv("CI")))) {
    skip_if_not_installed("pROC", "1.19.1")
  }
}

# Evaluated below a package's namespace, `print()` and the like find that package's methods.
under <- function(package, data = list()) {
  need(package)
  list2env(data, parent = asNamespace(package))
}

# The value of an expression, with what it said and printed, and the generator's state after it.
observe <- function(expr, env, seed = 1) {
  said <- character()
  warned <- character()
  withr::local_seed(seed)
  value <- withCallingHandlers(
    eval(expr, env),
    message = function(m) {
      said <<- c(said, conditionMessage(m))
      invokeRestart("muffleMessage")
    },
    warning = function(w) {
      warned <<- c(warned, conditionMessage(w))
      invokeRestart("muffleWarning")
    }
  )
  list(
    value = value, said = said[!startsWith(said, "Loading required")], warned = warned,
    seed = get(".Random.seed", globalenv())
  )
}

printed <- function(value, env) {
  utils::capture.output(eval(quote(print(value)), list(value = value), env))
}

# An object without the fields and attributes that only rocrs gives it.
without_ours <- function(x) {
  if (is.null(x) || is.function(x) || is.language(x) || is.environment(x)) {
    return(x)
  }
  kept <- attributes(x)
  kept <- lapply(kept[!names(kept) %in% "cohort"], without_ours)
  if (is.list(x) && !inherits(x, c("lm", "data.frame"))) {
    x <- unclass(x)
    x <- lapply(x[!seq_along(x) %in% which(names(x) %in% c("origin", "data.name"))], without_ours)
    kept$names <- names(x)
  }
  `attributes<-`(x, if (length(kept) > 0) kept)
}

# An object without what the two packages are not meant to share.
comparable <- function(x) {
  if (is.null(x) || is.function(x) || is.language(x) || is.environment(x)) {
    return(if (is.language(x)) deparse(x) else typeof(x))
  }
  if (inherits(x, "lm")) {
    return(lapply(
      x[c("coefficients", "residuals", "effects", "fitted.values", "df.residual")], unname
    ))
  }
  if (is.logical(x) && all(is.na(x))) {
    storage.mode(x) <- "double"
  }
  kept <- attributes(x)
  kept$class <- if (inherits(x, "auc")) "auc" else kept$class
  kept$auc <- if (!is.null(kept$auc)) comparable(kept$auc)
  # The curves inside an object were built by each package's own inner calls.
  inner <- intersect(c("roc", "roc1", "roc2"), names(kept))
  kept[inner] <- lapply(kept[inner], function(r) unclass(r)[c("sensitivities", "specificities")])
  if (is.list(x)) {
    start <- function(r) if (inherits(r, "roc")) r[1:8] else lapply(r, start)
    x <- unclass(x)
    x <- lapply(
      if (is.null(x[["rocs"]])) x else replace(x, "rocs", list(start(x$rocs))), comparable
    )
    x$smoothing.args <- x$smoothing.args[c("method", "n", "bw")]
  }
  attributes(x) <- kept
  x
}

# What scripts do next with a result. One that fails gives NULL.
next_steps <- function(x) {
  steps <- list(
    as.data.frame = as.data.frame, data.frame = data.frame, unlist = unlist, t = t,
    format = function(x) format(x, digits = 3), first = function(x) x[1],
    kable = function(x) c(knitr::kable(x, digits = 3))
  )
  if (is.list(x) && !inherits(x, c("ci", "data.frame"))) {
    # The others would spell out calls and functions, which are each package's own.
    steps <- steps[c("as.data.frame", "data.frame", "first")]
  }
  lapply(steps, function(step) tryCatch(suppressWarnings(step(x)), error = function(error) NULL))
}

# pROC's deprecations, and what leaks from its `approx()`, need no match. Nor does our warning of
# the replicates that it drops in silence.
warning_differences <- function(ours, theirs) {
  unmatched <- "deprecated|no longer|collapsing to unique|is undefined were ignored"
  warned <- lapply(
    list(ours$warned, theirs$warned), grep, pattern = unmatched, ignore.case = TRUE, invert = TRUE,
    value = TRUE
  )
  if (sum(lengths(warned) > 0) == 1) paste("only one warns:", toString(unique(unlist(warned))))
}

# A test as both packages give it: rocrs adds intervals, and rebuilds paired curves its own way.
comparable_test <- function(test, reference) {
  test[c("roc1", "roc2")] <- lapply(
    test[c("roc1", "roc2")], `[`, c("sensitivities", "specificities")
  )
  # pROC names the data with every line of a long call.
  test$data.names <- if (length(reference$data.names) == 1) test$data.names
  test$conf.int <- if (!is.null(reference$conf.int)) test$conf.int
  test
}

# pROC's intervals without width. `test-stat-widen.R` shows that the default changes only those.
bare_percentiles <- function(frame = parent.frame()) {
  withr::local_options(rocrs.widen = FALSE, .local_envir = frame)
}

# The ways in which rocrs differs from a reference on an expression. Empty if there are none.
differences <- function(expr, data = list(), package = "pROC", seed = 1, tolerance = 1e-10) {
  bare_percentiles()
  envs <- list(ours = under("rocrs", data), theirs = under(package, data))
  seen <- lapply(envs, observe, expr = expr, seed = seed)
  c(
    value_differences(seen$ours$value, seen$theirs$value, envs, tolerance),
    if (!identical(seen$ours$said, seen$theirs$said)) "the messages differ",
    warning_differences(seen$ours, seen$theirs),
    if (!identical(seen$ours$seed, seen$theirs$seed)) "the generator is left in another state"
  )
}

value_differences <- function(ours, theirs, envs, tolerance = 1e-10) {
  values <- lapply(list(ours, theirs), function(value) {
    without_ours(if (inherits(value, "htest")) comparable_test(value, theirs) else value)
  })
  # Both print the reference's value, as digits beyond the tolerance can tip a rounding.
  texts <- lapply(envs, function(env) {
    grep("^Dropped: ", printed(theirs, env), value = TRUE, invert = TRUE)
  })
  steps <- lapply(values, next_steps)
  steps <- lapply(steps, `[`, lengths(steps[[2]]) > 0)
  # A value that lies on a half may round either way.
  rounded <- c("format", "kable")
  steps <- lapply(steps, function(made) {
    made[names(made) %in% rounded] <- lapply(
      made[names(made) %in% rounded], gsub, pattern = "[-0-9. ]+", replacement = "0"
    )
    made
  })
  sides <- Map(function(value, text, steps) {
    list(
      value = comparable(value),
      attributes = setdiff(names(attributes(value)), c("names", "class")),
      text = text, steps = comparable(steps)
    )
  }, values, texts, steps)
  found <- all.equal(sides[[2]], sides[[1]], tolerance = tolerance)
  if (isTRUE(found)) character() else found
}

expect_matches <- function(expr, data = list(), package = "pROC", seed = 1, tolerance = 1e-10) {
  expr <- substitute(expr)
  found <- differences(expr, data, package, seed, tolerance)
  expect(
    length(found) == 0,
    paste(c(deparse(expr), paste("differs from", package), found), collapse = "\n")
  )
}

# What is drawn, as each graphics routine's name and arguments.
drawn <- function(expr, env = parent.frame()) {
  withr::local_pdf(NULL)
  grDevices::dev.control("enable")
  suppressWarnings(suppressMessages(eval(expr, env)))
  calls <- lapply(grDevices::recordPlot()[[1]], function(entry) as.list(entry[[2]]))
  calls <- Filter(function(call) is.list(call[[1]]), calls)
  stats::setNames(lapply(calls, `[`, -1), vapply(calls, function(call) call[[1]]$name, ""))
}

# The pixels of a plot.
pixels <- function(expr, env = parent.frame()) {
  file <- withr::local_tempfile(fileext = ".bmp")
  withr::with_bmp(
    file, suppressWarnings(suppressMessages(eval(expr, env))), width = 400, height = 400
  )
  read_pixels(file)
}

read_pixels <- function(file) {
  bytes <- readBin(file, "raw", file.size(file))
  word <- function(at, size) sum(as.integer(bytes[at + seq_len(size)]) * 256^(seq_len(size) - 1))
  body <- as.integer(bytes[-seq_len(word(10, 4))])
  # A plot of few colours is saved with a palette.
  if (word(28, 2) == 8) {
    matrix(as.integer(bytes[55:word(10, 4)]), 4)[1:3, body + 1]
  } else {
    matrix(body, 3)
  }
}

# The share of pixels that differ visibly.
pixel_difference <- function(a, b) {
  mean(colSums(abs(a - b)) > 200)
}

expect_same_plot <- function(expr, data = list(), package = "pROC") {
  bare_percentiles()
  expr <- substitute(expr)
  images <- lapply(
    c("rocrs", package), function(side) withr::with_seed(1, pixels(expr, under(side, data)))
  )
  expect_gt(mean(images[[1]] < 255), 0.001)
  expect_lt(pixel_difference(images[[1]], images[[2]]), 2e-4, label = deparse1(expr))
}
