# What `par()`, `plot.default()` and `axis()` take.
graphics_arguments <- c(
  "adj", "ann", "bg", "bty", "cex", "cex.axis", "cex.lab", "cex.main", "cex.sub", "col.axis",
  "col.lab", "col.main", "col.sub", "family", "fg", "font", "font.axis", "font.lab", "font.main",
  "font.sub", "frame.plot", "lab", "las", "lend", "ljoin", "lmitre", "log", "main", "pch", "pty",
  "srt", "sub", "tck", "tcl", "xaxp", "xaxs", "xaxt", "xgap.axis", "xpd", "yaxp", "yaxs", "yaxt",
  "ygap.axis", "panel.first", "panel.last"
)

graphics_dots <- function(dots, also = NULL) {
  dots[names(dots) %in% c(graphics_arguments, also)]
}

reject_name <- function(name, known, strict = FALSE) {
  nearest <- nearest_name(name, known)
  report <- if (strict) abort else warn
  report(
    "argument", "There is no argument `", name, "`.",
    if (length(nearest) == 1L) paste0(" Did you mean `", nearest, "`?")
  )
}

# The known name that is a slip away, or else the only one that starts or ends as this does.
nearest_name <- function(name, known) {
  # A maximum is no slip for a minimum.
  known <- setdiff(known, sub("^max", "min", name))
  edits <- drop(utils::adist(name, known, ignore.case = TRUE))
  if (any(edits <= nchar(name) %/% 4L)) {
    return(known[which.min(edits)])
  }
  last_word <- function(names) sub(".*[._]", "", names)
  related <- startsWith(known, name) | last_word(known) == last_word(name)
  if (nchar(last_word(name)) >= 4L) known[related]
}

# Our own functions, which no old script calls, stop at an argument that they lack.
refuse_dots <- function(given, count, fun) {
  for (name in given[given != ""]) {
    reject_name(name, setdiff(names(formals(fun)), "..."), strict = TRUE)
  }
  if (count > 0L) {
    abort("argument", "Too many arguments without a name. Name them.")
  }
}

# Call a function on an object with the arguments that it names.
call_with <- function(fun, x, dots) {
  do.call(fun, c(list(x), dots_for(fun, dots)), quote = TRUE)
}

dots_for <- function(fun, dots) {
  wanted <- setdiff(names(formals(fun))[-1L], "...")
  dots[!is.na(pmatch(names(dots), wanted))]
}
