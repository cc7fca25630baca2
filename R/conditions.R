#' Stop with a classed error, reported against the user's own call
#' @param kind (`character(1)`) The class, after `rocrs_error_`.
#' @param ... (`character`) Pieces of the message. Never used as a format.
#' @noRd
abort <- function(kind, ...) {
  class <- c(paste0("rocrs_error_", kind), "rocrs_error")
  stop(errorCondition(paste0(...), class = class, call = user_call()))
}

#' Give a classed warning
#' @param kind (`character(1)`) The class, after `rocrs_warning_`.
#' @param ... (`character`) Pieces of the message.
#' @noRd
warn <- function(kind, ...) {
  class <- c(paste0("rocrs_warning_", kind), "rocrs_warning")
  warning(warningCondition(paste0(...), class = class, call = user_call()))
}

#' Give a message, without the look-up of translations that costs more than a small curve
#' @param ... (`character`) Pieces of the message.
#' @noRd
inform <- function(...) {
  condition <- list(message = paste0(..., "\n"), call = NULL)
  class(condition) <- c("rocrs_message", "simpleMessage", "message", "condition")
  message(condition)
}

#' The outermost call of a function of this package
#' @noRd
user_call <- function() {
  namespace <- topenv()
  for (frame in seq_len(sys.nframe())) {
    if (identical(environment(sys.function(frame)), namespace)) {
      return(sys.call(frame))
    }
  }
}

#' Take the result of a Rust function, wording its failure if it is one
#' @param result (any) A value, or a failure's name as a symbol.
#' @noRd
native <- function(result) {
  if (!is.symbol(result)) {
    return(result)
  }
  switch(as.character(result),
    damaged = abort_damaged(),
    memory = abort("memory", "There is not enough memory for this. Free some, or use fewer rows."),
    size = abort(
      "size", "rocrs takes and returns at most 2,147,483,647 rows. ",
      "Group equal scores and give their numbers as `counts`."
    ),
    threads = abort(
      "argument", "`options(rocrs.threads)` must be NULL or a whole number from 1 to 1024."
    )
  )
}

#' Stop because an object's fields no longer fit together
#' @noRd
abort_damaged <- function() {
  abort(
    "damaged", "The object is damaged: its fields are missing or do not fit together. ",
    "Build it again from the data."
  )
}

#' Show users' values in a message, escaped and cut short
#' @param values (atomic vector) The values.
#' @param most (`numeric(1)`) How many to show.
#' @noRd
show_values <- function(values, most = 6) {
  shown <- as.character(utils::head(values, most))
  if (is.character(values) || is.factor(values)) {
    shown <- encodeString(shown, quote = "\"")
  }
  paste(c(strtrim(shown, 60), if (length(values) > most) "..."), collapse = ", ")
}

#' Describe a wrong argument in a few words
#' @param x (any) The argument.
#' @noRd
describe <- function(x) {
  if (is.null(x)) {
    "NULL"
  } else if (is.atomic(x) && !is.object(x) && length(x) %in% 1:4) {
    show_values(x)
  } else {
    paste0("of class ", class(x)[1], " and length ", length(x))
  }
}
