#' Use, print, plot and convert a chosen threshold
#'
#' `predict()` classifies new scores. `plot()` shows how each class's scores are
#' spread, cases above and controls below, with the cut between them.
#'
#' @param object,x (`cutpoint`) From [cutpoint()].
#' @param newdata (vector or `data.frame`) Scores, or data that hold the curve's
#'   predictor. By default, the curve's own scores.
#' @param digits (`numeric(1)`) Decimals, two fewer in percent.
#' @param breaks (`numeric(1)`) About how many bars each class gets.
#' @param col (two colours) For the controls and the cases.
#' @param xlab,main (`character(1)` or `NULL`) Titles. By default the predictor and the rule.
#' @param row.names,optional (any) Unused.
#' @param ... (any) For `plot()`, graphical parameters.
#' @return `predict()` returns a factor with the curve's levels, which is `NA`
#'   for a missing score. `as.data.frame()` returns a row for each metric, with
#'   `threshold`, `metric`, `estimate`, `conf.low` and `conf.high`, and
#'   `out.of.bag` after validation.
#' @examples
#' cut <- cutpoint(roc(disease ~ age, alzheimer, quiet = TRUE))
#' predict(cut, c(58, 63, 80))
#' as.data.frame(cut)
#' plot(cut)
#' @export
predict.cutpoint <- function(object, newdata, ...) {
  refuse_dots(...names(), ...length(), "predict.cutpoint")
  curve <- cut_curve(object)
  scores <- if (missing(newdata)) curve$predictor else new_scores(newdata, curve)
  codes <- 1L + as.vector(tests_positive(scores, object$threshold, curve$direction))
  stats::setNames(as_factor(codes, as.character(curve$levels)), names(scores))
}

#' The curve of a `cutpoint` object, which is checked on the way
#' @param x (`cutpoint`) The object.
#' @noRd
cut_curve <- function(x) {
  sound <- is.list(x) && inherits(x[["roc"]], "roc") && has_choice(x) && has_performance(x)
  if (sound) check_curve(x$roc) else abort_damaged()
}

#' Whether a `cutpoint` object has its threshold, and says how it was chosen
#' @inheritParams cut_curve
#' @noRd
has_choice <- function(x) {
  optional <- x[c("cost", "prevalence", "constraints")]
  is_number(x[["threshold"]]) && is.numeric(x[["ties"]]) && is_string(x[["method"]]) &&
    all(vapply(optional, function(field) is.null(field) || is.numeric(field), NA))
}

#' Whether a `cutpoint` object has its table, its metrics and any validation of them
#' @inheritParams cut_curve
#' @noRd
has_performance <- function(x) {
  validation <- x[["validation"]]
  validated <- is.null(validation) || is.list(validation) &&
    all(
      is.numeric(validation$threshold), is.numeric(validation$out.of.bag),
      is_number(validation$boot.n)
    )
  validated && is.numeric(x[["table"]]) && identical(dim(x$table), c(2L, 2L)) &&
    is_number(x[["conf.level"]]) && is.data.frame(x[["metrics"]]) &&
    identical(unname(lengths(x$metrics)), rep(length(metric_titles), 4L)) &&
    identical(x$metrics$metric, names(metric_titles)) && all(vapply(x$metrics[-1L], is.double, NA))
}

#' New scores, on the scale of a curve's thresholds
#' @param newdata (any) See `predict.cutpoint()`.
#' @param curve (`roc`) The curve.
#' @noRd
new_scores <- function(newdata, curve) {
  if (is.data.frame(newdata)) {
    newdata <- predictor_in(newdata, variable_names(curve)$predictor)
  }
  original <- curve$original.predictor
  if (is.ordered(original) && is_text(newdata)) {
    unknown <- setdiff(as.character(newdata), c(levels(original), NA))
    if (length(unknown) > 0L) {
      abort_argument("newdata", paste("among the levels", show_values(levels(original))), unknown)
    }
    newdata <- ordered(newdata, levels(original))
  } else if (inherits(original, "difftime") && inherits(newdata, "difftime")) {
    units(newdata) <- units(original)
  }
  suppressWarnings(read_scores(newdata, "newdata"), classes = "rocrs_warning_ranked")
}

#' Find a predictor in a data frame: a column, or an expression of its columns
#' @param data (`data.frame`) The data.
#' @param name (`character(1)` or `NULL`) What the curve calls its predictor.
#' @noRd
predictor_in <- function(data, name) {
  column <- intersect(c(name, sub("^[[:alnum:]._]+[$]", "", name)), names(data))
  if (length(column) > 0L) {
    return(data[[column[1L]]])
  }
  expr <- tryCatch(str2lang(name), error = function(error) NULL)
  if (length(all.vars(expr)) == 0L || !all(all.vars(expr) %in% names(data))) {
    abort(
      "argument", "`newdata` must hold the predictor ", show_values(name),
      ", or be the scores themselves."
    )
  }
  if (!all(all.names(expr) %in% c(all.vars(expr), rowwise_functions))) {
    abort(
      "argument", "The predictor ", show_values(name), " may depend on the other rows, as ",
      "`scale()` does. Give `newdata` as scores on the scale of the original ones."
    )
  }
  eval(expr, data, asNamespace("stats"))
}

# Functions whose result for a row is the same in any data.
rowwise_functions <- c(
  "(", "I", "+", "-", "*", "/", "^", "abs", "sqrt", "exp", "log", "log2", "log10", "log1p",
  "round", "pmin", "pmax", "plogis", "qlogis"
)

#' @rdname predict.cutpoint
#' @export
as.data.frame.cutpoint <- function(x, row.names = NULL, optional = FALSE, ...) {
  cut_curve(x)
  frame <- cbind(threshold = x$threshold, x$metrics)
  frame$out.of.bag <- unname(x$validation$out.of.bag[frame$metric])
  frame
}

metric_titles <- c(
  sensitivity = "Sensitivity", specificity = "Specificity", ppv = "PPV", npv = "NPV",
  accuracy = "Accuracy", f1 = "F1", j = "Youden's J", lr_pos = "LR+", lr_neg = "LR-"
)

#' @rdname predict.cutpoint
#' @export
print.cutpoint <- function(x, digits = 3, ...) {
  curve <- cut_curve(x)
  decimals <- max(as_whole(digits, 1, 15) - 2 * curve$percent, 0)
  number <- function(values) formatC(values, digits = decimals, format = "f", width = 1)
  writeLines(c(rule_in_words(x), choice_in_words(x), ""))
  print(percent_table(x$table, variable_names(curve)$response), quote = FALSE, right = TRUE)
  metrics <- as.data.frame.cutpoint(x)
  shown <- cbind(
    number(metrics$estimate), paste(number(metrics$conf.low), "to", number(metrics$conf.high))
  )
  dimnames(shown) <- list(
    metric_titles[metrics$metric], c("Estimate", interval_title(x$conf.level))
  )
  if (!is.null(x$validation)) {
    shown <- cbind(
      shown, `Out of bag` = ifelse(is.na(metrics$out.of.bag), "", number(metrics$out.of.bag))
    )
  }
  cat("\n")
  print(shown, quote = FALSE, right = TRUE)
  writeLines(cut_notes(x))
  invisible(x)
}

#' A rule such as "Yes if age >= 63"
#' @inheritParams cut_curve
#' @noRd
rule_in_words <- function(x) {
  curve <- x$roc
  name <- variable_names(curve)$predictor %||% "score"
  paste(curve$levels[2L], "if", name, if (curve$direction == "<") ">=" else "<=", show_threshold(x))
}

#' A threshold in few digits, but enough to classify every row as it does
#' @inheritParams cut_curve
#' @noRd
show_threshold <- function(x) {
  curve <- x$roc
  original <- curve$original.predictor
  if (inherits(original, c("ordered", "Date", "POSIXct")) && is.finite(x$threshold)) {
    # A midpoint of two grades or days is neither, so name the first that is positive.
    scores <- new_scores(original, curve)
    positive <- which(tests_positive(scores, x$threshold, curve$direction))
    if (length(positive) > 0L) {
      return(format(original[positive[which.min(abs(scores[positive] - x$threshold))]]))
    }
  }
  candidates <- signif(x$threshold, c(if (x$method != "fixed") 4:14, 15))
  points <- points_at_thresholds(curve, c(x$threshold, candidates))
  same <- points$sensitivity == points$sensitivity[1L] &
    points$specificity == points$specificity[1L]
  if (any(same[-1L])) {
    format(candidates[same[-1L]][1L], digits = 15)
  } else {
    format(x$threshold, digits = 17)
  }
}

#' How a threshold was chosen
#' @inheritParams cut_curve
#' @noRd
choice_in_words <- function(x) {
  if (x$method == "fixed") {
    return("The threshold was given.")
  }
  goal <- switch(x$method,
    youden = "the highest Youden's J",
    closest.topleft = "the point closest to the top left",
    f1 = "the highest F1",
    cost = paste0("the least cost, a false negative costing ", count_of(x$cost, "false positive")),
    paste("the highest", x$method)
  )
  limits <- paste(names(x$constraints), ">=", x$constraints, collapse = " and ")
  c(
    paste0("Chosen for ", goal, if (length(x$constraints) > 0L) paste(" with", limits), "."),
    if (length(x$ties) > 0L) paste0(
      "Equally good, but less sensitive: ", show_values(signif(x$ties, 7), 10), "."
    )
  )
}

#' A cross table as text, with column percentages and totals
#' @param table (`table`) The counts.
#' @param response (`character(1)` or `NULL`) What to call the truth.
#' @noRd
percent_table <- function(table, response) {
  counts <- cbind(table, Total = rowSums(table))
  counts <- rbind(counts, Total = colSums(counts))
  shares <- sprintf("%.1f%%", 100 * t(t(counts) / counts[3L, ]))
  cells <- paste(
    format(counts, digits = 4, scientific = FALSE),
    format(paste0("(", shares, ")"), justify = "right")
  )
  matrix(
    cells, 3L, dimnames = stats::setNames(dimnames(counts), c("Prediction", response %||% "Truth"))
  )
}

#' The notes under a printed threshold
#' @inheritParams cut_curve
#' @noRd
cut_notes <- function(x) {
  validation <- x$validation
  notes <- c(
    if (x$roc$percent) "All but the likelihood ratios are in percent.",
    if (!is.null(x$prevalence)) paste0(
      "PPV, NPV, accuracy and F1 are at a prevalence of ", x$prevalence, "."
    ),
    if (!is_simple_sample(x$roc)) sampling_line(x$roc),
    if (!is.null(validation)) {
      bounds <- paste(signif(validation$threshold[c(1L, 3L)], 4), collapse = " to ")
      paste0(
        "Threshold's ", interval_title(x$conf.level), ": ", bounds, " (",
        count_of(validation$boot.n, "bootstrap replicate"), ")."
      )
    }
  )
  c(character(), if (length(notes) > 0L) "", notes)
}

#' @rdname predict.cutpoint
#' @export
plot.cutpoint <- function(x, breaks = 30, col = c("#94A3B8", "#2563EB"), xlab = NULL, main = NULL,
                          ...) {
  curve <- cut_curve(x)
  span <- score_range(c(score_range(curve$predictor), x$threshold))
  edges <- pretty(span, min(as_whole(breaks, 1, 1000), length(curve$thresholds)))
  # A bar's edge lies on the cut, so that no bar holds both results.
  if (is.finite(x$threshold)) {
    width <- diff(edges[1:2])
    edges <- c(
      edges[1L] - width, edges, if (max(edges) == span[2L]) span[2L] + width
    ) + (x$threshold - edges[1L]) %% width
    edges[which.min(abs(edges - x$threshold))] <- x$threshold
  }
  outer <- c(-Inf, edges[-c(1L, length(edges))], Inf)
  below <- points_at_thresholds(curve, outer)
  heights <- abs(cbind(diff(below$specificity), diff(below$sensitivity))) / full_rate(curve) * 100
  graphics::plot.default(
    range(edges), c(-1, 1) * max(heights) * 1.15,
    type = "n", yaxt = "n", xlab = xlab %||% variable_names(curve)$predictor %||% "Score",
    ylab = "Share of the class (%)", main = main %||% rule_in_words(x), ...
  )
  graphics::axis(2, graphics::axTicks(2), abs(graphics::axTicks(2)), las = 1)
  for (class in 1:2) {
    tops <- heights[, class] * c(-1, 1)[class]
    graphics::rect(
      edges[-length(edges)], 0, edges[-1L], tops, col = rep_len(col, 2L)[class], border = "white"
    )
    graphics::legend(
      c("bottomleft", "topleft")[class], legend = curve$levels[class],
      fill = rep_len(col, 2L)[class], border = NA, bty = "n"
    )
  }
  graphics::abline(h = 0, v = x$threshold, lty = c("solid", "dashed"))
  invisible(x)
}
