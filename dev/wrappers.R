# Writes R/extendr-wrappers.R from the library that was just built. Each build in a checkout runs
# it, from src/.

dyn.load(paste0("./rocrs", .Platform$dynlib.ext))
wrappers <- .Call("wrap__make_rocrs_wrappers", TRUE, "rocrs", PACKAGE = "rocrs")

# The Rust functions' comments describe them; they get no help pages.
definitions <- grep("<- function", strsplit(wrappers, "\n")[[1]], value = TRUE, fixed = TRUE)
header <- "# Generated from src/rust/src by dev/wrappers.R: do not edit by hand.\n"
writeLines(c(header, definitions), "../R/extendr-wrappers.R")
