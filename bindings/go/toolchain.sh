#!/usr/bin/env bash
# Succeeds if Go 1.24 or later is here, with cgo and pkg-config.
command -v go >/dev/null && command -v pkg-config >/dev/null || exit 1
cd / || exit
[[ $(go env CGO_ENABLED) == 1 && $(go list -f '{{context.ReleaseTags}}' runtime) == *go1.24* ]]
