need("MASS", "generics")
pima <- MASS::Pima.te
rule <- function(formula, threshold, data = pima, ...) {
  cutpoint(quiet_roc(formula, data, direction = "<", ...), threshold = threshold)
}

test_that("paired tests give DTComPair's figures", {
  test <- roc.test(rule(type ~ glu, 130), rule(type ~ bmi, 32))
  found <- generics::tidy(test)
  expect_equal(found$metric, c("sensitivity", "specificity", "ppv", "npv"))
  expect_equal(
    unlist(found[1, c("estimate", "conf.low", "conf.high", "p.value")], use.names = FALSE),
    c(-0.1651376, -0.2865370, -0.0390333, 0.0109095), tolerance = 1e-6
  )
  expect_equal(found$statistic[3], 20.75561, tolerance = 1e-6)
  controls <- with(subset(pima, type == "No"), table(glu >= 130, bmi >= 32))
  expect_equal(found$p.value[2], stats::mcnemar.test(controls, correct = FALSE)$p.value)
  expect_snapshot(test)
})

test_that("the NPVs are the PPVs of the other class, and counts are repeated rows", {
  compare <- function(...) roc.test(...)$metrics[-1]
  usual <- compare(rule(type ~ glu, 130), rule(type ~ bmi, 32))
  turned <- compare(rule(type == "No" ~ I(-glu), -129.5), rule(type == "No" ~ I(-bmi), -31.99))
  expect_equal(turned[c(2, 1, 4, 3), ], usual, ignore_attr = TRUE)
  counted <- dplyr::count(pima, type, glu = glu >= 130, bmi = bmi >= 32)
  expect_equal(
    compare(rule(type ~ glu, 1, counted, counts = n), rule(type ~ bmi, 1, counted, counts = n)),
    usual
  )
})

test_that("unpaired tests are those of two proportions", {
  cuts <- list(rule(type ~ glu, 130), rule(type ~ glu, 130, MASS::Pima.tr))
  found <- roc.test(cuts[[1]], cuts[[2]])$metrics
  positives <- rbind(cuts[[1]]$table[2, 2:1], cuts[[2]]$table[2, 2:1])
  expect_equal(found$p.value[3], stats::prop.test(positives, correct = FALSE)$p.value)
})

test_that("empty cells give intervals, and equal rules no evidence", {
  all <- cutpoint(quiet_roc(y6, y6))
  same <- roc.test(all, all)$metrics
  expect_equal(same$p.value, rep(1, 4))
  expect_true(all(same$conf.low < 0 & same$conf.high > 0))
  none <- cutpoint(quiet_roc(y6, x6), threshold = 9)
  expect_equal(roc.test(all, none, paired = TRUE)$metrics$conf.high[c(1, 3)], c(1, NA))
  expect_refused(roc.test(all, quiet_roc(y6, x6)), "argument", "cutpoint")
  expect_refused(roc.test(all, all, method = "bootstrap"), "argument", "`method`")
})
