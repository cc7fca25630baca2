#' Test ROC curves
#'
#' `roc.test()` compares two curves, tests one against chance, or tests whether
#' several have equal areas. Curves on the same patients (see [are.paired()])
#' are compared on the rows complete in all of them. It also compares two binary tests
#' ([roc.test.cutpoint()]) and two averages ([roc_average()]).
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
#' A one-sided test allows for a direction that was chosen from the data. Classes that lie wholly
#' apart get the exact rank test.
#'
#' @section Several curves:
#' A list of curves, or a formula with more than two predictors or a `contrast`,
#' gets DeLong's joint chi-square test, or with clusters an F test. Its
#' degrees of freedom are the rank of the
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
#' @param paired (`logical(1)` or `NULL`) By default, as [are.paired()] finds. Where that
#'   is not known, it must be given.
#' @param boot.stratified (`logical(1)` or `NULL`) Whether each replicate keeps the numbers of
#'   controls and cases. By default it does, except for precision-recall areas.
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
      "roc.test.roc", "auc.roc", if (inherits(..1, timed_classes)) "roc.test.ipcwsurvivalROC",
      if (!inherits(..1, curve_classes)) c("roc.test.default", "roc.test.list")
    ),
    builds = is_table(..1) || (!is.list(..1) && !inherits(..1, "auc"))
  )
  UseMethod("roc.test")
}

#' @rdname roc.test
#' @method roc.test roc
#' @export
roc.test.roc <- function(roc1, roc2,
                         method = c("delong", "bootstrap", "venkatraman", "sensitivity",
                                    "specificity"),
                         sensitivity = NULL, specificity = NULL,
                         alternative = c("two.sided", "less", "greater"), paired = NULL,
                         reuse.auc = NULL, boot.n = 2000, boot.stratified = NULL,
                         ties.method = NULL, progress = NULL, parallel = FALSE, conf.level = 0.95,
                         ..., of = c("auc", "ap", "pr"), margin = NULL, null.auc = NULL) {
  curves <- c(list(as_curve(roc1)), if (!missing(roc2)) list(as_curve(roc2)))
  curves <- lapply(curves, with_area, reuse.auc, list(...))
  check_comparable(curves)
  test <- arrange_curves(curves, paired)
  test$of <- as_choice(of, c("auc", "ap", "pr"))
  if (test$of != "auc") {
    refuse_partial(list(...))
  }
  test$method <- choose_test(method, test)
  test$rate <- switch(test$method, sensitivity = sensitivity, specificity = specificity)
  hypothesis <- read_hypothesis(test, alternative, margin, null.auc, conf.level)
  # Precision depends on the prevalence, so by default the classes' sizes vary for it.
  plan <- function() read_plan(boot.n, boot.stratified %||% (test$of == "auc"), progress)
  fields <- switch(test$method,
    venkatraman = venkatraman_test(test, hypothesis, plan(), ties.method),
    delong = normal_test(test, hypothesis, delong_difference(test)),
    normal_test(test, hypothesis, bootstrap_difference(test, plan()))
  )
  names <- name_pair(substitute(roc1), if (!missing(roc2)) substitute(roc2))
  name_test_data(new_htest(fields, test, hypothesis), names)
}

#' @method roc.test smooth.roc
#' @export
roc.test.smooth.roc <- function(roc1, roc2, ...) {
  names <- name_pair(substitute(roc1), if (!missing(roc2)) substitute(roc2))
  name_test_data(roc.test.roc(roc1, roc2, ...), names, match.call())
}

#' @method roc.test auc
#' @export
roc.test.auc <- roc.test.smooth.roc

#' @rdname roc.test
#' @method roc.test list
#' @export
roc.test.list <- function(curves, contrast = NULL, paired = NULL, conf.level = 0.95, ...) {
  if (is_result_list(curves) && length(curves) == 2L && is.null(contrast)) {
    curves <- as_results(curves)
    names <- lapply(names(curves), as.name)
    test <- as.call(c(roc.test, names, list(paired = paired, conf.level = conf.level, ...)))
    return(eval(test, lapply(curves, identity)))
  }
  names <- short_deparse(substitute(curves))
  refuse_pair_settings(list(...))
  curves <- lapply(read_curves(curves, "curves"), with_area, NULL, list(...))
  if (length(curves) < 2L) {
    abort_argument("curves", "a list of two or more curves", curves)
  }
  need_delong(curves, "DeLong's joint test")
  test <- arrange_curves(curves, paired)
  fields <- joint_fields(test, contrast, as_number(conf.level, 0, 1))
  name_test_data(new_joint_htest(fields, test), names)
}

#' @method roc.test rocrs_results
#' @export
roc.test.rocrs_results <- roc.test.list

# Stop if a joint test is given a setting that only a test of two curves has.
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

#' @rdname roc.test
#' @method roc.test default
#' @export
roc.test.default <- function(response, predictor1, predictor2 = NULL, na.rm = TRUE, method = NULL,
                             ...) {
  piped <- !missing(response) && is_table(response)
  if (piped && gives_formula(substitute(predictor1), response, parent.frame())) {
    # The data came first, through a pipe.
    data <- response
    return(roc.test.formula(predictor1, data, na.rm = na.rm, method = method, ...))
  }
  if (!missing(response) && is.list(response) && !is.data.frame(response)) {
    abort_not_curve(response, "response", "a curve, a list of curves, a formula or labels")
  }
  if (missing(response) || missing(predictor1)) {
    abort("argument", "Give `roc.test()` curves, a formula, or `response` and `predictor1`.")
  }
  exprs <- list(substitute(predictor1), substitute(predictor2))
  source <- name_pair(exprs[[1L]], exprs[[2L]])
  predictors <- c(list(predictor1), if (!is.null(predictor2)) list(predictor2))
  markers <- Map(vector_marker, predictors, exprs[seq_along(predictors)], list(parent.frame()))
  if (is.null(predictor2) && length(dim(predictor1)) == 2L) {
    columns <- as.list(as.data.frame(predictor1))
    markers <- Map(new_marker, columns, names(columns), lapply(names(columns), as_name))
    source <- if (is.null(colnames(predictor1))) source else name_columns(names(columns), source)
  } else if (is.null(predictor2) && !missing(predictor2)) {
    abort("argument", "`predictor2` is `NULL`. Check its name, or leave it out to test one curve.")
  }
  if (length(markers) == 0L) {
    abort_argument("predictor1", "one or more columns of scores", predictor1)
  }
  labels <- substitute(response)
  curves <- roc.default(new_data(response, markers, written(labels)), na.rm = na.rm, ...)
  test_new_curves(curves, c(list(method = method), list(...)), source, short_deparse(labels))
}

#' @rdname roc.test
#' @method roc.test formula
#' @export
roc.test.formula <- function(formula, data, ...) {
  call <- match.call()
  formula <- in_scope(formula, !missing(data), parent.frame())
  if (!missing(data) && length(group_columns(data)) > 0L) {
    abort(
      "grouped", "Should the test be within each group, or between them? Use `dplyr::group_map()` ",
      "for the first, or give `roc.test()` the groups' curves from `roc()`."
    )
  }
  curves <- roc.formula(formula, data, ...)
  columns <- if (identical(class(curves), "list")) names(curves) else deparse1(formula[[3L]])
  source <- name_columns(columns, if (!missing(data)) short_deparse(substitute(data)))
  test_new_curves(curves, dots_beside_rows(...), source, short_deparse(formula[[2L]]), call)
}

# Tests what `roc()` returned. `predictors` and `response` are what to call the data.
test_new_curves <- function(curves, dots, predictors, response, call = NULL) {
  curves <- if (is.object(curves) || !is.list(curves)) list(curves) else curves
  if (!all(vapply(curves, is.list, NA))) {
    return(NA)
  }
  if (length(dots[["times"]]) > 1L && length(curves) > length(dots[["times"]])) {
    abort(
      "times",
      "Compare markers at one of `times`, or at each with `auc_over_time(difference = TRUE)`."
    )
  }
  dots <- dots[!names(dots) %in% c("", arguments_of("roc.default"))]
  result <- if (length(curves) %in% 1:2 && is.null(dots[["contrast"]])) {
    do.call(function(...) roc.test.roc(...), c(unname(curves), dots), quote = TRUE)
  } else {
    names(curves) <- names(curves) %||% paste0("roc", seq_along(curves))
    do.call(function(...) roc.test.list(...), c(list(curves), dots), quote = TRUE)
  }
  levels <- toString(levels_of(curves[[1L]]))
  name_test_data(result, paste0(predictors, " by ", response, " (", levels, ")"), call)
}

name_pair <- function(first, second) {
  paste(c(short_deparse(first), short_deparse(second)), collapse = " and ")
}

name_columns <- function(columns, data) {
  paste(c(paste(columns, collapse = " and "), data), collapse = " in ")
}
