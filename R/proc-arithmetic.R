# Arithmetic on an area or an interval gives plain numbers: twice an area is no area.

# The methods of the groups `Ops` and `Math`. Other packages' objects keep their attributes.
area_operator <- function(e1, e2) {
  if (!holds_curve(e1) && (missing(e2) || !holds_curve(e2))) {
    return(NextMethod())
  }
  operator <- get(.Generic, baseenv()) # nolint: object_usage_linter.
  if (missing(e2)) operator(bare(e1)) else operator(bare(e1), bare(e2))
}

area_function <- function(x, ...) {
  fun <- get(.Generic, baseenv()) # nolint: object_usage_linter.
  if (holds_curve(x)) fun(bare(x), ...) else NextMethod()
}
