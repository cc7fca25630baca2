smoothing_methods <- c("binormal", "density", "fitdistr", "logcondens", "logcondens.smooth")

# The `smoothing.args` that are not passed on to a method's own function.
smoothing_settings <- c(
  "method", "n", "bw", "start.controls", "start.cases", "density.controls", "density.cases"
)

smooth_curve <- function(curve, args, call) {
  new_smoothed(smoothed_rates(curve, args), curve, args, call)
}

# The `sensitivity` and `specificity` of a smoothed curve, and then its fit.
smoothed_rates <- function(curve, args) {
  method <- args[["method"]]
  if (identical(method, "binormal")) {
    return(binormal_rates(curve, args[["n"]]))
  }
  refuse_design(curve, "This smoothing", "Use method = \"binormal\".")
  dots <- args[!names(args) %in% c(smoothing_settings, "density", "start", "reuse.auc", "reuse.ci")]
  if (is.function(method)) {
    result <- do.call(method, c(list(roc_object(curve), n = args[["n"]]), dots), quote = TRUE)
    return(custom_rates(result, curve))
  }
  sample <- need_sample(curve)
  if (is.ordered(sample$given_scores)) {
    abort(
      "unsupported",
      "ROC curves of ordered predictors can be smoothed only with binormal smoothing."
    )
  }
  spread <- score_spread(sample$scores)
  if (!all(is.finite(spread$range))) {
    abort("scores", "Infinite scores have no density. Use method = \"binormal\".")
  }
  switch(as_choice(method, smoothing_methods),
    density = density_rates(sample, spread, args, dots),
    fitdistr = fitdistr_rates(sample, args, dots),
    logcondens_rates(sample, args[["n"]], method == "logcondens.smooth")
  )
}

# Checks and orders the result of a user's smoothing function.
custom_rates <- function(result, curve) {
  rates <- lapply(c("sensitivities", "specificities"), function(name) {
    read_rates(if (is.list(result)) result[[name]], curve, paste0("method()$", name))
  })
  check_same_length(length(rates[[1L]]), length(rates[[2L]]), c("sensitivities", "specificities"))
  rows <- order(rates[[2L]], -rates[[1L]])
  if (is.unsorted(-rates[[1L]][rows])) {
    abort("smoothing", "`method` must return sensitivities that fall as the specificities rise.")
  }
  with_corners(rates[[1L]][rows], rates[[2L]][rows])
}
