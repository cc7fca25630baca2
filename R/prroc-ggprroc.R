#' @rdname plot.PRROC
#' @export
ggprroc <- function(x, auc.main = TRUE, auc.type = c("integral", "davis.goadrich"), xlab = NULL,
                    ylab = NULL, main = NULL, max.plot = FALSE, min.plot = FALSE,
                    rand.plot = FALSE, fill.area = isTRUE(max.plot) && isTRUE(min.plot)) {
  need_package("ggplot2", "`ggprroc()`")
  if (!missing(x) && length(x) > 0L && (is_plain_list(x) || inherits(x, "rocrs_results"))) {
    objects <- if (is_curve_list(x)) {
      lapply(lapply(x, read_curve), precision_curve)
    } else {
      lapply(x, identity)
    }
    lapply(objects, prroc_titles, FALSE, NULL, NULL, NULL, NULL)
    titles <- Filter(Negate(is.null), list(title = main, x = xlab, y = ylab))
    return(gg_figure(prroc_figure(with_own_names(objects))) + do.call(ggplot2::labs, titles))
  }
  titles <- prroc_titles(x, auc.main, auc.type, main, xlab, ylab)
  bounds <- prroc_bounds(x, max.plot, min.plot, rand.plot, fill.area)
  bound_layer <- function(bound) {
    ggplot2::geom_path(data = bound$points, linetype = bound$lty, colour = "grey", linewidth = 1)
  }
  ggplot2::ggplot(new_frame(lapply(prroc_line(x), rev)), columns_aes(x = "x", y = "y")) +
    list(if (!is.null(bounds$fill)) ggplot2::geom_polygon(data = bounds$fill, fill = "grey95")) +
    unname(lapply(bounds$lines, bound_layer)) +
    ggplot2::geom_path(columns_aes(colour = "score"), linewidth = 1) +
    ggplot2::scale_colour_viridis_c("Score", option = "turbo") +
    ggplot2::lims(x = c(0, 1), y = c(0, 1)) +
    do.call(ggplot2::labs, titles) +
    ggplot2::theme_bw()
}
