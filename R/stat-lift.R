# A curve's rows in groups of about equal size, from the scores that most suggest a case.

lift_columns <- function(curve, groups) {
  need_thresholds(refuse_smooth(curve))
  sample <- need_sample(curve)
  if (is_censored(sample)) {
    # The groups are of people, whatever became of them. Each is a pass over the rows.
    as_whole(groups, 1, 1000, "n")
    cohort_sample(curve)
    people <- replace(sample, c("weights", "follow_up"), list(sampling_weights(sample), NULL))
    people$apart <- by_class(people$scores, people)
    curve <- sweep_curves(list(people))[[1L]]
  }
  found <- view_groups(curve$view, groups)
  inner <- found$points[-c(1L, length(found$points))]
  ranges <- scores_between(sample$scores, sample$direction, points_of(curve, inner)$threshold)
  top_first <- rev(seq_along(ranges$low))
  cases <- diff(found$below$cases)[top_first]
  controls <- diff(found$below$controls)[top_first]
  rows <- cases + controls
  if (is_censored(sample)) {
    cases <- group_events(sample, ranges)[top_first]
    controls <- rows - cases
  }
  flagged <- cumsum(rows) / sum(rows)
  capture <- cumsum(cases) / sum(cases)
  list(
    group = seq_along(rows), n = rows, cases = cases,
    score.low = like_scores(ranges$low[top_first], sample$given_scores),
    score.high = like_scores(ranges$high[top_first], sample$given_scores),
    rate = cases / rows, flagged = flagged, capture = capture, lift = capture / flagged,
    ks = capture - cumsum(controls) / sum(controls)
  )
}

# As grades, dates or times, if the `model` scores are such.
like_scores <- function(scores, model) {
  if (is.object(model)) do.call(c, lapply(scores, score_value, model)) else scores
}
