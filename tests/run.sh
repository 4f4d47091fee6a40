#!/usr/bin/env bash
# run.sh PERFT PREFIX: the body of `make test`, given the perft example and an installation.
# A test that cannot run here prints "SKIPPED: what: remedy", and those lines are gathered at the end.
set -euo pipefail
cd "$(dirname "$0")/.."
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

callers() {
  tests/perft.sh "$1"
  tests/install/use.sh "$2"
  tests/cpp/test.sh "$2"
  bindings/go/test.sh "$2"
  bindings/csharp/test.sh "$2"
  tests/releases/programs.sh "$2"
  bindings/python/test.sh
  if ${PYTHON:-python3} -c '' 2>/dev/null; then
    ${PYTHON:-python3} tests/numpy_example.py "$2/lib/librsshogi.so"
  else
    echo "SKIPPED: the NumPy example: install Python 3 and NumPy"
    [[ ${RSSHOGI_REQUIRE_TOOLCHAINS:-} != 1 ]] || exit 1
  fi
}

# Most of the callers' tests use one core, so they run beside Cargo's. A pipeline, unlike `&`, leaves them Ctrl-C.
set +e
(set -e; callers "$@") >"$logs/callers" 2>&1 | ${CARGO:-cargo} test --workspace 2>&1 | tee "$logs/cargo"
status=$?
set -e
cat "$logs/callers"
if ((status)); then
  printf '\nA test failed.\n'
  exit 1
fi

skipped=$(sed -n 's/.*SKIPPED: /  /p' "$logs"/* | sort -u)
if [[ -n $skipped ]]; then
  printf '\nThe tests passed, but these were skipped:\n%s\n' "$skipped"
else
  printf '\nThe tests passed, and none was skipped.\n'
fi
