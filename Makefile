# Every target sets up what it needs under .build/. See CONTRIBUTING.md.

BUILD := $(CURDIR)/.build
ENV := $(BUILD)/env
SPARK := $(BUILD)/spark
MICROMAMBA := $(shell command -v micromamba)

export PATH := $(if $(MICROMAMBA),$(ENV)/bin:)$(PATH):$(HOME)/.cargo/bin
export R_LIBS := $(BUILD)/library$(if $(R_LIBS),:$(R_LIBS))
export CARGO_TARGET_DIR := $(BUILD)/cargo

# Through `env`, because make looks for a plain command on the PATH that it started with.
R := env R
RSCRIPT := env Rscript
CARGO := cd src/rust && cargo
VERSION := $(shell sed -n 's/^Version: //p' DESCRIPTION)
BENCHMARKS := script small curves precision censored risks resampling tables lists wide own scaling \
  database coverage coverage-censored coverage-risks coverage-edges
TARBALL := rocrs_$(VERSION).tar.gz

.PHONY: demo test test-spark test-memory test-install site figures bench document lint current dist check install setup clean

demo: install
	$(RSCRIPT) dev/demo.R

test: install
	$(CARGO) test --locked -p rocrs-core
	$(RSCRIPT) dev/test.R tests/testthat

test-spark: install $(SPARK)/ready
	R_LIBS=$(SPARK)/lib/R/library:$(R_LIBS) \
	  JAVA_HOME=$(SPARK)/lib/jvm SPARK_HOME=$$(ls -d $(SPARK)/lib/python3*/site-packages/pyspark | tail -n 1) \
	  $(RSCRIPT) dev/test.R tests/engines

test-memory: install
	$(R) --no-echo --debugger="valgrind --quiet --error-exitcode=1" --file=dev/memory.R
	$(RSCRIPT) dev/memory.R torture

test-install: dist
	env -u CARGO_TARGET_DIR -u R_LIBS sh dev/install.sh $(TARBALL)

bench: install
	for script in $(BENCHMARKS); do \
	  $(RSCRIPT) bench/$$script.R || exit 1; done
	$(CARGO) bench --quiet --locked -p rocrs-core --bench sweep

document: setup
	$(RSCRIPT) -e 'pkgbuild::compile_dll(force = TRUE, debug = FALSE, quiet = TRUE); roxygen2::roxygenise()'

figures: install
	$(RSCRIPT) dev/figures.R

site: install
	$(RSCRIPT) -e 'pkgdown::build_site(install = FALSE, new_process = FALSE, preview = FALSE)'

lint: install
	$(CARGO) fmt --all --check
	$(CARGO) check --locked --workspace
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	$(RSCRIPT) dev/layers.R
	$(RSCRIPT) dev/lint.R

# Fails if `make document` changes anything.
current:
	rm -rf $(BUILD)/generated && mkdir -p $(BUILD)/generated
	cp -R man NAMESPACE R/extendr-wrappers.R $(BUILD)/generated
	$(MAKE) document
	for file in man NAMESPACE R/extendr-wrappers.R; do \
	  diff -r $$file $(BUILD)/generated/$${file##*/} || exit 1; done

dist: setup
	sh dev/dist.sh

check: dist
	env -u CARGO_TARGET_DIR sh dev/check.sh $(TARBALL)

install: setup
	mkdir -p $(BUILD)/library
	$(R) CMD INSTALL --preclean --library=$(BUILD)/library .

setup: $(if $(MICROMAMBA),$(ENV)/ready)
	@command -v Rscript >/dev/null || { echo "Install R 4.2 or newer, or micromamba."; exit 1; }
	@command -v cargo >/dev/null || { echo "Install Rust 1.80 or newer, with rustup."; exit 1; }

$(ENV)/ready: environment.yml
	rm -rf $(ENV)
	micromamba create --yes --quiet --prefix $(ENV) --file environment.yml
	touch $@

# sparklyr 1.9.3 fails on dbplyr 2.6, so Spark's tests alone get the one before.
$(SPARK)/ready: Makefile
	rm -rf $(SPARK)
	micromamba create --yes --quiet --prefix $(SPARK) --channel conda-forge pyspark=3.5 openjdk=17
	micromamba install --yes --quiet --prefix $(SPARK) --channel conda-forge --no-deps 'r-dbplyr=2.5.2=r45*'
	touch $@

clean:
	rm -rf $(BUILD) src/*.o src/*.so src/Makevars $(TARBALL) roc-demo.png
