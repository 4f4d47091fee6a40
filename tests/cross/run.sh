#!/bin/sh
# Installs for each platform named, and runs the C and C++ tests and the command there, emulated.
# docs/install.md lists the tools that this needs.
# shellcheck disable=SC2046,SC2086 # Commands and lists of options are split on purpose.
set -eu
cd "$(dirname "$0")/../.."
cross=$PWD/target/cross

install_for() {
  if [ ! -d "$(rustc --print target-libdir --target "$1")" ]; then
    echo "Rust has no standard library for $1, so it is built from rust-src."
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
  fi
  # Apart from the usual build, which may be by another version of Rust.
  CARGO_TARGET_DIR=$cross make install TARGET="$1" CC="$CC" PREFIX="$prefix" DESTDIR=
}

# Both programs must report the CPU tier $1.
run_tests() {
  $CC -std=c99 -O1 -I"$prefix/include" tests/c/main_job.c -o "$prefix/shared.exe" \
    -L"$prefix/lib" -lrsshogi -Wl,-rpath,"$prefix/lib"
  $CC -std=c99 -O1 -I"$prefix/include" tests/c/main_job.c -o "$prefix/static.exe" \
    "$prefix/lib/librsshogi.a" $(sed -n 's/^Libs.private://p' "$prefix/lib/pkgconfig/rsshogi.pc")
  for program in shared.exe static.exe; do
    $RUN "$prefix/$program" tests/data >"$prefix/report"
    cat "$prefix/report"
    grep -q " on $1: " "$prefix/report"
  done
  CXX=$CXX CXXFLAGS=-O1 RUN=$RUN tests/cpp/test.sh "$prefix"
  $RUN "$prefix"/bin/rsshogi${EXE:-} convert tests/data/sample.psv "$prefix/sample.hcpe"
  cmp tests/data/sample.hcpe "$prefix/sample.hcpe"
}

aarch64() {
  CC=aarch64-linux-gnu-gcc CXX=aarch64-linux-gnu-g++ RUN="qemu-aarch64 -L /usr/aarch64-linux-gnu"
  install_for aarch64-unknown-linux-gnu
  run_tests portable
}

windows() {
  CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++-posix RUN=wine EXE=.exe
  install_for x86_64-pc-windows-gnu
  $CC -shared tests/cross/process_prng.c -o "$prefix/bin/bcryptprimitives.dll" -ladvapi32
  export WINEPREFIX="$cross/wine" WINEDEBUG=-all WINEPATH="$prefix/bin" LC_ALL=C.UTF-8
  for runtime in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH="$WINEPATH;$(dirname "$($CXX -print-file-name=$runtime)")"
  done
  run_tests 'avx[0-9]*'
}

# The first x86-64 CPUs: SSE2, and nothing that the faster tiers use. Asking for one must not help.
no_avx() {
  CC=cc CXX=c++ RUN="qemu-x86_64 -cpu Opteron_G1"
  make install PREFIX="$prefix" DESTDIR=
  export RSSHOGI_CPU=avx2
  run_tests portable
}

for platform; do
  printf '\n== %s\n' "$platform"
  prefix=$cross/installed/$platform
  case $platform in
  aarch64) (aarch64) ;;
  windows) (windows) ;;
  no-avx) (no_avx) ;;
  *) echo "The platforms are aarch64, windows and no-avx." >&2 && exit 2 ;;
  esac
done
