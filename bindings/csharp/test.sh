#!/usr/bin/env bash
# test.sh PREFIX: tests the C# wrapper against an installed library, and its package from outside.
# shellcheck source=bindings/csharp/setup.sh
source "$(dirname "$0")/setup.sh"
build Rsshogi.slnx
dotnet artifacts/bin/Tests/release_net10.0/Tests.dll ../..
user=$(mktemp -d)
trap 'rm -rf "$user"' EXIT

if command -v mono >/dev/null; then
  mono artifacts/bin/Tests/release_netstandard2.1/Tests.dll ../..
  # As on iOS and WebGL: no library beside the program, and the functions in the process itself.
  cp artifacts/bin/Tests/release_netstandard2.1/Tests.dll "$user"
  dotnet build Rsshogi "${msbuild[@]}" -f netstandard2.1 -p:DefineConstants=RSSHOGI_INTERNAL \
    --artifacts-path artifacts/internal
  cp artifacts/internal/bin/Rsshogi/release_netstandard2.1/Rsshogi.Managed.dll "$user"
  if mono "$user/Tests.dll" ../.. >"$user/unlinked" || ! grep -q EntryPointNotFound "$user/unlinked"; then
    echo "RSSHOGI_INTERNAL did not look in the process" >&2
    exit 1
  fi
  LD_PRELOAD=$prefix/lib/librsshogi.so mono "$user/Tests.dll" ../..
else
  echo "SKIPPED: the C# wrapper under Mono: install Mono"
  [[ ${RSSHOGI_REQUIRE_TOOLCHAINS:-} != 1 ]] || exit 1
fi

records=../../tests/data/records
view() { dotnet artifacts/bin/Viewer/release/Viewer.dll "$@"; }
printf '%s\n' next P-3d "pv 8h2b+ 3a2b" "score 45" P-2f back Bx2b+ list P-9z "svg $user/a.svg" back "next 2" \
  "save $user/a.kifu" | view $records/drop-with-origin.kif western | diff -u Tests/viewer.txt -
grep -q '>3. Bx2b+<' "$user/a.svg"
[[ $(printf '%s\n' next next board | view "$user/a.kifu") == *"score 45; then ▲２二角成 or ▲２六歩"*"|v香v桂"* ]]
if message=$(view $records/origin-square-empty.kifu 2>&1 </dev/null) || [[ $message != *"line 7"* ]]; then
  echo "The viewer did not name the bad line: $message" >&2
  exit 1
fi
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p}" ../../docs/csharp.md; }
block cs | diff -u Viewer/Program.cs -

# The manual's program, as a new project that has only the package. Windows' file is there to be chosen, not run.
here=$(dotnet --info | sed -n 's/^ *RID: *//p')
mkdir -p "$user/runtimes/$here/native" "$user/runtimes/win-x64/native" "$user/game"
cp "$prefix/lib/librsshogi.so" "$user/runtimes/$here/native"
touch "$user/runtimes/win-x64/native/rsshogi.dll"
dotnet pack Rsshogi --no-build "${msbuild[@]}" "-p:Runtimes=$user/runtimes" -o "$user/game/feed"
block xml >"$user/game/Game.csproj"
block csharp >"$user/game/Program.cs"
block text >"$user/game/expected.txt"
cd "$user/game"
publish() {
  NUGET_PACKAGES=$user/packages dotnet publish --disable-build-servers -v quiet -warnaserror --source feed \
    -p:UseAppHost=false -p:NuGetAudit=false "$@"
}
publish -o "$user/any"
env -u LD_LIBRARY_PATH dotnet "$user/any/Game.dll" | diff -u expected.txt -
publish -r win-x64 -o "$user/windows"
[[ -e $user/windows/rsshogi.dll && ! -e $user/windows/librsshogi.so ]]
for lacking in osx-arm64 linux-musl-x64; do
  if message=$(publish -r $lacking) || [[ $message != *"no library for $lacking"* ]]; then
    echo "Publishing for $lacking did not fail for want of its library: $message" >&2
    exit 1
  fi
done
echo "The viewer and the package work"
