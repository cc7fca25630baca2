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
  if (inherits(x, "roc") && !inherits(x, "data.frame")) {
    read_empirical(x)
  } else if (inherits(x, "smooth.roc")) {
    read_smooth(x)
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

# The core checks the fields and arranges them, which is all that most of our curves need.
read_empirical <- function(object) {
  origin <- if (is.list(object)) unclass(.subset2(object, "origin")) else abort_damaged()
  curve <- curve_record(object, origin, read_scale(unclass(object)))
  if (curve$is_complete) {
    return(curve)
  }
  fields <- unclass(object)
  if (!is.null(fields[["sampling"]]) &&
        !has_sound_sampling(fields$sampling, length(fields[["predictor"]]))) {
    abort_damaged()
  }
  curve$origin <- origin %||% recorded_origin(fields)
  curve$sample <- complete_sample(curve$sample, curve$origin, fields[["sampling"]])
  curve$part <- read_part(curve$auc, curve$full)
  with_sampling(curve, fields)
}

# The record of a curve that has counts, weights or clusters, or that lacks some of its data.
with_sampling <- function(curve, fields) {
  sampling <- fields[["sampling"]]
  design <- intersect(c("counts", "weights", "cluster"), names(sampling))
  sizes <- if (!is.null(sampling)) unname(sampling$sizes) else if (all(curve$sizes > 0)) curve$sizes
  points <- if (is.null(sizes)) typed_points(fields, curve$full) else fields
  kind <- if (is.null(sizes) || "weights" %in% design) "weighted" else "whole"
  lacks <- lacking_field(fields)
  own <- list(
    view = native_view(
      points$specificities, points$sensitivities, sizes %||% c(1, 1), curve$full, kind
    ),
    thresholds = points[["thresholds"]], held = points[["held"]], sizes = sizes, lacks = lacks,
    design = if (length(design) > 0L) design, is_simple = all(design == "counts"),
    sample = if (is.null(lacks)) curve$sample
  )
  replace(curve, names(own), own)
}

read_smooth <- function(object) {
  fields <- if (is.list(object)) unclass(object) else abort_damaged()
  full <- read_scale(fields)
  smoothing <- fields[["smoothing.args"]]
  source <- attr(object, "roc", exact = TRUE)
  is_fitted <- is.list(smoothing) && is_number(smoothing[["n"]])
  if (!(is.null(source) && is.null(smoothing) || is_fitted && inherits(source, c("roc", "NULL")))) {
    abort_damaged()
  }
  source <- if (!is.null(source)) read_curve(source)
  points <- if (is_fitted) fields else typed_points(fields, full)
  area <- fields[["auc"]]
  is_binormal <- identical(smoothing[["method"]], "binormal") && is.list(fields[["model"]])
  list(
    view = native_view(points$specificities, points$sensitivities, c(1, 1), full, "smooth"),
    full = full, area = read_area(area, full), part = read_part(area, full),
    sample = source$sample, sizes = source$sizes, is_smooth = TRUE,
    is_simple = all(source$design == "counts"), is_swept = FALSE,
    direction = fields[["direction"]], origin = source$origin, object = object, auc = area,
    levels = source$levels, interval = fields[["ci"]], design = source$design,
    lacks = source$lacks, held = points[["held"]], smoothing = smoothing,
    line = if (is_binormal) fields$model$coefficients, source = source, is_record = TRUE
  )
}

# The rate of 100% of an object whose points are sound.
read_scale <- function(fields) {
  se <- fields[["sensitivities"]]
  sp <- fields[["specificities"]]
  percent <- fields[["percent"]]
  if (!all(is.numeric(se), is.numeric(sp), length(se) == length(sp), length(se) >= 2L) ||
        !is_flag(percent)) {
    lapply(
      setdiff(c("percent", "sensitivities", "specificities"), names(fields)), abort_lacking_field
    )
    abort_damaged()
  }
  if (percent) 100 else 1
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
complete_sample <- function(sample, origin, sampling) {
  has_classes <- !is.null(sample$roles) || !(is.null(sample$labels) || is.null(sample$levels))
  own <- list(origin = origin, dropped = origin$dropped, given_scores = sample$given_scores)
  if (is.null(sample$scores) || !has_classes) {
    sample <- stacked_sample(sample$apart$controls, sample$apart$cases, sample$direction)
    own$tallied <- TRUE
  } else if (!is.null(sampling)) {
    clusters <- origin$clusters %||% cluster_numbers(sampling[["cluster"]])
    own <- c(own, sampling_columns(sampling, clusters))
    own[c("follow_up", "tallied")] <- list(sampling[["follow_up"]], sampling[["tallied"]])
  }
  sample$levels <- sample$levels %||% c(0, 1)
  replace(sample, names(own), own)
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
    dropped = Find(is_number, list(fields[["sampling"]][["dropped"]], lost + sum(gaps)))
  )
}

recorded_column <- function(term, call) {
  given <- call[["predictor"]]
  if (is_string(term)) {
    tryCatch(str2lang(term), error = function(error) as_name(term))
  } else if (is_string(given)) {
    as_name(given)
  } else if (!identical(call[[1L]], quote(roc_))) {
    column_behind(given) %||% if (is.language(given)) given
  }
}

# An `auc` object's value, as a fraction. pROC's undefined area is a logical NA.
read_area <- function(area, full) {
  if (!is.null(area)) {
    if ((is.double(area) || is.logical(area)) && length(area) == 1L) {
      area[[1L]] / full
    } else {
      abort_damaged()
    }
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

timed_classes <- c("ipcwsurvivalROC", "ipcwcompetingrisksROC")
