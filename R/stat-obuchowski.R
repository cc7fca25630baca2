# The variance of binormal areas by the delta method (Obuchowski and McClish, 1997).
# A binormal curve is sensitivity = pnorm(a + b * qnorm(1 - specificity)).

# Its `a` and `b`, and the derivatives `f` and `g` by them of its area between two rates of
# `alarms`.
binormal_terms <- function(a, b, alarms = c(0, 1)) {
  spread <- 1 + b^2
  ends <- (stats::qnorm(sort(alarms)) + a * b / spread) * sqrt(spread)
  height <- stats::dnorm(a / sqrt(spread))
  f <- height * diff(stats::pnorm(ends)) / sqrt(spread)
  list(a = a, b = b, f = f, g = -(height * diff(stats::dnorm(ends)) + a * b * f) / spread)
}

# The covariance of two binormal areas from one control, and from one case.
binormal_covariance <- function(one, two, correlations = c(1, 1)) {
  # A class's mean and spread are estimated independently, and each moves the area linearly.
  both <- function(means, spreads, r) prod(means) * r + prod(spreads) * r^2 / 2
  f <- c(one$f, two$f)
  g <- c(one$g, two$g)
  c(
    controls = one$b * two$b * both(f, g, correlations[1L]),
    cases = both(f, f * c(one$a, two$a) + g * c(one$b, two$b), correlations[2L])
  )
}

# The covariance matrix of paired curves' areas, in `total` and by class.
binormal_covariances <- function(curves) {
  lapply(curves, refuse_design, "Obuchowski's method", "Use method=\"delong\" or \"bootstrap\".")
  terms <- lapply(curves, curve_terms)
  if (!all_same(pluck(terms, "flipped"))) {
    abort("unsupported", "Obuchowski's method needs one `partial.auc.focus` for both curves.")
  }
  classes <- if (terms[[1L]]$flipped) 2:1 else 1:2
  samples <- if (length(curves) > 1L) lapply(curves, need_sample)
  cell <- function(i, j) {
    correlations <- if (i == j) c(1, 1) else latent_correlations(samples[[i]], samples[[j]])
    per_row <- binormal_covariance(terms[[i]], terms[[j]], correlations[classes])
    per_row[classes] / need_sizes(curves[[1L]])
  }
  size <- length(curves)
  cells <- mapply(cell, rep(seq_len(size), size), rep(seq_len(size), each = size))
  lapply(list(total = colSums(cells), controls = cells[1L, ], cases = cells[2L, ]), matrix, size)
}

# For a band of sensitivities the classes are `flipped`.
curve_terms <- function(curve) {
  line <- binormal_fit(need_source(curve))
  if (line$slope == 0) {
    abort_unsmoothable("its inner points have one specificity")
  }
  band <- curve$part$band %||% native_band("specificity", 0, 1)
  flipped <- band$axis == "sensitivity"
  parameters <- if (flipped) c(line$intercept, -line$slope) else -c(line$intercept, 1) / line$slope
  terms <- binormal_terms(parameters[1L], parameters[2L], 1 - c(band$low, band$high))
  if (isTRUE(curve$part$correct)) {
    terms[c("f", "g")] <- lapply(terms[c("f", "g")], `/`, band$high^2 - band$low^2)
  }
  c(terms, flipped = flipped)
}

# In controls and in cases, of two markers once each is made normal.
latent_correlations <- function(one, two) {
  normal <- function(scores) stats::qnorm(rank(scores) / (length(scores) + 1))
  sign <- if (one$direction == two$direction) 1 else -1
  correlation <- function(class) stats::cor(normal(one$apart[[class]]), normal(two$apart[[class]]))
  sign * c(correlation("controls"), correlation("cases"))
}
