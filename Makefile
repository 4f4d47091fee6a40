CARGO ?= cargo
PYTHON ?= python3
CFLAGS ?= -O2 -Wall -Wextra
CXXFLAGS ?= -O2 -Wall -Wextra

PREFIX ?= /usr/local
# A Rust target to build for, with CC as its C compiler. Empty is this machine.
TARGET :=

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
MACHINE = $(shell $(CC) -dumpmachine)
RELEASE := $(or $(CARGO_TARGET_DIR),target)/$(if $(TARGET),$(TARGET)/)release
BUILD = $(CARGO) build --release $(if $(TARGET),--target $(TARGET) --config 'target.$(TARGET).linker="$(CC)"')
COMMAND := $(RELEASE)/rsshogi$(if $(findstring mingw,$(MACHINE)),.exe)
DIST = rsshogi-$(VERSION)-$(MACHINE)
STAGE := $(abspath target/stage)
HEADERS := $(wildcard include/*.h* include/rsshogi/*)
EXAMPLES := target/examples-c
PROGRAMS := $(patsubst examples-c/%,$(EXAMPLES)/%,$(basename $(wildcard examples-c/*.c examples-c/*.cpp)))
LINK := -L$(RELEASE) -lrsshogi -Wl,-rpath,$(abspath $(RELEASE))

.PHONY: all library examples demo install licences dist stage test cross test-install bench-cpp header baseline compare comparer compare-release compare-search compare-training compare-mate compare-python

all: library

library:
	$(BUILD)

# The last file of a build. Going by its date lets `sudo make install` work without Cargo.
$(COMMAND): Cargo.toml Cargo.lock build.rs $(shell find core src -type f)
	$(BUILD)
	@touch $@

install: $(COMMAND)
	CC="$(CC)" packaging/install.sh $(RELEASE) $(VERSION) "$(DESTDIR)$(PREFIX)" \
	  "$(if $(filter /%,$(firstword $(PREFIX))),,$(CURDIR)/)$(PREFIX)"

# Adds to an installation the licences of all that is linked in.
licences:
	CARGO="$(CARGO)" packaging/licences.sh "$(DESTDIR)$(PREFIX)/share/doc/rsshogi/licences" $(TARGET)

dist: $(COMMAND)
	rm -rf target/dist/$(DIST)
	CC="$(CC)" packaging/install.sh $(RELEASE) $(VERSION) target/dist/$(DIST) '$${pcfiledir}/../..'
	$(MAKE) licences PREFIX=target/dist/$(DIST) DESTDIR=
	tar -czf target/dist/$(DIST).tar.gz --owner=0 --group=0 -C target/dist $(DIST)

# The installation that the wrappers are tested against.
stage: $(COMMAND)
	rm -rf "$(STAGE)"
	$(MAKE) install PREFIX="$(STAGE)" DESTDIR=

examples: $(PROGRAMS)

$(EXAMPLES)/%: examples-c/%.c $(HEADERS) | library
	@mkdir -p $(EXAMPLES)
	$(CC) -std=c99 $(CFLAGS) -Iinclude $< $(LINK) -o $@

$(EXAMPLES)/%: examples-c/%.cpp $(HEADERS) | library
	@mkdir -p $(EXAMPLES)
	$(CXX) -std=c++17 $(CXXFLAGS) -pthread -Iinclude $< $(LINK) -o $@

# GAMES=FILE takes your own games, one USI "position" line each.
demo: examples
	$(EXAMPLES)/perft 5
	$(EXAMPLES)/write_games $(EXAMPLES)/games.psv $(EXAMPLES)/games.hcpe $(if $(GAMES),"$(GAMES)")
	$(EXAMPLES)/convert to-hcpe $(EXAMPLES)/games.psv $(EXAMPLES)/converted.hcpe
	cmp $(EXAMPLES)/games.hcpe $(EXAMPLES)/converted.hcpe

test: $(EXAMPLES)/perft stage
	CARGO="$(CARGO)" CXX="$(CXX)" PYTHON="$(PYTHON)" tests/run.sh $(EXAMPLES)/perft "$(STAGE)"

# The default is every platform.
cross:
	tests/cross/run.sh $(PLATFORMS)

# Takes each route of docs/install.md from outside the checkout, with what is committed.
test-install:
	tests/install/routes.sh

bench-cpp: $(COMMAND)
	@mkdir -p target/bench-cpp
	$(CC) -std=c99 $(CFLAGS) -Iinclude -c benches/cpp/from_c.c -o target/bench-cpp/from_c.o
	$(CXX) -std=c++17 $(CXXFLAGS) -Iinclude benches/cpp/main.cpp target/bench-cpp/from_c.o $(LINK) \
	  -o target/bench-cpp/run
	target/bench-cpp/run

# Refreshes the committed header from the one that build.rs generates.
header:
	$(CARGO) check -p librsshogi --lib --message-format=json-render-diagnostics \
	  | sed -n 's/.*librsshogi.*"out_dir":"\([^"]*\)".*/\1/p' \
	  | { read -r dir && cp "$$dir/rsshogi.h" include/rsshogi.h; }

# Adds what is new in the header, the command and the Python package to what later releases must keep.
baseline: export RSSHOGI_EXTEND_BASELINE = 1
baseline:
	$(CARGO) test --workspace --test c --test releases -- baseline:: flags::
	bindings/python/test.sh tests/test_baseline.py

# POSITIONS=FILE.psv takes your own positions; ONLY="legal perft" picks lines by name.
TIERS ?= avx512 avx2 portable
PEERS := benches/compare/target
POSITIONS ?= $(PEERS)/generated.psv
comparer: library
	RUSTFLAGS="-C target-cpu=native" $(CARGO) build --release --manifest-path benches/compare/Cargo.toml
	$(PEERS)/release/compare --generate $(PEERS)/generated.psv

compare: comparer $(PEERS)/python/bin/python
	@for tier in $(TIERS); do export RSSHOGI_CPU=$$tier; \
	  $(PEERS)/release/compare --positions "$(POSITIONS)" $(ONLY) || exit; \
	  case "$(ONLY)" in "" | *cshogi*) \
	    $(PEERS)/python/bin/python benches/training_vs_cshogi.py $(RELEASE) "$(POSITIONS)" || exit;; \
	  esac; \
	done
	@case "$(ONLY)" in "" | *search*) $(MAKE) compare-search;; esac
	@case "$(ONLY)" in "" | *training*) $(MAKE) compare-training;; esac
	@case "$(ONLY)" in "" | *solver*) $(MAKE) compare-mate;; esac

# The same lines beside the commit BASE, in place of the peer.
BASE ?= 46d8edd
compare-release: comparer $(PEERS)/python/bin/python $(PEERS)/$(BASE)/target/release/librsshogi.so
	@beside="$(PYTHON) benches/beside_release.py $(dir $(lastword $^)) $(RELEASE)"; \
	for tier in $(TIERS); do printf '\nTier %s, beside %s\n' $$tier $(BASE); export RSSHOGI_CPU=$$tier; \
	  $$beside $(PEERS)/release/compare --positions "$(POSITIONS)" --passes 12 $(ONLY) || failed=1; \
	  case "$(ONLY)" in "" | *cshogi*) \
	    $$beside $(PEERS)/python/bin/python benches/training_vs_cshogi.py {} "$(POSITIONS)" || failed=1;; \
	  esac; \
	done; \
	case "$(ONLY)" in "" | *search*) $(MAKE) compare-search LEAST=0.952 || failed=1;; esac; \
	[ -z "$$failed" ]

# What a search costs, beside BASE.
compare-search: library $(PEERS)/$(BASE)/target/release/librsshogi.so
	$(CC) $(CFLAGS) -Iinclude benches/search.c -ldl -o $(PEERS)/search
	@for tier in $(TIERS); do printf '\nTier %s, beside %s\n' $$tier $(BASE); \
	  RSSHOGI_CPU=$$tier $(PEERS)/search $(lastword $^) $(RELEASE)/librsshogi.so "$(POSITIONS)" $(LEAST) || exit; \
	done

# What batches cost, beside BASE, and a shuffle beside NumPy's.
compare-training: library $(PEERS)/python/bin/python $(PEERS)/$(BASE)/target/release/librsshogi.so
	$(CC) $(CFLAGS) -Iinclude benches/training.c -ldl -o $(PEERS)/training
	@for tier in $(TIERS); do printf '\nTier %s, beside %s\n' $$tier $(BASE); \
	  RSSHOGI_CPU=$$tier $(PEERS)/training $(lastword $^) $(RELEASE)/librsshogi.so "$(POSITIONS)" || exit; \
	done
	$(PEERS)/python/bin/python benches/shuffle_vs_numpy.py $(RELEASE)/rsshogi "$(POSITIONS)"

$(PEERS)/$(BASE)/target/release/librsshogi.so:
	mkdir -p $(PEERS)/$(BASE)
	git archive $(BASE) | tar -x -C $(PEERS)/$(BASE)
	cd $(PEERS)/$(BASE) && printf '\n[workspace]\n' >>Cargo.toml && \
	  $(CARGO) build --release --target-dir target

# RSSHOGI_MATE_CORPUS names a folder with endgames.tsv and classics.tsv.
MATE = $(PEERS)/python/bin/python benches/mate_vs_cshogi.py $(RELEASE)/librsshogi.so
compare-mate: library $(PEERS)/python/bin/python
ifdef RSSHOGI_MATE_CORPUS
	$(MATE) "$(RSSHOGI_MATE_CORPUS)/endgames.tsv" 0.25
	$(MATE) "$(RSSHOGI_MATE_CORPUS)/classics.tsv" 2
else
	$(MATE) tests/data/mate-endgames.tsv 0.25
endif

compare-python: $(PEERS)/python/bin/python
	$(PEERS)/python/bin/pip install -q --force-reinstall --no-deps ./bindings/python
	$< benches/python_vs_cshogi.py "$(if $(wildcard $(POSITIONS)),$(POSITIONS),tests/data/sample.psv)"

$(PEERS)/python/bin/python:
	$(PYTHON) -m venv $(PEERS)/python
	$(PEERS)/python/bin/pip install -q cshogi numpy || { rm -r $(PEERS)/python; false; }
