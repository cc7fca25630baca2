# The summaries of a lazy table's markers: from all its rows, from batches, or from Spark's sums.

# The most combinations of a label and a group.
most_cells <- 1e6

summarise_lazily <- function(data, roles, asked) {
  source <- open_source(data, term_columns(role_terms(roles), data))
  fits <- source$size <= batch_rows() && !is_spark(data)
  if (fits && (length(roles$predictors) <= columns_at_once(source$size) || has_cluster(roles))) {
    return(summarise_markers(frame_markers(fetch(source), roles), asked))
  }
  check_summable(source, roles)
  survey <- survey_classes(source, roles, asked)
  found <- if (is_spark(data)) {
    sums <- spark_sums(source, roles, survey$case)
    list(keys = sums$keys, values = values_from_sums(sums$sums))
  } else {
    carry_batches(source, roles, survey)
  }
  c(found, list(names = unlist(pluck(roles$predictors, "name")), case = survey$case))
}

has_cluster <- function(roles) {
  !is.null(roles$rows$cluster)
}

check_summable <- function(source, roles) {
  if (has_cluster(roles)) {
    abort(
      "unsupported", "`auc_table()` takes `cluster` only for a table that fits one batch. Raise ",
      "`options(rocrs.batch_rows)`, or use `roc()`."
    )
  }
  for (term in Filter(function(term) is.null(term$name), role_terms(roles))) {
    abort(
      "unsupported", show_values(term_title(term)), " must be a column, in a table of this size. ",
      "Make it one with `dplyr::mutate()`."
    )
  }
  # The same errors as in memory, before any long work.
  read_rows(frame_markers(source$first, roles)$rows, nrow(source$first))
}

# The `case`, and the `keys` of all the groups.
survey_classes <- function(source, roles, asked) {
  columns <- unique(unlist(pluck(c(list(roles$response), roles$by), "name")))
  found <- fetch_tallies(source, count_query(source$table, columns), most_cells) %||% abort(
    "size", "`response` and the groups have more than ", most_cells, " combinations. Check both."
  )
  if (sum(found$tally) != source$size) {
    abort_changing()
  }
  labels <- read_labels(term_values(roles$response, found$rows))
  list(
    case = table_case(labels, asked, unlist(pluck(roles$predictors, "name"))),
    keys = group_rows(role_keys(roles, found$rows), NULL, nrow(found$rows))$keys
  )
}

carry_batches <- function(source, roles, survey) {
  names <- unlist(pluck(roles$predictors, "name"))
  batches <- plan_batches(source, names, survey$case$directions)
  groups <- max(lengths(survey$keys), 1L)
  running <- vector("list", groups * length(names))
  carry <- function(done, count) {
    batch <- batches[[done + 1L]]
    cells <- batch_cells(source, batch, roles, survey$case)
    places <- outer(batch$markers, (match_keys(cells$keys, survey$keys) - 1L) * length(names), `+`)
    running[places] <<- carry_columns(cells$native, running[places])
  }
  in_slices(carry, list(n = length(batches), progress = interactive()), 1, fixed = 1)
  # A group whose rows all count for nothing is not part of the data.
  seen <- which(colSums(matrix(lengths(running), ncol = groups)) > 0L)
  places <- outer(seq_along(names), (seen - 1L) * length(names), `+`)
  list(keys = lapply(survey$keys, take_rows, seen), values = summarise_carried(running[places]))
}

batch_cells <- function(source, batch, roles, case) {
  roles$predictors <- roles$predictors[batch$markers]
  found <- fetch_range(source, batch, unlist(pluck(role_terms(roles), "name")))
  markers <- frame_markers(found$rows, roles, found$tally)
  own <- case_by_levels(read_labels(markers$labels), case$levels, NULL)
  rows <- read_rows(markers$rows, markers$size, rescale = FALSE)
  if (!is.null(rows$sampling$weights)) {
    # One unit for all the batches, in which squares stay in range.
    first <- as.double(term_values(roles$rows$weights, source$first))
    rows$sampling$weights <- rows$sampling$weights / if (any(first > 0)) max(first) else 1
  }
  arrange_cells(markers, c(own, list(directions = case$directions[batch$markers])), rows)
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

# The values that the core would give, from an engine's sums.
values_from_sums <- function(sums) {
  sums <- lapply(sums[!startsWith(names(sums), "group")], function(x) {
    replace(as.double(x), is.na(x), 0)
  })
  area <- sums$wins / (sums$cases * sums$controls)
  class <- function(name, own, other, mean) {
    sum <- function(what) sums[[paste0(name, "_", what)]]
    # The squared deviations of the class's placements from their `mean`, expanded.
    second <- sum("second") / other^2
    squares <- sum("squares") %||% own
    spread <- second - 2 * mean * sum("first") / other + mean^2 * squares
    units <- sum("count") %||% own
    variance <- ifelse(spread > 1e-13 * second, spread, 0) / own^2 * units / (units - 1)
    list(
      observations = units, effective = own^2 / squares, variance = ifelse(units > 1, variance, NA)
    )
  }
  classes <- list(
    controls = class("control", sums$controls, sums$cases, area),
    cases = class("case", sums$cases, sums$controls, 1 - area)
  )
  list(
    observations = pluck(classes, "observations"), effective = pluck(classes, "effective"),
    missing = sums$missing, auc = area, variance = Reduce(`+`, pluck(classes, "variance")),
    precision = ifelse(is.na(area), NA, sums$precision / sums$cases)
  )
}
