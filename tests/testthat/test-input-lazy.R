skip_on_cran()
need("dplyr", "dbplyr", "duckdb", "DBI")
con <- DBI::dbConnect(duckdb::duckdb())
withr::defer(DBI::dbDisconnect(con))

uploader <- function(con) {
  function(data) {
    name <- basename(tempfile("t"))
    DBI::dbWriteTable(con, name, data, row.names = FALSE)
    dplyr::tbl(con, name)
  }
}

query <- function(...) dplyr::tbl(con, dplyr::sql(paste(...)))

invisible(DBI::dbExecute(con, "SET default_order = 'desc'"))
test_engine("DuckDB", uploader(con), c("UTINYINT", "UBIGINT", "HUGEINT", "FLOAT", "DECIMAL(9, 2)"))

local({
  need("RSQLite")
  lite <- withr::local_db_connection(DBI::dbConnect(RSQLite::SQLite()))
  test_engine("SQLite", uploader(lite), c("INTEGER", "REAL", "NUMERIC"))
})

local({
  need("arrow")
  folder <- withr::local_tempdir()
  test_engine("an Arrow dataset", function(data) {
    path <- tempfile(tmpdir = folder)
    arrow::write_dataset(data, path, max_rows_per_file = 1000)
    arrow::open_dataset(path)
  })
})

# It writes to the server that libpq's variables name, as under `pg_virtualenv`.
if (isTRUE(as.logical(Sys.getenv("ROCRS_TEST_POSTGRES")))) {
  local({
    need("RPostgreSQL")
    server <- withr::local_db_connection(DBI::dbConnect(RPostgreSQL::PostgreSQL()))
    test_engine("PostgreSQL", uploader(server), c("SMALLINT", "BIGINT", "REAL", "NUMERIC(9, 2)"))
  })
}

test_that("integers above 2^53 stay apart, as scores, groups and clusters", {
  need("bit64")
  table <- query(
    "SELECT (CASE WHEN i >= 3 THEN 'ill' ELSE 'well' END)::ENUM('well', 'ill') AS y,",
    "1152921504606846976 + [1, 2, 4, 3, 5, 6][i + 1] AS x, 5000000000 AS k,",
    "1152921504606846976 + i % 2 AS g FROM range(6) t(i)"
  )
  for (batch in c(2, 100)) {
    withr::local_options(rocrs.batch_rows = batch)
    found <- auc_table(table, y, x, counts = k, positive = "ill")
    expect_equal(c(found$auc, found$n.cases), c(8 / 9, 1.5e10))
    expect_equal(auc_table(table, y, x, by = g, positive = "ill")$auc, c(1, 1))
    expect_equal(count_clusters(read_curve(quiet_roc(table, y, k, cluster = x))), 6)
  }
  expect_refused(roc(dplyr::mutate(table, x = dbplyr::sql("x::HUGEINT * 99")), y, x), "size", "64")
})

test_that("a random table is read once, or refused", {
  table <- query("SELECT i % 2 AS y, i % 2 + hash(i) / 2 ** 63 AS x FROM range(20000) t(i)")
  drawn <- dplyr::slice_sample(table, n = 5000)
  expect_equal(auc_table(drawn, y, x)$auc, 7 / 8, tolerance = 0.03)
  withr::local_options(rocrs.batch_rows = 1000)
  expect_refused(auc_table(drawn, y, x), "changing", "compute")
  expect_equal(area(quiet_roc(drawn, y, x)), 7 / 8, tolerance = 0.03)
})

test_that("no batch is larger than asked, under ties, skew and order", {
  withr::local_options(rocrs.batch_rows = 5000)
  shapes <- c("IF(i % 20 = 0, i, 0)", "exp(i / 200)", "1 + i * 2 ** -52", "-i", "hash(i) / 3")
  for (shape in shapes) {
    source <- open_source(query("SELECT", shape, "AS x FROM range(40000) t(i)"), "x")
    batches <- plan_batches(source, "x", "<")
    fetched <- vapply(batches, function(batch) nrow(fetch_range(source, batch, "x")$rows), 0)
    expect_lte(max(fetched), 5000)
    expect_lt(length(batches), 30)
  }
})

test_that("many markers of few rows share their queries", {
  data <- data.frame(
    y = simulate_scores(200)$y, withr::with_seed(1, matrix(stats::rnorm(8000), 200))
  )
  table <- uploader(con)(data)
  withr::local_options(rocrs.batch_rows = 1000)
  expect_length(plan_batches(open_source(table, names(data)), names(data)[-1], "<"), 2)
  expect_equal(auc_table(table, "y"), auc_table(data, "y"))
})

test_that("the KS distance is carried through large batches, on either side of chance", {
  table <- query("SELECT hash(i) % 3 = 0 AS y, sin(i) + y::INT / 50 AS x FROM range(200000) t(i)")
  withr::local_options(rocrs.batch_rows = 1.5e5)
  expect_as_collected(quote(auc_table(table, y, c(x, I(-x)))), table)
})

test_that("more markers than one query can count are cut in turns", {
  local_mocked_bindings(most_sums = 12)
  data <- data.frame(y = rep(0:1, 100), withr::with_seed(1, matrix(stats::rnorm(1400), 200)))
  withr::local_options(rocrs.batch_rows = 150)
  expect_as_collected(quote(auc_table(table, "y")), uploader(con)(data))
})

test_that("a response of too many values to list goes through the distinct rows", {
  local_mocked_bindings(most_cells = 20)
  table <- uploader(con)(as.data.frame(simulate_scores(200)))
  withr::local_options(rocrs.batch_rows = 50)
  expect_as_collected(quote(auc_table(table, z > 0, x)), table)
  expect_refused(auc_table(table, z, x), "size", "combinations")
})

test_that("a censored response needs only the distinct rows", {
  need("survival")
  table <- query("SELECT i % 5 + 1 AS t, i % 2 AS s, i % 3 AS x FROM range(300) t(i)")
  withr::local_options(rocrs.batch_rows = 10, rocrs.max_distinct = 50)
  calls <- alist(
    auc_table(survival::Surv(t, s) ~ x, table, times = 2:3),
    auc_table(table, survival::Surv(t, factor(s, 0:1, c("no", "died"))), x, times = 2)
  )
  lapply(calls, expect_as_collected, table, environment())
})

test_that("a multiclass bootstrap draws a tallied table's observations", {
  table <- query("SELECT i % 3 AS y, i % 3 + i % 4 AS x FROM range(120) t(i)")
  rows <- dplyr::arrange(dplyr::collect(table), y, x)
  withr::local_options(rocrs.batch_rows = 10)
  interval <- function(data) {
    withr::with_seed(1, c(ci(multiclass.roc(y ~ x, data, quiet = TRUE), boot.n = 50)))
  }
  expect_equal(interval(table), interval(rows))
  withr::local_options(rocrs.max_distinct = 50)
  expect_refused(interval(table), "size", "bootstrap")
})

test_that("an engine's sums give the core's statistics", {
  # The controls score 1, 2 and 4, and the cases 3, 5 and 6.
  sums <- list(
    controls = 3, control_placed = 8, control_first = 8, control_second = 22, cases = 3,
    case_placed = 1, case_first = 1, case_second = 1, precision = 2.75, missing = NA,
    distance = 2 / 3
  )
  found <- summarise_sums(sums)
  wanted <- auc_table(rep(0:1, each = 3), c(1, 2, 4, 3, 5, 6))
  expect_equal(
    c(found$area$value, sqrt(found$area$variance), found$precision, found$ks, found$missing),
    c(wanted$auc, wanted$std.error, wanted$avg.precision, wanted$ks, 0)
  )
})

test_that("a table of one batch shows its progress only once it is slow", {
  table <- uploader(con)(data.frame(y6, x6))
  shown <- function() utils::capture.output(invisible(auc_table(table, y6)), type = "message")
  local_mocked_bindings(shows_progress = function() TRUE, seconds = function() 0)
  expect_length(shown(), 0)
  clock <- 0
  local_mocked_bindings(seconds = function() clock <<- clock + 3)
  expect_match(shown(), "reading the rows", all = FALSE)
})

test_that("an interrupt ends many batches or one long query, and leaves the table usable", {
  skip_on_os("windows")
  printed <- in_new_session({
    con <- DBI::dbConnect(duckdb::duckdb(config = list(threads = "1")))
    scores <- function(rows) {
      text <- paste("SELECT i % 2 AS y, sin(i) AS x FROM range(", rows, ") t(i)")
      dplyr::tbl(con, dplyr::sql(text))
    }
    options(rocrs.batch_rows = 20)
    for (table in list(scores("200000"), scores("1000000000000"))) {
      rocrs::auc_table(scores(6), y, x)
      system(paste("(sleep 2; kill -INT", Sys.getpid(), ") &"))
      cat(tryCatch(rocrs::auc_table(table, y, x), interrupt = function(i) "stopped"), "\n")
    }
    cat(rocrs::auc_table(scores(50), y, x)$n.cases, "\n")
  })
  expect_equal(trimws(printed[nzchar(printed)]), c("stopped", "stopped", "25"))
})

test_that("Parquet files, and a connection that cannot write, will do", {
  files <- file.path(withr::local_tempdir(), c("t.duckdb", "t.parquet"))
  writer <- DBI::dbConnect(duckdb::duckdb(), files[1])
  DBI::dbWriteTable(writer, "t", data.frame(y6, x6))
  DBI::dbExecute(writer, paste("COPY t TO", DBI::dbQuoteString(writer, files[2])))
  DBI::dbDisconnect(writer)
  reader <- DBI::dbConnect(duckdb::duckdb(), files[1], read_only = TRUE)
  withr::defer(DBI::dbDisconnect(reader))
  withr::local_options(rocrs.batch_rows = 2)
  for (table in list(dplyr::tbl(reader, "t"), query("FROM", DBI::dbQuoteString(con, files[2])))) {
    expect_equal(auc_table(table, "y6")$auc, 8 / 9)
    expect_equal(area(quiet_roc(table, y6, x6)), 8 / 9)
  }
})

test_that("decimals that are tied only in R are not split between batches", {
  withr::local_options(rocrs.batch_rows = 250)
  table <- query(
    "SELECT (i > 300)::INT AS y,",
    "(1 + i * 0.000000000000000001::DECIMAL(38, 20))::DECIMAL(38, 20) AS x FROM range(600) t(i)"
  )
  expect_refused(auc_table(table, y, x), "scores", "long decimals")
})

test_that("markers that are fetched in shares come from the same rows", {
  withr::local_options(rocrs.batch_rows = 1e5)
  markers <- toString(paste0("i AS x", 1:16))
  table <- query("SELECT (random() < 0.5)::INT AS y,", markers, "FROM range(100000) t(i)")
  expect_refused(auc_table(table, y), "changing")
})

test_that("a stream, which can be read only once, is stored first", {
  need("arrow", "dplyr")
  stream <- arrow::as_record_batch_reader(arrow::arrow_table(y = y6, x = x6))
  expect_equal(c(auc(stream, y, x, quiet = TRUE)), 8 / 9)
})

test_that("groups of unequal size are other patients, and distinct rows need no counts", {
  withr::local_options(rocrs.batch_rows = 250)
  table <- query("SELECT i % 2 AS y, sin(i) + i % 2 AS x, i < 200 AS g FROM range(600) t(i)")
  expect_as_collected(quote(roc.test(roc(dplyr::group_by(table, g), y, x))$p.value), table)
  expect_as_collected(quote(c(auc(smooth(roc(table, y, x), "density")))), table)
})

test_that("ids and row numbers count whatever the size of a batch", {
  need("dbplyr", "duckdb")
  connection <- withr::local_db_connection(DBI::dbConnect(duckdb::duckdb()))
  once <- data.frame(simulate_scores(200), .row = 1:200)
  table <- dplyr::copy_to(connection, once[rep(1:200, 3), ], "thrice")
  expected <- var(quiet_roc(once, y, x))
  for (batch in c(1e6, 50)) {
    withr::local_options(rocrs.batch_rows = batch)
    expect_equal(auc_table(table, y, x)$std.error^2, expected)
    expect_equal(var(quiet_roc(table, y, x)), expected)
    two <- list(quiet_roc(table, y, x, id = .row), quiet_roc(table, y, z, id = .row))
    expect_equal(cov(two)[1, 2], with(once, brute_cov(y, x, z)))
    expect_equal(
      roc.test(y ~ x + z, table, by = .row > 100, quiet = TRUE)$estimate,
      roc.test(y ~ x + z, once, by = .row > 100, quiet = TRUE)$estimate
    )
  }
})

test_that("an engine's blanks, collations, streams and labels give the results of memory", {
  need("dbplyr", "RSQLite", "duckdb", "arrow", "haven")
  d <- data.frame(simulate_scores(300), g = c("a", "A"))
  stored <- function(driver) {
    connection <- withr::local_db_connection(DBI::dbConnect(driver), .local_envir = parent.frame())
    DBI::dbExecute(connection, "CREATE TABLE t (y INTEGER, x DOUBLE, g TEXT COLLATE NOCASE)")
    DBI::dbAppendTable(connection, "t", d[c("y", "x", "g")])
    dplyr::tbl(connection, "t")
  }
  sqlite <- stored(RSQLite::SQLite())
  duck <- stored(duckdb::duckdb())
  labelled <- transform(d, y = haven::labelled(2 - y, c(ill = 1, healthy = 2)))
  DBI::dbExecute(dbplyr::remote_con(sqlite), "INSERT INTO t VALUES ('', 9, 'a'), (1, ' ', 'A')")
  for (batch in c(1e6, 50)) {
    withr::local_options(rocrs.batch_rows = batch)
    for (table in list(sqlite, duck, arrow::to_arrow(duck), arrow::arrow_table(labelled))) {
      expect_equal(auc_table(table, y, x, by = g)$auc, auc_table(d, y, x, by = g)$auc)
    }
  }
  DBI::dbExecute(dbplyr::remote_con(sqlite), "INSERT INTO t VALUES ('n/a', 9, 'a')")
  expect_refused(auc_table(sqlite, y, x), "engine", "numbers and text")
})
