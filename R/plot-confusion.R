#' @rdname summary.confusionMatrix
#' @exportS3Method NULL
plot.confusionMatrix <- function(x, col = "#2563EB", main = NULL, ...) {
  draw_figure(confusion_figure(confusion_table(x), col), main = main)
  invisible(x)
}

#' @exportS3Method NULL
autoplot.confusionMatrix <- function(object, ...) {
  refuse_dots(...names(), ...length(), autoplot.confusionMatrix)
  gg_figure(confusion_figure(confusion_table(object), safe_colours(1L)))
}

# Each cell is shaded by its share of the true class and, if there is room, labelled.
confusion_figure <- function(table, colour) {
  size <- nrow(table)
  shares <- c(prop.table(table, 2L))
  shares[is.na(shares)] <- 0
  x <- c(col(table))
  y <- size + 1 - c(row(table))
  shades <- grDevices::colorRampPalette(c("white", colour))(101)[1 + round(100 * shares)]
  cells <- list(x = x - 0.5, y = y - 0.5, xend = x + 0.5, yend = y + 0.5)
  counts <- paste0(format(table, trim = TRUE), if (size <= 6L) sprintf("\n%.1f%%", 100 * shares))
  labels <- new_frame(list(x = x, y = y, label = counts, hjust = 0 * x + 0.5, vjust = 0 * x + 0.5))
  classes <- wrap_lines(colnames(table) %||% as.character(seq_len(size)), 14)
  titles <- c(names(dimnames(table)), "", "")
  limits <- c(0.5, size + 0.5)
  new_figure(
    list(
      figure_layer("rect", list(cells), shades),
      if (size <= 15L) {
        figure_layer(
          "text", list(labels), ifelse(shares > 0.6, "white", "black"),
          size = if (size > 4L) 0.8 else 1.15
        )
      }
    ),
    figure_axis(
      titles[2L], limits, seq_len(size), classes, angle = if (sum(nchar(classes)) > 28L) 45 else 0
    ),
    figure_axis(titles[1L], limits, rev(seq_len(size)), classes),
    caption = "Shade: the share of the true class."
  )
}
