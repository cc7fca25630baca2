#' Coordinates of a ROC curve
#'
#' `coords()` returns measures of a test at chosen points of its curve. To choose
#' one threshold for use, with intervals, see [cutpoint()].
#'
#' @section Points:
#' * `"all"`: every threshold.
#' * `"local maximas"`: the upper-left corners, which no neighbour beats.
#' * `"best"`: all the points that tie for the highest \eqn{se + r \times sp} (`"youden"`)
#'   or the lowest \eqn{(1 - se)^2 + r (1 - sp)^2} (`"closest.topleft"`), where
#'   \eqn{r = (1 - prevalence) / (cost \times prevalence)}.
#' * Numbers: the points where `input` has those values. Between two points the
#'   rates are interpolated and the threshold is `NA`. Where several points share
#'   the value, the one nearest the top left is taken.
#'
#' If the curve has a partial area, the first three keep to its band.
#'
#' @section Measures:
#' | Name | Meaning |
#' |---|---|
#' | `threshold` | the cut on the scores; smoothed curves have none |
#' | `tp`, `fp`, `tn`, `fn` | the cells of the cross table |
#' | `sensitivity`, `recall`, `tpr` | tp / (tp + fn) |
#' | `specificity`, `tnr` | tn / (tn + fp) |
#' | `fnr`, `1-sensitivity`; `fpr`, `1-specificity` | their complements |
#' | `ppv`, `precision`; `npv` | tp / (tp + fp); tn / (tn + fn) |
#' | `fdr`, `1-ppv`; `1-npv` | their complements |
#' | `accuracy`, `1-accuracy` | the shares right and wrong |
#' | `lr_pos`, `lr_neg` | the likelihood ratios |
#' | `youden`, `closest.topleft` | the two criteria above; Youden's J is `youden - 1` |
#' | `f1` | 2 tp / (2 tp + fp + fn) |
#' | `mcc` | Matthews' correlation, from -1 to 1 even in percent |
#' | `flagged` | tp + fp, the rows that test positive |
#' | `lift` | `ppv` over the share of cases |
#'
#' Empty cells are not corrected: a share of nobody is `NaN`, and a ratio may be infinite.
#'
#' `ret = "all"` gives all but the last four. `input` may be any measure in the first five rows, or
#' `"flagged"`: the precision at k is `coords(r, k, "flagged", "precision")`, and a `k` below 1 is a
#' share of the rows. Where the k-th row is
#' tied with others, they enter in proportion.
#'
#' @param roc,smooth.roc,auc (`roc`, `smooth.roc` or `auc`) A curve, or its area.
#' @param x (`character(1)`, `numeric` or `cutpoint`) The points. By default, `"all"`.
#' @param input (`character(1)`) The measure that a numeric `x` gives.
#' @param ret (`character`) The measures to return. Names may be abbreviated.
#' @param ignore.partial.auc (`logical(1)`) Whether to look beyond a partial area's band.
#' @param best.method (`character(1)`) The criterion of `"best"`.
#' @param best.weights (`numeric(2)`) The cost of a false negative in false
#'   positives, and the prevalence.
#' @param as.list,as.matrix,transpose (`logical(1)`) Return a list for each point,
#'   a matrix, or a matrix with a column for each point.
#' @param drop (`logical(1)`) Whether a list or a transposed matrix of one point,
#'   or one measure, is simplified.
#' @param ... (any) Passed between methods.
#' @return A data frame with a row for each point and a column for each measure.
#' @references Youden WJ (1950). Index for rating diagnostic tests. *Cancer* 3, 32-35.
#' @examples
#' r <- roc(disease ~ age, alzheimer, quiet = TRUE)
#' coords(r, "best")
#' coords(r, "best", best.method = "closest.topleft", ret = c("threshold", "ppv", "npv"))
#' coords(r, c(0.75, 1), input = "sensitivity")
#' coords(r, 65, ret = c("tp", "fp", "tn", "fn", "f1"))
#' @export
coords <- function(...) {
  check_names(...names(), "coords.roc", also = c("smooth.roc", "auc"))
  UseMethod("coords")
}

#' @rdname coords
#' @export
coords.roc <- function(roc, x, input = "threshold",
                       ret = c("threshold", "specificity", "sensitivity"),
                       ignore.partial.auc = FALSE, as.list = FALSE, drop = TRUE,
                       best.method = c("youden", "closest.topleft"), best.weights = c(1, 0.5),
                       transpose = FALSE, as.matrix = FALSE, ...) {
  curve <- read_curve(roc)
  x <- if (missing(x) || is.null(x)) "all" else x
  ret <- read_measures(ret, curve)
  rule <- best_rule(best.method, best.weights, if (!as_flag(ignore.partial.auc)) curve$part$band)
  points <- find_points(curve, x, input, rule)
  if (length(points$specificity) == 0L) {
    warn("empty", "No coordinates found, returning NULL. The partial AUC's band may be too narrow.")
    return(NULL)
  }
  table <- measure_points(points, ret, curve, weight = rule$weight)
  # The name that pROC's scripts print for a single point with derived measures.
  derived <- length(table[[1L]]) == 1L && !all(ret %in% point_fields) &&
    !(curve$is_smooth && is.character(x))
  shape_coords(
    table, points$names %||% if (derived) "threshold", as_flag(as.list), as_flag(as.matrix),
    as_flag(transpose), drop = if (!missing(drop)) as_flag(drop)
  )
}

#' @rdname coords
#' @export
coords.smooth.roc <- function(smooth.roc, x, input, ret = c("specificity", "sensitivity"),
                              ignore.partial.auc = FALSE, as.list = FALSE, drop = TRUE,
                              best.method = c("youden", "closest.topleft"),
                              best.weights = c(1, 0.5), transpose = FALSE, as.matrix = FALSE, ...) {
  settings <- list(
    x = if (!missing(x)) x, input = if (!missing(input)) input, ret = ret,
    ignore.partial.auc = ignore.partial.auc, as.list = as.list, best.method = best.method,
    best.weights = best.weights, transpose = transpose, as.matrix = as.matrix
  )
  call_with(coords.roc, smooth.roc, c(settings, if (!missing(drop)) list(drop = drop)))
}

#' @rdname coords
#' @export
coords.auc <- function(auc, ...) {
  curve <- read_curve(auc)
  if (curve$is_smooth) coords.smooth.roc(curve, ...) else coords.roc(curve, ...)
}

#' @export
coords.default <- function(roc, ...) {
  read_curve(roc)
}

# `drop` is NULL if it was not given.
shape_coords <- function(table, row_names, as_list, as_matrix, transpose, drop) {
  rows <- length(table[[1L]])
  names(table) <- make.unique(names(table))
  frame <- new_frame(table, row_names)
  if (as_list) {
    points <- lapply(seq_len(rows), function(row) lapply(table, `[[`, row))
    if (rows == 1L && (drop %||% TRUE)) points[[1L]] else points
  } else if (transpose) {
    if (rows == 1L && (drop %||% TRUE)) unlist(table) else t(frame)[, , drop = drop %||% TRUE]
  } else {
    shaped <- if (as_matrix) as.matrix(frame) else frame
    if (isTRUE(drop)) shaped[, , drop = TRUE] else shaped
  }
}
