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
#' A list of two is the test of two curves. More curves, or a `contrast`,
#' get DeLong's joint chi-square test, or with clusters an F test. Its
#' degrees of freedom are the rank of the
#' contrasts' covariance, so a redundant marker adds none. The field `pairwise`
#' compares each pair, with Holm's adjustment in `p.adjusted`.
#'
#' @section Groups:
#' With `by`, or on dplyr's groups, each group gets its own test, and so does each of several
#' `times` where there are several markers. To compare the groups with one another, give
#' `roc.test()` their curves from [roc()].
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
#' @return A list of class `"htest"`, which also holds the curves compared. Groups give a
#'   [table][rocrs_table] with their keys, the `predictor`, any `estimate` with its `conf.low` and
#'   `conf.high`, the `statistic` and the `p.value`.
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
#' roc.test(outcome ~ s100b + ndka, aSAH, by = gender, quiet = TRUE)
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
  dots <- list(...)
  curves <- list(with_area(read_curve(roc1), reuse.auc, dots))
  if (!missing(roc2)) {
    curves[[2L]] <- with_area(read_curve(roc2), reuse.auc, dots)
    check_comparable(curves[[1L]], curves[[2L]])
  }
  test <- arrange_curves(curves, paired)
  test$of <- as_choice(of, c("auc", "ap", "pr"))
  if (test$of != "auc") {
    refuse_partial(dots)
  }
  test$method <- choose_test(method, test)
  test$rate <- switch(test$method, sensitivity = sensitivity, specificity = specificity)
  hypothesis <- read_hypothesis(test, alternative, margin, null.auc, conf.level)
  # Precision depends on the prevalence, so by default the classes' sizes vary for it.
  plan <- function() read_plan(boot.n, boot.stratified %||% (test$of == "auc"), progress)
  fields <- switch(test$method,
    venkatraman = venkatraman_test(test, hypothesis, plan(), ties.method),
    delong = normal_test(test, hypothesis, delong_contrast(test)),
    normal_test(test, hypothesis, bootstrap_contrast(test, plan()))
  )
  new_htest(
    fields, test, hypothesis, name_pair(substitute(roc1), if (!missing(roc2)) substitute(roc2))
  )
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
  name <- short_deparse(substitute(curves))
  if (is_result_list(curves)) {
    curves <- lapply(as_results(curves), identity)
  }
  if (is.list(curves) && length(curves) == 2L && is.null(contrast)) {
    return(
      test_two(
        with_own_names(curves), is.null(names(curves)), paired = paired, conf.level = conf.level,
        ...
      )
    )
  }
  if (length(curves) > 2L && is_list_of(curves, "cutpoint")) {
    refuse_dots(...names(), ...length() + length(contrast), roc.test.cutpoint)
    return(compare_many_cutpoints(curves, paired, conf.level))
  }
  refuse_pair_settings(list(...))
  curves <- lapply(read_curves(curves, "curves"), with_area, NULL, list(...))
  if (length(curves) < 2L) {
    abort_argument("curves", "a list of two or more curves", curves)
  }
  need_delong(curves, "DeLong's joint test")
  test <- arrange_curves(curves, paired)
  new_joint_htest(joint_fields(test, contrast, as_number(conf.level, 0, 1)), test, name)
}

# The test of a list's two elements, under their own names unless the list had none.
test_two <- function(.two, .is_unnamed, ...) {
  if (!is_result_list(.two)) {
    read_curves(.two, "curves")
  }
  names(.two) <- if (.is_unnamed) c("roc1", "roc2") else names(.two)
  arguments <- c(lapply(names(.two), as.name), lapply(list(...), enquote))
  eval(as.call(c(roc.test, arguments)), .two)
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

name_pair <- function(first, second) {
  paste(c(short_deparse(first), short_deparse(second)), collapse = " and ")
}
