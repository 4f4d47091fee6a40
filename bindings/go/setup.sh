# shellcheck shell=bash
# Sourced by test.sh and lint.sh: skips if Go is missing, and points it at the installed tree in $1.
set -euo pipefail
prefix=$(cd "${1:?usage: $0 PREFIX}" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")"

if ! ./toolchain.sh; then
  if [[ ${RSSHOGI_REQUIRE_TOOLCHAINS:-} == 1 ]]; then
    echo "Go 1.24 or later, with cgo and pkg-config, is required but missing" >&2
    exit 1
  fi
  echo "SKIPPED: the Go wrapper: install Go 1.24 or later, with cgo and pkg-config"
  exit 0
fi

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
export LD_LIBRARY_PATH=$prefix/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
# Go's build cache sees neither the header nor pkg-config's answer, but it does see this.
stamp=$({ pkg-config --cflags --libs rsshogi && cat "$prefix/include/rsshogi.h"; } | cksum)
export CGO_CPPFLAGS="${CGO_CPPFLAGS:-} -DBUILD_STAMP=${stamp%% *}"
export GOFLAGS="${GOFLAGS:-} -buildvcs=false"
