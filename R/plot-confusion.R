#' @rdname summary.confusionMatrix
#' @exportS3Method NULL
plot.confusionMatrix <- function(x, col = "#2563EB", main = NULL, ...) {
  table <- confusion_table(x)
  size <- nrow(table)
  shares <- prop.table(table, 2L)
  shares[is.na(shares)] <- 0
  old <- par(mar = c(1, 3 + max(graphics::strwidth(rownames(table), "inches")) / par("csi"), 6, 1))
  on.exit(par(old))
  graphics::image.default(
    seq_len(size), seq_len(size), t(shares),
    zlim = c(0, 1), ylim = c(size + 0.5, 0.5), axes = FALSE, xlab = "", ylab = "",
    col = grDevices::colorRampPalette(c("white", col))(100)
  )
  if (size <= 15L) {
    labels <- paste0(format(table, trim = TRUE), if (size <= 6L) sprintf("\n%.1f%%", 100 * shares))
    graphics::text.default(
      c(base::col(table)), c(row(table)), labels, col = ifelse(shares > 0.6, "white", "black")
    )
  }
  titles <- c(names(dimnames(table)), "", "")
  graphics::box()
  graphics::axis(3, seq_len(size), colnames(table), tick = FALSE, line = -0.5)
  graphics::axis(2, seq_len(size), rownames(table), tick = FALSE, line = -0.5, las = 1)
  graphics::mtext(titles[1:2], side = 2:3, line = c(par("mar")[2L] - 1.5, 2), cex = par("cex"))
  graphics::title(main, line = 4)
  invisible(x)
}
