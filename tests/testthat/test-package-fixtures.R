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
    found <- compute_from(saved$objects)
    recorded <- stats::setNames(saved$results, names(found))
    part <- function(x, name) unname(x[startsWith(names(found), name)])
    changed <- c("curves.sampled.interval", "classes.multiclass.interval.2.5", "censored.interval")
    is_same <- !Reduce(`|`, lapply(changed, startsWith, x = names(found)))
    expect_equal(found[is_same], recorded[is_same], tolerance = 1e-10)
    # Clusters get t in place of the normal, and directions from the data cost the lower bound.
    expect_lt(part(found, changed[1])[1], part(recorded, changed[1])[1])
    expect_equal(diff(part(recorded, changed[1]))[1]^2, qnorm(0.975)^2 * var(saved$objects$sampled))
    expect_lte(part(found, changed[2]), part(recorded, changed[2]))
    # A censored area's interval is on the logit scale by default.
    if (!is.null(saved$objects[["censored"]])) {
      expect_equal(
        c(ci.auc(saved$objects$censored, transform = "none")), part(recorded, changed[3])
      )
    }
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
