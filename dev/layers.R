# Fails if a file of R/ calls a layer below its own, or if files call one another in a cycle.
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
    if (grepl("^(utils|native|input|stat)-", file) && "percent" %in% words) "knows `percent`",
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
