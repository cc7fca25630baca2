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

# An object without what the two packages are not meant to share.
comparable <- function(x) {
  if (is.null(x) || is.function(x) || is.language(x) || is.environment(x)) {
    return(if (is.language(x)) deparse(x))
  }
  if (inherits(x, "lm")) {
    return(
      lapply(x[c("coefficients", "residuals", "effects", "fitted.values", "df.residual")], unname)
    )
  }
  if (is.logical(x) && all(is.na(x))) {
    storage.mode(x) <- "double"
  }
  kept <- attributes(x)
  kept$class <- if (inherits(x, "auc")) "auc" else kept$class
  if (inherits(x, c("multiclass.auc", "mv.multiclass.auc"))) {
    kept <- kept[order(names(kept))]
  }
  kept$roc <- kept$roc[c("sensitivities", "specificities")]
  kept$auc <- comparable(kept$auc)
  if (!is.null(kept$roc1)) {
    kept[c("roc1", "roc2")] <- lapply(
      kept[c("roc1", "roc2")], `[`, c("sensitivities", "specificities")
    )
  }
  if (is.list(x)) {
    # The curves inside a multiclass object were built by each package's own inner calls.
    inner <- function(r) if (inherits(r, "roc")) r[c(1:7)] else lapply(r, inner)
    x <- lapply(
      if (is.null(x[["rocs"]])) unclass(x) else replace(unclass(x), "rocs", list(inner(x$rocs))),
      comparable
    )
    x$smoothing.args <- x$smoothing.args[c("method", "n", "bw")]
    x$fun.sesp <- NULL
    kept$names <- names(x)
  }
  attributes(x) <- kept
  x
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

# The ways in which rocrs differs from a reference on an expression. Empty if there are none.
differences <- function(expr, data = list(), package = "pROC", seed = 1, tolerance = 1e-10) {
  envs <- list(ours = under("rocrs", data), theirs = under(package, data))
  seen <- lapply(envs, observe, expr = expr, seed = seed)
  c(
    value_differences(seen$ours$value, seen$theirs$value, envs, tolerance),
    if (!identical(seen$ours$said, seen$theirs$said)) "the messages differ",
    if (!identical(seen$ours$seed, seen$theirs$seed)) "the generator is left in another state"
  )
}

value_differences <- function(ours, theirs, envs, tolerance = 1e-10) {
  # Both print the reference's value, as digits beyond the tolerance can tip a rounding.
  sides <- Map(function(value, env) {
    text <- printed(theirs, env)
    value <- if (inherits(value, "htest")) comparable_test(value, theirs) else value
    list(value = comparable(value), text = text[!startsWith(text, "Dropped: ")])
  }, list(ours, theirs), envs)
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
  expr <- substitute(expr)
  images <- lapply(
    c("rocrs", package), function(side) withr::with_seed(1, pixels(expr, under(side, data)))
  )
  expect_gt(mean(images[[1]] < 255), 0.001)
  expect_lt(pixel_difference(images[[1]], images[[2]]), 2e-4, label = deparse1(expr))
}
