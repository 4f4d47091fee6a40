#!/usr/bin/env bash
# lint.sh PREFIX: runs gofmt and go vet.
# shellcheck source=bindings/go/setup.sh
source "$(dirname "$0")/setup.sh"
if gofmt -d . | grep ''; then
  exit 1
fi
go vet ./...
