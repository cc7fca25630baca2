test_that("spellings of one label are one class", {
  labels <- c("no", "no", "no", "yes", "Yes", "yes ")
  for (response in list(labels, factor(labels, unique(labels)))) {
    r <- quiet_roc(response, x6)
    expect_equal(area(r), 8 / 9)
    expect_equal(r$levels, c("no", "yes"))
    expect_equal(r$response == "yes", y6 == 1)
  }
  expect_length(quiet_roc(labels, x6, levels = c("no", "yes"))$cases, 3)
  expect_length(quiet_roc(labels, x6, levels = c("NO", "YES"))$cases, 3)
  expect_length(quiet_roc(labels, x6, levels = c("Yes", "yes"))$cases, 1)
})

test_that("blanks are missing and unused levels are ignored", {
  expect_equal(area(quiet_roc(c("a", "a", "a", "b", "b", "b", "", " "), c(x6, 9, 0))), 8 / 9)
  expect_equal(area(quiet_roc(factor(y6, levels = c(-1, 0, 1, 2)), x6)), 8 / 9)
  expect_equal(area(quiet_roc(addNA(factor(c(y6, NA))), c(x6, 0))), 8 / 9)
})

test_that("labels have one order in every locale", {
  pairs <- list(
    c("no", "Yes"), c("-", "+"), c("N\u00e3o", "Sim"), c("N\xe3o", "Sim"), c("100%s", "b%n"),
    c(iconv("N\u00e3o", "UTF-8", "latin1"), "Sim")
  )
  for (locale in c("C", Sys.getlocale("LC_CTYPE"))) {
    withr::local_locale(LC_CTYPE = locale, LC_COLLATE = locale)
    for (pair in pairs) {
      r <- quiet_roc(rev(pair[y6 + 1]), rev(x6), direction = "<")
      expect_identical(r$levels, pair)
      expect_equal(area(r), 8 / 9)
    }
  }
})

test_that("one label in two encodings or accent forms is one class", {
  no <- c("N\u00e3o", iconv("N\u00e3o", "UTF-8", "latin1"), "Na\u0303o")
  expect_equal(area(quiet_roc(c(no, rep("Sim", 3)), x6)), 8 / 9)
})

test_that("controls are controls", {
  for (pair in list(c("control", "case"), c("Controls", "CASES"))) {
    expect_equal(quiet_roc(pair[y6 + 1], x6)$levels, pair)
    expect_equal(quiet_roc(factor(pair[y6 + 1]), x6)$levels, pair)
    expect_refused(roc(pair[y6 + 1], x6, direction = "<"), "levels", "levels = c\\(")
    expect_equal(area(quiet_roc(factor(pair[y6 + 1], pair), x6, direction = "<")), 8 / 9)
  }
})

test_that("levels match labels of another type", {
  expect_equal(area(quiet_roc(y6 == 1, x6, levels = c(0, 1))), 8 / 9)
  expect_equal(area(quiet_roc(as.integer(y6 * 1e5), x6, levels = c(0, 1e5))), 8 / 9)
  expect_equal(area(quiet_roc(c(-0, 0, 0, 1, 1, 1), x6)), 8 / 9)
})

test_that("ambiguous responses are errors that show the fix", {
  expect_refused(
    roc(c("a", "b", "c"), 1:3), "classes", "levels = c\\(\"a\", \"b\"\\).*multiclass.roc"
  )
  expect_refused(roc(x6, y6), "swapped")
  expect_refused(roc(x6, c("a", "b")[y6 + 1]), "swapped")
  expect_refused(roc(y6, x6, levels = c(1, 1)), "argument", "`levels`")
  expect_refused(roc(y6, x6, levels = c(0, 2)), "classes", "No case observation")
  expect_refused(roc(rep(1, 6), x6), "classes", "two levels")
})
