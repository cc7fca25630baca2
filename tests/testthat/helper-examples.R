# Running a reference package's own help-page examples, which are read from its installation.

# Each page's expressions. Those marked "not run" take minutes under pROC.
help_examples <- function(package, not_run = isTRUE(as.logical(Sys.getenv("ROCRS_ALL_EXAMPLES")))) {
  need(package)
  pages <- lapply(tools::Rd_db(package), function(page) {
    file <- withr::local_tempfile()
    tools::Rd2ex(page, file, commentDontrun = !not_run, commentDonttest = FALSE)
    if (file.exists(file)) as.list(parse(file, keep.source = FALSE))
  })
  pages[lengths(pages) > 0]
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
    value <- NULL
    text <- utils::capture.output(
      value <- tryCatch(observe(expr, env, seed)$value, error = identity)
    )
    if (inherits(value, "ggplot") && !identical(expr[[1]], quote(`<-`))) {
      try(suppressWarnings(suppressMessages(print(value))), silent = TRUE)
    }
    list(value = value, text = text)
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
    if (inherits(theirs$value, c("error", "ggplot"))) {
      return(NULL)
    }
    if (inherits(ours$value, "error")) {
      return(conditionMessage(ours$value))
    }
    # These return whatever their last call did.
    drawing <- is.call(expr) && as.character(expr[[1]])[1] %in% c("plot", "lines", "par", "print")
    found <- if (!drawing) value_differences(ours$value, theirs$value, lapply(runs, `[[`, "env"))
    text <- ours$text[!startsWith(ours$text, "Dropped: ")]
    c(found, if (!identical(text, theirs$text)) "prints differently")
  }
  found <- Map(compare, exprs, runs$ours$steps, runs$theirs$steps)
  names(found) <- vapply(exprs, deparse1, "")
  pages <- if (length(runs$ours$pages) == length(runs$theirs$pages)) {
    as.numeric(Map(pixel_difference, runs$ours$pages, runs$theirs$pages))
  } else {
    1
  }
  list(values = found[lengths(found) > 0], pages = pages, count = length(exprs))
}
