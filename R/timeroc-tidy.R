# timeROC's objects as data frames, in fractions, with a row for each metric and time.

#' @rawNamespace S3method(generics::tidy, ipcwcompetingrisksROC, tidy.ipcwsurvivalROC)
#' @exportS3Method generics::tidy ipcwsurvivalROC
tidy.ipcwsurvivalROC <- function(x, ...) { # nolint: object_name_linter.
  timed_frame(x, timed_area_columns(x))
}

#' @rawNamespace S3method(generics::tidy, ipcwcompetingrisksSeSpPPVNPV, tidy.ipcwsurvivalSeSpPPVNPV)
#' @exportS3Method generics::tidy ipcwsurvivalSeSpPPVNPV
tidy.ipcwsurvivalSeSpPPVNPV <- function(x, ...) { # nolint: object_name_linter.
  timed_frame(x, timed_share_columns(x))
}

# `columns` are those that `print()` shows.
timed_frame <- function(x, columns) {
  tidy_frame(stack_columns(lapply(columns, function(own) {
    list(
      time = unname(x$times),
      metric = rep(sub(" (%)", "", colnames(own)[1L], fixed = TRUE), nrow(own)),
      estimate = unname(own[, 1L]),
      std.error = if (ncol(own) > 1L) unname(own[, 2L]) else rep(NA_real_, nrow(own))
    )
  })))
}
