# Writes src/Makevars, or src/Makevars.win, from its template.

source("tools/msrv.R")

# A release tarball carries its crates, and builds offline on the two jobs that CRAN allows.
vendored <- file.exists("src/rust/vendor.tar.xz")
# A checkout keeps its build cache, and its wrappers current. A tarball leaves nothing behind.
checkout <- file.exists("dev/wrappers.R")

settings <- c(
  "@CARGO_FLAGS@" = if (vendored) "-j 2 --offline --config rust/vendor-config.toml" else "",
  "@CARGO_ENV@" = if (vendored) "CARGO_HOME=\"$(CURDIR)/.cargo\"" else "",
  "@TARGET_DIR@" = if (checkout) paste0("../.build/cargo/R-", getRversion()) else "rust/target",
  "@CLEAN_TARGET@" = if (checkout) "" else "rust/target",
  "@WRAPPERS@" = if (checkout) "\"$(R_HOME)/bin/Rscript\" ../dev/wrappers.R" else "",
  "@WINDOWS_TARGET@" = if (R.version$arch == "aarch64") {
    "aarch64-pc-windows-gnullvm"
  } else {
    "x86_64-pc-windows-gnu"
  }
)

makevars <- if (.Platform$OS.type == "windows") "src/Makevars.win" else "src/Makevars"
text <- readLines(paste0(makevars, ".in"))
for (name in names(settings)) {
  text <- gsub(name, settings[[name]], text, fixed = TRUE)
}
connection <- file(makevars, "wb")
writeLines(text, connection)
close(connection)
