# Reading a `Surv()` object.

# The *outcome* of the `used` rows of a `Surv()` object: their `time` and `status`, what to call the
# `event`, and the `times` and `competing` of the `settings`. Scores may bring their own `horizons`.
read_outcome <- function(x, used, settings, horizons = NULL) {
  type <- attr(x, "type", exact = TRUE)
  if (!is_string(type, c("right", "mright")) || !is.numeric(x) || !identical(ncol(x), 2L)) {
    abort_surv_type(type)
  }
  if (!is.null(c(settings[["levels"]], settings[["positive"]]))) {
    abort("argument", "A censored outcome has no `levels` or `positive`. Give `times` and `cause`.")
  }
  time <- tie_times(take_rows(surv_column(x, 1L), used))
  status <- as.integer(take_rows(surv_column(x, 2L), used))
  levels <- read_status_levels(x, settings)
  if (!is.null(levels$codes)) {
    status <- levels$codes[status + 1L]
  }
  check_follow_up(time, status)
  list(
    time = time, status = status, censored = levels$censored,
    event = if (is.na(text_to_number(levels$event))) levels$event else paste("event", levels$event),
    times = horizons %||% read_times(settings[["times"]]),
    competing = as_choice(settings[["competing"]], c("controls", "exclude"), "competing")
  )
}

read_times <- function(times) {
  if (!is.null(times)) unique(as_numbers(times, 0, arg = "times"))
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

# `prodlim::Hist()` as `Surv()` would have it. Its own `cens.code` says what is censored.
as_surv <- function(x) {
  if (!inherits(x, "Hist")) {
    return(x)
  }
  is_right <- attr(x, "cens.type") %in% c("rightCensored", "uncensored") &&
    attr(x, "model") %in% c("survival", "competing.risks")
  if (!isTRUE(is_right) || "entry" %in% colnames(x)) {
    abort_surv_type(if ("entry" %in% colnames(x)) "counting")
  }
  columns <- unclass(x)
  states <- if ("event" %in% colnames(x)) attr(x, "states")
  status <- columns[, "status"] * if (is.null(states)) 1 else columns[, "event"]
  structure(
    cbind(time = columns[, "time"], status), type = if (is.null(states)) "right" else "mright",
    states = states, clabel = "censored", class = "Surv"
  )
}

# What to call the `event`. A factor status also has the levels that are `censored`, and the `codes`
# of all its levels: 0 for those, 1 for the event and 2 for a competing one.
read_status_levels <- function(x, settings) {
  states <- attr(x, "states", exact = TRUE)
  if (length(states) == 0L) {
    for (arg in intersect(c("cause", "censored"), names(settings))) {
      abort("argument", "`", arg, "` needs a factor status, as in `Surv(time, factor(status))`.")
    }
    return(list(event = "event"))
  }
  # Older versions of survival keep the first level's name only for a factor.
  first <- attr(x, "clabel") %||% attr(x, "inputAttributes")$event$levels[1L] %||%
    if ("1" %in% states) "0" else NA
  levels <- as.character(c(first, states))
  is_censored <- read_censored_levels(levels, settings[["censored"]])
  events <- levels[!is_censored & !is.na(levels)]
  cause <- settings[["cause"]]
  event <- if (is.null(cause) && all_same(fold_text(levels[!is_censored]))) {
    events[1L]
  } else if (is.atomic(cause) && length(cause) == 1L) {
    events[is_level(events, cause)][1L]
  }
  if (!is_string(event)) {
    abort_argument("cause", paste("the event of interest, one of", show_values(events)), cause)
  }
  codes <- ifelse(is_censored, 0L, ifelse(is_level(levels, event), 1L, 2L))
  list(event = event, censored = setdiff(levels[is_censored], NA), codes = codes)
}

# Whatever its letter case and outer spaces.
is_level <- function(levels, wanted) {
  !is.na(levels) & fold_text(levels) %in% fold_text(as.character(wanted))
}

censoring_words <- c(
  "0", "censor", "censored", "censoring", "right censored", "no", "none", "false", "no event",
  "no events", "event free", "alive", "still alive", "living", "lost to follow up"
)

# Which of a status's `levels` are censored. `Surv()` takes the first for that, which is often only
# the alphabet's doing, so unless the user says it must be the one level that reads as censoring.
read_censored_levels <- function(levels, censored) {
  if (!is.null(censored)) {
    known <- if (is.atomic(censored)) vapply(censored, function(x) any(is_level(levels, x)), NA)
    names_first <- is.na(levels[1L]) && sum(!known) == 1L
    if (is.null(known) || !(all(known) || names_first)) {
      abort_argument("censored", paste("among the levels", show_values(levels)), censored)
    }
    return(is_level(levels, censored) | names_first & is.na(levels))
  }
  is_censored <- is_level(levels, levels[1L])
  is_word <- plain_words(levels) %in% censoring_words
  if (!is_word[1L] || any(is_word & !is_censored)) {
    abort(
      "outcome", "Nothing says which level of the status is censoring: ", show_values(levels),
      ". Name it, or several, as in `censored = ",
      show_values(c(levels[is_word], stats::na.omit(levels))[1L]), "`."
    )
  }
  is_censored
}

is_surv <- function(x) {
  inherits(x, c("Surv", "Hist"))
}

show_time <- function(time) {
  sprintf("%.7g", time)
}
