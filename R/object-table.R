# The one class under all our tables. Key columns come first, and then the values.

table_classes <- c("auc_table", "c_index", "auc_over_time", "roc_summary")

table_attributes <- c("notes", "conf.level", "about")

# `kind` is a further class, which chooses the table's figure. `notes` are printed above it.
new_table <- function(columns, kind = NULL, notes = NULL, conf.level = NULL, about = NULL) {
  table <- new_frame(as.list(columns))
  attributes(table)[table_attributes] <- list(notes, conf.level, about)
  `class<-`(table, c(kind, "rocrs_table", "data.frame"))
}

# What a table estimates: its `metric`, a `title` for that, its value by `chance`, and the `full`
# rate of its scale.
about_estimate <- function(metric, title, chance = 0.5, full = 1, difference = FALSE) {
  title <- if (difference) paste("Difference in", title) else capitalise(title)
  list(metric = metric, title = title, chance = if (difference) 0 else chance * full, full = full)
}

# A table that is checked, and in today's form if an earlier version saved it.
read_table <- function(x) {
  if (!is.list(x) || !all(vapply(x, NROW, 0) == nrow(x))) {
    abort_damaged()
  }
  x <- if (inherits(x, "rocrs_table")) x else migrate_table(x)
  about <- attr(x, "about", exact = TRUE)
  sound <- is.character(attr(x, "notes", exact = TRUE) %||% "") &&
    is_number(attr(x, "conf.level", exact = TRUE) %||% 0) && (is.null(about) || is_about(about))
  if (sound) x else abort_damaged()
}

is_about <- function(about) {
  is.list(about) && is_string(about$metric) && is_string(about$title) && is_number(about$chance) &&
    is_number(about$full)
}

# Up to version 0.2.0, these tables held their notes' parts in attributes of their own.
migrate_table <- function(x) {
  old <- attributes(x)
  is_difference <- "statistic" %in% names(x)
  if (inherits(x, "c_index") && "predictor2" %in% names(x)) {
    x <- c(
      keys_before(x, "predictor1"), list(predictor = paste(x$predictor1, "-", x$predictor2)),
      x[-seq_len(match("predictor2", names(x)))]
    )
  }
  about <- if (old$class[1L] == "c_index") {
    about_estimate("c_index", index_title(old[["tau"]]), difference = is_difference)
  } else {
    about_estimate(
      "auc", "AUC", full = if (isTRUE(old$percent)) 100 else 1, difference = is_difference
    )
  }
  notes <- c(
    if (!is.null(old[["levels"]])) classes_line(old$levels), lower_line(old[["lower"]]),
    skipped_line(old[["skipped"]])
  )
  new_table(lapply(x, identity), old$class[1L], notes, old[["conf.level"]], about)
}

index_title <- function(tau) {
  if (is_number(tau)) paste("Uno's C up to", show_time(tau)) else "Harrell's C"
}

skipped_line <- function(columns) {
  if (length(columns) > 0L) paste0("Not taken as markers: ", show_values(columns, 20), ".")
}

# The column that holds a table's estimates. NULL if it has none.
estimate_column <- function(x) {
  Find(function(name) name %in% names(x), c("estimate", "auc", "net.benefit"))
}

# Taking rows or columns keeps the notes.
#' @export
`[.rocrs_table` <- function(x, ...) {
  kept <- NextMethod("[")
  if (is.data.frame(kept)) {
    names <- setdiff(names(attributes(x)), c("names", "row.names", "class"))
    attributes(kept)[names] <- attributes(x)[names]
  }
  kept
}

# Stacked tables keep the notes that they agree on.
#' @export
rbind.rocrs_table <- function(...) {
  parts <- lapply(list(...), function(x) if (inherits(x, table_classes)) read_table(x) else x)
  table <- do.call(rbind.data.frame, parts)
  for (name in table_attributes) {
    held <- lapply(Filter(is.data.frame, parts), attr, name, exact = TRUE)
    attr(table, name) <- if (name == "notes") {
      Reduce(intersect, held)
    } else if (all_same(held)) {
      held[[1L]]
    }
  }
  table
}

# `dplyr::bind_rows()` would put the first table's notes above all the rows.
#' @exportS3Method dplyr::dplyr_reconstruct rocrs_table
dplyr_reconstruct.rocrs_table <- function(data, template) {
  table <- NextMethod("dplyr_reconstruct")
  if (nrow(table) > nrow(template)) {
    attributes(table)[setdiff(names(attributes(table)), c("names", "row.names", "class"))] <- NULL
  }
  table
}

# The rows of each series of a table, by name, in some numeric `columns`. Its `keys` are the columns
# before the `first` of those.
table_series <- function(x, columns, first = columns[1L]) {
  values <- unclass(x)[columns]
  is_column <- function(column) is.numeric(column) && is.null(dim(column))
  if (!all(vapply(values, is_column, NA)) || nrow(x) == 0L || !first %in% names(x)) {
    abort("damaged", "The table needs some rows, and its columns ", show_values(columns, Inf), ".")
  }
  keys <- keys_before(x, first)
  owners <- if (length(keys) > 0L) group_names(keys) else character(nrow(x))
  list(
    parts = split_in_order(new_frame(values), owners),
    keys = lapply(keys, take_rows, which(!duplicated(owners)))
  )
}

count_headings <- c(
  n = "Rows", n.cases = "Cases", n.controls = "Controls", n.missing = "Missing",
  n.dropped = "Dropped", n.events = "Events", n.clusters = "Clusters", cases = "Cases"
)
