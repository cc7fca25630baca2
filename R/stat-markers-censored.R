# Many markers of a censored outcome. The times are the last of the groups' keys.

summarise_censored <- function(markers, asked) {
  check_same_length(NROW(markers$labels), markers$size, c("response", "data"))
  rows <- read_rows(markers$rows, markers$size)
  check <- read_surv(markers$labels, rows$used, asked$cause)
  outcome <- if (is.null(rows$used)) check else surv_columns(markers$labels, NULL, check$event)
  horizons <- read_horizons(asked, check$time)
  # Every row with a time is one class, until a horizon divides them.
  case <- with_levels(read_labels(ifelse(is.na(outcome$time), NA, 1L)), 1:2)
  case$directions <- read_time_signs(asked$direction, markers$names)
  cells <- arrange_cells(markers, case, rows)
  follow_up <- lapply(outcome[c("time", "status")], take_rows, cells$native$rows)
  times <- possible_times(horizons$times, check)
  values <- summarise_followed(cells$native, follow_up, native_horizons(times, horizons$competing))
  case$levels <- horizon_levels(event_name(check$event), "`time`", horizons$competing)
  list(
    keys = keys_by_time(cells$keys, times), names = markers$names, case = case,
    values = times_before_markers(values, length(times), length(markers$names))
  )
}

# A time that has no case or no control in all the rows is named, and the others go on.
possible_times <- function(times, outcome) {
  reaches <- function(time) {
    any(outcome$time > time | (outcome$time == time & outcome$status == 0L), na.rm = TRUE)
  }
  first <- min(outcome$time[outcome$status %in% 1L], Inf, na.rm = TRUE)
  possible <- settle_times(times) >= first & vapply(settle_times(times), reaches, NA)
  if (!all(possible)) {
    faults <- vapply(times[!possible], horizon_fault, "", outcome)
    report_horizons(stats::setNames(faults, time_name(times[!possible])), !any(possible))
  }
  times[possible]
}

keys_by_time <- function(keys, times) {
  groups <- max(lengths(keys), 1L)
  keys <- lapply(keys, take_rows, rep(seq_len(groups), each = length(times)))
  c(keys, stats::setNames(list(rep(times, groups)), own_key("time", keys)))
}

times_before_markers <- function(values, times, markers) {
  places <- aperm(
    array(seq_along(values$auc), c(times, markers, length(values$auc) / times / markers)),
    c(2L, 1L, 3L)
  )
  rapply(values, function(x) x[c(places)], how = "list")
}
