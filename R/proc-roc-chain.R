# What `roc()` does with its data. A *chain* holds the arguments that say what to do with each
# curve.

# One curve, or a list of one for each marker, group and time.
build_rocs <- function(input, settings, chain) {
  if (!is.null(input$marker)) {
    return(build_announced(vector_curve(input, settings, chain$full), NULL, chain))
  }
  if (!is.null(input$roles$is_stacked)) {
    settings$levels <- c(0, 1)
    lapply(intersect(names(input$settings), "positive"), refuse_data_argument)
  }
  input$settings[names(settings)] <- settings
  given <- input_curves(input, chain$full)
  built <- given$curves
  for (i in seq_along(built)) {
    curve <- given$curves[[i]]
    # Groups share their levels and direction, which are announced once.
    built[[i]] <- build_announced(
      curve, input$roles, chain, i == 1L || is.null(curve$origin[["group"]])
    )
  }
  if (given$several) built else built[[1L]]
}

build_announced <- function(curve, roles, chain, announces = TRUE) {
  if (!chain$quiet && announces) {
    announce(curve, chain$na.rm)
  }
  if (chain$na.rm || !has_missing(curve)) build_roc(curve, roles, chain) else NA
}

has_missing <- function(curve) {
  any(curve$sample$roles == row_roles[["missing"]])
}

announce <- function(curve, na.rm) {
  announce_levels(curve)
  if (curve$origin$from_medians && (na.rm || !has_missing(curve))) {
    announce_direction(curve)
  }
}

announce_direction <- function(curve) {
  inform("Setting direction: controls ", curve$direction, " cases")
}

build_roc <- function(curve, roles, chain) {
  if (!chain$auc || !is.null(chain$smooth)) {
    curve["area"] <- list(NULL)
  } else if (!all(names(chain$dots) == "quiet")) {
    curve <- with_area(curve, NULL, chain$dots)
  }
  object <- new_roc(curve, chain$call, !is.null(roles$is_stacked))
  if (!is.null(chain$smooth)) {
    object <- smooth_new_curve(object, chain)
  }
  if (chain$ci || chain$plot) {
    object <- finish_roc(object, chain)
  }
  if (is.null(roles$formula)) {
    object
  } else {
    with_formula_titles(object, curve, marker_call(curve, roles, chain$call))
  }
}

# Of a formula's several markers, each curve's call names only its own.
marker_call <- function(curve, roles, call) {
  if (length(roles$predictors) > 1L && !is.null(call[["formula"]])) {
    place <- match(variable_names(curve)$predictor, vapply(roles$predictors, term_title, ""))
    call$formula <- call("~", roles$formula[[2L]], roles$predictors[[place]]$expr)
  }
  call
}

build_from_densities <- function(densities, direction, chain) {
  lapply(names(chain$dots), refuse_data_argument)
  densities <- read_densities(densities)
  direction <- if (direction == "auto") densities_direction(densities) else direction
  curve <- new_smooth(
    grid_rates(densities, direction), chain$full, list(direction = direction, call = chain$call)
  )
  finish_roc(roc_object(if (chain$auc) with_area(curve, NULL, chain$dots) else curve), chain)
}

smooth_new_curve <- function(object, chain) {
  dots <- chain$dots
  if (is_string(dots[["method"]], smoothing_methods)) {
    abort("argument", "Here the smoothing method is `smooth.method`, not `method`.")
  }
  own <- c(
    dots[names(dots) %in% c("bw", "start", "start.controls", "start.cases")], method_dots(dots)
  )
  smoothed <- suppressWarnings(
    do.call(smooth.roc, c(list(object), chain$smooth, own), quote = TRUE),
    classes = "rocrs_warning_argument"
  )
  if (chain$auc) {
    smoothed <- roc_object(with_area(read_curve(smoothed), NULL, dots))
  }
  with_data_fields(smoothed, object)
}

finish_roc <- function(object, chain) {
  dots <- chain$dots
  if (chain$ci) {
    dots$method <- chain$ci.method %||% dots[["method"]]
    object <- set_fields(
      object, ci = interval_of(read_curve(object), dots[["of"]], dots[names(dots) != "of"])
    )
  }
  if (chain$plot) {
    draw_curve(object, dots)
  }
  object
}
