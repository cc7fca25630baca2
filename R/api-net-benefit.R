#' Net benefit, for decision curve analysis
#'
#' `net_benefit()` asks whether acting on a model does more good than harm. Whoever treats at a risk
#' of \eqn{t} or more holds one false positive to be worth \eqn{t / (1 - t)} true ones, so the net
#' benefit for each of \eqn{n} subjects is \eqn{(TP - FP \cdot t / (1 - t)) / n}. A model is of use
#' at the thresholds where that is above both zero and the benefit of treating everyone.
#'
#' The scores must be probabilities of the case. A [cutpoint()] enters as a binary test, which
#' treats the same subjects at every threshold, and its scores may be of any kind. Thresholds and
#' results are fractions, even for a curve in percent. A risk that differs from a threshold only by
#' rounding, as with the numbers of `seq()`, counts as reaching it.
#'
#' With a [censored] outcome, the share of cases among the treated is their own Kaplan-Meier or
#' Aalen-Johansen risk (Vickers and others, 2008).
#'
#' @section Comparing models:
#' Models of the same subjects are measured on the rows that all of them have. The table then ends
#' with rows such as `"new - old"`: the first model less each other one, with the paired interval.
#' Their `treat.all` is `NA`. Models are compared within each group and each of `times`.
#'
#' @section Intervals:
#' They are pointwise, and combine the Wilson intervals of the shares of true and false positives
#' (Zou and Donner, 2008). So they are not symmetric, and have some width even where nobody is
#' treated. A difference combines the Jeffreys intervals of the shares that only one model treats,
#' and is conservative where those are only a few subjects. With weights, clusters or censoring
#' all use effective sample sizes. A given `prevalence` is taken as known.
#'
#' @inheritParams avg_precision
#' @param conf.level (`numeric(1)`) The level of the intervals.
#' @param thresholds (`numeric`) The risks at which to treat, from 0 to below 1. They may follow the
#'   curve or the data without their name.
#' @param prevalence (`numeric(1)`) The fraction of cases in the population, for case-control data.
#'   The risks must be those of that population. By default a cutpoint's, or else the sample's.
#' @param harm (`numeric`) The cost of the test itself for each subject, in true positives: one
#'   number, or one for each curve in turn.
#' @param extra (`character`) Further columns: `"standardised"`, the net benefit over the
#'   prevalence, and `"avoided"`, the net number of needless interventions saved for each subject,
#'   against treating everyone.
#' @param paired (`logical(1)` or `NULL`) Whether several models are of the same subjects. By
#'   default this is found out as in [roc.test()].
#' @return A [table][rocrs_table] with a row for each threshold, ascending:
#'   `threshold`, `net.benefit`, `std.error`, `conf.low`, `conf.high` and `treat.all`. A list's keys
#'   come first. `tidy()` calls the net benefit `estimate`.
#' @seealso [plot.rocrs_benefit()] for the decision curve, [calibration_curve()], and
#'   `vignette("risk-models")`.
#' @references Vickers AJ, Elkin EB (2006). Decision curve analysis: a novel method for evaluating
#'   prediction models. *Medical Decision Making* 26, 565-574.
#'
#'   Zou GY, Donner A (2008). Construction of confidence limits about effect measures: a general
#'   approach. *Statistics in Medicine* 27, 1693-1702.
#' @concept decision curve
#' @concept DCA
#' @concept clinical utility
#' @examplesIf requireNamespace("MASS", quietly = TRUE)
#' new <- MASS::Pima.te
#' new$risk <- predict(glm(type ~ ., binomial, MASS::Pima.tr), new, type = "response")
#' model <- roc(type ~ risk, new, direction = "<", quiet = TRUE)
#' net_benefit(model, c(0.1, 0.2, 0.5), extra = "avoided")
#'
#' rule <- cutpoint(roc(type ~ glu, new, direction = "<", quiet = TRUE), threshold = 140)
#' plot(net_benefit(list(model = model, glucose = rule), 5:60 / 100))
#' @export
net_benefit <- function(data, response, predictors, ..., thresholds = 1:99 / 100, prevalence = NULL,
                        harm = 0, extra = NULL, paired = NULL, conf.level = 0.95) {
  given <- input_curves(read_own_input(then = "thresholds"), takes_cuts = TRUE)
  refuse_reused_risks(given$curves[!seq_along(given$curves) %in% which(lengths(given$cuts) > 0L)])
  settings <- list(
    thresholds = read_risk_grid(thresholds),
    prevalence = population_prevalence(prevalence, given$cuts),
    extra = if (!is.null(extra)) as_choices(extra, c("standardised", "avoided")),
    conf.level = as_number(conf.level, 0, 1, open = TRUE)
  )
  harm <- read_harm(harm, given$curves)
  keys <- if (given$several) curve_keys(given$curves)
  compared <- pair_rivals(given$curves, keys, if (!is.null(paired)) as_flag(paired))
  alone <- stats::setNames(as.list(seq_along(harm)), names(given$curves))
  strategies <- unname(each_given(replace(given, "curves", list(alone)), function(i) {
    new_strategy(compared$curves[[i]], given$cuts[[i]], harm[[i]])
  }))
  places <- c(unname(alone), compared$pairs)
  parts <- lapply(places, function(own) benefit_columns(strategies[own], settings))
  notes <- c(rows_used(compared$curves), benefit_notes(settings$prevalence, harm, compared))
  if (length(compared$pairs) > 0L) {
    pairs <- matrix(unlist(compared$pairs), 2L)
    keys <- stack_columns(list(keys, pair_keys(keys, pairs[1L, ], pairs[2L, ])))
  }
  about <- about_estimate("net_benefit", "net benefit", chance = 0)
  new_table(keyed_frame(parts, keys), "rocrs_benefit", notes, settings$conf.level, about)
}

most_thresholds <- 10000

read_risk_grid <- function(thresholds) {
  # This takes the rounding of `seq()` away, so that rows can be found with `==`.
  values <- if (is.numeric(thresholds)) signif(as.double(thresholds), 14)
  if (length(values) == 0L || anyNA(values) || min(values) < 0 || max(values) >= 1) {
    abort_argument("thresholds", "risks from 0 to below 1, such as `1:99 / 100`", thresholds)
  }
  if (length(values) > most_thresholds) {
    abort("size", "A decision curve takes at most ", most_thresholds, " `thresholds`. Give fewer.")
  }
  if (is.unsorted(values, strictly = TRUE)) sort(unique(values)) else values
}

population_prevalence <- function(prevalence, cuts) {
  prevalence <- prevalence %||% unique(unlist(pluck(cuts, "prevalence")))
  if (!is.null(prevalence)) as_number(prevalence, 0, 1, open = TRUE)
}

read_harm <- function(harm, curves) {
  values <- as_numbers(harm, 0, 1)
  if (!is.null(names(harm)) && !is.null(names(curves))) {
    values <- if (length(harm) == length(curves)) values[match(names(curves), names(harm))] else NA
  }
  if (anyNA(values) || !length(values) %in% c(1L, length(curves))) {
    abort_argument("harm", "one number, or one for each curve, in turn or by name", harm)
  }
  rep_len(values, length(curves))
}

new_strategy <- function(curve, cut, harm) {
  sample <- if (is.null(cut)) risk_sample(curve) else cohort_sample(curve)
  list(sample = sample, cut = cut$threshold, harm = harm)
}

# The `curves`, with rivals on the same rows, the places of the `pairs` to compare, and whether any
# was `narrowed` for that.
pair_rivals <- function(curves, keys, paired) {
  compared <- list(curves = curves, pairs = list(), narrowed = FALSE)
  for (set in if (!is.null(keys)) rival_sets(keys)) {
    arranged <- if (length(set) > 1L) paired_rivals(curves[set], paired)
    if (!is.null(arranged)) {
      compared$curves[set] <- arranged$curves
      compared$pairs <- c(compared$pairs, Map(c, set[1L], set[-1L]))
      compared$narrowed <- compared$narrowed || any(arranged$changed)
    }
  }
  compared
}

benefit_notes <- function(prevalence, harm, compared) {
  c(
    if (compared$narrowed) "Paired models use only the rows that all of them have.",
    if (!is.null(prevalence)) paste0("At a prevalence of ", format(prevalence), "."),
    if (any(harm > 0)) paste0("Harm of the test: ", toString(harm), ".")
  )
}
