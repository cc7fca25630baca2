# pROC's generics on what `timeROC()` made: they give what a list of its curves would.

on_timed_curves <- function(generic) {
  function(roc, ...) generic(lapply(timed_curves(roc), roc_object), ...)
}

#' @rawNamespace S3method(auc, ipcwcompetingrisksROC, auc.ipcwsurvivalROC)
#' @export
auc.ipcwsurvivalROC <- on_timed_curves(auc)

#' @rawNamespace S3method(ci, ipcwcompetingrisksROC, ci.ipcwsurvivalROC)
#' @export
ci.ipcwsurvivalROC <- on_timed_curves(ci)

#' @rawNamespace S3method(ci.auc, ipcwcompetingrisksROC, ci.auc.ipcwsurvivalROC)
#' @method ci.auc ipcwsurvivalROC
#' @export
ci.auc.ipcwsurvivalROC <- on_timed_curves(ci.auc)

#' @rawNamespace S3method(coords, ipcwcompetingrisksROC, coords.ipcwsurvivalROC)
#' @export
coords.ipcwsurvivalROC <- on_timed_curves(coords)

#' @rawNamespace S3method(ggroc, ipcwcompetingrisksROC, ggroc.ipcwsurvivalROC)
#' @export
ggroc.ipcwsurvivalROC <- function(data, ...) {
  on_timed_curves(ggroc)(data, ...)
}
