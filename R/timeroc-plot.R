# nolint start: object_name_linter.

#' Plot time-dependent curves and areas, as timeROC does
#'
#' `plot()` draws the ROC curve at one time. `plotAUCcurve()` draws the area against time, and
#' `plotAUCcurveDiff()` the first marker's area less the second's. Times without an area are left
#' out.
#'
#' @param x,object,object1,object2 (`ipcwsurvivalROC` or `ipcwcompetingrisksROC`) Results of
#'   [timeROC()]. `plot()` needs `ROC = TRUE`, and intervals and bands need `iid = TRUE`.
#' @param time (`numeric(1)`) One of the object's `times`.
#' @param FP (`numeric(1)`) With competing risks, the definition of the controls: 1 or 2.
#' @param col (colour) The colour of the lines.
#' @param add (`logical(1)`) Whether to draw on the current plot.
#' @param title (`logical(1)`) Whether a new plot has the time and the area as its title. Text
#'   counts as `FALSE`.
#' @param conf.int (`logical(1)`) Whether to draw the 95% interval at each time, dashed.
#' @param conf.band (`logical(1)`) Whether to draw the simultaneous 95% band, dotted. It is
#'   simulated as [confint()][confint.ipcwsurvivalROC] describes.
#' @param ylim (`numeric(2)`) The limits of the vertical axis.
#' @param ... (any) Graphical parameters of the curve's line.
#' @return `NULL`, invisibly.
#' @examplesIf requireNamespace("survival", quietly = TRUE)
#' d <- survival::pbc[1:312, ]
#' years <- d$time / 365.25
#' bili <- timeROC(years, d$status == 2, d$bili, cause = 1, times = 1:8, iid = TRUE)
#' age <- timeROC(years, d$status == 2, d$age, cause = 1, times = 1:8, iid = TRUE)
#' plot(bili, time = 5)
#' plot(age, time = 5, col = "blue", add = TRUE)
#' plotAUCcurve(bili, conf.int = TRUE)
#' plotAUCcurveDiff(bili, age, conf.int = TRUE, conf.band = TRUE)
#' @exportS3Method NULL
plot.ipcwsurvivalROC <- function(x, time, col = "red", add = FALSE, title = TRUE, ...) {
  draw_timed_curve(x, 1L, time, add, title, list(col = col, ...))
}

#' @rdname plot.ipcwsurvivalROC
#' @exportS3Method NULL
plot.ipcwcompetingrisksROC <- function(x, FP = 2, time, col = "red", add = FALSE, title = TRUE,
                                       ...) {
  draw_timed_curve(x, read_definition(FP, x), time, add, title, list(col = col, ...))
}

#' @rdname plot.ipcwsurvivalROC
#' @export
plotAUCcurve <- function(object, FP = 2, add = FALSE, conf.int = FALSE, conf.band = FALSE,
                         col = "black") {
  check_timed_curves(object, "object")
  shown <- c(interval = as_flag(conf.int), band = as_flag(conf.band))
  over_time <- known_areas(timed_areas(object, read_definition(FP, object), any(shown)))
  # timeROC simulates the band for the interval too, and later draws depend on that.
  critical <- if (any(shown)) band_criticals(list(over_time$influences), 0.95, 3000)[[1L]]
  frame <- if (!as_flag(add)) list(ylim = c(0.45, 1), ylab = "AUC(t)")
  draw_over_time(over_time, frame, 0.5, shown, critical, col)
}

#' @rdname plot.ipcwsurvivalROC
#' @export
plotAUCcurveDiff <- function(object1, object2, FP = 2, add = FALSE, conf.int = FALSE,
                             conf.band = FALSE, col = "black", ylim = c(-0.5, 0.5)) {
  check_timed_curves(object1, "object1")
  check_timed_curves(object2, "object2")
  shown <- c(interval = as_flag(conf.int), band = as_flag(conf.band))
  lead <- known_areas(lead_over_time(object1, object2, read_definition(FP, object1), any(shown)))
  critical <- if (shown[["band"]]) band_criticals(list(lead$influences), 0.95, 2000)[[1L]]
  frame <- if (!as_flag(add)) list(ylim = ylim, ylab = expression(paste(Delta, "AUC(t)")))
  draw_over_time(lead, frame, 0, shown, critical, col)
}

# nolint end

draw_timed_curve <- function(x, definition, time, add, title, style) {
  column <- time_column(x, time)
  if (!is.matrix(x[["TP"]])) {
    abort("argument", "`x` has no points to draw. Use `ROC = TRUE` in `timeROC()`.")
  }
  names <- defined_name(c("FP", "AUC"), definition, has_competing_risks(x))
  line <- list(x = timed_field(x, names[1L])[, column], y = timed_field(x, "TP")[, column])
  if (!as_flag(add)) {
    frame <- list(xlim = c(0, 1), ylim = c(0, 1), xlab = "1-Specificity", ylab = "Sensitivity")
    draw(graphics::plot.default, c(list(0, 0, type = "n"), frame))
    # Scripts write `title = ""` for none.
    if (!is.character(title) && as_flag(title)) {
      area <- round(100 * timed_field(x, names[2L])[[column]], 1)
      graphics::title(paste0("ROC at time ", time_labels(x$times[column]), ", AUC=", area))
    }
  }
  if (!anyNA(line, recursive = TRUE)) {
    draw(graphics::lines.default, c(thin_line(line), style[names(style) != "FP"]))
  }
  draw(graphics::abline, list(0, 1, lty = 2))
  invisible()
}

# Labels have 15 digits, so 0.3 finds the time that `seq()` made.
time_column <- function(x, time) {
  times <- x[["times"]]
  column <- if (!missing(time) && length(time) == 1L) match(time_labels(time), time_labels(times))
  if (!is_number(column)) {
    wanted <- paste0("one of the object's times (", show_values(times), ")")
    abort_argument("time", wanted, if (!missing(time)) time)
  }
  column
}

# `frame` has the settings of a new plot, if there is to be one, and `chance` its level line.
draw_over_time <- function(over_time, frame, chance, shown, critical, col) {
  if (length(over_time$areas) == 0L) {
    abort("argument", "No time has an area to draw. Choose `times` that have cases and controls.")
  }
  along_time <- function(y, ...) list(over_time$times, y, col = col, lwd = 2, ...)
  if (is.null(frame)) {
    draw(graphics::lines.default, along_time(over_time$areas))
  } else {
    draw(graphics::plot.default, c(along_time(over_time$areas, type = "l", xlab = "time t"), frame))
    graphics::abline(h = chance, lty = 2)
  }
  for (kind in which(shown)) {
    bounds <- timed_bounds(over_time, c(stats::qnorm(0.975), critical)[kind])
    for (side in 1:2) draw(graphics::lines.default, along_time(bounds[, side], lty = 1 + kind))
  }
  invisible()
}
