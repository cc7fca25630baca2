# The summaries of a lazy table's markers: from all its rows, from batches, or from Spark's sums.

# The most combinations of a label and a group.
most_cells <- 1e6

summarise_lazily <- function(input) {
  roles <- input$roles
  terms <- role_terms(roles)
  source <- open_source(input$table, term_columns(terms, input$table))
  is_small <- source$fits && length(roles$predictors) <= columns_at_once(source$size)
  survey <- if (!is_small && is_summable(source, roles)) {
    survey_classes(source, roles, input$settings)
  }
  if (is.null(survey)) {
    found <- whole_table(source, terms, source$fits)
    columns <- read_columns(roles, found$rows, tally = found$tally)
    return(summarise_datasets(read_datasets(input, refine_columns(columns, input))))
  }
  summed <- summed_markers(source, roles$predictors, survey$directions)
  found <- if (is_spark(input$table)) {
    sums <- spark_sums(source, roles, summed, survey)
    list(keys = sums$keys, values = summarise_sums(sums$sums))
  } else {
    carry_batches(source, roles, summed, survey)
  }
  new_summaries(found$keys, survey$names, found$values, survey$classes, survey$directions)
}

# Whether running totals will do. The engine orders the scores, so each must be a column, and a
# cluster or a censored time ties rows together across the ranges.
is_summable <- function(source, roles) {
  columns <- lapply(pluck(roles$predictors, "expr"), signed_column, source$first)
  in_engine <- if (is_spark(source$table)) c(roles$by, roles$rows)
  is.null(c(roles$rows$cluster, roles$rows$id, roles$known)) && all(lengths(columns) > 0L) &&
    are_columns(in_engine) && length(across_rows(role_terms(roles), source)) == 0L
}

are_columns <- function(terms) {
  all(lengths(pluck(terms, "name")) > 0L)
}

# The `name` and `sign` of a column or of its negative, and NULL for any other expression. Even
# `log()` can round two scores to a tie, which a cut between them would break.
signed_column <- function(expr, first, sign = 1) {
  if (is.symbol(expr)) {
    name <- as.character(expr)
    is_number <- is.numeric(first[[name]]) || is.logical(first[[name]])
    return(if (is_number || (sign > 0 && name %in% names(first))) list(name = name, sign = sign))
  }
  if (length(expr) == 2L && short_deparse(expr[[1L]]) %in% c("(", "I", "-")) {
    signed_column(expr[[2L]], first, if (identical(expr[[1L]], quote(`-`))) -sign else sign)
  }
}

# The `names` of the markers' columns, and the `directions` in which those run.
summed_markers <- function(source, predictors, directions) {
  columns <- lapply(pluck(predictors, "expr"), signed_column, source$first)
  rises <- (directions == "<") == (unlist(pluck(columns, "sign")) > 0)
  list(names = unlist(pluck(columns, "name")), directions = ifelse(rises, "<", ">"))
}

# The distinct `rows` of what the response and the groups use, their `case` and `classes`, the
# `keys` of all the groups, and the markers' `names` and `directions`. NULL if an expression uses
# too many, as `cost > 100` may.
survey_classes <- function(source, roles, settings) {
  # The same errors as in memory, before any long work.
  refuse_horizons(settings)
  first <- settle_rows(read_columns(roles, source$first))
  Map(read_scores, first$scores, first$names, quiet = TRUE)
  show_step(source, "counting the labels")
  terms <- c(list(roles$response), roles$by)
  columns <- columns_used(terms, names(source$first))
  in_spark <- is_spark(source$table)
  counted <- if (in_spark) {
    spark_survey(source, roles, columns)
  } else {
    count_query(source$table, columns)
  }
  most <- if (in_spark && !are_columns(terms)) most_keys else most_cells
  found <- fetch_tallies(source, counted, most)
  if (is.null(found)) {
    return(if (are_columns(terms)) abort(
      "size", "`response` and the groups have more than ", most, " combinations. Check both."
    ))
  }
  if (sum(found$tally) != source$size) {
    abort_changing()
  }
  case <- choose_case(
    read_labels(term_values(roles$response, found$rows)), settings, FALSE, first$names
  )
  keys <- if (!is.null(roles$by)) {
    group_rows(role_keys(roles, found$rows), NULL, nrow(found$rows))$keys
  }
  list(
    rows = found$rows, case = case, classes = need_both_classes(case), keys = keys,
    names = first$names,
    directions = read_directions(settings[["direction"]], case, first$names, roles)
  )
}

carry_batches <- function(source, roles, summed, survey) {
  batches <- plan_batches(source, summed$names, summed$directions)
  markers <- length(summed$names)
  groups <- max(lengths(survey$keys), 1L)
  running <- vector("list", groups * markers)
  last <- NULL
  carry <- function(batch) {
    cells <- batch_cells(source, batch, roles, survey)
    last <<- check_sequel(c(batch, cells$marks), last)
    places <- outer(batch$markers, (match_keys(cells$keys, survey$keys) - 1L) * markers, `+`)
    running[places] <<- carry_columns(cells$native, running[places])
  }
  for (i in seq_along(batches)) {
    show_step(source, "reading batch", i, length(batches))
    carry(batches[[i]])
  }
  # A group whose rows all count for nothing is not part of the data.
  seen <- which(colSums(matrix(lengths(running), ncol = groups)) > 0L)
  places <- outer(seq_len(markers), (seen - 1L) * markers, `+`)
  list(keys = lapply(survey$keys, take_rows, seen), values = summarise_carried(running[places]))
}

batch_cells <- function(source, batch, roles, survey) {
  roles$predictors <- roles$predictors[batch$markers]
  found <- fetch_range(source, batch, columns_used(role_terms(roles), names(source$first)))
  columns <- read_columns(roles, found$rows, tally = found$tally)
  if (is.logical(columns$labels) && is.numeric(survey$case$labels$values)) {
    # The type that `ifelse()` gives depends on the rows that it meets.
    columns$labels <- as.integer(columns$labels)
  }
  dataset <- settle_outcome(
    settle_rows(columns, rescale = FALSE),
    list(levels = survey$case$levels, direction = survey$directions[batch$markers])
  )
  if (!is.null(dataset$sampling$weights)) {
    dataset$sampling$weights <- dataset$sampling$weights / weight_unit(source, roles)
  }
  marks <- if (batch$size < source$size) {
    list(span = batch_span(found$rows[[all.vars(roles$predictors[[1L]]$expr)]]))
  } else if (is.null(found$tally)) {
    list(classes = tabulate(recode(dataset$case$labels, dataset$case$classes), 2L))
  }
  list(keys = dataset$groups$keys, native = dataset_cells(dataset), marks = marks)
}

batch_span <- function(scores) {
  if (is.double(scores) && !is.object(scores)) {
    extremes(if (any_missing(scores)) scores[!is.na(scores)] else scores)
  }
}

# A batch must agree with the `last`. Those of all the rows hold the same `classes`, and those of
# one marker have no score in common, which a `span` shows.
check_sequel <- function(batch, last) {
  if (length(batch$classes) > 0L && !identical(batch$classes, last$classes %||% batch$classes)) {
    abort_changing()
  }
  spans <- rbind(batch$span, last$span)
  if (identical(batch$markers, last$markers) && NROW(spans) == 2L &&
        max(spans[, 1L]) <= min(spans[, 2L])) {
    abort(
      "scores", "The engine tells apart scores that are one number in R, as long decimals can be. ",
      "Round them with `dplyr::mutate()`, or cast them to doubles."
    )
  }
  batch
}

# The places of some groups among all.
match_keys <- function(keys, all) {
  if (length(all) == 0L) {
    return(1L)
  }
  as_frame <- function(keys) new_frame(lapply(keys, function(key) replace(key, is.na(key), NA)))
  places <- vctrs::vec_match(as_frame(keys), as_frame(all))
  if (anyNA(places)) abort_changing() else places
}
