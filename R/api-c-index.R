#' Concordance with a censored outcome
#'
#' The C index is the chance that, of two subjects, the one whose event comes first has the higher
#' score. Harrell's uses every pair whose order is known, and so depends on how long subjects were
#' followed. Uno's weights the pairs to undo the censoring, up to a time `tau`.
#'
#' An event is comparable with a censoring at the same time, but not with another event then. Tied
#' scores count half. The standard error is the infinitesimal jackknife's, with the censoring
#' weights held fixed, as in `survival::concordance()`. The interval is on the logit scale, as
#' [censored] describes. Each marker uses the rows that are complete for it.
#'
#' Where events compete, give the `cause`. Whoever had another event is then comparable with every
#' case (Wolbers and others, 2014).
#'
#' The index of a predicted survival time or probability runs the other way: give `direction = ">"`.
#' That is the default for tidymodels' columns, as [censored] lists them.
#'
#' @inheritParams auc_table
#' @param tau (`numeric(1)` or `NULL`) For Uno's index, the last time at which an event counts.
#'   `times`, or a curve's horizon, gives Uno's index up to each of those instead.
#' @param conf.level (`numeric(1)`) The level of the intervals.
#' @return A [table][rocrs_table] with a row for each group and `predictor`: `n`,
#'   `n.events`, `n.missing`, `estimate`, `std.error`, `conf.low` and `conf.high`. With `difference`
#'   each `predictor` reads "a - b", and there is also a `statistic` and a `p.value`.
#'   [autoplot()][autoplot.roc] draws it.
#' @references Harrell FE, Califf RM, Pryor DB, Lee KL, Rosati RA (1982). Evaluating the yield of
#'   medical tests. *JAMA* 247, 2543-2546.
#'
#'   Uno H, Cai T, Pencina MJ, D'Agostino RB, Wei LJ (2011). On the C-statistics for evaluating
#'   overall adequacy of risk prediction procedures with censored survival data. *Statistics in
#'   Medicine* 30, 1105-1117.
#' @seealso [censored], [auc_over_time()]
#' @concept concordance
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' library(survival)
#' trial <- pbc[1:312, ]
#' c_index(Surv(time, status == 2) ~ bili + protime, trial)
#' c_index(Surv(time, status == 2) ~ bili + protime, trial, tau = 3650, difference = TRUE)
#' @export
c_index <- function(data, response, predictors = NULL, by = NULL, ..., tau = NULL,
                    difference = FALSE, conf.level = 0.95) {
  input <- read_own_input(default = numeric_markers)
  conf.level <- as_number(conf.level, 0, 1)
  samples <- ranked_samples(input, tau)
  keys <- curve_keys(samples, TRUE)
  taus <- lapply(
    samples, function(sample) if (is.null(tau)) sample$follow_up[["horizon"]] else as_number(tau, 0)
  )
  lapply(unique(unlist(taus)), check_tau, samples)
  columns <- if (as_flag(difference)) {
    difference_table(seq_along(samples), keys, function(set, pairs) {
      index_differences(samples[set], pairs, taus[[set[1L]]], conf.level)
    })
  } else {
    sets <- rival_sets(keys)
    indices <- lapply(sets, function(set) index_columns(samples[set], taus[[set[1L]]], conf.level))
    c(lapply(keys, take_rows, unlist(sets)), stack_columns(indices))
  }
  check_comparable_pairs(columns, taus[[1L]])
  title <- if (all_same(taus)) index_title(taus[[1L]]) else "Uno's C"
  lower <- unique(keys$predictor[pluck(samples, "direction") == ">"])
  note <- paste0(
    "Higher scores mean earlier events",
    if (length(lower) > 0L) paste(", but lower ones in", show_values(lower, 20)), "."
  )
  own <- samples[[1L]]$follow_up
  if (length(own[["censored"]]) > 0L) {
    note <- c(note, paste0("Event: ", own$event, ". Censored: ", toString(own$censored), "."))
  }
  about <- about_estimate("c_index", title, difference = as_flag(difference))
  new_table(columns, "c_index", note, conf.level, about)
}

# An input's censored samples, which need no horizon.
ranked_samples <- function(input, tau) {
  has_horizons <- !is.null(input$objects) || !is.null(input$settings[["times"]])
  if (has_horizons && !is.null(tau) && is.null(input$objects)) {
    abort("argument", "`times` and `tau` both say where to stop. Give one or the other.")
  }
  dataset <- if (!has_horizons) settle_rows(input_columns(input))
  if (any(dataset$is_timed) && !is.null(tau)) {
    abort("argument", "The scores are for several horizons. Choose them with `times`, not `tau`.")
  }
  samples <- if (has_horizons || any(dataset$is_timed)) {
    lapply(input_curves(input)$curves, need_sample)
  } else {
    if (is_surv(dataset$labels)) {
      markers <- each_marker(dataset)
      join_markers(follow_up_samples(settle_outcome(dataset, input$settings), markers), markers)
    }
  }
  if (is.null(samples) || !all(vapply(samples, is_censored, NA))) {
    abort("argument", "`response` must be a censored outcome, as `survival::Surv()` makes one.")
  }
  fates <- c(list(input$settings[["competing"]]), pluck(pluck(samples, "follow_up"), "competing"))
  if ("exclude" %in% lapply(fates, as_choice, c("controls", "exclude"), "competing")) {
    abort(
      "unsupported",
      "An index compares each event with all who have a competing one. Leave out `competing`."
    )
  }
  samples
}

check_comparable_pairs <- function(table, tau) {
  if (anyNA(table$estimate)) {
    report <- if (all(is.na(table$estimate))) abort else warn
    report(
      "classes", "An index needs an event that another subject outlasts",
      if (!is.null(tau)) ", by `tau`, in the unit of the follow-up", ". ",
      count_of(sum(is.na(table$estimate)), "row"), " of the result would be NA."
    )
  }
}
