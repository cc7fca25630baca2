# A sample is one marker's data, with all that was decided about them:
#
# * `given_labels` and `given_scores`, as they came, and the `roles` of those rows;
# * the `labels` and `scores` of the complete rows, and the scores of each class `apart`;
# * those rows' `counts`, `weights`, cluster `ids` and `clusters`, which number the ids;
# * the `levels`, the control's and then the case's, and the `direction`;
# * the number of observations `dropped`, the rows `omitted` if all those were missing, and whether
#   the rows have lost their places by being `tallied`;
# * its `origin`: the step that chose the case (`case_by`), whether the direction came
#   `from_medians`, the titles of the `response` and the `predictor`, the predictor's `column`,
#   which `rows` it has of data of which `size`, whether those were a `table`, and their
#   `row_names`, `patients`, `group` and its `keys`, and the `fetch` from a lazy table.

# A sample for each marker, or for each group. They share one case, and the groups one direction.
#
# `asked` holds the `rows` arguments and what `choose_case()` takes.
read_samples <- function(data, asked) {
  data$labels <- as_column(data$labels, "response")
  rows <- read_rows(with_tally(asked$rows, data$table$tally), length(data$labels))
  columns <- vapply(data$markers, marker_name, "")
  scores <- lapply(data$markers, function(marker) {
    scores <- as_column(marker$scores, "predictor")
    check_same_length(length(data$labels), length(scores))
    take_rows(scores, rows$used)
  })
  labels <- read_labels(take_rows(data$labels, rows$used))
  chosen <- choose_case(labels, asked, columns, scores[[1L]])
  samples <- Map(function(marker, scores, direction) {
    sample <- split_sample(chosen, scores, rows$sampling, direction)
    sample$origin <- list(
      case_by = chosen$by, from_medians = identical(asked$direction, "auto"),
      response = data$response, predictor = marker$title, column = marker$column,
      rows = rows$used, size = length(data$labels), table = !is.null(data$table),
      row_names = data$table$row_names, patients = take_rows(data$table$patients, rows$used),
      fetch = data$table$fetch
    )
    sample
  }, data$markers, scores, first_directions(asked, chosen, columns))
  groups <- data$table$groups
  if (is.null(groups)) {
    return(samples)
  }
  grouped <- lapply(samples, group_samples, groups, rows$sampling)
  if (length(grouped) == 1L) grouped[[1L]] else unlist(grouped, recursive = FALSE)
}

# Equal medians leave "auto" with these. The area then stays pROC's, whichever class is the case.
first_directions <- function(asked, chosen, columns) {
  if (!asked$mirrors) {
    read_directions(asked$direction, chosen, columns)
  } else if (asked$direction == "auto") {
    if (chosen$overrules) ">" else "<"
  } else {
    asked$direction
  }
}

group_samples <- function(pooled, groups, sampling) {
  if (pooled$origin$from_medians) {
    pooled$direction <- sweep_samples(list(pooled), by_medians = TRUE)[[1L]]$direction
  }
  used <- pooled$origin$rows %||% seq_len(pooled$origin$size)
  group <- integer(pooled$origin$size)
  group[unlist(groups$rows, use.names = FALSE)] <- rep(seq_along(groups$rows), lengths(groups$rows))
  places <- split(seq_along(used), as_factor(group[used], names(groups$rows)))
  kept <- which(groups_with_both(places, pooled$roles))
  samples <- lapply(kept, function(i) {
    rows <- places[[i]]
    chosen <- with_levels(read_labels(pooled$given_labels[rows]), pooled$levels)
    sample <- split_sample(
      chosen, pooled$given_scores[rows], lapply(sampling, take_rows, rows), pooled$direction, TRUE
    )
    own <- list(
      rows = used[rows], group = names(places)[i], keys = lapply(groups$keys, take_rows, i),
      row_names = pooled$origin$row_names[used[rows]], patients = pooled$origin$patients[rows]
    )
    sample$origin <- replace(pooled$origin, names(own), own)
    sample
  })
  stats::setNames(samples, names(places)[kept])
}

# A group that lacks a class has no curve. It is named, and the others go on.
groups_with_both <- function(places, roles) {
  has_both <- vapply(places, function(rows) has_both_classes(roles[rows]), NA)
  lacking <- show_values(names(places)[!has_both], 10)
  if (!any(has_both)) {
    abort("classes", "No group has both classes: ", lacking, ". Check the groups of `data`.")
  }
  if (!all(has_both)) {
    warn(
      "classes", "A class has no observation in these groups, which get no curve: ", lacking, "."
    )
  }
  has_both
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
  sample$origin[c("rows", "row_names", "patients")] <- list(NULL)
  sample$origin$size <- length(sample$scores)
  sample
}

count_clusters <- function(sample) {
  if (!is.null(sample$clusters)) max(sample$clusters) + 1L
}

count_observations <- function(sample) {
  if (is.null(sample$counts)) length(sample$scores) else sum(sample$counts)
}
