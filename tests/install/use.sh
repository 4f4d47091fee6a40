#!/bin/sh
# Runs the main job from projects that depend on the installation in $1.
# shellcheck disable=SC2046 # pkg-config prints a list of options.
set -eu
prefix=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$tests/c/main_job.c" main.c
cp "$tests/c/check.h" "$tests/install/neighbour.c" .

have() {
  command -v "$1" >/dev/null && return
  echo "SKIPPED: the installation through $1: install $1"
  [ "${RSSHOGI_REQUIRE_TOOLCHAINS:-}" != 1 ] || exit 1
  return 1
}

"$prefix/bin/rsshogi" convert "$tests/data/sample.psv" sample.hcpe
cmp "$tests/data/sample.hcpe" sample.hcpe

readelf -d "$prefix/lib/librsshogi.so" | grep -q 'SONAME.*\[librsshogi\.so\.[0-9]*\]'
nm -D --defined-only "$prefix/lib/librsshogi.so" >symbols
nm -g --defined-only "$prefix/lib/librsshogi.a" >>symbols
if grep ' . ' symbols | grep -v ' T rsshogi_'; then
  echo "The libraries must not export these." >&2
  exit 1
fi

if have pkg-config; then
  export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
  cc main.c $(pkg-config --cflags --libs rsshogi) -o shared
  LD_LIBRARY_PATH=$prefix/lib ./shared "$tests/data"
  cc -static -Wl,--fatal-warnings main.c $(pkg-config --static --cflags --libs rsshogi) -o static
  ./static "$tests/data"
fi

if have cmake; then
  rustc -O --edition 2024 --crate-type staticlib "$tests/install/neighbour.rs"
  # The manual's project, and two more programs.
  awk '/^```/ { inside = /cmake/; next } inside' "$tests/../docs/install.md" >CMakeLists.txt
  cat >>CMakeLists.txt <<'END'
add_executable(static main.c)
target_link_libraries(static PRIVATE rsshogi::static)
add_executable(beside main.c neighbour.c)
target_link_libraries(beside PRIVATE rsshogi::static "${PROJECT_SOURCE_DIR}/libneighbour.a")
END
  cmake -B build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
  cmake --build build >/dev/null
  for program in engine static beside; do "build/$program" "$tests/data"; done
  [ "$(readelf -d build/engine build/static build/beside | grep -c 'NEEDED.*rsshogi')" = 1 ]
fi
