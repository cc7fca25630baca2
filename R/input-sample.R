# A *sample* is one marker's data, with all that was decided about them:
#
# * `given_labels` and `given_scores`, as they came, and the `roles` of those rows;
# * the `labels` and `scores` of the complete rows, and the scores of each class `apart`;
# * those rows' `counts`, `weights`, `cluster_ids` and `clusters`, which number the ids;
# * a censored outcome's `follow_up`, as `input-follow-up.R` lists;
# * the `levels`, the control's and then the case's, the `direction` and the `origin`;
# * the number of observations `dropped`, the rows `omitted` if all those were missing, and whether
#   the rows have lost their places by being `tallied`.
#
# A field that does not apply is NULL or absent.

# The fields of a sample for the `sampling` of its complete rows.
sampling_columns <- function(sampling, clusters = cluster_numbers(sampling[["cluster"]])) {
  list(
    counts = sampling[["counts"]], weights = sampling[["weights"]],
    cluster_ids = sampling[["cluster"]],
    clusters = clusters
  )
}

# An *origin* has the step that chose the case (`case_by`), whether the direction came
# `from_medians` and whether nobody gave it (`is_undirected`), the titles of the `response` and the
# `predictor`, and the predictor's `column`. It says which `rows` a sample has of data of which
# `size`, and whether those were a `table`, with its `row_names` and `fetch`. `patients` names each
# of those rows' subjects, and `id_from` says by what. A group or a time adds its `keys`, and its
# `group` or `name`.
new_origin <- function(dataset, marker) {
  table <- dataset$table
  response <- dataset$roles$response
  list(
    case_by = dataset$case$by %||% "time", from_medians = dataset$by_medians,
    is_undirected = dataset$is_undirected,
    response = term_name(response), predictor = marker$title,
    column = marker$column, rows = dataset$used, size = dataset$size, table = !is.null(table),
    row_names = table$row_names, patients = dataset$subjects, id_from = dataset$id_from,
    fetch = table$fetch
  )
}

# That of the `i`th of some `groups`, which have these `places` among the rows that were used.
group_origin <- function(origin, groups, places, i) {
  rows <- if (is.null(origin$rows)) places[[i]] else origin$rows[places[[i]]]
  own <- list(
    rows = rows, group = names(places)[i], keys = lapply(groups$keys, take_rows, i),
    row_names = origin$row_names[rows], patients = origin$patients[places[[i]]]
  )
  replace(origin, names(own), own)
}

# The sample of a `split` from the core, without the rows that are in neither class.
split_sample <- function(split, case, given_scores, scores, sampling, direction, origin) {
  labels <- case$labels$values
  dropped <- c(split$missing, split$other)
  lost <- if (is.null(sampling$counts)) length(dropped) else sum(sampling$counts[dropped])
  if (length(dropped) > 0L) {
    kept <- seq_along(scores)[-dropped]
    labels <- labels[kept]
    scores <- scores[kept]
    sampling <- lapply(sampling, take_rows, kept)
  }
  sample <- list(
    scores = scores, roles = split$roles, direction = direction, origin = origin,
    apart = split[c("controls", "cases")], levels = case$levels, labels = labels,
    given_labels = case$labels$values, given_scores = given_scores, dropped = lost,
    omitted = if (lost > 0 && length(split$other) == 0L) dropped
  )
  if (length(sampling) > 0L) {
    sample <- c(sample, sampling_columns(sampling))
  }
  if (!is.null(names(scores))) {
    sample$apart <- Map(`names<-`, sample$apart, by_class(names(scores), sample))
  }
  sample
}

# A sample of each class's scores, the controls' rows first.
stacked_sample <- function(controls, cases, direction = "<", levels = c(0, 1)) {
  scores <- c(controls, cases)
  list(
    scores = scores, roles = rep(unname(row_roles[1:2]), c(length(controls), length(cases))),
    direction = direction, apart = list(controls = controls, cases = cases), levels = levels,
    given_scores = scores, dropped = 0L
  )
}

is_kept <- function(roles) {
  roles < row_roles[["missing"]]
}

has_both_classes <- function(roles) {
  any(roles == row_roles[["control"]]) && any(roles == row_roles[["case"]])
}

kept_roles <- function(sample) {
  roles <- sample$roles
  if (length(roles) == length(sample$scores)) roles else roles[is_kept(roles)]
}

# A column of the complete rows, split into the controls' part and the cases'.
by_class <- function(column, sample) {
  is_case <- as.logical(kept_roles(sample))
  list(controls = column[!is_case], cases = column[is_case])
}

# Those that the user gave, without any censoring weights.
sampling_weights <- function(sample) {
  if (is.null(sample$follow_up)) sample$weights else sample$follow_up[["weights"]]
}

count_observations <- function(sample) {
  if (is.null(sample$counts)) length(sample$scores) else sum(sample$counts)
}

# The roles of a sample from pROC, which holds only the labels.
recorded_roles <- function(sample) {
  gaps <- lapply(sample$apart, attr, "na.action")
  if (any(lengths(gaps) > 0L)) {
    sizes <- lengths(sample$apart) + lengths(gaps)
    roles <- rep(unname(row_roles[1:2]), sizes)
    return(replace(roles, c(gaps$controls, sizes[[1L]] + gaps$cases), row_roles[["missing"]]))
  }
  given <- sample[c("given_labels", "given_scores")]
  if (!all(lengths(given) > length(sample$labels))) {
    given <- sample[c("labels", "scores")]
  }
  labels <- read_labels(given[[1L]])
  scores <- read_scores(given[[2L]], quiet = TRUE)
  split_scores(labels, match_levels(labels, sample$levels), scores)$roles
}

is_censored <- function(sample) {
  !is.null(sample$follow_up)
}
