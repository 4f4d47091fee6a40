#!/usr/bin/env bash
# lint.sh PREFIX: runs the analyzers and the formatter, and checks the generator and its output.
# shellcheck source=bindings/csharp/setup.sh
source "$(dirname "$0")/setup.sh"
generator=(--manifest-path generator/Cargo.toml)
cargo fmt "${generator[@]}" --check
cargo clippy -q "${generator[@]}" --locked -- -D warnings

mkdir -p artifacts/generated
cargo run -q "${generator[@]}" --locked -- artifacts/generated >/dev/null
if ! diff -ru Rsshogi/Generated artifacts/generated; then
  echo "Stale. In bindings/csharp, run: cargo run ${generator[*]} -- Rsshogi/Generated" >&2
  exit 1
fi
build Rsshogi.slnx
