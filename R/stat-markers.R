# Many markers in many groups, without their curves. *Summaries* have the `keys` of each row, with
# `predictor` last, the core's `values` for those rows, and `notes` on what was decided.

summarise_datasets <- function(datasets) {
  if (any(datasets[[1L]]$is_timed)) {
    return(curve_summaries(dataset_curves(datasets[[1L]], 1)))
  }
  each <- lapply(datasets, function(dataset) {
    if (is.null(dataset$outcome)) summarise_classes(dataset) else summarise_times(dataset)
  })
  interleave <- function(...) if (is.list(..1)) Map(interleave, ...) else c(rbind(...))
  values <- if (length(each) == 1L) {
    each[[1L]]$values
  } else {
    do.call(interleave, pluck(each, "values"))
  }
  names <- unlist(pluck(datasets, "names"))
  new_summaries(
    each[[1L]]$keys, replace(names, names == "", "V1"), values, each[[1L]]$classes,
    unlist(pluck(datasets, "directions"))
  )
}

# Each of the groups that some `keys` describe has a row for each marker.
new_summaries <- function(keys, names, values, classes, directions) {
  groups <- length(values$missing) / length(names)
  keys <- lapply(keys, take_rows, rep(seq_len(groups), each = length(names)))
  list(
    keys = c(keys, list(predictor = rep(names, groups))), values = values,
    notes = c(classes_line(classes), lower_line(names[directions == ">"]))
  )
}

# A group may lack a class, but the whole table may not.
summarise_classes <- function(dataset) {
  list(
    classes = need_both_classes(dataset$case), keys = dataset$groups$keys,
    values = summarise_columns(dataset_cells(dataset))
  )
}

# What to call the control and the case.
need_both_classes <- function(case) {
  lapply(setdiff(1:2, case$classes), abort_empty_class, case = case)
  levels <- as.character(case$levels)
  words <- class_names(case$labels, levels)
  ifelse(words == levels, levels, paste0(levels, " (", words, ")"))
}

# The times are the last of the groups' keys.
summarise_times <- function(dataset) {
  outcome <- dataset$outcome
  times <- possible_times(need_times(outcome), outcome)
  follow_up <- lapply(outcome[c("time", "status")], take_rows, dataset$groups$order)
  horizons <- native_horizons(snap_times(times, outcome$time), outcome$competing)
  values <- summarise_followed(dataset_cells(dataset), follow_up, horizons)
  # The core gives each marker's times in turn, and the table each time's markers.
  shape <- c(length(times), length(dataset$names), max(length(dataset$groups$sizes), 1L))
  places <- c(aperm(array(seq_len(prod(shape)), shape), c(2L, 1L, 3L)))
  keys <- lapply(dataset$groups$keys, take_rows, rep(seq_len(shape[3L]), each = length(times)))
  values$area <- with_seen(values$area, values$controls, values$cases)
  list(
    classes = horizon_levels(outcome$event, "`time`", outcome$competing),
    keys = c(keys, stats::setNames(list(rep(times, shape[3L])), own_key("time", keys))),
    values = rapply(values, function(x) x[places], how = "list")
  )
}

# A time that has no case or no control in all the rows is named, and the others go on.
possible_times <- function(times, outcome) {
  reaches <- function(time) {
    any(outcome$time > time | (outcome$time == time & outcome$status == 0L), na.rm = TRUE)
  }
  first <- min(outcome$time[outcome$status %in% 1L], Inf, na.rm = TRUE)
  snapped <- snap_times(times, outcome$time)
  possible <- snapped >= first & vapply(snapped, reaches, NA)
  if (!all(possible)) {
    faults <- vapply(times[!possible], horizon_fault, "", outcome)
    report_horizons(stats::setNames(faults, time_name(times[!possible])), !any(possible))
  }
  times[possible]
}

curve_summaries <- function(curves) {
  list(
    keys = curve_keys(curves, TRUE), values = summarise_curves(curves), notes = marker_notes(curves)
  )
}

marker_notes <- function(curves) {
  lower <- curve_keys(curves, TRUE)$predictor[pluck(curves, "direction") == ">"]
  c(unique(vapply(curves, function(curve) classes_line(levels_of(curve)), "")), lower_line(lower))
}

# The same `values` from records.
summarise_curves <- function(curves) {
  each <- function(fun, ...) vapply(curves, fun, 0, ..., USE.NAMES = FALSE)
  sizes <- unname(vapply(lapply(curves, refuse_smooth), count_by_class, c(0, 0)))
  estimates <- lapply(curves, function(curve) estimate_areas(list(curve)))
  list(
    controls = sizes[1L, ], cases = sizes[2L, ], missing = each(count_dropped),
    area = stack_columns(estimates), precision = each(precision_area, "ap"),
    ks = each(function(x) view_distance(x$view)),
    clusters = each(function(x) count_clusters(x) %||% 0)
  )
}

# `inference` has the `conf.level`, the `transform` of the intervals and the p-values' `adjustment`.
marker_columns <- function(values, inference) {
  area <- values$area
  p_values <- test_estimate(area, 0.5)$p.value
  c(
    list(
      n.cases = values$cases, n.controls = values$controls, n.missing = values$missing,
      auc = area$value
    ),
    interval_columns(area, inference$conf.level, area_scale(inference$transform, area)),
    list(
      p.value = p_values, p.adjusted = stats::p.adjust(p_values, inference$adjustment),
      avg.precision = values$precision
    ),
    if (any(values$clusters > 0)) list(n.clusters = values$clusters),
    list(gini = 2 * area$value - 1, ks = values$ks)
  )
}
