# The worked example: eleven patients, their curve and its best cut-point.

library(rocrs, warn.conflicts = FALSE)

r <- roc(disease ~ age, alzheimer)
print(r)
print(ci.auc(r))
cat("\nBest cut-point:\n")
print(coords(r, "best"))

png("roc-demo.png", width = 720, height = 720, res = 130)
plot(r, auc.polygon = TRUE, print.auc = TRUE, print.thres = TRUE, col = "#2563EB")
invisible(dev.off())
cat("\nThe plot is in roc-demo.png\n")
