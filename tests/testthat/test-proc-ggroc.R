curves <- roc(outcome ~ s100b + ndka, aSAH, quiet = TRUE)

test_that("plots look as pROC's do", {
  need("ggplot2")
  expect_same_plot(print(ggroc(s100b, colour = "red", linetype = 2)), curves)
  expect_same_plot(print(ggroc(smooth(s100b), legacy.axes = TRUE)), curves)
  expect_same_plot(print(ggroc(list(a = s100b, b = ndka), aes = c("linetype", "color"))), curves)
  expect_same_plot(print(ggroc(ndka) + geom_polygon_auc(auc(ndka, c(0.9, 0.5), "se"))), curves)
})

test_that("no aesthetic gives a warning", {
  need("ggplot2")
  withr::local_options(lifecycle_verbosity = "warning")
  for (aes in c("colour", "alpha", "linetype", "linewidth", "size", "group")) {
    expect_no_condition(ggplot2::ggplot_build(ggroc(c(curves, list(smooth(curves$ndka))), aes)))
  }
})

test_that("bands are the intervals, in the curves' colours, and the legend has the areas", {
  need("ggplot2")
  plot <- withr::with_seed(1, ggroc(curves, ci = TRUE, print.auc = TRUE))
  band <- ggplot2::layer_data(plot, 1)
  expect_equal(unique(band$fill), unique(ggplot2::layer_data(plot, 2)$colour))
  expected <- withr::with_seed(1, ci.se(curves$s100b, 100:0 / 100))
  expect_equal(band$ymin[band$group == 1], unname(expected[, 1]))
  expect_equal(levels(plot$data$name)[1], "s100b, AUC: 0.731 (0.630\u20130.833)")
})

test_that("a shaded area follows the plot's x axis", {
  need("ggplot2")
  for (legacy in c(FALSE, TRUE)) {
    plot <- ggroc(curves$s100b, legacy.axes = legacy) + geom_polygon_auc(curves$s100b)
    corners <- lapply(1:2, function(i) with(ggplot2::layer_data(plot, i), paste(x, y)))
    expect_in(corners[[1]], corners[[2]])
  }
})

test_that("autoplot() draws the curve, its band, its baseline and its interval", {
  need("ggplot2")
  r <- curves$s100b
  plot <- withr::with_seed(1, ggplot2::autoplot(r, ci = TRUE))
  expect_equal(ggplot2::layer_data(plot, 3)$x, rev(1 - r$specificities))
  expect_equal(
    ggplot2::layer_data(plot, 2)$ymin, unname(withr::with_seed(1, ci.se(r, 100:0 / 100))[, 1])
  )
  expect_equal(levels(plot$data$name), "0.731 (0.630 to 0.833)")
  expect_equal(ggplot2::layer_data(ggplot2::autoplot(r, "pr"), 1)$y, c(41, 41) / 113)
  expect_length(levels(ggprroc(curves)$data$name), 2)
})

test_that("a shaded area lies under the curve of `autoplot()` too", {
  need("ggplot2")
  r <- quiet_roc(outcome ~ s100b, aSAH, partial.auc = c(1, 0.8))
  layers <- ggplot2::ggplot_build(ggplot2::autoplot(r) + geom_polygon_auc(r))$data
  expect_equal(range(layers[[length(layers)]]$x), c(0, 0.2))
})
