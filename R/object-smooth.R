# Making `smooth.roc` objects. `rates` are fractions, followed by any fit.

new_smooth <- function(rates, percent, fields = NULL) {
  rates[1:2] <- lapply(rates[1:2], `*`, if (percent) 100 else 1)
  structure(c(rates, list(percent = percent), fields), class = "smooth.roc")
}

new_smoothed <- function(rates, curve, args, call) {
  fields <- list(direction = direction_of(curve), call = call, smoothing.args = args)
  structure(new_smooth(rates, is_percent(curve), fields), roc = curve)
}

# Rates in order of rising specificity, with the two corners added.
with_corners <- function(sensitivities, specificities) {
  # Rounding in sums and distribution functions must not turn the curve back.
  list(
    sensitivities = pmax(cummin(c(1, sensitivities, 0)), 0),
    specificities = pmin(cummax(c(0, specificities, 1)), 1)
  )
}

binormal_coefficients <- function(curve) {
  if (is.list(curve[["model"]])) curve$model$coefficients
}

# The binormal line as the `lm` object that scripts call `summary()` on.
binormal_model <- function(curve) {
  probits <- view_probits(curve_view(curve))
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
