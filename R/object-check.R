# Taking curves as arguments. Fields that are there must fit together; Rust checks their values.

# A curve, or the curve of an area.
as_curve <- function(x, arg = deparse(substitute(x))) {
  if (missing(x)) {
    abort_missing(arg)
  }
  if (!inherits(x, curve_classes) || is.data.frame(x)) {
    abort_not_curve(x, arg)
  }
  if (inherits(x, "auc")) {
    curve <- as_curve(attr(x, "roc") %||% abort_damaged(), arg)
    return(set_fields(curve, auc = if (is_area(x)) x else abort_damaged()))
  }
  check_curve(x)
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

as_empirical <- function(x, purpose, arg = deparse(substitute(x))) {
  curve <- as_curve(x, arg)
  if (is_smooth(curve)) {
    abort(
      "unsupported", purpose, " is not available for smoothed ROC curves, which have no ",
      "thresholds. Use the curve from before smoothing."
    )
  }
  curve
}

check_curve <- function(curve) {
  fields <- if (is.list(curve)) unclass(curve) else abort_damaged()
  need_fields(fields, c("percent", "sensitivities", "specificities"))
  sound <- has_points(fields) && (is.null(fields[["auc"]]) || is_area(fields[["auc"]])) &&
    if (is_smooth(curve)) has_smoothing(curve) else has_sample(fields)
  if (!sound) {
    abort_damaged()
  }
  if (is_smooth(curve) && !is.null(attr(curve, "roc"))) {
    check_curve(attr(curve, "roc"))
  }
  if (is.null(fields[["cases"]] %||% fields[["smoothing.args"]])) tidy_points(curve) else curve
}

has_points <- function(fields) {
  se <- fields[["sensitivities"]]
  sp <- fields[["specificities"]]
  is.numeric(se) && is.numeric(sp) && length(se) == length(sp) && length(se) >= 2L &&
    is_flag(fields[["percent"]])
}

has_sample <- function(fields) {
  fits <- function(field, is_sound) is.null(fields[[field]]) || is_sound
  apart <- list(fields[["controls"]], fields[["cases"]])
  in_classes <- all(lengths(apart) > 0L) && !"follow_up" %in% names(fields[["sampling"]])
  rows <- if (in_classes) sum(lengths(apart)) else length(fields[["predictor"]])
  all(
    fits("controls", is.numeric(apart[[1L]])), fits("cases", is.numeric(apart[[2L]])),
    fits("thresholds", is.numeric(fields$thresholds) &&
           length(fields$thresholds) == length(fields$sensitivities)),
    fits("direction", is_string(fields$direction, c("<", ">"))),
    fits("levels", is.atomic(fields$levels) && length(fields$levels) == 2L),
    fits("response", is.atomic(fields$response) && length(fields$response) == rows),
    fits("predictor", is.numeric(fields$predictor) && length(fields$predictor) == rows),
    fits("sampling", has_sampling(fields$sampling, rows))
  )
}

has_smoothing <- function(curve) {
  args <- smoothing_of(curve)
  if (is.null(args)) is.null(attr(curve, "roc")) else is.list(args) && is_number(args[["n"]])
}

has_sampling <- function(sampling, rows) {
  is.list(sampling) && is.double(sampling$sizes) && length(sampling$sizes) == 2L &&
    all(lengths(sampling[names(sampling) %in% row_arguments]) == rows) &&
    (is.null(sampling[["follow_up"]]) || has_follow_up(sampling$follow_up, rows))
}

has_follow_up <- function(x, rows) {
  is.list(x) && is.double(x[["time"]]) && is.integer(x[["status"]]) &&
    all(lengths(x[c("time", "status")]) == rows) && is_number(x[["horizon"]]) &&
    is_string(x[["competing"]]) && is_string(x[["event"]])
}

# Points that were typed in may be in any order, and of any numeric type.
tidy_points <- function(curve) {
  rates <- c(curve$specificities, curve$sensitivities)
  in_range <- !anyNA(rates) && all(rates >= 0 & rates <= full_rate(curve))
  if (!in_range || (is_percent(curve) && all(rates <= 1))) {
    abort_damaged()
  }
  rows <- order(curve$specificities, -curve$sensitivities)
  for (field in intersect(c("specificities", "sensitivities", "thresholds"), names(curve))) {
    curve[[field]] <- as.double(curve[[field]])[rows]
  }
  curve
}
