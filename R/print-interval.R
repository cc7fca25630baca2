#' @rdname print.roc
#' @exportS3Method NULL
print.ci.auc <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  print_bounds(x, digits, unit_of(scale_of(attr(x, "auc"))))
}

#' @rdname print.roc
#' @export
print.ci.pr <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  area <- area_names[as_choice(attr(x, "of"), names(area_names), "x")]
  print_bounds(x, digits, unit_of(scale_of(x)), paste(" of", area))
  if (is_string(attr(x, "case"))) {
    cat("Cases: ", attr(x, "case"), ".\n", sep = "")
  }
  invisible(x)
}

method_names <- c(
  delong = "DeLong", newcombe = "Newcombe's score interval", wilson = "Wilson's score interval",
  folds = "DeLong", imputations = "Rubin's rules"
)

# `subject` says what the interval is of, if not an AUC.
print_bounds <- function(x, digits, unit, subject = NULL) {
  if (is.numeric(x) && length(x) > 3L && length(x) %% 3L == 0L) {
    # A column of intervals, as data.table makes one, has the attributes of its first.
    print(bare(x), digits = digits)
    return(invisible(x))
  }
  bounds <- paste(format_rates(three_bounds(x)[-2L], digits, unit), collapse = "-")
  method <- attr(x, "method")
  notes <- c(
    if (is_string(method, names(method_names))) method_names[[method]] else replicates_note(x),
    pooling_note(x),
    attr(x, "transform"), if (!is.null(attr(x, "alternative"))) "one-sided", clusters_note(x)
  )
  title <- interval_title(attr(x, "conf.level"))
  cat(title, subject, ": ", bounds, " (", toString(notes), ")\n", sep = "")
  invisible(x)
}

replicates_note <- function(x) {
  prefix <- if (!as_flag(attr(x, "boot.stratified"), "boot.stratified")) "non-"
  paste0(format(attr(x, "boot.n")), " ", prefix, "stratified bootstrap replicates")
}

pooling_note <- function(x) {
  repeats <- attr(x, "repeats")
  if (!is_number(attr(x, "pooled"))) {
    NULL
  } else if (!is_number(repeats)) {
    count_of(attr(x, "pooled"), "imputation")
  } else if (repeats == 1) {
    count_of(attr(x, "pooled"), "disjoint fold")
  } else {
    paste0(count_of(attr(x, "pooled"), "fold"), ", each subject in ", signif(repeats, 3))
  }
}

clusters_note <- function(x) {
  if (is_number(attr(x, "clusters"))) count_of(attr(x, "clusters"), "cluster")
}

#' @rdname print.roc
#' @exportS3Method NULL
print.ci.se <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  parts <- interval_parts(x)
  rounded <- signif(do.call(cbind, unname(parts$bounds)), as_whole(digits, 1, 22))
  short <- if (inherits(x, "ci.coords")) identity else function(name) sub("^(s[ep]).*", "\\1", name)
  titles <- paste0(rep(short(names(parts$bounds)), each = 3L), c(".low", ".median", ".high"))
  table <- data.frame(parts$at, unname(rounded))
  names(table) <- c(if (inherits(x, "ci.thresholds")) "thresholds" else short(parts$input), titles)
  labelled <- inherits(x, "ci.coords") && length(parts$bounds) > 1L && !anyDuplicated(parts$at)
  notes <- toString(c(replicates_note(x), clusters_note(x)))
  cat(interval_title(attr(x, "conf.level")), " (", notes, "):\n", sep = "")
  print(table, row.names = if (labelled) as.character(parts$at) else FALSE)
  if (isTRUE(attr(x, "widened"))) {
    cat("Where a rate is the same in every replicate, its other bound is Wilson's.\n")
  }
  if (is.character(attr(x, "cohort"))) {
    cat("Prevalence varies, as in a cohort, for: ", toString(attr(x, "cohort")), ".\n", sep = "")
  }
  invisible(x)
}

#' @rdname print.roc
#' @exportS3Method NULL
print.ci.sp <- print.ci.se

#' @rdname print.roc
#' @exportS3Method NULL
print.ci.thresholds <- print.ci.se

#' @rdname print.roc
#' @exportS3Method NULL
print.ci.coords <- print.ci.se
