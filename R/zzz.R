# Methods of base R's generics for classes that other packages have too.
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
  rocrs = list(
    print = "cutpoint", plot = "cutpoint", predict = "cutpoint",
    as.data.frame = c("cutpoint", "roc", "smooth.roc")
  )
)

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
  for (package in names(shared_methods)) {
    register_shared(package)
    setHook(packageEvent(package, "onLoad"), reclaim_methods)
  }
}

reclaim_methods <- function(pkgname, ...) {
  if (isNamespaceLoaded("rocrs") && pkgname != "rocrs") register_shared(pkgname)
}

register_shared <- function(package) {
  namespace <- topenv()
  # When `package` loads later, R does not report methods that seem to be its own already. The
  # report would mislead, as we take them back at once.
  home <- structure(new.env(parent = namespace), name = package)
  for (generic in names(shared_methods[[package]])) {
    for (class in shared_methods[[package]][[generic]]) {
      group <- switch(generic, Ops = area_operator, Math = area_function)
      method <- group %||% namespace[[paste0(generic, ".", class)]]
      if (is.null(group) && class %in% names(class_marks)) {
        method <- guard_method(method, generic, class, home)
      } else {
        environment(method) <- home
      }
      registerS3method(generic, class, method, asNamespace("stats"))
    }
  }
}

guard_method <- function(method, generic, class, home) {
  force(method)
  name <- paste0(generic, ".", class)
  earlier <- environment(get(generic, asNamespace("stats")))[[".__S3MethodsTable__."]][[name]]
  if (is.function(earlier) && !environmentName(environment(earlier)) %in% names(shared_methods)) {
    displaced[[name]] <- earlier
  }
  guarded <- function(...) {
    if (has_marks(first_argument(...), class)) {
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

has_marks <- function(x, class) {
  held <- c(if (is.list(x)) names(x), names(attributes(x)))
  !is.data.frame(x) && any(class_marks[[class]] %in% held)
}
