# Arithmetic on an area or an interval gives plain numbers: twice an area is no area.

#' Strip a result down to its numbers
#' @param x (any) An operand.
#' @noRd
bare <- function(x) {
  if (!inherits(x, c("auc", "ci"))) {
    return(x)
  }
  # `as.vector()` and `unclass()` would first copy the curve among the attributes.
  if (is.matrix(x)) x[, , drop = FALSE] else c(x)
}

#' @export
Ops.auc <- function(e1, e2) {
  operator <- get(.Generic, baseenv()) # nolint: object_usage_linter.
  if (missing(e2)) operator(bare(e1)) else operator(bare(e1), bare(e2))
}

#' @export
Math.auc <- function(x, ...) {
  get(.Generic, baseenv())(bare(x), ...) # nolint: object_usage_linter.
}

#' @export
Ops.ci.auc <- Ops.auc

#' @export
Ops.ci.se <- Ops.auc

#' @export
Ops.ci.sp <- Ops.auc

#' @export
Math.ci.auc <- Math.auc

#' @export
Math.ci.se <- Math.auc

#' @export
Math.ci.sp <- Math.auc
