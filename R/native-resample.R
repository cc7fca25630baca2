# Running the resampler. Replicates are the columns of a matrix.

most_values <- 2.5e8

# `finish` turns each replicate's values into `width` others, in R.
bootstrap_values <- function(populations, plan, finish = NULL, width = NULL) {
  job <- rs_job()
  on.exit(rs_release(job))
  shape <- native(rs_bootstrap(job, populations))
  collect_replicates(job, shape, plan, finish, width %||% shape$width)
}

# The `observed` statistic of two samples of ranks, and the `permuted` ones.
permutation_values <- function(samples, paired, ties, plan) {
  job <- rs_job()
  on.exit(rs_release(job))
  shape <- native(rs_venkatraman(job, lapply(samples, native_sample), paired, ties))
  list(observed = shape$observed, permuted = collect_replicates(job, shape, plan, NULL, 1))
}

# Three ascending `percentiles` of each value, and the number of `complete` replicates. It draws
# the same replicates twice, and holds only those that lie near the percentiles.
bootstrap_sifted <- function(populations, plan, probabilities) {
  job <- rs_job()
  on.exit(rs_release(job))
  native(rs_bootstrap(job, populations))
  batch <- native(rs_sieve(job, probabilities))
  seed <- random_seed()
  pass <- function(is_last) {
    set_random_seed(seed)
    sift <- function(done, count) with_generator(function(seed) rs_sift(job, count, seed))
    in_slices(sift, plan, batch, batch)
    native(rs_sifted(job, is_last))
  }
  list(complete = pass(FALSE), percentiles = pass(TRUE))
}

collect_replicates <- function(job, shape, plan, finish, width) {
  check_result_size(plan, width)
  replicates <- NULL
  collect <- function(done, count) {
    values <- with_generator(function(seed) rs_replicates(job, count, seed))$values
    values <- if (is.null(finish)) values else finish(values)
    if (count == plan$n) {
      replicates <<- `dim<-`(values, c(width, count))
    } else {
      replicates <<- replicates %||% matrix(NA_real_, width, plan$n)
      replicates[, done + seq_len(count)] <<- values
    }
  }
  in_slices(collect, plan, ceiling(2.5e6 / shape$rows) + 1, if (!is.null(finish)) 1)
  replicates
}

# Runs all the replicates, in slices short enough for Ctrl-C to be prompt, or else `fixed` ones.
in_slices <- function(run, plan, slice, fixed = NULL) {
  bar <- NULL
  on.exit(if (!is.null(bar)) close(bar))
  done <- 0
  started <- seconds()
  while (done < plan$n) {
    slice <- min(fixed %||% slice, plan$n - done)
    run(done, slice)
    done <- done + slice
    elapsed <- seconds() - started
    slice <- max(min(floor(0.06 * done / elapsed), 4 * slice), 2)
    if (plan$progress && elapsed > 2) {
      bar <- bar %||% utils::txtProgressBar(max = plan$n, style = 3, file = stderr())
      utils::setTxtProgressBar(bar, done)
    }
    # R looks for an interrupt only every so many steps, or when it sleeps.
    if (done < plan$n) Sys.sleep(0)
  }
}

seconds <- function() {
  proc.time()[[3L]]
}

check_result_size <- function(plan, width) {
  if (plan$n * width > most_values) {
    abort(
      "size", "`", plan$arg, "` is too large: with ", width, " values from each replicate ",
      "it can be at most ", format(floor(most_values / width), scientific = FALSE), "."
    )
  }
}

# R makes the generator's state only when it is first needed.
random_seed <- function() {
  if (!exists(".Random.seed", globalenv(), inherits = FALSE)) {
    set.seed(NULL)
  }
  get(".Random.seed", globalenv())
}

set_random_seed <- function(seed) {
  assign(".Random.seed", seed, envir = .GlobalEnv) # nolint: object_name_linter.
}

# Lends Rust the state of R's default generator, and moves it on. Rust asks R for any other's.
with_generator <- function(draw) {
  seed <- random_seed()
  # The Mersenne Twister with rejection sampling. The other digits concern other distributions.
  is_default <- is.integer(seed) &&
    isTRUE(seed[1L] %% 100L == 3L && seed[1L] %/% 10000L %% 10L == 1L)
  result <- native(draw(if (is_default) seed[-1L]))
  if (!is.null(result$seed)) {
    set_random_seed(c(seed[1L], result$seed))
  }
  result
}

# The number of values in each of a statistic's named columns.
statistic_columns <- function(statistic) unlist(native(rs_columns(statistic)))

# Splits a matrix of values, with these named runs of rows, into a matrix for each.
name_replicates <- function(values, columns) {
  if (length(columns) == 1L) {
    return(stats::setNames(list(values), names(columns)))
  }
  rows <- function(size, last) values[last - size + seq_len(size), , drop = FALSE]
  Map(rows, columns, cumsum(columns))
}

smoothed_values <- function(rates, sizes, statistic) {
  smoothed <- list(
    specificity = rates$specificity, sensitivity = rates$sensitivity,
    controls = sizes[[1L]], cases = sizes[[2L]]
  )
  native(rs_statistic(smoothed, statistic))
}

# Each row's quantiles in turn.
row_quantiles <- function(values, ascending) native(rs_quantiles(values, nrow(values), ascending))
