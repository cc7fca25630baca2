# `auc_table()` inside Spark, whose SQL this is.
#
# The markers are stacked into one column, so that they share each pass. Rows are tallied by
# score, which disposes of ties, and each marker's scores are dealt into buckets of about equal
# numbers. Running totals are taken within each bucket, by itself. To make them run across the whole
# sample, each bucket starts with a row that holds the totals of all the higher buckets. Only sums
# over the scores come back.

utils::globalVariables(c(
  "marker", "score", "counts", "weights", "key", "class", "coalesce", "if_else", "bucket", "desc",
  "is_score", "cases", "controls", "cases_above", "controls_above", "random", "all_cases",
  "all_controls"
))

# The most values of a response's columns that a query lists, and the most buckets that it cuts.
most_keys <- 1e4
most_buckets <- 1024

# The groups' `keys`, and the `sums` of each group's markers in turn. `summed` has the markers'
# `names` and `directions`.
spark_sums <- function(source, roles, summed, survey) {
  by <- stats::setNames(vapply(roles$by, term_title, ""), sprintf("group%d", seq_along(roles$by)))
  for (scores in Filter(function(x) !is.numeric(x) && !is.logical(x), source$first[summed$names])) {
    abort_argument("predictors", "numeric in Spark", scores)
  }
  labels <- spark_labels(survey)
  # The sums have our names.
  named <- replace(source, "wide", list(names(by)[by %in% source$wide]))
  stacks <- plan_stacks(source, summed$names)
  sums <- do.call(rbind, lapply(seq_along(stacks), function(i) {
    show_step(source, "sampling the scores for pass", i, length(stacks))
    rows <- scored_rows(stack_markers(source, roles, by, summed, stacks[[i]]), labels)
    bucket <- choose_buckets(rows, source$size, stacks[[i]])
    show_step(source, "summing in Spark, pass", i, length(stacks))
    check_running_totals(fetch(named, marker_sums(rows, bucket)))
  }))
  sums <- lapply(sums, take_rows, order(sums$marker))
  groups <- if (length(by) > 0L) group_rows(sums[names(by)], NULL, length(sums$marker))
  if (any((groups$sizes %||% length(sums$marker)) != length(summed$names))) {
    abort_changing()
  }
  list(
    keys = stats::setNames(as.list(groups$keys), by), sums = lapply(sums, take_rows, groups$order)
  )
}

# The markers of each pass. A stack has one type, so 64-bit integers have theirs apart.
plan_stacks <- function(source, names) {
  kinds <- unname(split(seq_along(names), names %in% source$wide))
  unlist(lapply(kinds, in_shares, most_buckets %/% count_buckets(source$size)), recursive = FALSE)
}

# Enough for each to hold a few million scores at most.
count_buckets <- function(size) {
  min(2^max(ceiling(log2(size / 4e6)), 4), most_buckets)
}

# A row for each row and `marker`, with a `score` that is higher in cases.
stack_markers <- function(source, roles, by, summed, markers) {
  scores <- Map(function(name, direction) {
    # The least integer has no negative, but it has a complement.
    forms <- c("CAST(%s AS DOUBLE)", "0D - CAST(%s AS DOUBLE)")
    if (name %in% source$wide) forms <- c("CAST(%s AS BIGINT)", "~CAST(%s AS BIGINT)")
    sprintf(forms[[match(direction, c("<", ">"))]], quote_columns(name))
  }, summed$names[markers], summed$directions[markers])
  # NaN and NULL are one group, as in memory.
  groups <- lapply(by, function(name) {
    is_real <- is.double(source$first[[name]]) && !is.object(source$first[[name]])
    sprintf(if (is_real) "IF(isnan(%1$s), NULL, %1$s)" else "%s", quote_columns(name))
  })
  amounts <- lapply(pluck(roles$rows, "name"), function(name) sql_double(quote_columns(name)))
  if (!is.null(amounts$weights)) {
    unit <- number_in(weight_unit(source, roles), source$table)
    amounts$weights <- paste(amounts$weights, "/", unit)
  }
  columns <- c(list(key = label_key(source, roles)), amounts, groups)
  stack <- paste0("stack(", toString(c(length(markers), rbind(markers, unlist(scores)))), ")")
  select_sql(source$table, paste(c(columns, stack), "AS", c(names(columns), "(marker, score)")))
}

quote_columns <- function(names) {
  paste0("`", gsub("`", "``", names, fixed = TRUE), "`")
}

# In a query of its own, so that no name of ours can mean a column of the user's.
select_sql <- function(table, columns) {
  query <- paste0("SELECT ", toString(columns), " FROM (", dbplyr::sql_render(table), "\n) given")
  dplyr::tbl(dbplyr::remote_con(table), dbplyr::sql(query))
}

# dbplyr's own cast is to a decimal, which rounds.
sql_double <- function(column) {
  dbplyr::sql(paste0("CAST(", column, " AS DOUBLE)"))
}

# A *key* is Spark's own spelling of the response's columns in hexadecimal, so it is safe in a
# query. R says which class each key has, so an expression of those columns keeps R's meaning.
label_key <- function(source, roles) {
  columns <- quote_columns(columns_used(list(roles$response), names(source$first)))
  spelt <- sprintf("'K', coalesce(hex(CAST(%s AS STRING)), 'N')", columns)
  dbplyr::sql(paste0("concat(", toString(spelt), ")"))
}

# The count of each label and group. Before it come the key, and whether the amounts are sound.
spark_survey <- function(source, roles, columns) {
  tests <- vapply(names(roles$rows), function(arg) {
    test <- "%1$s >= 0 AND %1$s < CAST('Infinity' AS DOUBLE)"
    if (arg == "counts") test <- paste(test, "AND %1$s = rint(%1$s)")
    sprintf(test, sql_double(quote_columns(roles$rows[[arg]]$name)))
  }, "")
  sound <- dbplyr::sql(paste0("coalesce(", paste(c("TRUE", tests), collapse = " AND "), ", FALSE)"))
  ours <- list(label_key(source, roles), sound)
  names(ours) <- own_names(c("key", "sound"), source$table)
  count_query(dplyr::mutate(source$table, !!!ours), c(columns, names(ours)))
}

# The keys of each kind of label.
spark_labels <- function(survey) {
  ours <- stats::setNames(utils::tail(as.list(survey$rows), 2L), c("key", "sound"))
  if (!all(ours$sound)) {
    abort(
      "argument", "`counts` must be whole numbers and `weights` finite, none missing or negative."
    )
  }
  class <- recode(survey$case$labels, survey$case$classes)
  is_safe <- grepl("^[0-9A-FKN]+$", ours$key)
  keys <- function(classes) unique(ours$key[is_safe & class %in% classes])
  list(controls = keys(1L), cases = keys(2L), present = keys(0:2))
}

# The query for the sums of each group and marker.
marker_sums <- function(rows, bucket) {
  cells <- lapply(grep("^group|^marker$", colnames(rows), value = TRUE), as.name)
  amounts <- row_amounts(rows)
  tallies <- dplyr::group_by(rows, !!!cells, score) |>
    dplyr::summarise(!!!sums_of(amounts), .groups = "drop") |>
    dplyr::mutate(bucket = !!bucket, is_score = 1L)
  offsets <- bucket_offsets(dplyr::mutate(rows, bucket = !!bucket), amounts, cells)
  totals <- dplyr::union_all(tallies, offsets) |>
    dplyr::group_by(!!!cells, bucket) |>
    dbplyr::window_order(is_score, desc(score)) |>
    dplyr::mutate(
      cases_above = cumsum(cases) - cases / 2, controls_above = cumsum(controls) - controls / 2,
      all_cases = cummax(all_cases), all_controls = cummax(all_controls)
    ) |>
    dbplyr::window_order() |>
    dplyr::ungroup() |>
    dplyr::filter(is_score == 1L)
  terms <- c(score_terms(rows), lapply(stats::setNames(nm = names(amounts)), as.name))
  # Kolmogorov and Smirnov's gap, which is NULL where a class is absent.
  gap <- dbplyr::sql(paste(
    "abs(try_divide(cases_above + cases / 2, all_cases) -",
    "try_divide(controls_above + controls / 2, all_controls))"
  ))
  dplyr::group_by(totals, !!!cells) |>
    dplyr::summarise(!!!sums_of(terms), distance = max(!!gap, na.rm = TRUE), .groups = "drop")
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
  dplyr::filter(table, 1 > 0, !!!counted) |>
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
    control_placed = quote(controls * cases_above), case_placed = quote(cases * controls_above),
    own_cases = quote(cases * cases_above), own_controls = quote(controls * controls_above),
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

# An expression for a row's bucket, which is least at the cases' end. One sample cuts the distinct
# scores of all the `markers`.
choose_buckets <- function(rows, size, markers) {
  buckets <- count_buckets(size)
  sample <- dplyr::filter(rows, random() < !!min(1e5 / size / length(markers), 1), class > 0L) |>
    dplyr::transmute(marker, score = !!sql_double("score")) |>
    dplyr::collect()
  each <- vapply(markers, function(marker) {
    # A score that fills half the rows is still just one tally.
    distinct <- sort(unique(sample$score[sample$marker == marker & is.finite(sample$score)]))
    cuts <- unique(distinct[ceiling(length(distinct) * seq_len(buckets - 1) / buckets)])
    cuts_above(rev(as.character(number_in(cuts, rows))))
  }, "")
  dbplyr::sql(paste("CASE marker", paste("WHEN", markers, "THEN", each, collapse = " "), "END"))
}

# SQL for the number of descending `cuts` that are above a score, by bisection.
cuts_above <- function(cuts, before = 0L) {
  if (length(cuts) == 0L) {
    return(as.character(before))
  }
  middle <- (length(cuts) + 1L) %/% 2L
  sprintf(
    "IF(score < %s, %s, %s)", cuts[[middle]], cuts_above(cuts[-seq_len(middle)], before + middle),
    cuts_above(cuts[seq_len(middle - 1L)], before)
  )
}

# For each group, marker and bucket, a row with the totals of the higher buckets and of all.
bucket_offsets <- function(rows, amounts, cells) {
  dplyr::group_by(dplyr::filter(rows, class > 0L), !!!cells, bucket) |>
    dplyr::summarise(!!!sums_of(amounts[c("cases", "controls")]), .groups = "drop_last") |>
    dplyr::mutate(!!!sums_of(list(all_cases = quote(cases), all_controls = quote(controls)))) |>
    dbplyr::window_order(bucket) |>
    dplyr::mutate(
      cases = cumsum(cases) - cases, controls = cumsum(controls) - controls, is_score = 0L
    ) |>
    dbplyr::window_order() |>
    dplyr::ungroup()
}
