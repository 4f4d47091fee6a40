#!/bin/sh
# Takes each route of docs/install.md as a new user would, from the last commit.
set -eu
project=$(cd "$(dirname "$0")/../.." && pwd)
data=$project/tests/data
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
step() { printf '\n== %s\n' "$*"; }

step "A clone, used where Cargo built it"
git clone -q "file://$project" clone
(cd clone && cargo build -q --release --locked)
cc clone/tests/c/main_job.c -Iclone/include -Lclone/target/release -lrsshogi -o job
LD_LIBRARY_PATH=clone/target/release ./job "$data"

step "Go, with a bundled copy"
"$project/tests/install/go.sh" clone

step "make install, by a packager and with no Cargo"
make -sC clone install CARGO=false DESTDIR="$work/package" PREFIX="$work/usr"
mv "$work/package$work/usr" usr
make -sC clone dist
mv clone/target/dist/*.tar.gz archive.tar.gz
rm -rf clone
"$project/tests/install/use.sh" "$work/usr"
rm -r usr

step "The archive"
tar -xzf archive.tar.gz
grep -q Facebook rsshogi-*/share/doc/rsshogi/licences/zstd-sys-*/zstd/LICENSE
"$project/tests/install/use.sh" "$work"/rsshogi-*

step "CMake's FetchContent"
cmake -S "$project/tests/install/cmake" -B engine/build -DURL="file://$project" \
  -DTAG="$(git -C "$project" rev-parse HEAD)" >/dev/null
cmake --build engine/build >/dev/null
ctest --test-dir engine/build --output-on-failure --no-tests=error

step "cargo install --git"
cargo install -q --locked --git "file://$project" --rev "$(git -C "$project" rev-parse HEAD)" \
  --root command librsshogi
command/bin/rsshogi convert "$data/sample.psv" sample.hcpe
cmp "$data/sample.hcpe" sample.hcpe
