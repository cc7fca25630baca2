#!/bin/sh
# Runs CRAN's checks on a tarball, and fails on any error or warning.
set -eu

# The remote checks need CRAN, the manual needs LaTeX, and conda-forge lacks one suggested package.
export _R_CHECK_CRAN_INCOMING_REMOTE_=false _R_CHECK_SYSTEM_CLOCK_=false _R_CHECK_FORCE_SUGGESTS_=false
R CMD check --as-cran --no-manual --output=.build "$1"
! grep -E '^Status:.*(ERROR|WARNING)' .build/rocrs.Rcheck/00check.log
