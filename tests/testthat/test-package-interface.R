methods_of <- function(package) {
  methods <- getNamespaceInfo(package, "S3methods")
  unique(paste(methods[, 1], methods[, 2], sep = "."))
}

shared_with <- function(package) {
  unlist(Map(paste, names(shared_methods[[package]]), shared_methods[[package]], sep = "."))
}

for (package in c("pROC", "PRROC")) {
  test_that(paste("every export, method and argument of", package, "is here, in its place"), {
    need(package)
    exports <- getNamespaceExports(package)
    expect_in(exports, getNamespaceExports("rocrs"))
    expect_in(methods_of(package), c(methods_of("rocrs"), shared_with(package), exports))
    for (name in union(exports, methods_of(package))) {
      theirs <- names(formals(get(name, asNamespace(package))))
      group <- switch(sub("[.].*", "", name), Ops = area_operator, Math = area_function)
      ours <- names(formals(group %||% get(name, asNamespace("rocrs"))))
      # Ours may go on after `...`, where no position or abbreviation reaches.
      expect_identical(ours[seq_len(match("...", ours, length(ours)))], theirs, label = name)
    }
  })
}

test_that("confusionMatrix() has caret's arguments", {
  need("caret")
  methods <- paste0("confusionMatrix.", c("default", "table", "matrix"))
  for (name in c(methods, "print.confusionMatrix")) {
    expect_named(formals(get(name)), names(formals(get(name, asNamespace("caret")))))
  }
})

test_that("our own names mask nothing in yardstick, dplyr or ggplot2", {
  need("yardstick", "dplyr", "ggplot2")
  others <- unlist(lapply(c("yardstick", "dplyr", "ggplot2"), getNamespaceExports))
  expect_length(intersect(getNamespaceExports("rocrs"), others), 0)
})

test_that("aSAH is pROC's", {
  need("pROC")
  expect_identical(aSAH, pROC::aSAH)
})
