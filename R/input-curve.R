# The reader of curves. It alone reads the fields of `roc`, `smooth.roc` and `auc` objects: ours,
# pROC's and those built by hand. Fields that are there must fit together. The core checks their
# values, and a function that needs an absent one asks for it then.

curve_classes <- c("roc", "smooth.roc", "auc")

multiclass_classes <- c(
  "multiclass.roc", "mv.multiclass.roc", "multiclass.auc", "mv.multiclass.auc"
)

# The record of a curve, or of an area's curve. A record stays as it is.
read_curve <- function(x, arg = deparse(substitute(x))) {
  if (missing(x)) {
    abort_missing(arg)
  }
  if (inherits(x, c("roc", "smooth.roc")) && !inherits(x, "data.frame")) {
    fields <- if (is.list(x)) unclass(x) else abort_damaged()
    if (inherits(x, "smooth.roc")) read_smooth(x, fields) else read_empirical(x, fields)
  } else if (inherits(x, "auc") && !is.list(x)) {
    curve <- attr(x, "roc", exact = TRUE)
    if (!is.list(curve) || !is.object(curve)) abort_damaged()
    curve$auc <- x
    read_curve(curve, arg)
  } else if (is_plain_list(x) && isTRUE(x[["is_record"]])) {
    x
  } else {
    abort_not_curve(x, arg)
  }
}

# Curves on one scale, each with a name of its own.
read_curves <- function(curves, arg) {
  if (missing(curves) || !is_plain_list(curves) || length(curves) == 0L) {
    abort_argument(arg, "a list of ROC curves", if (!missing(curves)) curves)
  }
  curves <- lapply(curves, read_curve, paste0(arg, "[[i]]"))
  check_one_scale(curves)
  with_own_names(curves)
}

abort_not_curve <- function(x, arg, wanted = "a ROC curve, as `roc()` makes") {
  if (inherits(x, multiclass_classes)) {
    abort(
      "unsupported", "`", short_deparse(user_call()[[1L]]), "()` is not available for multiclass ",
      "ROC curves. Give it one of the two-class curves in their field `rocs`."
    )
  }
  abort_argument(arg, wanted, x)
}

read_empirical <- function(object, fields) {
  full <- read_scale(fields)
  sampling <- fields[["sampling"]]
  if (!has_sound_rows(fields, sampling)) {
    abort_damaged()
  }
  sizes <- c(length(fields[["controls"]]), length(fields[["cases"]])) + 0
  sizes <- if (!is.null(sampling)) unname(sampling$sizes) else if (all(sizes > 0)) sizes
  points <- if (is.null(sizes)) typed_points(fields, full) else fields
  origin <- read_origin(fields)
  design <- if (!is.null(sampling)) intersect(c("counts", "weights", "cluster"), names(sampling))
  kind <- if (is.null(sizes) || any(design == "weights")) "weighted" else "whole"
  lacks <- lacking_field(fields)
  area <- fields[["auc"]]
  new_record(
    native_view(points$specificities, points$sensitivities, sizes %||% c(1, 1), full, kind),
    points[["thresholds"]], sizes, if (is.null(lacks)) read_sample(fields, origin), origin,
    fields[["direction"]], fields[["levels"]], read_area(area, full), read_part(area, full), design,
    !is.null(fields[["origin"]]), lacks, points[["held"]], object, area, fields[["ci"]]
  )
}

read_smooth <- function(object, fields) {
  full <- read_scale(fields)
  smoothing <- fields[["smoothing.args"]]
  source <- attr(object, "roc", exact = TRUE)
  sound <- if (is.null(smoothing)) is.null(source) else is.list(smoothing) && is_number(smoothing[["n"]])
  if (!sound || !(is.null(source) || inherits(source, "roc"))) {
    abort_damaged()
  }
  source <- if (!is.null(source)) read_curve(source)
  points <- if (is.null(smoothing)) typed_points(fields, full) else fields
  area <- fields[["auc"]]
  curve <- new_record(
    native_view(points$specificities, points$sensitivities, c(1, 1), full, "smooth"), NULL,
    source$sizes, source$sample, source$origin, fields[["direction"]], source$levels,
    read_area(area, full), read_part(area, full), source$design, FALSE, source$lacks,
    points[["held"]], object, area, fields[["ci"]]
  )
  is_binormal <- identical(smoothing[["method"]], "binormal")
  line <- if (is_binormal && is.list(fields[["model"]])) fields$model$coefficients
  curve[c("smoothing", "line", "source")] <- list(smoothing, line, source)
  curve
}

# The rate of 100% of an object whose points are sound.
read_scale <- function(fields) {
  percent <- fields[["percent"]] %||% abort_lacking_field("percent")
  se <- fields[["sensitivities"]] %||% abort_lacking_field("sensitivities")
  sp <- fields[["specificities"]] %||% abort_lacking_field("specificities")
  sound <- is.numeric(se) && is.numeric(sp) && length(se) == length(sp) && length(se) >= 2L
  if (!sound || !is_flag(percent)) abort_damaged() else if (percent) 100 else 1
}

# Points that were typed in may be in any order, of any numeric type, and lack either corner.
typed_points <- function(fields, full) {
  points <- lapply(fields[c("specificities", "sensitivities")], as.double)
  rates <- unlist(points)
  if (anyNA(rates) || any(rates < 0 | rates > full) || (full == 100 && all(rates <= 1))) {
    abort_damaged()
  }
  rows <- order(points[[1L]], -points[[2L]])
  points$thresholds <- if (is.numeric(fields[["thresholds"]])) as.double(fields$thresholds)
  corners <- list(specificities = c(0, full), sensitivities = c(full, 0), thresholds = c(NA, NA))
  ends <- rows[c(1L, length(rows))]
  is_open <- points[[1L]][ends] != corners[[1L]] | points[[2L]][ends] != corners[[2L]]
  close <- function(values, ends) c(ends[1L][is_open[1L]], values[rows], ends[2L][is_open[2L]])
  c(Map(close, points, corners[names(points)]), list(held = is_open[1L] + seq_along(rows)))
}

has_sound_rows <- function(fields, sampling) {
  controls <- fields[["controls"]]
  cases <- fields[["cases"]]
  scores <- fields[["predictor"]]
  labels <- fields[["response"]]
  thresholds <- fields[["thresholds"]]
  direction <- fields[["direction"]]
  levels <- fields[["levels"]]
  is_censored <- is.list(sampling) && !is.null(sampling[["follow_up"]])
  is_split <- length(controls) > 0L && length(cases) > 0L && !is_censored
  rows <- if (is_split) length(controls) + length(cases) else length(scores)
  all(
    is.null(controls) || is.numeric(controls), is.null(cases) || is.numeric(cases),
    is.null(scores) || is.numeric(scores) && length(scores) == rows,
    is.null(labels) || is.atomic(labels) && length(labels) == rows,
    is.null(levels) || is.atomic(levels) && length(levels) == 2L,
    is.null(thresholds) || is.numeric(thresholds) && length(thresholds) == length(fields$sensitivities),
    is.null(direction) || is_string(direction, c("<", ">")),
    is.null(sampling) || has_sound_sampling(sampling, rows)
  )
}

has_sound_sampling <- function(sampling, rows) {
  own <- if (is.list(sampling)) sampling[["follow_up"]]
  is.list(sampling) && is.double(sampling$sizes) && length(sampling$sizes) == 2L &&
    all(lengths(sampling[names(sampling) %in% c("counts", "weights", "cluster")]) == rows) &&
    (is.null(own) || is_follow_up(own, rows))
}

# The first field that a sample needs and the curve lacks.
lacking_field <- function(fields) {
  needed <- c("controls", "cases", "direction")
  if (!is.null(fields[["sampling"]])) {
    needed <- c(needed, "predictor", "response", "levels")
  }
  lacking <- needed[lengths(fields[needed], FALSE) == 0L]
  if (length(lacking) > 0L) lacking[1L]
}

# Each class's scores are enough for a sample that is not paired.
read_sample <- function(fields, origin) {
  labels <- fields[["response"]]
  has_classes <- !is.null(origin$roles) || !(is.null(labels) || is.null(fields[["levels"]]))
  if (is.null(fields[["predictor"]]) || !has_classes) {
    return(stacked_sample(
      fields$controls, fields$cases, fields$direction, origin = origin, tallied = TRUE,
      dropped = origin$dropped,
      given_scores = fields[["original.predictor"]]
    ))
  }
  sampling <- fields[["sampling"]]
  new_sample(
    fields$predictor, origin$roles, fields[c("controls", "cases")], fields[["levels"]] %||% c(0, 1),
    fields$direction, labels, fields[["original.response"]], fields[["original.predictor"]],
    sampling[["counts"]], sampling[["weights"]], sampling[["cluster"]],
    origin$clusters %||% cluster_numbers(sampling[["cluster"]]), sampling[["follow_up"]], origin,
    origin$dropped, NULL, sampling[["tallied"]]
  )
}

read_origin <- function(fields) {
  origin <- unclass(fields[["origin"]]) %||% recorded_origin(fields)
  sound <- is.list(origin) && is_flag(origin$from_medians) && is_number(origin$dropped) &&
    is_flag(origin$table) && (is.null(origin$roles) || is.raw(origin$roles)) &&
    (is.null(origin$rows) || is.integer(origin$rows))
  if (sound) origin else abort_damaged()
}

# Curves from pROC and from rocrs 0.1.0 have no origin, so it is worked out from their call.
recorded_origin <- function(fields) {
  call <- if (is.call(fields[["call"]])) as.list(fields[["call"]])
  gaps <- lengths(lapply(fields[c("controls", "cases")], attr, "na.action"))
  lost <- max(length(fields[["original.response"]]) - length(fields[["response"]]), 0L)
  list(
    from_medians = !is_string(call[["direction"]], c("<", ">")), table = FALSE,
    response = fields[["response.name"]] %||% call[["response"]] %||% call[["x"]],
    predictor = fields[["predictor.name"]] %||% call[["predictor"]],
    column = recorded_column(fields[["predictor.name"]], call),
    dropped = fields[["sampling"]][["dropped"]] %||% (lost + sum(gaps))
  )
}

recorded_column <- function(term, call) {
  given <- call[["predictor"]]
  if (is_string(term)) {
    tryCatch(str2lang(term), error = function(error) as_name(term))
  } else if (is_string(given)) {
    as_name(given)
  } else if (!identical(call[[1L]], quote(roc_))) {
    column_behind(given, globalenv())
  }
}

# An `auc` object's value, as a fraction. pROC's undefined area is a logical NA.
read_area <- function(area, full) {
  if (!is.null(area)) {
    if ((is.double(area) || is.logical(area)) && length(area) == 1L) area[[1L]] / full else abort_damaged()
  }
}

read_part <- function(area, full) {
  ends <- attr(area, "partial.auc", exact = TRUE)
  if (is.numeric(ends)) {
    axis <- attr(area, "partial.auc.focus")
    correct <- attr(area, "partial.auc.correct")
    sound <- length(ends) == 2L && !anyNA(ends) && is_flag(correct) &&
      is_string(axis, c("specificity", "sensitivity"))
    if (sound) new_part(ends, axis, correct, full) else abort_damaged()
  }
}

# The `area`, `part` and `full` rate of an area by itself, whose curve may be absent.
read_bare_area <- function(x) {
  full <- scale_of(x)
  list(area = read_area(x, full) %||% abort_damaged(), part = read_part(x, full), full = full)
}

# The rate of 100% of an area or an interval, or of a result that is a list.
scale_of <- function(x) {
  if (isTRUE(if (is.list(x)) x[["percent"]] else attr(x, "percent", exact = TRUE))) 100 else 1
}
