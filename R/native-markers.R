# These take a `native_markers()`, and give values for each group's markers in turn.

summarise_columns <- function(markers) native(rs_auc_table(markers))

carry_columns <- function(markers, running) native(rs_carry(markers, running))

summarise_carried <- function(running) native(rs_carried(running))

# The same from an engine's own sums over the scores of each group and marker.
summarise_sums <- function(sums) {
  sum_of <- function(name) replace(as.double(sums[[name]]), is.na(sums[[name]]), 0)
  placements <- function(class, mass) {
    parts <- stats::setNames(nm = c("count", "mass", "placed", "squares", "first", "second"))
    # Without weights, the count and the sum of squares are the mass.
    lapply(parts, function(part) {
      sum_of(c(intersect(paste0(class, "_", part), names(sums)), mass)[1L])
    })
  }
  native(rs_summed(list(
    controls = placements("control", "controls"), cases = placements("case", "cases"),
    precision = sum_of("precision"), missing = sum_of("missing"),
    distance = as.double(sums$distance)
  )))
}
