#' @rdname roc.test
#' @method roc.test list
#' @export
roc.test.list <- function(curves, contrast = NULL, paired = NULL, conf.level = 0.95, ...) {
  data_names <- short_deparse(substitute(curves))
  refuse_pair_settings(list(...))
  curves <- lapply(read_curves(curves, "curves"), with_area, NULL, list(...))
  if (length(curves) < 2L) {
    abort_argument("curves", "a list of two or more curves", curves)
  }
  choose_method(
    "delong", c("delong", "bootstrap"), lapply(curves, `[[<-`, "direction", "<"),
    "DeLong's joint test"
  )
  test <- arrange_curves(curves, paired)
  areas <- areas_of(test$curves)
  covariances <- if (test$paired) {
    delong_covariances(test$curves)$total
  } else {
    independent_covariances(test$curves, paired)
  }
  result <- c(
    joint_test(areas, covariances, read_contrast(contrast, length(curves)), test$curves),
    list(
      method = paste(
        "DeLong's test for", length(curves),
        if (test$paired) "correlated ROC curves" else "ROC curves"
      ),
      alternative = if (is.null(contrast)) "the AUCs are not all equal" else "a contrast is not 0",
      data.names = data_names, estimate = name_areas(test$curves, names(curves)),
      pairwise = pairwise_tests(test, covariances, as_number(conf.level, 0, 1)), rocs = test$curves
    )
  )
  structure(result, class = "htest")
}

#' Stop if a joint test is given a setting that only a test of two curves has
#' @param dots (`list`) The arguments.
#' @noRd
refuse_pair_settings <- function(dots) {
  usual <- list(method = "delong", alternative = "two.sided", of = "auc")
  settings <- c(names(usual), "margin", "null.auc", "sensitivity", "specificity")
  for (name in intersect(names(dots), settings)) {
    if (!is.null(dots[[name]]) && !identical(dots[[name]], usual[[name]])) {
      abort(
        "unsupported", "The joint test is DeLong's, two-sided. To use `", name,
        "`, compare two curves."
      )
    }
  }
}

#' The covariance matrix of curves that are not all paired, so none may be
#' @param curves (`list`) The curves.
#' @param paired (`logical(1)` or `NULL`) See `roc.test()`.
#' @noRd
independent_covariances <- function(curves, paired) {
  is_pair <- function(pair) !is.null(shared_rows(curves[pair]))
  if (is.null(paired) && any(apply(utils::combn(length(curves), 2L), 2L, is_pair))) {
    abort("pairing", "Only some of the curves are paired. Build them all from the same rows.")
  }
  diag(vapply(curves, delong_variance, 0))
}

#' Read a contrast matrix. By default, each area less the next.
#' @param contrast (any) The argument.
#' @param size (`numeric(1)`) The number of curves.
#' @noRd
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

#' The chi-square test that some contrasts of areas are all zero
#' @param areas (`numeric`) The areas.
#' @param covariances (`matrix`) Theirs.
#' @param contrast (`matrix`) A row for each contrast.
#' @inheritParams independent_covariances
#' @noRd
joint_test <- function(areas, covariances, contrast, curves) {
  result <- list(
    statistic = c(`X-squared` = NA_real_), parameter = c(df = NA_real_), p.value = NA_real_
  )
  if (anyNA(covariances)) {
    return(result)
  }
  axes <- eigen(contrast %*% covariances %*% t(contrast), symmetric = TRUE)
  distances <- drop(crossprod(axes$vectors, contrast %*% areas))
  varies <- axes$values > 1e-12 * max(diag(covariances))
  result$parameter[] <- sum(varies)
  # Along an axis without variance the areas are either the same, or beyond this test.
  untestable <- any(abs(distances[!varies]) > 1e-9 * max(areas))
  if (untestable || !any(varies)) {
    warn_no_variance(curves)
  }
  if (!untestable) {
    result$statistic[] <- sum(distances[varies]^2 / axes$values[varies])
    result$p.value <- if (any(varies)) {
      stats::pchisq(result$statistic[[1L]], sum(varies), lower.tail = FALSE)
    } else {
      1
    }
  }
  result
}

#' DeLong's test of each pair of curves
#' @param test (`list`) From `arrange_curves()`.
#' @inheritParams joint_test
#' @param conf.level (`numeric(1)`) The intervals' level.
#' @noRd
pairwise_tests <- function(test, covariances, conf.level) {
  pairs <- utils::combn(length(test$curves), 2L)
  areas <- unname(areas_of(test$curves))
  differences <- areas[pairs[1L, ]] - areas[pairs[2L, ]]
  errors <- sqrt(difference_variance(covariances, pairs[1L, ], pairs[2L, ]))
  sizes <- if (!test$paired) vapply(test$curves, count_units, 0)
  df <- if (test$paired) {
    Inf
  } else {
    apply(pairs, 2L, function(pair) welch_df(diag(covariances)[pair], sizes[pair]))
  }
  wald <- wald_test(
    differences, errors, list(alternative = "two.sided", null = 0, conf.level = conf.level), df
  )
  new_frame(list(
    curve1 = names(test$curves)[pairs[1L, ]], curve2 = names(test$curves)[pairs[2L, ]],
    difference = differences, std.error = errors, conf.low = wald$low, conf.high = wald$high,
    p.value = wald$p.value, p.adjusted = stats::p.adjust(wald$p.value, "holm")
  ))
}
