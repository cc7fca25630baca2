# A censored outcome. A *follow-up* has each row's `time` and `status`: 0 if it is censored, 1 for
# the event and 2 for a competing one. In a sample it also has the `exits` and the `last` of them,
# the `horizon`, what becomes of `competing` events, and the `weights` that the user gave.

is_surv <- function(x) {
  inherits(x, "Surv")
}

is_censored <- function(sample) {
  !is.null(sample[["follow_up"]])
}

# Of complete rows.
new_follow_up <- function(time, status) {
  follow_up <- list(time = as.double(time), status = as.integer(status))
  c(follow_up, list(exits = follow_up_exits(follow_up)))
}

# The sample of some scores at a horizon. Rows that are censored before it, or left out, stay as
# controls without weight, since the others' weights depend on them. NULL if nobody is followed
# that far. `event` is what the labels call the event.
censored_sample <- function(follow_up, scores, horizon, competing = "controls", direction = "<",
                            sampling = NULL, event = "event") {
  follow_up[c("horizon", "competing", "event")] <- list(horizon, competing, event)
  follow_up$weights <- sampling$weights
  found <- censor_rows(follow_up, sampling$counts, scores)
  if (is.null(found)) {
    return(NULL)
  }
  follow_up$last <- found$last
  levels <- horizon_levels(event, show_time(horizon), competing)
  labels <- as_factor(found$labels, levels)
  list(
    given_labels = labels, given_scores = scores, roles = found$roles, labels = labels,
    scores = scores, apart = found[c("controls", "cases")], counts = sampling$counts,
    weights = found$weights, ids = sampling$cluster, clusters = cluster_numbers(sampling$cluster),
    levels = levels, direction = direction, dropped = 0L, follow_up = follow_up
  )
}

horizon_levels <- function(event, time, competing) {
  paste(c(paste("no", if (competing == "exclude") "event" else event), event), "by", time)
}

show_time <- function(time) {
  sprintf("%.7g", time)
}

# The same at the same horizon, for some of a censored sample's rows.
narrow_follow_up <- function(sample, rows) {
  own <- sample$follow_up
  sampling <- list(counts = sample$counts, weights = own$weights, cluster = sample$ids)
  narrowed <- censored_sample(
    new_follow_up(own$time[rows], own$status[rows]), sample$scores[rows], own$horizon,
    own$competing, sample$direction, lapply(sampling, take_rows, rows), own$event
  )
  narrowed %||% abort("pairing", "The rows that are complete in all the curves end too soon.")
}

# The `time` and `status` of the `used` rows of a `Surv()` object, and the name of the `event`.
read_surv <- function(x, used = NULL, cause = NULL) {
  type <- attr(x, "type", exact = TRUE)
  if (!is_string(type, c("right", "mright")) || !is.numeric(x) || !identical(ncol(x), 2L)) {
    abort_surv_type(type)
  }
  states <- attr(x, "states", exact = TRUE)
  if (length(states) > 0L) {
    check_censored_level(attr(x, "inputAttributes")$event$levels[1L], states, cause)
  }
  outcome <- surv_columns(x, used, read_cause(cause, states))
  check_follow_up(outcome$time, outcome$status)
  outcome
}

surv_columns <- function(x, used, event) {
  states <- attr(x, "states", exact = TRUE)
  status <- as.integer(take_rows(surv_column(x, 2L), used))
  if (length(states) > 1L) {
    status <- c(0L, ifelse(fold_text(states) == fold_text(event), 1L, 2L))[status + 1L]
  }
  list(time = settle_times(take_rows(surv_column(x, 1L), used)), status = status, event = event)
}

# Without survival's own `[`, which makes a `Surv` object first.
surv_column <- function(x, column) {
  as.double(.subset(x, seq.int((column - 1L) * nrow(x) + 1L, length.out = nrow(x))))
}

abort_surv_type <- function(type) {
  kind <- if (is_string(type, c("counting", "mcounting"))) "left-truncated" else "interval- or left"
  abort(
    "outcome", "`response` holds ", sub("left$", "left-censored", kind), " times, which this ",
    "estimator cannot use. Give right-censored ones, as `Surv(time, status)`."
  )
}

check_follow_up <- function(time, status) {
  known <- if (any_missing(time)) time[!is.na(time)] else time
  ends <- extremes(known)
  if (length(known) == 0L || ends[1L] < 0 || ends[2L] == Inf) {
    abort(
      "outcome", "The times of `response` must be finite and not negative, but ",
      if (length(known) == 0L) {
        "all are missing."
      } else {
        paste0("they run from ", show_span(known), ".")
      }
    )
  }
  lacking <- if (anyNA(status)) sum(is.na(status) & !is.na(time)) else 0
  if (lacking > 0) {
    abort(
      "outcome", "`response` has a time but no status in ", count_of(lacking, "row"), ". `Surv()` ",
      "does that to a status of 0, 1 and 2: write `status == 2`, or `factor(status)` with ",
      "`cause`. If the status is not known, leave those rows out."
    )
  }
}

show_span <- function(times) {
  show_range(show_time(range(times)))
}

censoring_words <- c("0", "censor", "censored", "censoring", "none", "free", "living")

# `Surv()` takes a factor's `first` level for censoring, and the others are its `states`. That is
# often only the alphabet's doing, or a matter of which levels occur.
check_censored_level <- function(first, states, cause) {
  is_quiet <- function(text) {
    words <- strsplit(plain_words(text), " ", fixed = TRUE)
    plain_words(text) %in% control_words |
      vapply(words, function(own) any(own %in% censoring_words), NA)
  }
  case <- if (length(first) == 1L && length(states) == 1L) case_by_words(c(first, states)) else NA
  respelt <- fold_text(states) %in% fold_text(as.character(first))
  quiet <- states[is_quiet(states) | case %in% 1L | respelt]
  if (length(quiet) > 0L) {
    abort(
      "outcome", "`Surv()` took ", show_values(quiet[1L]), " for an event, and the first level of ",
      "the status for censoring. Put the censored level first, with `relevel()`, and spell it ",
      "one way."
    )
  }
  if (length(first) == 0L || is_quiet(first) || case %in% 2L) {
    return(invisible())
  }
  # Naming the `cause` settles two words. But of codes without a 0, the first may be a cause too.
  is_code <- !is.na(text_to_number(first))
  if (if (is_code) !is.null(cause) else is.null(cause) && length(states) == 1L) {
    abort(
      "outcome", "`Surv()` took ", show_values(first), " for censoring, only because it is the ",
      "first level. Write the event as `status == ", show_values(states[1L]), "`, or make the ",
      "first level 0 or \"censored\", even if nobody has it."
    )
  }
}

read_cause <- function(cause, states) {
  if (is.null(states)) {
    if (!is.null(cause)) {
      abort("argument", "`cause` needs a factor status, as in `Surv(time, factor(status))`.")
    }
    return("event")
  }
  found <- if (is.null(cause) && length(states) == 1L) 1L else match_cause(cause, states)
  if (is.na(found)) {
    abort_argument("cause", paste("the event of interest, one of", show_values(states)), cause)
  }
  states[found]
}

match_cause <- function(cause, states) {
  if (!is.atomic(cause) || length(cause) != 1L || is.na(cause)) {
    return(NA)
  }
  c(which(states == cause), which(fold_text(states) == fold_text(as.character(cause))), NA)[1L]
}

# What to call the event, where a status may be a number.
event_name <- function(event) {
  if (is.na(text_to_number(event))) event else paste("event", event)
}

# The `times` and what becomes of `competing` events, from the arguments that were `asked`.
read_horizons <- function(asked, time) {
  if (!is.null(c(asked$levels, asked$positive))) {
    abort("argument", "A censored outcome has no `levels` or `positive`. Give `times` and `cause`.")
  }
  if (is.null(asked$times)) {
    abort(
      "argument", "A censored outcome needs `times`, the horizons by which a case has had its ",
      "event. Follow-up runs from ", show_span(time[!is.na(time)]), "."
    )
  }
  list(
    times = unique(as_numbers(asked$times, 0, arg = "times")),
    competing = as_choice(asked$competing, c("controls", "exclude"), "competing")
  )
}

# A higher score means an earlier event, except in the columns where tidymodels predicts survival.
read_time_signs <- function(direction, columns) {
  survives <- columns %in% c(".pred_survival", ".pred_time", ".pred_linear_pred")
  read_signs(direction %||% ifelse(survives, ">", "<"), columns)
}

refuse_horizons <- function(asked) {
  for (arg in horizon_arguments[lengths(asked[horizon_arguments]) > 0L]) {
    abort("argument", "`", arg, "` is for a censored outcome, as `survival::Surv()` makes one.")
  }
}

# Why a follow-up has no curve at a time.
horizon_fault <- function(horizon, follow_up) {
  events <- follow_up$time[follow_up$status %in% 1L & !is.na(follow_up$time)]
  if (length(events) == 0L) {
    "there is no event"
  } else if (settle_times(horizon) < min(events)) {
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
