# Show users' values in a message, escaped and cut short.
show_values <- function(values, most = 6) {
  shown <- as.character(utils::head(values, most))
  if (is.character(values) || is.factor(values)) {
    shown <- encodeString(shown, quote = "\"")
  }
  paste(c(strtrim(shown, 60), if (length(values) > most) "..."), collapse = ", ")
}

describe <- function(x) {
  if (is.null(x)) {
    "NULL"
  } else if (is.atomic(x) && !is.object(x) && length(x) %in% 1:4) {
    show_values(x)
  } else {
    paste0("of class ", class(x)[1], " and length ", length(x))
  }
}

# Deparse an argument, which `do.call()` may have made a million values long.
short_deparse <- function(expr) {
  if (is.null(expr)) {
    return(NULL)
  }
  if (is.symbol(expr)) as.character(expr) else deparse(expr, width.cutoff = 500L, nlines = 1L)
}

count_of <- function(count, noun) {
  paste0(format(count, scientific = FALSE), " ", noun, if (count != 1) "s")
}

capitalise <- function(text) {
  paste0(toupper(substring(text, 1L, 1L)), substring(text, 2L))
}

interval_title <- function(conf.level) {
  paste0(format(conf.level * 100), "% CI")
}

# Remove outer spaces, leaving the other bytes and their encoding alone.
trim <- function(text) {
  trimmed <- gsub("^([ \t\r\n]|\u00a0)+|([ \t\r\n]|\u00a0)+$", "", text, useBytes = TRUE)
  if (length(text) > 0L) Encoding(trimmed) <- Encoding(text)
  trimmed
}

# The numbers that some text spells, and `NA` for the rest, whatever bytes it holds.
text_to_number <- function(text) {
  suppressWarnings(as.numeric(encodeString(text)))
}

# The middle number of an interval is left out.
show_range <- function(bounds) {
  paste(bounds[1L], "to", bounds[length(bounds)])
}

dropped_line <- function(count) {
  paste0("Dropped: ", count_of(count, "row"), " (missing, or in neither class).")
}

# `classes` are what to call the control and the case.
classes_line <- function(classes) {
  paste0("Cases: ", classes[2L], ". Controls: ", classes[1L], ".")
}

lower_line <- function(markers) {
  if (length(markers) > 0L) paste0("Cases score lower in: ", show_values(unique(markers), 20), ".")
}
