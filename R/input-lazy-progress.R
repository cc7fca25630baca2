# The progress of a run on a lazy table: one line that names the step under way. An engine says
# nothing during a query, so each step is shown before it starts.

lazy_progress <- new.env(parent = emptyenv())

shows_progress <- function() {
  interactive()
}

start_progress <- function() {
  lazy_progress$started <- seconds()
  lazy_progress$width <- 0L
}

# A table beyond one batch is long work from the start. Another is once it has taken a while.
show_step <- function(source, step, number = NULL, total = NULL) {
  # R looks for an interrupt only every so many steps, or when it sleeps.
  Sys.sleep(0)
  if (shows_progress() && (!source$fits || seconds() - lazy_progress$started > 2)) {
    line <- paste0("rocrs: ", step, sprintf(" %d of %d", number, total))
    lazy_progress$width <- max(lazy_progress$width, nchar(line))
    cat("\r", format(line, width = lazy_progress$width), sep = "", file = stderr())
  }
}

end_progress <- function() {
  if (lazy_progress$width > 0L) {
    cat("\r", strrep(" ", lazy_progress$width), "\r", sep = "", file = stderr())
  }
}
