# Which of some curves are compared: the markers of each group and time, two at a time.

most_compared <- 100

# The places of the curves in *sets* whose `keys` differ only in the marker.
rival_sets <- function(keys, model = model_key(keys)) {
  places <- seq_along(keys[[1L]])
  owners <- group_names(c(list(character(length(places))), keys[names(keys) != model]))
  unname(split_in_order(places, owners))
}

# The key that names the marker, or "" if there are only groups.
model_key <- function(keys) {
  c(intersect(c("predictor", "curve"), names(keys)), "")[1L]
}

# The key whose values `difference` compares: the markers or, if there is only one, the models of a
# long table. Those are tidymodels', or else the last of the groups.
compared_key <- function(keys) {
  model <- model_key(keys)
  groups <- setdiff(names(keys), c(model, "time"))
  if (!all_same(as.list(keys[[model]])) || length(groups) == 0L) {
    return(model)
  }
  c(intersect(model_columns, groups), rev(groups))[1L]
}

# The table of each two markers in each set. `compare` takes a set's curves and a matrix with a
# column for each pair, and returns columns with equally many rows for each pair, or else a list of
# each pair's columns.
difference_table <- function(curves, keys, compare) {
  model <- compared_key(keys)
  sets <- rival_sets(keys, model)
  if (!all(lengths(sets) %in% 2:most_compared)) {
    abort("argument", "`difference` needs from 2 to ", most_compared, " markers in each group.")
  }
  stack_columns(lapply(sets, function(set) {
    pairs <- utils::combn(length(set), 2L)
    columns <- compare(curves[set], pairs)
    rows <- if (is.list(columns[[1L]])) {
      rep(seq_along(columns), lengths(pluck(columns, 1L)))
    } else {
      rep(seq_len(ncol(pairs)), each = length(columns[[1L]]) / ncol(pairs))
    }
    columns <- if (is.list(columns[[1L]])) stack_columns(columns) else columns
    own <- pair_keys(keys, set[pairs[1L, ]], set[pairs[2L, ]], model)
    c(lapply(own, take_rows, rows), columns)
  }))
}

# The keys of some differences, whose marker reads "a - b".
pair_keys <- function(keys, first, second, model = model_key(keys)) {
  titles <- paste(keys[[model]][first], keys[[model]][second], sep = " - ")
  replace(lapply(keys, take_rows, first), model, list(titles))
}

# The columns of `auc_table()` for some `pairs` of curves.
area_differences <- function(curves, pairs, conf.level) {
  need_delong(curves, "`difference`")
  test <- arrange_curves(curves, NULL)
  estimate <- estimate_areas(test$curves, test$units, c(pairs))
  sizes <- unname(vapply(test$curves, count_by_class, c(0, 0)))
  count <- function(own) pair_sizes(own, pairs, test)
  c(
    list(n.cases = count(sizes[2L, ]), n.controls = count(sizes[1L, ])),
    difference_columns(estimate, conf.level)
  )
}
