# Lints every R file: the package, its tests and vignettes, and the scripts around it.

lints <- lintr::lint_dir(".")
print(lints)
quit(status = as.integer(length(lints) > 0))
