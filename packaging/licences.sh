#!/bin/sh
# licences.sh FOLDER [TARGET]: gathers the licences of all that is linked into the library and the command.
set -eu
folder=$1
cargo=${CARGO:-cargo}
target=${2:-$(rustc --print host-tuple)}
mkdir -p "$folder"
manifests=$($cargo metadata --locked --format-version 1 --filter-platform "$target" |
  grep -o '"manifest_path":"[^"]*"' | cut -d '"' -f 4)
# Those with a path after their version are our own.
$cargo tree --locked -p librsshogi --target "$target" -e normal,no-proc-macro --prefix none --no-dedupe \
  --format '{p} {l}' | grep -v '^[^ ]* [^ ]* (/' | sort -u >"$folder/README"
[ -s "$folder/README" ]

while read -r name version _; do
  crate=$name-${version#v}
  source=$(dirname "$(echo "$manifests" | grep -F "/$crate/Cargo.toml")")
  # One level down is the C library that a crate carries.
  (cd "$source" && find . -maxdepth 2 -type f \
    \( -iname '*licen[cs]e*' -o -iname 'copyright*' -o -iname 'notice*' \)) | while read -r file; do
    mkdir -p "$folder/$crate/$(dirname "$file")"
    cp "$source/$file" "$folder/$crate/$file"
  done
  # The manifest names the authors and the terms of a crate that ships no text.
  [ -d "$folder/$crate" ] || { mkdir "$folder/$crate" && cp "$source/Cargo.toml" "$folder/$crate"; }
done <"$folder/README"

echo "std v$(rustc --version | cut -d ' ' -f 2) MIT OR Apache-2.0" >>"$folder/README"
notices=$(rustc --print sysroot)/share/doc/rust
if [ -f "$notices/COPYRIGHT-library.html" ]; then
  mkdir -p "$folder/std"
  cp -R "$notices/COPYRIGHT-library.html" "$notices/licenses" "$folder/std"
else
  echo "This Rust does not carry the notices of its standard library. One from rustup does." >&2
fi
