# Many markers in many groups. *Summaries* have the groups' `keys`, the markers' `names`, the
# `case`, and the `values` of each group's markers in turn. `asked` is what `choose_case()` takes.

summarise_markers <- function(markers, asked) {
  if (is_surv(markers$labels)) {
    summarise_censored(markers, asked)
  } else {
    summarise_classes(markers, asked)
  }
}

summarise_classes <- function(markers, asked) {
  refuse_horizons(asked)
  labels <- read_labels(markers$labels)
  check_same_length(length(labels$values), markers$size, c("response", "data"))
  case <- table_case(labels, asked, markers$names)
  cells <- arrange_cells(markers, case, read_rows(markers$rows, markers$size))
  list(
    keys = cells$keys, names = markers$names, case = case, values = summarise_columns(cells$native)
  )
}

# Each column of scores against its own column of labels.
summarise_labels <- function(markers, asked) {
  refuse_horizons(asked)
  labels <- matching_labels(markers)
  case <- table_case(read_labels(c(labels), "response"), asked, rep("", ncol(labels)))
  case$directions <- read_directions(asked$direction %||% "<", case, markers$names)
  rows <- read_rows(markers$rows, markers$size)
  cells <- lapply(seq_len(ncol(labels)), function(j) {
    own <- c(
      case_by_levels(read_labels(labels[, j]), case$levels, NULL), directions = case$directions[j]
    )
    arrange_cells(replace(markers, "scores", list(list(markers$scores[[1L]][, j]))), own, rows)
  })
  each <- lapply(pluck(cells, "native"), summarise_columns)
  interleave <- function(...) if (is.list(..1)) Map(interleave, ...) else c(rbind(...))
  list(
    keys = cells[[1L]]$keys, names = markers$names, case = case, values = do.call(interleave, each)
  )
}

# `inference` has the `conf.level`, `transform` and `adjustment`.
marker_columns <- function(values, inference) {
  area <- nan_to_na(values$auc)
  error <- sqrt(nan_to_na(values$variance))
  clustered <- any(values$clusters > 0)
  df <- if (clustered) cluster_df(c(values$holding, values["clusters"]), values$within) else Inf
  chance <- list(alternative = "two.sided", null = 0.5, conf.level = 0)
  p_values <- wald_test(area, error, chance, df)$p.value
  rigid <- which(error == 0)
  if (length(rigid) > 0L) {
    p_values[rigid] <- score_test(area[rigid], lapply(values$effective, `[`, rigid), chance)$p.value
  }
  c(
    list(
      n.cases = values$observations$cases, n.controls = values$observations$controls,
      n.missing = values$missing, auc = area
    ),
    area_columns(area, error, values$effective, inference$conf.level, inference$transform, df),
    list(
      p.value = p_values, p.adjusted = stats::p.adjust(p_values, inference$adjustment),
      avg.precision = nan_to_na(values$precision)
    ),
    if (clustered) list(n.clusters = values$clusters),
    list(gini = 2 * area - 1, ks = nan_to_na(values$ks))
  )
}
