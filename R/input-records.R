# The reader of data, last step: a record for each marker, group and time of a dataset.

# The `curves` of an input as a list, whether `several` results are due even if there is one, and
# any `cuts`: with `takes_cuts`, a cutpoint stands for its curve.
input_curves <- function(input, full = 1, takes_cuts = FALSE) {
  objects <- input$objects
  if (is.null(objects)) {
    curves <- list()
    for (dataset in read_datasets(input)) {
      curves <- c(curves, dataset_curves(dataset, full))
    }
    several <- length(curves) > 1L || !is.null(dataset$groups) || length(dataset$names) > 1L ||
      length(dataset$outcome$times) > 1L
    return(list(curves = if (several) with_own_names(curves) else curves, several = several))
  }
  if (inherits(objects, timed_classes) || is_list_of(objects, timed_classes)) {
    return(list(curves = timed_curves(objects), several = TRUE))
  }
  several <- is_plain_list(objects) || inherits(objects, "rocrs_results")
  objects <- if (several) lapply(objects, identity) else list(objects)
  cuts <- lapply(objects, function(x) if (takes_cuts && inherits(x, "cutpoint")) read_cutpoint(x))
  objects[lengths(cuts) > 0L] <- pluck(cuts[lengths(cuts) > 0L], "curve")
  curves <- if (several) read_curves(objects, "data") else list(read_curve(objects[[1L]], "data"))
  list(curves = curves, several = several, cuts = cuts)
}

# The records of what `timeROC()` made, or of a list of those, at each time but 0.
timed_curves <- function(objects) {
  titles <- if (is_plain_list(objects)) names(with_own_names(objects))
  each <- Map(function(object, title) {
    rows <- if (is.list(object) && is.list(object[["weights"]])) unclass(object$weights[["fit"]])
    columns <- if (is.list(rows)) rows[c("time", "status", "scores", "places")]
    if (is.null(columns) || !all(vapply(columns, is.numeric, NA)) || !all_same(lengths(columns))) {
      abort(
        "unsupported", "This object does not hold its data. Make it with rocrs's `timeROC()` and ",
        "Kaplan-Meier weights, or use `roc()` with `Surv()` and `times`."
      )
    }
    places <- match(seq_len(max(rows$places)), rows$places)
    outcome <- structure(
      cbind(rows$time, rows$status)[places, ], type = "mright", states = c("event", "other event"),
      clabel = "0", class = "Surv"
    )
    marker <- value_term(rows$scores[places], title %||% rows$title)
    roles <- list(response = value_term(outcome), predictors = list(marker))
    times <- as_numbers(object[["times"]], 0, arg = "times")
    settings <- list(times = times[times > 0], cause = "event", direction = "<")
    input_curves(new_input(roles, NULL, settings, FALSE))$curves
  }, if (is.null(titles)) list(objects) else objects, if (is.null(titles)) list(NULL) else titles)
  with_own_names(unlist(each, recursive = FALSE))
}

# The markers of a dataset in turn, each with its groups and then its times.
dataset_curves <- function(dataset, full) {
  markers <- each_marker(dataset)
  if (!is.null(dataset$outcome)) {
    return(horizon_curves(dataset, markers, full))
  }
  curves <- vector("list", length(markers))
  for (j in seq_along(markers)) {
    curves[[j]] <- marker_curves(dataset, markers[[j]], dataset$directions[j], full)
  }
  join_markers(curves, markers)
}

# One list from each marker's, named as "marker.group".
join_markers <- function(curves, markers) {
  if (length(markers) == 1L) {
    return(curves[[1L]])
  }
  titles <- lapply(pluck(markers, "title"), function(x) if (is_string(x)) x else short_deparse(x))
  unlist(stats::setNames(curves, vapply(titles, toString, "")), recursive = FALSE)
}

# Groups share their marker's case and direction. One that lacks a class has no curve.
marker_curves <- function(dataset, marker, direction, full) {
  origin <- new_origin(dataset, marker)
  sampling <- dataset$sampling
  request <- native_curve(direction, dataset$by_medians, full, sampling)
  if (is.null(dataset$groups)) {
    return(list(split_curve(dataset$case, marker$scores, sampling, request, origin)))
  }
  pooled <- split_curve(dataset$case, marker$scores, sampling, request, origin, dataset$by_medians)
  places <- group_places(dataset$groups)
  kept <- which(groups_with_both(places, pooled$sample$roles))
  lapply(kept, function(i) {
    rows <- places[[i]]
    case <- with_levels(read_labels(dataset$case$labels$values[rows]), dataset$case$levels)
    own <- lapply(sampling, take_rows, rows)
    split_curve(
      case, marker$scores[rows], own, native_curve(pooled$direction, FALSE, full, own),
      group_origin(origin, dataset$groups, places, i), quiet = TRUE
    )
  })
}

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

# The record of some scores, split by their labels. Without `sweeps` it has only its sample.
split_curve <- function(case, given_scores, sampling, request, origin, sweeps = TRUE,
                        quiet = FALSE) {
  scores <- read_scores(given_scores, quiet = quiet)
  split <- split_scores(case$labels, case$classes, scores, if (sweeps) request)
  if (length(split$controls) == 0L || length(split$cases) == 0L) {
    abort_empty_class(case, if (length(split$controls) == 0L) 1L else 2L)
  }
  direction <- split$direction %||% request$direction
  sample <- split_sample(split, case, given_scores, scores, sampling, direction, origin)
  swept_curve(sample, split, request$full)
}

# For each marker and group, the *follow-up sample*: its rows that have both a time and a score.
# A marker with a column for each horizon has a list of them.
follow_up_samples <- function(dataset, markers = each_marker(dataset)) {
  places <- group_places(dataset$groups)
  cohorts <- lapply(places, cohort_of, dataset$outcome, dataset$sampling)
  Map(function(marker, direction) {
    origin <- new_origin(dataset, marker)
    Map(function(rows, cohort, i) {
      own <- if (is.null(rows)) origin else group_origin(origin, dataset$groups, places, i)
      scores <- if (is.null(rows)) marker$scores else take_table_rows(marker$scores, rows)
      if (is.matrix(scores)) {
        lapply(
          seq_len(ncol(scores)), function(j) followed_sample(cohort, scores[, j], direction, own)
        )
      } else {
        followed_sample(cohort, scores, direction, own)
      }
    }, places, cohorts, seq_along(places))
  }, markers, dataset$directions)
}

# A time that has no curve is named, and the others go on.
horizon_curves <- function(dataset, markers, full) {
  times <- need_times(dataset$outcome)
  at_times <- function(followed) {
    followed <- if (is.null(names(followed))) followed else list(followed)
    samples <- Map(horizon_sample, times, followed, dataset$outcome$competing, length(times) > 1L)
    stats::setNames(samples, if (length(times) > 1L) time_name(times))
  }
  samples <- lapply(follow_up_samples(dataset, markers), function(groups) {
    own <- unlist(unname(lapply(groups, at_times)), recursive = FALSE)
    names <- list(rep(names(groups), each = length(times)), names(own))
    stats::setNames(own, if (any(lengths(names) > 0L)) group_names(names[lengths(names) > 0L]))
  })
  samples <- join_markers(samples, markers)
  impossible <- vapply(samples, is.character, NA)
  if (any(impossible)) {
    names <- paste(names(samples)[impossible], if (length(times) == 1L) time_name(times))
    report_horizons(stats::setNames(unlist(samples[impossible]), trim(names)), all(impossible))
  }
  sweep_curves(samples[!impossible], full)
}

# The markers of a dataset as the core takes them, to be summed up without building their curves.
dataset_cells <- function(dataset) {
  sampling <- c(dataset$sampling, list(clusters = cluster_numbers(dataset$sampling$cluster)))
  case <- dataset$case %||% with_levels(read_labels(dataset$outcome$time * 0), c(0, 1))
  is_matrix <- isTRUE(dataset$roles$predictors[[1L]]$is_matrix)
  scores <- dataset$scores
  native_markers(
    native_labels(case$labels, case$classes),
    if (is_matrix) scores else Map(read_scores, scores, dataset$names, quiet = TRUE),
    dataset$directions, dataset$groups$order, dataset$groups$sizes %||% length(case$labels$values),
    lapply(sampling, take_rows, dataset$groups$order)
  )
}
