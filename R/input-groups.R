# *Groups* have their `keys`, a value of each for each group, and their `sizes`. `order` lists the
# rows that are used, one group after another.

group_rows <- function(keys, used, size) {
  keys <- lapply(keys, function(key) {
    check_same_length(length(as_column(key, "by")), size, c("by", "data"))
    take_rows(key, used)
  })
  group <- Reduce(function(a, b) key_codes((a - 1) * max(b) + b), lapply(keys, key_codes))
  order <- order(group, method = "radix")
  sizes <- tabulate(group)
  list(keys = lapply(keys, take_rows, order[cumsum(sizes)]), sizes = sizes, order = order)
}

# Numbers a column's values in their order, with the missing ones last.
key_codes <- function(key) {
  labels <- read_labels(if (inherits(key, "integer64")) sort_key(key) else key, "by")
  distinct <- labels$values[labels$rows]
  codes <- recode(labels, match(distinct, unique(distinct)))
  if (anyNA(codes)) replace(codes, is.na(codes), length(unique(distinct)) + 1L) else codes
}

# Each group's places among the rows that are used, by its name. Without groups, NULL takes all.
group_places <- function(groups) {
  if (is.null(groups)) {
    return(list(NULL))
  }
  owners <- rep(seq_along(groups$sizes), groups$sizes)
  stats::setNames(split(groups$order, owners), group_names(groups$keys))
}

group_names <- function(keys) {
  do.call(paste, c(lapply(unname(as.list(keys)), as.character), sep = ", "))
}

# A name for a key of ours that none of the user's `keys` has.
own_key <- function(name, keys) {
  utils::tail(make.unique(c(names(keys), name)), 1L)
}
