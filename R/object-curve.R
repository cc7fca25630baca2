# Reading `roc` and `smooth.roc` objects: ours, pROC's, and those built by hand.

curve_classes <- c("roc", "smooth.roc", "auc")

multiclass_classes <- c(
  "multiclass.roc", "mv.multiclass.roc", "multiclass.auc", "mv.multiclass.auc"
)

# Ours, which follow all of pROC's.
own_fields <- c("sampling", "origin")

is_smooth <- function(curve) {
  inherits(curve, "smooth.roc")
}

smoothing_of <- function(curve) {
  curve[["smoothing.args"]]
}

is_binormal <- function(curve) {
  is.list(smoothing_of(curve)) && identical(smoothing_of(curve)[["method"]], "binormal")
}

# The empirical curve behind a curve. NULL for one made from densities.
empirical <- function(curve) {
  if (is_smooth(curve)) attr(curve, "roc") else curve
}

need_data <- function(curve) {
  empirical(curve) %||% abort(
    "unsupported", "A curve made from `density.controls` and `density.cases` has no observations. ",
    "Build it from the data to use this."
  )
}

need_fields <- function(curve, fields) {
  for (field in fields) {
    if (is.null(curve[[field]])) {
      abort(
        "damaged", "The curve has no field `", field, "`, which this needs. ",
        "Keep that field, or build the curve again from the data."
      )
    }
  }
}

# The amounts of controls and of cases. NULL for a curve without its data.
class_sizes <- function(curve) {
  data <- unclass(empirical(curve))
  sizes <- c(length(data[["controls"]]), length(data[["cases"]]))
  if (!is.null(data[["sampling"]])) unname(data$sampling$sizes) else if (all(sizes > 0L)) sizes + 0
}

need_sizes <- function(curve) {
  class_sizes(curve) %||% need_fields(need_data(curve), c("controls", "cases")) %||% abort_damaged()
}

# Which of `counts`, `weights` and `cluster` a curve has.
sampled_by <- function(curve) {
  row_arguments[row_arguments %in% names(empirical(curve)[["sampling"]])]
}

is_simple_curve <- function(curve) {
  sampling <- empirical(curve)[["sampling"]]
  is.null(sampling[["weights"]]) && is.null(sampling[["cluster"]])
}

# `method` is the subject of a sentence.
refuse_sampling <- function(curve, method, instead, refused = c("counts", "weights", "cluster")) {
  used <- intersect(refused, sampled_by(curve))
  if (length(used) > 0L) {
    cause <- if (is.null(follow_up_of(curve))) paste0("`", used[1L], "`") else "a censored outcome"
    abort("unsupported", method, " has no sound form for a curve with ", cause, ". ", instead)
  }
}

direction_of <- function(curve) {
  curve[["direction"]]
}

# The control's label and the case's, as text.
levels_of <- function(curve) {
  as.character(empirical(curve)[["levels"]] %||% c("control", "case"))
}

curve_view <- function(curve) {
  sizes <- if (!is_smooth(curve)) class_sizes(curve)
  kind <- if (is_smooth(curve)) {
    "smooth"
  } else if (is.null(sizes) || !is.null(curve[["sampling"]][["weights"]])) {
    "weighted"
  } else {
    "whole"
  }
  points <- with_ends(curve)
  native_view(points[[1L]], points[[2L]], sizes %||% c(1, 1), full_rate(curve), kind)
}

# Our own thresholds lie between the rows' scores exactly. NULL for any other curve.
swept_curve <- function(curve) {
  if (!is.null(curve[["origin"]]) && !is.null(curve[["thresholds"]])) {
    list(view = curve_view(curve), thresholds = curve$thresholds)
  }
}

# NULL unless the outcome is censored.
follow_up_of <- function(curve) {
  empirical(curve)[["sampling"]][["follow_up"]]
}

# A curve's points, from corner to corner. One that was built by hand may stop short of either.
with_ends <- function(curve) {
  points <- unclass(curve)[c("specificities", "sensitivities", "thresholds")]
  if (!is.null(class_sizes(curve))) {
    return(points)
  }
  full <- full_rate(curve)
  last <- length(points$specificities)
  first_open <- !identical(c(points$specificities[1L], points$sensitivities[1L]), c(0, full))
  last_open <- !identical(c(points$specificities[last], points$sensitivities[last]), c(full, 0))
  add <- function(values, ends) {
    if (!is.null(values)) c(ends[1L][first_open], values, ends[2L][last_open])
  }
  Map(add, points, list(c(0, full), c(full, 0), c(NA, NA)))
}

# Sets fields, keeping ours last.
set_fields <- function(curve, ...) {
  if (!is.list(curve)) {
    return(curve)
  }
  fields <- list(...)
  new <- !all(names(fields) %in% names(curve))
  curve[names(fields)] <- fields
  if (new) {
    own <- curve[names(curve) %in% own_fields]
    curve[names(own)] <- NULL
    curve[names(own)] <- own
  }
  curve
}

# Sets the fields that say where a curve's data came from.
relabel <- function(curve, ...) {
  if (is_smooth(curve)) {
    attr(curve, "roc") <- set_fields(attr(curve, "roc"), ...)
  }
  set_fields(curve, ...)
}
