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
  "Bootstrap interval, n = 1000 (pROC)" = "ci.auc",
  "roc (pROC)" = "`roc(y, x)`",
  "Best threshold (pROC)" = "`coords(r, \"best\")`",
  "DeLong interval (pROC)" = "`ci.auc(r)`",
  "Paired DeLong test (pROC)" = "paired `roc.test",
  "confusionMatrix (caret)" = "`confusionMatrix",
  "pr.curve (PRROC)" = "`pr.curve",
  "auc (bigstatsr, the fastest peer)" = "`auc(y, x)`"
)
results <- readLines("bench/README.md")
ratios <- sort(vapply(bars, function(work) {
  row <- results[startsWith(results, paste0("|", work))][1]
  as.numeric(regmatches(row, regexpr("[0-9.]+(?=x *[|])", row, perl = TRUE)))
}, 0))

png("man/figures/speed.png", width = 1280, height = 640, res = 150)
par(mar = c(3, 17.5, 1, 1), las = 1)
middles <- barplot(
  ratios, horiz = TRUE, col = "#2563EB", border = NA, axes = FALSE, xlim = c(0, 1.15 * max(ratios))
)
text(ratios, middles, paste0(signif(ratios, 2), "x"), pos = 4)
mtext("Times faster; two cores, a million rows unless stated", side = 1, line = 1)
invisible(dev.off())
