d <- simulate_risks(120)
plain <- function(x) as.list(x)[names(x)]

test_that("every form of the data gives the curve's result", {
  r <- quiet_roc(y ~ p, d, direction = "<", weights = w, cluster = id, subset = k > 1)
  column <- "p"
  formulas <- list(y ~ p)
  for (fun in list(net_benefit, lift_table, function(...) calibration_curve(...)$metrics)) {
    wanted <- plain(fun(r))
    same <- function(x) expect_identical(plain(x), wanted)
    same(fun(data = r))
    same(fun(auc(r)))
    same(fun(d$y, d$p, weights = d$w, cluster = d$id, subset = d$k > 1))
    same(fun(predictor = d$p, response = d$y, weights = d$w, cluster = d$id, subset = d$k > 1))
    same(fun(d["y"], d$p, weights = d$w, cluster = d$id, subset = d$k > 1))
    same(fun(y ~ p, d, weights = w, cluster = id, subset = k > 1))
    same(fun(formulas[[1]], data = d, weights = w, cluster = id, subset = k > 1))
    same(fun(data = d, formula = y ~ p, weights = w, cluster = id, subset = k > 1))
    same(d |> fun(y ~ p, weights = w, cluster = id, subset = k > 1))
    same(d |> fun(y, p, weights = w, cluster = id, subset = k > 1))
    same(fun(d, "y", column, weights = "w", cluster = "id", subset = k > 1))
    same(fun(y, p, data = d, weights = w, cluster = id, subset = k > 1))
  }
})

test_that("tidy evaluation and groups work", {
  need("dplyr")
  wrapper <- function(data, score) lift_table(data, y, {{ score }}, n = 4)
  expect_identical(wrapper(d, p), lift_table(d, y, p, n = 4))
  grouped <- net_benefit(dplyr::group_by(d, g), y ~ p + q, thresholds = 0.3)
  expect_identical(grouped$g, c("a", "b", "a", "b", "a", "b"))
  expect_identical(grouped$predictor, rep(c("p", "q", "p - q"), each = 2))
  alone <- net_benefit(y ~ p + q, d[d$g == "b", ], thresholds = 0.3)
  expect_equal(grouped$conf.low[grouped$g == "b"], alone$conf.low)
  calibrations <- calibration_curve(dplyr::group_by(d, g), y, p)
  expect_equal(calibrations$a$metrics, calibration_curve(y ~ p, d, subset = g == "a")$metrics)
  expect_identical(as.data.frame(calibrations)$g, rep(c("a", "b"), each = 8))
})

test_that("a function's own argument may follow the data without its name", {
  wanted <- plain(lift_table(d$y, d$p, n = 3))
  expect_length(wanted$group, 3)
  expect_identical(plain(lift_table(d$y, d$p, 3)), wanted)
  expect_identical(plain(lift_table(y ~ p, d, 3)), wanted)
  expect_identical(plain(lift_table(d, y ~ p, 3)), wanted)
  expect_identical(plain(lift_table(d, y, p, 3)), wanted)
  expect_refused(lift_table(d, y, p, 3, n = 4), "argument", "without a name")
  expect_refused(lift_table(d, y, p, 3, 4), "argument", "without a name")
  expect_refused(calibration_curve(d, y, p, 3), "argument", "without a name")
})

test_that("neither the case nor the direction is guessed", {
  labels <- c("red", "blue")[d$y + 1]
  expect_error(lift_table(labels, d$p), "positive", class = "rocrs_error")
  expect_identical(plain(lift_table(labels, d$p, positive = "blue")), plain(lift_table(d$y, d$p)))
  expect_lt(lift_table(d$y, -d$p)$lift[1], 1)
  expect_identical(lift_table(d$y, -d$p, direction = ">")$lift, lift_table(d$y, d$p)$lift)
})

test_that("bad arguments are named", {
  r <- quiet_roc(y ~ p, d)
  expect_refused(net_benefit(), "argument", "Give a curve")
  expect_refused(net_benefit(d$y), "argument", "`predictor` is missing")
  expect_refused(net_benefit(d), "argument", "`response` is missing")
  expect_refused(net_benefit(r, threshold = 0.2), "argument", "Did you mean `thresholds`")
  expect_refused(net_benefit(r, weights = d$w), "argument", "Give `weights` to `roc")
  expect_refused(net_benefit(list()), "argument", "list of ROC curves")
  expect_refused(net_benefit(list(r, 1)), "argument", "ROC curve")
  expect_refused(lift_table(smooth(r)), "unsupported", "`lift_table.*smoothed")
  expect_refused(lift_table(cutpoint(r)), "argument", "ROC curve")
  expect_refused(lift_table(multiclass.roc(d$k, d$p, quiet = TRUE)), "unsupported", "multiclass")
})

test_that("wrong input gives a result or a classed error", {
  withr::local_pdf(NULL)
  expect_null(unlist(lapply(1:480, unclassed_error, risk_calls())))
})

test_that("every function of ours takes every form and every argument of the data", {
  need("survival", "dplyr")
  d$unit <- seq_along(d$y)
  d$outcome <- Surv(1 - d$p / 2 + d$w / 9, d$y)
  numbers <- function(x) {
    columns <- if (is.object(x) || is.list(x)) generics::tidy(x) else list(unname(x))
    unname(unlist(Filter(is.double, columns)))
  }
  binary <- alist(auc_table, avg_precision, cutpoint, calibration_curve, net_benefit, lift_table)
  for (name in c(binary, alist(c_index, auc_over_time))) {
    is_timed <- !list(name) %in% binary
    d$truth <- if (is_timed) d$outcome else d$y
    fun <- function(...) numbers(suppressMessages(eval(name)(...)))
    given <- function(...) fun(..., direction = "<", times = if (is_timed) 1)
    curve <- function(...) quiet_roc(..., direction = "<", times = if (is_timed) 1)
    wanted <- fun(curve(truth ~ p, d))
    expect_gt(length(wanted), 0)
    forms <- list(
      given(d$truth, d$p), given(truth ~ p, d), given(d, truth ~ p), given(d, truth, p),
      given(d, "truth", "p"), with(d, given(truth ~ p)), given(cbind(p = d$p), d$truth),
      given(d, truth, p, id = unit), fun(list(p = curve(truth ~ p, d)))
    )
    expect_equal(forms, rep(list(wanted), length(forms)), label = as.character(name))
    arguments <- alist(subset = k > 1, counts = k, weights = w, cluster = id, by = g)
    for (argument in split(arguments, seq_along(arguments))) {
      expect_equal(
        do.call(given, c(alist(d, truth, p), argument)),
        fun(do.call(curve, c(alist(truth ~ p, d), argument))), label = paste(name, names(argument))
      )
    }
    expect_equal(given(dplyr::group_by(d, g), truth, p), given(d, truth, p, by = g))
  }
})

test_that("roc.test() gives a test for each group, and a list of two is two curves", {
  found <- roc.test(y ~ p + q, d, by = g, quiet = TRUE)
  alone <- roc.test(y ~ p + q, d[d$g == "b", ], quiet = TRUE)
  expect_equal(found$g, c("a", "b"))
  expect_equal(c(found$conf.low[2], found$p.value[2]), c(alone$conf.int[1], alone$p.value))
  curves <- quiet_roc(y ~ p + q, d)
  expect_equal(roc.test(curves)[-2], roc.test(curves$p, curves$q)[-2])
})

test_that("differences are those of the tests, for areas and for calibration", {
  curves <- quiet_roc(y ~ p + q, d, direction = "<")
  expect_equal(auc_table(y ~ p + q, d, difference = TRUE)$p.value, roc.test(curves)$p.value)
  brier <- calibration_curve(y ~ p + q, d, difference = TRUE)[1, ]
  gaps <- (d$y - d$p)^2 - (d$y - d$q)^2
  expect_equal(c(brier$estimate, brier$std.error), c(mean(gaps), brute_mean_error(gaps)))
  cuts <- cutpoint(curves$p, threshold = c(0.2, 0.4, 0.6))
  expect_equal(
    generics::tidy(roc.test(cuts))$p.value[1:4], roc.test(cuts[[1]], cuts[[2]])$metrics$p.value
  )
})

test_that("results survive a user's next line", {
  need("RSQLite", "data.table", "dplyr")
  connection <- withr::local_db_connection(DBI::dbConnect(RSQLite::SQLite()))
  table <- auc_table(y ~ p + q, d)
  DBI::dbWriteTable(connection, "areas", table)
  expect_equal(DBI::dbReadTable(connection, "areas")$auc, table$auc)
  by_group <- quote(data.table::as.data.table(d)[, list(a = auc(y, p, quiet = TRUE)), by = g])
  areas <- eval(by_group, list(d = d, auc = auc), globalenv())$a
  expect_output(print(areas), format(auc_table(y ~ p, d, by = g)$auc[1], digits = 4))
  framed <- dplyr::reframe(d, ci = ci.auc(y, p, quiet = TRUE), .by = g)
  expect_equal(sort(framed$ci)[1], min(auc_table(y ~ p, d, by = g)$conf.low))
  cuts <- cutpoint(y ~ p + q, d)
  expect_s3_class(c(cuts, cuts), "rocrs_results")
  without_call <- function(r) r[c("sensitivities", "thresholds", "direction", "origin")]
  expect_true(all.equal(without_call(quiet_roc(y ~ p, d)), without_call(quiet_roc(d$y, d$p))))
})
