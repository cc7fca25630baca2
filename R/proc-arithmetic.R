# Arithmetic on an area or an interval gives plain numbers: twice an area is no area.

# Other packages' objects of these classes keep their attributes.
has_curve <- function(x) {
  any(c("partial.auc", "boot.n") %in% names(attributes(x)))
}

# The methods of the groups `Ops` and `Math`.
area_operator <- function(e1, e2) {
  if (!has_curve(e1) && (missing(e2) || !has_curve(e2))) {
    return(NextMethod())
  }
  operator <- get(.Generic, baseenv()) # nolint: object_usage_linter.
  if (missing(e2)) operator(bare(e1)) else operator(bare(e1), bare(e2))
}

area_function <- function(x, ...) {
  fun <- get(.Generic, baseenv()) # nolint: object_usage_linter.
  if (has_curve(x)) fun(bare(x), ...) else NextMethod()
}
