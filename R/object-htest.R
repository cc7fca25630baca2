# Making `htest` objects, from fractions.

area_names <- c(auc = "AUC", ap = "average precision", pr = "PR AUC")

# What `tidy()` calls them.
area_metrics <- c(auc = "auc", ap = "avg_precision", pr = "pr_auc")

# The fields of a test of one curve or two, from its `contrast` and its `outcome`.
difference_fields <- function(test, hypothesis, contrast, outcome) {
  full <- test$curves[[1L]]$full
  is_one <- length(test$curves) == 1L
  area_name <- area_names[[test$of]]
  are_related <- test$paired || is.list(test$units)
  curves <- if (is_one) {
    "one ROC curve"
  } else {
    c("two ROC curves", "two correlated ROC curves")[1L + are_related]
  }
  fields <- list(
    estimate = if (test$of == "auc") {
      name_areas(test$curves)
    } else {
      name_estimates(contrast$values * full, area_name)
    },
    null.value = `names<-`(
      hypothesis$null * full, paste0(if (!is_one) "difference in ", contrast$subject %||% area_name)
    ),
    statistic = `names<-`(outcome$statistic, contrast$symbol), parameter = contrast$parameter,
    method = sprintf("%s for %s", contrast$title, curves),
    conf.int = if (is.null(contrast$subject)) {
      `attr<-`(outcome$bounds * full, "conf.level", hypothesis$conf.level)
    },
    p.value = outcome$p.value
  )
  # pROC's bootstrap tests list their method before their statistic.
  fields <- if (test$method == "delong") fields else fields[c(1:2, 5L, 3:4, 6:7)]
  fields[lengths(fields) > 0L]
}

name_areas <- function(curves, labels = c("roc1", "roc2")[seq_along(curves)]) {
  areas <- kinds <- NULL
  for (curve in curves) {
    part <- curve$part
    kind <- if (is.null(part)) "AUC" else paste0(
      if (part$correct) "Corrected ", "pAUC (", paste(part$ends, collapse = "-"), " ",
      part$band$axis, ")"
    )
    kinds <- c(kinds, if (curve$is_smooth) paste("Smoothed", kind) else kind)
    areas <- c(areas, if (is.null(curve$auc)) curve$area * curve$full else .subset2(curve$auc, 1L))
  }
  name_estimates(areas, kinds, labels)
}

name_estimates <- function(estimates, kinds, labels = c("roc1", "roc2")) {
  `names<-`(estimates, sprintf("%s of %s", kinds, labels))
}

# `names` says what the data are.
new_htest <- function(fields, test, hypothesis, names) {
  curves <- test$curves
  fields <- c(
    list(alternative = hypothesis$alternative, data.names = names), fields,
    list(roc1 = roc_object(curves[[1L]])),
    if (length(curves) > 1L) list(roc2 = roc_object(curves[[2L]]))
  )
  `class<-`(with_notes(fields, test), "htest")
}

new_joint_htest <- function(fields, test, names) {
  fields$data.names <- names
  cases <- unique(vapply(test$curves, function(curve) levels_of(curve)[2L], ""))
  `class<-`(with_notes(fields, test, paste0("Cases: ", toString(cases), ".")), "htest")
}

# R prints `data.name`, which in pROC's tests is a partial match of `data.names`. So a field of
# that name can add lines, in a test that has something to add.
with_notes <- function(fields, test, notes = NULL) {
  if (!is.null(test$from)) {
    notes <- c(notes, pairing_line(test))
  }
  if (test$dropped > 0) {
    notes <- c(notes, dropped_line(test$dropped))
  }
  if (!test$curves[[1L]]$is_simple || !test$paired) {
    clusters <- unlist(lapply(if (test$paired) test$curves[1L] else test$curves, count_clusters))
    if (length(clusters) > 0L) {
      all <- if (is.list(test$units)) max(unlist(test$units)) + 1L else sum(clusters)
      notes <- c(notes, paste0("Sampling: ", count_of(all, "cluster"), "."))
    }
  }
  if (is.null(notes)) {
    fields
  } else {
    c(fields, data.name = paste(c(fields$data.names, notes), collapse = "\n"))
  }
}

# What the names of a test's subjects decided.
pairing_line <- function(test) {
  source <- show_source(test$from)
  if (test$paired) {
    paste0("Paired by ", source, ".")
  } else if (is.list(test$units)) {
    curves <- tabulate(unlist(lapply(test$units, unique)) + 1L)
    paste0(
      "Shared by ", source, ": ", sum(curves > 1L), " of ", count_of(length(curves), "subject"), "."
    )
  } else {
    paste0("Unpaired: the curves share no ", source, ".")
  }
}

# The same test under other `names`, and with any `call`.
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
  df <- found$estimate$df
  fields <- list(
    alternative = hypothesis$alternative, data.name = paste0(names, "\nCases: ", average$case, "."),
    estimate = name_estimates(found$values * average$full, "AUC"),
    null.value = c(`difference in AUC` = 0),
    statistic = stats::setNames(outcome$statistic, if (is.finite(df)) "t" else "Z"),
    parameter = if (is.finite(df)) c(df = df),
    method = paste(
      "DeLong's test for two", if (found$paired) "correlated" else "independent", kind
    ),
    conf.int = structure(outcome$bounds * average$full, conf.level = hypothesis$conf.level),
    p.value = outcome$p.value
  )
  structure(fields[lengths(fields) > 0L], class = "htest")
}
