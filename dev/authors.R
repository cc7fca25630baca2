# Writes inst/AUTHORS: the authors and licences of the crates that a release carries.

metadata <- system2(
  "cargo", c("metadata", "--locked", "--format-version=1", "--manifest-path=src/rust/Cargo.toml"),
  stdout = TRUE
)
crates <- jsonlite::fromJSON(metadata)$packages
crates <- crates[!is.na(crates$source), ]
authors <- vapply(crates$authors, function(names) toString(sub(" *<.*", "", names)), "")
authors[authors == ""] <- paste("the", crates$name[authors == ""], "developers")

dir.create("inst", showWarnings = FALSE)
writeLines(
  c(
    "src/rust/vendor.tar.xz holds these Rust crates, each with its licence text:", "",
    paste0(crates$name, " ", crates$version, " (", crates$license, "): ", authors)
  ),
  "inst/AUTHORS"
)
