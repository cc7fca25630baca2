library(testthat)
library(rocrs)

test_check("rocrs")
