# Running the resampler. Replicates are the columns of a matrix.

most_replicates <- 1e8
most_values <- 2.5e8

#' Read how to resample
#' @param boot.n,boot.stratified,progress (any) See `ci.auc()`.
#' @param arg (`character(1)`) The name of the argument behind `boot.n`.
#' @noRd
read_plan <- function(boot.n = 2000, boot.stratified = TRUE, progress = NULL, arg = "boot.n") {
  list(
    n = as_whole(boot.n, 1, most_replicates, arg), stratified = as_flag(boot.stratified), arg = arg,
    progress = interactive() && !isFALSE(progress) && !identical(progress, "none")
  )
}

#' Run all the replicates of a job, in slices short enough for Ctrl-C to be prompt
#' @param job (`list`) From `rs_bootstrap()` or `rs_venkatraman()`.
#' @param plan (`list`) From `read_plan()`.
#' @param finish (`function` or `NULL`) Turns each replicate's values into `width` others, in R.
#' @param width (`numeric(1)`) The values kept from a replicate.
#' @noRd
run_job <- function(job, plan, finish = NULL, width = job$width) {
  bar <- NULL
  on.exit({
    rs_release(job$pointer)
    if (!is.null(bar)) close(bar)
  })
  check_result_size(plan, width)
  replicates <- NULL
  done <- 0
  slice <- if (is.null(finish)) ceiling(2.5e6 / job$rows) + 1 else 1
  started <- seconds()
  while (done < plan$n) {
    slice <- min(slice, plan$n - done)
    values <- next_replicates(job, slice)
    values <- if (is.null(finish)) values else finish(values)
    if (slice == plan$n) {
      return(`dim<-`(values, c(width, slice)))
    }
    replicates <- replicates %||% matrix(NA_real_, width, plan$n)
    replicates[, done + seq_len(slice)] <- values
    done <- done + slice
    elapsed <- seconds() - started
    if (is.null(finish)) {
      slice <- max(min(floor(0.06 * done / elapsed), 4 * slice), 2)
      # R looks for an interrupt only every so many steps, or when it sleeps.
      Sys.sleep(0)
    }
    if (plan$progress && elapsed > 2) {
      bar <- bar %||% utils::txtProgressBar(max = plan$n, style = 3, file = stderr())
      utils::setTxtProgressBar(bar, done)
    }
  }
  replicates
}

#' The time now
#' @noRd
seconds <- function() {
  proc.time()[[3L]]
}

#' Stop if the replicates would not fit the limit
#' @inheritParams run_job
#' @noRd
check_result_size <- function(plan, width) {
  if (plan$n * width > most_values) {
    abort(
      "size", "`", plan$arg, "` is too large: with ", width, " values from each replicate ",
      "it can be at most ", format(floor(most_values / width), scientific = FALSE), "."
    )
  }
}

#' The generator's state, which R makes only when it is first needed
#' @noRd
random_seed <- function() {
  if (!exists(".Random.seed", globalenv(), inherits = FALSE)) {
    set.seed(NULL)
  }
  get(".Random.seed", globalenv())
}

#' Set the generator's state
#' @param seed (`integer`) The state.
#' @noRd
set_random_seed <- function(seed) {
  assign(".Random.seed", seed, envir = .GlobalEnv) # nolint: object_name_linter.
}

#' The values of a job's next replicates, moving R's generator on
#' @inheritParams run_job
#' @param count (`numeric(1)`) How many.
#' @noRd
next_replicates <- function(job, count) {
  seed <- random_seed()
  # The Mersenne Twister with rejection sampling, whatever makes its normal deviates.
  is_default <- is.integer(seed) && isTRUE(seed[1L] %% 100L == 3L && seed[1L] %/% 10000L == 1L)
  result <- native(rs_replicates(job$pointer, count, if (is_default) seed[-1L]))
  if (!is.null(result$seed)) {
    set_random_seed(c(seed[1L], result$seed))
  }
  result$values
}

#' Drop the replicates that failed, with a warning
#' @param replicates (`matrix`) The replicates.
#' @param failed (`logical`) Which.
#' @noRd
drop_failed <- function(replicates, failed) {
  if (!any(failed)) {
    return(replicates)
  }
  if (all(failed)) {
    abort("replicates", "No bootstrap replicate had a result. The sample is too small for this.")
  }
  warn(
    "replicates", sum(failed), " of ", length(failed),
    " bootstrap replicates had no result and were ignored."
  )
  replicates[, !failed, drop = FALSE]
}

#' The percentiles of each row of replicates
#' @inheritParams drop_failed
#' @param probabilities (`numeric(3)`) From `interval_probabilities()`.
#' @param names (`character` or `NULL`) The rows' names.
#' @noRd
percentiles <- function(replicates, probabilities, names = NULL) {
  ascending <- sort(probabilities)
  found <- native(rs_quantiles(replicates, nrow(replicates), ascending))
  titles <- paste0(formatC(100 * probabilities, format = "fg", width = 1, digits = 7), "%")
  found <- matrix(
    nan_to_na(found), ncol = 3L, byrow = TRUE
  )[, match(probabilities, ascending), drop = FALSE]
  `dimnames<-`(found, list(names, titles))
}
