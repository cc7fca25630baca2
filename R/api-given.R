# The first arguments of our own functions, which take curves or the data for them.

given_names <- c(
  "x", "response", "predictor", "formula", "data", "subset", "counts", "weights", "cluster",
  "positive", "levels", "direction", "times", "cause", "competing"
)

# Reads the `...` of the function `.fun`, which was called from `.caller`. It gives the empirical
# `curves`, whether `several` results are due even if there is one, and the `spare` argument without
# a name that follows the data, if `.fun` takes one. With `.cuts`, a cutpoint stands for its curve,
# and the `cuts` hold it in that curve's place.
given_curves <- function(..., .fun, .caller, .spare = FALSE, .cuts = FALSE) {
  for (name in setdiff(...names(), c("", given_names))) {
    reject_name(name, c(names(formals(.fun))[-1L], given_names), strict = TRUE)
  }
  given <- switch(given_form(...),
    objects = given_objects(..., .cuts = .cuts),
    formula = given_formula(..., .caller = .caller),
    table = given_table(..., .caller = .caller),
    vectors = given_vectors(..., .caller = .caller)
  )
  refuse_dots(NULL, !.spare && !is.null(given$spare), .fun)
  given
}

# Only an argument that cannot be a column's bare name is evaluated.
given_form <- function(...) {
  names <- ...names() %||% character(...length())
  if ("formula" %in% names) {
    return("formula")
  }
  if ("data" %in% names) {
    first <- if (names[1L] == "") tryCatch(..1, error = function(error) NULL)
    return(if (inherits(first, "formula")) "formula" else "table")
  }
  place <- which(names %in% c("", "x", "response"))[1L]
  if (is.na(place)) {
    abort("argument", "Give a curve, a list of curves, a formula, or labels and scores.")
  }
  form_of(...elt(place))
}

form_of <- function(x) {
  objects <- c(curve_classes, multiclass_classes, "cutpoint", "rocrs_results")
  if (is_table(x)) {
    "table"
  } else if (inherits(x, "formula")) {
    "formula"
  } else if (is_plain_list(x) || inherits(x, objects)) {
    "objects"
  } else {
    "vectors"
  }
}

given_objects <- function(x = response, .spare = NULL, ..., response, .cuts) {
  if (...length() > 0L) {
    refuse_dots(NULL, is.null(...names()), given_objects)
    abort("argument", "A curve brings its own data. Give `", max(...names()), "` to `roc()`.")
  }
  several <- is_plain_list(x) || inherits(x, "rocrs_results")
  objects <- if (several) lapply(x, identity) else list(x)
  cuts <- lapply(objects, function(object) if (.cuts && inherits(object, "cutpoint")) object)
  for (i in which(lengths(cuts) > 0L)) {
    objects[[i]] <- cut_curve(cuts[[i]])
  }
  curves <- lapply(if (several) read_curves(objects, "x") else objects, given_curve)
  list(curves = curves, cuts = cuts, several = several, spare = .spare)
}

given_curve <- function(x) {
  as_empirical(x, paste0("`", short_deparse(user_call()[[1L]]), "()`"), "x")
}

given_vectors <- function(response, predictor, .spare = NULL, ..., subset = NULL, counts = NULL,
                          weights = NULL, cluster = NULL, .caller) {
  if (missing(predictor)) {
    abort_missing("predictor")
  }
  exprs <- list(substitute(response), substitute(predictor))
  read <- list(
    data = vector_data(response, predictor, exprs, .caller),
    rows = describe_rows(subset, counts, weights, cluster)
  )
  data_curves(read, .spare, ...)
}

given_formula <- function(formula, data, .spare = NULL, ..., subset = NULL, counts = NULL,
                          weights = NULL, cluster = NULL, .caller) {
  formula <- in_scope(formula, !missing(data), .caller)
  data_curves(read_formula(formula, if (!missing(data)) data, environment()), .spare, ...)
}

given_table <- function(data, response, predictor, .spare = NULL, ..., subset = NULL,
                        counts = NULL, weights = NULL, cluster = NULL, .caller) {
  if (missing(data) || missing(response)) {
    abort_missing(if (missing(data)) "data" else "response")
  }
  if (missing(predictor) && length(column_names(data)) == 1L) {
    return(given_vectors(
      data, response, .spare, ..., subset = subset, counts = counts, weights = weights,
      cluster = cluster, .caller = .caller
    ))
  }
  if (gives_formula(substitute(response), data, .caller)) {
    spare <- if (!missing(predictor)) predictor
    return(data_curves(read_formula(response, data, environment()), spare, ...))
  }
  terms <- read_terms(environment(), data, .caller, c("response", "predictor", row_arguments))
  data_curves(frame_data(data, terms), .spare, ...)
}

data_curves <- function(.read, .spare, ..., levels = NULL, positive = NULL, direction = NULL,
                        times = NULL, cause = NULL, competing = NULL) {
  if (...length() > 0L) {
    refuse_dots(NULL, is.null(...names()), data_curves)
    abort("argument", "`", max(...names()), "` does not go with the other arguments. Leave it out.")
  }
  asked <- list(
    levels = levels, positive = positive, mirrors = FALSE, rows = .read$rows, times = times,
    direction = if (is.null(.read$data$table) && length(direction) == 1L) {
      unname(direction)
    } else {
      direction
    },
    cause = cause, competing = competing
  )
  curves <- new_rocs(read_samples(.read$data, asked))
  several <- length(curves) > 1L || length(times) > 1L || !is.null(.read$data$table$groups)
  list(curves = if (several) with_own_names(curves) else curves, several = several, spare = .spare)
}

# An argument that may come without its name, after the data.
own_or_spare <- function(value, is_missing, given) {
  refuse_dots(NULL, !is_missing && !is.null(given$spare), own_or_spare)
  given$spare %||% value
}

# The result of `fun` for each curve, with errors that say which curve they are about.
each_given <- function(given, fun, ...) {
  if (given$several) map_curves(given$curves, fun, ...) else list(fun(given$curves[[1L]], ...))
}
