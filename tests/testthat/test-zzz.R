test_that("caret may be attached before or after rocrs", {
  skip_on_cran()
  need("caret", "pROC")
  for (packages in c("caret rocrs", "rocrs caret")) {
    printed <- in_new_session(env = c(PACKAGES = packages), {
      for (package in strsplit(Sys.getenv("PACKAGES"), " ")[[1]]) library(
        package, character.only = TRUE
      )
      r <- roc(c(0, 0, 1, 1, NA), c(1, 3, 2, 4, 5))
      print(r)
      print(-auc(r))
      cm <- confusionMatrix(c(0, 1, 0, 1), c(0, 0, 1, 1))
      cat(cm$positive, nrow(summary(cm)), confusionMatrix(r, 2.5)$overall[[1]], "\n")
    })
    expect_in(c("Dropped: 1 row (missing, or in neither class).", "[1] -0.75", "1 3 0.5 "), printed)
  }
})

test_that("a curve that pROC saved is read, and our methods stay", {
  skip_on_cran()
  data <- simulate_scores()
  file <- withr::local_tempfile()
  saveRDS(evalq(roc(c(y, NA), c(x, 1), quiet = TRUE), under("pROC", data)), file)
  printed <- in_new_session(env = c(CURVE = file), {
    r <- rocrs::roc(c(0, 1), 1:2)
    r <- readRDS(Sys.getenv("CURVE"))
    print(r)
    cat(isNamespaceLoaded("pROC"), format(rocrs::var(r), digits = 12), "\n")
  })
  expect_match(printed, "^Dropped: 1 row", all = FALSE)
  expect_in(paste(TRUE, format(brute_cov(data$y, data$x), digits = 12), ""), printed)
})

test_that("each package computes the same from the other's curves", {
  data <- simulate_scores(60, digits = 1)
  for (maker in c("rocrs", "pROC")) {
    curves <- evalq(
      list(r = roc(y, x, quiet = TRUE), r2 = roc(y, z + y, quiet = TRUE)), under(maker, data)
    )
    curves$s <- evalq(smooth(r), under(maker, curves))
    expect_matches(roc.test(r, r2), curves)
    expect_matches(ci.auc(auc(r, c(1, 0.5)), boot.n = 10), curves)
    expect_matches(ci.auc(s, boot.n = 10), curves)
    expect_matches(coords(r$auc, "all"), curves)
    expect_same_plot(plot(r, print.auc = TRUE), curves)
  }
})

test_that("rocrs works with nothing attached, as when another package calls it", {
  skip_on_cran()
  printed <- in_new_session(env = c(R_DEFAULT_PACKAGES = "NULL"), {
    grDevices::pdf(NULL)
    r <- rocrs::roc(outcome ~ s100b, rocrs::aSAH, ci = TRUE, plot = TRUE, print.thres = TRUE)
    s <- rocrs::smooth(rocrs::smooth(r), method = "density")
    plot(rocrs::cutpoint(r))
    cat(round(c(r$ci, rocrs::roc.test(s, s, boot.n = 2)$p.value), 3), search(), "\n")
  })
  expect_equal(printed, "0.63 0.731 0.833 1 .GlobalEnv Autoloads package:base ")
})

test_that("loading is quiet, in either order", {
  skip_on_cran()
  need("caret", "pROC", "PRROC")
  for (packages in c("pROC PRROC caret rocrs", "rocrs pROC PRROC caret")) {
    env <- c(PACKAGES = packages, `_R_S3_METHOD_REGISTRATION_NOTE_OVERWRITES_` = NA)
    printed <- in_new_session(env = env, stderr = TRUE, {
      for (package in strsplit(Sys.getenv("PACKAGES"), " ")[[1]]) loadNamespace(package)
    })
    expect_equal(printed, character())
  }
})

test_that("loading rocrs changes nothing for other packages' objects, nor for pROC's", {
  skip_on_cran()
  need("pROC", "knitr", "vctrs")
  printed <- in_new_session({
    set.seed(1)
    registerS3method("print", "auc", function(x, ...) cat("Another package's area\n"))
    foreign <- list(
      structure(data.frame(cutoffs = 1:2, fpr = 0:1), class = c("roc", "data.frame")),
      structure(list(mean = 1, lower = 0, upper = 2), class = c("ci", "list")),
      structure(0.5, unit = "h", class = "auc"), structure(list(at = 1), class = "cutpoint"),
      structure(matrix(1:4, 2), class = "confusionMatrix"), structure(list(a = 1), class = "roc"),
      list(a = 1, b = "c")
    )
    steps <- list(
      print, as.data.frame, data.frame, unlist, t, format, summary, as.matrix, knitr::kable,
      function(x) 2 * x
    )
    outcomes <- function(objects) {
      lapply(objects, function(x) {
        lapply(steps, function(step) tryCatch(capture.output(step(x)), error = function(e) "error"))
      })
    }
    before <- outcomes(foreign)
    loadNamespace("rocrs")
    cat(identical(outcomes(foreign), before), "\n")
  })
  expect_equal(printed, "TRUE ")
  printed <- in_new_session({
    outcomes <- function(package) {
      set.seed(1)
      r <- package$roc(pROC::aSAH$outcome, pROC::aSAH$s100b, quiet = TRUE)
      made <- lapply(c("auc", "se", "sp", "thresholds"), function(of) {
        package$ci(r, of, boot.n = 37)
      })
      made <- c(made, list(package$ci.coords(r, 1:2 / 9, boot.n = 37), r$auc))
      saved <- function(x) read.csv(text = capture.output(write.csv(x)))
      steps <- list(as.data.frame, data.frame, unlist, t, format, knitr::kable, saved, rev)
      # The attributes hold each package's own curve.
      plain <- function(x) list(c(unlist(unclass(x))), dim(x), dimnames(x), class(x))
      lapply(made, function(x) lapply(steps, function(step) plain(try(step(x), silent = TRUE))))
    }
    options(rocrs.widen = FALSE)
    theirs <- outcomes(asNamespace("pROC"))
    cat(all.equal(outcomes(asNamespace("rocrs")), theirs), "\n")
  })
  expect_equal(printed, "TRUE ")
})
