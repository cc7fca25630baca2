point_fields <- c("threshold", "specificity", "sensitivity")

# Every name that `coords()` takes, with the measure that it stands for.
measure_names <- c(
  threshold = "threshold", specificity = "specificity", sensitivity = "sensitivity",
  accuracy = "accuracy", tn = "tn", tp = "tp", fn = "fn", fp = "fp", npv = "npv", ppv = "ppv",
  fdr = "fdr", fpr = "fpr", tpr = "sensitivity", tnr = "specificity", fnr = "fnr",
  "1-specificity" = "fpr", "1-sensitivity" = "fnr", "1-accuracy" = "1-accuracy", "1-npv" = "1-npv",
  "1-ppv" = "fdr", precision = "ppv", recall = "sensitivity", lr_pos = "lr_pos", lr_neg = "lr_neg",
  youden = "youden", closest.topleft = "closest.topleft", f1 = "f1", mcc = "mcc"
)

measure_nicknames <- c(t = "threshold", npe = "1-npv", topleft = "closest.topleft")

#' Read the names of measures
#' @param ret (any) The argument.
#' @param curve (`roc` or `smooth.roc`) The curve to be measured.
#' @param arg (`character(1)`) The argument's name.
#' @noRd
read_measures <- function(ret, curve, arg = "ret") {
  choices <- names(measure_names)[if (is_smooth(curve)) -1L else TRUE]
  if (identical(ret, "all")) {
    return(setdiff(choices, c("f1", "mcc")))
  }
  if (is.character(ret)) {
    nicknamed <- ret %in% names(measure_nicknames)
    ret[nicknamed] <- measure_nicknames[ret[nicknamed]]
  }
  as_choices(ret, choices, arg)
}

#' Measure some points
#' @param points (`list`) Their `threshold`, `specificity` and `sensitivity`.
#' @param ret (`character`) The names of measures.
#' @param sizes (`numeric(2)` or `list`) The amounts of controls and cases, or those at each point.
#' @param full (`numeric(1)`) A rate of 100%.
#' @param weight (`numeric(1)`) The weight of specificity in the two criteria.
#' @noRd
measure_points <- function(points, ret, sizes, full = 1, weight = 1) {
  measures <- measure_names[ret]
  derived <- unique(measures[!measures %in% point_fields])
  if (length(derived) > 0L) {
    if (anyNA(sizes[[1L]])) {
      # A curve made from densities has no class sizes, which only some measures can do without.
      if (!all(derived %in% c("fpr", "fnr", "lr_pos", "lr_neg", "youden", "closest.topleft"))) {
        need_data(NULL)
      }
      sizes <- c(1, 1)
    }
    rates <- list(
      sp = points$specificity, se = points$sensitivity,
      controls = sizes[[1L]], cases = sizes[[2L]], full = full
    )
    points[derived] <- native(rs_measures(rates, derived, weight))
  }
  stats::setNames(points[measures], ret)
}
