# Arranging curves for comparison.

# The `samples`, on the rows that all of them have if they are `paired`, and the `units` that they
# then share. It also has the number of rows `dropped`, which samples `changed`, and which were
# `turned` to the first one's case.
arrange_samples <- function(samples, paired) {
  matches <- lapply(samples[-1L], match_patients, one = samples[[1L]])
  if (decide_pairing(samples, matches, if (!is.null(paired)) as_flag(paired))) {
    return(pair_up(samples, matches))
  }
  dropped <- sum(unlist(pluck(samples, "dropped")))
  list(samples = samples, paired = FALSE, units = FALSE, dropped = dropped)
}

# The same for records, with the `curves` in place of the samples. `reuse` says whether a curve that
# changes gets its `auc` and its `smooth` again.
arrange_curves <- function(curves, paired, reuse = c(auc = TRUE, smooth = TRUE)) {
  if (length(curves) == 1L) {
    dropped <- count_dropped(need_source(curves[[1L]]))
    return(list(curves = curves, paired = TRUE, units = FALSE, dropped = dropped, turned = FALSE))
  }
  test <- arrange_samples(lapply(curves, need_sample), paired)
  for (i in seq_along(test$changed)[test$changed]) {
    curves[[i]] <- rebuild_curve(curves[[i]], test$samples[[i]], test$turned[i], reuse)
  }
  list(
    curves = curves, paired = test$paired, units = test$units, dropped = test$dropped,
    changed = test$changed, turned = any(test$turned)
  )
}

decide_pairing <- function(samples, matches, paired) {
  verdicts <- unlist(pluck(matches, "verdict"))
  if (isFALSE(paired)) {
    if (all(verdicts == "same")) {
      warn("pairing", "The ROC curves seem to be paired. Consider performing a paired roc.test.")
    }
  } else if (isTRUE(paired)) {
    need_pairable(matches)
  } else {
    paired <- all(verdicts == "same")
    if (!paired) check_independent(samples)
  }
  paired
}

need_pairable <- function(matches) {
  for (match in Filter(function(match) is.null(match$pairable), matches)) {
    abort(
      "pairing", "The paired ROC test cannot be applied to unpaired curves. ",
      match$doubt %||% "Their labels differ.", " Build them from the same rows."
    )
  }
}

# Curves that are not all paired must be known to share no patient.
check_independent <- function(samples) {
  pairs <- utils::combn(unname(samples), 2L, function(two) do.call(match_patients, two), FALSE)
  for (match in Filter(function(match) match$verdict == "unsure", pairs)) {
    abort(
      "pairing", match$doubt, " Give ",
      if (!is.null(match$pairable)) "`paired = TRUE` if the patients are the same, or ",
      "`paired = FALSE` if the patients differ."
    )
  }
  if ("same" %in% unlist(pluck(pairs, "verdict"))) {
    abort("pairing", "Only some of the curves are paired. Build them all from the same rows.")
  }
  ids <- function(sample) unique(as.character(sample$ids %||% sample$origin$patients))
  if (any(lengths(pluck(samples, "ids")) > 0L) && anyDuplicated(unlist(lapply(samples, ids)))) {
    abort(
      "pairing", "The curves share clusters but not rows. Build them from the same rows, ",
      "or give `paired = FALSE` if equal identifiers mean different patients."
    )
  }
}

pair_up <- function(samples, matches) {
  rows <- shared_rows(samples, matches)
  turned <- c(FALSE, unlist(pluck(matches, "turned")))
  changed <- turned | !vapply(rows, is.null, NA)
  given <- max(vapply(samples, function(sample) count_observations(sample) + sample$dropped, 0))
  for (i in which(changed)) {
    samples[[i]] <- narrow_sample(samples[[i]], rows[[i]] %||% TRUE, turned[i])
  }
  sampling <- function(x) lapply(list(x$counts, sampling_weights(x), x$clusters), unname)
  if (!all_same(lapply(samples, sampling))) {
    abort(
      "pairing", "Paired curves must have the same `counts`, `weights` and `cluster`, which a ",
      "column `.row` with repeats stands for."
    )
  }
  list(
    samples = samples, paired = TRUE, units = TRUE, changed = changed, turned = turned,
    dropped = given - count_observations(samples[[1L]])
  )
}

rebuild_curve <- function(curve, sample, turned, reuse) {
  if (turned && !is.null(curve$part)) {
    abort_turned()
  }
  if (any(lengths(sample$apart) == 0L)) {
    abort("pairing", "The rows that are complete in all the curves lack a class.")
  }
  rebuilt <- curve_like(sample, need_source(curve))
  if (curve$is_smooth && reuse[["smooth"]]) {
    rebuilt <- smooth_curve(rebuilt, curve$smoothing, call_of(curve))
  }
  if (reuse[["auc"]]) with_area_of(rebuilt, curve) else rebuilt
}

# Only the whole area is the same whichever class is the case.
abort_turned <- function() {
  abort("pairing", "The curves take different classes as the case. Build them with one `positive`.")
}
