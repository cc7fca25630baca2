# The development environment: R, the references that the tests compare
# against, the peers that the benchmark times, and the linters.
name: rocrs
channels:
  - conda-forge
dependencies:
  - r-base=4.5
  - r-proc=1.19.1
  - r-prroc=1.4
  - r-caret=7.0
  - r-e1071
  - r-generics
  - r-yardstick
  - r-precrec
  - r-bigstatsr
  - r-modelmetrics
  - r-catools
  - r-testthat
  - r-vdiffr
  - r-withr
  - r-jsonlite
  - r-pkgbuild
  - r-lintr
  - r-roxygen2
  - r-bench
  - r-knitr
  - r-rmarkdown
  - r-pkgdown
  - r-remotes
  - r-bit64
  - r-haven
  - r-mass
  - r-ggplot2
  - r-dplyr
  - r-dbplyr>=2.6
  - r-duckdb
  - r-rsqlite
  - r-arrow
  - r-tidymodels
  - r-mice
  - r-survival
  - r-riskregression
  - r-timereg
  - r-rms
  - r-mvtnorm
  - r-sparklyr
  - pandoc
  - qpdf
