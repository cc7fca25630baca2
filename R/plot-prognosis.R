# The `lines` of the AUC over time, the height of `chance`, the `limits` and the titles.
time_figure <- function(x) {
  lines <- time_lines(check_noted_table(x))
  full <- if (isTRUE(attr(x, "percent"))) 100 else 1
  chance <- if (is_difference(x)) 0 else full / 2
  level <- if (is_number(attr(x, "conf.level"))) interval_title(attr(x, "conf.level")) else "CI"
  list(
    lines = lines, chance = chance,
    limits = range(
      x$band.low, x$band.high, x$estimate, chance, if (!is_difference(x)) full, na.rm = TRUE
    ),
    y = paste0(if (is_difference(x)) "Difference in ", "AUC", if (full == 100) " (%)"),
    caption = paste0("Dark: pointwise ", level, "s. Light: simultaneous band.")
  )
}

#' @rdname auc_over_time
#' @export
plot.auc_over_time <- function(x, ...) {
  figure <- time_figure(x)
  colours <- safe_colours(length(figure$lines))
  # The legend gets a strip of its own, below the bands.
  strip <- min(0.85 * (length(colours) + 1) * par("csi") / par("pin")[2L], 0.5)
  limits <- figure$limits - c(diff(figure$limits) * strip / (1 - strip), 0)
  frame <- list(range(x$time), limits, type = "n", xlab = "Time", ylab = figure$y, las = 1)
  draw(graphics::plot.default, utils::modifyList(frame, list(...)))
  graphics::abline(h = figure$chance, col = "grey50", lty = "dashed")
  for (i in seq_along(colours)) {
    line <- figure$lines[[i]]
    fill <- grDevices::adjustcolor(colours[i], 0.15)
    for (edges in list(c("band.low", "band.high"), c("conf.low", "conf.high"))) {
      outline <- c(line[[edges[1L]]], rev(line[[edges[2L]]]))
      border <- if (nrow(line) == 1L) colours[i] else NA
      graphics::polygon(c(line$time, rev(line$time)), outline, col = fill, border = border)
    }
    lines(line$time, line$estimate, type = "o", col = colours[i], lwd = 2, pch = 16, cex = 0.6)
  }
  graphics::mtext(figure$caption, 3, 0.3, cex = 0.7 * par("cex"))
  graphics::legend("bottomleft", names(figure$lines), col = colours, lwd = 2, bty = "n", cex = 0.85)
  invisible(x)
}

#' @rdname auc_over_time
#' @exportS3Method ggplot2::autoplot auc_over_time
autoplot.auc_over_time <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.auc_over_time)
  figure <- time_figure(object)
  colours <- safe_colours(length(figure$lines))
  band <- function(low, high) {
    mapping <- columns_aes(ymin = low, ymax = high, fill = "name")
    if (all_same(object$time)) {
      return(ggplot2::geom_linerange(
        columns_aes(ymin = low, ymax = high, colour = "name"), alpha = 0.3, linewidth = 2
      ))
    }
    ggplot2::geom_ribbon(mapping, alpha = 0.15, show.legend = FALSE)
  }
  line <- if (!all_same(object$time)) {
    ggplot2::geom_line(columns_aes(colour = "name"), linewidth = 0.7)
  }
  ggplot2::ggplot(stack_frames(figure$lines), columns_aes(x = "time", y = "estimate")) +
    reference_line(figure$chance, 0) +
    list(band("band.low", "band.high"), band("conf.low", "conf.high"), line) +
    ggplot2::geom_point(columns_aes(colour = "name"), size = 0.9) +
    ggplot2::scale_colour_manual(NULL, values = colours, aesthetics = c("colour", "fill")) +
    ggplot2::expand_limits(y = figure$limits) +
    ggplot2::labs(x = "Time", y = figure$y) +
    paper_look(figure$caption)
}

#' @exportS3Method ggplot2::autoplot c_index
autoplot.c_index <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.c_index)
  markers <- intersect(c("predictor", "predictor1", "predictor2"), names(object))
  if (length(markers) == 0L || !all(c("estimate", "conf.low", "conf.high") %in% names(object))) {
    abort_damaged()
  }
  names <- do.call(paste, c(unname(as.list(object)[markers]), sep = " - "))
  scale <- if (is_difference(object)) {
    list(title = paste("Difference in", index_name(object)), chance = 0, most = 0)
  } else {
    list(title = index_name(object), chance = 0.5, most = 1)
  }
  forest_plot(
    tidy.auc_table(object), names, groups_before(object, markers[1L]), attr(object, "conf.level"),
    scale
  )
}
