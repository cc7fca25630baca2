# A whole script in a new process, and `roc()` alone, for each type of label.

source("bench/helpers.R")

types <- alist(
  integer = y, factor = factor(y, labels = c("no", "yes")), logical = y == 1,
  text = c("no", "yes")[y + 1], double = y + 0
)

# It prints the seconds from before `library()` to after the last result.
script <- function(package, type) {
  bquote({
    source("bench/helpers.R")
    set.seed(1)
    d <- make_scores(1e6)
    d$y <- eval(quote(.(types[[type]])), d)
    start <- Sys.time()
    suppressPackageStartupMessages(library(.(package), character.only = TRUE))
    r1 <- roc(d$y, d$x, quiet = TRUE)
    r2 <- roc(d$y, d$x2, quiet = TRUE)
    results <- list(ci.auc(r1), roc.test(r1, r2), coords(r1, "best"))
    cat(as.numeric(Sys.time() - start, units = "secs"))
  })
}

script_time <- function(package, type) {
  file <- tempfile(fileext = ".R")
  writeLines(unlist(lapply(as.list(script(package, type))[-1], deparse)), file)
  as.numeric(system2(file.path(R.home("bin"), "Rscript"), file, stdout = TRUE))
}

script_row <- function(type) {
  runs <- replicate(5, vapply(c("rocrs", "pROC"), script_time, 0, type))
  ratio_row(paste("Script,", type, "labels"), "pROC", apply(runs, 1, stats::median))
}

warm_row <- function(type) {
  set.seed(1)
  d <- make_scores(1e6)
  y <- eval(types[[type]], d)
  times <- time_each(rocrs::roc(y, d$x, quiet = TRUE), pROC::roc(y, d$x, quiet = TRUE))
  ratio_row(paste("Repeated `roc()`,", type, "labels"), "pROC", times)
}

rows <- c(lapply(names(types), script_row), lapply(names(types), warm_row))
show_table("A whole script, and each type of label, n = 1e6", do.call(rbind, rows))
