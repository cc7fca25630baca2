#!/bin/sh
# Builds the release tarball, with the crates vendored and their authors credited.
set -eu

root=$(pwd)
stage="$root/.build/dist/rocrs"
rm -rf "$stage"
mkdir -p "$stage"
git ls-files --cached --others --exclude-standard | tar cf - --ignore-failed-read -T - | tar xf - -C "$stage"

cd "$stage/src"
cargo vendor --quiet --locked --manifest-path rust/Cargo.toml vendor >/dev/null
tar cJf rust/vendor.tar.xz --owner=0 --group=0 vendor
rm -r vendor
cd "$stage"
Rscript dev/authors.R

cd "$root"
R CMD build "$stage"
