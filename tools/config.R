# Writes src/Makevars, or src/Makevars.win, from its template.

source("tools/msrv.R")

# A release tarball carries its crates, and builds offline on the two jobs that CRAN allows.
vendored <- file.exists("src/rust/vendor.tar.xz")
# Developers name a folder that survives between installs. Otherwise nothing is left behind.
cache <- Sys.getenv("ROCRS_TARGET_DIR")

settings <- c(
  "@CARGO_FLAGS@" = if (vendored) "-j 2 --offline --config rust/vendor-config.toml" else "",
  "@CARGO_ENV@" = if (vendored) "CARGO_HOME=\"$(CURDIR)/.cargo\"" else "",
  "@TARGET_DIR@" = if (nzchar(cache)) cache else "rust/target",
  "@CLEAN_TARGET@" = if (nzchar(cache)) "" else "rust/target",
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
