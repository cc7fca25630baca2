#' Print time-dependent results, as timeROC does
#'
#' Shows, at each time, how many patients are cases, event-free and censored, with the estimates in
#' percent and any standard errors.
#'
#' @param x (`list`) A result of [timeROC()] or [SeSpPPVNPV()].
#' @param No.lines (`numeric(1)`) The most times to show. They are taken evenly from first to last.
#' @param digits (`numeric(1)`) The number of decimals.
#' @param ... (any) Unused.
#' @return `x`, invisibly.
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' d <- survival::pbc[1:312, ]
#' print(timeROC(d$time, d$status == 2, d$bili, cause = 1, times = 1:10 * 365), No.lines = 10)
#' @exportS3Method NULL
print.ipcwsurvivalROC <- function(x, No.lines = 5, digits = 2, ...) { # nolint: object_name_linter.
  columns <- timed_area_columns(x)
  title <- paste0(
    "Time-dependent-Roc curve estimated using IPCW  (n=", x$n, ", ",
    if (has_competing_risks(x)) "with" else "without", " competing risks). \n"
  )
  print_over_time(x, title, columns, No.lines, digits)
}

#' @rdname print.ipcwsurvivalROC
#' @exportS3Method NULL
print.ipcwcompetingrisksROC <- print.ipcwsurvivalROC

# For each printed share: its field, its standard error's, and the titles of the two.
printed_shares <- list(
  survival = list(
    c("TP", "Se", "Se (%)", "se_Se"), c("FP", "Sp1", "Sp (%)", "se_Sp"),
    c("PPV", "PPV", "PPV (%)", "se_PPV"), c("NPV", "NPV1", "NPV (%)", "se_NPV")
  ),
  competing = list(
    c("TP", "Se", "Se", "se_Se"), c("FP_1", "Sp1", "Sp_1", "se_Sp1"),
    c("FP_2", "Sp2", "Sp_2", "se_Sp_2"), c("PPV", "PPV", "PPV (%)", "se_PPV"),
    c("NPV_1", "NPV1", "NPV_1", "se_NPV_1"), c("NPV_2", "NPV2", "NPV_2", "se_NPV_2")
  )
)

#' @rdname print.ipcwsurvivalROC
#' @exportS3Method NULL
print.ipcwsurvivalSeSpPPVNPV <- function(x, No.lines = 5, # nolint: object_name_linter.
                                         digits = 2, ...) {
  columns <- timed_share_columns(x)
  competing <- has_competing_risks(x)
  sides <- timed_counts(x)[1L, 4:5 + competing]
  # timeROC's title speaks of competing risks for either class.
  title <- paste0(
    "Predictive accuracy measures at cutpoint c=", x$cutpoint, " estimated using IPCW (n=", x$n,
    ", with competing risks). \nNo. of positive (X>c) =", sides[1L], ", ", if (competing) "\n",
    "No. of negative (X<=c) =", sides[2L], ". \n", if (!competing) "\n"
  )
  print_over_time(x, title, columns, No.lines, digits)
}

#' @rdname print.ipcwsurvivalROC
#' @exportS3Method NULL
print.ipcwcompetingrisksSeSpPPVNPV <- print.ipcwsurvivalSeSpPPVNPV

# For each area or share, a matrix of its estimates and any standard errors.
timed_area_columns <- function(x) {
  check_timed_notes(x)
  competing <- has_competing_risks(x)
  lapply(definitions_of(x), function(definition) {
    names <- defined_name(c("AUC", "se"), definition, competing)
    estimate_columns(
      x, timed_field(x, names[1L]), paste0("vect_sd_", definition), paste(names[1L], "(%)"),
      names[2L]
    )
  })
}

timed_share_columns <- function(x) {
  check_timed_notes(x)
  competing <- has_competing_risks(x)
  lapply(printed_shares[[1L + competing]], function(names) {
    shares <- timed_field(x, names[1L])
    shares <- if (startsWith(names[1L], "FP")) 1 - shares else shares
    estimate_columns(x, shares, paste0("vect_se_", names[2L]), names[3L], names[4L])
  })
}

estimate_columns <- function(x, estimates, error_field, title, error_title) {
  errors <- if (isTRUE(as.logical(x[["iid"]]))) timed_field(x, error_field, x[["inference"]])
  `colnames<-`(cbind(estimates, errors), c(title, if (!is.null(errors)) error_title))
}

print_over_time <- function(x, title, columns, lines, digits) {
  groups <- c("Cases", "Survivors", if (has_competing_risks(x)) "Other events", "Censored")
  counts <- `colnames<-`(timed_counts(x)[, seq_along(groups), drop = FALSE], groups)
  table <- cbind(counts, round(100 * do.call(cbind, columns), as_whole(digits, 0, 22)))
  lines <- as_number(lines, 1, arg = "No.lines")
  if (nrow(table) > lines) {
    places <- stats::quantile(seq_len(nrow(table)), seq(0, 1, length.out = lines))
    table <- table[round(places), ]
  }
  cat(title)
  print(table)
  cat("\nMethod used for estimating IPCW:", x$weights$method, " \n\n", sep = "")
  cat("Total computation time :", round(as.double(x$computation_time), 2), " secs.\n")
  invisible(x)
}
