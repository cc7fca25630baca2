#' Test ROC curves
#'
#' `roc.test()` compares two curves, tests one against chance, or tests whether
#' several have equal areas. Curves on the same patients (see [are.paired()])
#' are compared on the rows complete in all of them.
#'
#' @section Two curves:
#' * `"delong"` compares the whole areas: by a normal test if paired, by Welch's
#'   t if not. It is the default.
#' * `"bootstrap"` divides the difference of areas by its bootstrap standard
#'   error. It is the default for partial areas, smoothed curves, curves of
#'   opposite directions, and `of = "ap"` or `"pr"`.
#' * `"specificity"` does so for the sensitivities at a given `specificity`, and
#'   `"sensitivity"` the other way round.
#' * `"venkatraman"` permutes the ranks, to test whether the curves differ anywhere.
#'
#' Where the difference has no variance there is a warning, and the p-value is 1
#' if the estimates are equal and `NA` if they are not.
#'
#' @section One curve:
#' Without `roc2`, the area is tested against `null.auc`, by `"delong"` or `"bootstrap"`.
#'
#' @section Several curves:
#' A list of curves, or a formula with more than two predictors or a `contrast`,
#' gets DeLong's joint chi-square test. Its degrees of freedom are the rank of the
#' contrasts' covariance, so a redundant marker adds none. The field `pairwise`
#' compares each pair, with Holm's adjustment in `p.adjusted`.
#'
#' @inheritSection ci Resampling
#' @inheritParams ci.auc
#' @param roc1,roc2 (`roc`, `smooth.roc` or `auc`) The curves.
#' @param curves (`list`) Two or more curves.
#' @param response,predictor1,predictor2 (vector) Labels and two sets of scores.
#'   `predictor1` may instead be a matrix or data frame of several.
#' @param formula,data (`formula`, `data.frame`) As for [roc()].
#' @param na.rm (`logical(1)`) As for [roc()].
#' @param method (`character(1)`) See "Two curves".
#' @param sensitivity,specificity (`numeric(1)`) Where the methods of those names compare.
#' @param alternative (`character(1)`) `"greater"` means that the first curve is better.
#' @param paired (`logical(1)` or `NULL`) By default, as [are.paired()] finds.
#' @param ties.method (`character(1)` or `NULL`) How Venkatraman's test ranks tied
#'   scores, as in [base::rank()]. By default it averages over their orders.
#' @param conf.level (`numeric(1)`) The level of the two-sided interval of the difference.
#' @param of (`character(1)`) The area to compare: `"auc"`, average precision
#'   (`"ap"`) or the precision-recall integral (`"pr"`).
#' @param margin (`numeric(1)`) For non-inferiority: the test is of the first
#'   curve being worse by less than this. With `alternative = "less"`, of the second.
#' @param null.auc (`numeric(1)`) One curve's area under the null hypothesis, on
#'   its scale. By default, that of the diagonal: 0.5 for a whole area.
#' @param contrast (`matrix`) A row for each combination of the areas that is
#'   zero under the null hypothesis. By default all areas are equal.
#' @param ... (any) Arguments of [auc()]; and of [roc()], when data are given.
#' @return A list of class `"htest"`, which also holds the curves compared.
#' @references DeLong ER, DeLong DM, Clarke-Pearson DL (1988). *Biometrics* 44, 837-845.
#'
#'   Venkatraman ES, Begg CB (1996). A distribution-free procedure for comparing
#'   receiver operating characteristic curves from a paired experiment.
#'   *Biometrika* 83, 835-848.
#'
#'   Venkatraman ES (2000). A permutation test to compare receiver operating
#'   characteristic curves. *Biometrics* 56, 1134-1138.
#' @examples
#' curves <- roc(outcome ~ s100b + ndka + wfns, aSAH, direction = "<", quiet = TRUE)
#' roc.test(curves$s100b, curves$ndka)
#' roc.test(curves$s100b, curves$wfns, margin = 0.15)
#' roc.test(curves$ndka)
#' roc.test(curves)$pairwise
#' set.seed(1)
#' roc.test(curves$s100b, curves$ndka, method = "venkatraman")
#' @export roc.test
roc.test <- function(...) {
  check_names(
    ...names(),
    c(
      "roc.test.roc", "auc.roc",
      if (!inherits(..1, curve_classes)) c("roc.test.default", "roc.test.list")
    ),
    builds = !is.list(..1) && !inherits(..1, "auc")
  )
  UseMethod("roc.test")
}

#' @rdname roc.test
#' @method roc.test roc
#' @export
roc.test.roc <- function(roc1, roc2,
                         method = c(
                           "delong", "bootstrap", "venkatraman", "sensitivity", "specificity"
                         ),
                         sensitivity = NULL, specificity = NULL,
                         alternative = c("two.sided", "less", "greater"), paired = NULL,
                         reuse.auc = NULL, boot.n = 2000, boot.stratified = TRUE,
                         ties.method = NULL, progress = NULL, parallel = FALSE, conf.level = 0.95,
                         ..., of = c("auc", "ap", "pr"), margin = NULL, null.auc = NULL) {
  curves <- c(list(as_curve(roc1)), if (!missing(roc2)) list(as_curve(roc2)))
  test <- arrange_curves(lapply(curves, with_area, reuse.auc, list(...)), paired)
  test$of <- as_choice(of, c("auc", "ap", "pr"))
  if (test$of != "auc") {
    refuse_partial(list(...))
  }
  test$method <- choose_test(method, test)
  test$rate <- switch(test$method, sensitivity = sensitivity, specificity = specificity)
  hypothesis <- read_hypothesis(test, alternative, margin, null.auc, conf.level)
  result <- if (test$method == "venkatraman") {
    venkatraman_test(test, hypothesis, read_plan(boot.n, TRUE, progress), ties.method)
  } else if (test$method == "delong") {
    normal_test(test, hypothesis, delong_difference(test))
  } else {
    normal_test(
      test, hypothesis, bootstrap_difference(test, read_plan(boot.n, boot.stratified, progress))
    )
  }
  new_htest(
    result, test, hypothesis, name_pair(substitute(roc1), if (!missing(roc2)) substitute(roc2))
  )
}

#' @method roc.test smooth.roc
#' @export
roc.test.smooth.roc <- function(roc1, roc2, ...) {
  result <- roc.test.roc(roc1, roc2, ...)
  result$data.names <- name_pair(substitute(roc1), if (!missing(roc2)) substitute(roc2))
  result$call <- match.call()
  result
}

#' @method roc.test auc
#' @export
roc.test.auc <- roc.test.smooth.roc

#' @rdname roc.test
#' @method roc.test default
#' @export
roc.test.default <- function(response, predictor1, predictor2 = NULL, na.rm = TRUE, method = NULL,
                             ...) {
  if (missing(response) || missing(predictor1)) {
    abort("argument", "Give `roc.test()` curves, a formula, or `response` and `predictor1`.")
  }
  source <- name_pair(substitute(predictor1), substitute(predictor2))
  predictors <- c(list(predictor1), if (!is.null(predictor2)) list(predictor2))
  if (is.null(predictor2) && length(dim(predictor1)) == 2L) {
    predictors <- as.list(as.data.frame(predictor1))
    source <- if (is.null(colnames(predictor1))) source else name_columns(names(predictors), source)
  } else if (is.null(predictor2) && !missing(predictor2)) {
    abort("argument", "`predictor2` is `NULL`. Check its name, or leave it out to test one curve.")
  }
  curves <- lapply(
    predictors, function(predictor) roc.default(response, predictor, na.rm = na.rm, ...)
  )
  dots <- c(list(method = method), list(...))
  test_new_curves(curves, dots, source, short_deparse(substitute(response)))
}

#' @rdname roc.test
#' @method roc.test formula
#' @export
roc.test.formula <- function(formula, data, ...) {
  curves <- roc.formula(formula, data, ...)
  if (is.object(curves) || !is.list(curves)) {
    curves <- stats::setNames(list(curves), short_deparse(formula[[3L]]))
  }
  source <- name_columns(names(curves), if (!missing(data)) short_deparse(substitute(data)))
  result <- test_new_curves(curves, dots_beside_rows(...), source, short_deparse(formula[[2L]]))
  relabel(result, call = match.call())
}

#' Test the curves that were built from a call's data
#' @param curves (`list`) The curves, or `NA`s.
#' @param dots (`list`) The call's other arguments.
#' @param predictors,response (`character(1)`) What to call the data.
#' @noRd
test_new_curves <- function(curves, dots, predictors, response) {
  if (!all(vapply(curves, is.list, NA))) {
    return(NA)
  }
  dots <- dots[!names(dots) %in% c("", arguments_of("roc.default"))]
  result <- if (length(curves) %in% 1:2 && is.null(dots[["contrast"]])) {
    do.call(function(...) roc.test.roc(...), c(unname(curves), dots), quote = TRUE)
  } else {
    names(curves) <- names(curves) %||% paste0("roc", seq_along(curves))
    do.call(function(...) roc.test.list(...), c(list(curves), dots), quote = TRUE)
  }
  levels <- paste(empirical(curves[[1L]])$levels, collapse = ", ")
  result$data.names <- paste0(predictors, " by ", response, " (", levels, ")")
  result
}

#' Name one or two arguments
#' @param first,second (any) Their expressions. `second` may be `NULL`.
#' @noRd
name_pair <- function(first, second) {
  paste(c(short_deparse(first), short_deparse(second)), collapse = " and ")
}

#' Name some columns and the data that hold them
#' @param columns (`character`) The columns.
#' @param data (`character(1)` or `NULL`) The data.
#' @noRd
name_columns <- function(columns, data) {
  paste(c(paste(columns, collapse = " and "), data), collapse = " in ")
}

#' Check curves for comparison, and pair them if they are to be
#' @param curves (`list`) Curves with their areas.
#' @param paired (any) See `roc.test()`.
#' @noRd
arrange_curves <- function(curves, paired) {
  lapply(curves, need_data)
  if (length(curves) == 1L) {
    return(list(curves = curves, paired = TRUE))
  }
  check_comparable(curves)
  if (!is.null(paired) && !as_flag(paired)) {
    if (!is.null(shared_rows(curves))) {
      warn("pairing", "The ROC curves seem to be paired. Consider performing a paired roc.test.")
    }
    return(list(curves = curves, paired = FALSE))
  }
  together <- pair_up(curves)
  if (is.null(together)) {
    check_independent(curves, paired)
  }
  list(curves = together %||% curves, paired = !is.null(together))
}

#' Stop if curves that are not paired row for row cannot be taken as independent
#' @inheritParams arrange_curves
#' @noRd
check_independent <- function(curves, paired) {
  if (!is.null(paired)) {
    abort(
      "pairing", "The paired ROC test cannot be applied to unpaired curves. ",
      "Build them from the same rows, or leave out `paired`."
    )
  }
  clusters <- lapply(
    curves, function(x) unique(as.character(.subset2(empirical(x), "sampling")$cluster))
  )
  if (anyDuplicated(unlist(clusters))) {
    abort(
      "pairing", "The curves share clusters but not rows. Build them from the same rows, ",
      "or give `paired = FALSE` if equal identifiers mean different patients."
    )
  }
}

#' Choose the method of a test
#' @param method (any) The user's choice.
#' @param test (`list`) The curves, and the area that they are compared `of`.
#' @noRd
choose_test <- function(method, test) {
  choices <- c("delong", "bootstrap", "venkatraman", "sensitivity", "specificity")
  if (identical(method, choices)) {
    method <- NULL
  }
  if (test$of != "auc") {
    if (length(test$curves) == 1L) {
      abort("argument", "`of = \"", test$of, "\"` compares two curves. Give `roc2`, or use `ci()`.")
    }
    return(as_choice(method, "bootstrap"))
  }
  choose_method(
    method, if (length(test$curves) == 1L) choices[1:2] else choices, test$curves, "DeLong's test"
  )
}
