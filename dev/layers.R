# Fails if a file of R/ calls a layer below its own, if files call one another in a cycle, or if
# a `roc` object is looked into anywhere but where it is read or made.
# CONTRIBUTING.md describes the layers.

layers <- list(
  "utils", c("extendr", "native"), "input", "object", "stat", c("print", "plot", "tidy"), "api",
  c("proc", "prroc", "caret", "timeroc"), c("data", "rocrs", "zzz")
)

files <- list.files("R", "[.]R$")
prefixes <- sub("[-.].*", "", files)
depths <- setNames(rep(seq_along(layers), lengths(layers))[match(prefixes, unlist(layers))], files)
code <- lapply(setNames(file.path("R", files), files), parse, keep.source = FALSE)

defined_in <- function(exprs) {
  assignments <- Filter(function(expr) is.call(expr) && identical(expr[[1]], quote(`<-`)), exprs)
  vapply(assignments, function(expr) as.character(expr[[2]]), "")
}

used_in <- function(exprs) {
  free <- function(expr) codetools::findGlobals(as.function(list(expr)))
  unique(unlist(lapply(exprs, free)))
}

defined <- lapply(code, defined_in)
homes <- setNames(rep(files, lengths(defined)), unlist(defined))
used <- lapply(code, function(exprs) intersect(used_in(exprs), names(homes)))
calls <- vapply(used, function(names) files %in% homes[names], logical(length(files)))
diag(calls) <- FALSE

# The names that some code takes from lists, by `$` or `[[`.
extracted_in <- function(expr) {
  if (!is.call(expr) && !is.expression(expr)) {
    return(NULL)
  }
  is_field <- is.call(expr) && length(expr) == 3 &&
    (identical(expr[[1]], quote(`$`)) || identical(
      expr[[1]], quote(`[[`)
    ) && is.character(expr[[3]]))
  c(if (is_field) as.character(expr[[3]]), unlist(lapply(as.list(expr), extracted_in)))
}

# The fields that a `roc` object has and a record has not, and the record's own way to its object.
object_fields <- c(
  "sensitivities", "specificities", "original.predictor", "original.response", "smoothing.args",
  "predictor.name", "response.name", "object"
)

object_faults <- function(file) {
  fields <- intersect(extracted_in(code[[file]]), object_fields)
  readers <- intersect(used[[file]], c("read_curve", "read_curves"))
  c(
    if (!grepl("^(input-curve[.]R|object-)", file)) sprintf("reads the field `%s`", fields),
    if (startsWith(file, "stat-")) sprintf("takes an object, with %s()", readers)
  )
}

faults_of <- function(file) {
  names <- used[[file]]
  below <- names[which(depths[homes[names]] > depths[[file]])]
  words <- unlist(lapply(code[[file]], all.names))
  c(
    if (is.na(depths[[file]])) "has no layer's prefix",
    sprintf("uses %s() of %s, which is a layer below", below, homes[below]),
    if (!grepl("^(native|extendr)-", file)) {
      sprintf("calls %s()", grep("^rs_", names, value = TRUE))
    },
    if (grepl("^(utils|native|input|stat)-", file) && file != "input-curve.R" &&
          "percent" %in% words) {
      "knows `percent`"
    },
    object_faults(file),
    if (any(duplicated(names(homes)) & homes == file)) "defines a name twice"
  )
}

# What is left once the files that call none of the rest, or that none calls, are taken away.
in_cycles <- function(left) {
  among <- calls[files %in% left, files %in% left, drop = FALSE]
  kept <- left[rowSums(among) > 0 & colSums(among) > 0]
  if (length(kept) == length(left)) kept else in_cycles(kept)
}

faults <- c(
  unlist(lapply(files, function(file) sprintf("R/%s %s.", file, faults_of(file)))),
  sprintf("R/%s is in a cycle of files.", in_cycles(files))
)
writeLines(if (length(faults) > 0) faults else "The layers hold.")
quit(status = as.integer(length(faults) > 0))
