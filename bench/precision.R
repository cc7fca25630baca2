# Precision-recall curves, confusion matrices and thresholds.

source("bench/helpers.R")
# Loading it takes longer than the call.
invisible(loadNamespace("caret"))
set.seed(2)

data <- make_scores(1e6)
cases <- data$x[data$y == 1]
controls <- data$x[data$y == 0]
truth <- factor(data$y)
guess <- factor(as.numeric(data$x > 0.5))
r <- rocrs::roc(data$y, data$x, quiet = TRUE)

show_table(
  "Precision and thresholds, n = 1e6",
  ratio_row(
    "`pr.curve(curve = TRUE)`", "PRROC",
    time_each(
      rocrs::pr.curve(cases, controls, curve = TRUE), PRROC::pr.curve(cases, controls, curve = TRUE)
    )
  ),
  ratio_row(
    "`confusionMatrix()`", "caret",
    time_each(rocrs::confusionMatrix(guess, truth), caret::confusionMatrix(guess, truth))
  ),
  ratio_row(
    "`cutpoint(r)`", "our `roc(y, x)`",
    time_each(rocrs::cutpoint(r), rocrs::roc(data$y, data$x, quiet = TRUE))
  )
)
