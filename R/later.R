# Methods that are not built yet.
not_yet <- function(...) abort("unsupported", "This method is not available yet.")
binormal_covariances <- roc.test.list <- not_yet
