# Calls whose values reach a difference that `vignettes/differences.dcf` lists. None may fail.
deliberate <- c(
  "Obuchowski's variance is mended" = "obuchowski",
  "a partial area that is asked for is used" = "^ci.auc.*partial.auc",
  "the detectable area is solved to more digits" = "^power.roc.test\\(ncases((?!auc).)*$",
  "two curves have the power of their test" = "^power.roc.test\\(roc., roc.",
  "ordered cases stay aligned" = "^roc\\(controls.*wfns",
  "fitted distributions keep their tails" = "fitdistr",
  "a kernel curve's end turns on rounding" = "^ci.se.*density",
  "the prevalence varies" = "ci.coords.*(ppv|precision|rets)",
  "tied scores are averaged over" = "venkatraman",
  "an unknown argument gets a warning" = " stratified = ",
  "a curve that loses rows keeps its own call" = "^paired.roc"
)

# The pages that draw one of those, with the share of pixels that it moves.
redrawn <- c(plot.ci.Rd = 0.02, smooth.Rd = 0.01)

for (package in c("pROC", "PRROC", "caret")) {
  test_that(paste(package, "'s help examples give the same values, text and plots"), {
    skip_on_cran()
    need("MASS", "ggplot2")
    bare_percentiles()
    pages <- help_examples(package)
    expect_gt(length(pages), 1)
    for (page in names(pages)) {
      found <- suppressMessages(example_differences(pages[[page]], package))
      known <- grepl(paste(deliberate, collapse = "|"), names(found$values), perl = TRUE)
      expect_equal(unlist(found$errors), NULL)
      expect_equal(unlist(found$values[!known]), NULL)
      expect_lt(
        max(found$pages, 0), max(redrawn[names(redrawn) == page], 1e-3),
        label = paste("the share of pixels that differ on", page)
      )
    }
  })
}
