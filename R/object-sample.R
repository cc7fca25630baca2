# The sample that a curve holds. What was decided about it is in the field `origin`. Curves from
# pROC and from rocrs 0.1.0 lack that, so it is worked out for them here, and only here.

sample_of <- function(curve) {
  curve <- unclass(need_data(curve))
  need_fields(curve, c("controls", "cases", "direction"))
  has_labels <- !is.null(curve[["origin"]]) ||
    !any(vapply(curve[c("response", "levels")], is.null, NA))
  if (is.null(curve[["predictor"]]) || !has_labels) {
    return(trimmed_sample(curve))
  }
  origin <- origin_of(curve)
  sampling <- curve[["sampling"]]
  list(
    given_labels = curve[["original.response"]], given_scores = curve[["original.predictor"]],
    roles = origin$roles %||% recorded_roles(curve), labels = curve[["response"]],
    scores = curve$predictor, apart = curve[c("controls", "cases")],
    counts = sampling[["counts"]], weights = sampling[["weights"]], ids = sampling[["cluster"]],
    clusters = origin$clusters %||% cluster_numbers(sampling[["cluster"]]),
    levels = curve[["levels"]] %||% c(0, 1), direction = curve$direction, dropped = origin$dropped,
    tallied = sampling[["tallied"]], follow_up = sampling[["follow_up"]],
    origin = origin[!names(origin) %in% c("roles", "clusters", "dropped")]
  )
}

# Each class's scores are enough for a sample that is not paired or weighted.
trimmed_sample <- function(curve) {
  if (!is.null(curve[["sampling"]])) {
    need_fields(curve, c("predictor", "response", "levels"))
  }
  sample <- stacked_sample(curve$controls, curve$cases, curve$direction)
  c(
    sample,
    list(given_scores = curve[["original.predictor"]], tallied = TRUE, origin = origin_of(curve))
  )
}

origin_of <- function(curve) {
  origin <- curve[["origin"]] %||% recorded_origin(curve)
  sound <- is.list(origin) && is_flag(origin$from_medians) && is_flag(origin$table) &&
    is_number(origin$dropped) && (is.null(origin$roles) || is.raw(origin$roles)) &&
    (is.null(origin$rows) || is.integer(origin$rows))
  if (sound) origin else abort_damaged()
}

direction_from_data <- function(curve) {
  origin_of(need_data(curve))$from_medians
}

count_dropped <- function(curve) {
  origin_of(need_data(curve))$dropped
}

# What to call the `response` and the `predictor`. Either may be NULL.
variable_names <- function(curve) {
  origin <- origin_of(curve)
  title <- function(name) if (is_string(name)) name else short_deparse(name)
  list(response = title(origin$response), predictor = title(origin$predictor))
}

recorded_origin <- function(curve) {
  call <- if (is.call(curve[["call"]])) as.list(curve[["call"]])
  gaps <- lengths(lapply(curve[c("controls", "cases")], attr, "na.action"))
  lost <- max(length(curve[["original.response"]]) - length(curve[["response"]]), 0L)
  list(
    from_medians = !is_string(call[["direction"]], c("<", ">")), table = FALSE,
    response = curve[["response.name"]] %||% call[["response"]] %||% call[["x"]],
    predictor = curve[["predictor.name"]] %||% call[["predictor"]],
    column = recorded_column(curve[["predictor.name"]], call),
    dropped = curve[["sampling"]][["dropped"]] %||% (lost + sum(gaps))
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

recorded_roles <- function(curve) {
  gaps <- lapply(curve[c("controls", "cases")], attr, "na.action")
  if (any(lengths(gaps) > 0L)) {
    sizes <- lengths(curve[c("controls", "cases")]) + lengths(gaps)
    roles <- rep(unname(row_roles[1:2]), sizes)
    return(replace(roles, c(gaps$controls, sizes[[1L]] + gaps$cases), row_roles[["missing"]]))
  }
  given <- curve[c("original.response", "original.predictor")]
  if (!all(lengths(given) > length(curve$response))) {
    given <- curve[c("response", "predictor")]
  }
  labels <- read_labels(given[[1L]])
  scores <- read_scores(given[[2L]], quiet = TRUE)
  split_scores(labels, match_levels(labels, curve$levels), scores)$roles
}

# The observations of each class, whatever their weights.
count_by_class <- function(curve) {
  if (!"counts" %in% sampled_by(curve)) {
    return(lengths(curve[c("controls", "cases")]) + 0)
  }
  unlist(sample_units(replace(sample_of(curve), "clusters", list(NULL)))[c("controls", "cases")])
}
