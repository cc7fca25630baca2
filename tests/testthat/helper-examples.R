# Running a reference package's own help-page examples, which are read from its installation.

# Each page's expressions, with those marked "not run".
help_examples <- function(package) {
  need(package)
  pages <- tools::Rd_db(package)
  if (package == "caret") {
    pages <- pages[endsWith(names(pages), "confusionMatrix.Rd")]
  }
  pages <- lapply(pages, function(page) {
    file <- withr::local_tempfile()
    tools::Rd2ex(page, file, commentDontrun = FALSE, commentDonttest = FALSE)
    if (file.exists(file)) lapply(parse(file, keep.source = FALSE), with_few_replicates)
  })
  pages[lengths(pages) > 0]
}

with_few_replicates <- function(expr) {
  if (!is.call(expr)) {
    return(expr)
  }
  for (i in which(vapply(as.list(expr), is.call, NA))) {
    expr[[i]] <- with_few_replicates(expr[[i]])
  }
  resamples <- grepl("^(ci([.].*)?|roc.test|var|cov)$", deparse1(expr[[1]]))
  asks <- any(c("ci", "boot.n") %in% names(expr)) || identical(expr[["method"]], "bootstrap")
  if (resamples || asks) {
    expr$boot.n <- 12
  }
  expr
}

# What each expression gives in turn, and the pages that they draw.
run_examples <- function(exprs, package, without_legends) {
  env <- under(package)
  # The examples attach their own package, and load its data into the workspace.
  env$library <- env$require <- function(package, ...) {
    name <- as.character(substitute(package))
    invisible(
      name %in% c("pROC", "PRROC") || suppressWarnings(require(name, character.only = TRUE))
    )
  }
  # Our colour scale lies in the margin, and PRROC's in a panel of its own.
  plot <- function(x, ..., legend) {
    if (inherits(x, "PRROC")) base::plot(x, ..., legend = FALSE) else base::plot(x, ...)
  }
  if (without_legends) {
    env$plot <- `environment<-`(plot, env)
  }
  env$data <- function(...) invisible()
  env$aSAH <- if (package == "pROC") pROC::aSAH else rocrs::aSAH
  folder <- withr::local_tempdir()
  step <- function(expr, seed) {
    seen <- NULL
    text <- utils::capture.output(
      seen <- tryCatch(observe(expr, env, seed), error = function(error) list(value = error))
    )
    value <- seen$value
    if (inherits(value, "ggplot") && !identical(expr[[1]], quote(`<-`))) {
      try(suppressWarnings(suppressMessages(print(value))), silent = TRUE)
    }
    list(value = value, text = text, warned = seen$warned)
  }
  steps <- withr::with_bmp(
    file.path(folder, "%03d.bmp"), Map(step, exprs, seq_along(exprs)), width = 400, height = 400
  )
  list(steps = steps, pages = lapply(list.files(folder, full.names = TRUE), read_pixels), env = env)
}

# The expressions and pages of one help page on which the packages differ.
example_differences <- function(exprs, package) {
  runs <- lapply(
    c(ours = "rocrs", theirs = package), run_examples, exprs = exprs,
    without_legends = package == "PRROC"
  )
  compare <- function(expr, ours, theirs) {
    if (inherits(ours$value, "error") || inherits(theirs$value, c("error", "ggplot"))) {
      return(NULL)
    }
    # These return whatever their last call did.
    drawing <- is.call(expr) && as.character(expr[[1]])[1] %in% c("plot", "lines", "par", "print")
    found <- if (!drawing) value_differences(ours$value, theirs$value, lapply(runs, `[[`, "env"))
    text <- ours$text[!startsWith(ours$text, "Dropped: ")]
    c(
      found, warning_differences(ours, theirs),
      if (!identical(text, theirs$text)) "prints differently"
    )
  }
  found <- Map(compare, exprs, runs$ours$steps, runs$theirs$steps)
  names(found) <- vapply(exprs, deparse1, "")
  pages <- if (length(runs$ours$pages) == length(runs$theirs$pages)) {
    as.numeric(Map(pixel_difference, runs$ours$pages, runs$theirs$pages))
  } else {
    1
  }
  failed <- lapply(runs, function(run) {
    vapply(run$steps, function(step) inherits(step$value, "error"), NA)
  })
  only_ours <- failed$ours & !failed$theirs
  errors <- lapply(runs$ours$steps[only_ours], function(step) conditionMessage(step$value))
  list(
    values = found[lengths(found) > 0], errors = stats::setNames(errors, names(found)[only_ours]),
    pages = pages
  )
}
