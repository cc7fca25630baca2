# Wrong input of every kind, for every export.

# One object of each kind.
every_object <- function() {
  withr::local_seed(1)
  data <- as.data.frame(simulate_scores(40, 1))
  r <- roc(y ~ x, data, direction = "<", quiet = TRUE)
  classes <- cut(data$z, c(-Inf, -0.5, 0.5, Inf), c("a", "b", "c"))
  columns <- cbind(a = -data$x, b = data$y, c = data$x)
  list(
    roc = r, percent = roc(data$y, data$z, percent = TRUE, partial.auc = c(100, 50), quiet = TRUE),
    sampled = roc(
      y ~ x, data, counts = rep(1:2, 20), weights = exp(z), cluster = rep(1:10, 4), quiet = TRUE
    ),
    auc = auc(r, c(1, 0.5)), smooth = smooth(r, n = 20), ci.auc = ci.auc(r),
    ci.pr = ci(r, "ap", boot.n = 20), ci.se = ci.se(r, 0:20 / 20, boot.n = 20),
    ci.sp = ci.sp(r, boot.n = 20),
    ci.thresholds = ci.thresholds(r, boot.n = 20),
    ci.coords = ci.coords(r, 0:1, ret = "se", boot.n = 20),
    test = roc.test(r), pr = pr.curve(r, curve = TRUE, max.compute = TRUE, min.compute = TRUE),
    confusion = confusionMatrix(r, 0.5), cutpoint = cutpoint(r, validate = 20),
    multiclass = multiclass.roc(classes, data$x, quiet = TRUE),
    columns = multiclass.roc(classes, columns, average = "weighted"),
    average = roc_average(list(r, r), 11), results = cutpoint(list(r, r)),
    binary = roc.test(cutpoint(r), cutpoint(r, "f1"))
  ) |>
    c(censored_objects(), risk_objects())
}

censored_objects <- function() {
  d <- random_cohort(60, 1, competing = TRUE)
  curves <- roc(Surv(time, factor(status)) ~ a + b, d, times = 1:2 / 2, cause = 1)
  mirror <- function(fun, status, ...) {
    fun(..., d$time, status, d$a, cause = 1, times = 1:2 / 2, iid = TRUE)
  }
  list(
    censored = curves[[2]], over_time = auc_over_time(curves),
    c_index = c_index(Surv(time, status == 1) ~ a + b, d, tau = 2),
    time_roc = mirror(timeROC, d$status == 1), competing_roc = mirror(timeROC, d$status),
    accuracy = mirror(SeSpPPVNPV, d$status == 1, 0),
    competing_accuracy = mirror(SeSpPPVNPV, d$status, 0)
  )
}

risk_objects <- function() {
  curves <- roc(y ~ p + q, simulate_risks(60), direction = "<", quiet = TRUE)
  list(
    calibration = calibration_curve(curves$p), calibrations = calibration_curve(curves),
    benefit = net_benefit(curves, 1:5 / 10), lift = lift_table(curves, 4)
  )
}

wrong_values <- list(
  NULL, NA, NA_real_, NA_character_, NaN, Inf, -1, 0, 0.5, 2, 1e300, TRUE, numeric(), character(),
  list(),
  "", "%s%n", "\xff\xfe", c("100%s", "\xff"), rep(c("100%s", "\xff"), 3), rep(NA, 6), rep(1, 6),
  1:6, 1:7, y6,
  c(1, 0), factor(1:6), factor(rep(NA, 6)), as.list(1:6), matrix(1:6, 3), matrix(letters[1:4], 2),
  array(1:8, c(2, 2, 2)),
  data.frame(), data.frame(y = y6, x = x6), 1i, as.raw(1:6), function(...) 1, globalenv(), quote(x),
  y ~ x, ~x,
  Sys.Date()
)

# An object with one field or attribute removed, cut short or replaced.
damage <- function(x) {
  edit <- function(part) {
    switch(sample(4, 1),
      NULL,
      if (is.vector(part) || is.factor(part)) part[seq_len(length(part) %/% 2)],
      if (is.atomic(part) && length(part) > 0) replace(
        part, sample(length(part), 1), NA
      ) else damage(part),
      wrong_values[[sample(length(wrong_values), 1)]]
    )
  }
  own <- setdiff(names(attributes(x)), c("class", "names", "dim", "dimnames", "row.names"))
  if (is.list(x) && length(x) > 0 && (length(own) == 0 || stats::runif(1) < 0.7)) {
    field <- sample(length(x), 1)
    fields <- unclass(x)
    fields[[field]] <- edit(fields[[field]])
    class(fields) <- oldClass(x)
    return(fields)
  }
  if (length(own) > 0 && !is.language(x) && !is.function(x)) {
    name <- own[sample(length(own), 1)]
    attr(x, name) <- edit(attr(x, name, exact = TRUE))
  }
  x
}

# Sound calls, each with the method whose arguments may be added to it.
sound_calls <- function(o) {
  d <- data.frame(y = y6, x = x6, g = 1:2)
  outcome <- Surv(1:6, c(1, 0, 1, 1, 0, 1))
  takes_data <- c("roc", "avg_precision", "auc_table", "c_index", "auc_over_time", "cutpoint")
  entry <- function(.f, .taker, ...) {
    list(
      fun = .f, arguments = list(...),
      names = setdiff(
        c(
          grep("^[^.]", arguments_of(.taker), value = TRUE), if (.f %in% takes_data) data_arguments
        ),
        c(if (.f == "plot") "x", "object")
      )
    )
  }
  on_curve <- function(fun, ...) {
    lapply(o[c("roc", "sampled", "smooth", "censored")], function(r) {
      entry(fun, paste0(fun, ".roc"), r, ...)
    })
  }
  methods <- function(fun, kinds) lapply(o[kinds], function(x) list(fun = fun, arguments = list(x)))
  c(
    on_curve("auc"), on_curve("ci", boot.n = 5), on_curve("ci.auc", boot.n = 5),
    on_curve("ci.se", boot.n = 5),
    on_curve("ci.sp", boot.n = 5), on_curve("ci.thresholds", boot.n = 5),
    on_curve("coords", x = "best"),
    on_curve("ci.coords", x = 0.5, boot.n = 5), on_curve("var", boot.n = 5), on_curve("smooth"),
    on_curve("cov", o$roc, boot.n = 5), on_curve("are.paired", o$roc),
    on_curve("roc.test", o$roc, boot.n = 5),
    on_curve("power.roc.test"), methods("has.partial.auc", c("roc", "auc")),
    list(
      entry("roc", "roc.default", y6, x6), entry("roc", "roc.default", controls = 1:3, cases = 2:4),
      entry("roc", "roc.formula", y ~ x, d), entry("roc_", "roc_", d, "y", "x"),
      entry("roc", "roc.data.frame", d, "y", "x"),
      entry("auc", "auc.roc", y6, x6), entry("auc", "auc.roc", o$columns),
      entry("ci", "ci.auc.roc", o$multiclass, boot.n = 5),
      entry("roc.test", "roc.test.list", list(o$roc, o$roc)),
      entry("roc.test", "roc.test.default", y6, x6, rev(x6), boot.n = 5),
      entry("roc.test", "roc.test.roc", o$roc, o$roc, method = "venkatraman", boot.n = 5),
      entry("smooth", "smooth.roc", o$roc, method = "density"),
      entry("smooth", "smooth.roc", o$roc, method = "fitdistr"),
      entry("power.roc.test", "power.roc.test.numeric", auc = 0.7, power = 0.8),
      entry("multiclass.roc", "multiclass.roc.default", rep(1:3, 2), x6),
      entry("avg_precision", "avg_precision", y6, x6),
      entry("avg_precision", "avg_precision", d, "y", "x"),
      entry("multiclass.roc", "multiclass.roc.data.frame", d, "g", "x"),
      entry("auc_table", "auc_table", y ~ x, d),
      entry("auc_table", "auc_table", cbind(x6, x6), cbind(y6, y6)),
      entry("auc", "auc.roc", d, "y", "x"), entry("cutpoint", "cutpoint", list(o$roc, o$roc)),
      entry("coords", "coords.roc", list(o$roc, o$roc)), entry("ci", "ci.roc_average", o$average),
      entry("roc.test", "roc.test.roc_average", o$average, o$average),
      entry("roc.test", "roc.test.cutpoint", o$cutpoint, o$cutpoint),
      entry("pr.curve", "pr.curve", 1:6, x6), entry("pr.curve", "pr.curve", o$sampled),
      entry("roc.curve", "roc.curve", x6, weights.class0 = y6),
      entry("confusionMatrix", "confusionMatrix.default", y6, rev(y6)),
      entry("confusionMatrix", "confusionMatrix.roc", o$roc, 0),
      entry("confusionMatrix", "confusionMatrix.table", table(y6, y6)),
      entry("cutpoint", "cutpoint", o$sampled),
      entry("auc_table", "auc_table", d, "y"), entry("auc_table", "auc_table", cbind(x6), y6),
      entry("roc_average", "roc_average", list(o$roc, o$smooth)),
      entry("predict", "predict.cutpoint", o$cutpoint),
      entry("plot.roc", "plot.roc.roc", o$roc, print.auc = TRUE, print.thres = TRUE),
      entry("lines.roc", "lines.roc.roc", o$roc),
      entry("ggroc", "ggroc.list", list(o$roc, o$smooth)), entry("ggroc", "ggroc.roc", o$roc),
      entry("geom_polygon_auc", "geom_polygon_auc.auc", o$auc), entry("ggprroc", "ggprroc", o$pr),
      entry("plot", "plot.PRROC", o$pr), entry("roc", "roc.default", outcome, x6, times = 3:4),
      entry("cutpoint", "cutpoint", o$censored),
      entry("roc.test", "roc.test.roc", o$censored, o$censored),
      entry("auc_table", "auc_table", cbind(x6), outcome, times = 3),
      entry("c_index", "c_index", outcome, cbind(x6, y6)),
      entry("c_index", "c_index", Surv(x, y) ~ g, d),
      entry("auc_over_time", "auc_over_time", outcome, x6, times = 3:4),
      entry("auc_over_time", "auc_over_time", o$censored),
      entry("timeROC", "timeROC", 1:6, rev(y6), x6, cause = 1, times = 2),
      entry("SeSpPPVNPV", "SeSpPPVNPV", 3, 1:6, rev(y6), x6, cause = 1, times = 2),
      entry("compare", "roc.test.ipcwsurvivalROC", o$time_roc, o$time_roc),
      entry("plotAUCcurve", "plotAUCcurve", o$competing_roc),
      entry("plotAUCcurveDiff", "plotAUCcurveDiff", o$time_roc, o$time_roc),
      entry("roc.test", "roc.test.ipcwsurvivalROC", o$time_roc, o$time_roc)
    ),
    risk_calls(), methods("confint", c("time_roc", "competing_roc")),
    methods("print", setdiff(names(o), "test")),
    methods(
      "plot",
      c(
        "smooth", "ci.se", "ci.thresholds", "ci.coords", "confusion", "cutpoint", "columns",
        "average", "over_time", "benefit", "lift"
      )
    ),
    methods("as.data.frame", c("roc", "cutpoint", "average", "results")),
    methods("summary", c("confusion", "roc"))
  )
}

# A sound call with one thing wrong: an argument added, replaced, left out or damaged.
spoil <- function(call) {
  arguments <- call$arguments
  value <- wrong_values[sample(length(wrong_values), 1)]
  objects <- which(
    vapply(
      arguments,
      function(x) {
        is.object(x) && !identical(class(x), "data.frame") && !is.language(x) && !is.table(x)
      },
      NA
    )
  )
  how <- if (is.null(call$names)) {
    "damage"
  } else {
    sample(c("add", "add", "replace", "omit", if (length(objects) > 0) "damage"), 1)
  }
  # The first argument chooses the method, which for base R's generics may not be ours.
  places <- setdiff(
    seq_along(arguments), if (call$fun %in% c("var", "cov", "smooth", "plot", "predict")) 1
  )
  if (how == "damage") {
    i <- objects[sample(length(objects), 1)]
    arguments[i] <- list(damage(arguments[[i]]))
  } else if (how == "add" || length(places) == 0) {
    arguments[call$names[sample(length(call$names), 1)]] <- value
  } else {
    arguments[places[sample(length(places), 1)]] <- if (how == "replace") value
  }
  list(fun = call$fun, arguments = arguments)
}

# The error of one seed's call, unless there is none or it has our class.
unclassed_error <- function(seed, calls) {
  withr::local_seed(seed)
  call <- suppressWarnings(spoil(calls[[seed %% length(calls) + 1]]))
  error <- tryCatch(
    {
      utils::capture.output(invisible(suppressMessages(suppressWarnings(
        do.call(call$fun, call$arguments, quote = TRUE)
      ))))
      NULL
    },
    error = identity
  )
  if (!is.null(error) && !inherits(error, "rocrs_error")) {
    paste0(
      seed, " ", call$fun, "(", toString(names(call$arguments)), "): ", conditionMessage(error),
      " in ", substr(deparse(conditionCall(error))[1], 1, 50)
    )
  }
}

# Numbers computed from one object of each kind, in named parts.
compute_from <- function(o) {
  withr::local_seed(1)
  of_curve <- function(r) list(interval = c(ci.auc(r, boot.n = 10)), best = coords(r, "best"))
  of_classes <- function(m) {
    list(area = c(auc(m)), interval = c(ci(m, boot.n = 10, boot.stratified = TRUE)))
  }
  parts <- list(
    curves = lapply(o[c("roc", "percent", "sampled", "smooth", "auc")], of_curve),
    intervals = lapply(o[startsWith(names(o), "ci.")], function(ci) generics::tidy(ci)$conf.high),
    classes = lapply(o[c("multiclass", "columns")], of_classes),
    summary(o$confusion), as.integer(predict(o$cutpoint, -1:1)),
    as.data.frame(o$cutpoint)$out.of.bag,
    as.data.frame(o$average), o$test$p.value, var(o$test$roc1), o$pr$auc.integral,
    if (!is.null(o[["censored"]])) compute_from_later(o)
  )
  unlist(parts)
}

# Of the kinds that 0.1.0 lacked.
compute_from_later <- function(o) {
  tables <- o[c("over_time", "c_index", "calibration", "calibrations", "benefit")]
  list(
    censored.interval = c(ci.auc(o$censored)),
    c(ci.auc(o$censored, method = "bootstrap", boot.n = 10)),
    cutpoint(o$censored)$metrics$conf.low, lapply(tables, function(x) generics::tidy(x)$estimate),
    o$lift$lift, confint(o$time_roc, n.sim = 20), confint(o$competing_roc, n.sim = 20),
    o$accuracy$PPV, o$competing_accuracy$NPV_2
  )
}
