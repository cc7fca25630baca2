# The statistics of a table with the predictions in rows and the truth in columns.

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

# Each class's cells against the rest.
class_cells <- function(table) {
  tp <- as.double(diag(table))
  fp <- unname(rowSums(table)) - tp
  fn <- unname(colSums(table)) - tp
  list(tp = tp, fp = fp, fn = fn, tn = sum(tp, fn) - tp - fp - fn)
}

# The rates of some cells. `NA` where there is nothing to take a share of.
cell_rates <- function(cells) {
  share <- function(part, rest) nan_to_na(part / (part + rest))
  list(
    precision = share(cells$tp, cells$fp), recall = share(cells$tp, cells$fn),
    f1 = share(2 * cells$tp, cells$fp + cells$fn), specificity = share(cells$tn, cells$fp)
  )
}

class_statistics <- function(table, prevalence) {
  cells <- class_cells(table)
  rates <- cell_rates(cells)
  total <- sum(cells$tp, cells$fn)
  prevalence <- prevalence %||% ((cells$tp + cells$fn) / total)
  points <- list(sensitivity = rates$recall, specificity = rates$specificity)
  predictive <- measure_rates(points, c("ppv", "npv"), list(1 - prevalence, prevalence))
  predictive <- lapply(predictive, replace, is.na(rates$recall + rates$specificity), NA)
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

class_averages <- function(table) {
  cells <- class_cells(table)
  cells <- lapply(cells, `[`, cells$tp + cells$fp + cells$fn > 0)
  rates <- lapply(cell_rates(cells), function(rate) replace(rate, is.na(rate), 0))
  rbind(
    macro = vapply(rates, mean, 0),
    micro = unlist(cell_rates(lapply(cells, sum))),
    weighted = vapply(rates, stats::weighted.mean, 0, cells$tp + cells$fn)
  )
}
