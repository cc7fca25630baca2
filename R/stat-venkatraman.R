venkatraman_test <- function(test, hypothesis, plan, ties.method) {
  need_delong(test$curves, "Venkatraman's test")
  lapply(test$curves, refuse_design, "Venkatraman's test", "Use method=\"bootstrap\" instead.")
  if (hypothesis$alternative != "two.sided") {
    abort(
      "unsupported",
      "Only two-sided tests are available for Venkatraman. Leave out `alternative` and `margin`."
    )
  }
  methods <- c("first", "last", "random", "average", "min", "max")
  ties <- if (is.null(ties.method)) "spread" else as_choice(ties.method, methods)
  refuse_overlap(test, "Venkatraman's test")
  found <- permutation_values(lapply(test$curves, ranked_sample, ties), test$paired, ties, plan)
  observed <- found$observed
  whole <- test$paired && observed %% 1 == 0 && observed <= .Machine$integer.max
  list(
    null.value = c(`difference in at least one ROC operating point` = 0),
    method = paste0("Venkatraman's test for two ", if (!test$paired) "un", "paired ROC curves"),
    statistic = c(E = if (whole) as.integer(observed) else observed),
    parameter = c(boot.n = plan$n),
    # A permutation that equals the sample must not fall short of it by rounding.
    p.value = mean(found$permuted >= observed * (1 - 1e-12) - 1e-15)
  )
}

# With the case-like scores ranked high.
ranked_sample <- function(curve, ties) {
  sample <- need_sample(curve)
  scores <- if (sample$direction == "<") sample$scores else -sample$scores
  sample$scores <- rank(scores, ties.method = if (ties == "spread") "average" else ties)
  sample
}
