#!/bin/sh
# Runs the tests of the loader and of the solver's threads under ThreadSanitizer. It needs rust-src,
# since the sanitizer must also see the standard library's locks.
set -eu
cd "$(dirname "$0")/.."
export RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=thread TSAN_OPTIONS=halt_on_error=1
cargo test -Zbuild-std --target "$(rustc --print host-tuple)" --target-dir target/race \
  --test training --test mate -- loader:: limits:: verdicts::known
