# `auc_table()` on continuous scores in Parquet, through DuckDB with 4 GB of memory.

source("bench/helpers.R")

# A lazy table of labels, two scores and 12 groups, which lasts as long as its caller.
parquet_scores <- function(rows, env = parent.frame()) {
  folder <- withr::local_tempdir(.local_envir = env)
  settings <- list(memory_limit = "4GB", temp_directory = file.path(folder, "spill"))
  con <- DBI::dbConnect(duckdb::duckdb(config = settings))
  withr::defer(DBI::dbDisconnect(con), env)
  files <- DBI::dbQuoteString(con, file.path(folder, c("scores", "scores/*.parquet")))
  DBI::dbExecute(con, paste(
    "COPY (SELECT y, g, random() + random() + 0.5 * y AS x, random() + 0.2 * y AS x2",
    "FROM (SELECT (random() < 0.1)::INTEGER AS y, (range % 12)::INTEGER AS g",
    "FROM range(", format(rows, scientific = FALSE), ")))",
    "TO", files[1], "(FORMAT parquet, PER_THREAD_OUTPUT)"
  ))
  dplyr::tbl(con, dplyr::sql(paste("FROM", files[2])))
}

against_collected <- function(work, scores, markers, by = NULL) {
  summarise <- function(table) rocrs::auc_table(table, "y", markers, by)
  needed <- dplyr::select(scores, dplyr::all_of(c("y", markers, by)))
  summarise(scores)
  times <- time_each(summarise(scores), summarise(dplyr::collect(needed)), seconds = 3)
  data.frame(
    Work = work, Lazy = show_time(times[[1]]), `Collected first` = show_time(times[[2]]),
    `Ratio` = round(times[[1]] / times[[2]], 2), check.names = FALSE
  )
}

local({
  scores <- parquet_scores(2e7)
  show_table(
    "DuckDB on Parquet, 2e7 rows", against_collected("one score", scores, "x"),
    against_collected("2 scores by 12 groups", scores, c("x", "x2"), "g")
  )
})

local({
  scores <- parquet_scores(2e8)
  invisible(gc())
  added <- peak_memory(seconds <- system.time(rocrs::auc_table(scores, "y", "x"))[["elapsed"]])
  show_table("DuckDB on Parquet, 2e8 rows", data.frame(
    `Time` = show_time(seconds),
    `Added memory, the engine's included` = paste(round(added / 1e9, 2), "GB"),
    check.names = FALSE
  ))
})
