# Columns that other packages document. They mean what those say, or else the call stops.

# Which subject a row is, in tidymodels, caret and mlr3.
subject_columns <- c(".row", "rowIndex", "row_ids")

# Which model a row of tidymodels is from.
model_columns <- c("wflow_id", ".config")

documented_columns <- c(subject_columns, model_columns, ".eval_time", ".case_weights")

# Adds such columns to some roles. `given` are the names of the arguments that the user gave.
with_documented_roles <- function(roles, table, given) {
  columns <- column_names(table)
  subjects <- utils::head(intersect(subject_columns, columns), 1L)
  # tidymodels names its resamples in `id`, and caret in `Resample`.
  resamples <- c(.row = "id", rowIndex = "Resample")[subjects]
  names <- intersect(c(subjects, resamples, model_columns, ".eval_time"), columns)
  roles$known <- if (length(names) > 0L) lapply(stats::setNames(nm = names), column_term)
  if (".case_weights" %in% columns && !any(c("counts", "weights") %in% given)) {
    if (!is.data.frame(table) || !inherits(table$.case_weights, "hardhat_case_weights")) {
      abort(
        "argument", "The column `.case_weights` does not say what kind they are. Give it as ",
        "`counts` or as `weights`, or give `weights = NULL` to ignore it."
      )
    }
    roles$rows$weights <- column_term(".case_weights")
  }
  roles
}

# A dataset with its `subjects`, and what those came from (`id_from`). A subject that comes twice
# in one group is a cluster.
settle_subjects <- function(dataset) {
  known <- lapply(dataset$known, take_rows, dataset$used)
  places <- group_places(dataset$groups)
  refuse_mixed(known, places)
  sampling <- dataset$sampling
  from <- c(if (!is.null(sampling$id)) "id", intersect(subject_columns, names(known)))[1L]
  subjects <- sampling$id %||% if (!is.null(from) && !is.na(from)) known[[from]]
  sampling$id <- NULL
  repeats <- function(rows) anyDuplicated(take_rows(subjects, rows)) > 0L
  is_repeated <- !is.null(subjects) && any(sampling$counts > 1, vapply(places, repeats, NA))
  if (is_repeated && from != "id") {
    subjects <- believed_subjects(read_clusters(subjects, from), dataset)
    # tidymodels' frequency weights count several subjects in a row.
    is_repeated <- !is.null(subjects) &&
      (dataset$is_tallied || any(vapply(places, repeats, NA)))
  }
  if (is_repeated) {
    sampling$cluster <- nest_subjects(subjects, sampling$cluster, from)
  }
  own <- list(sampling = sampling, subjects = subjects, id_from = if (!is.null(subjects)) from)
  replace(dataset, names(own), own)
}

# NULL unless each name has one outcome wherever it occurs, as two sites' row numbers have not.
believed_subjects <- function(subjects, dataset) {
  labels <- dataset$labels
  outcomes <- if (is_surv(labels)) surv_column(labels, 1L) else key_codes(labels)
  outcomes[is.na(labels)] <- NA
  if (has_one_value_each(subjects, take_rows(outcomes, dataset$used))) subjects
}

nest_subjects <- function(subjects, clusters, from) {
  if (!is.null(clusters) && !has_one_value_each(subjects, cluster_numbers(clusters))) {
    abort(
      "argument", "One `", from, "` comes in several of `cluster`. If those are different ",
      "subjects, give each its own `id`, as with `paste()` of the two."
    )
  }
  clusters %||% subjects
}

# Stops if the rows of a group, at these `places`, are of several models or horizons.
refuse_mixed <- function(known, places) {
  is_mixed <- function(values) {
    varies <- function(rows) length(unique(take_rows(values, rows))) > 1L
    any(vapply(places, varies, NA))
  }
  for (name in intersect(c(model_columns, ".eval_time"), names(known))) {
    if (is_mixed(known[[name]])) {
      abort(
        "mixed", "The column `", name, "` says that the rows are of several ",
        if (name == ".eval_time") "horizons" else "models", ", which one curve would pool. ",
        "Give `by = ", name, "`, or keep the rows of one."
      )
    }
  }
  if (is.character(known[["id"]]) && is_mixed(known$id %in% "Apparent")) {
    abort(
      "mixed", "The rows whose `id` is \"Apparent\" are predictions of the training data. ",
      "Leave them out, as with `subset = id != \"Apparent\"`."
    )
  }
  resampled <- if (!is.null(known[["Resample"]])) paste(known$Resample, known$rowIndex)
  if (any(vapply(places, function(rows) anyDuplicated(take_rows(resampled, rows)) > 0L, NA))) {
    abort(
      "mixed", "One `Resample` holds a `rowIndex` several times, so the rows are of several ",
      "models. Give the tuning parameters as `by`, or train with `savePredictions = \"final\"`."
    )
  }
}
