# Making and reading `rocrs_calibration` objects.

calibration_titles <- c(
  brier = "Brier score", scaled_brier = "Scaled Brier score", log_loss = "Log loss",
  oe_ratio = "Observed / expected", intercept = "Intercept", slope = "Slope", ici = "ICI",
  e90 = "E90"
)

calibration_names <- function(metrics) {
  unname(c(calibration_titles, cox_slope = "Cox slope")[metrics])
}

# The numeric columns of each data frame.
calibration_columns <- list(
  metrics = c("estimate", "std.error", "conf.low", "conf.high"),
  curve = c("risk", "estimate", "conf.low", "conf.high"),
  groups = c("n", "risk", "estimate", "conf.low", "conf.high"),
  distribution = c("risk", "controls", "cases")
)

new_calibration <- function(parts, curve, conf.level, boot.n) {
  frames <- names(calibration_columns)
  parts[frames] <- lapply(parts[frames], new_frame)
  fields <- c(parts, list(conf.level = conf.level, boot.n = boot.n, roc = roc_object(curve)))
  `class<-`(fields, "rocrs_calibration")
}

# Its fields, with the `record` of its ROC curve.
read_calibration <- function(x) {
  has_columns <- function(name, columns) {
    frame <- x[[name]]
    is.data.frame(frame) && all(vapply(unclass(frame)[columns], is.double, NA)) &&
      all(lengths(frame) == nrow(frame))
  }
  sound <- is.list(x) &&
    all(unlist(Map(has_columns, names(calibration_columns), calibration_columns))) &&
    all(
      identical(setdiff(x$metrics$metric, "cox_slope"), names(calibration_titles)),
      inherits(x[["roc"]], "roc"),
      is.double(x[["decomposition"]]), length(x[["decomposition"]]) == 3L,
      is_string(x[["smooth"]]), is_number(x[["conf.level"]]), is_number(x[["boot.n"]])
    )
  if (sound) c(unclass(x), list(record = read_curve(x$roc))) else abort_damaged()
}

# One calibration or several, as a list of their fields.
calibrations_in <- function(x) {
  if (!inherits(x, "rocrs_calibrations")) {
    return(list(read_calibration(x)))
  }
  result_keys(x)
  if (length(x) == 0L) abort_damaged() else lapply(x, read_calibration)
}
