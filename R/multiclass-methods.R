#' @rdname auc
#' @export
auc.multiclass.roc <- function(multiclass.roc, ...) {
  multiclass_area(multiclass.roc, list(...))
}

#' @rdname auc
#' @export
auc.mv.multiclass.roc <- function(mv.multiclass.roc, ...) {
  multiclass_area(mv.multiclass.roc, list(...))
}

#' The average area of a multiclass object
#' @param x (`multiclass.roc` or `mv.multiclass.roc`) The object.
#' @param dots (`list`) Arguments that may be for `auc()`.
#' @noRd
multiclass_area <- function(x, dots) {
  curves <- averaged_curves(x)
  areas <- lapply(curves, call_with, fun = auc.roc, dots = dots)
  sizes <- vapply(curves, function(curve) length(curve$cases), 0)
  value <- average_areas(x, as.matrix(vapply(areas, `[[`, 0, 1L)), sizes)
  area <- new_auc(value, x$percent, x, part_of(areas[[1L]]))
  `class<-`(area, c(sub("roc$", "auc", class(x)[1L]), "numeric"))
}

#' Average the curves' areas
#' @inheritParams multiclass_area
#' @param areas (`matrix`) A row for each curve, and a column for each average wanted.
#' @param sizes (`numeric` or `matrix`) Each curve's cases.
#' @noRd
average_areas <- function(x, areas, sizes) {
  if (identical(x[["average"]], "weighted")) {
    colSums(areas * sizes) / colSums(as.matrix(sizes))
  } else {
    colMeans(areas)
  }
}

#' @rdname ci
#' @export
ci.multiclass.roc <- function(multiclass.roc, of = "auc", ...) {
  as_choice(of, "auc")
  multiclass_interval(multiclass.roc, ...)
}

#' @rdname ci
#' @export
ci.multiclass.auc <- function(multiclass.auc, of = "auc", ...) {
  as_choice(of, "auc")
  multiclass_interval(multiclass.auc, ...)
}

#' @rdname ci.auc
#' @method ci.auc multiclass.roc
#' @export
ci.auc.multiclass.roc <- function(multiclass.roc, ...) {
  multiclass_interval(multiclass.roc, ...)
}

#' @rdname ci.auc
#' @method ci.auc multiclass.auc
#' @export
ci.auc.multiclass.auc <- function(multiclass.auc, ...) {
  multiclass_interval(multiclass.auc, ...)
}

#' @export
ci.mv.multiclass.roc <- ci.multiclass.roc

#' @export
ci.mv.multiclass.auc <- ci.multiclass.auc

#' @method ci.auc mv.multiclass.roc
#' @export
ci.auc.mv.multiclass.roc <- ci.auc.multiclass.roc

#' @method ci.auc mv.multiclass.auc
#' @export
ci.auc.mv.multiclass.auc <- ci.auc.multiclass.auc

#' The bootstrap interval of a multiclass area. All the curves share each replicate's rows.
#' @param x (`list` or `numeric(1)`) A multiclass object, or its area.
#' @inheritParams ci.auc
#' @noRd
multiclass_interval <- function(x, conf.level = 0.95, method = "bootstrap", boot.n = 2000,
                                boot.stratified = TRUE, progress = NULL, alternative = NULL,
                                transform = NULL, ...) {
  as_choice(method, "bootstrap")
  refuse_transform(as_choice(transform, c("none", "logit")))
  area <- if (is.list(x)) x[["auc"]] else x
  x <- if (is.list(x)) x else attr(x, "roc")
  if (is.null(area) || "partial.auc" %in% ...names()) {
    area <- multiclass_area(x, list(...))
  }
  alternative <- as_choice(alternative, c("two.sided", "less", "greater"))
  probabilities <- interval_probabilities(conf.level, alternative)
  replicates <- resample_multiclass(x, part_of(area), read_plan(boot.n, boot.stratified, progress))
  bounds <- percentile_bounds(
    replicates, probabilities, largest_area(list(auc = area, percent = x$percent))
  )
  new_ci_auc(bounds, area, conf.level, "bootstrap", boot.n, boot.stratified, alternative)
}

#' The replicates of a multiclass area
#' @inheritParams multiclass_area
#' @param part (`list` or `NULL`) From `part_of()`.
#' @param plan (`list`) From `read_plan()`.
#' @noRd
resample_multiclass <- function(x, part, plan) {
  curves <- averaged_curves(x)
  data <- suppressWarnings(multiclass_data(x$response, x$predictor, x$levels))
  used <- unlist(data$rows, use.names = FALSE)
  unit <- match(seq_along(data$response), if (plan$stratified) used else sort(used)) - 1L
  track <- function(curve, contest, statistic) {
    c(
      track_curve(curve, statistic),
      list(control_units = unit[contest$controls], case_units = unit[contest$cases])
    )
  }
  contests <- contests_of(data, x[["average"]] %||% "hand.till")
  statistics <- list(c(list(kind = "auc"), native_area(part, full_rate(x), TRUE)))
  # Without strata the classes' sizes, which are the weights, vary too.
  counted <- identical(x[["average"]], "weighted")
  tracked <- c(
    Map(track, curves, contests, statistics),
    if (counted) Map(track, curves, contests, list(list(kind = "thresholds", at = numeric())))
  )
  sample <- list(
    strata = if (plan$stratified) unname(lengths(data$rows)) else length(used),
    curves = unname(tracked)
  )
  replicates <- run_job(native(rs_bootstrap(list(sample))), plan)
  replicates <- drop_failed(replicates, is.na(colSums(replicates)))
  sizes <- if (counted) replicates[length(curves) + 2L * seq_along(curves), , drop = FALSE]
  average_areas(x, replicates[seq_along(curves), , drop = FALSE], sizes) * full_rate(x)
}

#' @rdname print.roc
#' @export
print.multiclass.roc <- function(x, digits = max(3, getOption("digits") - 3), call = TRUE, ...) {
  multiclass_curves(x)
  print_call(x, call)
  given <- as.list(x$call)
  if (is_formula(given[["formula"]])) {
    given$response <- given$formula[[2L]]
    given$predictor <- given$formula[[3L]]
  }
  joined <- !is.null(given[["formula"]]) && is.data.frame(x$predictor)
  cat(
    "Data: ", if (inherits(x, "mv.multiclass.roc")) "multivariate predictor ",
    if (joined) names(x$predictor) else short_deparse(given[["predictor"]]), " with ",
    length(x$levels),
    " levels of ", short_deparse(given[["response"]]), ": ", toString(x$levels), ".\n",
    sep = ""
  )
  print_results(x, digits)
}

#' @rdname print.roc
#' @export
print.mv.multiclass.roc <- print.multiclass.roc

#' @rdname print.roc
#' @export
print.multiclass.auc <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  average <- attr(x, "roc")[["average"]]
  print_area(
    x, digits, paste0("multi-class ", if (!is.null(average)) paste(average, "one-vs-rest "))
  )
}

#' @rdname print.roc
#' @export
print.mv.multiclass.auc <- print.multiclass.auc

#' @rdname multiclass.roc
#' @param x (`multiclass.roc` or `mv.multiclass.roc`) The object to plot.
#' @param col (colours or `NULL`) One for each curve.
#' @param legend (`character(1)` or `NULL`) Where to put the legend, or `NULL` for nowhere.
#' @export
plot.multiclass.roc <- function(x, col = NULL, legend = "bottomright", ...) {
  curves <- multiclass_curves(x)
  col <- rep_len(col %||% grDevices::hcl.colors(length(curves), "Dark 3"), length(curves))
  dots <- list(...)
  for (i in seq_along(curves)) {
    dots[c("col", "add")] <- list(col[i], i > 1L || isTRUE(dots[["add"]]))
    draw_curve(curves[[i]], dots)
  }
  if (!is.null(legend)) {
    areas <- vapply(curves, function(curve) area_label(with_area(curve, NULL, NULL)), "")
    graphics::legend(
      legend, legend = paste0(names(curves), ", ", areas), col = col, lwd = 2, bty = "n", cex = 0.85
    )
  }
  invisible(x)
}

#' @export
plot.mv.multiclass.roc <- plot.multiclass.roc
