# Calls every function of the bridge. `make test-memory` runs it under valgrind and under
# `gctorture()`, which find a wrong access and an unprotected R object.

library(rocrs, warn.conflicts = FALSE)

sifted <- function(r) {
  curve <- rocrs:::read_curve(r)
  rocrs:::threshold_bounds(curve, c(-1, 0), c(0.1, 0.5, 0.9), rocrs:::read_plan(5), most = 1)
}

# R raises this error below Rust's frames.
failed_draw <- function(r) {
  on.exit(set.seed(1, "default"))
  assign(".Random.seed", c(10407L, 1L), globalenv()) # nolint: object_name_linter.
  failure <- tryCatch(ci.se(r, 0.5, boot.n = 2), rocrs_error_seed = function(error) 1)
  rm(".Random.seed", envir = globalenv())
  failure
}

# A table of two columns, as `survival::Surv()` makes.
censored <- function(x, n) {
  outcome <- structure(
    cbind(round(rexp(n), 2), rep_len(c(1, 1, 0), n)), type = "right", class = "Surv"
  )
  plain <- unclass(outcome)
  time <- median(plain[, 1])
  r <- roc(outcome, plogis(x), times = time)
  list(
    suppressWarnings(calibration_curve(r))$metrics$estimate, lift_table(r, 2)$rate,
    net_benefit(r, 0.4)$net.benefit, rocrs:::tie_times(c(1, 1 + 1e-12, 2)),
    var(r), ci.se(r, 0.5, boot.n = 2), auc_table(outcome, x, times = time)$ks,
    c_index(outcome, x, tau = time)$std.error,
    SeSpPPVNPV(0, plain[, 1], plain[, 2], x, cause = 1, times = time, iid = TRUE)$PPV
  )
}

risks <- function(y, x) {
  r <- roc(y, plogis(x), direction = "<", weights = runif(length(y)), quiet = TRUE)
  list(
    suppressWarnings(calibration_curve(r, boot.n = 2))$metrics$estimate,
    net_benefit(r, 0.4)$conf.low,
    calibration_curve(list(a = r, b = r), difference = TRUE)$estimate,
    ci.auc(y, y == "yes", quiet = TRUE),
    lift_table(r, 3)$lift, summary(r)$ks
  )
}

# What a lazy table's batches and Spark's sums go through.
carried <- function(y, x) {
  read <- function(data, response, ...) rocrs:::read_own_input()
  cells <- rocrs:::dataset_cells(rocrs:::read_datasets(read(cbind(x), y))[[1]])
  sums <- c("controls", "cases", "control_placed", "precision", "missing", "distance")
  list(
    rocrs:::summarise_carried(rocrs:::carry_columns(cells, list(NULL))),
    rocrs:::summarise_sums(as.list(setNames(rep(2, 6), sums)))$area$value
  )
}

#' A number from each part of the bridge
#' @param n (`numeric(1)`) Rows.
exercise <- function(n) {
  set.seed(1)
  y <- rep(c("no", "yes"), n / 2)
  x <- c(NA, round(rnorm(n - 1), 2))
  r <- roc(y, x, direction = "<", quiet = TRUE)
  weighted <- roc(y, rev(x), weights = runif(n), cluster = seq_len(n) %/% 3, quiet = TRUE)
  unlist(list(
    var(r), var(weighted), auc(r, c(1, 0.5)), coords(r, "best", ret = "all"), coords(r, 0),
    coords(r, "local maximas"), coords(r, 0.3, "sp"), avg_precision(r), smooth(r, n = 9)$auc,
    pr.curve(weighted, curve = TRUE), roc.curve(r, curve = TRUE), ci.se(r, 0.5, boot.n = 2),
    roc.test(r, r, "venkatraman", boot.n = 2)$p.value, confusionMatrix(y, rev(y))$table,
    cutpoint(weighted)$metrics$conf.low, cov(r, r), sifted(r), failed_draw(r),
    auc_table(cbind(x), y)$auc, multiclass.roc(rep_len(1:3, n), x, quiet = TRUE)$auc,
    smooth(r, "density")$auc, censored(x, n), risks(y, x), carried(y, x)
  ))
}

if ("torture" %in% commandArgs()) {
  compiler::enableJIT(0)
  expected <- exercise(12)
  # Only the native calls are tortured: all of R's own code would take hours.
  for (name in grep("^rs_", ls(asNamespace("rocrs")), value = TRUE)) {
    wrapper <- get(name, asNamespace("rocrs"))
    body(wrapper) <- bquote({
      mget(as.character(names(formals())), environment())
      gctorture(TRUE)
      on.exit(gctorture(FALSE))
      .(body(wrapper))
    })
    assignInNamespace(name, wrapper, "rocrs")
  }
  stopifnot(identical(exercise(12), expected))
} else {
  # The larger sample is enough for the thread pool.
  stopifnot(length(exercise(12)) > 0, length(exercise(50000)) > 0)
}
cat("No fault found.\n")
