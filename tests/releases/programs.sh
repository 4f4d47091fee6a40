#!/usr/bin/env bash
# programs.sh PREFIX: builds the programs of every release against this installation, and runs them.
set -euo pipefail
installed=$(cd "$1" && pwd)
project=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
link=(-L"$installed/lib" -lrsshogi "-Wl,-rpath,$installed/lib")

c_and_cpp() {
  # With its own header, as if it had been compiled then.
  ${CC:-cc} -Iinclude tests/c/main_job.c "${link[@]}" -o job
  ./job tests/data
  ${CC:-cc} -fsyntax-only -Wall -Werror -I"$installed/include" examples-c/*.c
  ${CXX:-c++} -std=c++17 -fsyntax-only -I"$installed/include" examples-c/*.cpp
  # As one file, since the headers take most of the time.
  printf '#include "%s"\n' tests/cpp/*.cpp >all.cpp
  ${CXX:-c++} -std=c++17 -pthread -I"$installed/include" all.cpp "${link[@]}" -o wrapper
  ./wrapper tests/data "$PWD"
}

in_go() (
  # shellcheck source=bindings/go/setup.sh
  source "$project/bindings/go/setup.sh" "$installed"
  cd "$old/bindings/go"
  printf 'module user\ngo 1.24\nrequire rsshogi v0.0.0\nreplace rsshogi => "%s"\n' "$project/bindings/go" >go.mod
  # That test finds its methods by reflection, so it would also call those of later releases.
  go test -vet=off -count=1 -skip EveryMethod .
)

in_csharp() (
  # shellcheck source=bindings/csharp/setup.sh
  source "$project/bindings/csharp/setup.sh" "$installed"
  cp "$project/tests/releases/Old.csproj" "$old/bindings/csharp/Tests"
  dotnet build "$old/bindings/csharp/Tests" "${msbuild[@]}" "-p:Wrapper=$PWD/Rsshogi/Rsshogi.csproj"
  dotnet "$old/bindings/csharp/Tests/bin/Release/net10.0/Old.dll" "$old"
)

for programs in "$project"/tests/data/releases/*/programs.tar.gz; do
  release=$(basename "${programs%/*}")
  old=$work/$release
  mkdir "$old"
  cd "$old"
  tar -xzf "$programs"
  ln -s "$project/tests/data" tests/data
  c_and_cpp
  in_go
  in_csharp
  echo "The programs of $release work"
done
