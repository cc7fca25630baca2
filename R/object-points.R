# A curve's points, as lists of `threshold`, `specificity` and `sensitivity` on the curve's scale.

point_fields <- c("threshold", "specificity", "sensitivity")

# Every name that `coords()` takes, with the measure that it stands for.
measure_names <- c(
  threshold = "threshold", specificity = "specificity", sensitivity = "sensitivity",
  accuracy = "accuracy", tn = "tn", tp = "tp", fn = "fn", fp = "fp", npv = "npv", ppv = "ppv",
  fdr = "fdr", fpr = "fpr", tpr = "sensitivity", tnr = "specificity", fnr = "fnr",
  "1-specificity" = "fpr", "1-sensitivity" = "fnr", "1-accuracy" = "1-accuracy", "1-npv" = "1-npv",
  "1-ppv" = "fdr", precision = "ppv", recall = "sensitivity", lr_pos = "lr_pos", lr_neg = "lr_neg",
  youden = "youden", closest.topleft = "closest.topleft", f1 = "f1", mcc = "mcc",
  flagged = "flagged", lift = "lift"
)

measure_nicknames <- c(t = "threshold", npe = "1-npv", topleft = "closest.topleft")

# The cells of a cross table, in the order of its elements.
table_cells <- c("tn", "fp", "fn", "tp")

read_measures <- function(ret, curve, arg = "ret") {
  choices <- names(measure_names)[if (is_smooth(curve)) -1L else TRUE]
  if (identical(ret, "all")) {
    return(setdiff(choices, c("f1", "mcc", "flagged", "lift")))
  }
  if (is.character(ret)) {
    nicknamed <- ret %in% names(measure_nicknames)
    ret[nicknamed] <- measure_nicknames[ret[nicknamed]]
  }
  as_choices(ret, choices, arg)
}

# Points at these positions of `curve_view()`, or else all that the curve has.
points_of <- function(curve, rows = NULL) {
  points <- if (is.null(rows)) unclass(curve) else with_ends(curve)
  list(
    threshold = take_rows(points[["thresholds"]], rows),
    specificity = take_rows(points$specificities, rows),
    sensitivity = take_rows(points$sensitivities, rows)
  )
}

# `row` is the position of each, or NA if it is interpolated. Without an `axis`, `rates` are the
# amounts that test positive.
points_at_rates <- function(curve, axis, rates) {
  found <- view_at_rates(curve_view(curve), axis, rates)
  points <- points_of(curve, found$row)
  between <- is.na(found$row)
  for (rate in c("specificity", "sensitivity")) {
    points[[rate]][between] <- to_scale(found[[rate]][between], curve)
  }
  c(points, found["row"])
}

points_at_thresholds <- function(curve, thresholds) {
  rates <- rates_at_thresholds(sample_of(curve), thresholds)
  c(list(threshold = thresholds), lapply(rates, to_scale, curve))
}

# With interpolated ones where the band ends between two.
points_in_band <- function(curve, band) {
  rates <- c(band$low, band$high)[if (band$axis == "specificity") 1:2 else 2:1]
  ends <- points_at_rates(curve, band$axis, rates)
  between <- is.na(ends$row)
  join <- function(inner, ends) c(ends[1L][between[1L]], inner, ends[2L][between[2L]])
  Map(join, points_of(curve, view_band(curve_view(curve), band)), ends[point_fields])
}

# `sizes` are the amounts of controls and cases, once or at each point. `weight` is that of
# specificity in the two criteria.
measure_points <- function(points, ret, curve, sizes = NULL, weight = 1) {
  measures <- measure_names[ret]
  derived <- unique(measures[!measures %in% point_fields])
  if (length(derived) > 0L) {
    of_rates <- all(derived %in% c("fpr", "fnr", "lr_pos", "lr_neg", "youden", "closest.topleft"))
    sizes <- sizes %||% if (of_rates) class_sizes(curve) %||% c(1, 1) else need_sizes(curve)
    points[derived] <- measure_rates(points, derived, sizes, full_rate(curve), weight)
  }
  if ("threshold" %in% measures) {
    need_fields(list(thresholds = points$threshold), "thresholds")
  }
  stats::setNames(points[measures], ret)
}

# The cross table of one point, with the predictions in rows.
point_table <- function(curve, point) {
  cells <- unlist(measure_points(point, table_cells, curve))
  levels <- levels_of(curve)
  as.table(matrix(cells, 2L, dimnames = list(Prediction = levels, Reference = levels)))
}
