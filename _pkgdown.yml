template:
  bootstrap: 5

reference:
  - title: Curves and areas
    contents: [roc, auc, coords, smooth, multiclass.roc, auc_table, roc_average, curve_lists]
  - title: Intervals
    contents: [ci, ci.auc, ci.se, ci.thresholds, ci.coords, var]
  - title: Tests and study size
    contents: [roc.test, roc.test.cutpoint, are.paired, power.roc.test]
  - title: Precision and recall
    contents: [pr.curve, avg_precision]
  - title: Thresholds and confusion matrices
    contents: [cutpoint, predict.cutpoint, confusionMatrix, summary.confusionMatrix]
  - title: Censored outcomes
    contents: [censored, auc_over_time, c_index, timeROC, SeSpPPVNPV, confint.ipcwsurvivalROC, plot.ipcwsurvivalROC, print.ipcwsurvivalROC]
  - title: Risk models
    contents: [calibration_curve, net_benefit, lift_table, plot.rocrs_calibration, plot.rocrs_benefit, plot.rocrs_lift]
  - title: Plots and output
    contents: [summary.roc, autoplot.roc, plot.roc, plot.ci, plot.PRROC, ggroc, print.roc, rocrs_table, as.data.frame.roc]
  - title: Data and options
    contents: [data_arguments, alzheimer, aSAH, rocrs-package]

articles:
  - title: Guides
    navbar: ~
    contents: [alzheimer, from-proc, rare-classes, markers, risk-models, survival, tidymodels, databases]
