# `auc_table()` inside a database.
#
# Rows are tallied by score, which disposes of ties, and the scores are dealt into buckets of
# about equal numbers. Running totals are taken within each bucket, by itself. To make them
# run across the whole sample, each bucket starts with a row that holds the totals of all
# the higher buckets. Only sums over the scores come back.

most_labels <- 1000

# The groups' `keys`, the markers' `names`, the `case`, and the `sums` of each group and marker.
lazy_sums <- function(data, request) {
  if (!is.null(request$rows$cluster)) {
    abort(
      "unsupported",
      "`auc_table()` takes no `cluster` on a lazy table. Use `roc()`, or collect the rows."
    )
  }
  amounts <- lazy_rows(data, request$rows)
  types <- dplyr::collect(utils::head(dplyr::ungroup(data), 0L))
  roles <- column_roles(data, request, as.list(types))
  for (predictor in roles$predictors) {
    if (inherits(types[[predictor]], c("Date", "POSIXt", "difftime"))) {
      abort_argument("predictors", "numeric on a lazy table", types[[predictor]])
    }
  }
  tables <- lapply(roles$predictors, function(predictor) {
    lazy_columns(data, c(roles$response, predictor, amounts), roles$by)
  })
  labels <- lazy_labels(tables[[1L]], request, roles$predictors)
  stacked <- do.call(rbind, Map(marker_sums, tables, list(labels), labels$case$directions))
  groups <- group_rows(as.list(stacked[group_columns(roles$by)]), NULL, nrow(stacked))
  list(
    keys = stats::setNames(groups$keys, roles$by), names = roles$predictors, case = labels$case,
    skipped = roles$skipped, sums = lapply(stacked, take_rows, groups$rows)
  )
}

# A key is the engine's own spelling of a label in hexadecimal, so it is safe in a query.
lazy_labels <- function(table, request, names) {
  found <- dplyr::group_by(with_key(table), label, key) |>
    dplyr::summarise(
      rows = n(), wrong = sum(if_else(!!wrong_amounts(table), 1, 0), na.rm = TRUE), .groups = "drop"
    ) |>
    utils::head(most_labels + 1) |>
    dplyr::collect()
  if (nrow(found) > most_labels) {
    abort(
      "classes", "`response` has more than ", most_labels, " classes. Is it the column of labels?"
    )
  }
  check_amounts(as.double(found$wrong))
  chosen <- table_case(read_labels(found$label), request, names)
  class <- recode(chosen$labels, chosen$classes)
  # No key has one digit, so the list is never empty.
  keys <- function(classes) c("0", grep("^[0-9A-F]+$", found$key[class %in% classes], value = TRUE))
  list(
    controls = keys(1L), cases = keys(2L), present = keys(0:2), case = chosen,
    rows = sum(as.double(found$rows))
  )
}

with_key <- function(table) {
  dplyr::mutate(table, key = hex(as.character(label)))
}

marker_sums <- function(table, labels, direction) {
  groups <- lapply(grep("^group", colnames(table), value = TRUE), as.name)
  rows <- scored_rows(table, labels, direction)
  bucket <- bucket_of(choose_splitters(rows, labels$rows))
  tallies <- dplyr::group_by(rows, !!!groups, score) |>
    dplyr::summarise(!!!sums_of(row_amounts(table)), .groups = "drop") |>
    dplyr::mutate(bucket = !!bucket, is_score = 1L)
  totals <- dplyr::union_all(
    tallies, bucket_offsets(dplyr::mutate(rows, bucket = !!bucket), row_amounts(table), groups)
  ) |>
    dplyr::group_by(!!!groups, bucket) |>
    dbplyr::window_order(is_score, desc(score)) |>
    dplyr::mutate(
      cases_above = cumsum(cases) - cases / 2, controls_above = cumsum(controls) - controls / 2
    ) |>
    dbplyr::window_order() |>
    dplyr::ungroup() |>
    dplyr::filter(is_score == 1L)
  terms <- c(score_terms(table), lapply(stats::setNames(nm = names(row_amounts(table))), as.name))
  sums <- dplyr::summarise(dplyr::group_by(totals, !!!groups), !!!sums_of(terms), .groups = "drop")
  as.data.frame(dplyr::collect(sums))
}

# Each row's `class` (1, 2, 0 for another and -1 for missing) and its score, with cases high.
scored_rows <- function(table, labels, direction) {
  counted <- lapply(
    intersect(c("counts", "weights"), colnames(table)), function(x) call(">", as.name(x), 0)
  )
  # Both engines put NaN above infinity.
  usable <- bquote(
    key %in% .(labels$present) & .(sql_double("score")) <= .(sql_infinity())
  )
  class <- bquote(
    if_else(key %in% .(labels$cases), 2L, if_else(key %in% .(labels$controls), 1L, 0L))
  )
  dplyr::filter(with_key(table), !!!counted) |>
    dplyr::mutate(class = coalesce(if_else(!!usable, !!class, -1L), -1L)) |>
    dplyr::mutate(
      score = if_else(class > 0L, !!(if (direction == "<") quote(score) else quote(-score)), NULL)
    )
}

row_amounts <- function(table) {
  count <- if ("counts" %in% colnames(table)) quote(counts) else sql_double("1")
  of_class <- function(class, amount) bquote(if_else(class == .(class), .(amount), 0L))
  both <- function(name, amount) {
    stats::setNames(list(of_class(2L, amount), of_class(1L, amount)), name)
  }
  amounts <- list(missing = of_class(-1L, count))
  if (!"weights" %in% colnames(table)) {
    return(c(amounts, both(c("cases", "controls"), count)))
  }
  c(
    amounts, both(c("cases", "controls"), bquote(.(count) * weights)),
    both(c("case_count", "control_count"), count),
    both(c("case_squares", "control_squares"), bquote(.(count) * weights * weights))
  )
}

# What a score adds to each sum, given what lies above it, with ties counting half.
score_terms <- function(table) {
  weighted <- "weights" %in% colnames(table)
  squares <- lapply(
    if (weighted) c("control_squares", "case_squares") else c("controls", "cases"), as.name
  )
  list(
    wins = quote(controls * cases_above),
    control_first = bquote(.(squares[[1L]]) * cases_above),
    control_second = bquote(.(squares[[1L]]) * cases_above * cases_above),
    case_first = bquote(.(squares[[2L]]) * controls_above),
    case_second = bquote(.(squares[[2L]]) * controls_above * controls_above),
    precision = quote(
      if_else(
        cases > 0,
        cases * (cases_above + cases / 2) / (cases_above + controls_above + (cases + controls) / 2),
        0L
      )
    )
  )
}

sums_of <- function(terms) {
  lapply(terms, function(term) call("sum", term, na.rm = TRUE))
}

# Scores that cut the distinct ones into buckets of a few million at most.
choose_splitters <- function(rows, count) {
  buckets <- 2^min(max(ceiling(log2(count / 4e6)), 4), 10)
  sample <- dplyr::filter(rows, random() < !!min(1e5 / count, 1), class > 0L) |>
    dplyr::transmute(score = !!sql_double("score")) |>
    dplyr::collect()
  # A score that fills half the rows is still just one tally.
  distinct <- sort(unique(sample$score[is.finite(sample$score)]))
  unique(distinct[ceiling(length(distinct) * seq_len(buckets - 1) / buckets)])
}

# An expression for a score's bucket, by bisection. The highest scores get the lowest number.
bucket_of <- function(splitters, first = 0L) {
  if (length(splitters) == 0L) {
    return(first)
  }
  middle <- (length(splitters) + 1L) %/% 2L
  higher <- splitters[-seq_len(middle)]
  # With an exponent the literal is a double, and 17 digits keep all of it.
  is_high <- call(">=", sql_double("score"), dbplyr::sql(sprintf("%.16e", splitters[middle])))
  call(
    "if_else", is_high, bucket_of(higher, first),
    bucket_of(splitters[seq_len(middle - 1L)], first + length(higher) + 1L)
  )
}

# For each group and bucket, a row with the totals of the higher buckets.
bucket_offsets <- function(rows, amounts, groups) {
  dplyr::group_by(dplyr::filter(rows, class > 0L), !!!groups, bucket) |>
    dplyr::summarise(!!!sums_of(amounts[c("cases", "controls")]), .groups = "drop_last") |>
    dbplyr::window_order(bucket) |>
    dplyr::mutate(
      cases = cumsum(cases) - cases, controls = cumsum(controls) - controls, is_score = 0L
    ) |>
    dbplyr::window_order() |>
    dplyr::ungroup()
}
