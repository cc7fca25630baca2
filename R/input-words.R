# What labels say of themselves, in English, Portuguese, Spanish, French and German.
# The words are as `plain_words()` spells them.

class_words <- list(
  # A case's word and a control's, which say so only against each other.
  opposites = list(
    list(case = c("yes", "sim", "si", "oui", "ja"), control = c("no", "nao", "non", "nein")),
    list(case = "y", control = "n"),
    list(
      case = c("true", "verdadeiro", "verdadero", "vrai", "wahr"),
      control = c("false", "falso", "faux", "falsch")
    ),
    list(
      case = c("+", "pos", "positive", "positivo", "positiva", "positif", "positiv"),
      control = c("-", "neg", "negative", "negativo", "negativa", "negatif", "negativ")
    ),
    list(case = c("poor", "pobre", "pauvre"), control = c("good", "bom", "bueno", "bon"))
  ),
  # A control, against anything else.
  controls = c(
    "control", "controls", "controle", "controles", "temoin", "temoins", "kontrolle", "kontrollen",
    "normal", "normals", "normale", "normales", "normais",
    "healthy", "saudavel", "sadio", "sano", "sana", "sain", "saine", "gesund",
    "benign", "benigno", "benigna", "benin", "benigne", "gutartig",
    "alive", "vivo", "viva", "vivant", "vivante", "lebend", "lebendig",
    "survived", "survivor", "survivors", "sobreviveu", "sobrevivente", "sobrevivio",
    "superviviente", "survecu", "survivant", "uberlebt", "ueberlebt"
  ),
  negations = c(
    "not", "no", "non", "without", "nao", "sem", "sin", "pas", "sans", "nicht", "kein", "keine",
    "ohne"
  ),
  # What people type for a missing label.
  blanks = c("na", "n a", "nan", "null", "missing", "unknown", "")
)

control_words <- c(class_words$controls, unlist(lapply(class_words$opposites, `[[`, "control")))

# Which of two labels is the case: 1, 2, or NA if they do not say.
case_by_words <- function(text) {
  words <- strsplit(plain_words(text), " ", fixed = TRUE)
  # What both say, as in "good outcome" and "poor outcome", says nothing of either.
  shared <- words[[1L]][words[[1L]] %in% words[[2L]]]
  own <- lapply(words, function(words) words[!words %in% shared])
  if (names_case(words, own)) 1L else if (names_case(words[2:1], own[2:1])) 2L else NA_integer_
}

# Whether the first label is a case against the second.
names_case <- function(words, own) {
  is_control <- function(words) length(words) > 0L && all(words %in% class_words$controls)
  if (is_control(words[[1L]]) || is_control(own[[1L]])) {
    return(FALSE)
  }
  is_control(words[[2L]]) || is_control(own[[2L]]) || are_opposites(own[[1L]], own[[2L]]) ||
    is_denied(words[[1L]], words[[2L]])
}

are_opposites <- function(first, second) {
  if (length(first) == 1L && length(second) == 1L) {
    for (pair in class_words$opposites) {
      if (first %in% pair$case && second %in% pair$control) {
        return(TRUE)
      }
    }
  }
  FALSE
}

# Whether the second label is "not" the first. "Not good" and "not negative" are no controls.
is_denied <- function(first, second) {
  negations <- class_words$negations
  denials <- second %in% negations
  if (sum(denials) == 1L && identical(second[!denials], first)) {
    return(!any(first %in% control_words))
  }
  # Written as one word, as in "nonresponder".
  joined <- paste(second, collapse = "")
  begun <- negations[startsWith(joined, negations)]
  length(begun) > 0L && joined %in% paste0(begun, paste(first, collapse = "")) &&
    !any(first %in% control_words)
}

# The label that each column is named for: 1, 2 or NA.
named_labels <- function(names, text) {
  labels <- plain_words(text)
  if (anyNA(text_to_number(text))) {
    prefixes <- rep(c("", "pred ", "prob ", "proba ", "probability "), each = 2L)
    found <- match(plain_words(names), paste0(prefixes, labels))
    # So short a name may be a marker's own, as NO is.
    found[nchar(names, "bytes") <= 2L & !names %in% text] <- NA
  } else {
    # `pred_1` and `pred_2` may be two models.
    found <- match(names, paste0(rep(c("", ".pred_", "prob."), each = 2L), text))
  }
  if (labels[1L] == labels[2L] && anyNA(text_to_number(text))) found[] <- NA
  (found - 1L) %% 2L + 1L
}
