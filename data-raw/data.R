# Writes the package's data sets. Run from the project's root.

alzheimer <- data.frame(
  age = c(54, 62, 73, 70, 48, 101, 83, 64, 96, 67, 61),
  disease = factor(c("No", "No", "No", "Yes", "No", "Yes", "Yes", "Yes", "No", "No", "No"))
)
save(alzheimer, file = "data/alzheimer.rda", compress = "bzip2", version = 2)

aSAH <- pROC::aSAH
save(aSAH, file = "data/aSAH.rda", compress = "bzip2", version = 2)
