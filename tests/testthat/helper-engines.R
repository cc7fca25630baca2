# The checks that every engine must pass: a call on a lazy table equals the same call on its
# collected rows, or is refused with a classed error.

# `upload` turns a data frame into a lazy table. `types` are further SQL types for small integers.
test_engine <- function(engine, upload, types = NULL, odd_name = "a\"; drop", seeds = 1:28) {
  table <- upload(engine_data(odd_name))
  for (batch in if (engine == "Spark") 1e6 else c(1e6, 700)) {
    test_that(paste(engine, "gives the results of memory, in batches of", batch), {
      withr::local_options(rocrs.batch_rows = batch, OutDec = ",")
      check_tables(table, odd_name)
      check_curves(table, odd_name)
    })
  }
  test_that(paste("expressions and clusters give the results of memory in", engine), {
    withr::local_options(rocrs.batch_rows = 700, OutDec = ",")
    check_expressions(table)
  })
  test_that(paste("a sorted or limited query gives the results of memory in", engine), {
    sorted <- dplyr::arrange(table, .data$w)
    for (batch in c(1e6, 700)) {
      withr::local_options(rocrs.batch_rows = batch)
      for (query in list(sorted, utils::head(sorted, 2000))) {
        expect_as_collected(quote(auc_table(table, y, c(x, z))), query)
        expect_as_collected(quote(c(ci.auc(table, y, whole))), query)
      }
    }
  })
  test_that(paste("multiclass results are those of memory in", engine), check_multiclass(table))
  test_that(paste("markers and groups share passes in", engine), check_passes(table))
  test_that(paste("a long run shows its steps in", engine), check_progress(table))
  test_that(paste("what cannot be done is refused in", engine), check_refusals(table))
  test_that(paste("random calls give the results of memory in", engine), {
    refused <- vapply(seeds, check_random_table, NA, upload, types, odd_name)
    expect_lt(mean(refused), 0.25)
  })
}

engine_data <- function(odd_name, n = 3000) {
  withr::local_seed(1)
  data <- within(as.data.frame(simulate_scores(n, 2)), {
    y[1:5] <- NA
    x[6:12] <- c(NA, NaN, Inf, -Inf, Inf, 0, -0)
    zeros <- z * (stats::runif(n) < 0.05)
    ulps <- 1 + round(100 * z + 500) * 2^-52
    sorted <- exp(40 * sort(z))
    whole <- as.integer(round(z))
    flag <- z > 0
    ill <- y == 1
    text <- c("no", "No ", "it's \\' OR 1=1 --", " ")[ifelse(is.na(y), 4, ifelse(y == 1, 3, 1:2))]
    fold <- sample(c("a", "b'", NA), n, TRUE)
    k <- sample(c(0, 1, 3e9), n, TRUE)
    w <- stats::rexp(n)
    dose <- sample(c(1, NA, NaN), n, TRUE)
    grade <- c("a", "b", "c")[findInterval(z + stats::rnorm(n), c(-0.5, 0.5)) + 1]
    a <- -whole
    b <- round(w)
    c <- round(z, 1)
  })
  data[[odd_name]] <- data$x
  data
}

# Evaluates a call with `table` lazy and with it collected.
expect_as_collected <- function(call, table, env = parent.frame()) {
  results <- lapply(list(table, dplyr::collect(table)), function(table) {
    result <- suppressMessages(eval(call, list(table = table), env))
    # Of labels typed in several ways, the first that comes is shown.
    if (is.data.frame(result)) as.list(result)[names(result)] else result
  })
  expect_equal(results[[1]], results[[2]], tolerance = 1e-9, label = deparse1(call))
}

check_tables <- function(table, odd_name) {
  calls <- alist(
    auc_table(table, "y", c("x", "zeros", "ulps", "sorted", "whole", "flag")),
    auc_table(table, "ill", odd_name, direction = ">"),
    auc_table(text ~ x + z, table, by = fold, positive = "no"),
    auc_table(table, y, x, by = c(fold, flag), counts = k, levels = c(1, 0)),
    auc_table(table, "y", "x", weights = "w", counts = "k"),
    auc_table(dplyr::group_by(dplyr::select(table, y, x, fold), fold), "y"),
    auc_table(table, "y", "ill"), auc_table(table, y, c(x, z), by = dose)[-1],
    suppressWarnings(auc_table(dplyr::filter(table, !is.na(y)), "y", "z", "ill"))
  )
  lapply(calls, expect_as_collected, table, environment())
}

check_curves <- function(table, odd_name) {
  results <- function(r) {
    cut <- cutpoint(r, threshold = 0.5)
    list(r[1:5], c(ci.auc(r)), cut$metrics, avg_precision(r), count_dropped(read_curve(r)))
  }
  calls <- alist(
    results(roc(table, y, x)), results(roc(table, text, whole, counts = k)),
    results(roc(y ~ exp(z), table)), results(roc(table, whole > 0, x)),
    var(roc_(table, "ill", odd_name, weights = "w")), var(auc(y ~ whole, table, cluster = zeros)),
    auc(dplyr::group_by(table, flag), y, x), roc.test(y ~ x + z, table)$p.value
  )
  lapply(calls, expect_as_collected, table, environment())
}

check_expressions <- function(table) {
  wanted <- c("no", "No ")
  calls <- alist(
    auc_table(table, !text %in% wanted, c(I(-x), z, I(-flag)), direction = c("<", ">", ">")),
    auc_table(table, is.na(y) | whole > 0 & ill, x, by = fold),
    auc_table(table, ifelse(z > 0, TRUE, 0), z, by = w > 1, counts = b + 1, weights = sqrt(w)),
    auc_table(y ~ log(w) + round(z) + x, table, by = flag),
    auc_table(table, z > median(z), c(x, rank(whole))),
    auc_table(table, factor(z > 0, labels = c("no", "yes")), z),
    auc_table(table, b %in% whole[whole > 1], x),
    auc_table(table, y, c(x, whole), by = flag, cluster = round(10 * w), counts = b),
    c(ci.auc(y ~ scale(whole), table))
  )
  lapply(calls, expect_as_collected, table, environment())
}

check_multiclass <- function(table) {
  withr::local_options(rocrs.batch_rows = 700)
  results <- function(m) {
    curves <- lapply(multiclass_curves(m), roc_object)
    list(c(auc(m)), lapply(curves, `[`, 2:5), lapply(curves, var))
  }
  calls <- alist(
    results(multiclass.roc(grade ~ whole, table)),
    results(multiclass.roc(grade ~ x, table, weights = w)),
    results(multiclass.roc(table, grade, c(a, b, c), counts = b)),
    results(multiclass.roc(grade ~ a + b + c, table, average = "weighted")),
    lapply(
      multiclass.roc(dplyr::group_by(table, flag), grade, c(a, b, c), average = "micro"), results
    )
  )
  lapply(calls, expect_as_collected, table, environment())
  # Each is sorted by its own score, and their labels alone would pair them.
  curves <- lapply(c(grade ~ z, grade ~ w), function(f) multiclass.roc(f, table, quiet = TRUE)$rocs)
  expect_refused(roc.test(curves[[1]][[1]], curves[[2]][[1]]), "pairing")
}

# The number of rows that each query of some `code` returns.
query_sizes <- function(code) {
  collect <- dplyr::collect
  sizes <- depth <- 0
  local_mocked_bindings(.package = "dplyr", collect = function(...) {
    depth <<- depth + 1
    rows <- collect(...)
    depth <<- depth - 1
    if (depth == 0) sizes <<- c(sizes, nrow(rows))
    rows
  })
  force(code)
  sizes[-1]
}

# Five queries open the table, count its labels, sample the scores, and count or sum them. Outside
# Spark each marker's 3000 rows then come in two batches, the fewest that can hold them.
check_passes <- function(table) {
  withr::local_options(rocrs.batch_rows = 2000)
  each <- if (is_spark(table)) 0 else 2
  # SQLite is also asked whether its columns of numbers hold text.
  fixed <- 5 + inherits(table, "tbl_SQLiteConnection")
  expect_length(query_sizes(auc_table(table, y, z)), fixed + each)
  many <- query_sizes(auc_table(table, y == 1, c(x, z, I(-w), ulps, c), by = fold))
  expect_length(many, fixed + 5 * each)
  expect_lte(max(many[-(fixed - 1)]), 2000)
}

check_progress <- function(table) {
  withr::local_options(rocrs.batch_rows = 2000)
  shown <- function(code) paste(utils::capture.output(invisible(code), type = "message"))
  expect_length(shown(auc_table(table, y, z)), 0)
  local_mocked_bindings(shows_progress = function() TRUE)
  last <- if (is_spark(table)) "in Spark, pass 1 of 1" else "batch 2 of 2"
  expect_match(shown(auc_table(table, y, z)), paste0("labels.*scores.*", last), all = FALSE)
  expect_match(shown(quiet_roc(table, y, z)), "reading the rows", all = FALSE)
}

check_refusals <- function(table) {
  withr::with_options(list(rocrs.max_distinct = 100), {
    expect_refused(roc(y ~ x, table), "size", "Round.*auc_table")
    expect_s3_class(quiet_roc(table, y, whole), "roc")
    expect_refused(roc(y ~ scale(z), table), "unsupported", "mutate")
  })
  expect_refused(auc_table(table, "y", "text"), "scores")
  expect_refused(auc_table(table, "y", "x", counts = "w"), "argument", "`counts`")
  expect_refused(roc(table, y, x, weights = 1:3000), "argument", "no order")
  outside <- 1:3000
  expect_refused(roc(y ~ I(w * outside), table), "argument", "no order")
  curves <- list(quiet_roc(table, y, x), quiet_roc(table, y, z))
  expect_refused(roc.test(curves[[1]], curves[[2]]), "pairing", "one formula.*paired = FALSE")
  expect_refused(roc.test(curves[[1]], curves[[2]], paired = TRUE), "pairing")
  expect_s3_class(roc.test(curves[[1]], curves[[2]], paired = FALSE), "htest")
  withr::local_options(rocrs.batch_rows = 700)
  expect_refused(auc_table(table, y, x, times = 1), "argument", "censored")
  expect_refused(auc_table(table, y, I(w * outside)), "argument", "no order")
  expect_refused(auc_table(dplyr::group_by(table, flag), y, rank(z)), "unsupported", "groups")
  withr::local_options(rocrs.max_distinct = 100)
  expect_refused(auc_table(table, "y", "x", cluster = "whole"), "size", "cluster")
  expect_refused(auc_table(table, y, log(w)), "size", "mutate")
  expect_refused(auc_table(table, z > median(z), x), "unsupported", "mutate")
  expect_refused(auc_table(table, b %in% whole, x), "unsupported", "mutate")
  expect_refused(auc_table(table, y, whole, weights = b * 1:2), "unsupported", "mutate")
  expect_as_collected(quote(auc_table(table, y == 0, I(-x))), table)
}

# A small table of labels, two scores, groups and amounts, under names that might be ours.
random_table <- function(upload, types, odd_name) {
  n <- pick(40, 150)
  data <- as.data.frame(simulate_scores(n, pick(0, 1, 8), seed = sample.int(1e9, 1)))
  data$x[sample(n, 4)] <- sample(c(NA, NaN, Inf, -Inf, 0), 4, TRUE)
  data$x[sample(n, pick(0, n / 2))] <- pick(0.1, NA)
  data$z <- pmin(pmax(round(pick(1, 20) * data$z) + 60, 0), 120)
  data$y <- replace(pick(0:1, c("no", "yes"), c(FALSE, TRUE))[data$y + 1], sample(n, 2), NA)
  data$g <- sample(pick(1:2, c("a'", NA)), n, TRUE)
  data$k <- sample(0:3, n, TRUE)
  data <- data[pick(seq_len(n), order(data$x)), ]
  names(data) <- sample(
    c("label", "score", "group1", "rows", "Part", "n", "counts", "key", "from", "b c", odd_name), 5
  )
  table <- upload(data)
  if (length(types) > 0) {
    column <- DBI::dbQuoteIdentifier(dbplyr::remote_con(table), names(data)[3])
    cast <- dbplyr::sql(paste0("CAST(", column, " AS ", sample(types, 1), ")"))
    table <- dplyr::mutate(table, !!!stats::setNames(list(cast), names(data)[3]))
  }
  list(table = table, names = as.list(stats::setNames(names(data), c("y", "x", "z", "g", "k"))))
}

# Whether the call of one seed was refused.
check_random_table <- function(seed, upload, types, odd_name) {
  withr::local_seed(seed)
  drawn <- random_table(upload, types, odd_name)
  withr::local_options(rocrs.batch_rows = pick(15, 60, 1000))
  rows <- pick(list(), list(counts = drawn$names$k), list(weights = drawn$names$k))
  settings <- c(list(direction = pick("<", ">")), rows)
  call <- with(drawn$names, {
    formula <- bquote(.(as.name(y)) ~ .(as.name(x)) + .(as.name(z)))
    response <- pick(bquote(.(as.name(y)) %in% c(1, "yes", "TRUE")), bquote(.(as.name(z)) > 60))
    marker <- pick(bquote(I(-.(as.name(x)))), bquote(I(-.(as.name(z)))), call("round", as.name(x)))
    by <- pick(g, call("is.na", as.name(g)))
    pick(
      call_of("auc_table", quote(table), y, list(c(x, z)), settings, some(by = g)),
      call_of("auc_table", formula, quote(table), settings, some(by = g)),
      call_of("auc_table", quote(table), response, call("c", marker, x), settings, some(by = by)),
      call_of("auc_table", quote(table), y, x, settings, cluster = z, some(by = by)),
      call("c", call("auc", call_of("multiclass.roc", quote(table), k, pick(x, z), settings))),
      call("c", call_of("ci.auc", quote(table), y, pick(x, z), settings)),
      call("$", call_of("roc.test", formula, quote(table), settings), "p.value")
    )
  })
  tryCatch(
    is.null(suppressWarnings(expect_as_collected(call, drawn$table), classes = "rocrs_warning")),
    # The engine itself must never fail on our queries.
    rocrs_error = function(error) if (inherits(error, "rocrs_error_engine")) stop(error) else TRUE
  )
}
