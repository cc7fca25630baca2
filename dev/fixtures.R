# Saves one object of each kind under this version's number. Run it once for each release,
# and never write an existing fixture again: later versions must open what users saved.

library(rocrs, warn.conflicts = FALSE)
invisible(testthat::source_test_helpers("tests/testthat", environment()))
file <- paste0("tests/testthat/fixtures/objects-", packageVersion("rocrs"), ".rds")
stopifnot(!file.exists(file))
objects <- every_object()
saveRDS(
  list(objects = objects, results = compute_from(objects)), file, compress = "xz", version = 2
)
