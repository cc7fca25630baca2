# Arranging curves for comparison.

# The `samples`, on the rows that all of them have if they are `paired`, and the `units` that they
# share, as `native_comparison()` has them. Samples that share only some units keep all their rows.
# It also has the number of rows `dropped`, the names that the decision came `from`, which samples
# `changed`, and which were `turned` to the first one's case.
arrange_samples <- function(samples, paired) {
  relation <- settle_relation(
    relate_samples(samples), samples, if (!is.null(paired)) as_flag(paired)
  )
  if (relation$verdict == "same") {
    return(pair_up(samples, relation))
  }
  list(
    samples = samples, paired = FALSE, units = relation$units %||% FALSE, from = relation$from,
    dropped = sum(unlist(pluck(samples, "dropped")))
  )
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
    from = test$from, changed = test$changed, turned = any(test$turned)
  )
}

# A relation that is no longer unsure, and that follows what the user said by `paired`.
settle_relation <- function(relation, samples, paired) {
  verdict <- relation$verdict
  if (is.null(paired)) {
    switch(verdict,
      unsure = abort_unsure(relation, samples),
      apart = if (is.null(relation$from) || relation$from == "rows") {
        refuse_shared_clusters(samples)
      },
      some = refuse_counted_overlap(samples)
    )
    relation
  } else if (!paired) {
    if (verdict == "same") {
      warn("pairing", "The ROC curves seem to be paired. Consider performing a paired roc.test.")
    }
    list(verdict = "apart")
  } else if (verdict %in% c("same", "some")) {
    settle_relation(relation, samples, NULL)
  } else {
    list(verdict = "same", rows = need_places(relation, samples), turned = relation$turned)
  }
}

# The rows that pair samples by position, or NULL if that cannot be done. Two endpoints of the same
# subjects have different times.
pairable_places <- function(relation, samples) {
  are_cohorts <- all(vapply(samples, is_censored, NA)) && all_same(lengths(pluck(samples, "roles")))
  if (!identical(relation$doubt, unordered_doubt) && !identical(relation$from, "id")) {
    relation$places %||%
      if (are_cohorts) rows_in_common(lapply(samples, function(own) which(is_kept(own$roles))))
  }
}

need_places <- function(relation, samples) {
  pairable_places(relation, samples) %||% abort(
    "pairing", "The paired ROC test cannot be applied to unpaired curves. ",
    if (identical(relation$from, "id")) {
      "They share no `id`."
    } else {
      relation$doubt %||% "Their labels differ. Build them with `id`, or from the same rows."
    }
  )
}

abort_unsure <- function(relation, samples) {
  abort(
    "pairing", relation$doubt, " Or give ",
    if (!is.null(pairable_places(relation, samples))) {
      "`paired = TRUE` to pair them row for row, or "
    },
    "`paired = FALSE` if their subjects differ."
  )
}

refuse_shared_clusters <- function(samples) {
  ids <- lapply(samples, function(sample) if (has_own_clusters(sample)) unique(sample$cluster_ids))
  if (anyDuplicated(unlist(lapply(ids, as.character)))) {
    abort(
      "pairing", "The curves share clusters but not rows. Build them with `id`, or give ",
      "`paired = FALSE` if equal clusters' names mean different subjects."
    )
  }
}

# A row with a count is several subjects, and its name does not say which of them are shared.
refuse_counted_overlap <- function(samples) {
  for (sample in samples) {
    if (is.null(sample$clusters) && any(sample$counts > 1)) {
      abort(
        "pairing", "The curves share some rows that have `counts`. Build them from the same rows, ",
        "or from one row for each subject."
      )
    }
  }
}

# `method` is the subject of a sentence.
refuse_overlap <- function(test, method) {
  if (is.list(test$units)) {
    abort(
      "pairing", method, " needs the same subjects in all the curves or else different ones, but ",
      "these share some. Build them from the shared rows, or use DeLong's method or the bootstrap."
    )
  }
  test
}

pair_up <- function(samples, relation) {
  turned <- relation$turned
  changed <- turned
  given <- 0
  for (i in seq_along(samples)) {
    sample <- samples[[i]]
    rows <- relation$rows[[i]]
    given <- max(given, count_observations(sample) + sample$dropped)
    changed[i] <- turned[i] || !is.null(rows)
    if (changed[i]) {
      samples[[i]] <- narrow_sample(sample, rows %||% TRUE, turned[i])
    }
    if (i > 1L && !has_sampling_of(samples[[i]], samples[[1L]])) {
      abort("pairing", "Paired curves must have the same `counts`, `weights` and `cluster`.")
    }
  }
  list(
    samples = samples, paired = TRUE, units = TRUE, changed = changed, turned = turned,
    from = relation$from, dropped = given - count_observations(samples[[1L]])
  )
}

has_sampling_of <- function(sample, other) {
  identical(sample$counts, other$counts) && identical(sample$clusters, other$clusters) &&
    identical(sampling_weights(sample), sampling_weights(other))
}

# The distinct subjects of each of some `pairs` of arranged samples, from each sample's `own`
# number. Where they share only some, that is not known.
pair_sizes <- function(own, pairs, test) {
  if (is.list(test$units)) {
    rep(NA_real_, ncol(pairs))
  } else {
    own[pairs[1L, ]] + if (test$paired) 0 else own[pairs[2L, ]]
  }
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
