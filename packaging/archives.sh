#!/bin/sh
# archives.sh PLATFORM...: builds each one's archive into target/dist, from x86-64 Linux.
# The platforms have .NET's names. docs/platforms.md lists them, and the tools that this needs.
set -eu
cd "$(dirname "$0")/.."
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Apart from the usual build, which may be by another version of Rust.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target/cross}" MACOSX_DEPLOYMENT_TARGET=11.0

# Takes a Rust target, then the Cargo command that builds for it.
build() {
  target=$1
  shift
  packaging/with-std.sh "$target" cargo "$@" --release --locked -p librsshogi
  MACHINE=$target packaging/install.sh "$CARGO_TARGET_DIR/$target/release" "$version" "$folder" \
    "\${pcfiledir}/../.."
  packaging/licences.sh "$licences" "$target"
}

# Takes Zig's target, and the start of the names of the binutils. Zig has the C libraries of Linux and macOS.
use_zig() {
  export CC="python3 -m ziglang cc -target $1" BINUTILS="$2"
  zig=$(python3 -c 'import ziglang; print(ziglang.__path__[0])')
  cp "$zig/LICENSE" "$licences/zig"
}

linux() {
  use_zig "$1-linux-$2${3:-}" "$1-linux-gnu-"
  cp "$zig/lib/libunwind/LICENSE.TXT" "$licences/libunwind"
  if [ "$2" = musl ]; then
    cp "$zig/lib/libc/musl/COPYRIGHT" "$licences/musl"
    # A standard library that is built from source has no start-up files, so Zig's serve.
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_MUSL_RUSTFLAGS=-Clink-self-contained=no
  fi
  # The unwinder is linked in, and must not be exported with our functions.
  echo '{ global: rsshogi_*; local: *; };' >"$CARGO_TARGET_DIR/exports"
  export LDFLAGS="-lunwind -Wl,--version-script,$CARGO_TARGET_DIR/exports"
  build "$1-unknown-linux-$2" zigbuild --target "$1-unknown-linux-$2${3:-}"
}

macos() {
  use_zig "$1-macos.$MACOSX_DEPLOYMENT_TARGET" arm64-apple-darwin20.0.0-
  export APPLE_SDK="$CARGO_TARGET_DIR/apple-sdk"
  mkdir -p "$APPLE_SDK/usr/lib"
  # This linker is older than one of the processors that Zig's list names.
  sed 's/arm64e\.x1-/arm64e-/g' "$zig/lib/libc/darwin/libSystem.tbd" >"$APPLE_SDK/usr/lib/libSystem.tbd"
  build "$1-apple-darwin" zigbuild --target "$1-apple-darwin"
}

windows() {
  command -v llvm-dlltool >/dev/null || { echo "llvm-dlltool is missing." >&2 && exit 1; }
  export CC=x86_64-w64-mingw32-gcc
  cp /usr/share/doc/mingw-w64-common/copyright "$licences/mingw-w64"
  build x86_64-pc-windows-gnu build --target x86_64-pc-windows-gnu
}

mkdir -p "$CARGO_TARGET_DIR"
export HOST_CC=cc
for platform; do
  name=rsshogi-$version-$platform
  folder=target/dist/$name
  licences=$folder/share/doc/rsshogi/licences
  rm -rf "$folder"
  mkdir -p "$licences"
  case $platform in
  linux-x64) (linux x86_64 gnu .2.17) ;;
  linux-arm64) (linux aarch64 gnu .2.17) ;;
  linux-musl-x64) (linux x86_64 musl) ;;
  osx-x64) (macos x86_64) ;;
  osx-arm64) (macos aarch64) ;;
  win-x64) (windows) ;;
  *) echo "$platform is none of the platforms of docs/platforms.md." >&2 && exit 2 ;;
  esac
  tar -czf "$folder.tar.gz" --owner=0 --group=0 -C target/dist "$name"
done
