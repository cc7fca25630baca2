# Draws the README's pictures, from its own example and from the benchmark's tables.

dir.create("man/figures", showWarnings = FALSE)

readme <- readLines("README.md")
fences <- grep("^```", readme)
start <- match("```r", readme)
png("man/figures/example.png", width = 840, height = 840, res = 150)
eval(parse(text = readme[(start + 1):(min(fences[fences > start]) - 1)]))
invisible(dev.off())

# Each bar's title, and how its row in bench/README.md starts.
bars <- c(
  "A whole script (pROC)" = "Script, integer",
  "Bootstrap interval, n = 1000 (pROC)" = "ci.auc |",
  "roc, repeated (pROC)" = "Repeated `roc()`, integer",
  "DeLong interval (pROC)" = "`ci.auc(r1)`",
  "Paired DeLong test (pROC)" = "`roc.test(r1, r2)`",
  "confusionMatrix (caret)" = "`confusionMatrix()`",
  "pr.curve (PRROC)" = "`pr.curve(curve",
  "Censored AUC (riskRegression)" = "AUC and interval, one time, n = 1e+06",
  "Calibration (rms)" = "`calibration_curve(y, p)`, n = 1e+06",
  "auc (bigstatsr, the fastest peer)" = "`auc(y, x)` |bigstatsr"
)
results <- readLines("bench/README.md")
ratios <- sort(vapply(bars, function(work) {
  row <- results[startsWith(results, paste0("|", work))][1]
  found <- as.numeric(regmatches(row, gregexpr("[0-9.]+(?=x *[|])", row, perl = TRUE))[[1]])
  # A row of three sizes gives its middle one.
  found[ceiling(length(found) / 2)]
}, 0))

png("man/figures/speed.png", width = 1280, height = 720, res = 150)
par(mar = c(3, 17.5, 1, 1), las = 1)
middles <- barplot(
  ratios, horiz = TRUE, col = "#2563EB", border = NA, axes = FALSE, xlim = c(0, 1.15 * max(ratios))
)
text(ratios, middles, paste0(signif(ratios, 2), "x"), pos = 4)
mtext("Times faster; two cores, a million rows unless stated", side = 1, line = 1)
invisible(dev.off())
