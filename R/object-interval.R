# Making and reading `ci` objects. Bounds come as fractions.

new_ci_auc <- function(bounds, area, conf.level, method, plan, alternative, transform = "none",
                       clusters = NULL, full = scale_of(area)) {
  bounds <- bounds * full
  attributes(bounds) <- list(
    names = names(bounds), conf.level = conf.level, method = method, boot.n = plan$n,
    boot.stratified = plan$stratified, auc = area,
    alternative = if (alternative != "two.sided") alternative,
    transform = if (transform != "none") transform, clusters = clusters,
    class = c("ci.auc", "ci", "numeric")
  )
  bounds
}

new_ci_pr <- function(bounds, estimate, of, conf.level, method, plan, curve) {
  structure(
    bounds * curve$full, conf.level = conf.level, method = method, boot.n = plan$n,
    boot.stratified = plan$stratified, of = of, estimate = estimate * curve$full,
    percent = curve$full == 100, case = levels_of(curve)[2L], clusters = count_clusters(curve),
    class = c("ci.pr", "ci", "numeric")
  )
}

# Bootstrap intervals at several points, already on the curve's scale. Their own attributes come
# `before` and `after` the shared ones.
new_interval <- function(bounds, class, conf.level, plan, curve, before = NULL, after = NULL) {
  shared <- list(conf.level = conf.level, boot.n = plan$n, boot.stratified = plan$stratified)
  class <- list(class = c(class, "ci", class(bounds)))
  last <- list(roc = roc_object(curve), clusters = count_clusters(curve))
  attributes(bounds) <- c(attributes(bounds), class, before, shared, after, last)
  bounds
}

# The three numbers of an interval of one, which is checked on the way.
three_bounds <- function(x) {
  sound <- is.numeric(x) && length(x) == 3L && is_number(attr(x, "conf.level"))
  if (sound) c(x, use.names = FALSE) else abort_damaged()
}

# Any intervals at several points: the `input`, its values `at` them, and each measure's `bounds`.
interval_parts <- function(x) {
  parts <- switch(class(x)[1L],
    ci.se = list("specificity", attr(x, "specificities"), list(sensitivity = bare(x))),
    ci.sp = list("sensitivity", attr(x, "sensitivities"), list(specificity = bare(x))),
    ci.thresholds = list("threshold", c(attr(x, "thresholds")), x[seq_along(x)]),
    ci.coords = list(attr(x, "input"), attr(x, "x"), x[seq_along(x)]),
    abort_damaged()
  )
  names(parts) <- c("input", "at", "bounds")
  fits <- function(bounds) is.numeric(bounds) && identical(dim(bounds), c(length(parts$at), 3L))
  sound <- is_string(parts$input) && (is.numeric(parts$at) || is.character(parts$at)) &&
    is_number(attr(x, "conf.level")) && length(parts$bounds) > 0L &&
    all(vapply(parts$bounds, fits, NA))
  if (sound) parts else abort_damaged()
}

# The arguments that would give another curve this kind of interval.
interval_settings <- function(interval) {
  settings <- attributes(interval)
  of <- settings[["of"]] %||% sub("^ci[.]", "", class(interval)[1L])
  if (!isTRUE(settings[["method"]] %in% c("delong", "bootstrap"))) {
    settings$method <- NULL
  }
  if (!is.null(settings[["cohort"]])) {
    settings$boot.stratified <- NULL
  }
  own <- c("class", "names", "dim", "dimnames", "roc", "auc", "of", "estimate", "percent", "case")
  list(of = of, arguments = settings[!names(settings) %in% c(own, "clusters", "cohort", "widened")])
}
