# Methods that are not built yet.
not_yet <- function(...) abort("unsupported", "Resampling and smoothing are not available yet.")
read_plan <- density_roc <- smooth_new_curve <- binormal_covariances <- precision_interval <- not_yet
ci.se.roc <- ci.sp.roc <- ci.thresholds.roc <- ci.coords.roc <- smooth.roc <- roc.test.list <- not_yet
area_interval <- resample_areas <- venkatraman_test <- bootstrap_difference <- not_yet
density_arguments <- NULL
