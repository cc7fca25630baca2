#' Decide which label is the control and which the case
#'
#' Returns the `labels`, with their spellings merged if need be, the two `levels`, and
#' the `classes` of the distinct labels as `match_levels()` gives them.
#' @param labels (`list`) From `read_labels()`.
#' @param levels (atomic vector or `NULL`) The user's choice.
#' @param predictor (any) The scores, to recognise swapped arguments.
#' @param fixed_direction (`logical(1)`) Whether a direction was given that may
#'   have been written for pROC's order of the levels.
#' @noRd
choose_levels <- function(labels, levels, predictor = NULL, fixed_direction = FALSE) {
  if (!is.null(levels)) {
    check_levels(levels, labels)
    return(with_levels(labels, levels))
  }
  text <- labels$text
  if (!labels$typed && length(text) == 2L && text[1L] != text[2L]) {
    # Two numbers, as in most calls, leave nothing to decide.
    return(list(labels = labels, levels = text, classes = 1:2))
  }
  classes <- label_classes(labels)
  if (length(classes) > 2L) {
    labels <- respell(labels, common_spellings(labels))
    classes <- label_classes(labels)
  }
  if (length(classes) != 2L) {
    abort_classes(labels, classes, predictor)
  }
  if (labels$typed && names_case_first(classes)) {
    classes <- controls_first(classes, fixed_direction)
  }
  with_levels(labels, classes)
}

#' What `choose_levels()` returns, once the levels are known
#' @inheritParams choose_levels
#' @noRd
with_levels <- function(labels, levels) {
  list(labels = labels, levels = levels, classes = match_levels(labels, levels))
}

#' Check the levels that a user gave
#' @inheritParams choose_levels
#' @noRd
check_levels <- function(levels, labels) {
  if (!is.atomic(levels) || length(levels) != 2L || anyNA(levels) || anyDuplicated(levels)) {
    abort_argument("levels", "two different labels, the controls' and then the cases'", levels)
  }
  if (labels$typed) {
    left_out <- setdiff(labels$text, c(as.character(levels), NA))
    near <- left_out[rs_fold(left_out) %in% rs_fold(as.character(levels))]
    if (length(near) > 0L) {
      warn(
        "levels", "`levels` leaves out the rows labelled ", show_values(near),
        ". Omit `levels` to join labels that differ only in case or spaces."
      )
    }
  }
}

#' Whether two classes are "case" and "control", in that order
#' @param classes (`character(2)`) The classes.
#' @noRd
names_case_first <- function(classes) {
  folded <- rs_fold(classes)
  folded[1L] %in% c("case", "cases") && folded[2L] %in% c("control", "controls")
}

#' Put "control" before "case", against the alphabet
#' @param classes (`character(2)`) The case's label, then the control's.
#' @inheritParams choose_levels
#' @noRd
controls_first <- function(classes, fixed_direction) {
  if (fixed_direction) {
    abort(
      "levels", "`direction` is ambiguous here, because the cases' label sorts before the ",
      "controls'. Add `levels = c(", show_values(rev(classes)), ")`."
    )
  }
  rev(classes)
}

#' Stop because a response does not have two classes
#' @param classes (`character`) Those that it has.
#' @inheritParams choose_levels
#' @noRd
abort_classes <- function(labels, classes, predictor) {
  if (length(classes) < 2L) {
    held <- if (length(classes) == 0L) "no labels" else paste("only", show_values(classes))
    abort("classes", "`response` must have two levels, but it holds ", held, ".")
  }
  values <- if (is.numeric(labels$values)) as.numeric(classes) else classes
  swapped <- is.numeric(values) && is.atomic(predictor) &&
    length(unique(predictor[!is.na(predictor)])) == 2L
  abort(
    if (swapped) "swapped" else "classes",
    if (swapped) "The arguments look swapped: the labels come first, then the scores. ",
    "`response` has ", length(classes), " classes (", show_values(values), "). ",
    "Choose two, as in `levels = c(", show_values(values[1:2]), ")`, or use `multiclass.roc()`."
  )
}
