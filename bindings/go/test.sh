#!/usr/bin/env bash
# test.sh PREFIX [FLAGS OF GO TEST]: tests the Go wrapper against an installed library.
# shellcheck source=bindings/go/setup.sh
source "$(dirname "$0")/setup.sh"
go test -count=1 "${@:2}" ./...
../../tests/install/go.sh ../.. -from "$prefix"
