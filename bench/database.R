# `auc_table()` on continuous scores in Parquet, through DuckDB with 4 GB of memory.

source("bench/helpers.R")

#' Time one folder of scores
#' @param rows (`numeric(1)`) How many.
measure <- function(rows) {
  folder <- withr::local_tempdir()
  settings <- list(memory_limit = "4GB", temp_directory = file.path(folder, "spill"))
  con <- DBI::dbConnect(duckdb::duckdb(config = settings))
  withr::defer(DBI::dbDisconnect(con))
  files <- DBI::dbQuoteString(con, file.path(folder, c("scores", "scores/*.parquet")))
  DBI::dbExecute(con, paste(
    "COPY (SELECT y, random() + random() + random() + 0.5 * y AS x",
    "FROM (SELECT (random() < 0.1)::INTEGER AS y FROM range(", format(
      rows, scientific = FALSE
    ), ")))",
    "TO", files[1], "(FORMAT parquet, PER_THREAD_OUTPUT)"
  ))
  scores <- dplyr::tbl(con, dplyr::sql(paste("FROM", files[2])))
  rocrs::auc_table(head(scores, 1000), "y", "x")

  tally <- new.env()
  tally$bytes <- 0
  count <- bquote(
    assign("bytes", .(tally)$bytes + as.numeric(object.size(returnValue())), .(tally))
  )
  suppressMessages(trace("collect", exit = count, where = asNamespace("dplyr"), print = FALSE))
  seconds <- system.time(table <- rocrs::auc_table(scores, "y", "x"))[["elapsed"]]
  suppressMessages(untrace("collect", where = asNamespace("dplyr")))
  data.frame(rows, seconds, collected = tally$bytes, auc = table$auc)
}

runs <- rbind(measure(2e7), measure(2e8))
show_table("DuckDB on Parquet, memory limit 4 GB", data.frame(
  Rows = format(runs$rows), Time = show_time(runs$seconds),
  `Against 2e7 (at most 15x)` = paste0(signif(runs$seconds / runs$seconds[1], 3), "x"),
  `Collected (under 100 MB)` = paste(signif(runs$collected / 1e6, 2), "MB"),
  AUC = round(runs$auc, 4), check.names = FALSE
))
