recorded <- timeroc_record()

# With `saved`, the curves that are read are those that timeROC made.
ours_on <- function(record, observer = timed_outcome, saved = FALSE) {
  env <- timed_session("rocrs", recorded$cohorts[[record$cohort]])
  observer(record$expr, if (saved) list2env(recorded$saved[[record$cohort]], env) else env)
}

expect_recorded <- function(ours, theirs, record, tolerance = 1e-9, ...) {
  label <- paste(deparse1(record$expr), "on", record$cohort)
  expect_equal(ours, theirs, tolerance = tolerance, label = label, ...)
}

test_that("objects, printed text and random draws are timeROC's", {
  need("survival", "timereg")
  expect_gt(length(recorded$outcomes), 50)
  for (record in recorded$outcomes) {
    expect_recorded(ours_on(record), record$seen, record)
  }
})

# timeROC's fit stops iterating sooner than survival's.
test_that("Cox weights give timeROC's results, as far as the two fits agree", {
  need("survival")
  expect_length(recorded$by_cox, 18)
  for (record in recorded$by_cox) {
    expect_recorded(ours_on(record), record$seen, record, 1e-5)
  }
})

# test-timeroc-curves.R shows that ours are the exact derivatives.
test_that("standard errors differ from timeROC's only in the small term for censoring", {
  expect_length(recorded$with_errors, 20)
  for (record in recorded$with_errors) {
    ours <- ours_on(record)$value
    theirs <- record$seen$value
    expect_identical(printed(theirs, under("rocrs")), record$seen$text)
    if (record$cohort != "uncensored") {
      errors <- grep("^vect_s", names(theirs$inference))
      expect_recorded(ours$inference[errors], theirs$inference[errors], record, 0.005)
      influences <- grep("^mat_", names(theirs$inference))
      expect_recorded(ours$inference[influences], theirs$inference[influences], record, 0.05)
      ours$inference <- lapply(ours$inference, is.na)
      theirs$inference <- lapply(theirs$inference, is.na)
    }
    expect_recorded(ours, theirs, record)
  }
})

test_that("timeROC's objects get its intervals, bands and p-values", {
  expect_length(recorded$readings, 20)
  for (record in recorded$readings) {
    expect_recorded(ours_on(record, saved = TRUE), record$seen, record)
  }
})

test_that("plots have timeROC's frames, titles and lines", {
  expect_gt(length(recorded$pictures), 10)
  for (record in recorded$pictures) {
    ours <- ours_on(record, timed_picture, saved = TRUE)
    others <- names(ours) != "points"
    expect_recorded(ours[others], record$seen[others], record, ignore_attr = TRUE)
    expect_equal(lengths(ours$points), lengths(record$seen$points))
    # timeROC rounds the bounds of one marker's areas to four decimals before it draws them.
    expect_lte(max(abs(unlist(ours$points) - unlist(record$seen$points))), 5e-5)
  }
})

test_that("timeROC's compare() reads our objects, and roc.test() does its job", {
  need("mvtnorm")
  for (maker in c("rocrs", "timeROC")) {
    for (name in names(recorded$saved)) {
      theirs <- recorded$comparisons[[maker]][[name]]
      ours <- timed_session("rocrs", recorded$cohorts[[name]])
      made <- if (maker == "rocrs") ours else recorded$saved[[name]]
      found <- withr::with_seed(1, roc.test(made$a, made$b, TRUE))
      for (field in setdiff(names(theirs), "Cor")) {
        # Adjusted p-values come from a random integration.
        expect_lt(max(abs(found[[field]] - theirs[[field]])), 1e-4)
        found[[field]]["Adjusted", ] <- theirs[[field]]["Adjusted", ]
      }
      expect_equal(found, theirs, tolerance = 1e-9)
    }
  }
})

test_that("an object that timeROC made is paired with ours", {
  saved <- recorded$saved$plain
  ours <- timed_session("rocrs", recorded$cohorts$plain)
  expect_equal(roc.test(saved$a, ours$b), roc.test(saved$a, saved$b), tolerance = 1e-4)
})

test_that("every function and method has timeROC's arguments and defaults", {
  expect_length(recorded$arguments, 12)
  for (name in names(recorded$arguments)) {
    expect_identical(as.list(formals(get(name))), recorded$arguments[[name]], label = name)
  }
})
