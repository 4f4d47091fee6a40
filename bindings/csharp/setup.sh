# shellcheck shell=bash
# Sourced by the other scripts: skips if .NET is missing, and points it at the installed tree in $1.
set -euo pipefail
prefix=$(cd "${1:?usage: $0 PREFIX}" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")"

if ! ./toolchain.sh; then
  if [[ ${RSSHOGI_REQUIRE_TOOLCHAINS:-} == 1 ]]; then
    echo "The .NET 10 SDK is required but missing" >&2
    exit 1
  fi
  echo "SKIPPED: the C# wrapper: install the .NET 10 SDK"
  exit 0
fi

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
msbuild=(--disable-build-servers -c Release -v quiet "-p:NativeFolder=$prefix/lib")

# Warnings of the compiler, the analyzers and the formatter are errors.
build() { dotnet build "$1" "${msbuild[@]}"; }
