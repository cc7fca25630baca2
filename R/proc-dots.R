# pROC's functions pass `...` on to one another, so `roc()` takes the arguments of `auc()`, `ci()`,
# `smooth()` and `plot()`. These helpers check the names in a call against the functions that it
# reaches, its `takers`. They read those functions' arguments, and never call them.

# The functions that may run when a curve is built from data.
curve_builders <- c(
  "roc.default", "auc.roc", "smooth.roc", "ci.roc", "ci.auc.roc", "ci.se.roc",
  "ci.sp.roc", "ci.thresholds.roc", "ci.coords.roc", "plot.roc.roc"
)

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

# Warns of names that nothing takes, and refuses those that must not be ignored.
# `builds` says whether the call also builds a curve from data, and `also` lists further names.
check_names <- function(given, takers, builds = FALSE, also = NULL) {
  if (all(given == "quiet" | given == "")) {
    return(invisible())
  }
  given <- given[given != "" & given != "quiet"]
  if (builds) {
    given <- given[!given %in% c(arguments_of("roc.default"), "formula", "data", data_arguments)]
    takers <- c(takers, curve_builders)
    also <- c(also, graphics_arguments, density_arguments, data_arguments)
  }
  if (length(given) > 0L) {
    known <- c(arguments_of(takers), also)
    for (name in given[!given %in% known]) {
      refuse_data_argument(name)
      if (is.na(charmatch(name, known))) {
        reject_name(name, known)
      } else {
        refuse_abbreviation(name, takers, also)
      }
    }
  }
}

refuse_data_argument <- function(name) {
  if (name %in% setdiff(data_arguments, c("levels", "direction", "na.action"))) {
    abort(
      "argument", "`", name, "` cannot be applied here. It describes the data of a two-class ",
      "curve, so give it to `roc()` with the labels and scores."
    )
  }
}

# Stop at a shortened name that R would not match, as its argument comes after `...`.
refuse_abbreviation <- function(name, takers, also) {
  matches <- lapply(mget(takers, topenv()), function(fun) {
    names <- names(formals(fun))
    after_dots <- stats::setNames(cumsum(names == "...") > 0L, names)
    after_dots[startsWith(names, name)]
  })
  of_data <- setdiff(intersect(as.character(also), data_arguments), c("levels", "direction"))
  after_dots <- c(unlist(unname(matches)), stats::setNames(startsWith(of_data, name), of_data))
  if (any(after_dots)) {
    abort("argument", "Write `", name, "` in full, as `", names(which(after_dots))[1L], "`.")
  }
}

# For a generic that takes a curve or the data for one. Only names make it evaluate `first`.
check_call <- function(given, takers, first, also = NULL) {
  if (!is.null(given)) {
    made <- c(curve_classes, multiclass_classes, "list", "roc_average", "rocrs_results")
    check_names(given, c(takers, "auc.roc"), also = also, builds = !inherits(first, made))
  }
}
