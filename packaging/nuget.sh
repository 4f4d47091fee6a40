#!/bin/sh
# Packs the libraries of all that archives.sh has built as one NuGet package, in target/dist.
set -eu
cd "$(dirname "$0")/.."
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for archive in target/dist/rsshogi-"$version"-[low]*.tar.gz; do
  name=$(basename "$archive" .tar.gz)
  platform=${name#rsshogi-"$version"-}
  case $platform in
  win-*) library=bin/rsshogi.dll ;;
  osx-*) library=lib/librsshogi.dylib ;;
  *) library=lib/librsshogi.so ;;
  esac
  tar -xzf "$archive" -C "$work"
  mkdir -p "$work/runtimes/$platform/native"
  cp "$work/$name/$library" "$work/runtimes/$platform/native"
  cp -R "$work/$name/share/doc/rsshogi/licences" "$work"
done
dotnet pack bindings/csharp/Rsshogi --disable-build-servers -p:Runtimes="$work/runtimes" \
  -p:Licences="$work/licences" -o target/dist
