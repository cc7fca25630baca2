# DeLong's test of several curves at once.

joint_fields <- function(test, contrast, conf.level) {
  curves <- test$curves
  rows <- read_contrast(contrast, length(curves))
  kind <- if (test$paired) "correlated ROC curves" else "ROC curves"
  spread <- if (test$paired) paired_spread(curves) else independent_spread(curves)
  c(
    joint_test(areas_of(curves), spread, rows, curves),
    list(
      method = paste("DeLong's test for", length(curves), kind),
      alternative = if (is.null(contrast)) "the AUCs are not all equal" else "a contrast is not 0",
      data.names = "", estimate = name_areas(curves, names(curves)),
      pairwise = pairwise_tests(curves, spread, conf.level), rocs = curves
    )
  )
}

# The areas' `covariances`, a function for the `df` of a contrast, and whether they are `clustered`.
paired_spread <- function(curves) {
  parts <- delong_covariances(curves)
  list(
    covariances = parts$total, df = function(contrast) contrast_df(parts, contrast),
    clustered = !is.null(parts$units)
  )
}

independent_spread <- function(curves) {
  each <- independent_variances(curves)
  list(
    covariances = diag(each$variance), clustered = each$clustered,
    df = function(contrast) welch_df(contrast^2 * each$variance, each$df)
  )
}

# By default, each area less the next.
read_contrast <- function(contrast, size) {
  if (is.null(contrast)) {
    return(-diff(diag(size)))
  }
  rows <- if (is.numeric(contrast) && length(dim(contrast)) < 2L) t(contrast) else contrast
  fits <- is.numeric(rows) && is.matrix(rows) && ncol(rows) == size && all(is.finite(rows))
  if (!fits || !any(rows != 0) || any(abs(rowSums(rows)) > 1e-8 * rowSums(abs(rows)))) {
    abort_argument(
      "contrast", paste("a matrix of", size, "columns whose rows each add up to 0"), contrast
    )
  }
  # Rows of one length, so that the rank does not depend on their scale.
  (rows / sqrt(rowSums(rows^2)))[rowSums(rows != 0) > 0, , drop = FALSE]
}

# That some contrasts of areas are all zero.
joint_test <- function(areas, spread, contrast, curves) {
  if (anyNA(spread$covariances)) {
    return(chi_square_test(NA_real_, NA_real_))
  }
  axes <- eigen(contrast %*% spread$covariances %*% t(contrast), symmetric = TRUE)
  distances <- drop(crossprod(axes$vectors, contrast %*% areas))
  varies <- axes$values > 1e-12 * max(diag(spread$covariances))
  # Along an axis without variance the areas are either the same, or beyond this test.
  untestable <- any(abs(distances[!varies]) > 1e-9 * max(areas))
  if (untestable || !any(varies)) {
    warn_no_variance(curves)
  }
  statistic <- if (untestable) NA_real_ else sum(distances[varies]^2 / axes$values[varies])
  if (!spread$clustered || untestable || !any(varies)) {
    return(chi_square_test(statistic, sum(varies) + 0))
  }
  hotelling_test(statistic, sum(varies), mean(apply(contrast, 1L, spread$df), na.rm = TRUE))
}

chi_square_test <- function(statistic, df) {
  p_value <- if (isTRUE(statistic == 0)) 1 else stats::pchisq(statistic, df, lower.tail = FALSE)
  list(statistic = c(`X-squared` = statistic), parameter = c(df = df), p.value = p_value)
}

# The same where the covariances have only `df` degrees of freedom.
hotelling_test <- function(statistic, rank, df) {
  left <- df - rank + 1
  if (left <= 0) {
    abort("unsupported", "There are too few clusters for so many curves. Compare two.")
  }
  ratio <- statistic * left / (rank * df)
  list(
    statistic = c(F = ratio), parameter = c(`num df` = rank, `denom df` = left),
    p.value = stats::pf(ratio, rank, left, lower.tail = FALSE)
  )
}

pairwise_tests <- function(curves, spread, conf.level) {
  pairs <- utils::combn(length(curves), 2L)
  areas <- unname(areas_of(curves))
  differences <- areas[pairs[1L, ]] - areas[pairs[2L, ]]
  errors <- sqrt(difference_variance(spread$covariances, pairs[1L, ], pairs[2L, ]))
  df <- apply(pairs, 2L, function(pair) spread$df(replace(0 * areas, pair, c(1, -1))))
  wald <- difference_columns(differences, errors, conf.level, df)
  new_frame(list(
    curve1 = names(curves)[pairs[1L, ]], curve2 = names(curves)[pairs[2L, ]],
    difference = differences, std.error = errors, conf.low = wald$conf.low,
    conf.high = wald$conf.high, p.value = wald$p.value,
    p.adjusted = stats::p.adjust(wald$p.value, "holm")
  ))
}
