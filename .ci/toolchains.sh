# shellcheck shell=bash
# Source this to get Go and .NET. One that is missing or too old is installed from conda-forge.

rsshogi_tools=${XDG_CACHE_HOME:-$HOME/.cache}/rsshogi-ci

# Takes a folder's name, a program that a complete installation has, and the packages.
rsshogi_install() {
  local folder=$rsshogi_tools/$1 program=$2
  shift 2
  [[ -x $folder/$program ]] || micromamba create -y -q -p "$folder" -c conda-forge "$@"
}

if ! "$(dirname "${BASH_SOURCE[0]}")/../bindings/go/toolchain.sh"; then
  rsshogi_install go bin/go 'go-nocgo>=1.24'
  # That build of Go has cgo, but turns it off and names no compiler.
  export PATH=$rsshogi_tools/go/bin:$PATH CGO_ENABLED=1 CC=${CC:-cc}
fi

if ! "$(dirname "${BASH_SOURCE[0]}")/../bindings/csharp/toolchain.sh"; then
  rsshogi_install dotnet lib/dotnet/dotnet dotnet-sdk=10 dotnet-runtime=10 dotnet=10
  export DOTNET_ROOT=$rsshogi_tools/dotnet/lib/dotnet DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  export PATH=$DOTNET_ROOT:$PATH
  # .NET 10 would fetch netstandard2.1's reference assemblies from NuGet. Older SDKs carry them.
  if [[ ! -d $DOTNET_ROOT/packs/NETStandard.Library.Ref ]]; then
    rsshogi_install netstandard lib/dotnet/packs --no-deps dotnet-sdk=3.1
    cp -r "$rsshogi_tools/netstandard/lib/dotnet/packs/NETStandard.Library.Ref" "$DOTNET_ROOT/packs"
  fi
fi
