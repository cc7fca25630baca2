# Reading the arguments that `timeROC()` and `SeSpPPVNPV()` share.

# The complete rows in order of `time`, which is the order of timeROC's results by row. They have a
# `status` and their `follow_up`, `scores`, and the `covariates` of a censoring model. `competing`
# says whether any has a competing event.
read_timed_rows <- function(frame, weighting) {
  need_arguments(frame, c("T", "delta", "marker", "cause"))
  rows <- list(
    time = tie_times(read_spelled_numbers(frame[["T"]], "T")),
    status = read_spelled_numbers(frame$delta, "delta"),
    scores = unname(read_scores(frame$marker, "marker", quiet = TRUE))
  )
  check_same_length(length(rows$time), length(rows$status), c("T", "delta"))
  check_same_length(length(rows$time), length(rows$scores), c("T", "marker"))
  others <- if (weighting != "marginal") read_other_markers(frame$other_markers, length(rows$time))
  complete <- stats::complete.cases(rows$time, rows$status, rows$scores, others)
  kept <- order(replace(rows$time, !complete, NA), na.last = NA)
  rows <- lapply(rows, `[`, kept)
  check_sorted_times(rows$time)
  rows$status <- code_causes(rows$status, frame$cause)
  rows$follow_up <- new_follow_up(rows$time, rows$status)
  # The objects hold no data, so this is what shows that tied rows came in another order.
  ranks <- cumsum(complete)[kept] %% 65521
  rows$order <- if (is.unsorted(rows$time, strictly = TRUE)) sum(ranks * (seq_along(kept) %% 4093))
  rows$places <- kept
  rows$competing <- any(rows$status == 2L)
  if (weighting != "marginal") {
    rows$covariates <- unname(cbind(rows$scores, others[kept, , drop = FALSE]))
  }
  rows
}

# Text and factors count as the numbers that they spell, never as their codes.
read_spelled_numbers <- function(x, arg) {
  x <- as_column(x, arg)
  if (inherits(x, c("Date", "POSIXct"))) {
    abort_argument(arg, "numbers, such as days since the start of follow-up", x)
  }
  if (!is_text(x)) {
    return(as.double(as_plain(x)))
  }
  text <- trim(as.character(x))
  numbers <- text_to_number(text)
  words <- text[is.na(numbers) & !text %in% c(NA, "", "NA")]
  if (length(words) > 0L) {
    abort(
      "argument", "`", arg, "` must hold numbers, but it holds text such as ",
      show_values(words[1L]), ". Recode it", if (arg == "delta") ", with 0 for the censored", "."
    )
  }
  numbers
}

read_other_markers <- function(x, size) {
  if (is.null(x)) {
    return(NULL)
  }
  columns <- if (is.atomic(x) || is.data.frame(x)) as.matrix(x)
  if (is.factor(x) || !(is.numeric(columns) || is.logical(columns))) {
    abort_argument("other_markers", "a matrix of numbers, such as `model.matrix()` gives", x)
  }
  check_same_length(size, nrow(columns), c("T", "other_markers"))
  if (ncol(columns) > 0L) columns
}

check_sorted_times <- function(time) {
  if (length(time) == 0L) {
    abort("argument", "No row has all of `T`, `delta` and the markers. Check their missing values.")
  }
  wrong <- c(time[1L][time[1L] < 0], time[length(time)][time[length(time)] == Inf])
  if (length(wrong) > 0L) {
    abort(
      "argument", "`T` must be finite and at least 0, but it holds ", wrong[1L],
      ". Correct such times, or make them NA."
    )
  }
}

code_causes <- function(delta, cause) {
  code <- if (is.atomic(cause) && length(cause) == 1L) read_spelled_numbers(cause, "cause")
  codes <- sort(unique(delta))
  events <- codes[codes != 0]
  if (!is_number(code) || code == 0 || (length(events) > 0L && !code %in% events)) {
    held <- if (length(events) > 0L) paste0(" (", show_values(events), ")")
    abort_argument("cause", paste0("the code of one kind of event in `delta`", held), cause)
  }
  if (identical(codes, c(1, 2))) {
    abort(
      "argument", "`delta` holds only 1 and 2, but 0 marks the censored. If 1 means censored, as ",
      "in `Surv()`, give `delta - 1` and `cause = 1`. If both are events, recode 2 as 3."
    )
  }
  2L * (delta != 0) - (delta == code)
}

# The times in rising order. Scripts count on a single one coming second, after 0.
read_time_grid <- function(times, follow_up) {
  if (missing(times)) {
    abort_missing("times")
  }
  if (is.object(times)) {
    times <- in_units_of(as_column(times, "times"), as_column(follow_up, "T"))
  }
  times <- if (inherits(times, "difftime")) as_plain(times) else times
  as_numbers(times, 0)
  sort(c(if (length(times) == 1L) 0, times))
}

read_weighting <- function(weighting, iid) {
  weighting <- as_choice(weighting, c("marginal", "cox", "aalen"))
  if (iid && weighting != "marginal") {
    abort(
      "unsupported", "Standard errors need Kaplan-Meier weights. Use `weighting = \"marginal\"` ",
      "or `iid = FALSE`."
    )
  }
  weighting
}
