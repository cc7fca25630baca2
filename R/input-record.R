# A *record* is the working form of a curve. Both readers make them, and statistics take no other.
#
# * `view` has its points from corner to corner, as the core reads them, and `thresholds` theirs.
#   `held` are the places of its own points among those, if it was built by hand without a corner.
# * `full` is a rate of 100% on its scale, and `sizes` are the masses of its controls and cases.
# * `sample` is NULL if the curve `lacks` a field or has no observations. `design` names those of
#   counts, weights and clusters that it has, and `is_swept` says that its thresholds are our own.
# * `area` is a fraction. `part` is NULL for the whole area, and otherwise from `new_part()`.
# * A smoothed curve has its `smoothing` arguments, any binormal `line`, and its `source` record.
# * The `object` that it was read from, and that object's `auc` and `interval`, go only to the
#   constructors of results.
#
# A field that does not apply is NULL or absent. `is_simple` says that a record has neither weights
# nor clusters.

# The record of a sample, from what the core `swept`.
swept_curve <- function(sample, swept, full) {
  design <- c(
    if (!is.null(sample$counts)) "counts", if (!is.null(sample$weights)) "weights",
    if (!is.null(sample$cluster_ids)) "cluster"
  )
  kind <- if (is.null(sample$weights)) "whole" else "weighted"
  if (!is.null(swept$direction)) {
    sample$direction <- swept$direction
  }
  list(
    view = native_view(swept$specificity, swept$sensitivity, swept$sizes, full, kind), full = full,
    area = swept$area, sample = sample, sizes = swept$sizes, is_smooth = FALSE,
    is_simple = all(design == "counts"), is_swept = TRUE, thresholds = swept$threshold,
    direction = sample$direction, origin = sample$origin, levels = sample$levels, design = design,
    is_record = TRUE
  )
}

# With `by_medians`, each sample's own direction only breaks a tie.
sweep_curves <- function(samples, full = 1, by_medians = FALSE) {
  Map(swept_curve, samples, sweep_samples(samples, by_medians, full), full)
}

# The `ends` of a partial area's `band` are kept as the user gave them, on the curve's scale.
new_part <- function(ends, axis, correct, full) {
  list(band = native_band(axis, ends[2L] / full, ends[1L] / full), ends = ends, correct = correct)
}

need_sample <- function(curve) {
  sample <- curve$sample
  if (is.null(sample$roles)) {
    if (is.null(sample)) abort_lacking(curve)
    sample$roles <- recorded_roles(sample)
  }
  sample
}

need_sizes <- function(curve) {
  curve$sizes %||% abort_lacking(curve)
}

need_thresholds <- function(curve) {
  curve$thresholds %||% abort_lacking_field("thresholds")
}

# The empirical curve behind a curve.
need_source <- function(curve) {
  if (curve$is_smooth) curve$source %||% abort_lacking(curve) else curve
}

abort_lacking <- function(curve) {
  if (!is.null(curve$lacks)) {
    abort_lacking_field(curve$lacks)
  }
  abort(
    "unsupported", "A curve made from `density.controls` and `density.cases` has no observations. ",
    "Build it from the data to use this."
  )
}

abort_lacking_field <- function(field) {
  abort(
    "damaged", "The curve has no field `", field, "`, which this needs. ",
    "Keep that field, or build the curve again from the data."
  )
}

# `purpose` is the subject of a sentence.
refuse_smooth <- function(curve, purpose = paste0("`", short_deparse(user_call()[[1L]]), "()`")) {
  if (curve$is_smooth) {
    abort(
      "unsupported", purpose, " is not available for smoothed ROC curves, which have no ",
      "thresholds. Use the curve from before smoothing."
    )
  }
  curve
}

# `method` is the subject of a sentence.
refuse_design <- function(curve, method, instead, refused = c("counts", "weights", "cluster")) {
  for (used in intersect(refused, curve$design)) {
    cause <- if (is_censored(curve$sample)) "a censored outcome" else paste0("`", used, "`")
    abort("unsupported", method, " has no sound form for a curve with ", cause, ". ", instead)
  }
}

# The control's label and the case's, as text.
levels_of <- function(curve) {
  as.character(curve$levels %||% c("control", "case"))
}

# What to call the `response` and the `predictor`. Either may be NULL.
variable_names <- function(curve) {
  title <- function(name) if (is_string(name)) name else short_deparse(name)
  list(response = title(curve$origin$response), predictor = title(curve$origin$predictor))
}

count_dropped <- function(curve) {
  curve$sample$dropped %||% 0
}

count_clusters <- function(curve) {
  if (any(curve$design == "cluster")) max(need_sample(curve)$clusters) + 1L
}

# The observations of each class, whatever their weights.
count_by_class <- function(curve) {
  sample <- need_sample(curve)
  if (is.null(sample$counts)) {
    unname(lengths(sample$apart)) + 0
  } else {
    sample_units(sample)$observations
  }
}

# A user's rates, as fractions.
read_rates <- function(x, curve, arg, size = NULL) {
  as_numbers(x, 0, curve$full, size, arg = arg) / curve$full
}

# One rate for our own functions, where a fraction given for a percentage is ambiguous.
read_rate <- function(x, curve, arg) {
  rate <- read_rates(x, curve, arg, size = 1)
  if (curve$full == 100 && x > 0 && x <= 1) {
    abort(
      "argument", "The curve is in percent, so `", arg, " = ", x, "` would mean ", x, "%. Write ",
      100 * x, ", or build the curve with `percent = FALSE`."
    )
  }
  rate
}

unit_of <- function(full) {
  if (full == 100) "%" else ""
}

check_one_scale <- function(curves) {
  for (curve in curves) {
    if (curve$full != curves[[1L]]$full) {
      abort("scale", "Only some of the curves are in percent. Build them with the same `percent`.")
    }
  }
}

# Says which class is the case, unless the user did.
announce_levels <- function(curve) {
  if (curve$origin$case_by != "user" && curve$origin$case_by != "time") {
    inform("Setting levels: control = ", curve$levels[1L], ", case = ", curve$levels[2L])
  }
}
