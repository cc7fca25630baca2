# Calibration, net benefit and lift.

source("bench/helpers.R")
# Loading them takes longer than the calls.
invisible(lapply(c("rms", "yardstick"), loadNamespace))
set.seed(2)

risk_rows <- function(n) {
  data <- make_scores(n)
  y <- data$y
  risk <- stats::plogis(1.2 * data$x - 0.8)
  table <- data.frame(truth = factor(y, 1:0), risk = risk)
  r <- rocrs::roc(y, risk, direction = "<", quiet = TRUE)
  building <- time_each(rocrs::roc(y, risk, direction = "<", quiet = TRUE))
  rbind(
    ratio_row(
      "`calibration_curve(y, p)`", "rms::val.prob",
      time_each(rocrs::calibration_curve(y, risk), rms::val.prob(risk, y, pl = FALSE))
    ),
    ratio_row(
      "`net_benefit(r)`, 99 thresholds", "our `roc(y, p)`",
      c(time_each(rocrs::net_benefit(r)), building)
    ),
    ratio_row("`lift_table(r)`", "our `roc(y, p)`", c(time_each(rocrs::lift_table(r)), building)),
    ratio_row(
      "`lift_table(y, p)`", "yardstick::lift_curve",
      time_each(rocrs::lift_table(y, risk), yardstick::lift_curve(table, truth, risk))
    )
  )
}

labelled <- function(n) transform(risk_rows(n), Work = paste0(Work, ", n = ", format(n)))
show_table("Risk models", labelled(1e3), labelled(1e6))
