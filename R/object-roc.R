# Making `roc` objects.

# With `by_medians`, each sample's own direction only breaks a tie.
new_rocs <- function(samples, percent = FALSE, call = NULL, by_medians = FALSE, area = FALSE) {
  swept <- sweep_samples(samples, by_medians, if (percent) 100 else 1)
  Map(as_roc, samples, swept, MoreArgs = list(percent = percent, call = list(call), area = area))
}

new_roc <- function(sample, percent = FALSE, call = NULL, by_medians = FALSE, area = FALSE) {
  swept <- sweep_samples(list(sample), by_medians, if (percent) 100 else 1)[[1L]]
  as_roc(sample, swept, percent, list(call), area)
}

# `call` comes in a list, so that `Map()` does not evaluate it.
as_roc <- function(sample, swept, percent, call, area) {
  curve <- list(
    percent = percent, sensitivities = swept$sensitivities, specificities = swept$specificities,
    thresholds = swept$thresholds, direction = swept$direction,
    cases = sample$apart$cases, controls = sample$apart$controls, fun.sesp = retired_function,
    auc = new_auc(swept$area, percent), call = call[[1L]],
    original.predictor = sample$given_scores, original.response = sample$given_labels,
    predictor = sample$scores, response = sample$labels, levels = sample$levels
  )
  if (!is.null(sample$omitted)) {
    note <- if (isTRUE(sample$stacked)) note_class_gaps else note_gaps
    curve <- note(curve, sample)
  }
  curve$sampling <- sampling_field(sample, swept$sizes)
  if (!is.null(sample$origin)) {
    curve$origin <- c(sample$origin, sample[c("roles", "clusters", "dropped")])
  }
  curve$auc <- if (area) `attr<-`(curve$auc, "roc", `class<-`(curve, "roc"))
  `class<-`(curve, "roc")
}

# pROC keeps a deprecated function in the eighth place, and scripts read `r[[9]]`.
# It needs only base R, so that a saved curve opens without rocrs.
retired_function <- local(envir = baseenv(), function(...) {
  stop(errorCondition(
    "`fun.sesp` is retired. Use `coords()`.", class = c("rocrs_error_unsupported", "rocrs_error")
  ))
})

# Missing rows are noted as `na.omit()` notes them.
note_gaps <- function(curve, sample) {
  for (field in c("response", "predictor")) {
    attr(curve[[field]], "na.action") <- structure(sample$omitted, class = "omit")
  }
  curve
}

# Of classes given apart, pROC notes the missing scores class by class, and nowhere else.
note_class_gaps <- function(curve, sample) {
  omitted <- sample$omitted
  controls <- sum(sample$given_labels == 0)
  later <- omitted > controls
  gaps <- list(controls = omitted[!later], cases = omitted[later] - controls)
  for (class in names(gaps)[lengths(gaps) > 0L]) {
    attr(curve[[class]], "na.action") <- structure(gaps[[class]], class = "omit")
  }
  curve$original.response <- curve$response
  curve$original.predictor <- curve$original.predictor[-omitted]
  curve
}

sampling_field <- function(sample, sizes) {
  field <- list(
    counts = sample$counts, weights = sample$weights, cluster = sample$ids,
    follow_up = sample[["follow_up"]]
  )
  if (any(lengths(field) > 0L)) {
    sizes <- c(controls = sizes[[1L]], cases = sizes[[2L]])
    c(field[lengths(field) > 0L], list(sizes = sizes))
  }
}

# The curve of each class's scores.
plain_roc <- function(controls, cases, direction) {
  data <- apart_data(controls, cases)
  chosen <- with_levels(read_labels(data$labels), c(0, 1))
  new_roc(split_sample(chosen, data$markers[[1L]]$scores, direction = direction))
}

# The curve of another sample, in the place of a `model`.
roc_like <- function(sample, model) {
  curve <- new_roc(sample, is_percent(model), model[["call"]])
  names <- model[intersect(c("predictor.name", "response.name"), names(model))]
  do.call(set_fields, c(list(curve), names), quote = TRUE)
}
