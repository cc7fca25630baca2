test_that("random calls agree with pROC", {
  need("pROC")
  results <- lapply(1:450, check_random_call)
  for (result in results) {
    expect(
      length(result$problem) == 0,
      paste(result$seed, deparse1(result$call), toString(result$problem))
    )
  }
  # The comparison means little if pROC cannot run the calls.
  expect_lt(mean(vapply(results, `[[`, NA, "reference_failed")), 0.02)
})
