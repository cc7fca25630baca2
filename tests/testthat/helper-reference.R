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
  kept$roc <- kept$roc[c("sensitivities", "specificities")]
  kept[c("auc", "roc1", "roc2")] <- lapply(
    c("auc", "roc1", "roc2"), function(name) comparable(kept[[name]])
  )
  if (is.list(x)) {
    x <- lapply(unclass(x), comparable)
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
  reference <- seen$theirs$value
  # Both print the reference's value, as digits beyond the tolerance can tip a rounding.
  seen <- Map(function(side, env) {
    value <- if (inherits(side$value, "htest")) {
      comparable_test(side$value, reference)
    } else {
      side$value
    }
    text <- printed(reference, env)
    list(
      value = comparable(value), text = text[!startsWith(text, "Dropped: ")], said = side$said,
      seed = side$seed
    )
  }, seen, envs)
  found <- all.equal(seen$theirs, seen$ours, tolerance = tolerance)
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
