#!/bin/sh
# go.sh CHECKOUT [FLAGS OF BUNDLE]: builds the manual's Go program in a module that has a bundled copy.
set -eu
checkout=$(cd "$1" && pwd)
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PKG_CONFIG_PATH LD_LIBRARY_PATH CGO_CPPFLAGS
export PKG_CONFIG=false
block() { awk "/^\`\`\`/ { if (inside) exit; inside = /$1/; next } inside" "$checkout/docs/go.md"; }
block go | sed 's|"rsshogi"|"game/internal/rsshogi"|' >main.go
block text >expected.txt
go mod init game 2>/dev/null

bundle() { go run "$checkout/bindings/go/cmd/bundle/main.go" "$@"; }
if bundle "$@" . 2>refusal || ! grep -q 'has other files' refusal; then
  echo "The bundle command must not write among other files." >&2
  exit 1
fi
bundle "$@" internal/rsshogi
go build
./game | diff expected.txt -
readelf -d game >needed
if grep rsshogi needed; then exit 1; fi

go build -ldflags '-linkmode external -extldflags -static'
./game | diff expected.txt -
readelf -d game | grep -q 'no dynamic section'
echo "The bundled Go package works"
