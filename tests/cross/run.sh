#!/bin/sh
# Builds for each platform named, or for all, and runs there what this machine can emulate.
# docs/platforms.md lists the tools that this needs.
# shellcheck disable=SC2046,SC2086 # Commands and lists of options are split on purpose.
set -eu
cd "$(dirname "$0")/../.."
cross=$PWD/target/cross
export CARGO_TARGET_DIR="$cross"

# Builds the archive of a platform, and unpacks it as the installation to test.
unpack() {
  packaging/archives.sh "$1"
  rm -rf "$prefix"
  mkdir -p "$prefix"
  tar -xzf target/dist/rsshogi-*[0-9]-"$1".tar.gz --strip-components 1 -C "$prefix"
  grep -q Facebook "$prefix"/share/doc/rsshogi/licences/zstd-sys-*/zstd/LICENSE
}

# Takes a program that lists symbols. They must be the header's functions, and no others.
exports_only_ours() {
  sed -n '/^[a-z]/s/.*\(rsshogi_[a-z0-9_]*\)(.*/\1/p' include/rsshogi.h | sort >"$prefix/declared"
  "$@" | sed -n 's/^[0-9a-f]* [A-Za-z] _\{0,1\}//p' | sort | diff "$prefix/declared" -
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
  run_command
}

run_command() {
  $RUN "$prefix"/bin/rsshogi${EXE:-} convert tests/data/sample.psv "$prefix/sample.hcpe"
  cmp tests/data/sample.hcpe "$prefix/sample.hcpe"
}

needs_glibc_2_17() {
  newest=$(readelf -V "$prefix/lib/librsshogi.so" "$prefix/bin/rsshogi" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
  [ "$(printf '%s\n' "$newest" GLIBC_2.17 | sort -V | tail -n 1)" = GLIBC_2.17 ]
  exports_only_ours nm -D --defined-only "$prefix/lib/librsshogi.so"
  # The static library links against that glibc too.
  $zig cc -target "$1-linux-gnu.2.17" -I"$prefix/include" tests/c/main_job.c "$prefix/lib/librsshogi.a" \
    -lunwind -o "$prefix/old.exe"
  echo "It needs nothing newer than $newest"
}

glibc() {
  unpack linux-x64
  needs_glibc_2_17 x86_64
  CC=cc CXX=c++ RUN=
  run_tests '[a-z0-9]*'
}

# The first x86-64 CPUs: SSE2, and nothing that the faster tiers use. Asking for one must not help.
no_avx() {
  unpack linux-x64
  CC=cc CXX=c++ RUN="qemu-x86_64 -cpu Opteron_G1"
  export RSSHOGI_CPU=avx2
  run_tests portable
}

aarch64() {
  unpack linux-arm64
  needs_glibc_2_17 aarch64
  CC=aarch64-linux-gnu-gcc CXX=aarch64-linux-gnu-g++ RUN="qemu-aarch64 -L /usr/aarch64-linux-gnu"
  run_tests portable
}

musl() {
  unpack linux-musl-x64
  exports_only_ours nm -D --defined-only "$prefix/lib/librsshogi.so"
  musl-gcc -I"$prefix/include" tests/c/main_job.c -L"$prefix/lib" -lrsshogi -Wl,-rpath,"$prefix/lib" \
    -o "$prefix/shared.exe"
  $zig cc -target x86_64-linux-musl -I"$prefix/include" tests/c/main_job.c "$prefix/lib/librsshogi.a" \
    -lunwind -o "$prefix/static.exe"
  for program in shared.exe static.exe; do "$prefix/$program" tests/data; done
  RUN=
  run_command
}

windows() {
  unpack win-x64
  CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++-posix RUN=wine EXE=.exe
  $CC -shared tests/cross/process_prng.c -o "$prefix/bin/bcryptprimitives.dll" -ladvapi32
  export WINEPREFIX="$cross/wine" WINEDEBUG=-all WINEPATH="$prefix/bin" LC_ALL=C.UTF-8

  ln -s "$(command -v clang)" "$prefix/clang-cl"
  cmake -S tests/cross/msvc -B "$prefix/msvc" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_COMPILER="$prefix/clang-cl" -DCMAKE_LINKER="$(command -v lld-link)" \
    -DCMAKE_AR="$(command -v llvm-lib)" -DCMAKE_RC_COMPILER=llvm-rc -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
  cmake --build "$prefix/msvc" >/dev/null
  wine "$prefix/msvc/caller.exe" && status=0 || status=$?
  [ $status = 42 ]
  echo "The MSVC caller works"

  for runtime in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH="$WINEPATH;$(dirname "$($CXX -print-file-name=$runtime)")"
  done
  run_tests 'avx[0-9]*'
}

# Takes the names of .NET and of Zig for the processor.
macos() {
  unpack "osx-$1"
  for library in "$prefix/lib/librsshogi.dylib" "$prefix/lib/librsshogi.a"; do
    arm64-apple-darwin20.0.0-nm -gU "$library" >"$prefix/symbols"
    exports_only_ours grep -v ' _rsshogi_personality$' "$prefix/symbols"
    $zig cc -target "$2-macos.11.0" -I"$prefix/include" tests/c/main_job.c "$library" -o "$prefix/job"
  done
  llvm-objdump --macho --dylib-id "$prefix/lib/librsshogi.dylib" | grep '^@rpath/librsshogi\.[0-9]*\.dylib$'
  # Arm runs nothing that is not signed.
  [ "$1" = x64 ] || llvm-objdump --macho --private-headers "$prefix/lib/librsshogi.dylib" | grep -q LC_CODE_SIGNATURE
  echo "Built and linked, not run"
}

# Takes a Rust target. It needs neither that platform's compiler nor its libraries.
static() {
  packaging/with-std.sh "$1" cargo rustc --release --locked -p librsshogi --lib --no-default-features \
    --target "$1" --crate-type "${2:-staticlib}"
}

wasm() {
  static wasm32-unknown-unknown staticlib,cdylib
  node tests/cross/perft.mjs "$cross/wasm32-unknown-unknown/release/rsshogi.wasm"
}

zig="python3 -m ziglang"
all="glibc no-avx aarch64 musl windows macos-x64 macos-arm64 msvc android ios emscripten wasm"
[ $# != 0 ] || set -- $all
for platform; do
  printf '\n== %s\n' "$platform"
  prefix=$cross/installed/$platform
  case $platform in
  glibc | aarch64 | musl | windows | wasm) ("$platform") ;;
  no-avx) (no_avx) ;;
  macos-x64) (macos x64 x86_64) ;;
  macos-arm64) (macos arm64 aarch64) ;;
  msvc) static x86_64-pc-windows-msvc ;;
  android) static aarch64-linux-android ;;
  ios) static aarch64-apple-ios ;;
  emscripten) static wasm32-unknown-emscripten ;;
  *) echo "The platforms are: $all." >&2 && exit 2 ;;
  esac
done
