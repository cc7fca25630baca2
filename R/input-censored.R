# The samples of a censored outcome: one for each marker, group and time.

read_censored <- function(data, asked) {
  size <- NROW(data$labels)
  rows <- read_rows(with_tally(asked$rows, data$table$tally), size)
  outcome <- read_surv(data$labels, rows$used, asked$cause)
  horizons <- read_horizons(asked, outcome$time)
  given <- if (!identical(asked$direction, "auto")) asked$direction
  directions <- read_time_signs(given, vapply(data$markers, marker_name, ""))
  groups <- data$table$groups
  places <- if (is.null(groups)) list(NULL) else group_places(groups, rows$used, size)
  cohorts <- lapply(places, cohort_of, outcome, rows$sampling)
  samples <- Map(function(marker, direction) {
    scores <- marker_scores(marker, size, rows$used)
    origin <- new_origin(data, marker, rows$used, size, "time", FALSE)
    in_group <- function(i) {
      own <- if (is.null(groups)) origin else group_origin(origin, groups, i, places[[i]])
      horizon_samples(cohorts[[i]], take_rows(scores, places[[i]]), direction, horizons, own)
    }
    unlist(lapply(seq_along(places), in_group), recursive = FALSE)
  }, data$markers, directions)
  without_impossible(join_markers(samples), horizons$times)
}

# Some rows of an outcome, with their `sampling` and, if none is missing, their `follow_up`.
cohort_of <- function(rows, outcome, sampling) {
  cohort <- lapply(outcome[c("time", "status")], take_rows, rows)
  c(cohort, list(
    event = event_name(outcome$event), sampling = lapply(sampling, take_rows, rows),
    follow_up = if (!any_missing(cohort$time)) new_follow_up(cohort$time, cohort$status)
  ))
}

# One marker's sample at each time, or else why it has none.
horizon_samples <- function(cohort, given_scores, direction, horizons, origin) {
  scores <- read_scores(given_scores)
  kept <- NULL
  complete <- cohort
  if (is.null(cohort$follow_up) || any_missing(scores)) {
    kept <- which(!is.na(cohort$time) & !is.na(scores))
    complete <- cohort_of(kept, cohort, cohort$sampling)
    scores <- scores[kept]
  }
  origins <- lapply(horizons$times, horizon_origin, origin, length(horizons$times) > 1L)
  samples <- Map(function(time, origin) {
    sample <- censored_sample(
      complete$follow_up, scores, time, horizons$competing, direction, complete$sampling,
      cohort$event
    )
    if (is.null(sample) || any(lengths(sample$apart) == 0L)) {
      return(horizon_fault(time, complete))
    }
    c(with_dropped(sample, given_scores, kept, cohort$sampling$counts), list(origin = origin))
  }, horizons$times, origins)
  stats::setNames(samples, unlist(lapply(origins, origin_name)))
}

# One of `several` times is a key, as a group is.
horizon_origin <- function(time, origin, several) {
  if (several) {
    origin$name <- toString(c(origin$group, time_name(time)))
    origin$keys <- c(origin$keys, stats::setNames(list(time), own_key("time", origin$keys)))
  }
  origin
}

own_key <- function(name, keys) {
  utils::tail(make.unique(c(names(keys), name)), 1L)
}

time_name <- function(time) {
  paste0("t=", show_time(time))
}

# Puts the rows that were not `kept` back among those that were given.
with_dropped <- function(sample, given_scores, kept, counts) {
  sample$given_scores <- given_scores
  if (!is.null(kept)) {
    place <- match(seq_along(given_scores), kept)
    sample$given_labels <- sample$labels[place]
    sample$roles <- replace(sample$roles[place], is.na(place), row_roles[["missing"]])
    sample$dropped <- if (is.null(counts)) sum(is.na(place)) else sum(counts[is.na(place)])
  }
  sample
}

# A time that has no curve is named, and the others go on.
without_impossible <- function(samples, times) {
  impossible <- vapply(samples, is.character, NA)
  if (any(impossible)) {
    names <- paste(names(samples)[impossible], if (length(times) == 1L) time_name(times))
    report_horizons(stats::setNames(unlist(samples[impossible]), trim(names)), all(impossible))
  }
  samples[!impossible]
}
