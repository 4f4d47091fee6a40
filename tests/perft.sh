#!/bin/sh
# Runs every row of perft.tsv through the perft example, on each tier.
# A tier that the CPU lacks falls back to the best one.
set -eu
tab=$(printf '\t')
for tier in portable avx2 avx512; do
  tail -n +2 "$(dirname "$0")/data/perft.tsv" | while IFS=$tab read -r name sfen depth nodes _; do
    found=$(RSSHOGI_CPU=$tier "$1" "$depth" "$sfen")
    if [ "$found" != "$nodes" ]; then
      echo "perft of $name at depth $depth on $tier: $found, not $nodes" >&2
      exit 1
    fi
  done
  echo "perft.tsv passes with RSSHOGI_CPU=$tier"
done
