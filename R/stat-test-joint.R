# DeLong's test of several curves at once.

joint_fields <- function(test, contrast, conf.level) {
  curves <- test$curves
  rows <- read_contrast(contrast, length(curves))
  kind <- if (!is_unpaired(test)) "correlated ROC curves" else "ROC curves"
  c(
    joint_test(test, rows),
    list(
      method = paste("DeLong's test for", length(curves), kind),
      alternative = if (is.null(contrast)) "the AUCs are not all equal" else "a contrast is not 0",
      data.names = "", estimate = name_areas(curves, names(curves)),
      pairwise = pairwise_tests(test, conf.level), rocs = lapply(curves, roc_object)
    )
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
joint_test <- function(test, contrast) {
  estimate <- estimate_areas(test$curves, test$units)
  areas <- estimate$value
  covariances <- matrix(estimate$covariance, length(areas))
  if (anyNA(covariances)) {
    return(chi_square_test(NA_real_, NA_real_))
  }
  if (is_unpaired(test)) {
    diag(covariances) <- estimate$implied
  }
  axes <- eigen(contrast %*% covariances %*% t(contrast), symmetric = TRUE)
  distances <- drop(crossprod(axes$vectors, contrast %*% areas))
  varies <- axes$values > 1e-12 * max(diag(covariances))
  # Along an axis without variance the areas are either the same, or beyond this test.
  untestable <- any(abs(distances[!varies]) > 1e-9 * max(areas))
  if (untestable || !any(varies)) {
    warn_no_variance(test$curves)
  }
  statistic <- if (untestable) NA_real_ else sum(distances[varies]^2 / axes$values[varies])
  if (all(is.infinite(estimate$df)) || untestable || !any(varies)) {
    return(chi_square_test(statistic, sum(varies) + 0))
  }
  df <- function(weights) estimate_areas(test$curves, test$units, seq_along(areas), weights)$df
  hotelling_test(statistic, sum(varies), mean(apply(contrast, 1L, df), na.rm = TRUE))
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

pairwise_tests <- function(test, conf.level) {
  pairs <- utils::combn(length(test$curves), 2L)
  found <- difference_columns(estimate_areas(test$curves, test$units, c(pairs)), conf.level)
  scaled <- lapply(found[1:4], `*`, test$curves[[1L]]$full)
  new_frame(c(
    list(curve1 = names(test$curves)[pairs[1L, ]], curve2 = names(test$curves)[pairs[2L, ]]),
    list(difference = scaled$estimate), scaled[-1L],
    list(p.value = found$p.value, p.adjusted = stats::p.adjust(found$p.value, "holm"))
  ))
}
