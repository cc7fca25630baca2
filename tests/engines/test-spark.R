# Needs SPARK_HOME and JAVA_HOME, which `make test-spark` sets.

source_test_helpers("../testthat", environment())
need("dplyr", "dbplyr", "sparklyr")
withr::local_envvar(SPARK_LOCAL_IP = "127.0.0.1")
withr::local_dir(withr::local_tempdir())
withr::local_envvar(SPARKLYR_LOG_FILE = file.path(getwd(), "gateway.log"))

# sparklyr's Java side opens its port for a moment, to see that it is free. If R connects just then,
# the connection breaks. So R first waits for the real gateway.
await_gateway <- function() {
  for (tick in 1:1200) {
    log <- unlist(lapply(Sys.glob(Sys.getenv("SPARKLYR_LOG_FILE")), readLines, warn = FALSE))
    if (any(grepl("is waiting for sparklyr client", log, fixed = TRUE))) {
      return()
    }
    Sys.sleep(0.1)
  }
  stop("Spark did not start in two minutes:\n", paste(log, collapse = "\n"))
}

config <- c(sparklyr::spark_config(), sparklyr.connect.aftersubmit = await_gateway)
spark <- sparklyr::spark_connect("local[2]", spark_home = Sys.getenv("SPARK_HOME"), config = config)
withr::defer(sparklyr::spark_disconnect(spark))

query <- function(...) dplyr::tbl(spark, dplyr::sql(paste(...)))

# Through Parquet, because sparklyr's own upload changes column names and NaN.
upload <- function(data) {
  file <- tempfile(tmpdir = getwd(), fileext = ".parquet")
  arrow::write_parquet(data, file)
  query(paste0("SELECT * FROM parquet.`", file, "`"))
}

# sparklyr cannot open a table at all if a name has a backtick or an odd number of quotes.
test_engine("Spark", upload, c("TINYINT", "BIGINT", "FLOAT"), "a\"; drop \"", seeds = 1:12)

test_that("integers stay apart above 2^53, and do not overflow", {
  table <- query(
    "SELECT id >= 3 AS y, 1152921504606846976 + array(1, 2, 4, 3, 5, 6)[id] AS x,",
    "CAST(array(-128, 2, 4, 3, 5, 6)[id] AS TINYINT) AS small,",
    "1152921504606846976 + id % 2 AS g FROM range(6)"
  )
  expect_equal(auc_table(table, y, c(x, small), direction = ">")$auc, c(1, 1) / 9)
  expect_equal(as.character(auc_table(table, y, x, g)$g), paste0("115292150460684697", 6:7))
  expect_equal(count_clusters(read_curve(quiet_roc(table, y, small, cluster = x))), 6)
})

test_that("a table that differs between two readings is refused", {
  table <- query(
    "SELECT id % 2 AS y, reflect('java.lang.Math', 'random') + 0D AS x FROM range(9999)"
  )
  expect_refused(auc_table(table, y, x), "changing")
})

test_that("huge weights stay in range", {
  table <- query("SELECT id % 2 AS y, sin(id) AS x, (id + 1) * 1e200 AS w FROM range(50)")
  expect_as_collected(quote(auc_table(table, y, x, weights = w)), table)
})

test_that("markers that need more buckets than one pass has are stacked in turns", {
  local_mocked_bindings(most_buckets = 32)
  table <- query("SELECT id % 2 AS y, id % 3 AS g, sin(id) a, cos(id) b, id c FROM range(99)")
  expect_as_collected(quote(auc_table(table, y, by = g)), table)
})

test_that("an interrupt ends a long query, and leaves the connection usable", {
  slow <- query(
    "SELECT id % 2 AS y, CAST(id AS DOUBLE) AS x FROM range(60)",
    "WHERE reflect('java.lang.Thread', 'sleep', 500 + 0 * id) <> ''"
  )
  system(paste("(sleep 3; kill -INT", Sys.getpid(), ") &"))
  started <- seconds()
  expect_equal(tryCatch(auc_table(slow, y, x), interrupt = function(i) "stopped"), "stopped")
  expect_lt(seconds() - started, 14)
  expect_equal(auc_table(query("SELECT id > 2 AS y, id AS x FROM range(6)"), y, x)$auc, 1)
})
