#!/usr/bin/env bash
# benchmark.sh PREFIX: measures the cost of a call.
# shellcheck source=bindings/csharp/setup.sh
source "$(dirname "$0")/setup.sh"
build Benchmark
dotnet artifacts/bin/Benchmark/release/Benchmark.dll
