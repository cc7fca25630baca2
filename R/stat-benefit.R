# Net benefit (Vickers and Elkin, 2006), with intervals.

# A strategy has a `curve`, its `sample`, a `harm` and, if it is a binary test, its `cut`. This is
# the net benefit of one, or that of one less another's on the same rows, with the `prevalence`.
benefit_of <- function(strategies, thresholds, prevalence, conf.level) {
  fixed <- !is.null(prevalence)
  worths <- list(
    controls = -threshold_odds(thresholds) * if (fixed) 1 - prevalence else 1,
    cases = rep(prevalence %||% 1, length(thresholds))
  )
  units <- cluster_units(strategies[[1L]]$curve)
  found <- treated_masses(strategies, thresholds, worths, fixed)
  cells <- benefit_cells(found, worths, fixed)
  gains <- cells$worths * cells$shares
  spreads <- (cells$worths * gains) %*% cells$strata - (gains %*% cells$strata)^2
  spreads[spreads < 0] <- 0
  variance <- found$variances$total %||% drop(spreads %*% (1 / (cells$trials - 1)))
  # Weights and clusters change the number of trials that a share is worth.
  efficiency <- drop(spreads %*% (1 / cells$trials)) / variance
  efficiency[is.na(efficiency) | efficiency == 0 | variance < 1e-25] <- 1
  reach <- cell_reach(cells, efficiency, interval_reach(units, found$variances, conf.level))
  estimate <- rowSums(gains) - first_less_second(unlist(pluck(strategies, "harm")))
  list(
    net.benefit = estimate, std.error = nan_to_na(sqrt(variance)),
    conf.low = estimate - reach$low, conf.high = estimate + reach$high,
    prevalence = prevalence %||% (found$sizes[2L] / sum(found$sizes))
  )
}

threshold_odds <- function(thresholds) {
  thresholds / (1 - thresholds)
}

# The benefit is the sum of some cells' `shares` times their `worths`, with a row for each
# threshold. `strata` says which of the multinomials, of so many `trials`, each cell belongs to.
benefit_cells <- function(found, worths, fixed) {
  rows <- length(worths$cases)
  masses <- matrix(unlist(found[c("own", "rival")], use.names = FALSE), rows)
  classes <- rep_len(1:2, ncol(masses))
  sizes <- if (fixed) found$sizes else sum(found$sizes)
  stratum <- if (fixed) classes else rep(1L, ncol(masses))
  worths <- unlist(worths, use.names = FALSE)
  list(
    shares = masses / rep(sizes[stratum], each = rows),
    worths = matrix(c(worths, if (ncol(masses) > 2L) -worths), rows),
    strata = diag(length(sizes))[stratum, , drop = FALSE], trials = found$effective %||% sizes
  )
}

# How far the interval reaches on each side, from each cell's own interval (Zou and Donner,
# 2008). Wald's fails at high thresholds, where one false positive more would weigh much.
cell_reach <- function(cells, efficiency, z) {
  shares <- cells$shares
  # Two models differ on few rows, and four of Wilson's intervals would make one too wide.
  bounds_of <- if (ncol(shares) > 2L) jeffreys_bounds else wilson_bounds
  bounds <- bounds_of(shares, tcrossprod(efficiency, cells$strata %*% cells$trials), z)
  gains <- cells$worths > 0
  # Two cells of a multinomial have a correlation of minus the product of these.
  roots <- sqrt(shares / abs(1 - shares))
  roots[shares >= 1] <- 0
  reach <- function(if_gain, if_loss) {
    errors <- cells$worths * abs(gains * if_gain + (!gains) * if_loss - shares)
    linked <- errors * roots
    sqrt(abs(rowSums(errors^2 + linked^2) - rowSums((linked %*% cells$strata)^2)))
  }
  list(low = reach(bounds$low, bounds$high), high = reach(bounds$high, bounds$low))
}

# One strategy's rows of the table, or those of the difference of two.
benefit_frame <- function(strategies, settings) {
  thresholds <- settings$thresholds
  found <- benefit_of(strategies, thresholds, settings$prevalence, settings$conf.level)
  odds <- threshold_odds(thresholds)
  alone <- length(strategies) == 1L
  treat_all <- found$prevalence - (1 - found$prevalence) * odds
  columns <- c(
    list(threshold = thresholds), found[names(found) != "prevalence"],
    list(treat.all = if (alone) treat_all else rep(NA_real_, length(odds)))
  )
  if ("standardised" %in% settings$extra) {
    columns$standardised <- found$net.benefit / found$prevalence
  }
  if ("avoided" %in% settings$extra) {
    columns$avoided <- replace((found$net.benefit - alone * treat_all) / odds, odds == 0, NA)
  }
  new_frame(columns)
}

# The places of the curves that are compared, in sets: those whose keys differ only in the model.
rival_sets <- function(keys) {
  model <- model_key(keys)
  places <- seq_along(keys[[1L]])
  owners <- group_names(c(list(character(length(places))), keys[names(keys) != model]))
  Filter(function(set) length(set) > 1L, unname(split_in_order(places, owners)))
}

# The key that names the model, or "" if there are only groups.
model_key <- function(keys) {
  c(intersect(c("predictor", "curve"), names(keys)), "")[1L]
}

# Some curves on the rows that they share, or NULL unless they are of one outcome in the same
# patients. The same patients at two horizons have two outcomes.
paired_rivals <- function(curves, paired) {
  if (isFALSE(paired) || (is.null(paired) && !may_be_rivals(lapply(curves, sample_of)))) {
    return(NULL)
  }
  arranged <- arrange_curves(curves, paired)
  if (isTRUE(arranged$turned)) abort_turned()
  outcome <- function(sample) list(kept_roles(sample), unname(sample$weights))
  if (arranged$paired && !all_same(lapply(lapply(arranged$curves, sample_of), outcome))) {
    abort(
      "pairing", "Net benefits can be compared only for one outcome at one time. ",
      "Give `paired = FALSE` to get each curve's own."
    )
  }
  if (arranged$paired) arranged
}

may_be_rivals <- function(samples) {
  verdicts <- pluck(lapply(samples[-1L], match_patients, one = samples[[1L]]), "verdict")
  outcomes <- lapply(samples, function(sample) sample$follow_up[c("horizon", "event")])
  all_same(outcomes) && !"apart" %in% verdicts
}
