# A censored outcome. A *follow-up* has each row's `time` and `status`: 0 if it is censored, 1 for
# the event and 2 for a competing one. In a sample it also has the `exits` and the `last` of them,
# the `horizon`, what becomes of `competing` events, and the `weights` that the user gave.

horizon_arguments <- c("times", "cause", "censored", "competing")

# Of complete rows.
new_follow_up <- function(time, status) {
  follow_up <- list(time = as.double(time), status = as.integer(status))
  c(follow_up, list(exits = follow_up_exits(follow_up)))
}

is_follow_up <- function(x, rows) {
  is.list(x) && is.double(x[["time"]]) && is.integer(x[["status"]]) &&
    all(lengths(x[c("time", "status")]) == rows) && is_number(x[["horizon"]]) &&
    is_string(x[["competing"]]) && is_string(x[["event"]])
}

# Some rows of an outcome, with their `sampling` and, if none is missing, their `follow_up`.
cohort_of <- function(rows, outcome, sampling) {
  time <- take_rows(outcome$time, rows)
  status <- take_rows(outcome$status, rows)
  list(
    time = time, status = status, event = outcome$event, censored = outcome[["censored"]],
    sampling = lapply(sampling, take_rows, rows),
    follow_up = if (!any_missing(time)) new_follow_up(time, status)
  )
}

# The sample of a cohort's rows that have both a time and a score. It has no classes until it is
# given a horizon, so its `roles` only mark the rows that were dropped.
followed_sample <- function(cohort, given_scores, direction, origin = NULL) {
  scores <- read_scores(given_scores)
  roles <- raw(length(scores))
  dropped <- 0L
  if (is.null(cohort$follow_up) || any_missing(scores)) {
    is_missing <- is.na(cohort$time) | is.na(scores)
    roles[is_missing] <- row_roles[["missing"]]
    dropped <- sum(cohort$sampling$counts[is_missing] %||% is_missing)
    cohort <- cohort_of(which(!is_missing), cohort, cohort$sampling)
    scores <- scores[!is_missing]
  }
  sampling <- cohort$sampling
  follow_up <- c(cohort$follow_up, list(event = cohort$event))
  follow_up$censored <- cohort$censored
  follow_up$weights <- sampling$weights
  sample <- list(
    scores = scores, roles = roles, direction = direction, origin = origin,
    given_scores = given_scores, dropped = dropped, follow_up = follow_up
  )
  c(sample, sampling_columns(sampling[names(sampling) != "weights"]))
}

# A followed sample at a horizon, or NULL if nobody is followed that far. Rows that are censored
# before it, or left out, stay as controls without weight, since the others' weights depend on them.
censored_sample <- function(sample, horizon, competing = "controls") {
  sample$follow_up[c("horizon", "competing")] <- list(horizon, competing)
  found <- if (length(sample$scores) > 0L) {
    censor_rows(sample$follow_up, sample$counts, sample$scores)
  }
  if (is.null(found)) {
    return(NULL)
  }
  sample$follow_up$last <- found$last
  levels <- horizon_levels(sample$follow_up$event, show_time(horizon), competing)
  given_labels <- labels <- as_factor(found$labels, levels)
  roles <- found$roles
  if (length(sample$roles) > length(roles)) {
    given_labels <- labels[match(seq_along(sample$roles), which(is_kept(sample$roles)))]
    roles <- replace(sample$roles, is_kept(sample$roles), roles)
  }
  own <- list(
    roles = roles, labels = labels, given_labels = given_labels, weights = found$weights,
    apart = found[c("controls", "cases")], levels = levels
  )
  replace(sample, names(own), own)
}

# The same for a curve, or else why there can be none. One of `several` times is a key.
horizon_sample <- function(time, followed, competing, several) {
  sample <- censored_sample(followed, time, competing)
  if (is.null(sample) || any(lengths(sample$apart) == 0L)) {
    return(horizon_fault(time, followed$follow_up))
  }
  if (several) {
    keys <- sample$origin$keys
    sample$origin$name <- toString(c(sample$origin$group, time_name(time)))
    sample$origin$keys <- c(keys, stats::setNames(list(time), own_key("time", keys)))
  }
  sample
}

time_name <- function(time) {
  paste0("t=", show_time(time))
}

horizon_levels <- function(event, time, competing) {
  paste(c(paste("no", if (competing == "exclude") "event" else event), event), "by", time)
}

need_times <- function(outcome) {
  outcome$times %||% abort(
    "argument", "A censored outcome needs `times`, the horizons by which a case has had its ",
    "event. Follow-up runs from ", show_span(outcome$time[!is.na(outcome$time)]), "."
  )
}

# A higher score means an earlier event, except in the columns where tidymodels predicts survival.
read_time_signs <- function(direction, columns, roles) {
  survives <- function(own) own %in% c(".pred_survival", ".pred_time", ".pred_linear_pred")
  read_signs(direction %||% default_signs(columns, roles, survives), columns)
}

refuse_horizons <- function(settings) {
  for (arg in horizon_arguments) {
    if (!is.null(settings[[arg]])) {
      abort("argument", "`", arg, "` is for a censored outcome, as `survival::Surv()` makes one.")
    }
  }
}

# Why a follow-up has no curve at a time.
horizon_fault <- function(horizon, follow_up) {
  events <- follow_up$time[follow_up$status %in% 1L & !is.na(follow_up$time)]
  if (length(events) == 0L) {
    "there is no event"
  } else if (snap_times(horizon, events) < min(events)) {
    paste("the first event is at", show_time(min(events)))
  } else {
    paste("follow-up ends at", show_time(max(follow_up$time, na.rm = TRUE)))
  }
}

# `faults` are named for the curves that they keep from being made.
report_horizons <- function(faults, all) {
  listed <- paste0(names(faults), " (", faults, ")")
  report <- if (all) abort else warn
  report(
    "times", "There is no result for ", toString(utils::head(listed, 10L)),
    if (length(listed) > 10L) ", ...",
    ". Check that `times` has the unit of the follow-up, such as days and not years."
  )
}
