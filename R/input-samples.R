# A sample for each marker, or for each group. They share one case, and the groups one direction.
#
# `asked` holds the `rows` arguments and what `choose_case()` or `read_censored()` takes.
read_samples <- function(data, asked) {
  asked$rows$cluster <- asked$rows$cluster %||% table_clusters(data$table, asked$rows$subset)
  if (is_surv(data$labels)) {
    return(read_censored(data, asked))
  }
  refuse_horizons(asked)
  data$labels <- as_column(data$labels, "response")
  size <- length(data$labels)
  rows <- read_rows(with_tally(asked$rows, data$table$tally), size)
  columns <- vapply(data$markers, marker_name, "")
  scores <- lapply(data$markers, marker_scores, size, rows$used)
  labels <- read_labels(take_rows(data$labels, rows$used))
  chosen <- choose_case(labels, asked, columns, scores[[1L]])
  samples <- Map(function(marker, scores, direction) {
    sample <- split_sample(chosen, scores, rows$sampling, direction)
    from_medians <- identical(asked$direction, "auto")
    sample$origin <- new_origin(data, marker, rows$used, size, chosen$by, from_medians)
    sample
  }, data$markers, scores, first_directions(asked, chosen, columns))
  groups <- data$table$groups
  if (is.null(groups)) {
    return(samples)
  }
  join_markers(lapply(samples, group_samples, groups, rows$sampling))
}

table_clusters <- function(table, subset) {
  size <- length(table$patients)
  if (size > 0L) {
    used <- if (!is.null(subset)) read_subset(subset, size)
    group <- if (!is.null(table$groups)) list(take_rows(group_numbers(table$groups, size), used))
    if (!is.null(repeated_patients(take_rows(table$patients, used), group))) table$patients
  }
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
  places <- group_places(groups, pooled$origin$rows, pooled$origin$size)
  kept <- which(groups_with_both(places, pooled$roles))
  samples <- lapply(kept, function(i) {
    rows <- places[[i]]
    chosen <- with_levels(read_labels(pooled$given_labels[rows]), pooled$levels)
    sample <- split_sample(
      chosen, pooled$given_scores[rows], lapply(sampling, take_rows, rows), pooled$direction, TRUE
    )
    sample$origin <- group_origin(pooled$origin, groups, i, rows)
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
