# The measures of a test at some points.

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
  if (identical(ret, point_fields) && !curve$is_smooth) {
    return(ret)
  }
  choices <- names(measure_names)[if (curve$is_smooth) -1L else TRUE]
  if (identical(ret, "all")) {
    return(setdiff(choices, c("f1", "mcc", "flagged", "lift")))
  }
  if (is.character(ret)) {
    nicknamed <- ret %in% names(measure_nicknames)
    ret[nicknamed] <- measure_nicknames[ret[nicknamed]]
  }
  as_choices(ret, choices, arg)
}

# `sizes` are the amounts of controls and cases, once or at each point. `weight` is that of
# specificity in the two criteria.
measure_points <- function(points, ret, curve, sizes = NULL, weight = 1) {
  measures <- measure_names[ret]
  if (!all(measures %in% point_fields)) {
    derived <- setdiff(measures, point_fields)
    of_rates <- all(derived %in% c("fpr", "fnr", "lr_pos", "lr_neg", "youden", "closest.topleft"))
    sizes <- sizes %||% if (of_rates) curve$sizes %||% c(1, 1) else need_sizes(curve)
    points[derived] <- measure_rates(points, derived, sizes, curve$full, weight)
  }
  if (is.null(points$threshold) && any(measures == "threshold")) {
    abort_lacking_field("thresholds")
  }
  `names<-`(points[measures], ret)
}

# The cross table of one point, with the predictions in rows.
point_table <- function(curve, point) {
  cells <- unlist(measure_points(point, table_cells, curve))
  levels <- levels_of(curve)
  as.table(matrix(cells, 2L, dimnames = list(Prediction = levels, Reference = levels)))
}
