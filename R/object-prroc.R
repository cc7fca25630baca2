# Making and reading `PRROC` objects.

new_prroc <- function(data, request) {
  found <- prroc_results(data$sample, request)
  result <- if (request$type == "ROC") {
    list(type = "ROC", auc = found$area, curve = found$rows)
  } else {
    list(type = "PR", auc.integral = found$area, auc.davis.goadrich = found$davis_goadrich %||% NA)
  }
  if (request$rows) {
    result$curve <- found$rows
  }
  structure(result, class = "PRROC")
}

# As `prroc_data()`.
curve_prroc_data <- function(curve) {
  sample <- need_sample(curve)
  sizes <- need_sizes(curve)
  whole <- is.null(sample$weights)
  cases <- sizes[2L]
  spacing <- if (whole) ceiling(cases / max(length(sample$apart$cases), 1e5)) else cases / 100
  list(sample = sample, sizes = sizes, whole = whole, spacing = spacing)
}

# The precision-recall curve of a ROC curve, with its points.
precision_curve <- function(curve) {
  data <- curve_prroc_data(refuse_smooth(curve, "A precision-recall curve"))
  # Enough points to show the bend between two thresholds.
  spacing <- min(data$spacing, data$sizes[2L] / 200)
  new_prroc(data, list(type = "PR", rows = TRUE, whole = FALSE, spacing = spacing))
}

random_prroc <- function(type, prevalence) {
  areas <- if (type == "ROC") {
    list(auc = 0.5)
  } else {
    list(auc.integral = prevalence, auc.davis.goadrich = prevalence)
  }
  heights <- if (type == "ROC") c(0, 1) else prevalence
  # PRROC's line has two empty rows, which scripts may index past.
  curve <- rbind(cbind(c(0, 1), heights, 0, deparse.level = 0), NA, NA)
  structure(c(list(type = type), areas, list(curve = curve)), class = "PRROC")
}

# The one or two areas of a `PRROC` object, which is checked on the way.
prroc_areas <- function(x) {
  type <- if (is.list(x) && identical(x[["type"]], "ROC")) "ROC" else "PR"
  fields <- if (type == "ROC") "auc" else c("auc.integral", "auc.davis.goadrich")
  areas <- if (is.list(x) && identical(x[["type"]], type)) unlist(x[fields], use.names = FALSE)
  sound <- is.numeric(areas) && length(areas) == length(fields) &&
    (is.null(x$curve) || (is.numeric(x$curve) && identical(ncol(x$curve), 3L)))
  if (!sound) {
    abort_damaged()
  }
  lapply(x[intersect(c("max", "min", "rand"), names(x))], prroc_areas)
  areas
}
