# Needs SPARK_HOME and JAVA_HOME, which `make test-spark` sets.

source_test_helpers("../testthat", environment())
need("dplyr", "dbplyr", "sparklyr")
withr::local_envvar(SPARK_LOCAL_IP = "127.0.0.1")
withr::local_dir(withr::local_tempdir())

spark <- sparklyr::spark_connect("local[2]", spark_home = Sys.getenv("SPARK_HOME"))
withr::defer(sparklyr::spark_disconnect(spark))

# Through Parquet, because sparklyr's own upload changes column names and NaN.
# sparklyr cannot open a table at all if a name has an odd number of quotes.
test_engine("Spark", odd_name = "a\"; drop \"", function(data) {
  con <- DBI::dbConnect(duckdb::duckdb())
  withr::defer(DBI::dbDisconnect(con))
  DBI::dbWriteTable(con, "scores", data)
  DBI::dbExecute(con, "COPY scores TO 'scores.parquet'")
  dplyr::tbl(
    spark, dplyr::sql(paste0("SELECT * FROM parquet.`", normalizePath("scores.parquet"), "`"))
  )
})
