#' @rdname summary.confusionMatrix
#' @exportS3Method NULL
plot.confusionMatrix <- function(x, col = "#2563EB", main = NULL, ...) {
  table <- confusion_table(x)
  size <- nrow(table)
  cells <- confusion_cells(table)
  old <- par(mar = c(1, 3 + max(graphics::strwidth(rownames(table), "inches")) / par("csi"), 6, 1))
  on.exit(par(old))
  graphics::image.default(
    seq_len(size), seq_len(size), t(matrix(cells$share, size)),
    zlim = c(0, 1), ylim = c(size + 0.5, 0.5), axes = FALSE, xlab = "", ylab = "",
    col = grDevices::colorRampPalette(c("white", col))(100)
  )
  if (!is.null(cells$label)) {
    graphics::text.default(cells$x, cells$y, cells$label, col = cells$ink)
  }
  titles <- c(names(dimnames(table)), "", "")
  graphics::box()
  graphics::axis(3, seq_len(size), colnames(table), tick = FALSE, line = -0.5)
  graphics::axis(2, seq_len(size), rownames(table), tick = FALSE, line = -0.5, las = 1)
  graphics::mtext(titles[1:2], side = 2:3, line = c(par("mar")[2L] - 1.5, 2), cex = par("cex"))
  graphics::title(main, line = 4)
  invisible(x)
}

# Each cell's place, its `share` of the true class and, if there is room, its `label` and `ink`.
confusion_cells <- function(table) {
  shares <- c(prop.table(table, 2L))
  shares[is.na(shares)] <- 0
  percents <- if (nrow(table) <= 6L) sprintf("\n%.1f%%", 100 * shares)
  list(
    x = c(col(table)), y = c(row(table)), share = shares,
    ink = ifelse(shares > 0.6, "white", "black"),
    label = if (nrow(table) <= 15L) paste0(format(table, trim = TRUE), percents)
  )
}
