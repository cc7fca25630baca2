# `auc_table()` inside Spark, whose SQL this is.
#
# Rows are tallied by score, which disposes of ties, and the scores are dealt into buckets of
# about equal numbers. Running totals are taken within each bucket, by itself. To make them
# run across the whole sample, each bucket starts with a row that holds the totals of all
# the higher buckets. Only sums over the scores come back.

utils::globalVariables(c(
  "label", "score", "counts", "weights", "key", "class", "coalesce", "if_else", "hex", "bucket",
  "is_score", "cases", "controls", "cases_above", "controls_above", "random"
))

# The groups' `keys`, and the `sums` of each group's markers in turn.
spark_sums <- function(source, roles, case) {
  by <- stats::setNames(vapply(roles$by, term_title, ""), sprintf("group%d", seq_along(roles$by)))
  tables <- lapply(roles$predictors, spark_columns, source, roles, by)
  # The columns have our names from here on.
  source$wide <- c(
    names(by)[by %in% source$wide], if (roles$response$name %in% source$wide) "label"
  )
  labels <- spark_labels(source, tables[[1L]], case)
  sums <- Map(
    marker_sums, tables, case$directions, MoreArgs = list(source = source, labels = labels)
  )
  stacked <- as.list(do.call(rbind, sums))
  groups <- group_rows(stacked[names(by)], NULL, length(stacked$wins))
  list(keys = stats::setNames(groups$keys, by), sums = lapply(stacked, take_rows, groups$rows))
}

spark_columns <- function(predictor, source, roles, by) {
  scores <- source$first[[predictor$name]]
  if (!is.numeric(scores) && !is.logical(scores)) {
    abort_argument("predictors", "numeric in Spark", scores)
  }
  amounts <- unlist(pluck(roles$rows, "name"))
  columns <- c(label = roles$response$name, score = predictor$name, amounts, by)
  # In a query of its own, so that no name of ours can mean a column of the user's.
  table <- dplyr::collapse(dplyr::select(source$table, dplyr::all_of(columns)))
  casts <- lapply(stats::setNames(nm = names(amounts)), sql_double)
  dplyr::mutate(
    table, !!!casts, score = !!if (is.logical(scores)) sql_double("score") else quote(score)
  )
}

# dbplyr's own cast is to a decimal, which rounds.
sql_double <- function(column) {
  dbplyr::sql(paste0("CAST(", column, " AS DOUBLE)"))
}

# The keys of each kind of label. A key is Spark's own spelling of a label in hexadecimal, so it is
# safe in a query.
spark_labels <- function(source, table, case) {
  wrong <- quote(dplyr::n() * 0)
  for (amount in lapply(intersect(c("counts", "weights"), colnames(table)), as.name)) {
    is_sound <- bquote(.(amount) >= 0 & .(amount) < .(sql_double("'Infinity'")))
    if (amount == "counts") is_sound <- bquote(.(is_sound) & counts == floor(counts))
    wrong <- bquote(.(wrong) + sum(if_else(coalesce(.(is_sound), FALSE), 0, 1), na.rm = TRUE))
  }
  counted <- dplyr::group_by(with_key(table), label, key)
  found <- fetch(source, dplyr::summarise(counted, wrong = !!wrong, .groups = "drop"))
  if (sum(found$wrong) > 0) {
    abort(
      "argument", "`counts` must be whole numbers and `weights` finite, none missing or negative."
    )
  }
  chosen <- case_by_levels(read_labels(found$label), case$levels, NULL)
  class <- recode(chosen$labels, chosen$classes)
  # No key has one digit, so the list is never empty.
  keys <- function(classes) c("0", grep("^[0-9A-F]+$", found$key[class %in% classes], value = TRUE))
  list(controls = keys(1L), cases = keys(2L), present = keys(0:2))
}

with_key <- function(table) {
  dplyr::mutate(table, key = hex(as.character(label)))
}

marker_sums <- function(table, direction, source, labels) {
  groups <- lapply(grep("^group", colnames(table), value = TRUE), as.name)
  rows <- scored_rows(table, labels)
  bucket <- cuts_passed(cut_conditions(choose_splitters(rows, source$size), "score", table))
  # The cases' end comes first. The scores are not negated, as the least integer would overflow.
  order <- if (direction == "<") quote(desc(score)) else quote(score)
  bucket <- if (direction == "<") call("-", call("(", bucket)) else bucket
  tallies <- dplyr::group_by(rows, !!!groups, score) |>
    dplyr::summarise(!!!sums_of(row_amounts(table)), .groups = "drop") |>
    dplyr::mutate(bucket = !!bucket, is_score = 1L)
  totals <- dplyr::union_all(
    tallies, bucket_offsets(dplyr::mutate(rows, bucket = !!bucket), row_amounts(table), groups)
  ) |>
    dplyr::group_by(!!!groups, bucket) |>
    dbplyr::window_order(is_score, !!order) |>
    dplyr::mutate(
      cases_above = cumsum(cases) - cases / 2, controls_above = cumsum(controls) - controls / 2
    ) |>
    dbplyr::window_order() |>
    dplyr::ungroup() |>
    dplyr::filter(is_score == 1L)
  terms <- c(score_terms(table), lapply(stats::setNames(nm = names(row_amounts(table))), as.name))
  sums <- dplyr::summarise(dplyr::group_by(totals, !!!groups), !!!sums_of(terms), .groups = "drop")
  check_running_totals(fetch(source, sums))
}

# The table is read twice. If both readings agree, each class lies half above itself.
check_running_totals <- function(sums) {
  own <- c(sums$own_cases / sums$cases^2, sums$own_controls / sums$controls^2)
  if (any(abs(own - 0.5) > 1e-9, na.rm = TRUE)) abort_changing() else sums
}

# Each row's `class` (1, 2, 0 for another and -1 for missing) and its score.
scored_rows <- function(table, labels) {
  counted <- lapply(
    intersect(c("counts", "weights"), colnames(table)), function(x) call(">", as.name(x), 0)
  )
  # Spark puts NaN above infinity.
  usable <- bquote(key %in% .(labels$present) & score <= .(sql_double("'Infinity'")))
  class <- bquote(
    if_else(key %in% .(labels$cases), 2L, if_else(key %in% .(labels$controls), 1L, 0L))
  )
  dplyr::filter(with_key(table), 1 > 0, !!!counted) |>
    dplyr::mutate(class = coalesce(if_else(!!usable, !!class, -1L), -1L)) |>
    dplyr::mutate(score = if_else(class > 0L, score, NULL))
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
    wins = quote(controls * cases_above), own_cases = quote(cases * cases_above),
    own_controls = quote(controls * controls_above),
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
