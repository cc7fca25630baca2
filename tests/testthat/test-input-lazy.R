skip_on_cran()
need("dplyr", "dbplyr", "duckdb", "DBI")
con <- DBI::dbConnect(duckdb::duckdb())
withr::defer(DBI::dbDisconnect(con))

test_engine("a DuckDB table", function(data) {
  DBI::dbWriteTable(con, "scores", data)
  dplyr::tbl(con, "scores")
})

folder <- withr::local_tempdir()
test_engine("a folder of Parquet files", function(data) {
  for (part in 0:2) {
    path <- DBI::dbQuoteString(con, file.path(folder, paste0(part, ".parquet")))
    DBI::dbExecute(con, paste("COPY (FROM scores WHERE rowid % 3 =", part, ") TO", path))
  }
  dplyr::tbl(
    con, dplyr::sql(paste("FROM", DBI::dbQuoteString(con, file.path(folder, "*.parquet"))))
  )
})

test_that("64-bit counts and scores, and enumerated labels, are read whole", {
  need("bit64")
  table <- dplyr::tbl(con, dplyr::sql(
    "SELECT (CASE WHEN i >= 3 THEN 'ill' ELSE 'well' END)::ENUM('well', 'ill') AS y,
       1152921504606846976 + [1, 2, 4, 3, 5, 6][i + 1] AS x, 5000000000 AS k
     FROM range(6) t(i)"
  ))
  found <- auc_table(table, "y", "x", counts = "k", positive = "ill")
  expect_equal(c(found$auc, found$n.cases), c(8 / 9, 1.5e10))
})

test_that("a connection that cannot write will do", {
  file <- withr::local_tempfile(fileext = ".duckdb")
  writer <- DBI::dbConnect(duckdb::duckdb(), file)
  DBI::dbWriteTable(writer, "t", data.frame(y6, x6))
  DBI::dbDisconnect(writer)
  reader <- DBI::dbConnect(duckdb::duckdb(), file, read_only = TRUE)
  withr::defer(DBI::dbDisconnect(reader))
  expect_equal(auc_table(dplyr::tbl(reader, "t"), "y6")$auc, 8 / 9)
  expect_equal(area(quiet_roc(dplyr::tbl(reader, "t"), y6, x6)), 8 / 9)
})

test_that("buckets stay even under ties and skew", {
  shapes <- c("IF(i % 20 = 0, random(), 0)", "exp(200 * random())", "1 + i * 2 ** -52", "i")
  for (shape in shapes) {
    DBI::dbExecute(
      con,
      paste(
        "CREATE OR REPLACE TABLE shaped AS SELECT 1 AS class,", shape,
        "AS score FROM range(400000) t(i)"
      )
    )
    rows <- dplyr::tbl(con, "shaped")
    bucket <- bucket_of(choose_splitters(rows, 4e5))
    sizes <- dplyr::pull(
      dplyr::count(dplyr::mutate(dplyr::distinct(rows, score), bucket = !!bucket), bucket)
    )
    expect_length(sizes, 16)
    expect_lt(max(sizes) / mean(sizes), 1.5)
  }
})
