# Stops unless Rust is as new as DESCRIPTION asks, and prints its version for CRAN's logs.

requirements <- read.dcf("DESCRIPTION", "SystemRequirements")
oldest <- sub(".*rustc \\(>= ([0-9.]+)\\).*", "\\1", requirements)

# rustup's folder is often missing from the PATH of an R started by a desktop.
cargo_bin <- file.path(Sys.getenv("HOME"), ".cargo", "bin")
Sys.setenv(PATH = paste(Sys.getenv("PATH"), cargo_bin, sep = .Platform$path.sep))

advice <- paste0(
  "rocrs needs Rust ", oldest, " or newer: install it from https://www.rust-lang.org/tools/install"
)
if (!all(nzchar(Sys.which(c("cargo", "rustc"))))) {
  stop("`cargo` and `rustc` were not found. ", advice, call. = FALSE)
}
rustc <- system2("rustc", "--version", stdout = TRUE)
if (numeric_version(sub("^rustc ([0-9.]+).*", "\\1", rustc)) < oldest) {
  stop("Found ", rustc, ". ", advice, call. = FALSE)
}
message("Using ", system2("cargo", "--version", stdout = TRUE), "\nUsing ", rustc)
