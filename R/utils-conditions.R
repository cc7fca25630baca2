# Conditions are classed, and reported against the user's own call. Their text is never a format.

abort <- function(kind, ...) {
  class <- c(paste0("rocrs_error_", kind), "rocrs_error")
  stop(errorCondition(paste0(...), class = class, call = user_call()))
}

warn <- function(kind, ...) {
  class <- c(paste0("rocrs_warning_", kind), "rocrs_warning")
  warning(warningCondition(paste0(...), class = class, call = user_call()))
}

# Give a message, without the look-up of translations that costs more than a small curve.
inform <- function(...) {
  condition <- list(message = paste0(..., "\n"), call = NULL)
  class(condition) <- c("rocrs_message", "simpleMessage", "message", "condition")
  message(condition)
}

user_call <- function() {
  namespace <- topenv()
  for (frame in seq_len(sys.nframe())) {
    home <- environment(sys.function(frame))
    if (!is.null(home) && identical(topenv(home), namespace)) {
      return(sys.call(frame))
    }
  }
}

abort_argument <- function(arg, wanted, x) {
  abort("argument", "`", arg, "` must be ", wanted, ", but it is ", describe(x), ".")
}

abort_missing <- function(arg) {
  abort("argument", "`", arg, "` is missing. Give it a value.")
}

abort_damaged <- function() {
  abort(
    "damaged", "The object is damaged: its fields are missing or do not fit together. ",
    "Build it again from the data."
  )
}
