test_that("our plots look as they did", {
  need("vdiffr", "ggplot2")
  withr::local_seed(1)
  r <- roc(disease ~ age, alzheimer, quiet = TRUE)
  curves <- roc(outcome ~ s100b + ndka, aSAH, quiet = TRUE)
  classes <- multiclass.roc(Species ~ Sepal.Width, iris, quiet = TRUE)
  vdiffr::expect_doppelganger(
    "roc", function() plot(r, print.thres = TRUE, print.auc = TRUE, auc.polygon = TRUE)
  )
  vdiffr::expect_doppelganger(
    "pr", function() plot(pr.curve(r, curve = TRUE, rand.compute = TRUE), rand.plot = TRUE)
  )
  vdiffr::expect_doppelganger("cutpoint", function() plot(cutpoint(r)))
  vdiffr::expect_doppelganger("confusion", function() plot(confusionMatrix(r, 63)))
  vdiffr::expect_doppelganger("multiclass", function() plot(classes))
  vdiffr::expect_doppelganger("average", function() plot(roc_average(curves)))
  vdiffr::expect_doppelganger("ggroc", ggroc(curves, ci = TRUE, print.auc = TRUE))
  vdiffr::expect_doppelganger("ggroc-multiclass", ggroc(classes))
  vdiffr::expect_doppelganger("cutpoint-bars", function() plot(cutpoint(curves$s100b)))
  objects <- list(
    curves = curves, pr = pr.curve(curves, curve = TRUE), cutpoint = cutpoint(r), classes = classes,
    confusion = confusionMatrix(r, 63), average = roc_average(curves, over = "imputations"),
    table = auc_table(outcome ~ s100b + ndka, aSAH, by = gender)
  )
  for (name in names(objects)) {
    vdiffr::expect_doppelganger(paste0("autoplot-", name), ggplot2::autoplot(objects[[name]]))
  }
})
