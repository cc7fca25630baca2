# Curves and areas are in fractions or in percent. Statistics are always in fractions.

is_percent <- function(x) {
  isTRUE(if (is.list(x)) x[["percent"]] else attr(x, "percent", exact = TRUE))
}

# A rate of 100%.
full_rate <- function(x) {
  if (is_percent(x)) 100 else 1
}

unit_of <- function(x) {
  if (is_percent(x)) "%" else ""
}

# Variances have the `power` 2.
to_scale <- function(fractions, curve, power = 1) {
  if (is_percent(curve)) fractions * 100^power else fractions
}

# A user's rates, as fractions.
read_rates <- function(x, curve, arg, size = NULL) {
  as_numbers(x, 0, full_rate(curve), size, arg = arg) / full_rate(curve)
}

# One rate for our own functions, where a fraction given for a percentage is ambiguous.
read_rate <- function(x, curve, arg) {
  rate <- read_rates(x, curve, arg, size = 1)
  if (is_percent(curve) && x > 0 && x <= 1) {
    abort(
      "argument", "The curve is in percent, so `", arg, " = ", x, "` would mean ", x, "%. Write ",
      100 * x, ", or build the curve with `percent = FALSE`."
    )
  }
  rate
}

check_one_scale <- function(curves) {
  if (!all_same(lapply(curves, is_percent))) {
    abort("scale", "Only some of the curves are in percent. Build them with the same `percent`.")
  }
}
