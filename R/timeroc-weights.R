# The chance of staying uncensored, and the samples that it weights. Rows are in order of time.

# timeROC's field `weights`: that chance at each of the `times`, and just before each row's own.
censoring_model <- function(rows, times, weighting) {
  estimate <- switch(
    if (weighting == "marginal" || any(rows$status == 0L)) weighting else "none",
    marginal = marginal_censoring, cox = cox_censoring, aalen = aalen_censoring, none = no_censoring
  )
  snapped <- snap_times(unname(times), rows$time)
  found <- estimate(rows, snapped)
  unknown <- snapped > rows$time[length(rows$time)]
  found$at[rep(unknown, each = length(found$at) / length(times))] <- NA
  fields <- list(
    times = times, IPCW.times = found$at, IPCW.subjectTimes = found$before, fit = found$fit,
    call = NULL, method = weighting
  )
  structure(fields, class = "IPCW")
}

# Only for the record, as `censored_sample()` brings these weights itself.
marginal_censoring <- function(rows, times) {
  chances <- staying_chances(rows$follow_up, times)
  list(at = chances$through, before = chances$before)
}

# A regression has nothing to fit.
no_censoring <- function(rows, times) {
  list(at = matrix(1, length(rows$time), length(times)), before = rep(1, length(rows$time)))
}

cox_censoring <- function(rows, times) {
  need_package("survival", "`weighting = \"cox\"`")
  fit <- fit_censoring(rows, function(formula, data) {
    survival::coxph(formula, data, x = TRUE, control = survival::coxph.control(timefix = FALSE))
  })
  baseline <- survival::survfit(fit, se.fit = FALSE)
  steps <- steps_reached(baseline$time, rows, times)
  hazards <- c(0, baseline$cumhaz)
  risks <- exp(unname(fit$linear.predictors))
  list(
    at = exp(-outer(risks, hazards[steps$at])), before = exp(-risks * hazards[steps$before]),
    fit = fit
  )
}

aalen_censoring <- function(rows, times) {
  need_package("timereg", "`weighting = \"aalen\"`")
  fit <- fit_censoring(rows, function(formula, data) {
    timereg::aalen(formula, data, n.sim = 0, robust = 0)
  })
  # The first row is the start of follow-up. An additive hazard can be negative, and is then none.
  steps <- steps_reached(fit$cum[-1L, 1L], rows, times)
  effects <- unname(fit$cum[, -1L, drop = FALSE])
  design <- cbind(1, rows$covariates)
  list(
    at = pmin(exp(-tcrossprod(design, effects[steps$at, , drop = FALSE])), 1),
    before = pmin(exp(-rowSums(design * effects[steps$before, , drop = FALSE])), 1), fit = fit
  )
}

# Places in a step function that has a first value and then one for each jump.
steps_reached <- function(jumps, rows, times) {
  list(
    at = findInterval(times, jumps) + 1L,
    before = findInterval(rows$time, jumps, left.open = TRUE) + 1L
  )
}

fit_censoring <- function(rows, fitter) {
  if (!all(is.finite(rows$covariates))) {
    abort_censoring("`marker` or `other_markers` holds an infinite value")
  }
  terms <- paste0("X", seq_len(ncol(rows$covariates)))
  data <- data.frame(
    `colnames<-`(rows$covariates, terms), time = rows$time, censored = rows$status == 0L
  )
  # There the formula finds `Surv()`, though survival may not be attached.
  formula <- stats::reformulate(terms, "Surv(time, censored)", env = asNamespace("survival"))
  tryCatch(fitter(formula, data), error = function(error) {
    abort_censoring(encodeString(conditionMessage(error)))
  })
}

abort_censoring <- function(reason) {
  abort(
    "censoring", "The model of censoring failed: ", reason, ". Check `other_markers`, or use ",
    "`weighting = \"marginal\"`."
  )
}

# The sample at the model's `index`th time, or NULL if nobody is followed that far.
timed_sample <- function(rows, model, index, competing = "controls") {
  horizon <- snap_times(model$times[[index]], rows$time)
  sample <- censored_sample(followed_sample(rows, rows$scores, "<"), horizon, competing)
  if (is.null(sample)) {
    return(NULL)
  }
  if (is.matrix(model$IPCW.times)) {
    staying <- ifelse(
      rows$time > horizon, staying_until(rows, model, index, horizon), model$IPCW.subjectTimes
    )
    sample$weights <- ifelse(sample$weights > 0, 1 / staying, 0)
    sample["follow_up"] <- list(NULL)
    if (!is.finite(sum(sample$weights))) abort_censoring("it gives a subject no chance of staying")
  }
  # Time 0 stands for the start, where scripts count on there being no case and no area.
  if (horizon == 0) {
    sample$weights[rows$time == 0] <- 0
    sample$weights <- sample$weights / if (model$method == "marginal") {
      model$IPCW.times[index]
    } else {
      1
    }
  }
  sample
}

# Each row's chance of staying uncensored until just before a horizon, by a regression.
staying_until <- function(rows, model, index, horizon) {
  if (horizon == 0 || !any(rows$time == horizon & rows$status == 0L)) {
    return(model$IPCW.times[, index])
  }
  censoring_model(rows, max(0, rows$time[rows$time < horizon]), model$method)$IPCW.times[, 1L]
}

# timeROC leaves out the rows whose time is a horizon.
note_rows_at_horizons <- function(rows, times) {
  met <- times[times > 0 & snap_times(times, rows$time) %in% rows$time]
  if (length(met) > 0L) {
    inform(
      "Some times equal the horizon ", show_values(unique(met)),
      ". Their events count as cases and ",
      "their censorings as controls. The timeROC package leaves both out, so its result differs."
    )
  }
}

# Which rows are known at a time to be `cases`, `survivors` or `others`, with a competing event.
timed_groups <- function(rows, horizon, sample) {
  ended <- horizon > 0 & rows$time <= snap_times(horizon, rows$time) & rows$status != 0L
  list(
    cases = ended & rows$status == 1L,
    survivors = if (is.null(sample)) logical(length(ended)) else !ended & sample$weights > 0,
    others = ended & rows$status == 2L
  )
}

# timeROC's field `Stats`, from each time's `counts` of those groups.
count_table <- function(results, rows) {
  counts <- t(across_times(results, "counts", 3L))
  table <- cbind(counts, length(rows$time) - as.integer(rowSums(counts)))
  colnames(table) <- c("Cases", "survivor at t", "Other events at t", "Censored at t")
  table[, c(TRUE, TRUE, rows$competing, TRUE)]
}
