test_that("each listed difference is what both packages do", {
  skip_if_not(file.exists(test_path("../../vignettes")), "a built package's tests lack the list")
  need("dplyr", "MASS", "e1071")
  entries <- as.data.frame(read.dcf(test_path("../../vignettes/differences.dcf")))
  expect_match(entries$What, "^[A-Z`].*[.]$")
  expect_true(all(entries$Ours != entries$Theirs))
  for (i in seq_len(nrow(entries))) {
    code <- entries$Code[i]
    expect_identical(outcome_under("rocrs", code), entries$Ours[i], label = code)
    expect_identical(outcome_under(reference_of(code), code), entries$Theirs[i], label = code)
  }
})
