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
