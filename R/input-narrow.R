# Samples of some of another sample's rows.

# A sample of some of another's complete rows. `turned` exchanges its classes, and so its direction.
narrow_sample <- function(sample, rows, turned = FALSE) {
  origin <- sample$origin
  origin[c("rows", "row_names", "patients")] <- list(NULL)
  origin$size <- length(sample$scores[rows])
  if (is_censored(sample)) {
    return(narrow_follow_up(sample, rows, origin))
  }
  scores <- sample$scores[rows]
  labels <- sample$labels[rows]
  narrowed <- list(
    scores = scores, roles = xor(kept_roles(sample)[rows], as.raw(turned)),
    direction = if (turned) setdiff(c("<", ">"), sample$direction) else sample$direction,
    origin = origin, levels = if (turned) rev(sample$levels) else sample$levels, labels = labels,
    given_labels = labels, given_scores = scores, dropped = 0L
  )
  sampling <- list(counts = sample$counts, weights = sample$weights, cluster = sample$cluster_ids)
  narrowed <- c(narrowed, sampling_columns(lapply(sampling, take_rows, rows)))
  replace(narrowed, "apart", list(by_class(narrowed$scores, narrowed)))
}

# Some of a censored sample's rows, at the same horizon if it has one.
narrow_follow_up <- function(sample, rows, origin) {
  own <- sample$follow_up
  sampling <- list(counts = sample$counts, weights = own[["weights"]], cluster = sample$cluster_ids)
  narrowed <- followed_sample(
    cohort_of(rows, own, sampling), sample$scores[rows], sample$direction, origin
  )
  if (is.null(own[["horizon"]])) {
    return(narrowed)
  }
  censored_sample(narrowed, own$horizon, own$competing) %||%
    abort("pairing", "The rows that are complete in all the curves end too soon.")
}
