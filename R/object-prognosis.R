# The tables of a censored outcome. Their attributes say what the columns cannot.

# `frames` are in fractions, and the result on the scale of a `model` curve.
new_over_time <- function(frames, keys, conf.level, model) {
  table <- keyed_frame(frames, keys)
  scaled <- c("estimate", "std.error", "conf.low", "conf.high", "band.low", "band.high")
  table[scaled] <- lapply(table[scaled], to_scale, model)
  own <- follow_up_of(model)
  structure(
    table, conf.level = conf.level, percent = is_percent(model),
    levels = horizon_levels(own$event, "`time`", own$competing),
    class = c("auc_over_time", "data.frame")
  )
}

# Each line of an `auc_over_time` table, by name.
time_lines <- function(x) {
  needed <- c("predictor", "time", "estimate", "conf.low", "conf.high", "band.low", "band.high")
  sound <- is.data.frame(x) && all(needed %in% names(x)) && nrow(x) > 0L &&
    all(vapply(x[needed[-1L]], is.numeric, NA))
  if (!sound) {
    abort_damaged()
  }
  names <- group_names(c(keys_before(x, "predictor"), as.list(x)["predictor"]))
  split_in_order(new_frame(as.list(x)[needed[-1L]]), names)
}

is_difference <- function(x) {
  "p.value" %in% names(x)
}

new_c_index <- function(table, tau, conf.level, lower) {
  structure(
    table, tau = tau, conf.level = conf.level, lower = lower, class = c("c_index", "data.frame")
  )
}

index_name <- function(x) {
  tau <- attr(x, "tau", exact = TRUE)
  if (is_number(tau)) {
    paste("Uno's C up to", show_time(tau))
  } else if (is.null(attr(x, "conf.level"))) {
    "C index"
  } else {
    "Harrell's C"
  }
}

# Without its notes, such a table could not say what its rows estimate.
bind_prognoses <- function(tables, notes) {
  table <- do.call(rbind.data.frame, tables)
  if (length(differing_notes(tables, notes)) == 0L) table else new_frame(lapply(table, identity))
}

#' @export
rbind.c_index <- function(...) {
  bind_prognoses(list(...), c("tau", "conf.level", "lower"))
}

#' @export
rbind.auc_over_time <- function(...) {
  bind_prognoses(list(...), c("levels", "conf.level", "percent"))
}
