#' Precision-recall and ROC curves, as PRROC makes them
#'
#' `class0` is the **positive** class, whose scores should be the higher. The
#' form that cannot be got the wrong way round is `pr.curve(r)`, with a curve
#' from [roc()]; it keeps that curve's direction, counts and weights.
#'
#' | Data | Call |
#' |---|---|
#' | a curve | `pr.curve(r)` |
#' | each class's scores | `pr.curve(positives, negatives)` |
#' | labels of 0 and 1, or probabilities of being positive | `pr.curve(s, weights.class0 = y)` |
#' | weighted scores | all four of the first arguments |
#'
#' [avg_precision()] explains the areas.
#'
#' @param scores.class0 (`numeric`, `roc` or `list`) The positives' scores, all scores, a curve, or
#'   a list of curves.
#' @param scores.class1 (`numeric`) The negatives' scores.
#' @param weights.class0,weights.class1 (`numeric` or `NULL`) A weight for each score.
#'   Given only the first, the second is `1 - weights.class0`.
#' @param sorted (any) Accepted for PRROC's scripts, and unused.
#' @param curve (`logical(1)`) Whether to return the curve's points, for plots.
#' @param minStepSize (`numeric(1)` or `NULL`) The most positives between two
#'   points of the curve. By default 1 or, with weights, at most 1% of them.
#' @param max.compute,min.compute,rand.compute (`logical(1)`) Whether to add the
#'   results of the best scores possible, the worst, and random ones.
#' @param dg.compute (`logical(1)`) Whether to compute Davis and Goadrich's area,
#'   which weighted data do not have.
#' @return A list of class `"PRROC"`: the `type`; `auc.integral` and
#'   `auc.davis.goadrich`, or `auc`; and as requested `curve`, `max`, `min` and
#'   `rand`. `curve` is a matrix of recall, precision and score, or of false
#'   positive rate, sensitivity and score.
#' @references Grau J, Grosse I, Keilwagen J (2015). PRROC: computing and
#'   visualizing precision-recall and receiver operating characteristic curves in
#'   R. *Bioinformatics* 31, 2595-2597.
#' @seealso [plot.PRROC()]
#' @examples
#' pr.curve(roc(disease ~ age, alzheimer, quiet = TRUE))
#' ill <- alzheimer$disease == "Yes"
#' pr.curve(alzheimer$age[ill], alzheimer$age[!ill], curve = TRUE)$curve
#' roc.curve(alzheimer$age, weights.class0 = ill)
#' @export
pr.curve <- function(scores.class0, scores.class1 = scores.class0, weights.class0 = NULL,
                     weights.class1 = NULL, sorted = FALSE, curve = FALSE, minStepSize = NULL,
                     max.compute = FALSE, min.compute = FALSE, rand.compute = FALSE,
                     dg.compute = TRUE) {
  if (!missing(scores.class0) && is_plain_list(scores.class0)) {
    return(each_prroc(pr.curve, match.call(), environment()))
  }
  data <- prroc_input(environment(), names(sys.call()))
  request <- list(
    type = "PR", rows = as_flag(curve), whole = as_flag(dg.compute) && data$whole,
    spacing = as_number(minStepSize %||% data$spacing, 0, open = TRUE, arg = "minStepSize")
  )
  with_bounds(data, request, max.compute, min.compute, rand.compute)
}

#' @rdname pr.curve
#' @export roc.curve
roc.curve <- function(scores.class0, scores.class1 = scores.class0, weights.class0 = NULL,
                      weights.class1 = NULL, sorted = FALSE, curve = FALSE, max.compute = FALSE,
                      min.compute = FALSE, rand.compute = FALSE) {
  if (!missing(scores.class0) && is_plain_list(scores.class0)) {
    return(each_prroc(roc.curve, match.call(), environment()))
  }
  data <- prroc_input(environment(), names(sys.call()))
  request <- list(type = "ROC", rows = as_flag(curve))
  with_bounds(data, request, max.compute, min.compute, rand.compute)
}

each_prroc <- function(fun, call, frame) {
  others <- mget(setdiff(names(call)[-1L], "scores.class0"), frame)
  each_result(frame$scores.class0, "scores.class0", function(curve) {
    do.call(fun, c(list(roc_object(curve)), others))
  })
}

# As `prroc_data()`, but the first argument may also be a curve.
prroc_input <- function(frame, named) {
  need_arguments(frame, "scores.class0")
  if (!inherits(frame$scores.class0, c(curve_classes, multiclass_classes))) {
    return(prroc_data(frame, named))
  }
  weighted <- !is.null(frame$weights.class0) || !is.null(frame$weights.class1)
  if (!eval(quote(missing(scores.class1)), frame) || weighted) {
    abort("argument", "A curve brings its own scores and weights. Give those to `roc()`.")
  }
  curve_prroc_data(refuse_smooth(read_curve(frame$scores.class0, "scores.class0"), "This curve"))
}

with_bounds <- function(data, request, max.compute, min.compute, rand.compute) {
  result <- new_prroc(data, request)
  if (as_flag(max.compute)) {
    result$max <- new_prroc(extreme_scores(data, 1), request)
  }
  if (as_flag(min.compute)) {
    result$min <- new_prroc(extreme_scores(data, -1), request)
  }
  if (as_flag(rand.compute)) {
    result$rand <- random_prroc(request$type, data$sizes[2L] / sum(data$sizes))
  }
  result
}
