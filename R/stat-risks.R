# The samples that calibration and net benefit can use.

# That of a curve whose scores are probabilities of the case.
risk_sample <- function(curve) {
  sample <- cohort_sample(curve)
  if (sample$direction != "<") {
    abort(
      "risks", "Risks of the case, ", show_values(levels_of(curve)[2L]), ", are needed, but the ",
      "direction is \">\": low scores mean a case. If the scores are the other class's ",
      "probabilities, give 1 minus them. If they are the case's, give `direction = \"<\"`."
    )
  }
  range <- scores_between(sample$scores, "<", numeric())
  if (range$low < 0 || range$high > 1) {
    abort(
      "risks", "Risks from 0 to 1 are needed, but the scores run from ",
      show_range(unlist(range)), ". Give predicted probabilities, such as those of ",
      "`predict(type = \"response\")`, and divide percentages by 100."
    )
  }
  sample
}

# Stops if some curves judge the same risks at several horizons.
refuse_reused_risks <- function(curves) {
  samples <- Filter(is_censored, pluck(curves, "sample"))
  horizons <- vapply(samples, function(sample) sample$follow_up$horizon, 0)
  for (i in seq_along(samples)) {
    others <- pluck(samples[horizons > horizons[i]], "scores")
    if (any(vapply(others, identical, NA, samples[[i]]$scores))) {
      abort(
        "risks", "A risk belongs to one horizon, but these are judged at several. Give one of ",
        "`times`, or a matrix of risks with a column for each."
      )
    }
  }
}

# That of a curve that leaves nobody out for what happened later.
cohort_sample <- function(curve) {
  clusters_by_class(refuse_smooth(curve))
  sample <- need_sample(curve)
  if (identical(sample$follow_up$competing, "exclude")) {
    abort(
      "unsupported", "A risk is a share of all subjects, but `competing = \"exclude\"` leaves out ",
      "those with a competing event. Build the curve without it."
    )
  }
  sample
}
