# Methods of other packages' generics for classes that other packages have too.
#
# They are registered here and not in NAMESPACE, for two reasons. R would list each one that it
# overwrites. And an object of another package's class of the same name must fare as it did.

# The package that has each method too, with its classes by generic.
shared_methods <- list(
  pROC = list(
    print = c(
      "roc", "smooth.roc", "auc", "ci.auc", "ci.se", "ci.sp", "ci.thresholds", "ci.coords",
      "multiclass.roc", "multiclass.auc", "mv.multiclass.roc", "mv.multiclass.auc"
    ),
    plot = c("roc", "smooth.roc", "ci.se", "ci.sp", "ci.thresholds", "ci.coords"),
    lines = c("roc", "smooth.roc"),
    Ops = c("auc", "ci.auc", "ci.se", "ci.sp"), Math = c("auc", "ci.auc", "ci.se", "ci.sp")
  ),
  PRROC = list(print = "PRROC", plot = "PRROC"),
  caret = list(
    print = "confusionMatrix", plot = "confusionMatrix", summary = "confusionMatrix",
    as.matrix = "confusionMatrix", as.table = "confusionMatrix"
  ),
  timeROC = list(
    print = c(timed_classes, "ipcwsurvivalSeSpPPVNPV", "ipcwcompetingrisksSeSpPPVNPV"),
    plot = timed_classes, confint = timed_classes
  ),
  rocrs = list(
    print = "cutpoint", plot = c("cutpoint", "list"), lines = "list", predict = "cutpoint",
    as.data.frame = c("cutpoint", "roc", "smooth.roc"), summary = c("roc", "list"),
    autoplot = c("roc", "list", "cutpoint", "confusionMatrix")
  ),
  broom = list(tidy = c("roc", "list", "auc", "cutpoint"))
)

# The package of each generic that base R lacks.
generic_homes <- c(tidy = "generics", autoplot = "ggplot2")

# An object of one of these classes is ours to handle if it has any of these fields or attributes.
class_marks <- list(
  roc = c("sensitivities", "specificities"), smooth.roc = c("sensitivities", "specificities"),
  auc = c("partial.auc", "percent"), ci.auc = c("boot.n", "boot.stratified"),
  confusionMatrix = c("overall", "byClass"), cutpoint = c("ties", "ci.method")
)

# The methods that unrelated packages had registered before us.
displaced <- new.env()

.onLoad <- function(libname, pkgname) {
  start_core(!Sys.getenv("_R_CHECK_LIMIT_CORES_") %in% c("", "false", "FALSE"))
  reclaim_methods()
  register_saved_tables()
  when_loaded("DBI", declare_tables)
  for (package in c(setdiff(names(shared_methods), "rocrs"), generic_homes)) {
    setHook(packageEvent(package, "onLoad"), reclaim_methods)
  }
}

when_loaded <- function(package, action) {
  if (isNamespaceLoaded(package)) action()
  setHook(packageEvent(package, "onLoad"), action)
}

# DBI's methods are S4 ones, which take a data frame's subclass only if it has been declared.
declare_tables <- function(...) {
  home <- new.env()
  for (kind in c(list(NULL), table_classes, "rocrs_benefit", "rocrs_lift")) {
    methods::setOldClass(c(kind, "rocrs_table", "data.frame"), where = home)
  }
}

# Tables that version 0.2.0 saved have only their own class, which therefore needs the methods too.
register_saved_tables <- function() {
  register <- function(generic, home) {
    method <- get(paste0(generic, ".rocrs_table"), topenv())
    lapply(
      table_classes, registerS3method, genname = generic, method = method, envir = asNamespace(home)
    )
  }
  lapply(c("print", "format", "[", "rbind"), register, "base")
  when_loaded("generics", function(...) register("tidy", "generics"))
}

reclaim_methods <- function(...) {
  if (isNamespaceLoaded("rocrs")) lapply(names(shared_methods), register_shared)
}

register_shared <- function(package) {
  namespace <- topenv()
  # When `package` loads later, R does not report methods that seem to be its own already. The
  # report would mislead, as we take them back at once.
  home <- structure(new.env(parent = namespace), name = package)
  for (generic in names(shared_methods[[package]])) {
    owner <- if (generic %in% names(generic_homes)) generic_homes[[generic]] else "stats"
    is_ready <- owner == "stats" || isNamespaceLoaded(owner)
    for (class in if (is_ready) shared_methods[[package]][[generic]]) {
      group <- switch(generic, Ops = area_operator, Math = area_function)
      method <- group %||% namespace[[paste0(generic, ".", class)]]
      if (is.null(group) && class %in% c(names(class_marks), "list")) {
        method <- guard_method(method, generic, class, home, asNamespace(owner))
      } else {
        environment(method) <- home
      }
      registerS3method(generic, class, method, asNamespace(owner))
    }
  }
}

guard_method <- function(method, generic, class, home, owner) {
  force(method)
  name <- paste0(generic, ".", class)
  earlier <- environment(get(generic, owner))[[".__S3MethodsTable__."]][[name]]
  mirrored <- c("rocrs", "pROC", "PRROC", "caret")
  if (is.function(earlier) && !environmentName(topenv(environment(earlier))) %in% mirrored) {
    displaced[[name]] <- earlier
  }
  guarded <- function(...) {
    if (has_marks(first_argument(...), class, generic %in% names(generic_homes))) {
      method(...)
    } else if (is.null(displaced[[name]])) {
      NextMethod()
    } else {
      displaced[[name]](...)
    }
  }
  attr(environment(guarded), "name") <- attr(home, "name")
  guarded
}

first_argument <- function(x, ..., object) {
  if (missing(object)) x else object
}

# With `results`, a list may hold other results than curves.
has_marks <- function(x, class, results = FALSE) {
  if (class == "list") {
    is_ours <- function(x) !class(x)[1L] %in% names(class_marks) || has_marks(x, class(x)[1L])
    return((is_curve_list(x) || (results && is_result_list(x))) && all(vapply(x, is_ours, NA)))
  }
  held <- c(if (is.list(x)) names(x), names(attributes(x)))
  !is.data.frame(x) && any(class_marks[[class]] %in% held)
}
