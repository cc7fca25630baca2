# Running the entries of `vignettes/differences.dcf`, on the data that the vignette shows.

reference_of <- function(code) {
  marks <- c(caret = "confusionMatrix", PRROC = "[.]curve", timeROC = "timeROC|SeSp", pROC = "")
  names(which(vapply(marks, grepl, NA, code)))[1]
}

# What an entry's code gives under a package, in a few words.
outcome_under <- function(package, code) {
  env <- under(package, list(y = y6, x = x6, aSAH = rocrs::aSAH, tail = utils::tail))
  if (package %in% c("rocrs", "pROC")) {
    evalq(envir = env, {
      r <- roc(y, x, quiet = TRUE)
      s100b <- roc(outcome ~ s100b, aSAH, quiet = TRUE)
      ndka <- roc(outcome ~ ndka, aSAH, quiet = TRUE)
      percent <- roc(outcome ~ s100b, aSAH, percent = TRUE, quiet = TRUE)
    })
  }
  if (reference_of(code) == "timeROC") {
    pbc <- survival::pbc[1:312, ]
    env <- timed_session(package, c(pbc[c("status", "bili", "age")], list(
      days = pbc$time, years = ceiling(pbc$time / 365), died = as.numeric(pbc$status == 2)
    )))
    withr::local_pdf(NULL)
  }
  # pROC saves a file when it crashes.
  withr::local_dir(withr::local_tempdir())
  seen <- tryCatch(observe(str2lang(code), env), error = identity)
  if (inherits(seen, "error")) {
    return(if (package != "rocrs" || inherits(seen, "rocrs_error")) "an error" else "a crash")
  }
  value <- unlist(if (inherits(seen$value, c("roc", "smooth.roc"))) seen$value$auc else seen$value)
  warned <- any(!grepl("deprecated|collapsing to unique", seen$warned, ignore.case = TRUE))
  paste0(
    toString(if (is.numeric(value)) signif(c(value), 3) else value), if (warned) ", with a warning"
  )
}
