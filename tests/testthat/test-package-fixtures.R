test_that("objects saved by every release print, plot and compute", {
  files <- list.files(test_path("fixtures"), "^objects-.*rds$", full.names = TRUE)
  expect_gt(length(files), 0)
  withr::local_pdf(NULL)
  for (saved in lapply(files, readRDS)) {
    for (object in saved$objects) {
      expect_output(print(object))
    }
    undrawn <- c(
      "auc", "ci.auc", "ci.pr", "test", "binary", "c_index", "accuracy", "competing_accuracy"
    )
    for (object in saved$objects[!names(saved$objects) %in% undrawn]) {
      expect_invisible(
        if (inherits(object, timed_classes)) plot(object, time = 1) else plot(object)
      )
    }
    expect_equal(compute_from(saved$objects), saved$results, tolerance = 1e-10)
  }
})

test_that("the other kinds that 0.1.0 saved give the results that they gave", {
  saved <- readRDS(test_path("fixtures", "more-objects-0.1.0.rds"))
  o <- saved$objects
  for (object in o) {
    expect_output(print(object))
  }
  curves <- c(
    o$several, o$grouped,
    o[c("frame", "strings", "apart", "with_ci", "no_area", "counted", "tallied")]
  )
  numbers <- function(r) c(auc(r), var(r), coords(r, "best")$threshold[1], avg_precision(r))
  expect_equal(sapply(curves, numbers), saved$results$curves)
  expect_equal(sapply(o[names(saved$results$smooth)], function(r) c(auc(r))), saved$results$smooth)
  expect_equal(
    c(roc.test(o$several$ndka, o$with_ci)$p.value, cov(o$frame, o$strings, method = "delong")),
    saved$results$paired
  )
  predicted <- lapply(o[names(saved$results$predicted)], function(k) {
    as.character(predict(k, saved$data))
  })
  expect_equal(predicted, saved$results$predicted)
})
