#' Accuracy, kappa and their tests
#' @param table (`table`) Predictions in rows and the truth in columns.
#' @noRd
overall_statistics <- function(table) {
  total <- sum(colSums(table))
  right <- sum(as.double(diag(table)))
  chance <- sum(rowSums(table) * colSums(table)) / total^2
  commonest <- max(colSums(table)) / total
  # The binomial says nothing of weighted counts.
  whole <- if (right %% 1 == 0 && total %% 1 == 0) 1 else NA
  bounds <- exact_interval(right, total, 0.95) * whole
  c(
    Accuracy = right / total, Kappa = (right / total - chance) / (1 - chance),
    AccuracyLower = bounds[1L], AccuracyUpper = bounds[2L], AccuracyNull = commonest * whole,
    AccuracyPValue = stats::pbinom(right - 1, total * whole, commonest, lower.tail = FALSE),
    McnemarPValue = stats::mcnemar.test(table)$p.value
  )
}

#' Each class's cells against the rest
#' @inheritParams overall_statistics
#' @noRd
class_cells <- function(table) {
  tp <- as.double(diag(table))
  fp <- unname(rowSums(table)) - tp
  fn <- unname(colSums(table)) - tp
  list(tp = tp, fp = fp, fn = fn, tn = sum(tp, fn) - tp - fp - fn)
}

#' The rates of some cells. `NA` where there is nothing to take a share of.
#' @param cells (`list`) From `class_cells()`.
#' @noRd
cell_rates <- function(cells) {
  share <- function(part, rest) nan_to_na(part / (part + rest))
  list(
    precision = share(cells$tp, cells$fp), recall = share(cells$tp, cells$fn),
    f1 = share(2 * cells$tp, cells$fp + cells$fn), specificity = share(cells$tn, cells$fp)
  )
}

#' The statistics of each class against the rest
#' @inheritParams overall_statistics
#' @param prevalence (`numeric` or `NULL`) What the predictive values assume.
#' @noRd
class_statistics <- function(table, prevalence) {
  cells <- class_cells(table)
  rates <- cell_rates(cells)
  total <- sum(cells$tp, cells$fn)
  prevalence <- prevalence %||% ((cells$tp + cells$fn) / total)
  predictive <- predictive_values(rates$recall, rates$specificity, prevalence)
  statistics <- cbind(
    Sensitivity = rates$recall, Specificity = rates$specificity,
    `Pos Pred Value` = predictive$ppv, `Neg Pred Value` = predictive$npv,
    Precision = rates$precision, Recall = rates$recall, F1 = rates$f1, Prevalence = prevalence,
    `Detection Rate` = cells$tp / total, `Detection Prevalence` = (cells$tp + cells$fp) / total,
    `Balanced Accuracy` = (rates$recall + rates$specificity) / 2
  )
  rownames(statistics) <- paste("Class:", colnames(table))
  statistics
}

#' Predictive values by Bayes' rule
#' @param sensitivity,specificity,prevalence (`numeric`) Fractions.
#' @noRd
predictive_values <- function(sensitivity, specificity, prevalence) {
  found <- sensitivity * prevalence
  cleared <- specificity * (1 - prevalence)
  list(
    ppv = found / (found + (1 - specificity) * (1 - prevalence)),
    npv = cleared / (cleared + (1 - sensitivity) * prevalence)
  )
}
