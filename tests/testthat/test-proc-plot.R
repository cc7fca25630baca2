test_that("plots look as pROC's do", {
  data <- simulate_scores(digits = 1)
  expect_same_plot(plot(roc(y, x), col = "#2563EB", main = "Title", las = 1), data)
  expect_same_plot(plot(roc(y, x), print.thres = TRUE, print.auc = TRUE, auc.polygon = TRUE), data)
  expect_same_plot(plot.roc(y ~ x, legacy.axes = TRUE, grid = c(0.1, 0.2), grid.col = 2:3), data)
  expect_same_plot(
    plot.roc(y, x, xlim = c(0.9, 0.2), identity = FALSE, print.thres = c(0, 1)), data
  )
  expect_same_plot(
    roc(
      y, x,
      plot = TRUE, percent = TRUE, partial.auc = c(95, 60), partial.auc.focus = "se",
      print.auc = TRUE,
      auc.polygon = TRUE, auc.polygon.col = 4, max.auc.polygon = TRUE, max.auc.polygon.col = 7
    ),
    data
  )
  expect_same_plot(
    {
      plot(roc(y, x), type = "n")
      lines(roc(y, z), col = 2, type = "b")
      lines.roc(y ~ x, lty = 2)
      plot(roc(y, x + z), add = TRUE, print.auc = TRUE, col = 3)
    },
    data
  )
})

test_that("the area's label shows its interval", {
  calls <- drawn(quote(plot(quiet_roc(y6, x6, ci = TRUE), print.auc = TRUE)))
  expect_equal(calls$C_text[[2]], "AUC: 0.889 (0.581\u20131.000)")
})

test_that("a long curve is thinned, and looks the same", {
  r <- with(simulate_scores(2e5), quiet_roc(y, x))
  calls <- drawn(quote(plot(r)))
  expect_lt(length(calls[names(calls) == "C_plotXY"][[2]][[1]]$x), 20000)
  whole <- pixels(quote({
    plot(r, type = "n")
    graphics::lines.default(r$specificities, r$sensitivities, lwd = 2)
  }))
  expect_lt(pixel_difference(pixels(quote(plot(r))), whole), 1e-4)
})

test_that("plotting leaves the graphical parameters alone", {
  withr::local_pdf(NULL)
  before <- par("mar", "mgp")
  expect_invisible(plot(quiet_roc(y6, x6)))
  expect_equal(par("mar", "mgp"), before)
})
