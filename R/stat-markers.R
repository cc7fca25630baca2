# Many markers in many groups. *Summaries* have the groups' `keys`, the markers' `names`, the
# `case`, the columns `skipped`, and the `values` of each group and marker.

summarise_markers <- function(markers, request) {
  labels <- read_labels(markers$labels)
  check_same_length(length(labels$values), markers$size, c("response", "data"))
  case <- table_case(labels, request, markers$names)
  rows <- read_rows(markers$rows, markers$size)
  groups <- group_rows(markers$keys, rows$used, markers$size)
  sampling <- rows$sampling
  columns <- list(
    counts = sampling$counts, weights = sampling$weights,
    clusters = cluster_numbers(sampling$cluster)
  )
  layout <- c(groups[c("rows", "sizes")], lapply(columns, take_rows, groups$order))
  list(
    keys = groups$keys, names = markers$names, case = case, skipped = markers$skipped,
    values = summarise_columns(case$labels, case$classes, markers$scores, case$directions, layout)
  )
}

summarise_lazily <- function(data, request) {
  summaries <- lazy_sums(data, request)
  c(summaries, list(values = values_from_sums(summaries$sums)))
}

# The values that the core would give, from an engine's sums.
values_from_sums <- function(sums) {
  sums <- lapply(sums[!startsWith(names(sums), "group")], function(x) {
    replace(as.double(x), is.na(x), 0)
  })
  area <- sums$wins / (sums$cases * sums$controls)
  class <- function(name, own, other, mean) {
    sum <- function(what) sums[[paste0(name, "_", what)]]
    # The squared deviations of the class's placements from their `mean`, expanded.
    second <- sum("second") / other^2
    squares <- sum("squares") %||% own
    spread <- second - 2 * mean * sum("first") / other + mean^2 * squares
    units <- sum("count") %||% own
    variance <- ifelse(spread > 1e-13 * second, spread, 0) / own^2 * units / (units - 1)
    list(
      observations = units, effective = own^2 / squares, variance = ifelse(units > 1, variance, NA)
    )
  }
  classes <- list(
    controls = class("control", sums$controls, sums$cases, area),
    cases = class("case", sums$cases, sums$controls, 1 - area)
  )
  list(
    observations = pluck(classes, "observations"), effective = pluck(classes, "effective"),
    missing = sums$missing, auc = area, variance = Reduce(`+`, pluck(classes, "variance")),
    precision = ifelse(is.na(area), NA, sums$precision / sums$cases)
  )
}

# `inference` has the `conf.level`, `transform` and `adjustment`.
marker_columns <- function(values, inference) {
  area <- nan_to_na(values$auc)
  error <- sqrt(nan_to_na(values$variance))
  clustered <- any(values$clusters > 0)
  df <- if (clustered) cluster_df(c(values$holding, values["clusters"]), values$within) else Inf
  probabilities <- interval_probabilities(inference$conf.level)[-2L]
  bounds <- lapply(probabilities, wald_bounds, area, error, inference$transform, df)
  chance <- list(alternative = "two.sided", null = 0.5, conf.level = 0)
  p_values <- wald_test(area, error, chance, df)$p.value
  rigid <- which(error == 0)
  if (length(rigid) > 0L) {
    sizes <- lapply(values$effective, `[`, rigid)
    scored <- lapply(probabilities, score_bounds, area[rigid], sizes)
    bounds <- Map(replace, bounds, list(rigid), scored)
    p_values[rigid] <- score_test(area[rigid], sizes, chance)$p.value
  }
  c(
    list(
      n.cases = values$observations$cases, n.controls = values$observations$controls,
      n.missing = values$missing, auc = area, std.error = error, conf.low = bounds[[1L]],
      conf.high = bounds[[2L]], p.value = p_values,
      p.adjusted = stats::p.adjust(p_values, inference$adjustment),
      avg.precision = nan_to_na(values$precision)
    ),
    if (clustered) list(n.clusters = values$clusters)
  )
}
