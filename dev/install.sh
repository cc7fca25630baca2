#!/bin/sh
# Installs as users do, outside the checkout, and runs the worked example each time.
set -eu

root=$(pwd)
tarball="$root/$1"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir git offline debian

test "$(wc -c < "$tarball")" -lt 5000000

R_LIBS="$work/git" Rscript -e "remotes::install_git('file://$root', git = 'external', dependencies = FALSE)"
R_LIBS="$work/git" Rscript "$root/dev/smoke.R"

CARGO_NET_OFFLINE=true R CMD INSTALL --library=offline "$tarball"
R_LIBS="$work/offline" Rscript "$root/dev/smoke.R"

# The oldest R that rocrs supports is Debian 12's.
if [ -n "${OLDEST_R_BIN:-}" ]; then
  export PATH="$OLDEST_R_BIN:$(dirname "$(command -v cargo)")"
  R CMD INSTALL --library=debian "$tarball"
  R_LIBS="$work/debian" Rscript "$root/dev/smoke.R" logcondens
fi
