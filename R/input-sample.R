# A sample is one marker's data, with all that was decided about them:
#
# * `given_labels` and `given_scores`, as they came, and the `roles` of those rows;
# * the `labels` and `scores` of the complete rows, and the scores of each class `apart`;
# * those rows' `counts`, `weights`, cluster `ids` and `clusters`, which number the ids;
# * a censored outcome's `follow_up`, as `input-follow-up.R` lists;
# * the `levels`, the control's and then the case's, and the `direction`;
# * the number of observations `dropped`, the rows `omitted` if all those were missing, and whether
#   the rows have lost their places by being `tallied`;
# * its `origin`: the step that chose the case (`case_by`), whether the direction came
#   `from_medians`, the titles of the `response` and the `predictor`, the predictor's `column`,
#   which `rows` it has of data of which `size`, whether those were a `table`, and their
#   `row_names`, `patients`, `group` and its `keys`, and the `fetch` from a lazy table.

new_origin <- function(data, marker, used, size, case_by, from_medians) {
  list(
    case_by = case_by, from_medians = from_medians, response = data$response,
    predictor = marker$title, column = marker$column, rows = used, size = size,
    table = !is.null(data$table), row_names = data$table$row_names,
    patients = take_rows(data$table$patients, used), fetch = data$table$fetch
  )
}

# That of one of some `groups`, which has these `places` among the rows that were used.
group_origin <- function(origin, groups, i, places) {
  rows <- if (is.null(origin$rows)) places else origin$rows[places]
  own <- list(
    rows = rows, group = names(groups$rows)[i], keys = lapply(groups$keys, take_rows, i),
    row_names = origin$row_names[rows], patients = origin$patients[places]
  )
  replace(origin, names(own), own)
}

# What tells a sample from the others of its marker. NULL if it is the only one.
origin_name <- function(origin) {
  origin[["name"]] %||% origin[["group"]]
}

group_numbers <- function(groups, size) {
  group <- integer(size)
  group[unlist(groups$rows, use.names = FALSE)] <- rep(seq_along(groups$rows), lengths(groups$rows))
  group
}

group_places <- function(groups, used, size) {
  group <- take_rows(group_numbers(groups, size), used)
  split(seq_along(group), as_factor(group, names(groups$rows)))
}

marker_scores <- function(marker, size, used) {
  scores <- as_column(marker$scores, "predictor")
  check_same_length(size, length(scores))
  take_rows(scores, used)
}

# Each marker's samples in one list.
join_markers <- function(samples) {
  if (length(samples) == 1L) samples[[1L]] else unlist(samples, recursive = FALSE)
}

# Splits scores into the two classes, dropping the rows that are in neither.
split_sample <- function(chosen, given_scores, sampling = NULL, direction = "<", quiet = FALSE) {
  scores <- read_scores(given_scores, quiet = quiet)
  split <- split_scores(chosen$labels, chosen$classes, scores)
  if (length(split$controls) == 0L || length(split$cases) == 0L) {
    abort_empty_class(chosen, if (length(split$controls) == 0L) 1L else 2L)
  }
  dropped <- c(split$missing, split$other)
  kept <- if (length(dropped) > 0L) seq_along(scores)[-dropped]
  ids <- take_rows(sampling$cluster, kept)
  sample <- list(
    given_labels = chosen$labels$values, given_scores = given_scores, roles = split$roles,
    labels = take_rows(chosen$labels$values, kept), scores = take_rows(scores, kept),
    apart = split[c("controls", "cases")],
    counts = take_rows(sampling$counts, kept), weights = take_rows(sampling$weights, kept),
    ids = ids, clusters = cluster_numbers(ids), levels = chosen$levels, direction = direction,
    omitted = if (length(split$other) == 0L && length(dropped) > 0L) dropped,
    dropped = if (is.null(sampling$counts)) length(dropped) else sum(sampling$counts[dropped])
  )
  if (!is.null(names(scores))) {
    sample$apart <- Map(`names<-`, sample$apart, by_class(names(sample$scores), sample))
  }
  sample
}

# A sample of each class's scores, the controls' rows first.
stacked_sample <- function(controls, cases, direction = "<") {
  list(
    roles = rep(unname(row_roles[1:2]), c(length(controls), length(cases))),
    scores = c(controls, cases), apart = list(controls = controls, cases = cases),
    levels = c(0, 1), direction = direction, dropped = 0L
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

# A sample of some of another's complete rows. `turned` exchanges its classes, and so its direction.
narrow_sample <- function(sample, rows, turned = FALSE) {
  narrowed <- if (is_censored(sample)) {
    narrow_follow_up(sample, rows)
  } else {
    keep_rows(sample, rows, turned)
  }
  sample[names(narrowed)] <- narrowed
  sample$origin[c("rows", "row_names", "patients")] <- list(NULL)
  sample$origin$size <- length(sample$scores)
  sample
}

keep_rows <- function(sample, rows, turned) {
  sample$roles <- xor(kept_roles(sample)[rows], as.raw(turned))
  for (column in c("labels", "scores", "counts", "weights", "ids")) {
    sample[column] <- list(sample[[column]][rows])
  }
  if (turned) {
    sample$levels <- rev(sample$levels)
    sample$direction <- setdiff(c("<", ">"), sample$direction)
  }
  sample[c("given_labels", "given_scores", "apart", "clusters", "dropped")] <- list(
    sample$labels, sample$scores, by_class(sample$scores, sample), cluster_numbers(sample$ids), 0L
  )
  sample
}

# Those that the user gave, without any censoring weights.
sampling_weights <- function(sample) {
  if (is_censored(sample)) sample$follow_up[["weights"]] else sample$weights
}

count_clusters <- function(sample) {
  if (!is.null(sample$clusters)) max(sample$clusters) + 1L
}

count_observations <- function(sample) {
  if (is.null(sample$counts)) length(sample$scores) else sum(sample$counts)
}
