test_that("objects saved by every release print, plot and compute", {
  files <- list.files(test_path("fixtures"), "^objects-.*rds$", full.names = TRUE)
  expect_gt(length(files), 0)
  withr::local_pdf(NULL)
  for (saved in lapply(files, readRDS)) {
    for (object in saved$objects) {
      expect_output(print(object))
    }
    undrawn <- c("auc", "ci.auc", "ci.pr", "test")
    for (object in saved$objects[!names(saved$objects) %in% undrawn]) {
      expect_invisible(plot(object))
    }
    expect_equal(compute_from(saved$objects), saved$results, tolerance = 1e-10)
  }
})
