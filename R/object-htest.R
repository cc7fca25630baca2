# Making `htest` objects, from fractions.

area_names <- c(auc = "AUC", ap = "average precision", pr = "PR AUC")

# The fields of a test of one curve or two. `found` has the `estimates`, the statistic's `symbol`,
# the test's `title` and `parameter`, and the `subject` if that is not an area.
difference_fields <- function(test, hypothesis, found, outcome) {
  curve <- test$curves[[1L]]
  one <- length(test$curves) == 1L
  area_name <- area_names[[test$of]]
  subject <- paste0(if (!one) "difference in ", found$subject %||% area_name)
  bounds <- c(outcome$low, outcome$high)
  bounds <- to_scale(if (one) pmin(pmax(bounds, 0), 1) else bounds, curve)
  curves <- if (test$paired) "two correlated ROC curves" else "two ROC curves"
  fields <- list(
    estimate = if (test$of == "auc") {
      name_areas(test$curves)
    } else {
      name_estimates(to_scale(found$estimates, curve), area_name)
    },
    null.value = stats::setNames(to_scale(hypothesis$null, curve), subject),
    statistic = stats::setNames(outcome$statistic, found$symbol), parameter = found$parameter,
    method = paste(found$title, "for", if (one) "one ROC curve" else curves),
    conf.int = if (is.null(found$subject)) structure(bounds, conf.level = hypothesis$conf.level),
    p.value = outcome$p.value
  )
  fields <- fields[lengths(fields) > 0L]
  # pROC's bootstrap tests list their method before their statistic.
  first <- if (test$method != "delong") c("estimate", "null.value", "method")
  fields[unique(c(first, names(fields)))]
}

name_areas <- function(curves, labels = paste0("roc", seq_along(curves))) {
  kind <- function(curve) {
    part <- part_of(curve)
    words <- c(
      if (is_smooth(curve)) "Smoothed", if (is_corrected(curve)) "Corrected",
      if (is.null(part)) "AUC" else paste0("pAUC (", paste(part$partial.auc, collapse = "-")),
      if (!is.null(part)) paste0(part$partial.auc.focus, ")")
    )
    paste(words, collapse = " ")
  }
  name_estimates(vapply(pluck(curves, "auc"), `[[`, 0, 1L), vapply(curves, kind, ""), labels)
}

name_estimates <- function(estimates, kinds, labels = paste0("roc", seq_along(estimates))) {
  stats::setNames(estimates, paste(kinds, "of", labels))
}

new_htest <- function(fields, test, hypothesis) {
  curves <- stats::setNames(test$curves, paste0("roc", seq_along(test$curves)))
  fields <- c(list(alternative = hypothesis$alternative, data.names = ""), fields, curves)
  `class<-`(c(fields, notes_field(test)), "htest")
}

new_joint_htest <- function(fields, test) {
  scaled <- c("difference", "std.error", "conf.low", "conf.high")
  fields$pairwise[scaled] <- lapply(fields$pairwise[scaled], to_scale, test$curves[[1L]])
  cases <- cases_in(test$curves)
  `class<-`(c(fields, notes_field(test, paste0("Cases: ", toString(cases), "."))), "htest")
}

# R prints `data.name`, which in pROC's tests is a partial match of `data.names`. So a field of
# that name can add lines, in a test that has something to add.
notes_field <- function(test, notes = NULL) {
  clusters <- unlist(lapply(if (test$paired) test$curves[1L] else test$curves, clusters_of))
  notes <- c(
    notes, if (test$dropped > 0) dropped_line(test$dropped),
    if (length(clusters) > 0L) paste0("Sampling: ", count_of(sum(clusters), "cluster"), ".")
  )
  if (length(notes) > 0L) list(data.name = paste0("\n", notes, collapse = ""))
}

dropped_line <- function(count) {
  paste0("Dropped: ", count_of(count, "row"), " (missing, or in neither class).")
}

name_test_data <- function(result, names, call = NULL) {
  notes <- result[["data.name"]]
  result$data.name <- NULL
  result$data.names <- names
  result$call <- call
  if (!is.null(notes)) {
    result$data.name <- paste0(names, sub("^[^\n]*", "", notes))
  }
  result
}

new_power_htest <- function(design, areas) {
  curves <- if (length(areas) == 1L) "One ROC curve" else "Two ROC curves"
  fields <- c(
    list(ncases = design$ncases, ncontrols = design$ncases * design$kappa), areas,
    design[c("sig.level", "power", if (length(areas) == 2L) "alternative")],
    method = paste(curves, "power calculation")
  )
  structure(fields, class = "power.htest")
}

new_average_htest <- function(found, outcome, hypothesis, average, names) {
  kind <- if (average$over == "folds") "cross-validated AUCs" else "AUCs pooled by Rubin's rules"
  bounds <- to_scale(c(outcome$low, outcome$high), average)
  fields <- list(
    alternative = hypothesis$alternative, data.name = paste0(names, "\nCases: ", average$case, "."),
    estimate = name_estimates(to_scale(found$estimates, average), "AUC"),
    null.value = c(`difference in AUC` = 0),
    statistic = stats::setNames(outcome$statistic, if (is.finite(found$df)) "t" else "Z"),
    parameter = if (is.finite(found$df)) c(df = found$df),
    method = paste(
      "DeLong's test for two", if (found$paired) "correlated" else "independent", kind
    ),
    conf.int = structure(bounds, conf.level = hypothesis$conf.level), p.value = outcome$p.value
  )
  structure(fields[lengths(fields) > 0L], class = "htest")
}
