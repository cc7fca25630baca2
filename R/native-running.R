# An engine's sums over the scores of each group and marker, as the core's running totals. The
# doubles are in the order of the fields of `Running`, with the moments about zero.
native_running <- function(sums) {
  sum_of <- function(name) replace(as.double(sums[[name]]), is.na(sums[[name]]), 0)
  placed <- function(class, mass) {
    own <- function(what) {
      name <- paste0(class, "_", what)
      # Without weights, the count and the sum of squares are the mass.
      sum_of(if (name %in% names(sums)) name else mass)
    }
    mean <- own("placed") / sum_of(mass)
    rbind(own("count"), sum_of(mass), mean, 0, own("squares"), own("first"), own("second"))
  }
  totals <- rbind(
    placed("control", "controls"), placed("case", "cases"), sum_of("precision"), sum_of("missing")
  )
  lapply(seq_len(ncol(totals)), function(cell) writeBin(unname(totals[, cell]), raw()))
}
