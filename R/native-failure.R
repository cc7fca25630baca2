# Rust never raises. It returns a failure's name as a symbol, or a jump of R's that it held up.
native <- function(result) {
  if (is.symbol(result)) {
    abort_native(as.character(result))
  } else if (typeof(result) == "pairlist") {
    rs_resume(result)
  }
  result
}

abort_native <- function(failure) {
  switch(failure,
    damaged = abort_damaged(),
    memory = abort("memory", "There is not enough memory for this. Free some, or use fewer rows."),
    size = abort(
      "size", "rocrs takes and returns at most 2,147,483,647 rows. ",
      "Group equal scores and give their numbers as `counts`."
    ),
    threads = abort(
      "argument", "`options(rocrs.threads)` must be NULL or a whole number from 1 to 1024."
    ),
    seed = abort("seed", "R cannot read `.Random.seed`. Remove it, and call `set.seed()`."),
    abort(
      "internal", "The core was sent a field or a choice that it does not know. ",
      "If you edited the object, build it again. Otherwise this is a fault in rocrs."
    )
  )
}
