# Multiclass analysis and marker tables.

source("bench/helpers.R")
# Loading it takes longer than the call.
invisible(loadNamespace("yardstick"))
set.seed(4)

class <- factor(sample(letters[1:10], 1e5, replace = TRUE))
score <- rnorm(1e5) + as.integer(class) / 5
probabilities <- matrix(runif(1e6), ncol = 10, dimnames = list(NULL, levels(class)))
wide <- matrix(rnorm(2e6), 1000)
labels <- make_scores(1000)$y
long <- as.data.frame(make_scores(1e6))
long$truth <- factor(long$y, 1:0)
folds <- dplyr::group_by(cbind(long, fold = sample(rep(1:1000, 1000))), fold)

show_table(
  "Many classes, markers and groups",
  ratio_row(
    "`multiclass.roc`, 1e5 rows, 10 classes, one score", "pROC",
    time_each(
      rocrs::multiclass.roc(class, score, quiet = TRUE),
      pROC::multiclass.roc(class, score, quiet = TRUE)
    )
  ),
  ratio_row(
    "the same, a probability matrix", "pROC",
    time_each(
      rocrs::multiclass.roc(class, probabilities), pROC::multiclass.roc(class, probabilities)
    )
  ),
  ratio_row(
    "`auc_table`, 1000 rows by 2000 markers", "caTools::colAUC",
    time_each(rocrs::auc_table(wide, labels), caTools::colAUC(wide, labels))
  ),
  ratio_row(
    "`auc_table`, one column of 1e6", "bigstatsr::AUC",
    time_each(rocrs::auc_table(long, "y", "x"), bigstatsr::AUC(long$x, long$y))
  ),
  ratio_row(
    "`auc_table`, 1000 groups of 1000", "yardstick::roc_auc",
    time_each(rocrs::auc_table(folds, "y", "x"), yardstick::roc_auc(folds, truth, x))
  )
)
