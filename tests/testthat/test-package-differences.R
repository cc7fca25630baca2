test_that("each listed difference is what both packages do", {
  skip_if_not(file.exists(test_path("../../vignettes")), "a built package's tests lack the list")
  need("dplyr", "MASS", "e1071", "survival", "mvtnorm")
  entries <- as.data.frame(read.dcf(test_path("../../vignettes/differences.dcf")))
  expect_match(entries$What, "^[A-Z`].*[.]$")
  expect_true(all(entries$Ours != entries$Theirs))
  recorded <- timeroc_record()$differences
  for (i in seq_len(nrow(entries))) {
    code <- entries$Code[i]
    expect_identical(outcome_under("rocrs", code), entries$Ours[i], label = code)
    reference <- reference_of(code)
    theirs <- if (reference == "timeROC") recorded[[code]] else outcome_under(reference, code)
    expect_identical(theirs, entries$Theirs[i], label = code)
  }
})
