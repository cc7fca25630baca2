test_that("the published values of the pbc trial are met", {
  d <- trial()
  bili <- roc(Surv(time, status == 2) ~ bili, d, times = 1825)
  expect_equal(c(auc(bili), sqrt(var(bili))), c(0.8757641, 0.0229196), tolerance = 1e-6)
  test <- roc.test(bili, roc(Surv(time, status == 2) ~ I(-albumin), d, times = 1825))
  expect_equal(unname(-diff(test$estimate)), 0.0984974, tolerance = 1e-6)
  expect_equal(test$p.value, 0.0039194, tolerance = 1e-5)
  competing <- function(...) roc(Surv(time, factor(status)) ~ bili, d, times = 1825, cause = 2, ...)
  expect_equal(
    c(auc(competing()), sqrt(var(competing()))), c(0.8624609, 0.0237036), tolerance = 1e-6
  )
  left_out <- competing(competing = "exclude")
  expect_equal(c(auc(left_out), sqrt(var(left_out))), c(0.8761103, 0.0228729), tolerance = 1e-6)
  years <- auc(Surv(ceiling(time / 365.25), status == 2) ~ bili, d, times = c(1, 5))
  expect_equal(years, c(`t=1` = 0.8558777, `t=5` = 0.8693037), tolerance = 1e-7)
})

test_that("areas, errors and contrasts are riskRegression's", {
  need("riskRegression", "prodlim")
  withr::local_seed(1)
  Hist <- prodlim::Hist # nolint: object_name_linter.
  for (competing in c(FALSE, TRUE, FALSE, TRUE)) {
    d <- random_cohort(sample(60:300, 1), competing = competing)
    times <- unname(quantile(d$time, c(0.3, 0.7))) + 1e-4
    theirs <- riskRegression::Score(
      list(a = d$a, b = d$b), Hist(time, status) ~ 1, d, times = times, metrics = "auc", cause = 1,
      null.model = FALSE
    )$AUC
    curves <- roc(Surv(time, factor(status)) ~ a + b, d, times = times, cause = 1)
    expect_equal(unname(auc(curves)), theirs$score$AUC)
    # Its errors are not the exact derivatives, which the next test checks, in the seventh digit.
    expect_equal(unname(sqrt(var(curves))), theirs$score$se, tolerance = 1e-6)
    ours <- auc_over_time(curves, difference = TRUE)
    expect_equal(ours$estimate, -theirs$contrasts$delta.AUC)
    expect_equal(ours$p.value, theirs$contrasts$p, tolerance = 1e-6)
  }
})

test_that("tied times and scores agree with brute force, under weights and clusters", {
  withr::local_seed(2)
  for (exclude in c(FALSE, TRUE, FALSE, TRUE)) {
    d <- random_cohort(45, digits = 0, competing = TRUE)
    build <- function(...) {
      roc(
        Surv(time, factor(status)) ~ a, d, times = 1.1, cause = 1, weights = w,
        competing = if (exclude) "exclude", ...
      )
    }
    area <- function(mass) brute_censored_auc(d, 1.1, mass, exclude)
    errors <- numeric_errors(area, d$w)
    expect_equal(c(auc(build())), area(d$w))
    expect_equal(var(build()), 45 * stats::var(errors), tolerance = 1e-7)
    sums <- rowsum(errors, d$id)
    expect_equal(var(build(cluster = id)), length(sums) * stats::var(c(sums)), tolerance = 1e-7)
  }
})

test_that("a cut's predictive values and their errors include the censoring", {
  withr::local_seed(3)
  d <- random_cohort(60, digits = 1)
  case <- d$status == 1 & d$time <= 1.5
  ppv <- function(mass) stats::weighted.mean(case[d$a >= 0], brute_weights(d, 1.5, mass)[d$a >= 0])
  cut <- cutpoint(roc(Surv(time, status) ~ a, d, times = 1.5), threshold = 0)
  value <- ppv(rep(1, 60))
  trials <- value * (1 - value) / sum(numeric_errors(ppv, rep(1, 60))^2)
  expected <- suppressWarnings(prop.test(value * trials, trials, correct = FALSE))$conf.int
  found <- unlist(cut$metrics[cut$metrics$metric == "ppv", -1], use.names = FALSE)
  expect_equal(found, c(value, expected), tolerance = 1e-7)
})

test_that("counts give the results of repeated rows, and no censoring those of plain labels", {
  withr::local_seed(4)
  d <- random_cohort(80, digits = 1)
  counted <- roc(Surv(time, status) ~ a + b, d, times = 1, counts = k)
  repeated <- roc(Surv(time, status) ~ a + b, d[rep(1:80, d$k), ], times = 1)
  expect_equal(cov(counted), cov(repeated))
  expect_equal(summary(counted), summary(repeated))
  expect_equal(cutpoint(counted$a)$metrics, cutpoint(repeated$a)$metrics)
  plain <- roc(d$time <= 1, d$a, direction = "<", quiet = TRUE)
  complete <- roc(Surv(d$time, rep(1, 80)), d$a, times = 1)
  expect_equal(coords(complete, ret = "all"), coords(plain, ret = "all"))
  expect_equal(avg_precision(complete), avg_precision(plain))
  expect_equal(pr.curve(complete)$auc.integral, pr.curve(plain)$auc.integral)
})

test_that("the bootstrap estimates the weights again in each replicate", {
  withr::local_seed(5)
  d <- random_cohort(70, digits = 1, competing = TRUE)
  curve <- roc(
    Surv(time, factor(status)) ~ a, d, times = 1, cause = 1, competing = "exclude", weights = w
  )
  areas <- withr::with_seed(1, replicate(40, {
    drawn <- d[sample.int(70, 70, TRUE), ]
    brute_censored_auc(drawn, 1, drawn$w, exclude = TRUE)
  }))
  found <- withr::with_seed(
    1, ci.auc(curve, method = "bootstrap", boot.n = 40, boot.stratified = FALSE)
  )
  expect_equal(c(found), quantile(areas, c(0.025, 0.5, 0.975)))
})

test_that("those whose follow-up is cut at the horizon are controls", {
  d <- trial()
  cut <- roc(Surv(pmin(time, 1825), status == 2 & time <= 1825) ~ bili, d, times = 1825)
  expect_equal(c(ci.auc(cut)), c(ci.auc(Surv(time, status == 2) ~ bili, d, times = 1825)))
})

test_that("every calling form gives one curve", {
  need("dplyr", "duckdb", "dbplyr")
  d <- transform(trial(), dead = as.integer(status == 2))
  d$outcome <- Surv(d$time, d$dead)
  within <- function(data, marker) roc(data, Surv(time, dead), {{ marker }}, times = 1825)
  connection <- DBI::dbConnect(duckdb::duckdb())
  withr::defer(DBI::dbDisconnect(connection))
  lazy <- dplyr::copy_to(connection, d[c("time", "dead", "bili")], "trial")
  curves <- list(
    roc(d$outcome, d$bili, times = 1825), roc_(d, "outcome", "bili", times = 1825),
    d |> roc(outcome ~ bili, times = 1825), within(d, bili), within(lazy, bili),
    roc(survival::Surv(time, dead) ~ I(-bili), d, times = 1825, direction = ">"),
    withr::with_options(
      list(rocrs.batch_rows = 50), roc(Surv(time, dead) ~ bili, lazy, times = 1825)
    )
  )
  expect_equal(unname(auc(curves)), rep(0.8757641, 7), tolerance = 1e-7)
  expect_equal(unname(sqrt(var(curves))), rep(0.0229196, 7), tolerance = 1e-6)
  expect_equal(avg_precision(outcome ~ bili, d, times = 1825), avg_precision(curves[[1]]))
  expect_lt(auc(outcome ~ albumin, d, times = 1825), 0.5)

  grouped <- roc(dplyr::group_by(d, sex), Surv(time, dead), bili, times = c(1000, 2000))
  table <- as.data.frame(ci.auc(grouped))
  expect_equal(
    table[c("sex", "time")], expand.grid(time = c(1000, 2000), sex = unique(sort(d$sex)))[2:1],
    ignore_attr = TRUE
  )
  expect_equal(table$estimate[4], c(auc(outcome ~ bili, d, subset = sex == "f", times = 2000)))
})

test_that("curves are paired by their follow-up, on the rows that both have", {
  d <- trial()
  build <- function(formula, data = d, times = 1825, ...) roc(formula, data, times = times, ...)
  both <- roc.test(build(Surv(time, status == 2) ~ bili), build(Surv(time, status == 2) ~ chol))
  complete <- roc.test(Surv(time, status == 2) ~ bili + chol, d[!is.na(d$chol), ], times = 1825)
  expect_equal(both$statistic, complete$statistic)
  expect_output(print(both), "Dropped: 28 rows")
  bili <- Surv(time, status == 2) ~ bili
  expect_true(are.paired(build(bili), build(bili, times = 1000)))
  expect_match(roc.test(build(bili, times = c(1000, 2000, 3000)))$method, "3 correlated")
  expect_match(roc.test(build(bili, d[1:150, ]), build(bili, d[151:312, ]))$method, "two ROC")
  other <- build(Surv(pmin(time, age * 50), status == 2) ~ bili)
  expect_false(are.paired(build(bili), other))
  by_id <- build(Surv(pmin(time, age * 50), status == 2) ~ bili, id = id)
  expect_equal(cov(build(bili, id = id), by_id), cov(build(bili), other, paired = TRUE))
  expect_match(roc.test(build(bili), other, paired = TRUE)$method, "correlated")
  tests <- roc.test(Surv(time, status == 2) ~ bili + age, d, times = 1:2 * 1000, quiet = TRUE)
  expect_equal(
    tests$p.value[2],
    roc.test(Surv(time, status == 2) ~ bili + age, d, times = 2000, quiet = TRUE)$p.value
  )
})

test_that("a curve prints what became of its rows, and draws", {
  need("ggplot2", "generics")
  d <- transform(trial(), fate = factor(status, 0:2, c("censored", "transplant", "death")))
  curve <- roc(Surv(time, fate) ~ bili, d, times = 1825, cause = "Death ")
  expect_output(
    print(curve), "172 controls (no death by 1825) < 85 cases (death by 1825)", fixed = TRUE
  )
  expect_output(
    print(curve),
    "Censored \\(\"censored\"\\) before then: 55.*Competing events: 13, taken as controls"
  )
  expect_named(generics::tidy(curve), c("threshold", "specificity", "sensitivity"))
  expect_gt(length(drawn(quote(plot(cutpoint(curve))))), 3)
  expect_s3_class(ggplot2::ggplot_build(ggplot2::autoplot(curve, ci = TRUE)), "ggplot_built")
})

test_that("bad input is refused with its cause", {
  d <- transform(trial(), dead = status == 2)
  refuses <- function(call, words) expect_error(call, words, class = "rocrs_error")
  at <- function(formula, ...) roc(formula, d, times = 1825, ...)
  refuses(roc(Surv(time, dead) ~ bili, d), "needs `times`.*41 to 4556")
  refuses(roc(Surv(time, dead) ~ bili, d, times = 5), "first event is at 41.*days and not years")
  refuses(roc(Surv(time, dead) ~ bili, d, times = 5000), "follow-up ends at 4556")
  refuses(roc(Surv(time, dead) ~ bili, d, times = c(1, NA)), "`times`")
  refuses(at(Surv(time - 100, dead) ~ bili), "not negative")
  refuses(at(Surv(time - 1, time, dead) ~ bili), "left-truncated")
  refuses(at(Surv(time, time + 1, type = "interval2") ~ bili), "interval")
  refuses(suppressWarnings(at(Surv(time, status) ~ bili)), "no status in 168 rows")
  refuses(at(Surv(time, factor(status)) ~ bili), "`cause` must be")
  refuses(at(Surv(time, factor(status)) ~ bili, cause = 0), "`cause` must be")
  refuses(at(Surv(time, factor(ifelse(dead, "Dead", "None"))) ~ bili), "`censored = \"None\"`")
  refuses(at(Surv(time, dead) ~ bili, cause = 1), "factor status")
  refuses(at(Surv(time, dead) ~ bili, positive = 1), "no `levels`")
  refuses(at(Surv(time, dead) ~ I(bili * NA)), "there is no event")
  refuses(at(dead ~ bili), "`times` is for a censored outcome")
  refuses(ci.auc(at(Surv(time, dead) ~ bili), times = 3), "give it to `roc")
  refuses(smooth(at(Surv(time, dead) ~ bili), "density"), "censored outcome")
  expect_warning(
    curves <- roc(Surv(time, dead) ~ bili, d, times = c(1825, 9000)), "t=9000",
    class = "rocrs_warning_times"
  )
  expect_named(curves, "t=1825")
})

liver <- transform(survival::pbc[1:312, ], dead = as.integer(status == 2))

test_that("times that differ only by rounding are tied", {
  cut <- transform(liver, dead = dead * (time <= 1825), years = pmin(time / 365, 5))
  results <- function(years, at) {
    outcome <- survival::Surv(years, cut$dead)
    c(
      auc(outcome, cut$bili, times = at), auc_table(outcome, cut$bili, times = at)$auc,
      timeROC(years, cut$dead, cut$bili, cause = 1, times = at)$AUC[[2]],
      c_index(outcome, cut$bili, tau = at)$estimate
    )
  }
  expect_equal(results((cut$age + cut$years) - cut$age, 5), results(cut$years, 5))
  months <- ceiling(cut$years * 12) / 12
  expect_equal(results(months, seq(1 / 12, 5, by = 1 / 12)[24]), results(months, 2))
})

test_that("a factor's first level is censoring only if something says so", {
  area_for <- function(labels, ...) {
    area(quiet_roc(survival::Surv(time, factor(labels[dead + 1])) ~ bili, liver, times = 1825, ...))
  }
  pairs <- list(c("no event", "event"), c("LIVING", "DECEASED"), c("remission", "relapse"), 1:2)
  for (labels in pairs) {
    expect_refused(area_for(labels, cause = labels[2]), "outcome", "`censored = ")
    expect_equal(area_for(labels, censored = labels[1]), area_for(0:1))
  }
  expect_equal(area_for(c("Alive", "dead")), area_for(0:1))
  expect_refused(area_for(0:1, censored = "gone"), "argument", "`censored`")
})

test_that("`censored` names the level, among competing events and in text", {
  at <- function(outcome, ...) area(roc(outcome, liver$bili, times = 1825, ...))
  expected <- at(Surv(liver$time, factor(liver$status)), cause = 1)
  fate <- c("No event", "Transplant", "Death")[liver$status + 1]
  as_text <- suppressWarnings(Surv(liver$time, fate, type = "mstate"))
  for (outcome in list(Surv(liver$time, factor(fate)), as_text)) {
    expect_refused(at(outcome, cause = "Transplant"), "outcome", "censored = \"No event\"")
    expect_equal(at(outcome, cause = "Transplant", censored = "no event"), expected)
  }
  donor <- factor(liver$status, 0:2, c("censored", "living donor transplant", "death"))
  expect_equal(at(Surv(liver$time, donor), cause = "living donor transplant"), expected)
  need("prodlim")
  expect_equal(at(prodlim::Hist(liver$time, liver$status), cause = 1), expected)
  expect_equal(at(prodlim::Hist(liver$time, liver$dead)), at(Surv(liver$time, liver$dead)))
})

test_that("those censored at the horizon are controls, whoever is seen later", {
  ended <- transform(liver, dead = dead * (time <= 1825), time = pmin(time, 1825))
  late <- ended
  late$time[which(late$time == 1825)[1]] <- 1826
  for (d in list(ended, late)) {
    expect_equal(c(auc(Surv(time, dead) ~ bili, d, times = 1825)), 0.8757641, tolerance = 1e-7)
  }
})

test_that("times tie where survival ties them", {
  withr::local_seed(1)
  entry <- stats::runif(3000, 1990, 2020)
  years <- (entry + sample(60, 3000, TRUE) / 12) - entry
  expect_identical(tie_times(years), unname(survival::aeqSurv(Surv(years))[, 1]))
  expect_length(unique(tie_times(c(NA, years))), 61)
})

test_that("a rule is not chosen against a marker whose direction nobody gave", {
  cut <- function(...) cutpoint(Surv(time, dead) ~ albumin, liver, times = 1825, ...)
  expect_refused(cut(), "direction", "direction = \">\"")
  expect_refused(cutpoint(dead ~ albumin, liver), "direction")
  expect_gt(cut(direction = ">")$sensitivity, 0.5)
  expect_s3_class(suppressWarnings(cut(direction = "<")), "cutpoint")
  expect_s3_class(cut(threshold = 3), "cutpoint")
})

test_that("a censored area's interval is the logit's, and wider where a class is small", {
  r <- roc(Surv(time, dead) ~ bili, liver, times = 1825)
  logit <- function(r) c(ci.auc(r, transform = "logit"))
  reach <- stats::qnorm(0.975) * sqrt(var(r)) / (area(r) * (1 - area(r)))
  expect_equal(c(ci.auc(r))[-2], stats::plogis(stats::qlogis(area(r)) + c(-1, 1) * reach))
  expect_equal(unlist(auc_table(r)[c("conf.low", "conf.high")], use.names = FALSE), logit(r)[-2])
  early <- roc(Surv(time, dead) ~ bili, liver, times = 135)
  score <- score_areas(
    area(early), lapply(early[c("controls", "cases")], length), stats::qnorm(0.025)
  )$bounds
  expect_lte(ci.auc(early)[1], score)
  expect_equal(auc_table(Surv(time, dead) ~ bili, liver, times = 135)$conf.low, ci.auc(early)[1])
})

test_that("a horizon with one case leaves the others their errors", {
  over <- function(times, ...) {
    auc_over_time(Surv(time, dead) ~ bili + age, liver, times = times, ...)
  }
  for (difference in c(FALSE, TRUE)) {
    found <- over(c(45, 1000, 2000), difference = difference)
    columns <- c("std.error", "band.low")
    expect_equal(
      as.list(found[found$time > 45, ])[columns],
      as.list(over(1:2 * 1000, difference = difference))[columns]
    )
    expect_true(all(is.na(found$std.error[found$time == 45])))
  }
  timed <- timeROC(liver$time, liver$dead, liver$bili, cause = 1, times = c(45, 1000), iid = TRUE)
  expect_identical(unname(is.na(timed$inference$vect_sd_1)), c(TRUE, FALSE))
})

test_that("survival's own terms are no markers, and tidymodels' survival runs the other way", {
  cluster <- survival::cluster
  outcome <- survival::Surv(liver$time, liver$dead)
  expect_refused(c_index(outcome ~ bili + cluster(id), liver), "formula", "`cluster`")
  expect_refused(roc(outcome ~ bili + cluster(id), liver, times = 1825), "formula", "`cluster`")
  d <- data.frame(liver, .pred_survival = exp(-liver$bili))
  expect_equal(round(c_index(outcome ~ bili + .pred_survival, d)$estimate, 7), rep(0.7939553, 2))
  expect_equal(round(area(roc(outcome ~ .pred_survival, d, times = 1825)), 7), 0.8757641)
  expect_refused(c_index(outcome ~ bili, d, tau = 36500), "times", "unit")
})

test_that("a table keeps its header while it is true", {
  need("dplyr")
  outcome <- survival::Surv(liver$time, liver$dead)
  uno <- c_index(outcome, liver$bili, tau = 1825)
  expect_output(print(dplyr::mutate(uno, n = n + 1)), "Uno")
  expect_output(print(subset(uno, n > 0, -n)), "Uno")
  both <- utils::capture.output(dplyr::bind_rows(uno, c_index(outcome, liver$bili)))
  expect_no_match(both, "Uno|Harrell")
})

test_that("timeROC's objects are not paired if tied rows came in another order", {
  timed <- function(d, marker) {
    timeROC(ceiling(d$time / 365), d$dead, d[[marker]], cause = 1, times = 2, iid = TRUE)
  }
  sorted <- liver[order(liver$age), ]
  expect_refused(roc.test(timed(liver, "bili"), timed(sorted, "age")), "argument", "same order")
})

test_that("an event that is typed in two ways does not compete with itself", {
  area_for <- function(typed) {
    status <- factor(typed, unique(c("none", typed)))
    area(roc(survival::Surv(liver$time, status), liver$bili, times = 1825, cause = "dead"))
  }
  typed <- c("none", "dead")[liver$dead + 1]
  expect_equal(area_for(replace(typed, which(typed == "dead")[1:20], "Dead ")), area_for(typed))
  expect_equal(area_for(replace(typed, which(typed == "none")[1], "None")), area_for(typed))
})
