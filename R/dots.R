# pROC's functions pass `...` on to one another, so `roc()` takes the arguments of
# `auc()`, `ci()`, `smooth()` and `plot()`. These helpers deal them out by name.

# The arguments that choose or describe rows, which only a new curve can honour.
row_arguments <- c("subset", "counts", "weights", "cluster")

# What `par()`, `plot.default()` and `axis()` take.
graphics_arguments <- c(
  "adj", "ann", "bg", "bty", "cex", "cex.axis", "cex.lab", "cex.main", "cex.sub", "col.axis",
  "col.lab", "col.main", "col.sub", "family", "fg", "font", "font.axis", "font.lab", "font.main",
  "font.sub", "frame.plot", "lab", "las", "lend", "ljoin", "lmitre", "log", "main", "pch", "pty",
  "srt", "sub", "tck", "tcl", "xaxp", "xaxs", "xaxt", "xgap.axis", "xpd", "yaxp", "yaxs", "yaxt",
  "ygap.axis", "panel.first", "panel.last"
)

# The functions that may run when a curve is built from data.
curve_builders <- c(
  "roc.default", "roc.formula", "auc.roc", "smooth.roc", "ci.roc", "ci.auc.roc", "ci.se.roc",
  "ci.sp.roc", "ci.thresholds.roc", "ci.coords.roc", "plot.roc.roc"
)

#' The named arguments of some functions of this package
#' @param functions (`character`) Their names.
#' @noRd
arguments_of <- local({
  # Remembered, because collecting them takes longer than a small curve.
  known <- new.env()
  function(functions) {
    key <- if (length(functions) == 1L) functions else paste(functions, collapse = " ")
    if (is.null(known[[key]])) {
      names <- lapply(mget(functions, topenv()), function(fun) names(formals(fun)))
      known[[key]] <- setdiff(unlist(names, use.names = FALSE), "...")
    }
    known[[key]]
  }
})

#' Warn of argument names that nothing takes, and refuse those that must not be ignored
#' @param given (`character` or `NULL`) The names in a call.
#' @param takers (`character`) The functions that the call reaches.
#' @param builds (`logical(1)`) Whether it also builds a curve from data.
#' @param also (`character`) Further names that are in order.
#' @noRd
check_names <- function(given, takers, builds = FALSE, also = NULL) {
  given <- given[given != "" & given != "quiet"]
  if (length(given) == 0L) {
    return(invisible())
  }
  if (builds) {
    given <- given[!given %in% arguments_of("roc.default")]
    takers <- c(takers, curve_builders)
    also <- c(also, graphics_arguments, density_arguments)
  }
  if (length(given) > 0L) {
    known <- c(arguments_of(takers), also)
    lapply(given[is.na(charmatch(given, known))], reject_name, known)
    lapply(given[!given %in% known], refuse_abbreviation, takers)
  }
}

#' Stop at a shortened name that R would not match, as its argument comes after `...`
#' @param name (`character(1)`) A name that is not an argument's whole name.
#' @inheritParams check_names
#' @noRd
refuse_abbreviation <- function(name, takers) {
  matches <- lapply(mget(takers, topenv()), function(fun) {
    names <- names(formals(fun))
    after_dots <- stats::setNames(cumsum(names == "...") > 0L, names)
    after_dots[startsWith(names, name)]
  })
  after_dots <- unlist(unname(matches))
  if (any(after_dots)) {
    abort("argument", "Write `", name, "` in full, as `", names(which(after_dots))[1L], "`.")
  }
}

#' Report one argument that nothing takes
#' @param name (`character(1)`) Its name.
#' @param known (`character`) The names that are taken.
#' @param strict (`logical(1)`) Whether it is an error.
#' @noRd
reject_name <- function(name, known, strict = FALSE) {
  if (name %in% row_arguments) {
    abort(
      "argument", "`", name, "` cannot be applied here. It describes the data of a two-class ",
      "curve, so give it to `roc()`."
    )
  }
  edits <- drop(utils::adist(name, known, ignore.case = TRUE))
  # "stratified" is nearer to "boot.stratified" than the count of edits says.
  related <- grepl(name, known, fixed = TRUE) | endsWith(name, known)
  nearest <- known[which.min(edits / (1 + 4 * related))]
  report <- if (strict) abort else warn
  report("argument", "There is no argument `", name, "`. Did you mean `", nearest, "`?")
}

#' Stop if one of our own functions, which no old script calls, gets an argument it lacks
#' @param given (`character` or `NULL`) The names in its `...`.
#' @param count (`numeric(1)`) The number of arguments there.
#' @param taker (`character(1)`) The function.
#' @noRd
refuse_dots <- function(given, count, taker) {
  lapply(given[given != ""], reject_name, arguments_of(taker), strict = TRUE)
  if (count > 0L) {
    abort("argument", "Too many arguments without a name. Name them.")
  }
}

#' Check the names in a call of a generic that takes a curve or the data for one
#' @param given (`character` or `NULL`) The names in the call.
#' @param takers (`character`) The generic's methods.
#' @param first (any) The first argument, only looked at if there are names.
#' @param also (`character`) Further names that are in order.
#' @noRd
check_call <- function(given, takers, first, also = NULL) {
  check_names(
    given, c(takers, "auc.roc"), builds = !inherits(first, c(curve_classes, multiclass_classes)),
    also
  )
}

#' Call a function on an object with the arguments that it names
#' @param fun (`function`) The function.
#' @param x (any) Its first argument.
#' @param dots (`list`) Named arguments, some of them meant for others.
#' @noRd
call_with <- function(fun, x, dots) {
  do.call(fun, c(list(x), dots_for(fun, dots)), quote = TRUE)
}

#' The arguments that a function names, after its first
#' @inheritParams call_with
#' @noRd
dots_for <- function(fun, dots) {
  wanted <- setdiff(names(formals(fun))[-1L], "...")
  dots[!is.na(pmatch(names(dots), wanted))]
}
