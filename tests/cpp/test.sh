#!/bin/sh
# Tests the C++ wrapper of the installation in $1: shared with exceptions, and static without.
# RUN is an emulator, if the programs need one.
# shellcheck disable=SC2046,SC2086 # Lists of options are split on purpose.
set -eu
prefix=$1
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

try() {
  name=$1
  shift
  mkdir "$work/$name"
  ${CXX:-c++} -std=c++17 -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror ${CXXFLAGS:-} \
    -pthread -I"$prefix/include" ./*.cpp "$@" -o "$work/$name/tests.exe"
  ${RUN:-} "$work/$name/tests.exe" ../data "$work/$name"
}

try shared -L"$prefix/lib" -lrsshogi -Wl,-rpath,"$prefix/lib" &
shared=$!
try static -fno-exceptions -fno-rtti "$prefix/lib/librsshogi.a" \
  $(sed -n 's/^Libs.private://p' "$prefix/lib/pkgconfig/rsshogi.pc") &
static=$!
status=0
wait $shared || status=1
wait $static || status=1
exit $status
