#!/usr/bin/env bash
# test.sh [ARGUMENTS OF PYTEST]: tests the Python package, built with the dev profile.
set -euo pipefail
cd "$(dirname "$0")"
target=${CARGO_TARGET_DIR:-$PWD/../../target}
python=${PYTHON:-python3}

has_tools() { "$python" -c 'import cshogi, mypy, numpy, pytest' 2>/dev/null; }
if ! has_tools; then
  base=$python python=$target/python/venv/bin/python
  if ! has_tools && ! { "$base" -m venv "$target/python/venv" && "$python" -m pip install -q -r tests/requirements.txt; }; then
    echo "SKIPPED: the Python package: install Python 3.10 or later, and bindings/python/tests/requirements.txt"
    [[ ${RSSHOGI_REQUIRE_TOOLCHAINS:-} != 1 ]]
    exit
  fi
fi

# Naming the workspace and a test gives the features that the Rust tests had, and so reuses their build.
(cd ../.. && ${CARGO:-cargo} build --quiet --workspace --lib --test layers)
site=$target/python/site
rm -rf "$site"
mkdir -p "$site"
cp -R python/librsshogi "$site"
cp "$target/debug/lib_native.so" "$site/librsshogi/_native.abi3.so"
PYTHONPATH=$site "$python" -m pytest -q -p no:cacheprovider "$@"
