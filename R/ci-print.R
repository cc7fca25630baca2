#' @rdname print.roc
#' @export
print.ci.pr <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  print_bounds(
    x, digits, attr(x, "percent"),
    paste(" of", area_names[as_choice(attr(x, "of"), names(area_names), "x")])
  )
}

#' @rdname print.roc
#' @export
print.ci.se <- function(x, digits = max(3, getOption("digits") - 3), ...) {
  print_interval_table(x, digits)
}

#' @rdname print.roc
#' @export
print.ci.sp <- print.ci.se

#' @rdname print.roc
#' @export
print.ci.thresholds <- print.ci.se

#' @rdname print.roc
#' @export
print.ci.coords <- print.ci.se

#' Print intervals at several points
#' @inheritParams print.roc
#' @noRd
print_interval_table <- function(x, digits) {
  parts <- interval_parts(x)
  rounded <- signif(do.call(cbind, unname(parts$bounds)), as_whole(digits, 1, 22))
  short <- if (inherits(x, "ci.coords")) identity else function(name) sub("^(s[ep]).*", "\\1", name)
  titles <- paste0(rep(short(names(parts$bounds)), each = 3L), c(".low", ".median", ".high"))
  table <- data.frame(parts$at, unname(rounded))
  names(table) <- c(if (inherits(x, "ci.thresholds")) "thresholds" else short(parts$input), titles)
  labelled <- inherits(x, "ci.coords") && length(parts$bounds) > 1L && !anyDuplicated(parts$at)
  cat(interval_title(attr(x, "conf.level")), " (", replicates_note(x), "):\n", sep = "")
  print(table, row.names = if (labelled) as.character(parts$at) else FALSE)
  invisible(x)
}

#' Any intervals at several points: the `input`, its values `at` them, and each measure's `bounds`
#' @param x (`ci`) From `ci.se()`, `ci.sp()`, `ci.thresholds()` or `ci.coords()`.
#' @noRd
interval_parts <- function(x) {
  parts <- switch(class(x)[1L],
    ci.se = list("specificity", attr(x, "specificities"), list(sensitivity = bare(x))),
    ci.sp = list("sensitivity", attr(x, "sensitivities"), list(specificity = bare(x))),
    ci.thresholds = list("threshold", c(attr(x, "thresholds")), x[seq_along(x)]),
    ci.coords = list(attr(x, "input"), attr(x, "x"), x[seq_along(x)]),
    abort_damaged()
  )
  names(parts) <- c("input", "at", "bounds")
  fits <- function(bounds) is.numeric(bounds) && identical(dim(bounds), c(length(parts$at), 3L))
  sound <- is_string(parts$input) && (is.numeric(parts$at) || is.character(parts$at)) &&
    is_number(attr(x, "conf.level")) && length(parts$bounds) > 0L &&
    all(vapply(parts$bounds, fits, NA))
  if (sound) parts else abort_damaged()
}
