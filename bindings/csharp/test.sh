#!/usr/bin/env bash
# test.sh PREFIX: tests the C# wrapper against an installed library, and its package from outside.
# shellcheck source=bindings/csharp/setup.sh
source "$(dirname "$0")/setup.sh"
build Rsshogi.slnx
dotnet artifacts/bin/Tests/release/Tests.dll ../..

replay() { dotnet artifacts/bin/Replay/release/Replay.dll "../../tests/data/records/$1"; }
replay drop-with-origin.kif | diff -u Tests/replay.txt -
if message=$(replay origin-square-empty.kifu 2>&1) || [[ $message != *"line 7"* ]]; then
  echo "Replay did not name the bad line: $message" >&2
  exit 1
fi

# The manual's program, as a new project that has only the package.
user=$(mktemp -d)
trap 'rm -rf "$user"' EXIT
dotnet pack Rsshogi --no-build "${msbuild[@]}" -o "$user/feed"
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p}" ../../docs/csharp.md; }
block xml >"$user/Game.csproj"
block csharp >"$user/Program.cs"
block text >"$user/expected.txt"
cp nuget.config "$user"
cd "$user"
NUGET_PACKAGES=$user/packages dotnet build --disable-build-servers -v quiet -warnaserror \
  -p:UseAppHost=false -p:NuGetAudit=false -o out
env -u LD_LIBRARY_PATH dotnet out/Game.dll | diff -u expected.txt -
echo "The replayer and the package work"
