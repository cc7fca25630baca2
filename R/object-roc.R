# Making `roc` and `smooth.roc` objects from records.

# The object that a record was read from, with the area that the record has now, or else a new one.
roc_object <- function(curve) {
  if (is.null(curve$object)) {
    new_roc(curve)
  } else if (is.null(curve$auc) && !is.null(curve$area)) {
    set_fields(curve$object, auc = auc_object(curve))
  } else {
    curve$object
  }
}

auc_object <- function(curve) {
  if (!is.null(curve$auc)) {
    curve$auc
  } else if (is.null(curve$object)) {
    new_roc(curve)$auc
  } else {
    new_auc(curve$area, curve$full, curve$object, curve$part)
  }
}

# A record without an area makes a curve without one. Of classes that were given apart, and so are
# `stacked`, pROC notes the missing scores in another way.
new_roc <- function(curve, call = NULL, stacked = FALSE) {
  sample <- curve$sample
  area <- if (!is.null(curve$area)) new_auc(curve$area, curve$full, NULL, curve$part)
  object <- list(
    percent = curve$full == 100, sensitivities = curve$view$sensitivity,
    specificities = curve$view$specificity, thresholds = curve$thresholds,
    direction = curve$direction, cases = sample$apart$cases, controls = sample$apart$controls,
    fun.sesp = retired_function, auc = area, call = call,
    original.predictor = sample$given_scores, original.response = sample$given_labels,
    predictor = sample$scores, response = sample$labels, levels = sample$levels
  )
  if (!is.null(sample$omitted)) {
    object <- if (stacked) note_class_gaps(object, sample) else note_gaps(object, sample)
  }
  if (!is.null(curve$design)) {
    object$sampling <- sampling_field(sample, curve$sizes)
  }
  if (!is.null(sample$origin)) {
    origin <- sample$origin
    origin[c("roles", "clusters", "dropped")] <- list(sample$roles, sample$clusters, sample$dropped)
    object$origin <- `class<-`(origin, "rocrs_origin")
  }
  object$auc <- if (!is.null(area)) {
    new_auc(curve$area, curve$full, `class<-`(object, "roc"), curve$part)
  }
  `class<-`(object, "roc")
}

# Like the call, an origin records how a curve was asked for. It makes no two curves differ.
#' @export
all.equal.rocrs_origin <- function(target, current, ...) {
  TRUE
}

# pROC keeps a deprecated function in the eighth place, and scripts read `r[[9]]`.
# It needs only base R, so that a saved curve opens without rocrs.
retired_function <- local(envir = baseenv(), function(...) {
  stop(errorCondition(
    "`fun.sesp` is retired. Use `coords()`.", class = c("rocrs_error_unsupported", "rocrs_error")
  ))
})

# Missing rows are noted as `na.omit()` notes them.
note_gaps <- function(object, sample) {
  for (field in c("response", "predictor")) {
    attr(object[[field]], "na.action") <- structure(sample$omitted, class = "omit")
  }
  object
}

note_class_gaps <- function(object, sample) {
  omitted <- sample$omitted
  controls <- sum(sample$given_labels == 0)
  later <- omitted > controls
  gaps <- list(controls = omitted[!later], cases = omitted[later] - controls)
  for (class in names(gaps)[lengths(gaps) > 0L]) {
    attr(object[[class]], "na.action") <- structure(gaps[[class]], class = "omit")
  }
  object$original.response <- object$response
  object$original.predictor <- object$original.predictor[-omitted]
  object
}

sampling_field <- function(sample, sizes) {
  field <- list(
    counts = sample$counts, weights = sample$weights, cluster = sample$cluster_ids,
    follow_up = sample$follow_up, sizes = c(controls = sizes[[1L]], cases = sizes[[2L]])
  )
  field[lengths(field) > 0L]
}

# The record of another sample, whose object has the call and the titles of a `model` record's.
curve_like <- function(sample, model) {
  curve <- replace(sweep_curves(list(sample), model$full)[[1L]], "area", list(NULL))
  if (is.null(model$object)) {
    return(curve)
  }
  fields <- unclass(model$object)
  titles <- fields[intersect(c("predictor.name", "response.name"), names(fields))]
  object <- do.call(set_fields, c(list(new_roc(curve, fields[["call"]])), titles))
  replace(curve, "object", list(object))
}

# `rates` are fractions, and may be followed by a fit. It returns the new object's record.
new_smooth <- function(rates, full, fields = NULL, source = NULL) {
  object <- c(
    list(sensitivities = rates$sensitivity * full, specificities = rates$specificity * full),
    rates[-(1:2)], list(percent = full == 100), fields
  )
  read_curve(structure(object, class = "smooth.roc", roc = source))
}

new_smoothed <- function(rates, curve, smoothing, call) {
  fields <- list(direction = curve$direction, call = call, smoothing.args = smoothing)
  new_smooth(rates, curve$full, fields, roc_object(curve))
}

call_of <- function(curve) {
  curve$object[["call"]]
}

# The object of a curve that `roc()` smoothed also holds the data.
with_data_fields <- function(smoothed, object) {
  fields <- c("call", "original.predictor", "original.response", "predictor", "response", "levels")
  replace(smoothed, fields, object[fields])
}

# Sets an object's fields, keeping ours last.
set_fields <- function(object, ...) {
  fields <- list(...)
  is_new <- !all(names(fields) %in% names(object))
  class <- oldClass(object)
  oldClass(object) <- NULL
  object[names(fields)] <- fields
  for (name in if (is_new) c("sampling", "origin")) {
    own <- object[[name]]
    object[[name]] <- NULL
    object[[name]] <- own
  }
  `oldClass<-`(object, class)
}

# Sets the fields that say where a curve's data came from.
relabel <- function(object, ...) {
  if (inherits(object, "smooth.roc")) {
    attr(object, "roc") <- set_fields(attr(object, "roc"), ...)
  }
  set_fields(object, ...)
}

# As pROC does, a curve from a formula has the names of its two sides.
with_formula_titles <- function(object, curve, call) {
  titles <- variable_names(curve)
  relabel(object, call = call, predictor.name = titles$predictor, response.name = titles$response)
}

# The binormal line as the `lm` object that scripts call `summary()` on.
binormal_model <- function(curve) {
  probits <- view_probits(curve$view)
  frame <- new_frame(
    probits[c("sp", "se")], seq.int(probits$first, length.out = length(probits$sp))
  )
  if (anyNA(probits$sp)) {
    frame <- stats::na.omit(frame)
  }
  # What `lm()` would return, without the copies that take most of its time.
  frame <- stats::model.frame(stats::as.formula("sp ~ se", baseenv()), frame, na.action = NULL)
  fit <- stats::.lm.fit(cbind(`(Intercept)` = 1, se = frame$se), frame$sp)
  rows <- as.character(attr(frame, "row.names"))
  model <- list(
    coefficients = stats::setNames(fit$coefficients, colnames(fit$qr)),
    residuals = stats::setNames(fit$residuals, rows), effects = fit$effects, rank = fit$rank,
    fitted.values = stats::setNames(frame$sp - fit$residuals, rows), assign = 0:1,
    qr = structure(fit[c("qr", "qraux", "pivot", "tol", "rank")], class = "qr"),
    df.residual = nrow(frame) - fit$rank, xlevels = list(),
    call = quote(lm(formula = sp ~ se, data = df)), terms = attr(frame, "terms"), model = frame
  )
  structure(model, class = "lm")
}

# A curve's `auc` object as it would be, had the curve been built in fractions.
auc_in_fractions <- function(curve) {
  if (curve$full == 1) {
    return(auc_object(curve))
  }
  object <- roc_object(curve)
  object$auc <- NULL
  rates <- c("sensitivities", "specificities")
  object[c(rates, "percent")] <- c(lapply(object[rates], `/`, 100), FALSE)
  part <- if (!is.null(curve$part)) replace(curve$part, "ends", list(curve$part$ends / 100))
  new_auc(curve$area, 1, object, part)
}
