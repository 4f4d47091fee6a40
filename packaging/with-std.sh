#!/bin/sh
# with-std.sh TARGET COMMAND...: runs a build. If Rust lacks the target, it is built from rust-src.
set -eu
if [ ! -d "$(rustc --print target-libdir --target "$1")" ]; then
  echo "Rust has no standard library for $1, so it is built from rust-src."
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind,panic_abort
fi
shift
exec "$@"
