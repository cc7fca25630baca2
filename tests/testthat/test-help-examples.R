# Calls that reach a deliberate difference. Each has a test of its own against brute force.
deliberate <- c(
  "Obuchowski's variance is mended" = "obuchowski",
  "a partial area that is asked for is used" = "^ci.auc.*partial.auc",
  "the detectable area is solved to more digits" = "^power.roc.test\\(ncases((?!auc).)*$",
  "ordered cases stay aligned" = "^roc\\(controls.*wfns",
  "fitted distributions keep their tails" = "fitdistr",
  "a curve that loses rows keeps its own call" = "^paired.roc"
)

for (package in c("pROC", "PRROC")) {
  test_that(paste(package, "'s help examples give the same values, text and plots"), {
    skip_on_cran()
    need("MASS", "ggplot2")
    pages <- help_examples(package)
    expect_gt(length(pages), 5)
    for (page in names(pages)) {
      found <- suppressMessages(example_differences(pages[[page]], package))
      known <- grepl(paste(deliberate, collapse = "|"), names(found$values), perl = TRUE)
      expect_length(found$values[!known], 0)
      expect_lt(
        max(found$pages, 0), 1e-3, label = paste("the share of pixels that differ on", page)
      )
    }
  })
}
